suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/rosy-is-no-obstacle
    title: ROSY neither blocks, harms nor transforms
    covers: [baba.word.rosy]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    ROSY
      ROCK  IS    ROSY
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

  - id: baba/second-rung/rosy-takes-no-property-away
    title: ROSY does not take the place of a property that is given before or after it
    covers: [baba.word.rosy, baba.word.push]
    board: |
      baba  rock  box   .
      BABA  IS    YOU   .
      ROCK  IS    PUSH  .
      ROCK  IS    ROSY  .
      BOX   IS    ROSY  .
      BOX   IS    PUSH  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/rosy-player-wins
    title: A player that is ROSY wins on a flag that is not
    covers: [baba.word.rosy, baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    ROSY
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/rosy-does-not-protect
    title: A player that is ROSY is defeated by a skull that is ROSY too
    covers: [baba.word.rosy, baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     ROSY
      SKULL  IS     ROSY
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/rosy-is-transformed
    title: A rock that is ROSY turns into one key, and nothing else
    covers: [baba.word.rosy, baba.change.outcomes]
    board: |
      baba  ROCK  .     IS  KEY
      rock  .     .     .   .
      BABA  IS    YOU   .   .
      ROCK  IS    ROSY  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/rosy-pushed-into-a-sentence
    title: The word ROSY is pushed, and ends the rule whose target it pushes out
    covers: [baba.word.rosy, baba.basics.rules-follow-text]
    board: |
      .     .   baba  wall
      .     .   ROSY  .
      WALL  IS  STOP  .
      .     .   .     .
      BABA  IS  YOU   .
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .   .     baba+wall
            .     .   .     .
            WALL  IS  ROSY  .
            .     .   STOP  .

  - id: baba/second-rung/rosy-is-no-subject
    title: ROSY IS PUSH does not make what is ROSY pushable
    covers: [baba.word.rosy, baba.grammar.sentence]
    board: |
      baba  rock  .
      BABA  IS    YOU
      ROCK  IS    ROSY
      ROSY  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/rosy-is-no-condition
    title: ROSY in front of a sentence is a stray word, and no condition
    covers: [baba.basics.reading]
    board: |
      baba  .     .   .
      ROSY  BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
