suite: baba
versions: [448, 480]
cases:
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

  - id: baba/parse/word-spelled-twice-in-a-line
    title: A word that a line of letters spells twice counts at both places
    covers: [baba.parse.spelling-overlap]
    board: |
      B  A  B  A  B  A  IS  YOU
    expect:
      rules: [baba is you]

  - id: baba/parse/note-beside-longer-word
    title: A note is kept although a longer word begins on its tile
    covers: [baba.parse.notes]
    board: |
      BABA  PLAY  C  A  T
    expect:
      rules: [baba play c]

  - id: baba/parse/downward-word-does-not-hide-a-start
    title: A word spelled downward is nothing to read for a sentence that runs rightward beside it
    covers: [baba.parse.spelling]
    board: |
      M  BABA  IS  YOU
      E  .     .   .
    expect:
      rules: [baba is you]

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
