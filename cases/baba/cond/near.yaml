suite: baba
versions: [448, 480]
cases:
  - id: baba/cond/near-noun
    title: NEAR reaches the eight tiles around and the object's own
    covers: [baba.word.near]
    board: |
      .     .     baba       .     .
      .     baba  baba       baba  .
      baba  baba  baba+rock  baba  baba
      .     baba  baba       baba  .
      .     .     baba       .     .
      .     .     .          .     .
      BABA  NEAR  ROCK       IS    YOU
    steps:
      - do: right
        expect:
          board: |
            .     .  baba       .     .
            .     .  baba       baba  baba
            baba  .  baba+rock  baba  baba+baba
            .     .  baba       baba  baba
            .     .  baba       .     .

  - id: baba/cond/not-near-noun
    title: NOT NEAR holds from two tiles away
    covers: [baba.word.near]
    board: |
      rock  baba  baba  .     .   .
      .     .     .     .     .   .
      BABA  NOT   NEAR  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            rock  baba  .     .  .  .
            .     .     baba  .  .  .

  - id: baba/cond/near-own-kind
    title: NEAR its own kind needs a second object
    covers: [baba.word.near, baba.cond.claiming]
    board: |
      baba  baba  .     baba  .
      .     .     .     .     .
      BABA  NEAR  BABA  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            .     .     .  baba  .
            baba  baba  .  .     .

  - id: baba/cond/near-repeated-noun
    title: A repeated argument of NEAR needs two objects, on one tile or two
    covers: [baba.word.near, baba.cond.claiming]
    board: |
      rock  baba  rock  baba  .     baba  rock*2
      .     .     .     .     .     .     .
      BABA  NEAR  ROCK  AND   ROCK  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            rock  .     rock  baba  .  .     rock*2
            .     baba  .     .     .  baba  .

  - id: baba/cond/near-text
    title: NEAR TEXT is met by any text
    covers: [baba.word.near, baba.cond.text-argument]
    board: |
      KEY   baba  .     baba  key
      .     .     .     .     .
      BABA  NEAR  TEXT  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            KEY  .     .  baba  key
            .    baba  .  .     .

  - id: baba/cond/near-negated-noun
    title: NEAR NOT ROCK is met by neither a rock, text nor an empty
    covers: [baba.word.near, baba.cond.negated-noun]
    board: |
      key   baba  .    rock  baba  KEY
      .     .     .    .     .     .
      BABA  NEAR  NOT  ROCK  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            key  .     .  rock  baba  KEY
            .    baba  .  .     .     .

  - id: baba/cond/near-empty
    title: NEAR EMPTY is met by a diagonal empty, and not by the border
    covers: [baba.word.near, baba.empty.argument-near]
    board: |
      baba  rock  baba   rock  .
      rock  rock  rock   .     .
      .     .     .      .     .
      BABA  NEAR  EMPTY  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            baba  rock  .          rock  .
            rock  rock  baba+rock  .     .

  - id: baba/cond/near-empty-twice
    title: NEAR EMPTY AND EMPTY needs two empties
    covers: [baba.word.near, baba.empty.argument-near]
    board: |
      baba  rock  rock   baba  rock   .   .
      .     rock  .      rock  .      .   .
      .     .     .      .     .      .   .
      BABA  NEAR  EMPTY  AND   EMPTY  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  rock  rock  .          rock  .  .
            .     rock  .     baba+rock  .     .  .

  - id: baba/cond/near-not-empty
    title: NEAR NOT EMPTY is met by text, by the border and by company on the own tile
    covers: [baba.empty.not-empty-argument]
    board: |
      .     .     .     .      .     .    .  .         .
      baba  .     baba  .      baba  KEY  .  baba+key  .
      .     .     .     .      .     .    .  .         .
      BABA  NEAR  NOT   EMPTY  IS    YOU  .  .         .
    steps:
      - do: down
        expect:
          board: |
            .     .  .     .  .     .    .  .     .
            .     .  baba  .  .     KEY  .  key   .
            baba  .  .     .  baba  .    .  baba  .

  - id: baba/cond/near-claimed-empty
    title: An empty that EMPTY has claimed also meets NOT EMPTY
    covers: [baba.empty.not-empty-argument]
    board: |
      .     .     .      .      .    .      .   .
      .     baba  .      keke   .    .      .   .
      .     .     .      .      .    .      .   .
      BABA  NEAR  EMPTY  AND    NOT  EMPTY  IS  YOU
      KEKE  NEAR  NOT    EMPTY  IS   YOU    .   .
    steps:
      - do: down
        expect:
          board: |
            .  .     .  .     .  .  .  .
            .  .     .  keke  .  .  .  .
            .  baba  .  .     .  .  .  .

  - id: baba/cond/near-level
    title: NEAR LEVEL always holds for an object, and a second LEVEL needs an icon
    covers: [baba.word.near, baba.cond.level-argument]
    board: |
      baba  .     keke   .    keke   level  .
      .     .     .      .    .      .      .
      BABA  NEAR  LEVEL  IS   YOU    .      .
      KEKE  NEAR  LEVEL  AND  LEVEL  IS     YOU
    steps:
      - do: down
        expect:
          board: |
            .     .  keke  .  .     level  .
            baba  .  .     .  keke  .      .

  - id: baba/cond/near-column-order
    title: NEAR offers its tiles column by column to two negated nouns
    covers: [baba.cond.two-negated-nouns]
    note: NOT ROCK takes what it meets first. If that is the flag, nothing is left for NOT KEKE.
    board: |
      .     baba  flag  .     .     baba  keke  .   .
      keke  .     .     .     flag  .     .     .   .
      .     .     .     .     .     .     .     .   .
      BABA  NEAR  NOT   ROCK  AND   NOT   KEKE  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     .     flag  .  .     baba  keke  .  .
            keke  baba  .     .  flag  .     .     .  .

  - id: baba/cond/nextto-noun
    title: NEXTTO reaches the four sides, but neither the corners nor the own tile
    covers: [baba.word.nextto]
    board: |
      baba  baba       baba  .     .
      baba  baba+rock  baba  baba  .
      baba  baba       baba  .     .
      .     .          .     .     .
      BABA  NEXTTO     ROCK  IS    YOU
    steps:
      - do: right
        expect:
          board: |
            baba  .               baba+baba  .          .
            .     baba+baba+rock  .          baba+baba  .
            baba  .               baba+baba  .          .

  - id: baba/cond/not-nextto-noun
    title: NOT NEXTTO holds at a corner
    covers: [baba.word.nextto]
    board: |
      rock  baba  .       .     .   .
      .     baba  .       .     .   .
      .     .     .       .     .   .
      BABA  NOT   NEXTTO  ROCK  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            rock  baba  .     .  .  .
            .     .     baba  .  .  .

  - id: baba/cond/nextto-repeated-noun
    title: A repeated argument of NEXTTO needs two objects
    covers: [baba.word.nextto, baba.cond.claiming]
    board: |
      rock  baba    rock  baba  .     .   .
      .     .       .     .     .     .   .
      BABA  NEXTTO  ROCK  AND   ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            rock  .     rock  baba  .  .  .
            .     baba  .     .     .  .  .

  - id: baba/cond/nextto-text
    title: NEXTTO TEXT is met by any text
    covers: [baba.word.nextto, baba.cond.text-argument]
    board: |
      KEY   baba    .     baba  key
      .     .       .     .     .
      BABA  NEXTTO  TEXT  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            KEY  .     .  baba  key
            .    baba  .  .     .

  - id: baba/cond/nextto-negated-noun
    title: NEXTTO NOT ROCK is met by neither a rock, text nor an empty
    covers: [baba.word.nextto, baba.cond.negated-noun]
    board: |
      key   baba    .    rock  baba  KEY
      .     .       .    .     .     .
      BABA  NEXTTO  NOT  ROCK  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            key  .     .  rock  baba  KEY
            .    baba  .  .     .     .

  - id: baba/cond/nextto-empty
    title: NEXTTO EMPTY is met by neither a diagonal empty nor the border
    covers: [baba.word.nextto, baba.empty.argument-near]
    board: |
      baba  rock    baba   rock  .
      rock  .       .      .     .
      .     .       .      .     .
      BABA  NEXTTO  EMPTY  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            baba  rock  .     rock  .
            rock  .     baba  .     .

  - id: baba/cond/nextto-not-empty
    title: NEXTTO NOT EMPTY is met by text and by the border, and one tile serves twice
    covers: [baba.empty.not-empty-argument]
    board: |
      .     .       .         .      .     .    .      .   .
      baba  .       baba+key  .      baba  KEY  .      .   .
      .     .       .         .      .     .    .      .   .
      BABA  NEXTTO  NOT       EMPTY  AND   NOT  EMPTY  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     .  .         .  .     .    .  .  .
            .     .  baba+key  .  .     KEY  .  .  .
            baba  .  .         .  baba  .    .  .  .

  - id: baba/cond/nextto-level
    title: NEXTTO LEVEL always holds for an object, and a second LEVEL needs an icon
    covers: [baba.word.nextto, baba.cond.level-argument]
    board: |
      baba  .       keke   .    keke   level  .
      .     .       .      .    .      .      .
      BABA  NEXTTO  LEVEL  IS   YOU    .      .
      KEKE  NEXTTO  LEVEL  AND  LEVEL  IS     YOU
    steps:
      - do: down
        expect:
          board: |
            .     .  keke  .  .     level  .
            baba  .  .     .  keke  .      .

  - id: baba/cond/nextto-tile-order
    title: NEXTTO offers its tiles left, above, below, right to two negated nouns
    covers: [baba.cond.two-negated-nouns]
    note: >-
      NOT ROCK takes what it meets first. Each Baba that moves meets Keke before the flag, and the last one does not.
    board: |
      .     flag    .    keke  .    .     .     .   .     keke
      keke  baba    .    baba  .    baba  flag  .   flag  baba
      .     .       .    flag  .    keke  .     .   .     .
      .     .       .    .     .    .     .     .   .     .
      BABA  NEXTTO  NOT  ROCK  AND  NOT   KEKE  IS  YOU   .
    steps:
      - do: down
        expect:
          board: |
            .     flag  .  keke       .  .          .     .  .     keke
            keke  .     .  .          .  .          flag  .  flag  baba
            .     baba  .  baba+flag  .  baba+keke  .     .  .     .
