suite: baba
versions: [448, 480]
cases:
  - id: baba/parse/stacked-notes-of-one-length
    title: Two stacked letters are two notes
    covers: [baba.parse.stacked-notes]
    board: |
      KEKE  PLAY  F+E
    expect:
      rules: [keke play e, keke play f]

  - id: baba/parse/stacked-notes-share-accidental
    title: Two stacked letters both take the SHARP that follows
    covers: [baba.parse.stacked-notes]
    board: |
      BABA  PLAY  C+D  SHARP
    expect:
      rules: [baba play csharp, baba play dsharp]

  - id: baba/parse/longer-accidental-wins
    title: Of two notes that take as many tiles, the one with more characters is kept
    covers: [baba.parse.stacked-notes]
    board: |
      BABA  PLAY  G  FLAT+SHARP
    expect:
      rules: [baba play gsharp]
