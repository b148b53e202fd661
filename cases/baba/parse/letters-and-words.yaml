suite: baba
versions: [448, 480]
cases:
  - id: baba/parse/word-is-no-letter
    title: A whole word that is stacked on a letter is no part of a spelled word
    covers: [baba.parse.spelling]
    note: ROCK-E-T would be ROCKET.
    board: |
      ROCK+P  E  T  IS  WIN
      .       .  .  .   .
      C       A  T  IS  WIN
    expect:
      rules: [cat is win]
