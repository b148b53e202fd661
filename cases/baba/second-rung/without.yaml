suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/without-none
    title: WITHOUT ROCK holds with no rock on the board, whatever words there are
    covers: [baba.word.without]
    board: |
      baba  ROCK     box   .   .
      .     .        .     .   .
      BABA  WITHOUT  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     ROCK  box  .  .
            baba  .     .    .  .

  - id: baba/second-rung/without-far
    title: WITHOUT ROCK does not hold with a rock anywhere on the board
    covers: [baba.word.without]
    board: |
      baba  .        .     .   .
      .     .        .     .   .
      .     .        .     .   rock
      .     .        .     .   .
      BABA  WITHOUT  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .  .  .  .

  - id: baba/second-rung/without-is-not-itself
    title: The subject does not count against WITHOUT its own kind
    covers: [baba.cond.without]
    board: |
      baba  .        .     .   .
      .     .        .     .   .
      BABA  WITHOUT  BABA  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     .  .  .  .
            baba  .  .  .  .

  - id: baba/second-rung/without-second-of-kind
    title: A second Baba counts against BABA WITHOUT BABA
    covers: [baba.cond.without]
    board: |
      baba  .        baba  .   .
      .     .        .     .   .
      BABA  WITHOUT  BABA  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .  baba  .  .

  - id: baba/second-rung/without-last-one-sinks
    title: WITHOUT holds in the very turn in which the last rock sinks
    covers: [baba.word.without]
    board: |
      baba   rock     water  .   .
      .      .        .      .   .
      BABA   IS       YOU    .   .
      ROCK   IS       PUSH   .   .
      WATER  IS       SINK   .   .
      BABA   WITHOUT  ROCK   IS  WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/without-one-of-two-sinks
    title: WITHOUT does not hold while one of two rocks is left
    covers: [baba.word.without]
    board: |
      baba   rock     water  .   rock
      .      .        .      .   .
      BABA   IS       YOU    .   .
      ROCK   IS       PUSH   .   .
      WATER  IS       SINK   .   .
      BABA   WITHOUT  ROCK   IS  WIN
    steps:
      - do: right
        expect:
          status: playing

  - id: baba/second-rung/without-ends-with-new-object
    title: WITHOUT stops holding once a transformation makes the object
    covers: [baba.word.without]
    board: |
      baba  BOX      .     IS  ROCK
      .     .        .     .   .
      box   .        .     .   .
      .     .        .     .   .
      BABA  WITHOUT  ROCK  IS  YOU
    steps:
      - do: [right, down]
        expect:
          board: |
            .     baba  BOX  IS  ROCK
            .     .     .    .   .
            rock  .     .    .   .
