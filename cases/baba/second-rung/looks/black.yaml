suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/black-is-no-obstacle
    title: BLACK neither blocks, harms nor transforms
    covers: [baba.word.black]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    BLACK
      ROCK  IS    BLACK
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

  - id: baba/second-rung/black-takes-no-property-away
    title: BLACK does not take the place of a property that is given before or after it
    covers: [baba.word.black, baba.word.push]
    board: |
      baba  rock  box    .
      BABA  IS    YOU    .
      ROCK  IS    PUSH   .
      ROCK  IS    BLACK  .
      BOX   IS    BLACK  .
      BOX   IS    PUSH   .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/black-player-wins
    title: A player that is BLACK wins on a flag that is not
    covers: [baba.word.black, baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    BLACK
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/black-does-not-protect
    title: A player that is BLACK is defeated by a skull that is BLACK too
    covers: [baba.word.black, baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     BLACK
      SKULL  IS     BLACK
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/black-is-transformed
    title: A rock that is BLACK turns into one key, and nothing else
    covers: [baba.word.black, baba.change.outcomes]
    board: |
      baba  ROCK  .      IS  KEY
      rock  .     .      .   .
      BABA  IS    YOU    .   .
      ROCK  IS    BLACK  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/black-pushed-into-a-sentence
    title: The word BLACK is pushed, and ends the rule whose target it pushes out
    covers: [baba.word.black, baba.basics.rules-follow-text]
    board: |
      .     .   baba   wall
      .     .   BLACK  .
      WALL  IS  STOP   .
      .     .   .      .
      BABA  IS  YOU    .
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .   .      baba+wall
            .     .   .      .
            WALL  IS  BLACK  .
            .     .   STOP   .

  - id: baba/second-rung/black-is-no-subject
    title: BLACK IS PUSH does not make what is BLACK pushable
    covers: [baba.word.black, baba.grammar.sentence]
    board: |
      baba   rock  .
      BABA   IS    YOU
      ROCK   IS    BLACK
      BLACK  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/black-is-no-condition
    title: BLACK in front of a sentence is a stray word, and no condition
    covers: [baba.basics.reading]
    board: |
      baba   .     .   .
      BLACK  BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
