suite: baba
versions: [448, 480]
cases:
  - id: baba/keys/plain-wait
    title: "A wait plays a turn: what is MOVE steps, and the player stays"
    covers: [baba.keys.wait]
    board: |
      baba  .   .
      keke  .   .
      BABA  IS  YOU
      KEKE  IS  MOVE
    steps:
      - do: wait
        expect:
          board: |
            baba  .     .
            .     keke  .
