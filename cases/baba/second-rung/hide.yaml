suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/hide-is-no-obstacle
    title: HIDE neither blocks, harms nor transforms
    covers: [baba.word.hide]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    HIDE
      ROCK  IS    HIDE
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

  - id: baba/second-rung/hidden-still-blocks
    title: A hidden STOP object blocks
    covers: [baba.word.hide, baba.word.stop]
    board: |
      baba  wall  .
      BABA  IS    YOU
      WALL  IS    STOP
      WALL  IS    HIDE
    steps:
      - do: right
        expect:
          board: |
            baba  wall  .

  - id: baba/second-rung/hidden-still-wins
    title: A hidden WIN object wins
    covers: [baba.word.hide, baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      FLAG  IS    WIN
      FLAG  IS    HIDE
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/hide-takes-no-property-away
    title: HIDE does not take the place of a property that is given before or after it
    covers: [baba.word.hide, baba.word.push]
    board: |
      baba  rock  box   .
      BABA  IS    YOU   .
      ROCK  IS    PUSH  .
      ROCK  IS    HIDE  .
      BOX   IS    HIDE  .
      BOX   IS    PUSH  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/hide-player-wins
    title: A player that is HIDE wins on a flag that is not
    covers: [baba.word.hide, baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    HIDE
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/hide-does-not-protect
    title: A player that is HIDE is defeated by a skull that is HIDE too
    covers: [baba.word.hide, baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     HIDE
      SKULL  IS     HIDE
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/hide-is-transformed
    title: A rock that is HIDE turns into one key, and nothing else
    covers: [baba.word.hide, baba.change.outcomes]
    board: |
      baba  ROCK  .     IS  KEY
      rock  .     .     .   .
      BABA  IS    YOU   .   .
      ROCK  IS    HIDE  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/hide-pushed-into-a-sentence
    title: The word HIDE is pushed, and ends the rule whose target it pushes out
    covers: [baba.word.hide, baba.basics.rules-follow-text]
    board: |
      .     .   baba  wall
      .     .   HIDE  .
      WALL  IS  STOP  .
      .     .   .     .
      BABA  IS  YOU   .
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .   .     baba+wall
            .     .   .     .
            WALL  IS  HIDE  .
            .     .   STOP  .

  - id: baba/second-rung/hide-is-no-subject
    title: HIDE IS PUSH does not make what is HIDE pushable
    covers: [baba.word.hide, baba.grammar.sentence]
    board: |
      baba  rock  .
      BABA  IS    YOU
      ROCK  IS    HIDE
      HIDE  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/hide-is-no-condition
    title: HIDE in front of a sentence is a stray word, and no condition
    covers: [baba.basics.reading]
    board: |
      baba  .     .   .
      HIDE  BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
