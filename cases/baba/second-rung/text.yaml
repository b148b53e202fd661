suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/text-is-you
    title: TEXT IS YOU moves every word, in a sentence or not, and no object
    covers: [baba.word.text]
    board: |
      TEXT  IS  YOU   .
      .     .   .     .
      ROCK  .   rock  .
    steps:
      - do: right
        expect:
          board: |
            .  TEXT  IS    YOU
            .  .     .     .
            .  ROCK  rock  .

  - id: baba/second-rung/stop-text-is-pushed
    title: Text that is STOP is still pushed
    covers: [baba.base.text-push]
    board: |
      baba  ROCK  .
      .     .     .
      BABA  IS    YOU
      TEXT  IS    STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba  ROCK

  - id: baba/second-rung/pushing-win-text-does-not-win
    title: Pushing a word is not touching it, so TEXT IS WIN does not win
    covers: [baba.base.text-push]
    board: |
      baba  ROCK  .
      .     .     .
      BABA  IS    YOU
      TEXT  IS    WIN
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba  ROCK

  - id: baba/second-rung/sink-text
    title: A word that is SINK goes down with the object that it is pushed onto
    covers: [baba.word.text]
    board: |
      baba  KEY  rock
      .     .    .
      BABA  IS   YOU
      TEXT  IS   SINK
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/second-rung/melting-text-breaks-its-rule
    title: A word that melts takes its rule with it
    covers: [baba.word.text]
    board: |
      baba  WALL  lava
      .     IS    .
      wall  STOP  .
      .     .     .
      BABA  IS    YOU
      TEXT  IS    MELT
      LAVA  IS    HOT
    steps:
      - do: [right, left, down, down]
        expect:
          board: |
            .          .     lava
            .          IS    .
            baba+wall  STOP  .

  - id: baba/second-rung/noun-becomes-its-word
    title: ROCK IS TEXT turns a rock into the word ROCK
    covers: [baba.change.text]
    board: |
      baba  ROCK  .    IS  TEXT
      .     .     .    .   .
      rock  .     .    .   .
      .     .     .    .   .
      BABA  IS    YOU  .   .
    steps:
      - do: right
        expect:
          board: |
            .     baba  ROCK  IS  TEXT
            .     .     .     .   .
            ROCK  .     .     .   .

  - id: baba/second-rung/text-becomes-a-noun
    title: TEXT IS ROCK turns every word into a rock
    covers: [baba.change.text]
    board: |
      baba  TEXT  .    IS  ROCK
      .     .     .    .   .
      BABA  IS    YOU  .   .
    steps:
      - do: right
        expect:
          board: |
            .     baba  rock  rock  rock
            .     .     .     .     .
            rock  rock  rock  .     .
