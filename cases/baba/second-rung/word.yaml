suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/word-object-as-subject
    title: A rock that is WORD reads as ROCK
    covers: [baba.word.word]
    board: |
      baba  rock  .
      .     .     .
      rock  IS    STOP
      .     .     .
      BABA  IS    YOU
      ROCK  IS    WORD
    steps:
      - do: right
        expect:
          board: |
            baba  rock  .

  - id: baba/second-rung/word-is-for-one-kind
    title: Only the kind that is WORD is read
    covers: [baba.word.word]
    board: |
      baba  box  .
      .     .    .
      box   IS   STOP
      .     .    .
      rock  IS   HOT
      .     .    .
      BABA  IS   YOU
      ROCK  IS   WORD
    steps:
      - do: right
        expect:
          board: |
            .  baba+box  .

  - id: baba/second-rung/word-object-reads-downward
    title: A word object begins a downward sentence too
    covers: [baba.word.word]
    board: |
      baba  rock  .
      .     IS    .
      .     STOP  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    WORD
    steps:
      - do: right
        expect:
          board: |
            baba  rock  .

  - id: baba/second-rung/word-object-is-not-pushed
    title: WORD does not make an object PUSH, as text is
    covers: [baba.word.you]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    WORD
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/word-object-as-target
    title: A word object that is pushed to the end of a sentence is its target
    covers: [baba.word.word]
    board: |
      .     .   baba
      .     .   rock
      KEY   IS  .
      .     .   .
      key   .   .
      .     .   .
      BABA  IS  YOU
      ROCK  IS  WORD
      ROCK  IS  PUSH
    steps:
      - do: down
        expect:
          board: |
            .     .   .
            .     .   baba
            KEY   IS  rock
            .     .   .
            rock  .   .

  - id: baba/second-rung/word-object-leaves
    title: A sentence breaks when its word object walks away
    covers: [baba.word.word]
    board: |
      baba  IS  DEFEAT
      .     .   .
      .     .   .
      BABA  IS  YOU
      BABA  IS  WORD
    steps:
      - do: down
        expect:
          board: |
            .     IS  DEFEAT
            baba  .   .

  - id: baba/second-rung/word-rule-is-broken
    title: An object is no longer read once its WORD sentence is broken
    covers: [baba.word.word]
    board: |
      baba  ROCK  .
      rock  IS    .
      .     WORD  .
      .     .     .
      rock  IS    STOP
      .     .     .
      BABA  IS    YOU
    steps:
      - do: [right, left, down]
        expect:
          board: |
            .          .   ROCK
            rock+baba  IS  .
