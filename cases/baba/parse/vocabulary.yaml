suite: baba
versions: [448, 480]
cases:
  - id: baba/parse/vocabulary-limits-spelling
    title: Letters spell only the words that the level defines
    covers: [baba.parse.vocabulary]
    vocabulary: [rock, text_win]
    board: |
      ROCK  IS  W  I   N
      .     .   .  .   .
      ROCK  IS  H  O   T
      .     .   .  .   .
      C     A   T  IS  WIN
    expect:
      rules: [rock is win]

  - id: baba/parse/vocabulary-without-no
    title: In a level that does not define NO, letters that spell NOT spell nothing else
    covers: [baba.parse.vocabulary]
    vocabulary: [text_not]
    board: |
      BABA  IS  N  O  T  WIN
    expect:
      rules: [baba is not win]

  - id: baba/parse/vocabulary-noun-needs-no-object
    title: A noun that the level defines can be made, though none is placed
    covers: [baba.parse.vocabulary]
    vocabulary: [zorp]
    board: |
      rock  .   .
      .     .   .
      ROCK  IS  ZORP
    steps:
      - do: wait
        expect:
          board: |
            zorp  .  .

  - id: baba/parse/vocabulary-noun-is-spelled
    title: Letters spell a noun that the level defines but does not place
    covers: [baba.parse.vocabulary]
    vocabulary: [text_zop]
    board: |
      Z  O  P  IS  WIN
    expect:
      rules: [zop is win]

  - id: baba/parse/vocabulary-noun-is-not-known
    title: A noun that is defined but nowhere used is not among those of ALL
    covers: [baba.parse.vocabulary]
    vocabulary: [baba, rock, zorp]
    board: |
      baba+rock    .   .    .   .
      .            .   .    .   .
      BABA         ON  ALL  IS  YOU
      .            .   .    .   .
      baba*2+rock  .   .    .   .
    steps:
      - do: right
        expect:
          board: |
            baba+rock  .       .    .   .
            .          .       .    .   .
            BABA       ON      ALL  IS  YOU
            .          .       .    .   .
            rock       baba*2  .    .   .
