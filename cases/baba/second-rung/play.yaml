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

  - id: baba/second-rung/play-is-not-is
    title: PLAY pushed into the place of IS ends the rule
    covers: [baba.grammar.verb-objects]
    board: |
      .     baba  wall
      .     PLAY  .
      WALL  IS    STOP
      .     .     .
      .     .     .
      BABA  IS    YOU
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .     baba+wall
            .     .     .
            WALL  PLAY  STOP
            .     IS    .

  - id: baba/second-rung/play-is-no-noun
    title: ROCK IS PLAY turns the rock into nothing else
    covers: [baba.word.you, baba.grammar.verb-objects@448]
    board: |
      baba  .   rock
      BABA  IS  YOU
      ROCK  IS  PLAY
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock

  - id: baba/second-rung/play-does-not-protect
    title: ROCK PLAY ROCK does not keep a rock from being transformed
    covers: [baba.grammar.verb-objects, baba.change.outcomes]
    board: |
      baba  ROCK  .     IS  KEY
      rock  .     .     .   .
      BABA  IS    YOU   .   .
      ROCK  PLAY  ROCK  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/play-leaves-a-noun-to-the-next-sentence
    title: A noun after PLAY begins a sentence of its own, which the first noun does not join
    covers: [baba.parse.unsuitable-item]
    board: |
      baba  .     .     .   .
      keke  .     .     .   .
      KEKE  PLAY  BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .

  - id: baba/second-rung/play-is-not-and
    title: PLAY does not join a second property to a sentence
    covers: [baba.basics.shared-word]
    board: |
      baba  .   .    .     .
      BABA  IS  YOU  PLAY  WIN
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba  .  .  .
