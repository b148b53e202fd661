suite: baba
versions: [448, 480]
cases:
  - id: baba/parse/subjects-in-written-order
    title: The subjects of a sentence enter the table in written order
    covers: [baba.parse.table-order]
    note: The rock is pushed from both sides and goes where the mover with the later rule sends it.
    board: |
      keke  rock  me:left  .   .
      .     .     .        .   .
      ME    AND   KEKE     IS  MOVE
      ROCK  IS    PUSH     .   .
    steps:
      - do: wait
        expect:
          board: |
            .  keke+me  rock  .  .

  - id: baba/parse/lines-in-id-order
    title: Sentences enter the table in the ID order of their first text, wherever they stand
    covers: [baba.parse.table-order, baba.id.rule-order]
    contrasts: [baba.parse.stray-word-order, baba.parse.word-object-order, baba.parse.retry-order]
    note: The rock goes where the mover with the later rule sends it. That is Keke, since ME has the lowest ID.
    board: |
      keke  rock  me:left
      .     .     .
      KEKE  IS    MOVE
      ME@1  IS    MOVE
      ROCK  IS    PUSH
    steps:
      - do: wait
        expect:
          board: |
            .  keke+me  rock

  - id: baba/parse/stray-first-word-decides
    title: The first text of a line decides its place, even if it is in no sentence, only in 448
    covers: [baba.parse.table-order, baba.id.rule-order, baba.parse.run-split, baba.parse.stray-word-order@448]
    note: In 448, WIN has a lower ID than ME, so Keke's rule comes first, and the rock goes where the later mover sends it.
    board: |
      keke  rock  me:left  .
      .     .     .        .
      .     ME    IS       MOVE
      .     .     .        .
      WIN   KEKE  IS       MOVE
      .     .     .        .
      ROCK  IS    PUSH     .
    steps:
      - do: wait
        expect:
          board: |
            rock  keke+me  .  .
        expect@480:
          board: |
            .  keke+me  rock  .

  - id: baba/parse/rightward-before-downward
    title: Of two lines that begin on one tile, the rightward one is read first
    covers: [baba.parse.table-order, baba.parse.stray-word-order@448, baba.parse.retry-order@480]
    note: The rock goes where the mover with the later rule sends it.
    board: |
      keke  rock  me:left  .     .
      .     .     .        .     .
      WIN   KEKE  IS       MOVE  .
      ME    .     .        .     .
      IS    .     .        .     .
      MOVE  .     ROCK     IS    PUSH
    steps:
      - do: wait
        expect:
          board: |
            rock  keke+me  .  .  .

  - id: baba/parse/retries-come-last
    title: A sentence found by a retry comes after those that begin a line
    covers: [baba.parse.table-order]
    note: KEKE IS MOVE is found only after BOX has failed, so Keke moves last and decides where the rock goes.
    board: |
      keke  rock  me:left  .
      .     .     .        .
      BOX   KEKE  IS       MOVE
      .     .     .        .
      ME    IS    MOVE     .
      ROCK  IS    PUSH     .
    steps:
      - do: wait
        expect:
          board: |
            .  keke+me  rock  .

  - id: baba/parse/word-objects-come-first
    title: A line that begins with a WORD object is read before lines that begin with text
    covers: [baba.parse.table-order, baba.word.word, baba.parse.word-object-order]
    note: The rock goes where the mover with the later rule sends it. That is Keke, although its text has the lower ID.
    board: |
      keke   rock  me:left
      .      .     .
      KEKE   IS    MOVE
      .      .     .
      ROCK   IS    PUSH
      .      .     .
      ME     IS    WORD
      .      .     .
      me:up  IS    MOVE
    steps:
      - do: wait
        expect:
          board: |
            .     keke+me  rock
            .     .        .
            KEKE  IS       MOVE
            .     .        .
            ROCK  IS       PUSH
            .     .        .
            ME    IS       WORD
            me    .        .
            .     IS       MOVE

  - id: baba/parse/all-after-written
    title: Rules derived through ALL come after the written ones
    covers: [baba.rules.derivation-order]
    note: The rock goes where the mover with the later rule sends it.
    board: |
      keke+tile  rock  me:left  .   .
      .          .     .        .   .
      ALL        ON    TILE     IS  MOVE
      ME         IS    MOVE     .   .
      ROCK       IS    PUSH     .   .
    steps:
      - do: wait
        expect:
          board: |
            tile  keke+me  rock  .  .

  - id: baba/parse/groups-after-mimics
    title: Rules derived from a group come after the mimic copies
    covers: [baba.rules.derivation-order]
    note: The rock goes where the mover with the later rule sends it.
    board: |
      keke   rock   me:left
      .      .      .
      KEKE   IS     GROUP
      GROUP  IS     MOVE
      BABA   IS     MOVE
      ME     MIMIC  BABA
      ROCK   IS     PUSH
    steps:
      - do: wait
        expect:
          board: |
            .  keke+me  rock

  - id: baba/parse/members-in-membership-order
    title: A group's rule reaches its members in the order in which they joined
    covers: [baba.rules.derivation-order]
    note: The rock goes where the mover with the later rule sends it.
    board: |
      keke   rock  me:left  .   .
      .      .     .        .   .
      ME     AND   KEKE     IS  GROUP
      GROUP  IS    MOVE     .   .
      ROCK   IS    PUSH     .   .
    steps:
      - do: wait
        expect:
          board: |
            .  keke+me  rock  .  .

  - id: baba/parse/stray-and-decides
    title: A stray AND, at which no run is split, decides its line's place in both versions
    covers: [baba.parse.stray-word-order]
    note: AND has a lower ID than ME, so Keke's rule comes first, and the rock goes where the later mover sends it.
    board: |
      keke  rock  me:left  .
      .     .     .        .
      .     ME    IS       MOVE
      .     .     .        .
      AND   KEKE  IS       MOVE
      .     .     .        .
      ROCK  IS    PUSH     .
    steps:
      - do: wait
        expect:
          board: |
            rock  keke+me  .  .
