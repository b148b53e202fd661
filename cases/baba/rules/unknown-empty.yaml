suite: baba
versions: [448, 480]
cases:
  - id: baba/rules/derived-empty-is-unknown
    title: A derived X IS EMPTY does nothing in a level without the word EMPTY
    covers: [baba.rules.unknown-empty]
    note: >-
      GROUP IS GROUP gives ROCK IS EMPTY and TEXT IS EMPTY. X IS X guards only against known nouns, so it is not what
      saves them.
    board: |
      rock   .    .      .      .
      NOT    ALL  IS     GROUP  .
      GROUP  IS   GROUP  .      .
      ROCK   IS   GROUP  .      .
      TEXT   IS   TEXT   .      .
    steps:
      - do: wait
        expect:
          board: |
            rock  .    .   .      .
            NOT   ALL  IS  GROUP  .

  - id: baba/rules/written-empty-is-known
    title: X IS EMPTY acts beside the same groups once the word EMPTY is written
    covers: [baba.change.vanish]
    contrasts: [baba.rules.unknown-empty]
    board: |
      rock   keke  .      .
      NOT    ALL   IS     GROUP
      GROUP  IS    GROUP  .
      ROCK   IS    GROUP  .
      TEXT   IS    TEXT   .
      .      .     .      .
      KEKE   IS    EMPTY  .
    steps:
      - do: wait
        expect:
          board: |
            rock  .    .   .
            NOT   ALL  IS  GROUP
