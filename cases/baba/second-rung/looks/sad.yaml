suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/sad-is-no-obstacle
    title: SAD neither blocks, harms nor transforms
    covers: [baba.word.sad]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    SAD
      ROCK  IS    SAD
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

  - id: baba/second-rung/sad-takes-no-property-away
    title: SAD does not take the place of a property that is given before or after it
    covers: [baba.word.sad, baba.word.push]
    board: |
      baba  rock  box   .
      BABA  IS    YOU   .
      ROCK  IS    PUSH  .
      ROCK  IS    SAD   .
      BOX   IS    SAD   .
      BOX   IS    PUSH  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/sad-player-wins
    title: A player that is SAD wins on a flag that is not
    covers: [baba.word.sad, baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    SAD
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/sad-does-not-protect
    title: A player that is SAD is defeated by a skull that is SAD too
    covers: [baba.word.sad, baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     SAD
      SKULL  IS     SAD
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/sad-is-transformed
    title: A rock that is SAD turns into one key, and nothing else
    covers: [baba.word.sad, baba.change.outcomes]
    board: |
      baba  ROCK  .    IS  KEY
      rock  .     .    .   .
      BABA  IS    YOU  .   .
      ROCK  IS    SAD  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/sad-pushed-into-a-sentence
    title: The word SAD is pushed, and ends the rule whose target it pushes out
    covers: [baba.word.sad, baba.basics.rules-follow-text]
    board: |
      .     .   baba  wall
      .     .   SAD   .
      WALL  IS  STOP  .
      .     .   .     .
      BABA  IS  YOU   .
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .   .     baba+wall
            .     .   .     .
            WALL  IS  SAD   .
            .     .   STOP  .

  - id: baba/second-rung/sad-is-no-subject
    title: SAD IS PUSH does not make what is SAD pushable
    covers: [baba.word.sad, baba.grammar.sentence]
    board: |
      baba  rock  .
      BABA  IS    YOU
      ROCK  IS    SAD
      SAD   IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/sad-is-no-condition
    title: SAD in front of a sentence is a stray word, and no condition
    covers: [baba.basics.reading]
    board: |
      baba  .     .   .
      SAD   BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
