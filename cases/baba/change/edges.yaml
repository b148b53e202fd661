suite: baba
versions: [448, 480]
cases:
  - id: baba/change/fresh-text-makes-no-text
    title: Text does not MAKE TEXT even in the turn in which it appears
    covers: [baba.change.make]
    board: |
      baba  .     .
      .     .     .
      BABA  IS    TEXT
      .     .     .
      TEXT  MAKE  TEXT
    steps:
      - do: wait
        expect:
          board: |
            BABA  .  .
