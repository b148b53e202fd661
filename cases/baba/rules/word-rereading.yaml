suite: baba
versions: [448, 480]
cases:
  - id: baba/rules/becoming-a-word-argument
    title: Transforming into a kind that a WORD condition names has the rules read again
    covers: [baba.word.word, baba.order.rereads]
    note: Keke is not watched, so only what it turns into can make the rules stale.
    board: |
      rock+tile+keke  IS      WIN   .   .     .    .     .   .
      .               .       .     .   .     .    .     .   .
      NOT             LONELY  ROCK  ON  FLAG  AND  TILE  IS  WORD
      .               .       .     .   .     .    .     .   .
      BOX             NEAR    KEY   IS  WORD  .    .     .   .
      .               .       .     .   .     .    .     .   .
      KEKE            IS      FLAG  .   .     .    .     .   .
    steps:
      - do: wait
        expect:
          rules: { $includes: [rock is win] }

  - id: baba/rules/becoming-a-negated-word-argument
    title: With a negated argument in a WORD condition, any transformation has the rules read again
    covers: [baba.word.word, baba.order.rereads]
    board: |
      rock+tile  IS  WIN   .     .   .
      .          .   .     .     .   .
      ROCK       ON  NOT   TILE  IS  WORD
      .          .   .     .     .   .
      TILE       IS  KEKE  .     .   .
    steps:
      - do: wait
        expect:
          rules: { $includes: [rock is win] }

  - id: baba/rules/other-transformation-no-reading
    title: Transforming into a kind that no WORD rule names does not have the rules read again
    covers: [baba.rules.word-stale]
    note: The rock is now lonely and near the flag, but nothing has made the rules stale.
    board: |
      .          .     .     box   .   .
      rock+baba  IS    WIN   .     .   .
      flag       .     .     .     .   .
      LONELY     ROCK  NEAR  FLAG  IS  WORD
      .          .     .     .     .   .
      BABA       IS    YOU   .     .   .
      .          .     .     .     .   .
      BOX        IS    KEY   .     .   .
    steps:
      - do: up
        expect:
          board: |
            baba  .   .    key  .  .
            rock  IS  WIN  .    .  .
          rules: { $excludes: [rock is win] }

  - id: baba/rules/other-creation-no-reading
    title: Making an object that is not WORD does not have the rules read again
    covers: [baba.rules.word-stale]
    board: |
      .          .     .    box
      rock+baba  IS    WIN  .
      .          .     .    .
      LONELY     ROCK  IS   WORD
      .          .     .    .
      BABA       IS    YOU  .
      .          .     .    .
      BOX        MAKE  KEY  .
    steps:
      - do: up
        expect:
          board: |
            baba  .   .    box+key
            rock  IS  WIN  .
          rules: { $excludes: [rock is win] }

  - id: baba/rules/empty-becomes-word-object
    title: An empty that becomes a word object is read in the same turn
    covers: [baba.word.word, baba.order.rereads, baba.empty.transform]
    board: |
      .      IS      WIN    .   .
      box    tile    tile   .   .
      ROCK   IS      WORD   .   .
      .      .       .      .   .
      EMPTY  NEXTTO  BOX    IS  ROCK
      .      .       .      .   .
      EMPTY  IS      RIGHT  .   .
    steps:
      - do: wait
        expect:
          board: |
            rock  IS  WIN  .  .
          rules: { $includes: [rock is win] }

  - id: baba/rules/empty-becomes-other-no-reading
    title: An empty that becomes an object other than a word does not have the rules read again
    covers: [baba.rules.word-stale]
    board: |
      .          .       .      .     box
      rock+baba  IS      WIN    .     tile
      .          .       .      .     .
      LONELY     ROCK    IS     WORD  .
      .          .       .      .     .
      BABA       IS      YOU    .     .
      .          .       .      .     .
      EMPTY      NEXTTO  BOX    IS    KEY
      .          .       .      .     .
      EMPTY      IS      RIGHT  .     .
    steps:
      - do: up
        expect:
          board: |
            baba  .   .    key  box
            rock  IS  WIN  .    tile
          rules: { $excludes: [rock is win] }

  - id: baba/rules/floating-word-object-is-reread
    title: A word object that changes layer has the rules read again
    covers: [baba.rules.word-stale]
    note: The rock has been lonely since the first turn, but that made nothing stale.
    board: |
      .          .     .    .
      rock+baba  IS    WIN  .
      .          .     .    .
      LONELY     ROCK  IS   WORD
      .          .     .    .
      BABA       IS    YOU  .
      .          .     .    .
      IDLE       ROCK  IS   FLOAT
    steps:
      - do: [up, wait]
        expect:
          rules: { $includes: [rock is win] }

  - id: baba/rules/turning-text-is-reread
    title: Text that merely turns has the rules read again
    covers: [baba.rules.word-stale]
    board: |
      .          .     .    .
      rock+baba  IS    WIN  .
      .          .     .    .
      LONELY     ROCK  IS   WORD
      .          .     .    .
      BABA       IS    YOU  .
      .          .     .    .
      IDLE       TEXT  IS   TURN
    steps:
      - do: [up, wait]
        expect:
          rules: { $includes: [rock is win] }

  - id: baba/rules/other-removal-no-reading
    title: Neither destroying other objects nor undoing that has the rules read again
    covers: [baba.rules.word-stale]
    board: |
      .          water  .     .
      rock+baba  IS     WIN   .
      .          .      .     .
      LONELY     ROCK   IS    WORD
      .          .      .     .
      BABA       IS     YOU   .
      .          .      .     .
      WATER      IS     SINK  .
    steps:
      - do: [up, right, undo]
        expect:
          board: |
            baba  water  .    .
            rock  IS     WIN  .
          rules: { $excludes: [rock is win] }

  - id: baba/rules/negated-argument-not-watched
    title: Moving an object that a WORD condition names only with NOT does not have the rules read again
    covers: [baba.rules.word-stale]
    board: |
      baba  keke  .     .     .   .
      rock  IS    WIN   .     .   .
      .     .     .     .     .   .
      ROCK  ON    NOT   KEKE  IS  WORD
      .     .     .     .     .   .
      BABA  IS    YOU   .     .   .
      .     .     .     .     .   .
      KEKE  IS    MOVE  .     .   .
    steps:
      - do: down
        expect:
          board: |
            .          .   keke  .  .  .
            rock+baba  IS  WIN   .  .  .
          rules: { $excludes: [rock is win] }

  - id: baba/rules/word-object-transformed-away
    title: A sentence ends when its word object becomes a kind that NOT leaves out of WORD
    covers: [baba.word.word, baba.rules.not-subject]
    board: |
      rock  IS    WIN   .
      .     .     .     .
      NOT   BABA  IS    WORD
      .     .     .     .
      ROCK  IS    BABA  .
    steps:
      - do: wait
        expect:
          board: |
            baba  IS  WIN  .
          rules: { $excludes: [rock is win] }
