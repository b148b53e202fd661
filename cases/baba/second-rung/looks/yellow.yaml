suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/yellow-is-no-obstacle
    title: YELLOW neither blocks, harms nor transforms
    covers: [baba.word.yellow]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    YELLOW
      ROCK  IS    YELLOW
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

  - id: baba/second-rung/yellow-takes-no-property-away
    title: YELLOW does not take the place of a property that is given before or after it
    covers: [baba.word.yellow, baba.word.push]
    board: |
      baba  rock  box     .
      BABA  IS    YOU     .
      ROCK  IS    PUSH    .
      ROCK  IS    YELLOW  .
      BOX   IS    YELLOW  .
      BOX   IS    PUSH    .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/yellow-player-wins
    title: A player that is YELLOW wins on a flag that is not
    covers: [baba.word.yellow, baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    YELLOW
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/yellow-does-not-protect
    title: A player that is YELLOW is defeated by a skull that is YELLOW too
    covers: [baba.word.yellow, baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     YELLOW
      SKULL  IS     YELLOW
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/yellow-is-transformed
    title: A rock that is YELLOW turns into one key, and nothing else
    covers: [baba.word.yellow, baba.change.outcomes]
    board: |
      baba  ROCK  .       IS  KEY
      rock  .     .       .   .
      BABA  IS    YOU     .   .
      ROCK  IS    YELLOW  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/yellow-pushed-into-a-sentence
    title: The word YELLOW is pushed, and ends the rule whose target it pushes out
    covers: [baba.word.yellow, baba.basics.rules-follow-text]
    board: |
      .     .   baba    wall
      .     .   YELLOW  .
      WALL  IS  STOP    .
      .     .   .       .
      BABA  IS  YOU     .
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .   .       baba+wall
            .     .   .       .
            WALL  IS  YELLOW  .
            .     .   STOP    .

  - id: baba/second-rung/yellow-is-no-subject
    title: YELLOW IS PUSH does not make what is YELLOW pushable
    covers: [baba.word.yellow, baba.grammar.sentence]
    board: |
      baba    rock  .
      BABA    IS    YOU
      ROCK    IS    YELLOW
      YELLOW  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/yellow-is-no-condition
    title: YELLOW in front of a sentence is a stray word, and no condition
    covers: [baba.basics.reading]
    board: |
      baba    .     .   .
      YELLOW  BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
