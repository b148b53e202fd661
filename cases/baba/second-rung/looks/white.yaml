suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/white-is-no-obstacle
    title: WHITE neither blocks, harms nor transforms
    covers: [baba.word.white]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    WHITE
      ROCK  IS    WHITE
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

  - id: baba/second-rung/white-takes-no-property-away
    title: WHITE does not take the place of a property that is given before or after it
    covers: [baba.word.white, baba.word.push]
    board: |
      baba  rock  box    .
      BABA  IS    YOU    .
      ROCK  IS    PUSH   .
      ROCK  IS    WHITE  .
      BOX   IS    WHITE  .
      BOX   IS    PUSH   .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/white-player-wins
    title: A player that is WHITE wins on a flag that is not
    covers: [baba.word.white, baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    WHITE
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/white-does-not-protect
    title: A player that is WHITE is defeated by a skull that is WHITE too
    covers: [baba.word.white, baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     WHITE
      SKULL  IS     WHITE
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/white-is-transformed
    title: A rock that is WHITE turns into one key, and nothing else
    covers: [baba.word.white, baba.change.outcomes]
    board: |
      baba  ROCK  .      IS  KEY
      rock  .     .      .   .
      BABA  IS    YOU    .   .
      ROCK  IS    WHITE  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/white-pushed-into-a-sentence
    title: The word WHITE is pushed, and ends the rule whose target it pushes out
    covers: [baba.word.white, baba.basics.rules-follow-text]
    board: |
      .     .   baba   wall
      .     .   WHITE  .
      WALL  IS  STOP   .
      .     .   .      .
      BABA  IS  YOU    .
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .   .      baba+wall
            .     .   .      .
            WALL  IS  WHITE  .
            .     .   STOP   .

  - id: baba/second-rung/white-is-no-subject
    title: WHITE IS PUSH does not make what is WHITE pushable
    covers: [baba.word.white, baba.grammar.sentence]
    board: |
      baba   rock  .
      BABA   IS    YOU
      ROCK   IS    WHITE
      WHITE  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/white-is-no-condition
    title: WHITE in front of a sentence is a stray word, and no condition
    covers: [baba.basics.reading]
    board: |
      baba   .     .   .
      WHITE  BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
