suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/orange-is-no-obstacle
    title: ORANGE neither blocks, harms nor transforms
    covers: [baba.word.orange]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    ORANGE
      ROCK  IS    ORANGE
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

  - id: baba/second-rung/orange-takes-no-property-away
    title: ORANGE does not take the place of a property that is given before or after it
    covers: [baba.word.orange, baba.word.push]
    board: |
      baba  rock  box     .
      BABA  IS    YOU     .
      ROCK  IS    PUSH    .
      ROCK  IS    ORANGE  .
      BOX   IS    ORANGE  .
      BOX   IS    PUSH    .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/orange-player-wins
    title: A player that is ORANGE wins on a flag that is not
    covers: [baba.word.orange, baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    ORANGE
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/orange-does-not-protect
    title: A player that is ORANGE is defeated by a skull that is ORANGE too
    covers: [baba.word.orange, baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     ORANGE
      SKULL  IS     ORANGE
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/orange-is-transformed
    title: A rock that is ORANGE turns into one key, and nothing else
    covers: [baba.word.orange, baba.change.outcomes]
    board: |
      baba  ROCK  .       IS  KEY
      rock  .     .       .   .
      BABA  IS    YOU     .   .
      ROCK  IS    ORANGE  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/orange-pushed-into-a-sentence
    title: The word ORANGE is pushed, and ends the rule whose target it pushes out
    covers: [baba.word.orange, baba.basics.rules-follow-text]
    board: |
      .     .   baba    wall
      .     .   ORANGE  .
      WALL  IS  STOP    .
      .     .   .       .
      BABA  IS  YOU     .
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .   .       baba+wall
            .     .   .       .
            WALL  IS  ORANGE  .
            .     .   STOP    .

  - id: baba/second-rung/orange-is-no-subject
    title: ORANGE IS PUSH does not make what is ORANGE pushable
    covers: [baba.word.orange, baba.grammar.sentence]
    board: |
      baba    rock  .
      BABA    IS    YOU
      ROCK    IS    ORANGE
      ORANGE  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/orange-is-no-condition
    title: ORANGE in front of a sentence is a stray word, and no condition
    covers: [baba.basics.reading]
    board: |
      baba    .     .   .
      ORANGE  BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
