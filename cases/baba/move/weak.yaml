suite: baba
versions: [448, 480]
cases:
  - id: baba/move/weak-mover-breaks-on-failed-push
    title: A WEAK mover breaks when its push fails
    covers: [baba.move.weak-mover]
    board: |
      baba  box  .     wall
      .     .    .     .
      BABA  IS   YOU   .
      BABA  IS   WEAK  .
      BOX   IS   PUSH  .
      WALL  IS   STOP  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  box  wall
      - do: right
        expect:
          board: |
            .  .  box  wall

  - id: baba/move/weak-safe-mover-survives
    title: A WEAK mover that is SAFE survives a wall
    covers: [baba.move.weak-mover]
    board: |
      baba  .   wall
      .     .   .
      BABA  IS  YOU
      BABA  IS  WEAK
      BABA  IS  SAFE
      WALL  IS  STOP
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba  wall

  - id: baba/move/weak-mover-bounces
    title: A WEAK MOVE object bounces unharmed, and breaks only when both ways are blocked
    covers: [baba.move.weak-mover]
    board: |
      .     keke  wall
      wall  keke  wall
      .     .     .
      KEKE  IS    MOVE
      KEKE  IS    WEAK
      WALL  IS    STOP
    steps:
      - do: wait
        expect:
          board: |
            keke  .  wall
            wall  .  wall

  - id: baba/move/weak-mover-loses-steps
    title: A WEAK mover that breaks loses its remaining steps
    covers: [baba.move.weak-mover]
    note: A second step would have pushed the box, Me having left by then.
    board: |
      keke  me:down+box  .
      .     .            .
      .     .            .
      KEKE  IS           AUTO
      KEKE  IS           AUTO
      KEKE  IS           WEAK
      ME    IS           MOVE
      ME    IS           STOP
      BOX   IS           PUSH
    steps:
      - do: wait
        expect:
          board: |
            .  box  .
            .  me   .

  - id: baba/move/weak-wall-other-layer
    title: A WEAK wall blocks a mover on the other layer
    covers: [baba.move.weak-obstacle]
    board: |
      baba  wall  .
      keke  wall  .
      .     .     .
      BABA  IS    YOU
      KEKE  IS    YOU
      BABA  IS    FLOAT
      WALL  IS    STOP
      WALL  IS    WEAK
    steps:
      - do: right
        expect:
          board: |
            baba  wall  .
            .     keke  .

  - id: baba/move/weak-safe-wall-entered
    title: A WEAK wall that is SAFE is entered and survives
    covers: [baba.move.weak-obstacle]
    board: |
      baba  wall  .
      .     .     .
      BABA  IS    YOU
      WALL  IS    STOP
      WALL  IS    WEAK
      WALL  IS    SAFE
    steps:
      - do: right
        expect:
          board: |
            .  baba+wall  .

  - id: baba/move/weak-wall-passed-through
    title: A double mover passes through a WEAK wall without breaking it
    covers: [baba.move.weak-obstacle]
    note: A step does not destroy a WEAK object. Only sharing its tile at the end of the turn does.
    board: |
      keke  wall  .
      .     .     .
      KEKE  IS    MOVE
      KEKE  IS    MOVE
      WALL  IS    STOP
      WALL  IS    WEAK
    steps:
      - do: wait
        expect:
          board: |
            .  wall  keke

  - id: baba/move/eaten-mover-pushes
    title: A mover that is eaten while it waits to push still pushes
    covers: [baba.move.destroyed-mover]
    board: |
      me    keke  box   .
      .     .     .     .
      ME    IS    MOVE  .
      KEKE  IS    MOVE  .
      ME    EAT   KEKE  .
      BOX   IS    PUSH  .
    steps:
      - do: wait
        expect:
          board: |
            .  me  .  box

  - id: baba/move/eaten-bystander-pushes-nothing
    title: A mover that was eaten in an earlier phase pushes nothing
    covers: [baba.move.eat]
    contrasts: [baba.move.destroyed-mover]
    board: |
      me    keke  box   .
      .     .     .     .
      ME    IS    YOU   .
      KEKE  IS    MOVE  .
      ME    EAT   KEKE  .
      BOX   IS    PUSH  .
    steps:
      - do: right
        expect:
          board: |
            .  me  box  .
