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

  - id: baba/rules/outright-after-conditional-denial
    title: A rule is cancelled outright although an earlier denial of it does not hold
    covers: [baba.rules.cancel]
    board: |
      baba  wall  .     .     .
      BABA  IS    YOU   .     .
      .     .     .     .     .
      WALL  IS    PUSH  .     .
      .     .     .     .     .
      IDLE  WALL  IS    NOT   PUSH
      .     .     .     .     .
      WALL  IS    NOT   PUSH  .
    steps:
      - do: right
        expect:
          board: |
            .  baba+wall  .  .  .

  - id: baba/rules/denial-with-a-prefix
    title: A denial with a prefix cancels the rule where the prefix is true
    covers: [baba.rules.cancel]
    board: |
      baba    rock       .     .    .
      baba    rock+tile  .     .    .
      BABA    IS         YOU   .    .
      .       .          .     .    .
      ROCK    IS         PUSH  .    .
      .       .          .     .    .
      LONELY  ROCK       IS    NOT  PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .     .  .
            .  baba+tile  rock  .  .

  - id: baba/rules/facing-is-not-struck
    title: Only FEELING loses the property that its rule denies, so FACING UP IS NOT UP is no paradox
    covers: [baba.rules.cancel]
    board: |
      baba  .       .   .   .    .
      BABA  IS      UP  .   .    .
      .     .       .   .   .    .
      BABA  FACING  UP  IS  NOT  UP
    steps:
      - do: wait
        expect:
          board: |
            baba:up  .  .  .  .  .
          status: playing

  - id: baba/rules/paradox-ignores-other-conditions
    title: Denying a felt property is an infinite loop even if another condition of the denial is false
    covers: [baba.rules.cancel-feeling, baba.loop.crash]
    board: |
      baba  .     .        .    .   .    .
      BABA  IS    YOU      .    .   .    .
      .     .     .        .    .   .    .
      IDLE  BABA  FEELING  YOU  IS  NOT  YOU
    steps:
      - do: right
        expect:
          status: infinite-loop

  - id: baba/rules/closing-mark-keeps-internal-name
    title: A condition that closes a bracket is listed under its internal name
    covers: [baba.rules.wording, baba.rules.mimic-conditions]
    board: |
      KEKE    IS     WIN     .     .      .    .
      .       .      .       .     .      .    .
      BABA    MIMIC  KEKE    .     .      .    .
      .       .      .       .     .      .    .
      LONELY  BABA   NEXTTO  ROCK  MIMIC  NOT  KEKE
    expect:
      rules: { $includes: ["(not lonely baba not nextto) rock is win (mimic)"] }

  - id: baba/rules/spelled-text-not-mimicked
    title: Spelling TEXT does not make it known, so it cannot be mimicked
    covers: [baba.rules.known-nouns, baba.word.mimic]
    board: |
      baba  rock   .    .  .  .
      BABA  IS     YOU  .  .  .
      .     .      .    .  .  .
      ROCK  MIMIC  T    E  X  T
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .  .  .  .

  - id: baba/rules/spelled-text-does-not-mimic
    title: A TEXT or GROUP that is only spelled mimics nothing
    covers: [baba.rules.known-nouns, baba.word.mimic]
    board: |
      ROCK  IS  WIN  .  .      .      .
      .     .   .    .  .      .      .
      T     E   X    T  MIMIC  ROCK   .
      .     .   .    .  .      .      .
      G     R   O    U  P      MIMIC  ROCK
    expect:
      rules: [rock is win, text mimic rock, group mimic rock]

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

  - id: baba/rules/negated-subject-does-not-stop
    title: NOT ROCK IS STOP makes the wall STOP, but not the rock
    covers: [baba.rules.not-subject]
    board: |
      baba  rock  wall  .
      BABA  IS    YOU   .
      .     .     .     .
      NOT   ROCK  IS    STOP
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba+rock  wall  .

  - id: baba/rules/negated-subject-not-mimicked
    title: A rule about NOT KEKE is not among the rules that a mimic of KEKE copies
    covers: [baba.word.mimic, baba.rules.not-subject]
    board: |
      NOT   KEKE   IS    WIN
      .     .      .     .
      BABA  MIMIC  KEKE  .
    expect:
      rules: [not keke is win, baba mimic keke]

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
