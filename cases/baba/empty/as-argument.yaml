suite: baba
cases:
  - id: baba/empty/never-on-empty
    title: An object is NOT ON EMPTY, even when it stands alone
    covers: [baba.empty.argument-on]
    board: |
      keke  .    .      .      .     .
      .     .    .      .      .     .
      KEKE  ON   EMPTY  MAKE   ROCK  .
      KEKE  NOT  ON     EMPTY  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            keke+key  .  .  .  .  .

  - id: baba/empty/near-empty
    title: NEAR EMPTY needs an empty among the eight neighbours, and the border is none
    covers: [baba.empty.argument-near]
    board: |
      keke  tile  tile   keke  tile
      tile  .     tile   tile  tile
      KEKE  NEAR  EMPTY  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            keke+key  tile  tile  keke  tile

  - id: baba/empty/nextto-two-empties
    title: NEXTTO EMPTY AND EMPTY needs two empties
    covers: [baba.empty.argument-near]
    board: |
      .     keke    .      keke  tile   tile  tile
      KEKE  NEXTTO  EMPTY  AND   EMPTY  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            .  keke+key  .  keke  tile  tile  tile

  - id: baba/empty/beside-empty
    title: BESIDELEFT EMPTY finds an empty anywhere to the right
    covers: [baba.empty.argument-near]
    board: |
      keke  tile        .      keke  tile
      KEKE  BESIDELEFT  EMPTY  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            keke+key  tile  .  keke  tile

  - id: baba/empty/without-empty
    title: WITHOUT EMPTY is true once the board is full
    covers: [baba.empty.argument-without]
    board: |
      baba+tile  .        tile   tile  tile
      keke       tile     tile   tile  tile
      BABA       IS       YOU    tile  tile
      KEKE       WITHOUT  EMPTY  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            baba+tile  .     tile  tile  tile
            keke       tile  tile  tile  tile
      - do: right
        expect:
          board: |
            tile      baba  tile  tile  tile
            keke+key  tile  tile  tile  tile

  - id: baba/empty/without-two-empties
    title: With one empty on the board, WITHOUT EMPTY AND EMPTY and NOT WITHOUT EMPTY are both true
    covers: [baba.empty.argument-without]
    board: |
      keke  .        tile     tile   tile   tile  tile
      KEKE  NOT      WITHOUT  EMPTY  MAKE   ROCK  tile
      KEKE  WITHOUT  EMPTY    AND    EMPTY  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            keke+rock+key  .  tile  tile  tile  tile  tile

  - id: baba/empty/facing-ignores-count
    title: One empty ahead satisfies FACING EMPTY AND EMPTY
    covers: [baba.empty.facing-count]
    evidence: quirks-0050
    board: |
      keke  .       wall   .    .      .   .
      .     .       .      .    .      .   .
      KEKE  FACING  EMPTY  AND  EMPTY  IS  FLAG
    steps:
      - do: wait
        expect:
          board: |
            flag  .  wall  .  .  .  .

  - id: baba/empty/facing-empty
    title: FACING EMPTY needs an empty ahead, not an object or the border
    covers: [baba.empty.argument-sight]
    contrasts: [baba.empty.facing-count]
    board: |
      keke  .       keke   rock  keke
      .     .       .      .     .
      KEKE  FACING  EMPTY  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            keke+key  .  keke  rock  keke

  - id: baba/empty/seeing-ignores-count
    title: One empty in sight satisfies SEEING EMPTY AND EMPTY
    covers: [baba.empty.seeing-count]
    evidence: quirks-0051
    board: |
      keke  .       wall   .    .      .   .
      .     .       .      .    .      .   .
      KEKE  SEEING  EMPTY  AND  EMPTY  IS  FLAG
      .     .       .      .    .      .   .
      WALL  IS      STOP   .    .      .   .
    steps:
      - do: wait
        expect:
          board: |
            flag  .  wall  .  .  .  .

  - id: baba/empty/seeing-empty
    title: SEEING EMPTY needs an empty between the object and the border
    covers: [baba.empty.argument-sight]
    contrasts: [baba.empty.seeing-count]
    board: |
      keke  tile    .      keke  tile
      .     .       .      .     .
      KEKE  SEEING  EMPTY  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            keke+key  tile  .  keke  tile

  - id: baba/empty/hidden-object-looks-empty
    title: A tile with only hidden objects counts as an empty for SEEING
    covers: [baba.empty.argument-sight]
    board: |
      keke  rock    tile   tile  tile
      keke  tile    tile   tile  tile
      ROCK  IS      HIDE   tile  tile
      KEKE  SEEING  EMPTY  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            keke+key  rock  tile  tile  tile
            keke      tile  tile  tile  tile

  - id: baba/empty/not-empty-beside-text
    title: Text satisfies NOT EMPTY in FACING, NEAR, NEXTTO and BESIDELEFT, but not in SEEING
    covers: [baba.empty.not-empty-argument]
    note: SEEING NOT EMPTY means the same as SEEING EMPTY, and the text blocks the key's view of any empty.
    evidence: quirks-0052
    board: |
      keke  WIN         .    .      .   .
      .     .           .    .      .   .
      me    WIN         .    .      .   .
      .     .           .    .      .   .
      box   WIN         .    .      .   .
      .     .           .    .      .   .
      key   WIN         .    .      .   .
      .     .           .    .      .   .
      bat   WIN         .    .      .   .
      .     .           .    .      .   .
      KEKE  FACING      NOT  EMPTY  IS  TURN
      ME    NEAR        NOT  EMPTY  IS  TURN
      BOX   NEXTTO      NOT  EMPTY  IS  TURN
      KEY   SEEING      NOT  EMPTY  IS  TURN
      BAT   BESIDELEFT  NOT  EMPTY  IS  TURN
    steps:
      - do: wait
        expect:
          board: |
            keke:down  WIN  .  .  .  .
            .          .    .  .  .  .
            me:down    WIN  .  .  .  .
            .          .    .  .  .  .
            box:down   WIN  .  .  .  .
            .          .    .  .  .  .
            key:right  WIN  .  .  .  .
            .          .    .  .  .  .
            bat:down   WIN  .  .  .  .

  - id: baba/empty/negated-noun-skips-text
    title: Text does not satisfy an ordinary negated noun
    covers: [baba.cond.own-tests]
    contrasts: [baba.empty.not-empty-argument]
    board: |
      keke  WIN     .    keke  rock  .
      .     .       .    .     .     .
      KEKE  FACING  NOT  FLAG  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            keke  WIN  .  keke+key  rock  .

  - id: baba/empty/on-not-empty-needs-exactly-one
    title: ON NOT EMPTY is true on exactly one other object, text included
    covers: [baba.empty.not-empty-argument]
    board: |
      keke  keke+rock  keke+WIN  keke+rock+box  .     .
      .     .          .         .              .     .
      KEKE  ON         NOT       EMPTY          MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            keke  keke+rock+key  keke+WIN+key  keke+rock+box  .  .

  - id: baba/empty/not-on-not-empty-skips-text
    title: NOT ON NOT EMPTY is true unless the tile holds another object that is not text
    covers: [baba.empty.not-empty-argument]
    board: |
      keke  keke+rock  keke+WIN  keke+rock+box  .      .     .
      .     .          .         .              .      .     .
      KEKE  NOT        ON        NOT            EMPTY  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            keke+key  keke+rock  keke+WIN+key  keke+rock+box  .  .  .

  - id: baba/empty/border-is-not-empty
    title: The border satisfies NEXTTO NOT EMPTY
    covers: [baba.empty.not-empty-argument]
    board: |
      .     .       .     .      .     .
      keke  .       keke  .      .     .
      .     .       .     .      .     .
      KEKE  NEXTTO  NOT   EMPTY  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            .         .  .     .  .  .
            keke+key  .  keke  .  .  .

  - id: baba/empty/near-not-empty-own-tile
    title: An object's own tile satisfies NEAR NOT EMPTY only if something else is on it
    covers: [baba.empty.not-empty-argument]
    board: |
      .     .     .    .          .     .
      .     keke  .    keke+rock  .     .
      .     .     .    .          .     .
      KEKE  NEAR  NOT  EMPTY      MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            .  .     .  .              .  .
            .  keke  .  keke+rock+key  .  .

  - id: baba/empty/claimed-empty-is-not-empty
    title: An empty that EMPTY has claimed satisfies NOT EMPTY
    covers: [baba.empty.not-empty-argument]
    board: |
      .     .       .      .    .    .      .     .
      .     keke    .      .    .    .      .     .
      .     .       .      .    .    .      .     .
      KEKE  NEXTTO  EMPTY  AND  NOT  EMPTY  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            .  .         .  .  .  .  .  .
            .  keke+key  .  .  .  .  .  .

  - id: baba/empty/beside-not-empty-skips-border
    title: The border does not satisfy BESIDELEFT NOT EMPTY
    covers: [baba.empty.not-empty-argument]
    board: |
      keke  .           .    rock   .     .
      keke  .           .    .      .     .
      .     .           .    .      .     .
      KEKE  BESIDELEFT  NOT  EMPTY  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            keke+key  .  .  rock  .  .
            keke      .  .  .     .  .

  - id: baba/empty/facing-not-empty-takes-border
    title: The border satisfies FACING NOT EMPTY
    covers: [baba.empty.not-empty-argument]
    board: |
      .     keke    .    .      .     keke
      .     .       .    .      .     .
      KEKE  FACING  NOT  EMPTY  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            .  keke  .  .  .  keke+key

  - id: baba/empty/seeing-not-empty-means-empty
    title: SEEING NOT EMPTY is true when an empty is in sight
    covers: [baba.empty.not-empty-argument]
    board: |
      keke  .       tile  tile   tile  tile
      keke  tile    tile  tile   tile  tile
      KEKE  SEEING  NOT   EMPTY  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            keke+key  .     tile  tile  tile  tile
            keke      tile  tile  tile  tile  tile

  - id: baba/empty/without-not-empty-skips-text
    title: WITHOUT NOT EMPTY is true when only text and the subject are left
    covers: [baba.empty.not-empty-argument]
    board: |
      keke  .        rock  .      .   .
      .     .        .     .      .   .
      ROCK  IS       DONE  .      .   .
      KEKE  WITHOUT  NOT   EMPTY  IS  MOVE
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .  .  .  .
      - do: wait
        expect:
          board: |
            .  keke  .  .  .  .
