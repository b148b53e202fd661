suite: baba
versions: [448, 480]
cases:
  - id: baba/rules/inverse-of-inverse-never-cancels
    title: A negative rule mimicked under a conditional MIMIC NOT cancels nowhere
    covers: [baba.rules.garbled-inverse]
    note: >-
      The Baba off the tile should mimic IS NOT YOU. Inverted twice, the one condition is garbled, and a list of nothing
      but garbled conditions is true.
    board: |
      baba+tile  baba   .     .      .    .
      .          .      .     .      .    .
      BABA       IS     YOU   .      .    .
      KEKE       IS     NOT   YOU    .    .
      BABA       MIMIC  KEKE  .      .    .
      BABA       ON     TILE  MIMIC  NOT  KEKE
    steps:
      - do: down
        expect:
          board: |
            tile  .     .  .  .  .
            baba  baba  .  .  .  .

  - id: baba/rules/single-inverse-cancels
    title: A negative rule mimicked under a conditional MIMIC cancels where the condition holds
    covers: [baba.rules.mimic-conditions]
    contrasts: [baba.rules.garbled-inverse]
    board: |
      baba+tile  baba  .    .     .      .
      .          .     .    .     .      .
      BABA       IS    YOU  .     .      .
      KEKE       IS    NOT  YOU   .      .
      BABA       NOT   ON   TILE  MIMIC  KEKE
    steps:
      - do: down
        expect:
          board: |
            tile  baba  .  .  .  .
            baba  .     .  .  .  .

  - id: baba/rules/inverse-of-inverse-loses-last
    title: Of two conditions inverted twice, the last is passed over in 448 and ends the test in 480
    covers: [baba.rules.garbled-inverse, baba.cond.garbled-ends]
    note: In 448, only the first Baba should escape IS NOT YOU, but ON KEY is garbled.
    board: |
      baba+tile+key  baba+tile  baba+key  baba  .   .    .      .    .
      .              .          .         .     .   .    .      .    .
      BABA           IS         YOU       .     .   .    .      .    .
      KEKE           IS         NOT       YOU   .   .    .      .    .
      BABA           MIMIC      KEKE      .     .   .    .      .    .
      BABA           ON         TILE      AND   ON  KEY  MIMIC  NOT  KEKE
    steps:
      - do: down
        expect:
          board: |
            tile+key  tile  baba+key  baba  .  .  .  .  .
            baba      baba  .         .     .  .  .  .  .
        expect@480:
          board: |
            baba+key+tile  baba+tile  baba+key  baba  .  .  .  .  .
            .              .          .         .     .  .  .  .  .

  - id: baba/rules/inverse-of-inverse-loses-negated-first
    title: A negated first condition is garbled too when inverted twice
    covers: [baba.rules.garbled-inverse]
    note: Only the third Baba should escape IS NOT YOU, but both conditions are garbled.
    board: |
      baba+tile+key  baba+tile  baba+key  baba  .    .   .    .      .    .
      .              .          .         .     .    .   .    .      .    .
      BABA           IS         YOU       .     .    .   .    .      .    .
      KEKE           IS         NOT       YOU   .    .   .    .      .    .
      BABA           MIMIC      KEKE      .     .    .   .    .      .    .
      BABA           NOT        ON        TILE  AND  ON  KEY  MIMIC  NOT  KEKE
    steps:
      - do: down
        expect:
          board: |
            tile+key  tile  key   .     .  .  .  .  .  .
            baba      baba  baba  baba  .  .  .  .  .  .

  - id: baba/rules/garbled-beside-real-condition
    title: A garbled inverse cancels everywhere if the cancelled rule has a condition of its own
    covers: [baba.rules.garbled-inverse]
    note: Once a real condition has been met, a bracket that closes with nothing true in it makes the list false.
    board: |
      baba+tile+key  baba+key  me    .      .    .
      .              .         .     .      .    .
      BABA           ON        KEY   IS     YOU  .
      ME             IS        YOU   .      .    .
      KEKE           IS        NOT   YOU    .    .
      BABA           MIMIC     KEKE  .      .    .
      BABA           ON        TILE  MIMIC  NOT  KEKE
    steps:
      - do: down
        expect:
          board: |
            baba+tile+key  baba+key  .   .  .  .
            .              .         me  .  .  .

  - id: baba/rules/abort-first-cancels-everywhere
    title: NOT ON EMPTY as the first of two conditions makes a negative rule cancel everywhere only in 448
    covers: [baba.cond.abort-in-bracket, baba.cond.no-abort]
    note: In 448, its inverse, ON EMPTY, aborts the test before NOT ON TILE can save the second Baba.
    board: |
      baba+tile  baba  keke  .      .    .   .     .   .    .
      .          .     .     .      .    .   .     .   .    .
      BABA       AND   KEKE  IS     YOU  .   .     .   .    .
      BABA       NOT   ON    EMPTY  AND  ON  TILE  IS  NOT  YOU
    steps:
      - do: down
        expect:
          board: |
            baba+tile  baba  .     .  .  .  .  .  .  .
            .          .     keke  .  .  .  .  .  .  .
        expect@480:
          board: |
            baba+tile  .     .     .  .  .  .  .  .  .
            .          baba  keke  .  .  .  .  .  .  .

  - id: baba/rules/abort-last-is-merely-false
    title: NOT ON EMPTY as the last of two conditions lets a negative rule work as written
    covers: [baba.rules.cancel]
    contrasts: [baba.cond.abort-in-bracket]
    board: |
      baba+tile  baba  keke  .    .    .   .      .   .    .
      .          .     .     .    .    .   .      .   .    .
      BABA       AND   KEKE  IS   YOU  .   .      .   .    .
      BABA       ON    TILE  AND  NOT  ON  EMPTY  IS  NOT  YOU
    steps:
      - do: down
        expect:
          board: |
            baba+tile  .     .     .  .  .  .  .  .  .
            .          baba  keke  .  .  .  .  .  .  .

  - id: baba/rules/aborted-not-form-last
    title: An aborted NOT form at the end of an inverse counts as true
    covers: [baba.cond.abort-in-bracket, baba.group.argument-list]
    note: NOT NEAR GROUP AND KEKE aborts. As the last condition of the inverse, that leaves Baba YOU.
    board: |
      rock  baba  keke   .    .     .   .    .
      .     .     .      .    .     .   .    .
      BABA  IS    YOU    .    .     .   .    .
      ROCK  IS    GROUP  .    .     .   .    .
      BABA  NEAR  GROUP  AND  KEKE  IS  NOT  YOU
    steps:
      - do: down
        expect:
          board: |
            rock  .     keke  .  .  .  .  .
            .     baba  .     .  .  .  .  .
