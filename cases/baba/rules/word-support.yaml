suite: baba
versions: [448, 480]
cases:
  - id: baba/rules/other-nouns-rule-gives-no-support
    title: The text of a noun in another noun's WORD rule does not support it
    covers: [baba.rules.word-support]
    board: |
      baba  ROCK  .     .   rock  IS  WORD
      .     IS    .     .   .     .   .
      .     WORD  .     .   rock  IS  WIN
      .     .     .     .   .     .   .
      KEKE  ON    ROCK  IS  WORD  .   .
      .     .     .     .   .     .   .
      BABA  IS    YOU   .   .     .   .
    expect:
      rules:
        $includes: [rock is win]
    steps:
      - do: right
        expect:
          rules:
            $excludes: [rock is win]

  - id: baba/rules/word-all-supports-itself
    title: A WORD rule that ALL gets through two groups is supported
    covers: [baba.rules.word-support]
    contrasts: [baba.rules.word-unsupported-freeze]
    note: The word ALL is itself a member. Its WORD rule has no text ALL among its words, but has the subject ALL.
    board: |
      rock    IS  RED
      .       .   .
      ROCK    IS  YOU
      .       .   .
      ALL     IS  GROUP
      .       .   .
      GROUP   IS  GROUP2
      .       .   .
      GROUP2  IS  WORD
    expect:
      rules: { $includes: [rock is red] }
    steps:
      - do: down
        expect:
          rules: [rock is you, all is group, group is group2, group2 is word]
