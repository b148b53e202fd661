suite: baba
versions: [448, 480]
cases:
  - id: baba/words/letters-box
    title: The letters B-O-X are read as BOX
    covers: [baba.word.letters]
    board: |
      box  .  .  .   .
      .    .  .  .   .
      B    O  X  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  box  .  .  .

  - id: baba/words/letters-cliff
    title: The letters C-L-I-F-F are read as CLIFF
    covers: [baba.word.letters]
    board: |
      cliff  .  .  .  .  .   .
      .      .  .  .  .  .   .
      C      L  I  F  F  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  cliff  .  .  .  .  .

  - id: baba/words/letters-dog
    title: The letters D-O-G are read as DOG
    covers: [baba.word.letters]
    board: |
      dog  .  .  .   .
      .    .  .  .   .
      D    O  G  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  dog  .  .  .

  - id: baba/words/letters-jelly
    title: The letters J-E-L-L-Y are read as JELLY
    covers: [baba.word.letters]
    board: |
      jelly  .  .  .  .  .   .
      .      .  .  .  .  .   .
      J      E  L  L  Y  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  jelly  .  .  .  .  .

  - id: baba/words/letters-knight
    title: The letters K-N-I-G-H-T are read as KNIGHT
    covers: [baba.word.letters]
    board: |
      knight  .  .  .  .  .  .   .
      .       .  .  .  .  .  .   .
      K       N  I  G  H  T  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  knight  .  .  .  .  .  .

  - id: baba/words/letters-pizza
    title: The letters P-I-Z-Z-A are read as PIZZA
    covers: [baba.word.letters]
    board: |
      pizza  .  .  .  .  .   .
      .      .  .  .  .  .   .
      P      I  Z  Z  A  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  pizza  .  .  .  .  .

  - id: baba/words/letters-square
    title: The letters S-Q-U-A-R-E are read as SQUARE
    covers: [baba.word.letters]
    board: |
      square  .  .  .  .  .  .   .
      .       .  .  .  .  .  .   .
      S       Q  U  A  R  E  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  square  .  .  .  .  .  .

  - id: baba/words/letters-vine
    title: The letters V-I-N-E are read as VINE
    covers: [baba.word.letters]
    board: |
      vine  .  .  .  .   .
      .     .  .  .  .   .
      V     I  N  E  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  vine  .  .  .  .

  - id: baba/words/letters-worm
    title: The letters W-O-R-M are read as WORM
    covers: [baba.word.letters]
    board: |
      worm  .  .  .  .   .
      .     .  .  .  .   .
      W     O  R  M  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  worm  .  .  .  .

  - id: baba/words/digit-2
    title: The digit 2 spells GROUP2
    covers: [baba.word.letters]
    note: G-R-O-U-P lies inside the longer word, but the 2 stands between it and IS.
    board: |
      baba  .   .       .  .  .  .   .
      .     .   .       .  .  .  .   .
      BABA  IS  GROUP2  .  .  .  .   .
      G     R   O       U  P  2  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .  .  .  .

  - id: baba/words/digit-3
    title: The digit 3 spells GROUP3
    covers: [baba.word.letters]
    board: |
      baba  .   .       .  .  .  .   .
      .     .   .       .  .  .  .   .
      BABA  IS  GROUP3  .  .  .  .   .
      G     R   O       U  P  3  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .  .  .  .

  - id: baba/words/digit-4
    title: The digit 4 gives a note its octave
    covers: [baba.word.letters, baba.word.play]
    board: |
      BABA  PLAY  C  4
    expect:
      rules: [baba play c4]

  - id: baba/words/digit-5
    title: The digit 5 gives a note its octave
    covers: [baba.word.letters, baba.word.play]
    board: |
      BABA  PLAY  E  5
    expect:
      rules: [baba play e5]

  - id: baba/words/digit-6
    title: The digit 6 gives a note its octave
    covers: [baba.word.letters, baba.word.play]
    board: |
      BABA  PLAY  G  6
    expect:
      rules: [baba play g6]

  - id: baba/words/other-digits
    title: The digits that are in no word are still text
    covers: [baba.base.text-push]
    board: |
      baba  0   1    7  8  9  .
      .     .   .    .  .  .  .
      BABA  IS  YOU  .  .  .  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  0  1  7  8  9

  - id: baba/words/sharp
    title: SHARP joins the letter before it in a note
    covers: [baba.word.sharp]
    board: |
      BABA  PLAY  C  SHARP
    expect:
      rules: [baba play csharp]

  - id: baba/words/flat
    title: FLAT joins the letter before it in a note
    covers: [baba.word.flat]
    board: |
      BABA  PLAY  D  FLAT
    expect:
      rules: [baba play dflat]

  - id: baba/words/ab
    title: The letter AB stands for an A and a B
    covers: [baba.word.ab]
    board: |
      crab  .  .   .   .
      .     .  .   .   .
      C     R  AB  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  crab  .  .  .

  - id: baba/words/ba
    title: The letter BA stands for a B and an A
    covers: [baba.word.ba]
    board: |
      bat  .  .   .
      .    .  .   .
      BA   T  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  bat  .  .
