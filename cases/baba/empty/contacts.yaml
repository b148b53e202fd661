suite: baba
versions: [448, 480]
cases:
  - id: baba/empty/weak-lets-mover-in
    title: A mover breaks a WEAK empty, even a STOP one, and it drops what it has
    covers: [baba.empty.weak, baba.move.destruction]
    board: |
      baba   .    .      .    .
      .      .    .      .    .
      BABA   IS   YOU    .    .
      EMPTY  HAS  KEY    .    .
      EMPTY  IS   RIGHT  .    .
      EMPTY  IS   STOP   AND  WEAK
    steps:
      - do: right
        expect:
          board: |
            .  baba+key  .  .  .

  - id: baba/empty/safe-weak-stays-solid
    title: A STOP empty that is WEAK and SAFE blocks
    covers: [baba.empty.weak]
    note: A STOP object that is WEAK and SAFE would let the mover in.
    board: |
      baba   .       flag  .    .
      .      .       .     .    .
      baba   .       .     .    .
      .      .       .     .    .
      BABA   IS      YOU   .    .
      EMPTY  IS      STOP  AND  WEAK
      EMPTY  NEXTTO  FLAG  IS   SAFE
    steps:
      - do: right
        expect:
          board: |
            baba  .     flag  .  .
            .     .     .     .  .
            .     baba  .     .  .

  - id: baba/empty/floating-weak-stays-solid
    title: A STOP empty that is WEAK blocks a mover on the other layer
    covers: [baba.empty.weak]
    board: |
      baba   .       flag  .    .
      .      .       .     .    .
      baba   .       .     .    .
      .      .       .     .    .
      BABA   IS      YOU   .    .
      EMPTY  IS      STOP  AND  WEAK
      EMPTY  NEXTTO  FLAG  IS   FLOAT
    steps:
      - do: right
        expect:
          board: |
            baba  .     flag  .  .
            .     .     .     .  .
            .     baba  .     .  .

  - id: baba/empty/weak-breaks-once
    title: An empty that two movers break at once drops once
    covers: [baba.empty.weak]
    board: |
      keke   .    me:left  .    .
      .      .    .        .    .
      EMPTY  HAS  KEY      .    .
      EMPTY  IS   WEAK     AND  RIGHT
      KEKE   AND  ME       IS   MOVE
    steps:
      - do: wait
        expect:
          board: |
            .  keke+me+key  .  .  .

  - id: baba/empty/faller-breaks-weak
    title: A falling object breaks each WEAK empty that it passes
    covers: [baba.empty.weak]
    board: |
      rock   tile  tile
      .      tile  tile
      .      tile  tile
      wall   tile  tile
      ROCK   IS    FALL
      WALL   IS    STOP
      EMPTY  HAS   KEY
      EMPTY  IS    WEAK
      EMPTY  IS    RIGHT
    steps:
      - do: wait
        expect:
          board: |
            .         tile  tile
            key       tile  tile
            rock+key  tile  tile

  - id: baba/empty/blocked-weak-empty-breaks
    title: A WEAK empty breaks when its own step is blocked
    covers: [baba.empty.weak]
    board: |
      .      wall  tile
      .      tile  tile
      EMPTY  IS    YOU
      EMPTY  IS    WEAK
      EMPTY  IS    RIGHT
      EMPTY  HAS   KEY
      WALL   IS    STOP
    steps:
      - do: right
        expect:
          board: |
            key  wall  tile
            .    tile  tile

  - id: baba/empty/eater-enters-stop
    title: A mover that eats EMPTY destroys the STOP empty that it enters
    covers: [baba.empty.eaten, baba.word.eat]
    board: |
      baba   .    .      .    .
      .      .    .      .    .
      BABA   IS   YOU    .    .
      BABA   EAT  EMPTY  .    .
      EMPTY  HAS  KEY    .    .
      EMPTY  IS   STOP   AND  RIGHT
    steps:
      - do: wait
        expect:
          board: |
            baba  .  .  .  .
      - do: right
        expect:
          board: |
            .  baba+key  .  .  .

  - id: baba/empty/safe-is-not-eaten
    title: A SAFE empty is not eaten, so it still blocks
    covers: [baba.empty.eaten]
    board: |
      baba   .       flag   .   .
      .      .       .      .   .
      baba   .       .      .   .
      .      .       .      .   .
      BABA   IS      YOU    .   .
      BABA   EAT     EMPTY  .   .
      EMPTY  IS      STOP   .   .
      EMPTY  NEXTTO  FLAG   IS  SAFE
    steps:
      - do: right
        expect:
          board: |
            baba  .     flag  .  .
            .     .     .     .  .
            .     baba  .     .  .

  - id: baba/empty/floating-is-not-eaten
    title: A floating empty is not eaten by a grounded mover
    covers: [baba.empty.eaten]
    board: |
      baba   .       flag   .   .
      .      .       .      .   .
      baba   .       .      .   .
      .      .       .      .   .
      BABA   IS      YOU    .   .
      BABA   EAT     EMPTY  .   .
      EMPTY  IS      STOP   .   .
      EMPTY  NEXTTO  FLAG   IS  FLOAT
    steps:
      - do: right
        expect:
          board: |
            baba  .     flag  .  .
            .     .     .     .  .
            .     baba  .     .  .

  - id: baba/empty/eat-tested-on-both-tiles
    title: A conditional EMPTY EAT must hold on the victim's tile as well as the empty's
    covers: [baba.empty.eat-tested-ahead]
    note: Only in the lowest row are the empty and the rock each next to a flag.
    board: |
      flag   .       rock  .     .
      .      .       .     .     .
      tile   .       rock  flag  .
      .      .       .     .     .
      flag   .       rock  flag  .
      .      .       .     .     .
      EMPTY  IS      YOU   .     .
      EMPTY  NEXTTO  FLAG  EAT   ROCK
    steps:
      - do: right
        expect:
          board: |
            flag  .  rock  .     .
            .     .  .     .     .
            tile  .  rock  flag  .
            .     .  .     .     .
            flag  .  .     flag  .

  - id: baba/empty/moving-empty-eats
    title: An empty eats the object that it steps into, and nothing while it stands
    covers: [baba.empty.eats]
    contrasts: [baba.empty.eat-tested-ahead]
    board: |
      .      rock  .
      rock   .     .
      .      .     .
      EMPTY  IS    YOU
      EMPTY  EAT   ROCK
    steps:
      - do: wait
        expect:
          board: |
            .     rock  .
            rock  .     .
      - do: right
        expect:
          board: |
            .     .  .
            rock  .  .

  - id: baba/empty/empties-share-a-layer
    title: A floating empty eats a grounded empty
    covers: [baba.empty.float-ignored]
    note: The two empties beside the rock float and step right. Those that they eat do not float, and drop a Keke each.
    evidence: quirks-0037
    board: |
      rock   .       .      .   .    .    .
      .      .       .      .   .    .    .
      EMPTY  NEXTTO  ROCK   IS  YOU  AND  FLOAT
      .      .       .      .   .    .    .
      EMPTY  EAT     EMPTY  .   .    .    .
      .      .       .      .   .    .    .
      EMPTY  HAS     KEKE   .   .    .    .
      .      .       .      .   .    .    .
      EMPTY  IS      UP     .   .    .    .
    steps:
      - do: right
        expect:
          board: |
            rock  .     keke  .  .  .  .
            .     keke  .     .  .  .  .

  - id: baba/empty/float-tested-ahead
    title: A moving empty's FLOAT is tested on the tile that it enters
    covers: [baba.empty.float-ignored]
    note: The empty floats where it stands, next to the flag, but would not on the rock's tile.
    board: |
      flag   .       rock  .   .
      .      .       .     .   .
      EMPTY  IS      YOU   .   .
      EMPTY  EAT     ROCK  .   .
      EMPTY  NEXTTO  FLAG  IS  FLOAT
    steps:
      - do: right
        expect:
          board: |
            flag  .  .  .  .

  - id: baba/empty/floating-empty-eats-own-layer
    title: A floating empty eats only floating objects
    covers: [baba.empty.eats]
    contrasts: [baba.empty.float-ignored]
    board: |
      .      rock  .      .    .
      .      key   .      .    .
      .      .     .      .    .
      KEY    IS    FLOAT  .    .
      EMPTY  IS    YOU    AND  FLOAT
      EMPTY  EAT   ROCK   AND  KEY
    steps:
      - do: right
        expect:
          board: |
            .  rock  .  .  .
            .  .     .  .  .

  - id: baba/empty/open-empty-unlocks
    title: An OPEN empty that steps into a SHUT object destroys it and itself
    covers: [baba.empty.unlock, baba.word.open]
    board: |
      .      door  tile
      EMPTY  IS    YOU
      EMPTY  IS    OPEN
      EMPTY  IS    RIGHT
      EMPTY  HAS   KEY
      DOOR   IS    SHUT
    steps:
      - do: right
        expect:
          board: |
            key  .  tile

  - id: baba/empty/pushed-empty-unlocks
    title: An OPEN empty can be pushed into a door to open it
    covers: [baba.empty.unlock]
    board: |
      baba   .   door  .    .
      .      .   .     .    .
      BABA   IS  YOU   .    .
      EMPTY  IS  PUSH  AND  OPEN
      DOOR   IS  SHUT  AND  STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .

  - id: baba/empty/open-stack-dies-on-shut
    title: A whole stack of OPEN objects dies on one SHUT empty, which drops once
    covers: [baba.empty.open-shut-stack]
    evidence: quirks-0045
    board: |
      baba+baba+baba  .    .     .    .
      .               .    .     .    .
      BABA            IS   YOU   AND  OPEN
      .               .    .     .    .
      EMPTY           IS   SHUT  .    .
      .               .    .     .    .
      EMPTY           HAS  KEKE  .    .
      .               .    .     .    .
      EMPTY           IS   UP    .    .
    steps:
      - do: right
        expect:
          board: |
            .  keke  .  .  .

  - id: baba/empty/shut-stack-dies-on-open
    title: A whole stack of SHUT objects dies on one OPEN empty, which drops once
    covers: [baba.empty.open-shut-stack]
    evidence: quirks-0046
    board: |
      baba+baba  .    .     .    .
      .          .    .     .    .
      BABA       IS   YOU   AND  SHUT
      .          .    .     .    .
      EMPTY      IS   OPEN  .    .
      .          .    .     .    .
      EMPTY      HAS  KEKE  .    .
      .          .    .     .    .
      EMPTY      IS   UP    .    .
    steps:
      - do: right
        expect:
          board: |
            .  keke  .  .  .

  - id: baba/empty/shut-empty-destroys-key
    title: One OPEN object and the SHUT empty that it enters destroy each other
    covers: [baba.empty.unlock, baba.word.shut]
    contrasts: [baba.empty.open-shut-stack]
    board: |
      baba   .    .     .    .
      .      .    .     .    .
      EMPTY  HAS  KEKE  .    .
      BABA   IS   YOU   AND  OPEN
      EMPTY  IS   SHUT  AND  RIGHT
    steps:
      - do: right
        expect:
          board: |
            .  keke  .  .  .

  - id: baba/empty/safe-key-survives
    title: A SAFE OPEN object destroys a SHUT empty and takes its place
    covers: [baba.empty.unlock]
    board: |
      baba   .    .     .    .
      .      .    .     .    .
      EMPTY  HAS  KEKE  .    .
      BABA   IS   SAFE  .    .
      BABA   IS   YOU   AND  OPEN
      EMPTY  IS   SHUT  AND  RIGHT
    steps:
      - do: right
        expect:
          board: |
            .  baba+keke  .  .  .

  - id: baba/empty/safe-shut-empty-survives
    title: A SAFE SHUT empty destroys an OPEN object and drops nothing
    covers: [baba.empty.unlock]
    board: |
      baba   .    .     .    .
      .      .    .     .    .
      EMPTY  HAS  KEKE  .    .
      BABA   IS   YOU   AND  OPEN
      EMPTY  IS   SHUT  AND  SAFE
    steps:
      - do: right
        expect:
          board: |
            .  .  .  .  .

  - id: baba/empty/both-safe-do-not-unlock
    title: A SAFE key does not open a solid SHUT empty that is SAFE too
    covers: [baba.empty.unlock]
    board: |
      baba   .       flag  .    .
      .      .       .     .    .
      baba   .       .     .    .
      .      .       .     .    .
      BABA   IS      YOU   .    .
      BABA   IS      OPEN  AND  SAFE
      EMPTY  IS      SHUT  AND  STOP
      EMPTY  NEXTTO  FLAG  IS   SAFE
    steps:
      - do: right
        expect:
          board: |
            baba  .     flag  .  .
            .     .     .     .  .
            .     baba  .     .  .

  - id: baba/empty/unlock-needs-one-layer
    title: An OPEN object walks unharmed onto a SHUT empty of the other layer
    covers: [baba.empty.unlock]
    board: |
      baba   .       flag  .    .
      .      .       .     .    .
      baba   .       .     .    .
      .      .       .     .    .
      EMPTY  IS      SHUT  .    .
      BABA   IS      YOU   AND  OPEN
      EMPTY  NEXTTO  FLAG  IS   FLOAT
    steps:
      - do: right
        expect:
          board: |
            .  baba  flag  .  .
            .  .     .     .  .
            .  .     .     .  .

  - id: baba/empty/moving-empty-is-eaten
    title: An empty is eaten even while it takes a step of its own
    covers: [baba.empty.eats, baba.empty.eaten]
    board: |
      .      .           .      wall  .
      EMPTY  BESIDELEFT  WALL   IS    NUDGERIGHT
      .      .           .      .     .
      EMPTY  EAT         EMPTY  .     .
      .      .           .      .     .
      EMPTY  HAS         KEKE   .     .
      .      .           .      .     .
      EMPTY  IS          UP     .     .
      .      .           .      .     .
      WALL   IS          STOP   AND   SAFE
    steps:
      - do: wait
        expect:
          board: |
            .  keke  keke  wall  .

  - id: baba/empty/empty-eats-by-the-key
    title: An empty that is YOU eats the object that it steps into
    covers: [baba.empty.eats]
    board: |
      .      rock  rock
      EMPTY  IS    YOU
      EMPTY  EAT   ROCK
    steps:
      - do: right
        expect:
          board: |
            .  .  rock
