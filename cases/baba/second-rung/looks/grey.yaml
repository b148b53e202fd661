suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/grey-is-no-obstacle
    title: GREY neither blocks, harms nor transforms
    covers: [baba.word.grey]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    GREY
      ROCK  IS    GREY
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

  - id: baba/second-rung/grey-takes-no-property-away
    title: GREY does not take the place of a property that is given before or after it
    covers: [baba.word.grey, baba.word.push]
    board: |
      baba  rock  box   .
      BABA  IS    YOU   .
      ROCK  IS    PUSH  .
      ROCK  IS    GREY  .
      BOX   IS    GREY  .
      BOX   IS    PUSH  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/grey-player-wins
    title: A player that is GREY wins on a flag that is not
    covers: [baba.word.grey, baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    GREY
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/grey-does-not-protect
    title: A player that is GREY is defeated by a skull that is GREY too
    covers: [baba.word.grey, baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     GREY
      SKULL  IS     GREY
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/grey-is-transformed
    title: A rock that is GREY turns into one key, and nothing else
    covers: [baba.word.grey, baba.change.outcomes]
    board: |
      baba  ROCK  .     IS  KEY
      rock  .     .     .   .
      BABA  IS    YOU   .   .
      ROCK  IS    GREY  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/grey-pushed-into-a-sentence
    title: The word GREY is pushed, and ends the rule whose target it pushes out
    covers: [baba.word.grey, baba.basics.rules-follow-text]
    board: |
      .     .   baba  wall
      .     .   GREY  .
      WALL  IS  STOP  .
      .     .   .     .
      BABA  IS  YOU   .
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .   .     baba+wall
            .     .   .     .
            WALL  IS  GREY  .
            .     .   STOP  .

  - id: baba/second-rung/grey-is-no-subject
    title: GREY IS PUSH does not make what is GREY pushable
    covers: [baba.word.grey, baba.grammar.sentence]
    board: |
      baba  rock  .
      BABA  IS    YOU
      ROCK  IS    GREY
      GREY  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/grey-is-no-condition
    title: GREY in front of a sentence is a stray word, and no condition
    covers: [baba.basics.reading]
    board: |
      baba  .     .   .
      GREY  BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
