suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/powered-beside-plain-rule
    title: A rule with POWERED does not weaken the same rule without it
    covers: [baba.word.you]
    board: |
      baba     .     .    .
      .        .     .    .
      BABA     IS    YOU  .
      .        .     .    .
      POWERED  BABA  IS   YOU
    steps:
      - do: [right, right, right]
        expect:
          board: |
            .  .  .  baba

  - id: baba/second-rung/powered-after-a-sentence
    title: POWERED is no condition on the sentence in front of it
    covers: [baba.basics.shared-word]
    board: |
      baba  .   .    .
      .     .   .    .
      BABA  IS  YOU  POWERED
    steps:
      - do: [right, right, right]
        expect:
          board: |
            .  .  .  baba

  - id: baba/second-rung/powered-pushed-away
    title: A rule holds without condition once POWERED is pushed out of it
    covers: [baba.basics.reading]
    board: |
      baba  POWERED  .
      .     WALL     .
      .     IS       .
      wall  STOP     .
      .     .        .
      BABA  IS       YOU
    steps:
      - do: [right, left, down, down, down]
        expect:
          board: |
            .     .     POWERED
            .     WALL  .
            baba  IS    .
            wall  STOP  .

  - id: baba/second-rung/powered-mover-rests
    title: POWERED KEKE IS MOVE does not hold with no POWER in the level
    covers: [baba.word.powered]
    board: |
      baba     .     keke  .
      .        .     .     .
      BABA     IS    YOU   .
      POWERED  KEKE  IS    MOVE
    steps:
      - do: right
        expect:
          board: |
            .  baba  keke  .

  - id: baba/second-rung/powered-wall-is-open
    title: POWERED WALL IS STOP does not block with no POWER in the level
    covers: [baba.word.powered]
    board: |
      baba     wall  .    .
      .        .     .    .
      BABA     IS    YOU  .
      POWERED  WALL  IS   STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba+wall  .  .

  - id: baba/second-rung/powered-flag-does-not-win
    title: POWERED FLAG IS WIN does not hold at the end of a turn with no POWER in the level
    covers: [baba.word.powered]
    board: |
      baba     flag  .    .
      .        .     .    .
      BABA     IS    YOU  .
      POWERED  FLAG  IS   WIN
    steps:
      - do: right
        expect:
          status: playing

  - id: baba/second-rung/powered-transforms-nothing
    title: POWERED ROCK IS KEY transforms nothing with no POWER in the level
    covers: [baba.word.powered]
    board: |
      baba     .     rock  .
      .        .     .     .
      BABA     IS    YOU   .
      POWERED  ROCK  IS    KEY
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  .

  - id: baba/second-rung/powered-pushed-in
    title: A rule stops holding once POWERED is pushed in front of it
    covers: [baba.word.powered]
    board: |
      baba  POWERED  .    WALL  IS  STOP
      .     wall     .    .     .   .
      .     .        .    .     .   .
      BABA  IS       YOU  .     .   .
    steps:
      - do: [right, down]
        expect:
          board: |
            .  .          POWERED  WALL  IS  STOP
            .  baba+wall  .        .     .   .
