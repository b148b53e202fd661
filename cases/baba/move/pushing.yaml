suite: baba
versions: [448, 480]
cases:
  - id: baba/move/pushed-row-turns
    title: Every object of a pushed row faces the way it was pushed
    covers: [baba.move.push]
    board: |
      .     box  rock  baba
      .     .    .     .
      BABA  IS   YOU   .
      BOX   IS   PUSH  .
      ROCK  IS   PUSH  .
    steps:
      - do: left
        expect:
          board: |
            box:left  rock:left  baba  .

  - id: baba/move/push-across-layers
    title: Floating objects are pushed and block like any other
    covers: [baba.move.push]
    board: |
      baba  box  .      wall
      .     .    .      .
      BABA  IS   YOU    .
      BABA  IS   FLOAT  .
      BOX   IS   PUSH   .
      WALL  IS   STOP   .
      WALL  IS   FLOAT  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  box  wall
      - do: right
        expect:
          board: |
            .  baba  box  wall

  - id: baba/move/reversed-object-pushed-forward
    title: A REVERSE object is pushed the ordinary way
    covers: [baba.move.push]
    board: |
      baba  box  .
      .     .    .
      BABA  IS   YOU
      BOX   IS   PUSH
      BOX   IS   REVERSE
    steps:
      - do: right
        expect:
          board: |
            .  baba  box

  - id: baba/move/wall-under-pushable
    title: A wall on the tile of a PUSH object keeps it from being pushed
    covers: [baba.move.push]
    board: |
      baba  box+wall  .
      baba  box       .
      .     .         .
      BABA  IS        YOU
      BOX   IS        PUSH
      WALL  IS        STOP
    steps:
      - do: right
        expect:
          board: |
            baba  box+wall  .
            .     baba      box

  - id: baba/move/first-of-kind-lets-both-through
    title: Two stacked objects of one kind are both pushed when the first can go
    covers: [baba.move.shared-push-result]
    note: Only the first Me eats walls, but the second is given the same answer.
    board: |
      baba  me:up+me  wall  .    .
      .     .         .     .    .
      BABA  IS        YOU   .    .
      ME    IS        PUSH  .    .
      WALL  IS        STOP  .    .
      ME    FACING    UP    EAT  WALL
    steps:
      - do: right
        expect:
          board: |
            .  baba  me*2  .  .

  - id: baba/move/stack-of-two-kinds-held
    title: A stack of two kinds is not pushed when only one of them can go
    covers: [baba.move.push]
    contrasts: [baba.move.shared-push-result]
    board: |
      baba  me+box  wall
      baba  me      wall
      .     .       .
      BABA  IS      YOU
      ME    IS      PUSH
      BOX   IS      PUSH
      WALL  IS      STOP
      ME    EAT     WALL
    steps:
      - do: right
        expect:
          board: |
            baba  me+box  wall
            .     baba    me

  - id: baba/move/all-text-is-one-kind
    title: Two different words on a tile share one answer, as all text is one kind
    covers: [baba.move.shared-push-result]
    board: |
      baba  FLAG:up+ROCK  wall  .    .
      .     .             .     .    .
      BABA  IS            YOU   .    .
      WALL  IS            STOP  .    .
      TEXT  FACING        UP    EAT  WALL
    steps:
      - do: right
        expect:
          board: |
            .  baba  FLAG+ROCK  .  .

  - id: baba/move/weak-pushed-into-wall
    title: A WEAK object pushed against a wall breaks, and the pusher takes its place
    covers: [baba.move.weak-pushed]
    board: |
      baba  box  .     wall
      .     .    .     .
      BABA  IS   YOU   .
      BOX   IS   PUSH  .
      BOX   IS   WEAK  .
      WALL  IS   STOP  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  box  wall
      - do: right
        expect:
          board: |
            .  .  baba  wall

  - id: baba/move/weak-pushed-into-border
    title: A WEAK object at the end of a pushed row breaks on the border
    covers: [baba.move.weak-pushed]
    board: |
      box   rock  baba
      .     .     .
      BABA  IS    YOU
      BOX   IS    PUSH
      ROCK  IS    PUSH
      BOX   IS    WEAK
    steps:
      - do: left
        expect:
          board: |
            rock  baba  .

  - id: baba/move/weak-crushed-inside-row
    title: A WEAK object breaks against a row that cannot move
    covers: [baba.move.weak-pushed]
    board: |
      baba  box  rock  wall
      .     .    .     .
      BABA  IS   YOU   .
      BOX   IS   PUSH  .
      ROCK  IS   PUSH  .
      BOX   IS   WEAK  .
      WALL  IS   STOP  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  wall

  - id: baba/move/weak-safe-holds
    title: A WEAK object that is SAFE holds against a wall
    covers: [baba.move.weak-pushed]
    board: |
      baba  box  .     wall
      .     .    .     .
      BABA  IS   YOU   .
      BOX   IS   PUSH  .
      BOX   IS   WEAK  .
      BOX   IS   SAFE  .
      WALL  IS   STOP  .
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba  box  wall

  - id: baba/move/last-of-stack-goes
    title: Beyond a WEAK object, a row advances when the last object of a stack can go
    covers: [baba.move.last-shove-decides]
    note: The rock is blocked, but only the key's success is reported, so the box is pushed onto the rock.
    board: |
      baba  ice  box   rock+key  wall
      .     .    .     .         .
      BABA  IS   YOU   .         .
      ICE   IS   WEAK  .         .
      ICE   IS   PUSH  .         .
      BOX   IS   PUSH  .         .
      ROCK  IS   PUSH  .         .
      KEY   IS   PUSH  .         .
      KEY   EAT  WALL  .         .
      WALL  IS   STOP  .         .
    steps:
      - do: right
        expect:
          board: |
            .  baba  ice  box+rock  key

  - id: baba/move/last-of-stack-stays
    title: Beyond a WEAK object, the first of a stack goes on alone when the last is blocked
    covers: [baba.move.last-shove-decides]
    board: |
      baba  ice  box   key+rock  wall
      .     .    .     .         .
      BABA  IS   YOU   .         .
      ICE   IS   WEAK  .         .
      ICE   IS   PUSH  .         .
      BOX   IS   PUSH  .         .
      ROCK  IS   PUSH  .         .
      KEY   IS   PUSH  .         .
      KEY   EAT  WALL  .         .
      WALL  IS   STOP  .         .
    steps:
      - do: right
        expect:
          board: |
            .  baba  box  rock  key

  - id: baba/move/stack-tested-in-advance
    title: With no WEAK object in the row, one blocked object in a stack holds up everything
    covers: [baba.move.push]
    contrasts: [baba.move.last-shove-decides]
    board: |
      baba  box  rock+key  wall
      baba  box  key       wall
      .     .    .         .
      BABA  IS   YOU       .
      BOX   IS   PUSH      .
      ROCK  IS   PUSH      .
      KEY   IS   PUSH      .
      KEY   EAT  WALL      .
      WALL  IS   STOP      .
    steps:
      - do: right
        expect:
          board: |
            baba  box   rock+key  wall
            .     baba  box       key

  - id: baba/move/fall-neither-pushes-nor-pulls
    title: A falling object neither pushes nor pulls
    covers: [baba.move.attendant]
    evidence: quirks-0152
    board: |
      box   keke  .          rock  .  .
      .     .     .          .     .  .
      KEKE  IS    FALLRIGHT  .     .  .
      ROCK  IS    PUSH       .     .  .
      BOX   IS    PULL       .     .  .
    steps:
      - do: wait
        expect:
          board: |
            box  .  keke  rock  .  .

  - id: baba/move/tele-does-not-pull
    title: The step onto a pad pulls, but the teleport does not
    covers: [baba.move.attendant]
    evidence: quirks-0153
    board: |
      box   baba  ice   .  .  ice
      .     .     .     .  .  .
      BABA  IS    YOU   .  .  .
      ICE   IS    TELE  .  .  .
      BOX   IS    PULL  .  .  .
    steps:
      - do: right
        expect:
          board: |
            .  box  ice  .  .  baba+ice

  - id: baba/move/push-results-by-direction
    title: A push that fails in one direction does not keep the object from being pushed in another
    covers: [baba.move.push]
    board: |
      .     me:down  .     .   .
      keke  rock     wall  .   .
      .     .        .     .   .
      KEKE  AND      ME    IS  AUTO
      .     .        .     .   .
      ROCK  IS       PUSH  .   .
      .     .        .     .   .
      WALL  IS       STOP  .   .
    steps:
      - do: wait
        expect:
          board: |
            .     .     .     .  .
            keke  me    wall  .  .
            .     rock  .     .  .
