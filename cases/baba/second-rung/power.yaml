suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/power-is-not-solid
    title: A POWER object does nothing to whoever walks onto it
    covers: [baba.word.you]
    board: |
      baba  bolt  .
      .     .     .
      BABA  IS    YOU
      BOLT  IS    POWER
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba+bolt  .

  - id: baba/second-rung/power-keeps-other-rules
    title: A POWER object keeps its other properties
    covers: [baba.word.push]
    board: |
      baba  bolt  .
      .     .     .
      BABA  IS    YOU
      BOLT  IS    POWER
      BOLT  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba  bolt

  - id: baba/second-rung/power-player-wins
    title: A player that is POWER wins on a flag that is not
    covers: [baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    POWER
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/power-does-not-protect
    title: A player that is POWER is defeated by a skull that is POWER too
    covers: [baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     POWER
      SKULL  IS     POWER
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/power-is-transformed
    title: A rock that is POWER turns into one key, and nothing else
    covers: [baba.change.outcomes]
    board: |
      baba  ROCK  .      IS  KEY
      rock  .     .      .   .
      BABA  IS    YOU    .   .
      ROCK  IS    POWER  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/power-pushed-into-a-sentence
    title: The word POWER is pushed, and ends the rule whose target it pushes out
    covers: [baba.basics.rules-follow-text]
    board: |
      .     .   baba   wall
      .     .   POWER  .
      WALL  IS  STOP   .
      .     .   .      .
      BABA  IS  YOU    .
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .   .      baba+wall
            .     .   .      .
            WALL  IS  POWER  .
            .     .   STOP   .

  - id: baba/second-rung/power-is-no-subject
    title: POWER IS PUSH does not make what is POWER pushable
    covers: [baba.grammar.sentence]
    board: |
      baba   rock  .
      BABA   IS    YOU
      ROCK   IS    POWER
      POWER  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/power-is-no-condition
    title: POWER in front of a sentence is a stray word, and no condition
    covers: [baba.basics.reading]
    board: |
      baba   .     .   .
      POWER  BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
