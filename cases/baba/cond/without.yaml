suite: baba
versions: [448, 480]
cases:
  - id: baba/cond/without-noun
    title: WITHOUT holds once the last such object is gone
    covers: [baba.cond.without, baba.word.without]
    board: |
      baba  rock     .     rock  .
      .     .        .     .     .
      BABA  IS       YOU   .     .
      ROCK  IS       WEAK  .     .
      BABA  WITHOUT  ROCK  IS    WIN
    steps:
      - do: [right, right]
        expect:
          status: playing
      - do: right
        expect:
          status: won

  - id: baba/cond/not-without-noun
    title: NOT WITHOUT holds while such an object exists
    covers: [baba.cond.without]
    contrasts: [baba.cond.negated-argument]
    board: |
      baba  keke  .        rock  .   .
      .     .     .        .     .   .
      BABA  NOT   WITHOUT  ROCK  IS  YOU
      KEKE  NOT   WITHOUT  FLAG  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  .  rock  .  .
            baba  .     .  .     .  .

  - id: baba/cond/without-own-kind
    title: WITHOUT does not count the subject
    covers: [baba.cond.without]
    board: |
      baba  keke     keke  .   .
      .     .        .     .   .
      BABA  WITHOUT  BABA  IS  YOU
      KEKE  WITHOUT  KEKE  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  keke  .  .
            baba  .     .     .  .

  - id: baba/cond/without-two-nouns
    title: WITHOUT two nouns needs both to be missing
    covers: [baba.cond.without]
    board: |
      baba  keke     .     rock  .     .   .
      .     .        .     .     .     .   .
      BABA  WITHOUT  KEY   AND   FLAG  IS  YOU
      KEKE  WITHOUT  ROCK  AND   FLAG  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  .  rock  .  .  .
            baba  .     .  .     .  .  .

  - id: baba/cond/without-repeated-noun
    title: WITHOUT a noun listed twice holds with fewer than two
    covers: [baba.cond.without]
    board: |
      baba  keke     .     rock  key   key  .
      .     .        .     .     .     .    .
      BABA  WITHOUT  ROCK  AND   ROCK  IS   YOU
      KEKE  WITHOUT  KEY   AND   KEY   IS   YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  .  rock  key  key  .
            baba  .     .  .     .    .    .

  - id: baba/cond/not-without-repeated-noun
    title: NOT WITHOUT a noun listed twice needs two
    covers: [baba.cond.without]
    board: |
      baba  keke  .        rock  key  key   .   .
      .     .     .        .     .    .     .   .
      BABA  NOT   WITHOUT  ROCK  AND  ROCK  IS  YOU
      KEKE  NOT   WITHOUT  KEY   AND  KEY   IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .     .  rock  key  key  .  .
            .     keke  .  .     .    .    .  .

  - id: baba/cond/without-text
    title: The rule's own words keep WITHOUT TEXT false
    covers: [baba.cond.without, baba.cond.text-argument]
    board: |
      baba  keke     .        .     .    .
      .     .        .        .     .    .
      BABA  WITHOUT  TEXT     IS    YOU  .
      KEKE  NOT      WITHOUT  TEXT  IS   YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .     .  .  .  .
            .     keke  .  .  .  .

  - id: baba/cond/without-empty
    title: WITHOUT EMPTY holds once the last empty is filled
    covers: [baba.cond.without, baba.empty.argument-without]
    board: |
      baba+rock  .        rock   rock  rock
      BABA       IS       YOU    rock  rock
      BABA       WITHOUT  EMPTY  IS    WIN
    steps:
      - do: wait
        expect:
          status: playing
      - do: right
        expect:
          status: won

  - id: baba/cond/without-empty-twice
    title: WITHOUT EMPTY AND EMPTY holds with one empty left, and not with two
    covers: [baba.cond.without, baba.empty.argument-without]
    board: |
      baba+rock  .        .      rock  rock   rock  rock
      BABA       IS       YOU    rock  rock   rock  rock
      BABA       WITHOUT  EMPTY  AND   EMPTY  IS    WIN
    steps:
      - do: wait
        expect:
          status: playing
      - do: right
        expect:
          status: won

  - id: baba/cond/not-without-empty
    title: NOT WITHOUT EMPTY holds until the last empty is filled
    covers: [baba.cond.without, baba.empty.argument-without]
    board: |
      baba+rock  .    rock     rock   rock  rock
      BABA       NOT  WITHOUT  EMPTY  IS    YOU
    steps:
      - do: [right, right]
        expect:
          board: |
            rock  baba  rock  rock  rock  rock

  - id: baba/cond/without-level
    title: An object is never WITHOUT LEVEL
    covers: [baba.cond.level-argument]
    board: |
      baba  keke     .        .      .    .
      .     .        .        .      .    .
      BABA  WITHOUT  LEVEL    IS     YOU  .
      KEKE  NOT      WITHOUT  LEVEL  IS   YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .     .  .  .  .
            .     keke  .  .  .  .

  - id: baba/cond/without-level-twice
    title: WITHOUT LEVEL AND LEVEL holds when there is no icon
    covers: [baba.cond.without, baba.cond.level-argument]
    board: |
      baba  keke     .        .      .      .      .    .
      .     .        .        .      .      .      .    .
      BABA  WITHOUT  LEVEL    AND    LEVEL  IS     YOU  .
      KEKE  NOT      WITHOUT  LEVEL  AND    LEVEL  IS   YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  .  .  .  .  .  .
            baba  .     .  .  .  .  .  .

  - id: baba/cond/without-level-twice-one-icon
    title: With one icon, LEVEL AND LEVEL is neither missing nor present in 448, and is present in 480
    covers: [baba.cond.level-argument, baba.cond.without, baba.cond.not-without]
    board: |
      baba  keke     me       level  .      .      .    .
      .     .        .        .      .      .      .    .
      BABA  WITHOUT  LEVEL    AND    LEVEL  IS     YOU  .
      KEKE  NOT      WITHOUT  LEVEL  AND    LEVEL  IS   YOU
      ME    IS       YOU      .      .      .      .    .
    steps:
      - do: down
        expect:
          board: |
            baba  keke  .   level  .  .  .  .
            .     .     me  .      .  .  .  .
        expect@480:
          board: |
            baba  .     .   level  .  .  .  .
            .     keke  me  .      .  .  .  .

  - id: baba/cond/without-level-twice-two-icons
    title: NOT WITHOUT LEVEL AND LEVEL needs two icons
    covers: [baba.cond.without]
    board: |
      keke  level  level    .      .    .      .   .
      .     .      .        .      .    .      .   .
      KEKE  NOT    WITHOUT  LEVEL  AND  LEVEL  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     level  level  .  .  .  .  .
            keke  .      .      .  .  .  .  .

  - id: baba/cond/without-negated-noun-present
    title: WITHOUT NOT ROCK is false while any other kind of object exists
    covers: [baba.cond.without, baba.cond.negated-noun]
    evidence: quirks-0027
    note: It does not mean NOT WITHOUT ROCK, which would turn Keke into a flag.
    board: |
      keke  rock     me   .     .   .
      .     .        .    .     .   .
      KEKE  WITHOUT  NOT  ROCK  IS  FLAG
    steps:
      - do: wait
        expect:
          board: |
            keke  rock  me  .  .  .

  - id: baba/cond/without-negated-noun-missing
    title: WITHOUT NOT ROCK holds with only rocks and text besides the subject
    covers: [baba.cond.without, baba.cond.negated-noun]
    board: |
      baba  rock     .    .     .   .
      .     .        .    .     .   .
      BABA  WITHOUT  NOT  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     rock  .  .  .  .
            baba  .     .  .  .  .

  - id: baba/cond/not-without-negated-noun
    title: NOT WITHOUT NOT ROCK needs some other object besides the subject
    covers: [baba.cond.without, baba.cond.negated-noun]
    board: |
      baba  keke  rock     .    .     .    .    .     .   .
      .     .     .        .    .     .    .    .     .   .
      BABA  NOT   WITHOUT  NOT  ROCK  IS   YOU  .     .   .
      KEKE  NOT   WITHOUT  NOT  ROCK  AND  NOT  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  rock  .  .  .  .  .  .  .
            baba  .     .     .  .  .  .  .  .  .

  - id: baba/cond/without-not-empty
    title: WITHOUT NOT EMPTY holds with only text besides the subject
    covers: [baba.cond.without, baba.cond.negated-noun]
    board: |
      baba  .        .    .      .   .
      .     .        .    .      .   .
      BABA  WITHOUT  NOT  EMPTY  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     .  .  .  .  .
            baba  .  .  .  .  .

  - id: baba/cond/without-and-its-negation-false
    title: With one of two nouns present, WITHOUT and NOT WITHOUT are both false
    covers: [baba.cond.negated-argument]
    board: |
      baba  keke     me       rock  .     .     .    .
      .     .        .        .     .     .     .    .
      BABA  WITHOUT  ROCK     AND   FLAG  IS    YOU  .
      KEKE  NOT      WITHOUT  ROCK  AND   FLAG  IS   YOU
      ME    NOT      WITHOUT  ROCK  AND   BABA  IS   YOU
    steps:
      - do: down
        expect:
          board: |
            baba  keke  .   rock  .  .  .  .
            .     .     me  .     .  .  .  .

  - id: baba/cond/without-cancels-though-false
    title: A negative rule under WITHOUT two nouns cancels even when one of them is present
    covers: [baba.cond.negated-argument]
    evidence: quirks-0028
    note: KEKE IS TURN gets the condition NOT WITHOUT ROCK AND FLAG, which needs a flag as well.
    board: |
      keke  rock     .     .    .     .   .    .
      .     .        .     .    .     .   .    .
      KEKE  IS       TURN  .    .     .   .    .
      .     .        .     .    .     .   .    .
      KEKE  WITHOUT  ROCK  AND  FLAG  IS  NOT  TURN
    steps:
      - do: wait
        expect:
          board: |
            keke:right  rock  .  .  .  .  .  .

  - id: baba/cond/without-negated-noun-twice
    title: WITHOUT a negated noun listed twice holds with only one other object
    covers: [baba.cond.without, baba.cond.negated-noun]
    board: |
      baba  key      rock  .     .    .    .     .   .
      .     .        .     .     .    .    .     .   .
      BABA  WITHOUT  NOT   ROCK  AND  NOT  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     key  rock  .  .  .  .  .  .
            baba  .    .     .  .  .  .  .  .

  - id: baba/cond/not-without-claims
    title: In NOT WITHOUT, an object that met a plain argument can meet a negated one too only in 480
    covers: [baba.cond.without, baba.cond.not-without]
    note: In 448, for Baba the key is spent on KEY, and only Keke is left. For Keke, Baba meets NOT KEKE.
    board: |
      baba  keke  key   .    .        .    .    .    .     .   .
      .     .     .     .    .        .    .    .    .     .   .
      BABA  AND   KEKE  NOT  WITHOUT  KEY  AND  NOT  KEKE  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .     key  .  .  .  .  .  .  .  .
            .     keke  .    .  .  .  .  .  .  .  .
        expect@480:
          board: |
            .     .     key  .  .  .  .  .  .  .  .
            baba  keke  .    .  .  .  .  .  .  .  .
