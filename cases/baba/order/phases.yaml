suite: baba
versions: [448, 480]
cases:
  - id: baba/order/all-phases
    title: One object moves by YOU, MOVE, NUDGE, FEAR and SHIFT in one turn, in that order
    covers: [baba.order.movement]
    evidence: quirks-0142
    note: Two steps right and one down bring Keke beside the rock. It flees onto the belt, which carries it down.
    board: |
      keke  .     .      .          .     .    .
      .     rock  .      belt:down  .     .    .
      .     .     .      .          .     .    .
      .     .     .      .          .     .    .
      KEKE  IS    YOU    AND        MOVE  AND  NUDGEDOWN
      .     .     .      .          .     .    .
      KEKE  FEAR  ROCK   .          .     .    .
      .     .     .      .          .     .    .
      BELT  IS    SHIFT  .          .     .    .
    steps:
      - do: right
        expect:
          board: |
            .  .     .  .     .  .  .
            .  rock  .  belt  .  .  .
            .  .     .  keke  .  .  .

  - id: baba/order/move-before-nudge
    title: A solid MOVE object takes a tile before a nudged one can
    covers: [baba.order.movement]
    board: |
      me    .   keke:left
      .     .   .
      ME    IS  NUDGERIGHT
      KEKE  IS  MOVE
      ME    IS  STOP
      KEKE  IS  STOP
    steps:
      - do: wait
        expect:
          board: |
            me  keke  .

  - id: baba/order/nudge-before-fear
    title: An object flees from what was nudged next to it in the same turn
    covers: [baba.order.movement]
    board: |
      rock  .     .
      .     keke  .
      .     .     .
      KEKE  FEAR  ROCK
      ROCK  IS    NUDGEDOWN
    steps:
      - do: wait
        expect:
          board: |
            .     .  .
            rock  .  keke

  - id: baba/order/fear-before-shift
    title: An object does not flee from what was shifted next to it until the next turn
    covers: [baba.order.movement]
    board: |
      rock+belt  .     keke   .
      .          .     .      .
      KEKE       FEAR  ROCK   .
      BELT       IS    SHIFT  .
    steps:
      - do: wait
        expect:
          board: |
            belt  rock  keke  .
      - do: wait
        expect:
          board: |
            belt  rock  .  keke

  - id: baba/order/nudge-right-up-and-left-down
    title: NUDGE goes right before up, and left before down
    covers: [baba.order.nudge]
    evidence: quirks-0143
    board: |
      wall  .   .          .    me
      keke  .   .          .    wall
      .     .   .          .    .
      KEKE  IS  NUDGEUP    AND  NUDGERIGHT
      .     .   .          .    .
      ME    IS  NUDGEDOWN  AND  NUDGELEFT
      .     .   .          .    .
      WALL  IS  STOP       .    .
    steps:
      - do: wait
        expect:
          board: |
            wall  keke  .  .   .
            .     .     .  me  wall

  - id: baba/order/nudge-up-before-left
    title: NUDGE goes up before left
    covers: [baba.order.nudge]
    board: |
      .     .     .
      wall  keke  .
      .     .     .
      KEKE  IS    NUDGELEFT
      KEKE  IS    NUDGEUP
      WALL  IS    STOP
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .
            wall  .  .

  - id: baba/order/drop-moves-in-later-phase
    title: An object dropped in the YOU phase moves in the MOVE phase
    covers: [baba.order.movement]
    board: |
      .     baba  wall
      .     .     .
      BABA  IS    YOU
      BABA  IS    WEAK
      BABA  HAS   KEKE
      KEKE  IS    MOVE
      WALL  IS    STOP
    steps:
      - do: right
        expect:
          board: |
            keke  .  wall

  - id: baba/order/condition-sees-earlier-phase
    title: A condition on MOVE sees where the YOU phase has left things
    covers: [baba.order.condition-refresh]
    evidence: quirks-0150
    board: |
      baba  .     keke  .   .
      .     .     .     .   .
      BABA  IS    YOU   .   .
      .     .     .     .   .
      KEKE  NEAR  BABA  IS  MOVE
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  keke  .

  - id: baba/order/condition-counted-once
    title: A double mover takes both steps although its condition fails after the first
    covers: [baba.move.steps]
    board: |
      keke+tile  .   .     .   .
      .          .   .     .   .
      KEKE       ON  TILE  IS  MOVE
      KEKE       ON  TILE  IS  MOVE
    steps:
      - do: wait
        expect:
          board: |
            tile  .  keke  .  .

  - id: baba/order/move-rule-waits
    title: A MOVE rule formed by a push acts only in the next turn
    covers: [baba.order.late-rule, baba.order.fixed-table]
    evidence: quirks-0149
    board: |
      baba  KEKE  .    IS  MOVE
      keke  .     .    .   .
      .     .     .    .   .
      BABA  IS    YOU  .   .
    steps:
      - do: right
        expect:
          board: |
            .     baba  KEKE  IS  MOVE
            keke  .     .     .   .
      - do: wait
        expect:
          board: |
            .  baba  KEKE  IS  MOVE
            .  keke  .     .   .

  - id: baba/order/new-float-still-teleported
    title: An object made FLOAT by a push is still teleported from the ground in that turn
    covers: [baba.order.stored-float]
    board: |
      baba      KEKE  .     IS  FLOAT
      keke+ice  .     ice   .   .
      .         .     .     .   .
      BABA      IS    YOU   .   .
      ICE       IS    TELE  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  KEKE      IS  FLOAT
            ice  .     keke+ice  .   .
      - do: wait
        expect:
          board: |
            .    baba  KEKE      IS  FLOAT
            ice  .     keke+ice  .   .

  - id: baba/order/new-float-escapes-sink
    title: An object made FLOAT by a push is already above the water at the end of that turn
    covers: [baba.order.stored-float]
    board: |
      baba   KEKE   .     IS  FLOAT
      keke   water  .     .   .
      me     water  .     .   .
      .      .      .     .   .
      BABA   IS     YOU   .   .
      KEKE   IS     MOVE  .   .
      ME     IS     MOVE  .   .
      WATER  IS     SINK  .   .
    steps:
      - do: right
        expect:
          board: |
            .  baba        KEKE  IS  FLOAT
            .  keke+water  .     .   .
            .  .           .     .   .

  - id: baba/order/nudged-right-then-down
    title: An object is nudged right before it is nudged down, and so gets past a wall below it
    covers: [baba.order.nudge]
    board: |
      rock  .   .
      wall  .   .
      .     .   .
      ROCK  IS  NUDGEDOWN
      ROCK  IS  NUDGERIGHT
      WALL  IS  STOP
    steps:
      - do: up
        expect:
          board: |
            .     .     .
            wall  rock  .
