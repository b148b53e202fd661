suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/brown-is-no-obstacle
    title: BROWN neither blocks, harms nor transforms
    covers: [baba.word.brown]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    BROWN
      ROCK  IS    BROWN
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba+rock  .
      - do: right
        expect:
          board: |
            .  rock  baba

  - id: baba/second-rung/brown-takes-no-property-away
    title: BROWN does not take the place of a property that is given before or after it
    covers: [baba.word.brown, baba.word.push]
    board: |
      baba  rock  box    .
      BABA  IS    YOU    .
      ROCK  IS    PUSH   .
      ROCK  IS    BROWN  .
      BOX   IS    BROWN  .
      BOX   IS    PUSH   .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/brown-player-wins
    title: A player that is BROWN wins on a flag that is not
    covers: [baba.word.brown, baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    BROWN
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/brown-does-not-protect
    title: A player that is BROWN is defeated by a skull that is BROWN too
    covers: [baba.word.brown, baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     BROWN
      SKULL  IS     BROWN
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/brown-is-transformed
    title: A rock that is BROWN turns into one key, and nothing else
    covers: [baba.word.brown, baba.change.outcomes]
    board: |
      baba  ROCK  .      IS  KEY
      rock  .     .      .   .
      BABA  IS    YOU    .   .
      ROCK  IS    BROWN  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/brown-pushed-into-a-sentence
    title: The word BROWN is pushed, and ends the rule whose target it pushes out
    covers: [baba.word.brown, baba.basics.rules-follow-text]
    board: |
      .     .   baba   wall
      .     .   BROWN  .
      WALL  IS  STOP   .
      .     .   .      .
      BABA  IS  YOU    .
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .   .      baba+wall
            .     .   .      .
            WALL  IS  BROWN  .
            .     .   STOP   .

  - id: baba/second-rung/brown-is-no-subject
    title: BROWN IS PUSH does not make what is BROWN pushable
    covers: [baba.word.brown, baba.grammar.sentence]
    board: |
      baba   rock  .
      BABA   IS    YOU
      ROCK   IS    BROWN
      BROWN  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/brown-is-no-condition
    title: BROWN in front of a sentence is a stray word, and no condition
    covers: [baba.basics.reading]
    board: |
      baba   .     .   .
      BROWN  BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
