suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/best-is-no-obstacle
    title: BEST neither blocks, harms nor transforms
    covers: [baba.word.best]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    BEST
      ROCK  IS    BEST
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

  - id: baba/second-rung/best-takes-no-property-away
    title: BEST does not take the place of a property that is given before or after it
    covers: [baba.word.best, baba.word.push]
    board: |
      baba  rock  box   .
      BABA  IS    YOU   .
      ROCK  IS    PUSH  .
      ROCK  IS    BEST  .
      BOX   IS    BEST  .
      BOX   IS    PUSH  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/best-player-wins
    title: A player that is BEST wins on a flag that is not
    covers: [baba.word.best, baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    BEST
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/best-does-not-protect
    title: A player that is BEST is defeated by a skull that is BEST too
    covers: [baba.word.best, baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     BEST
      SKULL  IS     BEST
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/best-is-transformed
    title: A rock that is BEST turns into one key, and nothing else
    covers: [baba.word.best, baba.change.outcomes]
    board: |
      baba  ROCK  .     IS  KEY
      rock  .     .     .   .
      BABA  IS    YOU   .   .
      ROCK  IS    BEST  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/best-pushed-into-a-sentence
    title: The word BEST is pushed, and ends the rule whose target it pushes out
    covers: [baba.word.best, baba.basics.rules-follow-text]
    board: |
      .     .   baba  wall
      .     .   BEST  .
      WALL  IS  STOP  .
      .     .   .     .
      BABA  IS  YOU   .
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .   .     baba+wall
            .     .   .     .
            WALL  IS  BEST  .
            .     .   STOP  .

  - id: baba/second-rung/best-is-no-subject
    title: BEST IS PUSH does not make what is BEST pushable
    covers: [baba.word.best, baba.grammar.sentence]
    board: |
      baba  rock  .
      BABA  IS    YOU
      ROCK  IS    BEST
      BEST  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/best-is-no-condition
    title: BEST in front of a sentence is a stray word, and no condition
    covers: [baba.basics.reading]
    board: |
      baba  .     .   .
      BEST  BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
