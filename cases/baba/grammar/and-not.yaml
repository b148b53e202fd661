suite: baba
versions: [448, 480]
cases:
  - id: baba/grammar/and-everywhere
    title: AND joins prefixes, subjects, arguments, conditions and targets
    covers: [baba.grammar.and, baba.word.and]
    evidence: quirks-0107
    board: |
      IDLE  AND  LONELY  BABA  AND  ME  ON  BOX  AND  KEY  AND  NEAR  ROCK  IS  RED  AND  BLUE
    steps:
      - do: wait
        expect:
          rules:
            - lonely idle baba on box & key & near rock is blue
            - lonely idle baba on box & key & near rock is red
            - lonely idle me on box & key & near rock is blue
            - lonely idle me on box & key & near rock is red

  - id: baba/grammar/and-subjects-and-targets
    title: Every subject gets every target
    covers: [baba.grammar.and, baba.word.and]
    board: |
      baba  .    keke  .   rock  .    .
      .     .    .     .   .     .    .
      BABA  AND  KEKE  IS  PUSH  AND  YOU
    steps:
      - do: down
        expect:
          board: |
            .     .  .     .  rock  .  .
            baba  .  keke  .  .     .  .

  - id: baba/grammar/and-verb-phrases
    title: AND joins verb phrases that share the subject
    covers: [baba.grammar.and]
    board: |
      ROCK  IS  PUSH  AND  HAS  KEY  AND  BOX  AND  IS  WIN
    expect:
      rules: [rock is push, rock has key, rock has box, rock is win]

  - id: baba/grammar/second-verb-needs-and
    title: A second verb phrase without AND is not read
    covers: [baba.grammar.and]
    board: |
      ROCK  IS  PUSH  HAS  KEY
    expect:
      rules: [rock is push]

  - id: baba/grammar/dangling-and
    title: An AND with nothing after it leaves the sentence standing
    covers: [baba.grammar.and]
    board: |
      ROCK  IS  PUSH  AND  .
      .     .   .     .    .
      WALL  IS  STOP  AND  NOT
      .     .   .     .    .
      FLAG  IS  WIN   AND  HAS
    expect:
      rules: [rock is push, wall is stop, flag is win]

  - id: baba/grammar/and-before-first-verb
    title: AND cannot stand before the first verb
    covers: [baba.grammar.and]
    board: |
      BABA  AND  IS    YOU  .   .
      .     .    .     .    .   .
      BABA  ON   ROCK  AND  IS  YOU
      .     .    .     .    .   .
      ROCK  IS   PUSH  .    .   .
    expect:
      rules: [rock is push]

  - id: baba/grammar/doubled-and
    title: Two ANDs in a row join nothing
    covers: [baba.grammar.and]
    board: |
      BABA  AND  AND  KEKE  IS  YOU
    expect:
      rules: [keke is you]

  - id: baba/grammar/prefixes-need-and
    title: Of two prefixes with no AND between them only the second counts
    covers: [baba.grammar.and]
    board: |
      LONELY  IDLE  BABA  IS  YOU
    expect:
      rules: [idle baba is you]

  - id: baba/grammar/and-between-prefix-and-noun
    title: AND does not join a prefix to a noun
    covers: [baba.grammar.and]
    board: |
      LONELY  AND  BABA  IS  YOU
    expect:
      rules: [baba is you]

  - id: baba/grammar/prefix-on-second-subject
    title: A prefix after AND begins a new sentence
    covers: [baba.grammar.and]
    board: |
      BABA  AND  LONELY  KEKE  IS  YOU
    expect:
      rules: [lonely keke is you]

  - id: baba/grammar/condition-covers-all-subjects
    title: A condition applies to every subject of its sentence
    covers: [baba.grammar.and]
    board: |
      baba+tile  baba  keke+tile  keke  .     .   .
      .          .     .          .     .     .   .
      BABA       AND   KEKE       ON    TILE  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            tile  baba  tile  keke  .  .  .
            baba  .     keke  .     .  .  .

  - id: baba/grammar/not-everywhere
    title: Any number of NOTs may precede a prefix, a noun, an infix condition or a property
    covers: [baba.grammar.not, baba.word.not]
    evidence: quirks-0106
    board: |
      NOT  NOT  NOT  LONELY  NOT  NOT  BABA  NOT  ON  KEKE  IS  NOT  NOT  NOT  RED
    steps:
      - do: wait
        expect:
          rules: [not lonely baba not on keke is not red]

  - id: baba/grammar/two-nots-cancel
    title: Two NOTs cancel
    covers: [baba.grammar.not]
    board: |
      baba  .    keke  .   .    .    .
      .     .    .     .   .    .    .
      NOT   NOT  BABA  IS  NOT  NOT  YOU
    steps:
      - do: down
        expect:
          board: |
            .     .  keke  .  .  .  .
            baba  .  .     .  .  .  .

  - id: baba/grammar/not-binds-one-item
    title: NOT negates only the item that follows it
    covers: [baba.grammar.not]
    board: |
      NOT  BABA  AND  KEKE  IS  NOT  PUSH  AND  WIN
    expect:
      rules: [not baba is not push, not baba is win, keke is not push, keke is win]

  - id: baba/grammar/not-before-verb
    title: NOT cannot precede a verb
    covers: [baba.grammar.not]
    board: |
      BABA  NOT  IS    YOU  .    .    .
      .     .    .     .    .    .    .
      BABA  ON   ROCK  NOT  IS   YOU  .
      .     .    .     .    .    .    .
      ROCK  IS   PUSH  AND  NOT  HAS  KEY
    expect:
      rules: [rock is push]

  - id: baba/grammar/not-before-and-after-item
    title: NOT cannot stand between an item and AND
    covers: [baba.grammar.not]
    board: |
      BABA  NOT  AND   KEKE  IS   YOU
      .     .    .     .     .    .
      ROCK  IS   PUSH  NOT   AND  WIN
    expect:
      rules: [keke is you, rock is push]

  - id: baba/grammar/and-not-infix
    title: AND may stand between a subject and a negated infix condition
    covers: [baba.parse.and-not-infix]
    board: |
      BABA  AND  NOT  ON  ROCK  IS  YOU
    expect:
      rules: [baba not on rock is you]

  - id: baba/grammar/and-plain-infix
    title: AND may not stand between a subject and a plain infix condition
    covers: [baba.grammar.and]
    contrasts: [baba.parse.and-not-infix]
    board: |
      BABA  AND  ON  ROCK  IS  YOU
    expect:
      rules: [rock is you]
