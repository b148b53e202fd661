suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/blue-is-no-obstacle
    title: BLUE neither blocks, harms nor transforms
    covers: [baba.word.blue]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    BLUE
      ROCK  IS    BLUE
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

  - id: baba/second-rung/blue-takes-no-property-away
    title: BLUE does not take the place of a property that is given before or after it
    covers: [baba.word.blue, baba.word.push]
    board: |
      baba  rock  box   .
      BABA  IS    YOU   .
      ROCK  IS    PUSH  .
      ROCK  IS    BLUE  .
      BOX   IS    BLUE  .
      BOX   IS    PUSH  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/blue-player-wins
    title: A player that is BLUE wins on a flag that is not
    covers: [baba.word.blue, baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    BLUE
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/blue-does-not-protect
    title: A player that is BLUE is defeated by a skull that is BLUE too
    covers: [baba.word.blue, baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     BLUE
      SKULL  IS     BLUE
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/blue-is-transformed
    title: A rock that is BLUE turns into one key, and nothing else
    covers: [baba.word.blue, baba.change.outcomes]
    board: |
      baba  ROCK  .     IS  KEY
      rock  .     .     .   .
      BABA  IS    YOU   .   .
      ROCK  IS    BLUE  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/blue-pushed-into-a-sentence
    title: The word BLUE is pushed, and ends the rule whose target it pushes out
    covers: [baba.word.blue, baba.basics.rules-follow-text]
    board: |
      .     .   baba  wall
      .     .   BLUE  .
      WALL  IS  STOP  .
      .     .   .     .
      BABA  IS  YOU   .
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .   .     baba+wall
            .     .   .     .
            WALL  IS  BLUE  .
            .     .   STOP  .

  - id: baba/second-rung/blue-is-no-subject
    title: BLUE IS PUSH does not make what is BLUE pushable
    covers: [baba.word.blue, baba.grammar.sentence]
    board: |
      baba  rock  .
      BABA  IS    YOU
      ROCK  IS    BLUE
      BLUE  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/blue-is-no-condition
    title: BLUE in front of a sentence is a stray word, and no condition
    covers: [baba.basics.reading]
    board: |
      baba  .     .   .
      BLUE  BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
