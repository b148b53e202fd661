suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/play-gives-no-property
    title: PLAY does not give a property as IS does
    covers: [baba.grammar.verb-objects]
    board: |
      baba  wall  .
      .     .     .
      BABA  IS    YOU
      WALL  PLAY  STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba+wall  .

  - id: baba/second-rung/play-transforms-nothing
    title: PLAY does not turn its subject into a noun
    covers: [baba.grammar.verb-objects]
    board: |
      baba  .     rock
      .     .     .
      BABA  IS    YOU
      ROCK  PLAY  KEY
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock

  - id: baba/second-rung/play-does-not-spoil-a-sentence
    title: A sentence stands although PLAY follows it
    covers: [baba.basics.shared-word]
    board: |
      baba  .   .    .     .
      .     .   .    .     .
      BABA  IS  YOU  PLAY  ROCK
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .
