suite: baba
versions: [448, 480]
cases:
  - id: baba/move/right-hand-of-facing-up
    title: With threats ahead and behind, an object that faces up flees right
    covers: [baba.move.fear-tie]
    board: |
      .     rock     .
      .     keke:up  .
      .     rock     .
      KEKE  FEAR     ROCK
    steps:
      - do: wait
        expect:
          board: |
            .  rock  .
            .  .     keke:right
