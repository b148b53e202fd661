suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/silver-is-no-obstacle
    title: SILVER neither blocks, harms nor transforms
    covers: [baba.word.silver]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    SILVER
      ROCK  IS    SILVER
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

  - id: baba/second-rung/silver-takes-no-property-away
    title: SILVER does not take the place of a property that is given before or after it
    covers: [baba.word.silver, baba.word.push]
    board: |
      baba  rock  box     .
      BABA  IS    YOU     .
      ROCK  IS    PUSH    .
      ROCK  IS    SILVER  .
      BOX   IS    SILVER  .
      BOX   IS    PUSH    .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/silver-player-wins
    title: A player that is SILVER wins on a flag that is not
    covers: [baba.word.silver, baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    SILVER
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/silver-does-not-protect
    title: A player that is SILVER is defeated by a skull that is SILVER too
    covers: [baba.word.silver, baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     SILVER
      SKULL  IS     SILVER
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/silver-is-transformed
    title: A rock that is SILVER turns into one key, and nothing else
    covers: [baba.word.silver, baba.change.outcomes]
    board: |
      baba  ROCK  .       IS  KEY
      rock  .     .       .   .
      BABA  IS    YOU     .   .
      ROCK  IS    SILVER  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/silver-pushed-into-a-sentence
    title: The word SILVER is pushed, and ends the rule whose target it pushes out
    covers: [baba.word.silver, baba.basics.rules-follow-text]
    board: |
      .     .   baba    wall
      .     .   SILVER  .
      WALL  IS  STOP    .
      .     .   .       .
      BABA  IS  YOU     .
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .   .       baba+wall
            .     .   .       .
            WALL  IS  SILVER  .
            .     .   STOP    .

  - id: baba/second-rung/silver-is-no-subject
    title: SILVER IS PUSH does not make what is SILVER pushable
    covers: [baba.word.silver, baba.grammar.sentence]
    board: |
      baba    rock  .
      BABA    IS    YOU
      ROCK    IS    SILVER
      SILVER  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/silver-is-no-condition
    title: SILVER in front of a sentence is a stray word, and no condition
    covers: [baba.basics.reading]
    board: |
      baba    .     .   .
      SILVER  BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
