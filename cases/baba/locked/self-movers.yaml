suite: baba
versions: [448, 480]
cases:
  - id: baba/locked/mover-turns-into-lock
    title: A MOVE object that bounces into its locked facing stays there for good
    covers: [baba.locked.mover]
    contrasts: [baba.locked.self-movers]
    evidence: quirks-0010
    board: |
      keke:left  .     .     .    .
      .          keke  .     .    .
      me         .     .     .    .
      .          .     .     .    .
      KEKE       IS    MOVE  AND  LOCKEDRIGHT
      ME         IS    AUTO  AND  LOCKEDRIGHT
    steps:
      - do: wait
        expect:
          board: |
            keke:right  .     .  .  .
            .           keke  .  .  .
            me          .     .  .  .
      - do: [wait, wait]
        expect:
          board: |
            keke:right  .     .  .  .
            .           keke  .  .  .
            me          .     .  .  .

  - id: baba/locked/mover-never-bounces
    title: A MOVE object that faces its locked direction does not turn around at a wall
    covers: [baba.locked.mover]
    contrasts: [baba.locked.self-movers]
    evidence: quirks-0187
    board: |
      .     .   keke         wall
      .     .   me           wall
      .     .   .            .
      KEKE  IS  LOCKEDRIGHT  .
      WALL  IS  STOP         .
      KEKE  IS  MOVE         .
      ME    IS  MOVE         .
    steps:
      - do: wait
        expect:
          board: |
            .  .   keke:right  wall
            .  me  .           wall
      - do: wait
        expect:
          board: |
            .   .  keke:right  wall
            me  .  .           wall

  - id: baba/locked/second-step-goes-locked-way
    title: After a bounce, the second step of a double move goes the locked way
    covers: [baba.locked.self-movers]
    evidence: quirks-0185
    note: The lock is tested when the object is enlisted and when it turns around, but not before a further step.
    board: |
      wall  keke:left  .            .    .
      .     .          .            .    .
      KEKE  IS         LOCKEDRIGHT  .    .
      .     .          .            .    .
      WALL  IS         STOP         .    .
      .     .          .            .    .
      KEKE  IS         MOVE         AND  MOVE
    steps:
      - do: wait
        expect:
          board: |
            wall  .  keke  .  .
      - do: wait
        expect:
          board: |
            wall  .  keke  .  .

  - id: baba/locked/second-step-pushes-locked-way
    title: After a bounce, the extra step from AUTO pushes in the locked direction
    covers: [baba.locked.self-movers]
    evidence: quirks-0186
    board: |
      wall  keke:left  rock         .    .
      .     .          .            .    .
      KEKE  IS         LOCKEDRIGHT  .    .
      .     .          .            .    .
      WALL  IS         STOP         .    .
      .     .          .            .    .
      KEKE  IS         MOVE         AND  AUTO
      .     .          .            .    .
      ROCK  IS         PUSH         .    .
    steps:
      - do: wait
        expect:
          board: |
            wall  .  keke  rock  .
      - do: wait
        expect:
          board: |
            wall  .  keke  rock  .

  - id: baba/locked/second-step-does-not-swap
    title: A SWAP mover that steps its locked way does not swap
    covers: [baba.locked.self-movers]
    board: |
      keke:left  rock  .
      .          .     .
      KEKE       IS    MOVE
      KEKE       IS    MOVE
      KEKE       IS    SWAP
      KEKE       IS    LOCKEDRIGHT
    steps:
      - do: wait
        expect:
          board: |
            .  keke+rock  .

  - id: baba/locked/moving-empty-ignores-lock
    title: An empty that is MOVE pushes in its locked direction
    covers: [baba.locked.self-movers]
    evidence: quirks-0188
    board: |
      .      rock  .            .  .
      .      .     .            .  .
      EMPTY  IS    MOVE         .  .
      EMPTY  IS    RIGHT        .  .
      EMPTY  IS    LOCKEDRIGHT  .  .
      ROCK   IS    PUSH         .  .
    steps:
      - do: wait
        expect:
          board: |
            .  .  rock  .  .
      - do: wait
        expect:
          board: |
            .  .  .  rock  .

  - id: baba/locked/chill-turns-mover-into-lock
    title: A MOVE object that CHILL turns to a locked direction takes one step that way
    covers: [baba.locked.self-movers]
    note: CHILL picks the facing at random. Only to the right, the one free direction, does it add a second step.
    board: |
      .     .     .           .
      .     keke  .           .
      .     .     .           .
      .     .     .           .
      KEKE  IS    MOVE        .
      KEKE  IS    CHILL       .
      KEKE  IS    LOCKEDUP    .
      KEKE  IS    LOCKEDLEFT  .
      KEKE  IS    LOCKEDDOWN  .
    steps:
      - do: wait
        expect:
          $oneOf:
            - board: |
                .  .  .  .
                .  .  .  keke
                .  .  .  .
            - board: |
                .  keke  .  .
                .  .     .  .
                .  .     .  .
            - board: |
                .     .  .  .
                keke  .  .  .
                .     .  .  .
            - board: |
                .  .     .  .
                .  .     .  .
                .  keke  .  .

  - id: baba/locked/mover-goes-other-ways
    title: A locked MOVE object moves in any other facing
    covers: [baba.locked.mover]
    board: |
      keke       .   keke:left
      keke:down  .   .
      .          .   .
      .          .   .
      KEKE       IS  MOVE
      KEKE       IS  LOCKEDRIGHT
    steps:
      - do: wait
        expect:
          board: |
            keke  keke  .
            .     .     .
            keke  .     .

  - id: baba/locked/auto
    title: An AUTO object does not move in its locked direction
    covers: [baba.locked.mover]
    board: |
      keke  .   .           keke:left
      .     .   .           .
      KEKE  IS  AUTO        .
      KEKE  IS  LOCKEDLEFT  .
    steps:
      - do: wait
        expect:
          board: |
            .  keke  .  keke

  - id: baba/locked/weak-mover-survives-locked-bounce
    title: A WEAK MOVE object that bounces into its locked facing does not break
    covers: [baba.locked.mover, baba.move.weak-mover]
    note: Me has a wall on each side and breaks. Keke's attempt ends at the lock, before WEAK is tested.
    board: |
      wall  keke  wall
      wall  me    wall
      .     .     .
      KEKE  IS    MOVE
      ME    IS    MOVE
      KEKE  IS    WEAK
      ME    IS    WEAK
      KEKE  IS    LOCKEDLEFT
      WALL  IS    STOP
    steps:
      - do: wait
        expect:
          board: |
            wall  keke:left  wall
            wall  .          wall
