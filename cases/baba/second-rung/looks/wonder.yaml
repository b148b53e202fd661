suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/wonder-is-no-obstacle
    title: WONDER neither blocks, harms nor transforms
    covers: [baba.word.wonder]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    WONDER
      ROCK  IS    WONDER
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

  - id: baba/second-rung/wonder-takes-no-property-away
    title: WONDER does not take the place of a property that is given before or after it
    covers: [baba.word.wonder, baba.word.push]
    board: |
      baba  rock  box     .
      BABA  IS    YOU     .
      ROCK  IS    PUSH    .
      ROCK  IS    WONDER  .
      BOX   IS    WONDER  .
      BOX   IS    PUSH    .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/wonder-player-wins
    title: A player that is WONDER wins on a flag that is not
    covers: [baba.word.wonder, baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    WONDER
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/wonder-does-not-protect
    title: A player that is WONDER is defeated by a skull that is WONDER too
    covers: [baba.word.wonder, baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     WONDER
      SKULL  IS     WONDER
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/wonder-is-transformed
    title: A rock that is WONDER turns into one key, and nothing else
    covers: [baba.word.wonder, baba.change.outcomes]
    board: |
      baba  ROCK  .       IS  KEY
      rock  .     .       .   .
      BABA  IS    YOU     .   .
      ROCK  IS    WONDER  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/wonder-pushed-into-a-sentence
    title: The word WONDER is pushed, and ends the rule whose target it pushes out
    covers: [baba.word.wonder, baba.basics.rules-follow-text]
    board: |
      .     .   baba    wall
      .     .   WONDER  .
      WALL  IS  STOP    .
      .     .   .       .
      BABA  IS  YOU     .
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .   .       baba+wall
            .     .   .       .
            WALL  IS  WONDER  .
            .     .   STOP    .

  - id: baba/second-rung/wonder-is-no-subject
    title: WONDER IS PUSH does not make what is WONDER pushable
    covers: [baba.word.wonder, baba.grammar.sentence]
    board: |
      baba    rock  .
      BABA    IS    YOU
      ROCK    IS    WONDER
      WONDER  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/wonder-is-no-condition
    title: WONDER in front of a sentence is a stray word, and no condition
    covers: [baba.basics.reading]
    board: |
      baba    .     .   .
      WONDER  BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
