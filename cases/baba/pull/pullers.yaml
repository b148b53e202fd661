suite: baba
versions: [448, 480]
cases:
  - id: baba/pull/by-move
    title: A MOVE object pulls
    covers: [baba.pull.any-mover]
    board: |
      rock  keke  .
      .     .     .
      KEKE  IS    MOVE
      ROCK  IS    PULL
    steps:
      - do: wait
        expect:
          board: |
            .  rock  keke

  - id: baba/pull/after-bounce
    title: A MOVE object that bounces off a PULL object pulls it along
    covers: [baba.pull.any-mover, baba.pull.solid]
    board: |
      .     keke  rock
      .     .     .
      KEKE  IS    MOVE
      ROCK  IS    PULL
    steps:
      - do: wait
        expect:
          board: |
            keke  rock  .

  - id: baba/pull/by-nudge
    title: A nudged object pulls from behind the nudge, not from behind its facing
    covers: [baba.pull.any-mover]
    board: |
      .     keke  rock
      .     .     .
      KEKE  IS    NUDGELEFT
      ROCK  IS    PULL
    steps:
      - do: wait
        expect:
          board: |
            keke  rock  .

  - id: baba/pull/by-fear
    title: An object that flees from a PULL object drags it along
    covers: [baba.pull.any-mover]
    board: |
      rock  keke  .
      .     .     .
      KEKE  FEAR  ROCK
      ROCK  IS    PULL
    steps:
      - do: wait
        expect:
          board: |
            .  rock  keke

  - id: baba/pull/by-shift
    title: A shifted object pulls
    covers: [baba.pull.any-mover]
    board: |
      rock  keke+belt  .
      .     .          .
      BELT  IS         SHIFT
      ROCK  IS         PULL
    steps:
      - do: wait
        expect:
          board: |
            .  rock+belt  keke

  - id: baba/pull/by-reversed-mover
    title: A REVERSE mover pulls what it faces
    covers: [baba.pull.any-mover]
    board: |
      .     baba  rock
      .     .     .
      BABA  IS    YOU
      BABA  IS    REVERSE
      ROCK  IS    PULL
    steps:
      - do: right
        expect:
          board: |
            baba:right  rock:left  .

  - id: baba/pull/across-layers
    title: A floating object is pulled by one on the ground
    covers: [baba.pull.unhindered]
    board: |
      rock  baba  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PULL
      ROCK  IS    FLOAT
    steps:
      - do: right
        expect:
          board: |
            .  rock  baba

  - id: baba/pull/by-phantom
    title: A PHANTOM mover pulls, although it sees nothing ahead
    covers: [baba.pull.unhindered]
    board: |
      rock  baba  wall
      .     .     .
      BABA  IS    YOU
      BABA  IS    PHANTOM
      ROCK  IS    PULL
      WALL  IS    STOP
    steps:
      - do: right
        expect:
          board: |
            .  rock  baba+wall

  - id: baba/pull/sleeping-object
    title: A SLEEP object is pulled
    covers: [baba.pull.unhindered]
    board: |
      rock  baba  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PULL
      ROCK  IS    SLEEP
    steps:
      - do: right
        expect:
          board: |
            .  rock  baba

  - id: baba/pull/reversed-object
    title: A REVERSE object is pulled the ordinary way
    covers: [baba.pull.unhindered]
    board: |
      .     rock  baba     .
      .     .     .        .
      BABA  IS    YOU      .
      ROCK  IS    PULL     .
      ROCK  IS    REVERSE  .
    steps:
      - do: right
        expect:
          board: |
            .  .  rock  baba

  - id: baba/pull/pushed-object-pulls
    title: A pushed object pulls what shares its pusher's tile
    covers: [baba.pull.pushed-pulls]
    note: The lower Baba pushes nothing, so nothing takes its rock along.
    board: |
      baba+rock  box  .
      baba+rock  .    .
      .          .    .
      BABA       IS   YOU
      ROCK       IS   PULL
      BOX        IS   PUSH
    steps:
      - do: right
        expect:
          board: |
            .     baba+rock  box
            rock  baba       .

  - id: baba/pull/pusher-keeps-own-facing
    title: A PULL mover that is towed by what it pushes still arrives with its own facing
    covers: [baba.pull.pushed-pulls]
    note: The box would leave Keke facing left, but Keke's own step is booked after that.
    board: |
      .     box  keke
      .     .    .
      KEKE  IS   NUDGELEFT
      KEKE  IS   PULL
      BOX   IS   PUSH
    steps:
      - do: wait
        expect:
          board: |
            box:left  keke:right  .

  - id: baba/pull/pushed-row-moves-once
    title: A row of objects that are PUSH and PULL moves one tile when pushed
    covers: [baba.pull.pushed-pulls]
    board: |
      baba  rock  rock  rock  .  .
      .     .     .     .     .  .
      BABA  IS    YOU   .     .  .
      ROCK  IS    PUSH  .     .  .
      ROCK  IS    PULL  .     .  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  rock  rock  .

  - id: baba/pull/movers-that-pull-each-other
    title: A mover that is also pulled by the one ahead moves only one tile
    covers: [baba.pull.moving-object]
    board: |
      baba  baba  .     .
      .     .     .     .
      BABA  IS    YOU   .
      BABA  IS    PULL  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  baba  .

  - id: baba/pull/pulled-then-moves
    title: A pulled MOVE object then takes its own step the way it was pulled
    covers: [baba.pull.follows, baba.order.movement]
    board: |
      .     .   baba  rock
      .     .   .     .
      BABA  IS  YOU   .
      ROCK  IS  PULL  .
      ROCK  IS  MOVE  .
    steps:
      - do: left
        expect:
          board: |
            .  baba+rock  .  .

  - id: baba/pull/tug-of-war
    title: Pulled both ways at once, an object follows the puller with the higher ID
    covers: [baba.pull.moving-object]
    board: |
      .     keke:left  rock  keke  .
      .     .          .     .     .
      KEKE  IS         MOVE  .     .
      ROCK  IS         PULL  .     .
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .  rock  keke

  - id: baba/pull/tug-of-war-by-rule
    title: Between pullers of two kinds, the one whose rule comes later gets the object
    covers: [baba.pull.moving-object]
    board: |
      .     keke:left  rock  me  .
      .     .          .     .   .
      ME    IS         MOVE  .   .
      KEKE  IS         MOVE  .   .
      ROCK  IS         PULL  .   .
    steps:
      - do: wait
        expect:
          board: |
            keke  rock  .  .  me

  - id: baba/pull/pull-overrides-earlier-step
    title: A pull booked after the object's own step overrides that step
    covers: [baba.pull.moving-object]
    board: |
      .     rock:left  keke  .
      .     .          .     .
      ROCK  IS         MOVE  .
      KEKE  IS         MOVE  .
      ROCK  IS         PULL  .
    steps:
      - do: wait
        expect:
          board: |
            .  .  rock  keke

  - id: baba/pull/own-step-overrides-earlier-pull
    title: An object's own step, booked after a pull, overrides the pull
    covers: [baba.pull.moving-object]
    board: |
      .     rock:left  keke  .
      .     .          .     .
      KEKE  IS         MOVE  .
      ROCK  IS         MOVE  .
      ROCK  IS         PULL  .
    steps:
      - do: wait
        expect:
          board: |
            rock  .  .  keke

  - id: baba/pull/walked-away-in-earlier-pass
    title: An object that has set off straight away is not pulled by a mover that had to push
    covers: [baba.pull.moving-object]
    note: Pushers go a pass after walkers, and by then the rock's move is settled.
    board: |
      .     rock:left  keke  box  .
      .     .          .     .    .
      ROCK  IS         MOVE  .    .
      KEKE  IS         MOVE  .    .
      ROCK  IS         PULL  .    .
      BOX   IS         PUSH  .    .
    steps:
      - do: wait
        expect:
          board: |
            rock  .  .  keke  box

  - id: baba/pull/walked-aside-in-earlier-pass
    title: An object that has set off sideways is still pulled by a mover that had to push
    covers: [baba.pull.moving-object]
    board: |
      rock:down  keke  box   .
      .          .     .     .
      .          .     .     .
      ROCK       IS    MOVE  .
      KEKE       IS    MOVE  .
      ROCK       IS    PULL  .
      BOX        IS    PUSH  .
    steps:
      - do: wait
        expect:
          board: |
            .  rock  keke  box
            .  .     .     .

  - id: baba/pull/walked-up-in-earlier-pass
    title: An object that is already stepping onto the puller's tile is not pulled, so it keeps its facing
    covers: [baba.pull.moving-object]
    board: |
      .     box  keke       rock
      .     .    .          .
      KEKE  IS   NUDGELEFT  .
      ROCK  IS   NUDGELEFT  .
      ROCK  IS   PULL       .
      BOX   IS   PUSH       .
    steps:
      - do: wait
        expect:
          board: |
            box  keke  rock:right  .

  - id: baba/pull/player-and-mover-pulls-twice
    title: An object that is MOVE by two rules pulls on both its steps, whichever key is pressed
    covers: [baba.pull.every-step]
    board: |
      rock  keke  .     .
      .     .     .     .
      KEKE  IS    MOVE  .
      KEKE  IS    MOVE  .
      ROCK  IS    PULL  .
    steps:
      - do: up
        expect:
          board: |
            .  .  rock  keke
