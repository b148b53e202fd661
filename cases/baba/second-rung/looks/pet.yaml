suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/pet-is-no-obstacle
    title: PET neither blocks, harms nor transforms
    covers: [baba.word.pet]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    PET
      ROCK  IS    PET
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

  - id: baba/second-rung/pet-takes-no-property-away
    title: PET does not take the place of a property that is given before or after it
    covers: [baba.word.pet, baba.word.push]
    board: |
      baba  rock  box   .
      BABA  IS    YOU   .
      ROCK  IS    PUSH  .
      ROCK  IS    PET   .
      BOX   IS    PET   .
      BOX   IS    PUSH  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/pet-player-wins
    title: A player that is PET wins on a flag that is not
    covers: [baba.word.pet, baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    PET
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/pet-does-not-protect
    title: A player that is PET is defeated by a skull that is PET too
    covers: [baba.word.pet, baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     PET
      SKULL  IS     PET
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/pet-is-transformed
    title: A rock that is PET turns into one key, and nothing else
    covers: [baba.word.pet, baba.change.outcomes]
    board: |
      baba  ROCK  .    IS  KEY
      rock  .     .    .   .
      BABA  IS    YOU  .   .
      ROCK  IS    PET  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/pet-pushed-into-a-sentence
    title: The word PET is pushed, and ends the rule whose target it pushes out
    covers: [baba.word.pet, baba.basics.rules-follow-text]
    board: |
      .     .   baba  wall
      .     .   PET   .
      WALL  IS  STOP  .
      .     .   .     .
      BABA  IS  YOU   .
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .   .     baba+wall
            .     .   .     .
            WALL  IS  PET   .
            .     .   STOP  .

  - id: baba/second-rung/pet-is-no-subject
    title: PET IS PUSH does not make what is PET pushable
    covers: [baba.word.pet, baba.grammar.sentence]
    board: |
      baba  rock  .
      BABA  IS    YOU
      ROCK  IS    PET
      PET   IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/pet-is-no-condition
    title: PET in front of a sentence is a stray word, and no condition
    covers: [baba.basics.reading]
    board: |
      baba  .     .   .
      PET   BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
