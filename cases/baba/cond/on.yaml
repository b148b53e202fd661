suite: baba
versions: [448, 480]
cases:
  - id: baba/cond/each-object-tested
    title: A condition is tested for each object of the kind by itself
    covers: [baba.cond.own-tests]
    evidence: quirks-0183
    board: |
      keke+tile  me      .     me    keke      .
      .          .       .     .     .         .
      box        tile    box   .     key+tile  key
      .          .       .     .     .         .
      KEKE       ON      TILE  IS    TURN      .
      .          .       .     .     .         .
      ME         NEAR    TILE  IS    TURN      .
      .          .       .     .     .         .
      BOX        FACING  TILE  IS    TURN      .
      .          .       .     .     .         .
      LONELY     KEY     IS    TURN  .         .
    steps:
      - do: wait
        expect:
          board: |
            keke:down+tile  me:down  .          me:right  keke:right      .
            .               .        .          .         .               .
            box:down        tile     box:right  .         key:right+tile  key:down

  - id: baba/cond/on-noun
    title: ON needs the object on the same tile
    covers: [baba.word.on]
    board: |
      baba+rock  baba  rock  baba+key  .
      .          .     .     .         .
      BABA       ON    ROCK  IS        YOU
    steps:
      - do: down
        expect:
          board: |
            rock  baba  rock  baba+key  .
            baba  .     .     .         .

  - id: baba/cond/not-on-noun
    title: NOT ON holds wherever ON does not
    covers: [baba.word.on]
    board: |
      baba+rock  baba  rock  baba+key  .   .
      .          .     .     .         .   .
      BABA       NOT   ON    ROCK      IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba+rock  .     rock  key   .  .
            .          baba  .     baba  .  .

  - id: baba/cond/on-own-kind
    title: An object is not on itself
    covers: [baba.cond.claiming]
    board: |
      baba*2  baba  .     .   .
      .       .     .     .   .
      BABA    ON    BABA  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .       baba  .  .  .
            baba*2  .     .  .  .

  - id: baba/cond/on-two-nouns
    title: ON with two arguments needs both
    covers: [baba.cond.claiming]
    board: |
      baba+rock+key  baba+rock  baba+key  .    .    .   .
      .              .          .         .    .    .   .
      BABA           ON         ROCK      AND  KEY  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            rock+key  baba+rock  baba+key  .  .  .  .
            baba      .          .         .  .  .  .

  - id: baba/cond/not-on-two-nouns
    title: NOT ON with two arguments holds if either is missing
    covers: [baba.cond.claiming]
    board: |
      baba+rock+key  baba+rock  baba+key  baba  .    .    .   .
      .              .          .         .     .    .    .   .
      BABA           NOT        ON        ROCK  AND  KEY  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba+rock+key  rock  key   .     .  .  .  .
            .              baba  baba  baba  .  .  .  .

  - id: baba/cond/on-repeated-noun
    title: A repeated argument needs two objects
    covers: [baba.cond.claiming]
    board: |
      baba+rock*2  baba+rock  .     .    .     .   .
      .            .          .     .    .     .   .
      BABA         ON         ROCK  AND  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            rock*2  baba+rock  .  .  .  .  .
            baba    .          .  .  .  .  .

  - id: baba/cond/on-repeated-condition
    title: Two conditions can be met by one object
    covers: [baba.word.on]
    board: |
      baba+rock  baba  .     .    .   .     .   .
      .          .     .     .    .   .     .   .
      BABA       ON    ROCK  AND  ON  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            rock  baba  .  .  .  .  .  .
            baba  .     .  .  .  .  .  .

  - id: baba/cond/on-text
    title: ON TEXT is met by a word or a letter, and not by an object
    covers: [baba.cond.text-argument]
    board: |
      baba+KEY  baba+Q  baba+key  .   .
      .         .       .         .   .
      BABA      ON      TEXT      IS  YOU
    steps:
      - do: down
        expect:
          board: |
            KEY   Q     baba+key  .  .
            baba  baba  .         .  .

  - id: baba/cond/on-noun-not-its-text
    title: The text of a noun does not meet that noun
    covers: [baba.word.on]
    board: |
      baba+ROCK  baba+rock  .     .   .
      .          .          .     .   .
      BABA       ON         ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba+ROCK  rock  .  .  .
            .          baba  .  .  .

  - id: baba/cond/on-negated-noun
    title: ON NOT ROCK needs some object that is neither a rock nor text
    covers: [baba.cond.negated-noun]
    board: |
      baba+key  baba+rock+key  baba+rock  baba+KEY  baba  .
      .         .              .          .         .     .
      BABA      ON             NOT        ROCK      IS    YOU
    steps:
      - do: down
        expect:
          board: |
            key   rock+key  baba+rock  baba+KEY  baba  .
            baba  baba      .          .         .     .

  - id: baba/cond/not-on-negated-noun
    title: NOT ON NOT ROCK holds with nothing but rocks and text on the tile
    covers: [baba.cond.negated-noun]
    board: |
      baba+key  baba+rock  baba+KEY  baba  .     .   .
      .         .          .         .     .     .   .
      BABA      NOT        ON        NOT   ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba+key  rock  KEY   .     .  .  .
            .         baba  baba  baba  .  .  .

  - id: baba/cond/on-not-text
    title: ON NOT TEXT is met by any object but text
    covers: [baba.cond.negated-noun]
    board: |
      baba+key  baba+KEY  baba  .     .   .
      .         .         .     .     .   .
      BABA      ON        NOT   TEXT  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            key   baba+KEY  baba  .  .  .
            baba  .         .     .  .  .

  - id: baba/cond/plain-argument-served-first
    title: A plain argument is served before a negated one, whatever the written order
    covers: [baba.cond.claiming]
    contrasts: [baba.cond.two-negated-nouns]
    note: Served first, NOT ROCK would take the key and leave none for KEY.
    board: |
      baba+key+box  baba+key  .    .     .    .    .   .
      .             .         .    .     .    .    .   .
      BABA          ON        NOT  ROCK  AND  KEY  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            key+box  baba+key  .  .  .  .  .  .
            baba     .         .  .  .  .  .  .

  - id: baba/cond/two-negated-nouns-fit
    title: Two negated nouns are met when the first takes the object that the second cannot use
    covers: [baba.cond.negated-noun, baba.cond.claiming]
    contrasts: [baba.cond.two-negated-nouns]
    evidence: quirks-0024
    note: NOT ROCK takes Keke, the first object on the tile, which leaves the flag for NOT KEKE.
    board: |
      me+keke+flag  .   .    .     .    .    .     .   .
      .             .   .    .     .    .    .     .   .
      ME            ON  NOT  ROCK  AND  NOT  KEKE  IS  TURN
    steps:
      - do: wait
        expect:
          board: |
            me:down+keke+flag  .  .  .  .  .  .  .  .

  - id: baba/cond/two-negated-nouns-clash
    title: Two negated nouns fail when the first takes the only object that suits the second
    covers: [baba.cond.two-negated-nouns]
    evidence: quirks-0025
    note: NOT ROCK takes the flag, which has the lower ID, and the claim is never reconsidered.
    board: |
      me+flag+keke  .   .    .     .    .    .     .   .
      .             .   .    .     .    .    .     .   .
      ME            ON  NOT  ROCK  AND  NOT  KEKE  IS  TURN
    steps:
      - do: wait
        expect:
          board: |
            me:right+flag+keke  .  .  .  .  .  .  .  .

  - id: baba/cond/on-not-empty
    title: ON NOT EMPTY needs exactly one other object, which may be text
    covers: [baba.empty.not-empty-argument]
    board: |
      baba  baba+rock  baba+KEY  baba+rock+key  .   .
      .     .          .         .              .   .
      BABA  ON         NOT       EMPTY          IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  rock  KEY   baba+rock+key  .  .
            .     baba  baba  .              .  .

  - id: baba/cond/on-not-empty-twice
    title: ON NOT EMPTY AND NOT EMPTY needs exactly two other objects
    covers: [baba.empty.not-empty-argument]
    board: |
      baba+rock  baba+rock+key  baba+rock+key+box  .      .    .    .      .   .
      .          .              .                  .      .    .    .      .   .
      BABA       ON             NOT                EMPTY  AND  NOT  EMPTY  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba+rock  rock+key  baba+rock+key+box  .  .  .  .  .  .
            .          baba      .                  .  .  .  .  .  .

  - id: baba/cond/not-on-not-empty
    title: NOT ON NOT EMPTY overlooks text and does not count objects in 448, and is the opposite of ON NOT EMPTY in 480
    covers: [baba.empty.not-empty-argument, baba.cond.not-on]
    board: |
      baba  baba+rock  baba+KEY  baba+rock+key  .      .   .
      .     .          .         .              .      .   .
      BABA  NOT        ON        NOT            EMPTY  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     baba+rock  KEY   baba+rock+key  .  .  .
            baba  .          baba  .              .  .  .
        expect@480:
          board: |
            .     baba+rock  baba+KEY  key+rock  .  .  .
            baba  .          .         baba      .  .  .

  - id: baba/cond/on-level
    title: Every object is ON LEVEL
    covers: [baba.cond.level-argument]
    board: |
      baba  keke  .      .      .    .
      .     .     .      .      .    .
      BABA  ON    LEVEL  IS     YOU  .
      KEKE  NOT   ON     LEVEL  IS   YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  .  .  .  .
            baba  .     .  .  .  .

  - id: baba/cond/on-level-twice
    title: ON LEVEL AND LEVEL needs a level icon
    covers: [baba.cond.level-argument]
    board: |
      baba+level  baba  .      .    .      .   .
      .           .     .      .    .      .   .
      BABA        ON    LEVEL  AND  LEVEL  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            level  baba  .  .  .  .  .
            baba   .     .  .  .  .  .

  - id: baba/cond/on-floating-or-hidden
    title: ON sees an object that floats or is hidden
    covers: [baba.cond.sees-everything]
    board: |
      baba+rock  baba  .      .    .
      .          .     .      .    .
      BABA       ON    ROCK   IS   YOU
      ROCK       IS    FLOAT  AND  HIDE
    steps:
      - do: down
        expect:
          board: |
            rock  baba  .  .  .
            baba  .     .  .  .

  - id: baba/cond/on-empty-among-others
    title: EMPTY makes ON false even when the other argument is satisfied
    covers: [baba.empty.argument-on]
    board: |
      baba  lava  .      .    .      .   .
      BABA  IS    YOU    .    .      .   .
      .     .     .      .    .      .   .
      LAVA  ON    EMPTY  AND  LEVEL  IS  DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  baba+lava  .  .  .  .  .
