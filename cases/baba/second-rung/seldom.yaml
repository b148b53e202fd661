suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/seldom-beside-plain-rule
    title: A rule with SELDOM does not weaken the same rule without it
    covers: [baba.word.you]
    board: |
      baba    .     .    .
      .       .     .    .
      BABA    IS    YOU  .
      .       .     .    .
      SELDOM  BABA  IS   YOU
    steps:
      - do: [right, right, right]
        expect:
          board: |
            .  .  .  baba

  - id: baba/second-rung/seldom-after-a-sentence
    title: SELDOM is no condition on the sentence in front of it
    covers: [baba.basics.shared-word]
    board: |
      baba  .   .    .
      .     .   .    .
      BABA  IS  YOU  SELDOM
    steps:
      - do: [right, right, right]
        expect:
          board: |
            .  .  .  baba

  - id: baba/second-rung/seldom-pushed-away
    title: A rule holds without condition once SELDOM is pushed out of it
    covers: [baba.basics.reading]
    board: |
      baba  SELDOM  .
      .     WALL    .
      .     IS      .
      wall  STOP    .
      .     .       .
      BABA  IS      YOU
    steps:
      - do: [right, left, down, down, down]
        expect:
          board: |
            .     .     SELDOM
            .     WALL  .
            baba  IS    .
            wall  STOP  .

  - id: baba/second-rung/seldom-holds-for-some
    title: SELDOM holds for some of 180 objects
    covers: [baba.word.seldom]
    board: |
      baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      .       .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .
      BABA    IS    YOU   .     .     .     .     .     .     .     .     .     .     .     .     .     .     .
      SELDOM  BABA  IS    WIN   .     .     .     .     .     .     .     .     .     .     .     .     .     .
    steps:
      - do: up
        expect:
          status: won

  - id: baba/second-rung/seldom-fails-for-some
    title: SELDOM fails for some of 180 objects, which live to win
    covers: [baba.word.seldom]
    board: |
      baba    baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba    baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba    baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba    baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba    baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba    baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba    baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba    baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba    baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba    baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      .       .     .     .       .     .     .     .     .     .     .     .     .     .     .     .     .     .
      .       .     .     .       .     .     .     .     .     .     .     .     .     .     .     .     .     .
      BABA    IS    YOU   .       .     .     .     .     .     .     .     .     .     .     .     .     .     .
      BABA    IS    WIN   .       .     .     .     .     .     .     .     .     .     .     .     .     .     .
      .       .     .     .       .     .     .     .     .     .     .     .     .     .     .     .     .     .
      SELDOM  BABA  IS    DEFEAT  .     .     .     .     .     .     .     .     .     .     .     .     .     .
    steps:
      - do: down
        expect:
          status: won

  - id: baba/second-rung/seldom-mover-steps-or-stays
    title: SELDOM KEKE IS MOVE moves Keke one tile or none, and nothing else
    covers: [baba.word.seldom]
    board: |
      keke    .     .   .
      baba    .     .   .
      SELDOM  KEKE  IS  MOVE
    steps:
      - do: up
        expect:
          $oneOf:
            - board: |
                .     keke  .  .
                baba  .     .  .
            - board: |
                keke  .  .  .
                baba  .  .  .

  - id: baba/second-rung/seldom-push-never-blocks
    title: A rock that is SELDOM PUSH is pushed or walked onto, and never blocks
    covers: [baba.word.seldom, baba.cond.dice]
    board: |
      baba    rock  .   .
      .       BABA  IS  YOU
      SELDOM  ROCK  IS  PUSH
    steps:
      - do: right
        expect:
          $oneOf:
            - board: |
                .  baba  rock  .
            - board: |
                .  baba+rock  .  .

  - id: baba/second-rung/seldom-fails-in-some-turn
    title: A wall that is SELDOM STOP lets the player in within 19 tries
    covers: [baba.word.seldom, baba.cond.dice]
    note: The die is cast anew in each turn. A true engine fails this less than once in a hundred million million runs.
    board: |
      wall    .     .   .
      baba    .     .   .
      .       .     .   .
      .       BABA  IS  YOU
      SELDOM  WALL  IS  STOP
    steps:
      - do: [up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up]
        expect:
          board: |
            baba+wall  .  .  .
            .          .  .  .

  - id: baba/second-rung/seldom-holds-in-some-turn
    title: A player that is SELDOM YOU takes a step within 180 keys
    covers: [baba.word.seldom, baba.cond.dice]
    note: The die is cast anew in each turn. A true engine fails this less than once in a hundred million million runs.
    board: |
      .       .     .   .
      baba    .     .   .
      SELDOM  BABA  IS  YOU
    steps:
      - do:
          [up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up,
           up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up,
           up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up,
           up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up,
           up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up,
           up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up,
           up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up]
        expect:
          board: |
            baba  .  .  .
            .     .  .  .

  - id: baba/second-rung/seldom-fails-in-most-turns
    title: A player that is SELDOM YOU does not go 34 tiles on 50 keys
    covers: [baba.word.seldom]
    note: With the chance of OFTEN it mostly does. A true engine fails this less than once in a hundred million million runs.
    board: |
      baba    .     .   .    .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  flag
      SELDOM  BABA  IS  YOU  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
      .       FLAG  IS  WIN  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
    steps:
      - do:
          [right, right, right, right, right, right, right, right, right, right, right, right, right, right, right,
           right, right, right, right, right, right, right, right, right, right, right, right, right, right, right,
           right, right, right, right, right, right, right, right, right, right, right, right, right, right, right,
           right, right, right, right, right]
        expect:
          status: playing
