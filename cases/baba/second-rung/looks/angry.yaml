suite: baba
versions: [480]
cases:
  - id: baba/second-rung/angry-is-no-obstacle
    title: ANGRY neither blocks, harms nor transforms
    covers: [baba.word.angry]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    ANGRY
      ROCK  IS    ANGRY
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

  - id: baba/second-rung/angry-takes-no-property-away
    title: ANGRY does not take the place of a property that is given before or after it
    covers: [baba.word.angry, baba.word.push]
    board: |
      baba  rock  box    .
      BABA  IS    YOU    .
      ROCK  IS    PUSH   .
      ROCK  IS    ANGRY  .
      BOX   IS    ANGRY  .
      BOX   IS    PUSH   .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/angry-player-wins
    title: A player that is ANGRY wins on a flag that is not
    covers: [baba.word.angry, baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    ANGRY
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/angry-does-not-protect
    title: A player that is ANGRY is defeated by a skull that is ANGRY too
    covers: [baba.word.angry, baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     ANGRY
      SKULL  IS     ANGRY
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/angry-is-transformed
    title: A rock that is ANGRY turns into one key, and nothing else
    covers: [baba.word.angry, baba.change.outcomes]
    board: |
      baba  ROCK  .      IS  KEY
      rock  .     .      .   .
      BABA  IS    YOU    .   .
      ROCK  IS    ANGRY  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/angry-pushed-into-a-sentence
    title: The word ANGRY is pushed, and ends the rule whose target it pushes out
    covers: [baba.word.angry, baba.basics.rules-follow-text]
    board: |
      .     .   baba   wall
      .     .   ANGRY  .
      WALL  IS  STOP   .
      .     .   .      .
      BABA  IS  YOU    .
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .   .      baba+wall
            .     .   .      .
            WALL  IS  ANGRY  .
            .     .   STOP   .

  - id: baba/second-rung/angry-is-no-subject
    title: ANGRY IS PUSH does not make what is ANGRY pushable
    covers: [baba.word.angry, baba.grammar.sentence]
    board: |
      baba   rock  .
      BABA   IS    YOU
      ROCK   IS    ANGRY
      ANGRY  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/angry-is-no-condition
    title: ANGRY in front of a sentence is a stray word, and no condition
    covers: [baba.basics.reading]
    board: |
      baba   .     .   .
      ANGRY  BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
