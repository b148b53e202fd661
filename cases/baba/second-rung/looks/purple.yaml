suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/purple-is-no-obstacle
    title: PURPLE neither blocks, harms nor transforms
    covers: [baba.word.purple]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    PURPLE
      ROCK  IS    PURPLE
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

  - id: baba/second-rung/purple-takes-no-property-away
    title: PURPLE does not take the place of a property that is given before or after it
    covers: [baba.word.purple, baba.word.push]
    board: |
      baba  rock  box     .
      BABA  IS    YOU     .
      ROCK  IS    PUSH    .
      ROCK  IS    PURPLE  .
      BOX   IS    PURPLE  .
      BOX   IS    PUSH    .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/purple-player-wins
    title: A player that is PURPLE wins on a flag that is not
    covers: [baba.word.purple, baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    PURPLE
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/purple-does-not-protect
    title: A player that is PURPLE is defeated by a skull that is PURPLE too
    covers: [baba.word.purple, baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     PURPLE
      SKULL  IS     PURPLE
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/purple-is-transformed
    title: A rock that is PURPLE turns into one key, and nothing else
    covers: [baba.word.purple, baba.change.outcomes]
    board: |
      baba  ROCK  .       IS  KEY
      rock  .     .       .   .
      BABA  IS    YOU     .   .
      ROCK  IS    PURPLE  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/purple-pushed-into-a-sentence
    title: The word PURPLE is pushed, and ends the rule whose target it pushes out
    covers: [baba.word.purple, baba.basics.rules-follow-text]
    board: |
      .     .   baba    wall
      .     .   PURPLE  .
      WALL  IS  STOP    .
      .     .   .       .
      BABA  IS  YOU     .
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .   .       baba+wall
            .     .   .       .
            WALL  IS  PURPLE  .
            .     .   STOP    .

  - id: baba/second-rung/purple-is-no-subject
    title: PURPLE IS PUSH does not make what is PURPLE pushable
    covers: [baba.word.purple, baba.grammar.sentence]
    board: |
      baba    rock  .
      BABA    IS    YOU
      ROCK    IS    PURPLE
      PURPLE  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/purple-is-no-condition
    title: PURPLE in front of a sentence is a stray word, and no condition
    covers: [baba.basics.reading]
    board: |
      baba    .     .   .
      PURPLE  BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
