suite: baba
versions: [448, 480]
cases:
  - id: baba/parse/spelled-subject
    title: Letters spell a noun whose text is not in the level
    covers: [baba.parse.spelling, baba.word.letters]
    board: |
      baba  .  .  .  .   .
      .     .  .  .  .   .
      B     A  B  A  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     .  .  .  .  .
            baba  .  .  .  .  .

  - id: baba/parse/spelled-downward
    title: Letters spell downward but not backward
    covers: [baba.parse.spelling]
    board: |
      C    .  T  A  B  IS  WIN
      A    .  .  .  .  .   .
      T    .  .  .  .  .   .
      IS   .  .  .  .  .   .
      YOU  .  .  .  .  .   .
    expect:
      rules: [cat is you]

  - id: baba/parse/spelled-every-class
    title: Letters spell prefixes, conditions, verbs, AND, NOT and properties, and in 480 the NO within NOT
    covers: [baba.parse.spelling, baba.parse.new-words]
    board: |
      I  D  L  E  BABA  O  N  ROCK  I  S  N  O  T  W  I  N  A  N  D  PUSH
    expect:
      rules: [idle baba on rock is not win, idle baba on rock is push]
    expect@480:
      rules: [idle baba on rock is no, idle baba on rock is not win, idle baba on rock is push]

  - id: baba/parse/spelled-internal-name
    title: Letters spell a word's internal name
    covers: [baba.parse.spelling]
    board: |
      KEKE  IS  D  E  T  U  R  N
    expect:
      rules: [keke is turn left]

  - id: baba/parse/spelling-completed-by-push
    title: Pushing a letter into place completes the word
    covers: [baba.parse.spelling, baba.word.letters]
    board: |
      baba  C   .    A  T  IS  WIN
      .     .   .    .  .  .   .
      BABA  IS  YOU  .  .  .   .
    expect:
      rules: [baba is you]
    steps:
      - do: right
        expect:
          rules: [baba is you, cat is win]

  - id: baba/parse/stray-letters-outside
    title: Stray letters before and after a sentence do no harm
    covers: [baba.parse.spelling]
    board: |
      Q  C  A  T  IS  W  I  N  Q
    expect:
      rules: [cat is win]

  - id: baba/parse/stray-letter-inside
    title: A stray letter between two words breaks the sentence
    covers: [baba.parse.spelling]
    board: |
      C     A   T  Q   IS   WIN
      .     .   .  .   .    .
      BABA  IS  Q  W   I    N
      .     .   .  .   .    .
      K     E   Y  IS  WIN  .
    expect:
      rules: [key is win]

  - id: baba/parse/lone-letter
    title: A single letter is no word
    covers: [baba.parse.spelling]
    board: |
      A     IS  WIN  .
      .     .   .    .
      BABA  IS  B    .
      .     .   .    .
      M     E   IS   WIN
    expect:
      rules: [me is win]

  - id: baba/parse/overlapping-words
    title: Of two overlapping words, each joins the sentence that it touches
    covers: [baba.parse.spelling-overlap]
    board: |
      KEKE  HAS  B  A  B  A  T  IS  WIN
    expect:
      rules: [keke has baba, bat is win]

  - id: baba/parse/word-inside-word
    title: A word at the end of a longer one is a subject too
    covers: [baba.parse.spelling-overlap]
    board: |
      W  A  L  L  IS  STOP
    expect:
      rules: [wall is stop, all is stop]

  - id: baba/parse/two-words-from-one-tile
    title: Two words that begin on one tile are both targets
    covers: [baba.parse.spelling-overlap]
    board: |
      BABA  IS  Y  O  U  2
    expect:
      rules: [baba is you, baba is you2]

  - id: baba/parse/stacked-letters
    title: Each letter of a stack spells its own word
    covers: [baba.parse.spelling-stack]
    board: |
      B+C  A  T  IS  WIN
    expect:
      rules: [bat is win, cat is win]

  - id: baba/parse/stacked-equal-letters
    title: Two equal letters on a tile spell the word once
    covers: [baba.parse.spelling-stack]
    board: |
      C*2  A  T  IS  WIN
    expect:
      rules: [cat is win]

  - id: baba/parse/spelling-makes-known
    title: A spelled noun is known even if it is in no sentence
    covers: [baba.parse.spelling, baba.rules.known-nouns]
    board: |
      keke  .     C    A  T
      .     .     .    .  .
      KEKE  MAKE  ALL  .  .
    steps:
      - do: wait
        expect:
          board: |
            keke+cat  .  C  A  T

  - id: baba/parse/two-character-letters
    title: The letters BA and AB add both their characters
    covers: [baba.parse.long-letters, baba.word.ba, baba.word.ab]
    board: |
      BA  BA  IS  YOU  .
      .   .   .   .    .
      C   R   AB  IS   WIN
    expect:
      rules: [baba is you, crab is win]

  - id: baba/parse/long-letter-tail
    title: After a stray letter, BA counts as A
    covers: [baba.parse.long-letter-tail]
    board: |
      Q  BA  L  L  IS  WIN
    expect:
      rules: [all is win]

  - id: baba/parse/long-letter-tail-flat
    title: After a stray letter, FLAT counts as T
    covers: [baba.parse.long-letter-tail]
    board: |
      Q  FLAT  E  X  T  IS  WIN
    expect:
      rules: [text is win]

  - id: baba/parse/long-letter-first
    title: On the first tile of a line, a long letter is kept whole
    covers: [baba.parse.long-letters]
    contrasts: [baba.parse.long-letter-tail]
    board: |
      BA    L  L   IS   WIN  .
      .     .  .   .    .    .
      FLAT  E  X   T    IS   WIN
      .     .  .   .    .    .
      BA    T  IS  WIN  .    .
    expect:
      rules: [bat is win]

  - id: baba/parse/long-letter-after-stray
    title: After a stray letter, a long letter still spells with all its characters
    covers: [baba.parse.long-letters]
    board: |
      Q  BA  T  IS  WIN
    expect:
      rules: [bat is win]

  - id: baba/parse/word-spelled-twice-in-a-line
    title: A word that a line of letters spells twice counts at both places
    covers: [baba.parse.spelling-overlap]
    board: |
      B  A  B  A  B  A  IS  YOU
    expect:
      rules: [baba is you]

  - id: baba/parse/downward-word-does-not-hide-a-start
    title: A word spelled downward is nothing to read for a sentence that runs rightward beside it
    covers: [baba.parse.spelling]
    board: |
      M  BABA  IS  YOU
      E  .     .   .
    expect:
      rules: [baba is you]
