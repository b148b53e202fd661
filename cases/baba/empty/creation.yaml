suite: baba
versions: [448, 480]
cases:
  - id: baba/empty/make-fills-empties
    title: EMPTY MAKE X fills every empty
    covers: [baba.empty.make]
    board: |
      .      rock  .
      EMPTY  MAKE  KEKE
      EMPTY  IS    RIGHT
    steps:
      - do: wait
        expect:
          board: |
            keke  rock  keke

  - id: baba/empty/make-twice
    title: Each MAKE rule of an empty makes its object, though the first has filled the tile
    covers: [baba.empty.make]
    board: |
      tile   .     tile
      EMPTY  MAKE  KEKE
      EMPTY  MAKE  KEKE
      EMPTY  MAKE  ROCK
      EMPTY  IS    RIGHT
    steps:
      - do: wait
        expect:
          board: |
            tile  keke*2+rock  tile

  - id: baba/empty/make-text
    title: EMPTY MAKE TEXT makes the word EMPTY
    covers: [baba.empty.make]
    board: |
      tile   .     tile
      tile   tile  tile
      EMPTY  MAKE  TEXT
      EMPTY  IS    RIGHT
    steps:
      - do: wait
        expect:
          board: |
            tile  EMPTY  tile

  - id: baba/empty/no-facing-gives-random-facing
    title: An object that comes from an empty with no facing faces one of the four ways
    covers: [baba.empty.transform, baba.facing.five]
    board: |
      tile   .   tile
      EMPTY  IS  KEKE
    steps:
      - do: wait
        expect:
          $oneOf:
            - board: |
                tile  keke:right  tile
            - board: |
                tile  keke:up  tile
            - board: |
                tile  keke:left  tile
            - board: |
                tile  keke:down  tile

  - id: baba/empty/becomes-noun
    title: EMPTY IS X fills every empty in the turn in which it is formed, and undo clears them
    covers: [baba.empty.transform]
    board: |
      baba   EMPTY  .      IS    KEKE
      tile   .      tile   .     tile
      BABA   IS     YOU    tile  tile
      EMPTY  IS     RIGHT  tile  tile
    steps:
      - do: right
        expect:
          board: |
            keke  baba  EMPTY  IS    KEKE
            tile  keke  tile   keke  tile
      - do: undo
        expect:
          board: |
            baba  EMPTY  .     IS  KEKE
            tile  .      tile  .   tile

  - id: baba/empty/becomes-two-nouns
    title: An empty with two outcomes becomes both
    covers: [baba.empty.transform]
    board: |
      tile   .   tile   tile  tile
      EMPTY  IS  RIGHT  tile  tile
      EMPTY  IS  KEKE   AND   ROCK
    steps:
      - do: wait
        expect:
          board: |
            tile  keke+rock  tile  tile  tile

  - id: baba/empty/becomes-text
    title: EMPTY IS TEXT gives the word EMPTY
    covers: [baba.empty.transform]
    board: |
      tile   .     tile
      tile   tile  tile
      EMPTY  IS    TEXT
      EMPTY  IS    RIGHT
    steps:
      - do: wait
        expect:
          board: |
            tile  EMPTY  tile

  - id: baba/empty/becomes-level-icon
    title: EMPTY IS LEVEL gives level icons
    covers: [baba.empty.transform]
    board: |
      tile   .   tile
      EMPTY  IS  LEVEL
      EMPTY  IS  RIGHT
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            tile  level  tile

  - id: baba/empty/is-empty-protects
    title: EMPTY IS EMPTY keeps the empties for which it holds from becoming anything
    covers: [baba.empty.transform]
    board: |
      flag   .       tile   .     tile
      EMPTY  IS      KEKE   tile  tile
      EMPTY  IS      RIGHT  tile  tile
      EMPTY  NEXTTO  FLAG   IS    EMPTY
    steps:
      - do: wait
        expect:
          board: |
            flag  .  tile  keke  tile

  - id: baba/empty/is-not-empty-is-ignored
    title: EMPTY IS NOT EMPTY neither destroys an empty nor keeps it from becoming something
    covers: [baba.empty.transform]
    board: |
      tile   .    tile   tile
      EMPTY  IS   KEKE   tile
      EMPTY  IS   RIGHT  tile
      EMPTY  HAS  KEY    tile
      EMPTY  IS   NOT    EMPTY
    steps:
      - do: wait
        expect:
          board: |
            tile  keke  tile  tile

  - id: baba/empty/result-is-newborn
    title: WEAK spares an object in the turn in which it comes from an empty
    covers: [baba.empty.transform]
    board: |
      tile   .   tile   tile  tile
      KEKE   IS  WEAK   tile  tile
      EMPTY  IS  RIGHT  tile  tile
      EMPTY  IS  KEKE   AND   ROCK
    steps:
      - do: wait
        expect:
          board: |
            tile  keke+rock  tile  tile  tile
      - do: wait
        expect:
          board: |
            tile  rock  tile  tile  tile

  - id: baba/empty/vacated-tile-waits-a-turn
    title: With ROCK IS EMPTY and EMPTY IS ROCK, rocks and empties change places every turn
    covers: [baba.empty.transform, baba.change.vanish]
    board: |
      rock   .   tile
      ROCK   IS  EMPTY
      EMPTY  IS  ROCK
      EMPTY  IS  RIGHT
    steps:
      - do: wait
        expect:
          board: |
            .  rock  tile
      - do: wait
        expect:
          board: |
            rock  .  tile

  - id: baba/empty/all-gives-no-facing
    title: What EMPTY IS ALL makes has no facing in 448, and faces as the empty does in 480
    covers: [baba.empty.all-no-facing, baba.empty.all-facing]
    evidence: quirks-0042
    board: |
      rock   .       keke  .   .
      .      .       .     .   .
      EMPTY  NEXTTO  ROCK  IS  ALL
      .      .       .     .   .
      EMPTY  IS      UP    .   .
    steps:
      - do: wait
        expect:
          board: |
            rock                 keke:none+rock:none  keke  .  .
            keke:none+rock:none  .                    .     .  .
        expect@480:
          board: |
            rock:right       keke:up+rock:up  keke:right  .  .
            keke:up+rock:up  .                .           .  .

  - id: baba/empty/noun-gives-facing
    title: What EMPTY IS X makes faces as the empty does
    covers: [baba.empty.transform]
    contrasts: [baba.empty.all-no-facing]
    board: |
      rock   .       .     .   .
      .      .       .     .   .
      EMPTY  IS      UP    .   .
      EMPTY  NEXTTO  ROCK  IS  KEKE
    steps:
      - do: wait
        expect:
          board: |
            rock     keke:up  .  .  .
            keke:up  .        .  .  .

  - id: baba/empty/all-ignores-not
    title: EMPTY IS ALL makes a Keke in spite of EMPTY IS NOT KEKE
    versions: [448]
    covers: [baba.empty.all-ignores-not]
    evidence: quirks-0043
    board: |
      rock   .       .     .     .
      .      .       .     .     .
      EMPTY  NEXTTO  ROCK  IS    ALL
      .      .       .     .     .
      EMPTY  IS      NOT   KEKE  .
    steps:
      - do: wait
        expect:
          board: |
            rock       keke+rock  .  .  .
            keke+rock  .          .  .  .

  - id: baba/empty/not-cancels-noun
    title: EMPTY IS NOT KEKE cancels EMPTY IS KEKE
    covers: [baba.empty.transform]
    contrasts: [baba.empty.all-ignores-not]
    board: |
      tile   .   tile   tile  tile
      EMPTY  IS  RIGHT  tile  tile
      EMPTY  IS  NOT    KEKE  tile
      EMPTY  IS  KEKE   AND   ROCK
    steps:
      - do: wait
        expect:
          board: |
            tile  rock  tile  tile  tile

  - id: baba/empty/all-skips-emptied-tile
    title: EMPTY IS ALL passes over a tile that ROCK IS EMPTY has just cleared
    covers: [baba.empty.all]
    incidental: [baba.empty.all-no-facing]
    board: |
      rock   .   tile
      ROCK   IS  EMPTY
      EMPTY  IS  ALL
    steps:
      - do: wait
        expect:
          board: |
            .  rock+tile  tile

  - id: baba/empty/not-all-asks-the-level
    title: EMPTY NEXTTO FLAG IS NOT ALL stops EMPTY IS ALL far from any flag
    versions: [448]
    covers: [baba.empty.not-all-asks-level]
    note: For the whole level, NEXTTO FLAG means that a flag exists. Once it is gone the first empty fills, and the flag made there stops the second.
    board: |
      flag    tile    .     tile  tile  tile
      EMPTY   IS      ALL   tile  tile  tile
      LONELY  FLAG    IS    DONE  tile  tile
      tile    tile    tile  tile  tile  tile
      EMPTY   NEXTTO  FLAG  IS    NOT   ALL
    steps:
      - do: wait
        expect:
          board: |
            .  tile  .  tile  tile  tile
      - do: wait
        expect:
          board: |
            flag+tile  tile  .  tile  tile  tile

  - id: baba/empty/not-all-false-for-level
    title: EMPTY NEXTTO FLAG IS NOT ALL does nothing while there is no flag
    covers: [baba.empty.all]
    contrasts: [baba.empty.not-all-asks-level]
    incidental: [baba.empty.all-no-facing]
    board: |
      tile   .       tile  tile  tile  tile
      EMPTY  IS      ALL   tile  tile  tile
      EMPTY  NEXTTO  FLAG  IS    NOT   ALL
    steps:
      - do: wait
        expect:
          board: |
            tile  flag+tile  tile  tile  tile  tile

  - id: baba/empty/empty-makes-after-a-key
    title: EMPTY MAKE ROCK fills the tile that the player has left
    covers: [baba.empty.make]
    board: |
      baba   .     key
      BABA   IS    YOU
      EMPTY  MAKE  ROCK
    steps:
      - do: right
        expect:
          board: |
            rock  baba  key

  - id: baba/empty/empty-is-all-after-a-key
    title: EMPTY IS ALL puts one of each noun on the tile that the player has left
    covers: [baba.empty.all]
    incidental: [baba.empty.all-no-facing]
    board: |
      baba   .   key
      BABA   IS  YOU
      EMPTY  IS  ALL
    steps:
      - do: right
        expect:
          board: |
            baba+key  baba  key
