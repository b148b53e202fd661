suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/pink-is-no-obstacle
    title: PINK neither blocks, harms nor transforms
    covers: [baba.word.pink]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    PINK
      ROCK  IS    PINK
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

  - id: baba/second-rung/pink-takes-no-property-away
    title: PINK does not take the place of a property that is given before or after it
    covers: [baba.word.pink, baba.word.push]
    board: |
      baba  rock  box   .
      BABA  IS    YOU   .
      ROCK  IS    PUSH  .
      ROCK  IS    PINK  .
      BOX   IS    PINK  .
      BOX   IS    PUSH  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/pink-player-wins
    title: A player that is PINK wins on a flag that is not
    covers: [baba.word.pink, baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    PINK
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/pink-does-not-protect
    title: A player that is PINK is defeated by a skull that is PINK too
    covers: [baba.word.pink, baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     PINK
      SKULL  IS     PINK
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/pink-is-transformed
    title: A rock that is PINK turns into one key, and nothing else
    covers: [baba.word.pink, baba.change.outcomes]
    board: |
      baba  ROCK  .     IS  KEY
      rock  .     .     .   .
      BABA  IS    YOU   .   .
      ROCK  IS    PINK  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/pink-pushed-into-a-sentence
    title: The word PINK is pushed, and ends the rule whose target it pushes out
    covers: [baba.word.pink, baba.basics.rules-follow-text]
    board: |
      .     .   baba  wall
      .     .   PINK  .
      WALL  IS  STOP  .
      .     .   .     .
      BABA  IS  YOU   .
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .   .     baba+wall
            .     .   .     .
            WALL  IS  PINK  .
            .     .   STOP  .

  - id: baba/second-rung/pink-is-no-subject
    title: PINK IS PUSH does not make what is PINK pushable
    covers: [baba.word.pink, baba.grammar.sentence]
    board: |
      baba  rock  .
      BABA  IS    YOU
      ROCK  IS    PINK
      PINK  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/pink-is-no-condition
    title: PINK in front of a sentence is a stray word, and no condition
    covers: [baba.basics.reading]
    board: |
      baba  .     .   .
      PINK  BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
