suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/all-is-you
    title: ALL IS YOU moves every kind, named by a word or not, and no text
    covers: [baba.rules.all-subject]
    board: |
      baba  keke  KEKE
      .     .     .
      ALL   IS    YOU
    steps:
      - do: down
        expect:
          board: |
            .     .     KEKE
            baba  keke  .

  - id: baba/second-rung/all-is-push
    title: ALL IS PUSH makes a line of different kinds pushable
    covers: [baba.rules.all-subject]
    board: |
      baba  rock  box   .
      .     .     .     .
      BABA  IS    YOU   .
      ALL   IS    PUSH  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/all-takes-in-the-player
    title: ALL IS WIN makes the player WIN too, so any step wins
    covers: [baba.rules.all-subject]
    board: |
      baba  .   .
      .     .   .
      BABA  IS  YOU
      ALL   IS  WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/all-melts-the-hot-object
    title: ALL IS MELT takes in the HOT object, which melts by itself
    covers: [baba.rules.all-subject]
    board: |
      baba  .   lava
      .     .   .
      BABA  IS  YOU
      ALL   IS  MELT
      LAVA  IS  HOT
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/second-rung/all-rule-is-broken
    title: Every kind loses the property when ALL is pushed out of its sentence
    covers: [baba.rules.all-subject]
    board: |
      baba  ALL   .
      rock  IS    .
      box   STOP  .
      .     .     .
      BABA  IS    YOU
    steps:
      - do: [right, left, down, down]
        expect:
          board: |
            .         .     ALL
            rock      IS    .
            box+baba  STOP  .

  - id: baba/second-rung/noun-is-all
    title: ROCK IS ALL adds one of every other kind, and the rock stays
    covers: [baba.change.all]
    board: |
      baba  ROCK  .    IS  ALL
      .     .     .    .   .
      rock  .     key  .   .
      .     .     .    .   .
      BABA  IS    YOU  .   .
    steps:
      - do: right
        expect:
          board: |
            .              baba  ROCK  IS  ALL
            .              .     .     .   .
            rock+baba+key  .     key   .   .

  - id: baba/second-rung/all-is-noun
    title: ALL IS ROCK turns every object into a rock, and no text
    covers: [baba.rules.all-subject]
    board: |
      baba  ALL  .    IS  ROCK
      .     .    .    .   .
      key   .    .    .   .
      .     .    .    .   .
      BABA  IS   YOU  .   .
    steps:
      - do: right
        expect:
          board: |
            .     rock  ALL  IS  ROCK
            .     .     .    .   .
            rock  .     .    .   .
