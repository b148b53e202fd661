suite: baba
versions: [448, 480]
cases:
  - id: baba/parse/single-letter-notes
    title: A single letter from A to G is a note
    covers: [baba.parse.notes, baba.grammar.verb-objects, baba.word.play]
    board: |
      BABA  PLAY  A  AND  G
      .     .     .  .    .
      KEKE  PLAY  H  .    .
    expect:
      rules: [baba play a, baba play g]

  - id: baba/parse/longest-note
    title: A note takes in a following SHARP or FLAT and an octave
    covers: [baba.parse.notes, baba.word.sharp, baba.word.flat]
    board: |
      BABA  PLAY  C  SHARP  .
      .     .     .  .      .
      KEKE  PLAY  D  FLAT   4
      .     .     .  .      .
      ME    PLAY  E  6      .
      .     .     .  .      .
      BOX   PLAY  F  5      .
    expect:
      rules: [baba play csharp, keke play dflat4, me play e6, box play f5]

  - id: baba/parse/octave-out-of-range
    title: An octave that does not exist is left off the note
    covers: [baba.parse.notes]
    board: |
      BABA  PLAY  C  3      .
      .     .     .  .      .
      KEKE  PLAY  A  SHARP  6
    expect:
      rules: [baba play c, keke play asharp]

  - id: baba/parse/notes-suit-only-play
    title: PLAY takes only notes, and no other verb takes them
    covers: [baba.parse.notes, baba.grammar.verb-objects]
    board: |
      BABA  PLAY  KEKE
      .     .     .
      BABA  PLAY  WIN
      .     .     .
      BABA  IS    C
      .     .     .
      BABA  HAS   C
      .     .     .
      BABA  PLAY  D
    expect:
      rules: [baba play d]

  - id: baba/parse/notes-need-play-text
    title: Without the text PLAY in the setup, letters spell no notes
    covers: [baba.parse.spelling]
    board: |
      BABA  P  L  A   Y    C  5
      .     .  .  .   .    .  .
      K     E  Y  IS  WIN  .  .
    expect:
      rules: [key is win]

  - id: baba/parse/single-note-begins-its-line
    title: After other letters, a note needs at least two tiles
    covers: [baba.parse.notes]
    board: |
      BABA  P  L  A  Y  C  5
      .     .  .  .  .  .  .
      KEKE  P  L  A  Y  C  .
      .     .  .  .  .  .  .
      PLAY  .  .  .  .  .  .
    expect:
      rules: [baba play c5]

  - id: baba/parse/note-beside-longer-word
    title: A note is kept although a longer word begins on its tile
    covers: [baba.parse.notes]
    board: |
      BABA  PLAY  C  A  T
    expect:
      rules: [baba play c]
