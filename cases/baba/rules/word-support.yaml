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
