suite: baba
versions: [448, 480]
cases:
  - id: baba/change/not-itself-once-formed
    title: ROCK IS NOT ROCK removes the rocks in the turn in which it is formed
    covers: [baba.change.vanish]
    board: |
      baba  ROCK  .    IS  NOT  ROCK
      rock  .     .    .   .    .
      BABA  IS    YOU  .   .    .
    steps:
      - do: right
        expect:
          board: |
            .  baba  ROCK  IS  NOT  ROCK
            .  .     .     .   .    .
