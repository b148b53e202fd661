suite: baba
versions: [448, 480]
cases:
  - id: baba/rules/word-behind-by-old-table
    title: A rock that is no word under the old table hides the start behind it only in 448
    covers: [baba.word.feeling, baba.rules.word-start-test, baba.rules.word-early-test@448]
    note: Under the nearly empty new table the rock does not feel STOP, and so passes for a word.
    board: |
      rock  BABA  IS       YOU   .   .
      baba  .     .        .     .   .
      .     .     .        .     .   .
      ROCK  NOT   FEELING  STOP  IS  WORD
      ROCK  IS    STOP     .     .   .
    steps:
      - do: right
        expect:
          board: |
            rock  BABA  IS  YOU  .  .
            baba  .     .   .    .  .
        expect@480:
          board: |
            rock  BABA  IS  YOU  .  .
            .     baba  .   .    .  .

  - id: baba/rules/word-behind-only-by-old-table
    title: A rock that is a word only under the old table hides the start behind it only in 480
    covers: [baba.rules.word-early-test, baba.rules.word-start-test]
    board: |
      rock  BABA     IS    YOU  .
      baba  .        .     .    .
      .     .        .     .    .
      ROCK  FEELING  STOP  IS   WORD
      ROCK  IS       STOP  .    .
    steps:
      - do: right
        expect:
          board: |
            rock  BABA  IS  YOU  .
            .     baba  .   .    .
        expect@480:
          board: |
            rock  BABA  IS  YOU  .
            baba  .     .   .    .

  - id: baba/rules/word-behind-by-both-tables
    title: A rock whose condition does not rest on other rules is a word under both tables
    covers: [baba.word.word]
    contrasts: [baba.rules.word-start-test]
    board: |
      rock    BABA  IS  YOU
      baba    .     .   .
      .       .     .   .
      LONELY  ROCK  IS  WORD
    steps:
      - do: right
        expect:
          board: |
            rock  BABA  IS  YOU
            .     baba  .   .
