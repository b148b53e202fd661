suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/cyan-is-no-obstacle
    title: CYAN neither blocks, harms nor transforms
    covers: [baba.word.cyan]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    CYAN
      ROCK  IS    CYAN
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

  - id: baba/second-rung/cyan-takes-no-property-away
    title: CYAN does not take the place of a property that is given before or after it
    covers: [baba.word.cyan, baba.word.push]
    board: |
      baba  rock  box   .
      BABA  IS    YOU   .
      ROCK  IS    PUSH  .
      ROCK  IS    CYAN  .
      BOX   IS    CYAN  .
      BOX   IS    PUSH  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/cyan-player-wins
    title: A player that is CYAN wins on a flag that is not
    covers: [baba.word.cyan, baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    CYAN
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/cyan-does-not-protect
    title: A player that is CYAN is defeated by a skull that is CYAN too
    covers: [baba.word.cyan, baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     CYAN
      SKULL  IS     CYAN
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/cyan-is-transformed
    title: A rock that is CYAN turns into one key, and nothing else
    covers: [baba.word.cyan, baba.change.outcomes]
    board: |
      baba  ROCK  .     IS  KEY
      rock  .     .     .   .
      BABA  IS    YOU   .   .
      ROCK  IS    CYAN  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/cyan-pushed-into-a-sentence
    title: The word CYAN is pushed, and ends the rule whose target it pushes out
    covers: [baba.word.cyan, baba.basics.rules-follow-text]
    board: |
      .     .   baba  wall
      .     .   CYAN  .
      WALL  IS  STOP  .
      .     .   .     .
      BABA  IS  YOU   .
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .   .     baba+wall
            .     .   .     .
            WALL  IS  CYAN  .
            .     .   STOP  .

  - id: baba/second-rung/cyan-is-no-subject
    title: CYAN IS PUSH does not make what is CYAN pushable
    covers: [baba.word.cyan, baba.grammar.sentence]
    board: |
      baba  rock  .
      BABA  IS    YOU
      ROCK  IS    CYAN
      CYAN  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/cyan-is-no-condition
    title: CYAN in front of a sentence is a stray word, and no condition
    covers: [baba.basics.reading]
    board: |
      baba  .     .   .
      CYAN  BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
