suite: baba
versions: [480]
cases:
  - id: baba/second-rung/hold-takes-along
    title: A HOLD object takes along what it has walked onto, step after step
    covers: [baba.word.hold]
    board: |
      baba  rock  .     .
      BABA  IS    YOU   .
      BABA  IS    HOLD  .
    steps:
      - do: [right, right]
        expect:
          board: |
            .  .  baba+rock  .
      - do: right
        expect:
          board: |
            .  .  .  baba+rock

  - id: baba/second-rung/hold-leaves-neighbours
    title: A HOLD object picks up nothing from the tiles around it
    covers: [baba.word.you]
    board: |
      baba  .     rock
      .     rock  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    HOLD
    steps:
      - do: [right, left]
        expect:
          board: |
            baba  .     rock
            .     rock  .

  - id: baba/second-rung/hold-takes-several
    title: A HOLD object keeps what it carries when it picks up more
    covers: [baba.word.hold]
    board: |
      baba  rock  key   .
      BABA  IS    YOU   .
      BABA  IS    HOLD  .
    steps:
      - do: [right, right, right]
        expect:
          board: |
            .  .  .  baba+rock+key

  - id: baba/second-rung/hold-keeps-the-player
    title: A player that has walked onto a HOLD object cannot walk off
    covers: [baba.hold.no-own-steps]
    board: |
      baba  cart  .
      BABA  IS    YOU
      CART  IS    HOLD
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba+cart  .

  - id: baba/second-rung/hold-mover-takes-the-player
    title: A HOLD object that is MOVE picks up the player that it ends a turn on, and carries it off
    covers: [baba.word.hold, baba.hold.no-own-steps]
    board: |
      cart  baba  .
      .     .     .
      BABA  IS    YOU
      CART  IS    HOLD
      CART  IS    MOVE
    steps:
      - do: [up, up]
        expect:
          board: |
            .  .  baba+cart

  - id: baba/second-rung/hold-pushes-as-before
    title: A HOLD object pushes a PUSH object, and does not pick it up
    covers: [baba.word.push]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    HOLD
      ROCK  IS    PUSH
    steps:
      - do: [right, left]
        expect:
          board: |
            baba  .  rock

  - id: baba/second-rung/hold-passenger-wins
    title: A carried player wins where it is taken
    covers: [baba.hold.order]
    board: |
      cart  baba  flag
      .     .     .
      BABA  IS    YOU
      CART  IS    HOLD
      CART  IS    MOVE
      FLAG  IS    WIN
    steps:
      - do: [up, up]
        expect:
          status: won

  - id: baba/second-rung/hold-ends-with-its-rule
    title: What is carried stays behind in the turn in which the HOLD sentence is broken
    covers: [baba.hold.release]
    board: |
      baba  rock  .
      BABA  IS    HOLD
      .     .     .
      .     .     .
      BABA  IS    YOU
    steps:
      - do: [right, down]
        expect:
          board: |
            .     rock  .
            BABA  baba  HOLD
            .     IS    .
