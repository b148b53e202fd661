suite: baba
versions: [448, 480]
cases:
  - id: baba/pull/follows-downward
    title: A PULL object follows its puller along a column
    covers: [baba.pull.follows]
    board: |
      rock  .   .
      baba  .   .
      .     .   .
      .     .   .
      BABA  IS  YOU
      ROCK  IS  PULL
    steps:
      - do: down
        expect:
          board: |
            .     .  .
            rock  .  .
            baba  .  .

  - id: baba/pull/takes-travel-facing
    title: A pulled object faces the way it was pulled
    covers: [baba.pull.follows]
    board: |
      .     baba  rock
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PULL
    steps:
      - do: left
        expect:
          board: |
            baba  rock:left  .

  - id: baba/pull/not-across-a-gap
    title: Only an object directly behind the mover is pulled
    covers: [baba.pull.follows]
    board: |
      rock  .     baba  .
      .     rock  baba  .
      .     .     .     .
      BABA  IS    YOU   .
      ROCK  IS    PULL  .
    steps:
      - do: right
        expect:
          board: |
            rock  .  .     baba
            .     .  rock  baba

  - id: baba/pull/not-from-the-side
    title: A PULL object beside the mover stays where it is
    covers: [baba.pull.follows]
    board: |
      rock  baba  .
      .     rock  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PULL
    steps:
      - do: right
        expect:
          board: |
            .  rock  baba
            .  rock  .

  - id: baba/pull/let-go-at-a-corner
    title: A mover that turns a corner leaves its PULL object behind
    covers: [baba.pull.follows]
    board: |
      rock  baba  .
      .     .     .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PULL
    steps:
      - do: right
        expect:
          board: |
            .  rock  baba
            .  .     .
      - do: down
        expect:
          board: |
            .  rock  .
            .  .     baba

  - id: baba/pull/blocks-a-mover
    title: A PULL object blocks a mover that walks into it
    covers: [baba.pull.solid, baba.pull.follows]
    board: |
      .     baba  rock
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PULL
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock
      - do: left
        expect:
          board: |
            baba  rock  .

  - id: baba/pull/blocks-a-push
    title: Nothing can be pushed into a PULL object
    covers: [baba.pull.solid]
    board: |
      baba  box  rock  .
      baba  box  .     .
      .     .    .     .
      BABA  IS   YOU   .
      BOX   IS   PUSH  .
      ROCK  IS   PULL  .
    steps:
      - do: right
        expect:
          board: |
            baba  box   rock  .
            .     baba  box   .

  - id: baba/pull/push-and-pull-object
    title: An object that is PUSH and PULL is pushed from one side and pulled back
    covers: [baba.pull.solid, baba.pull.follows]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PUSH
      ROCK  IS    PULL
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock
      - do: left
        expect:
          board: |
            baba  rock  .

  - id: baba/pull/blocked-puller
    title: A mover that a wall stops pulls nothing
    covers: [baba.pull.needs-step]
    board: |
      rock  baba  .     wall
      .     .     .     .
      BABA  IS    YOU   .
      ROCK  IS    PULL  .
      WALL  IS    STOP  .
    steps:
      - do: right
        expect:
          board: |
            .  rock  baba  wall
      - do: right
        expect:
          board: |
            .  rock  baba  wall

  - id: baba/pull/puller-pushes-too
    title: A mover pushes and pulls in one step
    covers: [baba.pull.follows]
    board: |
      rock  baba  box   .
      .     .     .     .
      BABA  IS    YOU   .
      ROCK  IS    PULL  .
      BOX   IS    PUSH  .
    steps:
      - do: right
        expect:
          board: |
            .  rock  baba  box

  - id: baba/pull/failed-push-pulls-nothing
    title: A mover whose push fails pulls nothing
    covers: [baba.pull.needs-step]
    board: |
      rock  baba  box   wall
      rock  baba  box   .
      .     .     .     .
      BABA  IS    YOU   .
      ROCK  IS    PULL  .
      BOX   IS    PUSH  .
      WALL  IS    STOP  .
    steps:
      - do: right
        expect:
          board: |
            rock  baba  box   wall
            .     rock  baba  box

  - id: baba/pull/solid-puller
    title: A puller that is STOP does not block what it pulls
    covers: [baba.pull.follows]
    board: |
      rock  baba  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    STOP
      ROCK  IS    PULL
    steps:
      - do: right
        expect:
          board: |
            .  rock  baba

  - id: baba/pull/chain-of-kinds
    title: A chain may be made of several kinds
    covers: [baba.pull.chain]
    board: |
      box   rock  box   baba  .
      .     .     .     .     .
      BABA  IS    YOU   .     .
      ROCK  IS    PULL  .     .
      BOX   IS    PULL  .     .
    steps:
      - do: right
        expect:
          board: |
            .  box  rock  box  baba

  - id: baba/pull/chain-ends-at-gap
    title: A chain ends at the first empty tile
    covers: [baba.pull.chain]
    board: |
      rock  .   rock  rock  baba  .
      .     .   .     .     .     .
      BABA  IS  YOU   .     .     .
      ROCK  IS  PULL  .     .     .
    steps:
      - do: right
        expect:
          board: |
            rock  .  .  rock  rock  baba

  - id: baba/pull/chain-ends-at-other-object
    title: A chain ends at an object that is not PULL
    covers: [baba.pull.chain]
    board: |
      rock  box  rock  baba  .
      .     .    .     .     .
      BABA  IS   YOU   .     .
      ROCK  IS   PULL  .     .
      BOX   IS   PUSH  .     .
    steps:
      - do: right
        expect:
          board: |
            rock  box  .  rock  baba

  - id: baba/pull/whole-stack
    title: Every PULL object of a stack follows, and the rest stays
    covers: [baba.pull.follows]
    board: |
      rock+tile+box  baba  .
      .              .     .
      BABA           IS    YOU
      ROCK           IS    PULL
      BOX            IS    PULL
    steps:
      - do: right
        expect:
          board: |
            tile  rock+box  baba

  - id: baba/pull/text-forms-rule
    title: Pulled text forms a rule that acts in the same turn
    covers: [baba.pull.follows, baba.order.rereads]
    board: |
      .     .   WIN
      FLAG  IS  baba
      .     .   flag
      .     .   .
      BABA  IS  YOU
      TEXT  IS  PULL
    steps:
      - do: down
        expect:
          status: won
          board: |
            .     .   .
            FLAG  IS  WIN
            .     .   baba+flag
