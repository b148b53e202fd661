suite: baba
versions: [448, 480]
cases:
  - id: baba/has/drop-walks-as-owner-faced
    title: A drop that is MOVE walks off the way its owner last went
    covers: [baba.has.drop]
    board: |
      .      skull  baba
      BABA   IS     YOU
      SKULL  IS     DEFEAT
      BABA   HAS    KEKE
      KEKE   IS     MOVE
    steps:
      - do: [left, left]
        expect:
          board: |
            keke  skull  .
