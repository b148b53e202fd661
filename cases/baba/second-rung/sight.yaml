suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/facing-ahead
    title: FACING holds with the rock just ahead
    covers: [baba.word.facing]
    board: |
      baba  rock    .     .   .
      .     .       .     .   .
      BABA  FACING  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     rock  .  .  .
            baba  .     .  .  .

  - id: baba/second-rung/facing-not-behind
    title: FACING does not hold with a rock behind or to the side
    covers: [baba.word.facing]
    board: |
      .     rock    .     .   .
      rock  baba    .     .   .
      .     rock    .     .   .
      .     .       .     .   .
      BABA  FACING  ROCK  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     rock  .  .  .
            rock  baba  .  .  .
            .     rock  .  .  .

  - id: baba/second-rung/facing-far
    title: FACING does not hold with the rock further ahead
    covers: [baba.word.facing]
    board: |
      baba  .       .     rock  .
      .     .       .     .     .
      BABA  FACING  ROCK  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .  .  rock  .

  - id: baba/second-rung/facing-after-a-step
    title: FACING goes by the direction of the last step
    covers: [baba.word.facing]
    board: |
      baba  .       .     .   .
      .     .       .     .   .
      rock  .       .     .   .
      .     .       .     .   .
      BABA  IS      YOU   .   .
      BABA  FACING  ROCK  IS  WIN
    steps:
      - do: down
        expect:
          status: won

  - id: baba/second-rung/facing-after-being-blocked
    title: A blocked player turns, and FACING finds what blocked it
    covers: [baba.word.facing]
    board: |
      baba  .       .     .   .
      wall  .       .     .   .
      .     .       .     .   .
      BABA  IS      YOU   .   .
      WALL  IS      STOP  .   .
      BABA  FACING  WALL  IS  WIN
    steps:
      - do: down
        expect:
          status: won

  - id: baba/second-rung/facing-not-own-tile
    title: A rock on the subject's own tile does not count for FACING
    covers: [baba.word.facing]
    board: |
      baba  rock    .     .   .
      .     .       .     .   .
      BABA  FACING  ROCK  IS  YOU
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba+rock  .  .  .

  - id: baba/second-rung/facing-is-not-the-word
    title: The word ROCK does not count for FACING ROCK
    covers: [baba.word.facing]
    board: |
      baba  ROCK    .     .   .
      .     .       .     .   .
      BABA  FACING  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  ROCK  .  .  .

  - id: baba/second-rung/seeing-ahead
    title: SEEING holds with the rock just ahead
    covers: [baba.word.seeing]
    board: |
      baba  rock    .     .   .
      .     .       .     .   .
      BABA  SEEING  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     rock  .  .  .
            baba  .     .  .  .

  - id: baba/second-rung/seeing-not-behind
    title: SEEING does not hold with a rock behind or to the side
    covers: [baba.word.seeing]
    board: |
      .     rock    .     .   .
      rock  baba    .     .   .
      .     rock    .     .   .
      .     .       .     .   .
      BABA  SEEING  ROCK  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     rock  .  .  .
            rock  baba  .  .  .
            .     rock  .  .  .

  - id: baba/second-rung/seeing-far
    title: SEEING holds with the rock further ahead
    covers: [baba.word.seeing]
    board: |
      baba  .       .     rock  .
      .     .       .     .     .
      BABA  SEEING  ROCK  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            .     .  .  rock  .
            baba  .  .  .     .

  - id: baba/second-rung/seeing-after-a-step
    title: SEEING goes by the direction of the last step
    covers: [baba.word.seeing]
    board: |
      baba  .       .     .   .
      .     .       .     .   .
      rock  .       .     .   .
      .     .       .     .   .
      BABA  IS      YOU   .   .
      BABA  SEEING  ROCK  IS  WIN
    steps:
      - do: down
        expect:
          status: won

  - id: baba/second-rung/seeing-after-being-blocked
    title: A blocked player turns, and SEEING finds what blocked it
    covers: [baba.word.seeing]
    board: |
      baba  .       .     .   .
      wall  .       .     .   .
      .     .       .     .   .
      BABA  IS      YOU   .   .
      WALL  IS      STOP  .   .
      BABA  SEEING  WALL  IS  WIN
    steps:
      - do: down
        expect:
          status: won

  - id: baba/second-rung/seeing-not-own-tile
    title: A rock on the subject's own tile does not count for SEEING
    covers: [baba.word.seeing]
    board: |
      baba  rock    .     .   .
      .     .       .     .   .
      BABA  SEEING  ROCK  IS  YOU
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba+rock  .  .  .

  - id: baba/second-rung/seeing-is-not-the-word
    title: The word ROCK does not count for SEEING ROCK
    covers: [baba.word.seeing]
    board: |
      baba  ROCK    .     .   .
      .     .       .     .   .
      BABA  SEEING  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  ROCK  .  .  .

  - id: baba/second-rung/facing-is-the-subjects
    title: A rock that is STOP when FACING Baba blocks it from the front only
    covers: [baba.word.facing]
    board: |
      rock  baba    .     .     .
      .     .       baba  rock  .
      .     .       .     .     .
      BABA  IS      YOU   .     .
      ROCK  FACING  BABA  IS    STOP
    steps:
      - do: left
        expect:
          board: |
            rock  baba  .  .     .
            .     baba  .  rock  .
      - do: [right, right]
        expect:
          board: |
            rock  .  .  baba       .
            .     .  .  baba+rock  .

  - id: baba/second-rung/seeing-past-what-is-solid
    title: A STOP object, a PUSH object and a word each end the line of sight
    covers: [baba.cond.seeing]
    board: |
      baba  wall    rock  .   .
      baba  box     rock  .   .
      baba  KEY     rock  .   .
      .     .       .     .   .
      BABA  SEEING  ROCK  IS  YOU
      WALL  IS      STOP  .   .
      BOX   IS      PUSH  .   .
    steps:
      - do: right
        expect:
          board: |
            baba  wall  rock  .  .
            baba  box   rock  .  .
            baba  KEY   rock  .  .

  - id: baba/second-rung/seeing-past-what-is-not-solid
    title: An object with no rule does not end the line of sight
    covers: [baba.cond.seeing]
    board: |
      baba  tile    rock  .   .
      .     .       .     .   .
      BABA  SEEING  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     tile  rock  .  .
            baba  .     .     .  .

  - id: baba/second-rung/facing-left
    title: FACING looks left after a step to the left
    covers: [baba.word.facing]
    board: |
      rock  .       baba  .   .
      .     .       .     .   .
      BABA  IS      YOU   .   .
      BABA  FACING  ROCK  IS  WIN
    steps:
      - do: left
        expect:
          status: won

  - id: baba/second-rung/facing-up
    title: FACING looks up after a step up
    covers: [baba.word.facing]
    board: |
      rock  .       .     .   .
      .     .       .     .   .
      baba  .       .     .   .
      .     .       .     .   .
      BABA  IS      YOU   .   .
      BABA  FACING  ROCK  IS  WIN
    steps:
      - do: up
        expect:
          status: won

  - id: baba/second-rung/facing-another-kind
    title: An object of another kind does not count for FACING ROCK
    covers: [baba.word.facing]
    board: |
      baba  .       key   rock  .
      .     .       .     .     .
      BABA  IS      YOU   .     .
      BABA  FACING  ROCK  IS    WIN
    steps:
      - do: right
        expect:
          status: playing
