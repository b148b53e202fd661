suite: baba
versions: [480]
cases:
  - id: baba/second-rung/happy-is-no-obstacle
    title: HAPPY neither blocks, harms nor transforms
    covers: [baba.word.happy]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    HAPPY
      ROCK  IS    HAPPY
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

  - id: baba/second-rung/happy-takes-no-property-away
    title: HAPPY does not take the place of a property that is given before or after it
    covers: [baba.word.happy, baba.word.push]
    board: |
      baba  rock  box    .
      BABA  IS    YOU    .
      ROCK  IS    PUSH   .
      ROCK  IS    HAPPY  .
      BOX   IS    HAPPY  .
      BOX   IS    PUSH   .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/happy-player-wins
    title: A player that is HAPPY wins on a flag that is not
    covers: [baba.word.happy, baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    HAPPY
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/happy-does-not-protect
    title: A player that is HAPPY is defeated by a skull that is HAPPY too
    covers: [baba.word.happy, baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     HAPPY
      SKULL  IS     HAPPY
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/happy-is-transformed
    title: A rock that is HAPPY turns into one key, and nothing else
    covers: [baba.word.happy, baba.change.outcomes]
    board: |
      baba  ROCK  .      IS  KEY
      rock  .     .      .   .
      BABA  IS    YOU    .   .
      ROCK  IS    HAPPY  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/happy-pushed-into-a-sentence
    title: The word HAPPY is pushed, and ends the rule whose target it pushes out
    covers: [baba.word.happy, baba.basics.rules-follow-text]
    board: |
      .     .   baba   wall
      .     .   HAPPY  .
      WALL  IS  STOP   .
      .     .   .      .
      BABA  IS  YOU    .
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .   .      baba+wall
            .     .   .      .
            WALL  IS  HAPPY  .
            .     .   STOP   .

  - id: baba/second-rung/happy-is-no-subject
    title: HAPPY IS PUSH does not make what is HAPPY pushable
    covers: [baba.word.happy, baba.grammar.sentence]
    board: |
      baba   rock  .
      BABA   IS    YOU
      ROCK   IS    HAPPY
      HAPPY  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/happy-is-no-condition
    title: HAPPY in front of a sentence is a stray word, and no condition
    covers: [baba.basics.reading]
    board: |
      baba   .     .   .
      HAPPY  BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
