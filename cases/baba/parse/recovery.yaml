suite: baba
versions: [448, 480]
cases:
  - id: baba/parse/target-becomes-subject
    title: The target of one sentence is the subject of the next
    covers: [baba.parse.shared-noun]
    board: |
      BABA  IS  KEKE  IS  PUSH
    expect:
      rules: [baba is keke, keke is push]

  - id: baba/parse/last-target-becomes-subject
    title: A noun after AND is both a target and the next subject
    covers: [baba.parse.shared-noun]
    board: |
      BABA  IS  YOU  AND  KEKE  IS  PUSH
    expect:
      rules: [baba is you, baba is keke, keke is push]

  - id: baba/parse/target-takes-condition
    title: A target followed by an infix condition begins a conditional sentence
    covers: [baba.parse.shared-noun]
    board: |
      BOX   HAS  KEY  ON   ROCK  IS    WIN   .   .
      .     .    .    .    .     .     .     .   .
      BABA  IS   YOU  AND  KEKE  NEAR  ROCK  IS  WIN
    expect:
      rules: [box has key, key on rock is win, baba is you, baba is keke, keke near rock is win]

  - id: baba/parse/target-takes-negated-condition
    title: A target followed by a negated infix condition begins a conditional sentence
    covers: [baba.parse.shared-noun]
    contrasts: [baba.parse.shared-not-lost]
    board: |
      BABA  IS  KEKE  NOT  ON  ROCK  IS  WIN
    expect:
      rules: [baba is keke, keke not on rock is win]

  - id: baba/parse/shared-not-lost
    title: A negated target loses its NOT as the subject of a negated infix condition
    covers: [baba.parse.shared-not-lost]
    note: Only one NOT is remembered, and the one after KEKE displaces the one before it.
    board: |
      BABA  IS  NOT  KEKE  NOT  ON  ROCK  IS  WIN
    expect:
      rules: [baba is not keke, keke not on rock is win]

  - id: baba/parse/second-infix-needs-and
    title: A second infix condition without AND takes the argument before it as its subject
    covers: [baba.parse.shared-noun]
    board: |
      BABA  ON  ROCK  NEAR  KEKE  IS    YOU   .   .
      .     .   .     .     .     .     .     .   .
      BABA  ON  BOX   AND   KEY   NEAR  KEKE  IS  WIN
    expect:
      rules: [rock near keke is you, key near keke is win]

  - id: baba/parse/shared-not
    title: A negated target is a negated subject of the next sentence
    covers: [baba.parse.shared-not]
    board: |
      BABA  IS  NOT  KEKE  IS  PUSH
    expect:
      rules: [baba is not keke, not keke is push]

  - id: baba/parse/shared-double-not
    title: Both NOTs before a shared noun count in both sentences
    covers: [baba.parse.shared-not]
    board: |
      BABA  IS  NOT  NOT  KEKE  IS  PUSH
    expect:
      rules: [baba is keke, keke is push]

  - id: baba/parse/earlier-not-is-not-shared
    title: A NOT further back does not reach the shared noun
    covers: [baba.parse.shared-noun]
    board: |
      NOT  BABA  IS   KEKE  IS   PUSH  .   .
      .    .     .    .     .    .     .   .
      BOX  IS    NOT  YOU   AND  ROCK  IS  WIN
    expect:
      rules: [not baba is keke, keke is push, box is not you, box is rock, rock is win]

  - id: baba/parse/noun-after-noun
    title: Of two nouns in a row only the second is the subject
    covers: [baba.parse.fresh-start@448, baba.parse.run-split]
    board: |
      BABA  KEKE  IS   YOU  .     .   .
      .     .     .    .    .     .   .
      BOX   HAS   NOT  KEY  ROCK  IS  PUSH
    expect:
      rules: [keke is you, box has not key, rock is push]

  - id: baba/parse/sentences-end-to-end
    title: Two sentences need no gap between them
    covers: [baba.parse.fresh-start]
    board: |
      BABA  IS  YOU  ROCK  IS  PUSH  LONELY  FLAG  IS  WIN
    expect:
      rules: [baba is you, rock is push, lonely flag is win]

  - id: baba/parse/next-sentence-begins-with-not
    title: A NOT after a finished sentence negates the next subject
    covers: [baba.parse.fresh-start]
    board: |
      BABA  IS   YOU  NOT  ROCK  IS    PUSH  .
      .     .    .    .    .     .     .     .
      BOX   HAS  NOT  KEY  NOT   FLAG  IS    WIN
    expect:
      rules: [baba is you, not rock is push, box has not key, not flag is win]

  - id: baba/parse/next-sentence-begins-with-not-prefix
    title: A NOT after a finished sentence negates the next prefix
    covers: [baba.parse.fresh-start]
    board: |
      BOX  HAS  KEY  NOT  LONELY  ROCK  IS  WIN
    expect:
      rules: [box has key, not lonely rock is win]

  - id: baba/parse/infix-after-verb-phrase
    title: An infix condition cannot follow the verb phrases
    covers: [baba.parse.fresh-start]
    board: |
      BABA  IS  YOU  AND  ON  ROCK  IS  WIN
    expect:
      rules: [baba is you, rock is win]

  - id: baba/parse/negated-verb-shares-nothing
    title: A target followed by NOT and a verb begins no sentence
    covers: [baba.parse.fresh-start]
    board: |
      BOX  HAS  KEY  NOT  IS  PUSH
    expect:
      rules: [box has key]

  - id: baba/parse/sentence-found-once
    title: A sentence that two retries lead to is entered once
    covers: [baba.parse.fresh-start@448, baba.parse.run-split]
    board: |
      BABA  IS  YOU  NOT  KEKE  ROCK  IS  PUSH
    expect:
      rules: [baba is you, rock is push]

  - id: baba/parse/unsuitable-target-keeps-earlier
    title: An unsuitable target keeps the rules before it and drops those after it
    covers: [baba.parse.unsuitable-item]
    board: |
      BABA  IS   YOU  AND  HAS   STOP  .
      .     .    .    .    .     .     .
      BOX   HAS  KEY  AND  STOP  AND   ROCK
    expect:
      rules: [baba is you, box has key]

  - id: baba/parse/unsuitable-argument-drops-sentence
    title: An unsuitable argument after AND leaves no rule
    covers: [baba.parse.unsuitable-item]
    board: |
      BABA  ON  ROCK  AND  PUSH  IS  WIN
      .     .   .     .    .     .   .
      ROCK  IS  PUSH  .    .     .   .
    expect:
      rules: [rock is push]

  - id: baba/parse/unsuitable-noun-loses-not
    title: An unsuitable noun begins a sentence without the NOT in front of it
    covers: [baba.parse.unsuitable-item]
    board: |
      KEKE  FEELING  NOT  BABA  AND  ROCK  IS  WIN
    expect:
      rules: [baba is win, rock is win]

  - id: baba/parse/not-after-prefix-is-kept
    title: A NOT between two prefixes goes with the second
    covers: [baba.parse.fresh-start]
    board: |
      LONELY  NOT  IDLE  BABA  IS  YOU
    expect:
      rules: [not idle baba is you]

  - id: baba/parse/not-after-negated-noun
    title: Of two negated nouns in a row, the second is the subject and keeps its NOT
    covers: [baba.parse.fresh-start]
    board: |
      NOT  BABA  NOT  KEKE  IS  YOU
    expect:
      rules: [not keke is you]

  - id: baba/parse/target-takes-doubly-negated-condition
    title: A target is shared across any number of NOTs before an infix condition
    covers: [baba.parse.shared-noun]
    board: |
      BOX  HAS  KEY  NOT  NOT  ON  ROCK  IS  WIN
    expect:
      rules: [box has key, key on rock is win]

  - id: baba/parse/noun-after-prefix-and
    title: Only a prefix may follow a prefix and AND
    covers: [baba.grammar.and@448, baba.parse.fresh-start@448, baba.parse.run-split]
    board: |
      LONELY  AND  KEKE  BABA  IS  YOU
    expect:
      rules: [baba is you]

  - id: baba/parse/prefix-is-no-target
    title: A prefix is refused as a target, and takes the rest of the sentence with it
    covers: [baba.grammar.verb-objects]
    board: |
      BABA  IS  LONELY  AND  YOU
      .     .   .       .    .
      ROCK  IS  PUSH    .    .
    expect:
      rules: [rock is push]

  - id: baba/parse/prefix-after-argument-and
    title: A prefix after the AND of a condition begins a new sentence
    covers: [baba.grammar.and, baba.parse.fresh-start]
    board: |
      BABA  ON  ROCK  AND  LONELY  KEKE  IS  YOU
    expect:
      rules: [lonely keke is you]

  - id: baba/parse/no-condition-after-the-verb
    title: AND joins no further condition once the verb has come
    covers: [baba.grammar.and]
    board: |
      BABA  ON  ROCK  IS  YOU  AND  NEAR  KEKE
    expect:
      rules: [baba on rock is you]

  - id: baba/parse/not-of-a-condition-is-forgotten
    title: The NOT of a condition is not where the next sentence is tried from
    covers: [baba.parse.shared-noun]
    board: |
      BABA  NOT  ON  KEKE  IS  ROCK  IS  PUSH
    expect:
      rules: [baba not on keke is rock, rock is push]

  - id: baba/parse/both-nots-are-kept
    title: After a stray noun, both NOTs in front of the subject are read, and cancel
    covers: [baba.parse.fresh-start, baba.grammar.not]
    board: |
      KEKE  NOT  NOT  BABA  IS  YOU
    expect:
      rules: [baba is you]

  - id: baba/parse/not-without-a-subject-is-given-up
    title: A NOT that no subject follows is given up, and the sentence after it is still read
    covers: [baba.parse.fresh-start]
    board: |
      BABA  NOT  AND  AND  ROCK  IS  WEAK
    expect:
      rules: [rock is weak]

  - id: baba/parse/sentence-after-negated-verb
    title: The sentence after a negated verb is still read
    covers: [baba.parse.fresh-start]
    board: |
      BABA  NOT  IS  KEKE  IS  PUSH
    expect:
      rules: [keke is push]

  - id: baba/parse/prefix-is-no-argument
    title: A prefix is refused as the argument of a condition
    covers: [baba.grammar.sentence]
    board: |
      BABA  NEAR  IDLE  IS  YOU
      .     .     .     .   .
      ROCK  IS    PUSH  .   .
    expect:
      rules: [rock is push]
