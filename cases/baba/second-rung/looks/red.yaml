suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/red-is-no-obstacle
    title: RED neither blocks, harms nor transforms
    covers: [baba.word.red]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    RED
      ROCK  IS    RED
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

  - id: baba/second-rung/red-takes-no-property-away
    title: RED does not take the place of a property that is given before or after it
    covers: [baba.word.red, baba.word.push]
    board: |
      baba  rock  box   .
      BABA  IS    YOU   .
      ROCK  IS    PUSH  .
      ROCK  IS    RED   .
      BOX   IS    RED   .
      BOX   IS    PUSH  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/red-player-wins
    title: A player that is RED wins on a flag that is not
    covers: [baba.word.red, baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    RED
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/red-does-not-protect
    title: A player that is RED is defeated by a skull that is RED too
    covers: [baba.word.red, baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     RED
      SKULL  IS     RED
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/red-is-transformed
    title: A rock that is RED turns into one key, and nothing else
    covers: [baba.word.red, baba.change.outcomes]
    board: |
      baba  ROCK  .    IS  KEY
      rock  .     .    .   .
      BABA  IS    YOU  .   .
      ROCK  IS    RED  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/red-pushed-into-a-sentence
    title: The word RED is pushed, and ends the rule whose target it pushes out
    covers: [baba.word.red, baba.basics.rules-follow-text]
    board: |
      .     .   baba  wall
      .     .   RED   .
      WALL  IS  STOP  .
      .     .   .     .
      BABA  IS  YOU   .
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .   .     baba+wall
            .     .   .     .
            WALL  IS  RED   .
            .     .   STOP  .

  - id: baba/second-rung/red-is-no-subject
    title: RED IS PUSH does not make what is RED pushable
    covers: [baba.word.red, baba.grammar.sentence]
    board: |
      baba  rock  .
      BABA  IS    YOU
      ROCK  IS    RED
      RED   IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/red-is-no-condition
    title: RED in front of a sentence is a stray word, and no condition
    covers: [baba.basics.reading]
    board: |
      baba  .     .   .
      RED   BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
