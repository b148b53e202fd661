suite: baba
versions: [448, 480]
cases:
  - id: baba/empty/hot-and-melt
    title: An empty that is HOT and MELT is destroyed
    covers: [baba.empty.self-destruction, baba.empty.has]
    board: |
      flag   .       tile   .     tile
      EMPTY  IS      MELT   tile  tile
      EMPTY  IS      RIGHT  tile  tile
      EMPTY  HAS     KEY    tile  tile
      EMPTY  NEXTTO  FLAG   IS    HOT
    steps:
      - do: wait
        expect:
          board: |
            flag  key  tile  .  tile

  - id: baba/empty/open-and-shut
    title: An empty that is OPEN and SHUT is destroyed
    covers: [baba.empty.self-destruction]
    board: |
      flag   .       tile   .     tile
      EMPTY  IS      OPEN   tile  tile
      EMPTY  IS      RIGHT  tile  tile
      EMPTY  HAS     KEY    tile  tile
      EMPTY  NEXTTO  FLAG   IS    SHUT
    steps:
      - do: wait
        expect:
          board: |
            flag  key  tile  .  tile

  - id: baba/empty/you-and-defeat
    title: An empty that is YOU and DEFEAT is destroyed
    covers: [baba.empty.self-destruction]
    board: |
      flag   .       tile    .     tile
      EMPTY  IS      DEFEAT  tile  tile
      EMPTY  IS      RIGHT   tile  tile
      EMPTY  HAS     KEY     tile  tile
      EMPTY  NEXTTO  FLAG    IS    YOU
    steps:
      - do: wait
        expect:
          board: |
            flag  key  tile  .  tile

  - id: baba/empty/safe-is-spared
    title: A SAFE empty does not melt
    covers: [baba.empty.self-destruction]
    board: |
      flag   .       tile   .     tile
      EMPTY  IS      RIGHT  tile  tile
      EMPTY  HAS     KEY    tile  tile
      EMPTY  IS      HOT    AND   MELT
      EMPTY  NEXTTO  FLAG   IS    SAFE
    steps:
      - do: wait
        expect:
          board: |
            flag  .  tile  key  tile

  - id: baba/empty/visited-in-column-order
    title: Empties are destroyed in column order, and each sees the earlier drops only in 448
    covers: [baba.empty.self-destruction, baba.empty.destroyed-late]
    board: |
      tile   .     tile   tile  tile  tile
      .      tile  tile   tile  tile  tile
      EMPTY  IS    HOT    tile  tile  tile
      EMPTY  IS    RIGHT  tile  tile  tile
      EMPTY  HAS   KEY    tile  tile  tile
      EMPTY  NOT   NEAR   KEY   IS    MELT
    steps:
      - do: wait
        expect:
          board: |
            tile  .     tile  tile  tile  tile
            key   tile  tile  tile  tile  tile
        expect@480:
          board: |
            tile  key   tile  tile  tile  tile
            key   tile  tile  tile  tile  tile

  - id: baba/empty/hot-does-not-melt-objects
    title: An object that is MELT walks over HOT empties unharmed
    covers: [baba.empty.meets-no-object]
    board: |
      baba   .   .    .    .
      .      .   .    .    .
      EMPTY  IS  HOT  .    .
      BABA   IS  YOU  AND  MELT
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .

  - id: baba/empty/has-is-tested-by-tile
    title: A destroyed empty drops one object for each HAS rule that holds on its tile
    covers: [baba.empty.has]
    board: |
      flag   .       tile   .     tile
      EMPTY  IS      RIGHT  tile  tile
      EMPTY  HAS     KEY    tile  tile
      EMPTY  IS      HOT    AND   MELT
      EMPTY  NEXTTO  FLAG   HAS   ROCK
    steps:
      - do: wait
        expect:
          board: |
            flag  key+rock  tile  key  tile

  - id: baba/empty/has-text-drops-its-word
    title: EMPTY HAS TEXT drops the word EMPTY, facing as the empty does
    covers: [baba.empty.has]
    board: |
      tile   .     tile  tile  tile
      tile   tile  tile  tile  tile
      EMPTY  IS    UP    tile  tile
      EMPTY  HAS   TEXT  tile  tile
      EMPTY  IS    HOT   AND   MELT
    steps:
      - do: wait
        expect:
          board: |
            tile  EMPTY:up  tile  tile  tile

  - id: baba/empty/destruction-without-drop-leaves-no-undo
    title: A turn in which only empties are destroyed, with no drop, leaves no undo step
    covers: [baba.empty.has]
    board: |
      baba   .   .    .    .
      .      .   .    .    .
      BABA   IS  YOU  .    .
      EMPTY  IS  HOT  AND  MELT
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .
      - do: [wait, undo]
        expect:
          board: |
            baba  .  .  .  .

  - id: baba/empty/boom-destroys-itself
    title: An empty that is BOOM once destroys only itself
    covers: [baba.empty.boom]
    board: |
      rock   .    rock
      EMPTY  IS   BOOM
      EMPTY  IS   RIGHT
      EMPTY  HAS  KEY
    steps:
      - do: wait
        expect:
          board: |
            rock  key  rock

  - id: baba/empty/double-boom-reaches-neighbours
    title: An empty that is BOOM twice destroys the objects around it
    covers: [baba.empty.boom]
    board: |
      .      rock  rock  tile  tile
      rock   rock  rock  tile  tile
      tile   tile  tile  tile  tile
      EMPTY  IS    BOOM  AND   BOOM
    steps:
      - do: wait
        expect:
          board: |
            .  .  rock  tile  tile
            .  .  rock  tile  tile

  - id: baba/empty/boom-spares-safe-and-floating
    title: An empty's blast spares objects that are SAFE or on the other layer
    covers: [baba.empty.boom]
    contrasts: [baba.empty.blast-layer]
    board: |
      .      rock  tile   tile  tile
      key    box   tile   tile  tile
      tile   tile  tile   tile  tile
      KEY    IS    SAFE   tile  tile
      BOX    IS    FLOAT  tile  tile
      EMPTY  IS    BOOM   AND   BOOM
    steps:
      - do: wait
        expect:
          board: |
            .    .    tile  tile  tile
            key  box  tile  tile  tile

  - id: baba/empty/safe-boom-still-blasts
    title: A SAFE empty survives its own blast
    covers: [baba.empty.boom]
    board: |
      .      rock  tile  tile  tile
      rock   rock  tile  tile  tile
      tile   tile  tile  tile  tile
      EMPTY  IS    SAFE  tile  tile
      EMPTY  HAS   KEY   tile  tile
      EMPTY  IS    BOOM  AND   BOOM
    steps:
      - do: wait
        expect:
          board: |
            .  .  tile  tile  tile
            .  .  tile  tile  tile

  - id: baba/empty/blast-layer-is-tested-at-victim
    title: An empty's blast is on the layer that an empty would have on the victim's tile
    covers: [baba.empty.boom, baba.empty.blast-layer]
    note: Only the upper right rock is next to the flag, so only there does the blast float.
    board: |
      .      rock    flag  tile  tile
      rock   rock    tile  tile  tile
      tile   tile    tile  tile  tile
      EMPTY  IS      BOOM  AND   BOOM
      EMPTY  NEXTTO  FLAG  IS    FLOAT
    steps:
      - do: wait
        expect:
          board: |
            .  rock  flag  tile  tile
            .  .     tile  tile  tile

  - id: baba/empty/sink-weak-done-do-nothing
    title: An empty that is SINK, WEAK and DONE is not destroyed at the end of the turn
    covers: [baba.empty.inert]
    board: |
      baba   tile  .     .    .     .    .
      .      .     .     .    .     .    .
      BABA   IS    YOU   .    .     .    .
      EMPTY  HAS   KEY   .    .     .    .
      EMPTY  IS    SINK  AND  WEAK  AND  DONE
    steps:
      - do: right
        expect:
          board: |
            .  baba+tile  .  .  .  .  .

  - id: baba/empty/carriers-do-nothing
    title: An empty that is SHIFT, TELE and FALL moves nothing
    covers: [baba.empty.inert]
    board: |
      .      .     .      .    .     .    .
      baba   rock  .      .    .     .    .
      .      .     .      .    .     .    .
      BABA   IS    YOU    .    .     .    .
      ROCK   IS    PUSH   .    .     .    .
      EMPTY  IS    RIGHT  .    .     .    .
      EMPTY  IS    SHIFT  AND  TELE  AND  FALL
    steps:
      - do: right
        expect:
          board: |
            .  .     .     .  .  .  .
            .  baba  rock  .  .  .  .

  - id: baba/empty/more-does-nothing
    title: An empty that is MORE does not spread over objects
    covers: [baba.empty.inert]
    board: |
      baba   .   rock
      .      .   .
      BABA   IS  YOU
      EMPTY  IS  MORE
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock

  - id: baba/empty/word-does-nothing
    title: An empty that is WORD does not stand for the word EMPTY
    covers: [baba.empty.inert]
    board: |
      baba   .   .
      .      IS  STOP
      .      .   .
      BABA   IS  YOU
      EMPTY  IS  WORD
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/empty/hot-empty-melts-and-drops
    title: An empty that is HOT and MELT is destroyed on a key, and drops what it has
    covers: [baba.empty.self-destruction, baba.empty.has]
    board: |
      baba   .    key
      BABA   IS   YOU
      EMPTY  IS   HOT
      EMPTY  IS   MELT
      EMPTY  HAS  ROCK
    steps:
      - do: right
        expect:
          board: |
            rock  baba  key

  - id: baba/empty/boom-empty-drops-on-a-key
    title: An empty that is BOOM is destroyed on a key, and spares its neighbour
    covers: [baba.empty.boom]
    board: |
      baba   .    key
      BABA   IS   YOU
      EMPTY  IS   BOOM
      EMPTY  HAS  ROCK
    steps:
      - do: right
        expect:
          board: |
            rock  baba  key
