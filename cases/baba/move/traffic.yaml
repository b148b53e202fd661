suite: baba
versions: [448, 480]
cases:
  - id: baba/move/solid-movers-stack
    title: Two solid movers that enter one tile in the same phase stack
    covers: [baba.move.same-phase-stack]
    evidence: quirks-0151
    board: |
      keke  .    me:left  .   .     .    .
      .     .    .        .   .     .    .
      KEKE  AND  ME       IS  MOVE  AND  STOP
    steps:
      - do: wait
        expect:
          board: |
            .  keke+me  .  .  .  .  .

  - id: baba/move/pushed-object-stacks
    title: An object is pushed onto the tile that a solid mover enters in the same phase
    covers: [baba.move.same-phase-stack]
    board: |
      keke  box  .     me:left
      .     .    .     .
      KEKE  IS   MOVE  .
      ME    IS   MOVE  .
      ME    IS   STOP  .
      BOX   IS   PUSH  .
    steps:
      - do: wait
        expect:
          board: |
            .  keke  box+me  .

  - id: baba/move/solid-column-advances
    title: A queue of solid MOVE objects advances together, and none bounces
    covers: [baba.move.ranks, baba.move.leaving]
    board: |
      .     keke  keke  keke  keke  keke  .
      .     .     .     .     .     .     .
      KEKE  IS    MOVE  .     .     .     .
      KEKE  IS    STOP  .     .     .     .
    steps:
      - do: wait
        expect:
          board: |
            .  .  keke  keke  keke  keke  keke

  - id: baba/move/waits-for-pusher
    title: A blocked MOVE object waits for the solid one ahead to push
    covers: [baba.move.ranks]
    board: |
      .     keke  keke  box  .
      .     .     .     .    .
      KEKE  IS    MOVE  .    .
      KEKE  IS    STOP  .    .
      BOX   IS    PUSH  .    .
    steps:
      - do: wait
        expect:
          board: |
            .  .  keke  keke  box

  - id: baba/move/pushes-after-solid-leaves
    title: An object can be pushed after a solid mover that is walking on
    covers: [baba.move.leaving]
    board: |
      keke  box  me    .
      .     .    .     .
      KEKE  IS   MOVE  .
      ME    IS   MOVE  .
      ME    IS   STOP  .
      BOX   IS   PUSH  .
    steps:
      - do: wait
        expect:
          board: |
            .  keke  box  me

  - id: baba/move/head-on-solid-movers
    title: Of two solid movers that meet head on, the first bounces and the second follows it
    covers: [baba.move.ranks]
    note: Keke's step clears the way, so Me tries forward again instead of turning around.
    board: |
      .     keke  me:left  .
      .     .     .        .
      KEKE  IS    MOVE     .
      ME    IS    MOVE     .
      KEKE  IS    STOP     .
      ME    IS    STOP     .
    steps:
      - do: wait
        expect:
          board: |
            keke:left  me:left  .  .

  - id: baba/move/queue-bounces-from-rear
    title: A queue of solid movers at a wall all turn around and step back
    covers: [baba.move.ranks]
    board: |
      .     keke  keke  wall
      .     .     .     .
      KEKE  IS    MOVE  .
      KEKE  IS    STOP  .
      WALL  IS    STOP  .
    steps:
      - do: wait
        expect:
          board: |
            keke:left  keke:left  .  wall

  - id: baba/move/passes-oncoming-solid
    title: A mover passes a solid object that is stepping onto its tile
    covers: [baba.move.leaving]
    board: |
      .     keke  me:left  .
      .     .     .        .
      KEKE  IS    MOVE     .
      ME    IS    MOVE     .
      ME    IS    STOP     .
    steps:
      - do: wait
        expect:
          board: |
            .  me  keke  .

  - id: baba/move/sideways-leaver-blocks
    title: A solid object that leaves sideways still blocks in that phase
    covers: [baba.move.leaving]
    board: |
      .     keke  me:down
      .     .     .
      .     .     .
      KEKE  IS    MOVE
      ME    IS    MOVE
      ME    IS    STOP
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .
            .     .  me

  - id: baba/move/walker-ahead-is-not-pushed
    title: A PUSH object that walks on by itself is not pushed as well
    covers: [baba.move.leaving]
    board: |
      .     rock  keke
      .     .     .
      KEKE  IS    NUDGELEFT
      ROCK  IS    NUDGELEFT
      ROCK  IS    PUSH
    steps:
      - do: wait
        expect:
          board: |
            rock:right  keke  .

  - id: baba/move/passes-oncoming-pushable
    title: A mover passes a PUSH object that is stepping onto its tile
    covers: [baba.move.leaving]
    board: |
      .     keke  rock:left  .
      .     .     .          .
      KEKE  IS    MOVE       .
      ROCK  IS    MOVE       .
      ROCK  IS    PUSH       .
    steps:
      - do: wait
        expect:
          board: |
            .  rock  keke  .

  - id: baba/move/sideways-leaver-is-pushed
    title: A push overrides the sideways step that a PUSH object took in the same phase
    covers: [baba.move.leaving, baba.move.ranks]
    board: |
      keke  rock:down  .
      .     .          .
      .     .          .
      KEKE  IS         MOVE
      ROCK  IS         MOVE
      ROCK  IS         PUSH
    steps:
      - do: wait
        expect:
          board: |
            .  keke  rock
            .  .     .

  - id: baba/move/giving-up-wakes-nobody
    title: A mover that gives up does not make the others try again
    covers: [baba.move.ranks, baba.move.bounce]
    note: Starting afresh, the second would turn around twice.
    board: |
      wall  keke  wall  .   .
      wall  me    wall  .   .
      KEKE  AND   ME    IS  MOVE
      .     .     .     .   .
      WALL  IS    STOP  .   .
    steps:
      - do: wait
        expect:
          board: |
            wall  keke:left  wall  .  .
            wall  me:left    wall  .  .

  - id: baba/move/pusher-waits-for-the-blocked
    title: A pusher whose way is blocked by another mover turns around with it
    covers: [baba.move.ranks, baba.move.bounce]
    board: |
      .     keke  box   me  wall
      KEKE  AND   ME    IS  MOVE
      .     .     .     .   .
      ME    AND   WALL  IS  STOP
      .     .     .     .   .
      BOX   IS    PUSH  .   .
    steps:
      - do: wait
        expect:
          board: |
            keke:left  box  me:left  .  wall

  - id: baba/move/last-try-after-turning
    title: A mover that is blocked after turning around tries once more when the way clears
    covers: [baba.move.ranks, baba.move.bounce]
    board: |
      .     .   .     keke  keke@1
      KEKE  IS  MOVE  AND   STOP
    steps:
      - do: wait
        expect:
          board: |
            .  .  keke:left  keke:left  .
