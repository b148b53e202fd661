suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/lime-is-no-obstacle
    title: LIME neither blocks, harms nor transforms
    covers: [baba.word.lime]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    LIME
      ROCK  IS    LIME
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

  - id: baba/second-rung/lime-takes-no-property-away
    title: LIME does not take the place of a property that is given before or after it
    covers: [baba.word.lime, baba.word.push]
    board: |
      baba  rock  box   .
      BABA  IS    YOU   .
      ROCK  IS    PUSH  .
      ROCK  IS    LIME  .
      BOX   IS    LIME  .
      BOX   IS    PUSH  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/lime-player-wins
    title: A player that is LIME wins on a flag that is not
    covers: [baba.word.lime, baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    LIME
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/lime-does-not-protect
    title: A player that is LIME is defeated by a skull that is LIME too
    covers: [baba.word.lime, baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     LIME
      SKULL  IS     LIME
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/lime-is-transformed
    title: A rock that is LIME turns into one key, and nothing else
    covers: [baba.word.lime, baba.change.outcomes]
    board: |
      baba  ROCK  .     IS  KEY
      rock  .     .     .   .
      BABA  IS    YOU   .   .
      ROCK  IS    LIME  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/lime-pushed-into-a-sentence
    title: The word LIME is pushed, and ends the rule whose target it pushes out
    covers: [baba.word.lime, baba.basics.rules-follow-text]
    board: |
      .     .   baba  wall
      .     .   LIME  .
      WALL  IS  STOP  .
      .     .   .     .
      BABA  IS  YOU   .
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .   .     baba+wall
            .     .   .     .
            WALL  IS  LIME  .
            .     .   STOP  .

  - id: baba/second-rung/lime-is-no-subject
    title: LIME IS PUSH does not make what is LIME pushable
    covers: [baba.word.lime, baba.grammar.sentence]
    board: |
      baba  rock  .
      BABA  IS    YOU
      ROCK  IS    LIME
      LIME  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/lime-is-no-condition
    title: LIME in front of a sentence is a stray word, and no condition
    covers: [baba.basics.reading]
    board: |
      baba  .     .   .
      LIME  BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
