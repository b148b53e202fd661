suite: baba
versions: [448, 480]
cases:
  - id: baba/facing/no-facing-moves-at-random
    title: A MOVE object with no facing steps some way, and then faces that way
    covers: [baba.facing.five, baba.word.move]
    board: |
      .     .          .
      .     keke:none  .
      .     .          .
      KEKE  IS         MOVE
    steps:
      - do: wait
        expect:
          $oneOf:
            - board: |
                .  keke:up  .
                .  .        .
            - board: |
                .          .  .
                keke:left  .  .
            - board: |
                .  .  .
                .  .  keke:right
            - board: |
                .  .          .
                .  .          .
                .  keke:down  .
