suite: baba
versions: [480]
cases:
  - id: baba/cond/seeing-through-hidden-wall
    title: A STOP object that is HIDE does not end the line of sight
    covers: [baba.cond.seeing]
    board: |
      baba  wall    rock   .   baba  hedge  rock
      .     .       .      .   .     .      .
      BABA  SEEING  ROCK   IS  YOU   .      .
      WALL  AND     HEDGE  IS  STOP  .      .
      .     .       .      .   .     .      .
      WALL  IS      HIDE   .   .     .      .
    steps:
      - do: down
        expect:
          board: |
            .     wall  rock  .  baba  hedge  rock
            baba  .     .     .  .     .      .

  - id: baba/cond/seeing-through-phantom-wall
    title: A STOP object that is PHANTOM does not end the line of sight
    covers: [baba.cond.seeing]
    board: |
      baba  wall    rock     .   baba  hedge  rock
      .     .       .        .   .     .      .
      BABA  SEEING  ROCK     IS  YOU   .      .
      WALL  AND     HEDGE    IS  STOP  .      .
      .     .       .        .   .     .      .
      WALL  IS      PHANTOM  .   .     .      .
    steps:
      - do: down
        expect:
          board: |
            .     wall  rock  .  baba  hedge  rock
            baba  .     .     .  .     .      .
