suite: baba
versions: [448, 480]
cases:
  - id: baba/fall/lands-on-stop-and-pull
    title: STOP and PULL objects end a fall, and other objects do not
    covers: [baba.fall.lands]
    board: |
      .     wall  tile      keke
      .     rock  tile      keke
      .     .     .         .
      KEKE  IS    FALLLEFT  .
      WALL  IS    STOP      .
      ROCK  IS    PULL      .
    steps:
      - do: wait
        expect:
          board: |
            .  wall  tile+keke  .
            .  rock  tile+keke  .

  - id: baba/fall/passes-hazards
    title: A falling player passes DEFEAT, SINK and WIN objects untouched
    covers: [baba.fall.lands]
    board: |
      baba   skull  water      flag  .
      .      .      .          .     .
      BABA   IS     YOU        .     .
      BABA   IS     FALLRIGHT  .     .
      SKULL  IS     DEFEAT     .     .
      WATER  IS     SINK       .     .
      FLAG   IS     WIN        .     .
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            .  skull  water  flag  baba

  - id: baba/fall/jump-falls-back
    title: A YOU object that steps up falls back in the same turn
    covers: [baba.fall.lands, baba.order.after-movement]
    board: |
      .     .   .
      baba  .   .
      BABA  IS  YOU
      BABA  IS  FALL
    steps:
      - do: up
        expect:
          board: |
            .        .  .
            baba:up  .  .

  - id: baba/fall/through-swap-wall
    title: An object falls through a solid SWAP object without moving it
    covers: [baba.fall.lands, baba.move.attendant]
    board: |
      keke  wall  .
      .     .     .
      KEKE  IS    FALLRIGHT
      WALL  IS    STOP
      WALL  IS    SWAP
    steps:
      - do: wait
        expect:
          board: |
            .  wall  keke

  - id: baba/fall/own-swap-does-not-help
    title: A falling SWAP object lands on a wall like any other
    covers: [baba.fall.lands, baba.move.attendant]
    board: |
      keke  .   wall       .
      .     .   .          .
      KEKE  IS  FALLRIGHT  .
      KEKE  IS  SWAP       .
      WALL  IS  STOP       .
    steps:
      - do: wait
        expect:
          board: |
            .  keke  wall  .

  - id: baba/fall/weak-faller-unharmed
    title: A WEAK object is not harmed by landing
    covers: [baba.fall.lands]
    board: |
      keke  .   wall
      .     .   .
      KEKE  IS  FALLRIGHT
      KEKE  IS  WEAK
      WALL  IS  STOP
    steps:
      - do: wait
        expect:
          board: |
            .  keke  wall

  - id: baba/fall/phantom-falls-out
    title: A falling PHANTOM object goes through walls and is lost on the border
    covers: [baba.move.phantom, baba.border.destroys]
    board: |
      keke  wall  .
      .     .     .
      KEKE  IS    FALLRIGHT
      KEKE  IS    PHANTOM
      WALL  IS    STOP
    steps:
      - do: wait
        expect:
          board: |
            .  wall  .

  - id: baba/fall/crushes-weak
    title: A falling object breaks the WEAK objects that it passes, solid or not
    covers: [baba.fall.crush]
    board: |
      keke  wall  tile       .
      .     .     .          .
      KEKE  IS    FALLRIGHT  .
      WALL  IS    STOP       .
      WALL  IS    WEAK       .
      TILE  IS    WEAK       .
    steps:
      - do: wait
        expect:
          board: |
            .  .  .  keke

  - id: baba/fall/spares-safe-and-floating
    title: A falling object spares WEAK objects that are SAFE or on the other layer
    covers: [baba.fall.crush]
    board: |
      keke  box  tile       .
      .     .    .          .
      KEKE  IS   FALLRIGHT  .
      BOX   IS   WEAK       .
      BOX   IS   SAFE       .
      TILE  IS   WEAK       .
      TILE  IS   FLOAT      .
    steps:
      - do: wait
        expect:
          board: |
            .  box  tile  keke

  - id: baba/fall/lands-on-weak-pushable
    title: A falling object lands on a WEAK PUSH object without breaking it
    covers: [baba.fall.crush, baba.fall.lands]
    board: |
      keke  .   box        .
      .     .   .          .
      KEKE  IS  FALLRIGHT  .
      BOX   IS  WEAK       .
      BOX   IS  PUSH       .
    steps:
      - do: wait
        expect:
          board: |
            .  keke  box  .

  - id: baba/fall/eats-its-way
    title: A falling object eats the walls in its way and falls on
    covers: [baba.destroy.fall]
    board: |
      keke  wall  wall       .
      .     .     .          .
      KEKE  IS    FALLRIGHT  .
      KEKE  EAT   WALL       .
      WALL  IS    STOP       .
    steps:
      - do: wait
        expect:
          board: |
            .  .  .  keke

  - id: baba/fall/key-spent-on-first-door
    title: A falling key is spent on the first door, and crushes nothing there
    covers: [baba.destroy.fall]
    board: |
      key   door+tile  door       .
      .     .          .          .
      KEY   IS         FALLRIGHT  .
      KEY   IS         OPEN       .
      DOOR  IS         SHUT       .
      DOOR  IS         STOP       .
      TILE  IS         WEAK       .
    steps:
      - do: wait
        expect:
          board: |
            .  tile  door  .

  - id: baba/fall/safe-key-opens-every-door
    title: A falling SAFE key opens every door in its way
    covers: [baba.destroy.fall]
    board: |
      key   door  door       .
      .     .     .          .
      KEY   IS    FALLRIGHT  .
      KEY   IS    OPEN       .
      KEY   IS    SAFE       .
      DOOR  IS    SHUT       .
      DOOR  IS    STOP       .
    steps:
      - do: wait
        expect:
          board: |
            .  .  .  key

  - id: baba/fall/faller-breaks-a-weak-object
    title: A falling object breaks a WEAK object on its way, and falls on
    covers: [baba.fall.crush]
    board: |
      rock  .  ROCK  IS  FALL
      box   .  BOX   IS  WEAK
      .     .  .     .   .
    steps:
      - do: up
        expect:
          board: |
            .     .  ROCK  IS  FALL
            .     .  BOX   IS  WEAK
            rock  .  .     .   .

  - id: baba/fall/faller-eats-on-its-way
    title: A falling object eats what it passes
    covers: [baba.destroy.fall]
    board: |
      rock  .  ROCK  IS   FALL
      box   .  ROCK  EAT  BOX
      .     .  .     .    .
    steps:
      - do: up
        expect:
          board: |
            .     .  ROCK  IS   FALL
            .     .  ROCK  EAT  BOX
            rock  .  .     .    .
