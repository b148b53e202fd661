suite: baba
versions: [448, 480]
cases:
  - id: baba/shift/carries-each-way
    title: A belt carries an object the way it faces, and turns it
    covers: [baba.shift.carries]
    board: |
      .     .               .
      .     keke+belt:up    .
      .     keke+belt:left  .
      .     keke+belt:down  .
      .     .               .
      .     .               .
      BELT  IS              SHIFT
    steps:
      - do: wait
        expect:
          board: |
            .          keke:up    .
            .          belt       .
            keke:left  belt       .
            .          belt       .
            .          keke:down  .

  - id: baba/shift/one-tile-a-turn
    title: A row of belts carries an object one tile a turn
    covers: [baba.shift.carries]
    board: |
      keke+belt  belt  belt   .
      .          .     .      .
      BELT       IS    SHIFT  .
    steps:
      - do: wait
        expect:
          board: |
            belt  keke+belt  belt  .
      - do: wait
        expect:
          board: |
            belt  belt  keke+belt  .

  - id: baba/shift/pushes-but-never-bounces
    title: A shifted object pushes, and stays when it is blocked
    covers: [baba.shift.carries]
    board: |
      .     keke+belt  box    .
      .     keke+belt  wall   .
      .     .          .      .
      BELT  IS         SHIFT  .
      BOX   IS         PUSH   .
      WALL  IS         STOP   .
    steps:
      - do: wait
        expect:
          board: |
            .  belt             keke  box
            .  keke:right+belt  wall  .

  - id: baba/shift/own-layer-only
    title: A belt carries only objects on its own layer
    covers: [baba.shift.carries]
    board: |
      keke+me+belt  .   .
      .             .   .
      BELT          IS  SHIFT
      KEKE          IS  FLOAT
    steps:
      - do: wait
        expect:
          board: |
            keke+belt  me  .

  - id: baba/shift/carries-text
    title: A belt carries text
    covers: [baba.shift.carries]
    board: |
      FLAG+belt  .   .
      .          .   .
      BELT       IS  SHIFT
    steps:
      - do: wait
        expect:
          board: |
            belt  FLAG  .

  - id: baba/shift/reversed-passenger
    title: A REVERSE object faces with the belt and goes against it
    covers: [baba.shift.carries, baba.move.reverse]
    board: |
      .     keke:up+belt  .
      .     .             .
      BELT  IS            SHIFT
      KEKE  IS            REVERSE
    steps:
      - do: wait
        expect:
          board: |
            keke:right  belt  .

  - id: baba/shift/weak-passenger-breaks
    title: A WEAK object that is shifted against a wall breaks at once
    covers: [baba.shift.carries, baba.move.weak-mover]
    note: The key that it drops in the last phase is not shifted.
    board: |
      box+belt  wall  .
      .         .     .
      BELT      IS    SHIFT
      BOX       IS    WEAK
      BOX       HAS   KEY
      WALL      IS    STOP
    steps:
      - do: wait
        expect:
          board: |
            key+belt  wall  .

  - id: baba/shift/repeated-rule-adds-step
    title: A belt that is SHIFT twice carries two tiles
    covers: [baba.shift.several]
    board: |
      keke+belt  .   .      .
      .          .   .      .
      BELT       IS  SHIFT  .
      BELT       IS  SHIFT  .
    steps:
      - do: wait
        expect:
          board: |
            belt  .  keke  .

  - id: baba/shift/first-belt-sets-direction
    title: On two belts, an object goes two tiles the way the first one faces
    covers: [baba.shift.several]
    board: |
      keke+belt+belt:down  .   .
      .                    .   .
      .                    .   .
      .                    .   .
      BELT                 IS  SHIFT
      BELT                 IS  STILL
    steps:
      - do: wait
        expect:
          board: |
            belt*2  .  keke
            .       .  .
            .       .  .

  - id: baba/shift/earlier-rule-sets-direction
    title: Between shifters of two kinds, the earlier rule sets the direction
    covers: [baba.shift.several]
    board: |
      keke+belt+ice:down  .   .
      .                   .   .
      .                   .   .
      .                   .   .
      ICE                 IS  SHIFT
      BELT                IS  SHIFT
      ICE                 IS  STILL
      BELT                IS  STILL
    steps:
      - do: wait
        expect:
          board: |
            belt+ice  .  .
            .         .  .
            keke      .  .

  - id: baba/shift/solid-rounds-corner
    title: A shifted object follows a solid one that is shifted around a corner
    covers: [baba.shift.leaving]
    board: |
      keke+belt  me+belt:down  .
      .          .             .
      .          .             .
      BELT       IS            SHIFT
      ME         IS            STOP
    steps:
      - do: wait
        expect:
          board: |
            belt  keke+belt  .
            .     me         .

  - id: baba/shift/pushable-rounds-corner
    title: A shifted object does not push one that is shifted around a corner
    covers: [baba.shift.leaving]
    board: |
      box+belt  box+belt:down  .
      .         .              .
      .         .              .
      BELT      IS             SHIFT
      BOX       IS             PUSH
    steps:
      - do: wait
        expect:
          board: |
            belt  box+belt  .
            .     box       .

  - id: baba/shift/pushed-object-follows-round-corner
    title: What a shifted object pushes also follows a solid one around a corner
    covers: [baba.shift.leaving]
    board: |
      keke+belt  box  me+belt:down
      .          .    .
      .          .    .
      BELT       IS   SHIFT
      BOX        IS   PUSH
      ME         IS   STOP
    steps:
      - do: wait
        expect:
          board: |
            belt  keke  box+belt
            .     .     me

  - id: baba/shift/doubled-belt-carries-the-player
    title: A belt that is SHIFT by two rules carries a player two tiles
    covers: [baba.shift.several]
    board: |
      baba  belt  .      .
      .     .     .      .
      BABA  IS    YOU    .
      BELT  IS    SHIFT  .
      BELT  IS    SHIFT  .
    steps:
      - do: right
        expect:
          board: |
            .  belt  .  baba
