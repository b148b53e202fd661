suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/idle-beside-plain-rule
    title: A rule with IDLE does not weaken the same rule without it
    covers: [baba.word.you]
    board: |
      baba  .     .    .
      .     .     .    .
      BABA  IS    YOU  .
      .     .     .    .
      IDLE  BABA  IS   YOU
    steps:
      - do: [right, right, right]
        expect:
          board: |
            .  .  .  baba

  - id: baba/second-rung/idle-after-a-sentence
    title: IDLE is no condition on the sentence in front of it
    covers: [baba.basics.shared-word]
    board: |
      baba  .   .    .
      .     .   .    .
      BABA  IS  YOU  IDLE
    steps:
      - do: [right, right, right]
        expect:
          board: |
            .  .  .  baba

  - id: baba/second-rung/idle-pushed-away
    title: A rule holds without condition once IDLE is pushed out of it
    covers: [baba.basics.reading]
    board: |
      baba  IDLE  .
      .     WALL  .
      .     IS    .
      wall  STOP  .
      .     .     .
      BABA  IS    YOU
    steps:
      - do: [right, left, down, down, down]
        expect:
          board: |
            .     .     IDLE
            .     WALL  .
            baba  IS    .
            wall  STOP  .

  - id: baba/second-rung/idle-mover-rests
    title: IDLE KEKE IS MOVE does not hold after a direction key
    covers: [baba.word.idle]
    board: |
      baba  .     keke  .
      .     .     .     .
      BABA  IS    YOU   .
      IDLE  KEKE  IS    MOVE
    steps:
      - do: right
        expect:
          board: |
            .  baba  keke  .

  - id: baba/second-rung/idle-wall-is-open
    title: IDLE WALL IS STOP does not block after a direction key
    covers: [baba.word.idle]
    board: |
      baba  wall  .    .
      .     .     .    .
      BABA  IS    YOU  .
      IDLE  WALL  IS   STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba+wall  .  .

  - id: baba/second-rung/idle-flag-does-not-win
    title: IDLE FLAG IS WIN does not hold at the end of a turn after a direction key
    covers: [baba.word.idle]
    board: |
      baba  flag  .    .
      .     .     .    .
      BABA  IS    YOU  .
      IDLE  FLAG  IS   WIN
    steps:
      - do: right
        expect:
          status: playing

  - id: baba/second-rung/idle-transforms-nothing
    title: IDLE ROCK IS KEY transforms nothing after a direction key
    covers: [baba.word.idle]
    board: |
      baba  .     rock  .
      .     .     .     .
      BABA  IS    YOU   .
      IDLE  ROCK  IS    KEY
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  .

  - id: baba/second-rung/idle-pushed-in
    title: A rule stops holding once IDLE is pushed in front of it
    covers: [baba.word.idle]
    board: |
      baba  IDLE  .    WALL  IS  STOP
      .     wall  .    .     .   .
      .     .     .    .     .   .
      BABA  IS    YOU  .     .   .
    steps:
      - do: [right, down]
        expect:
          board: |
            .  .          IDLE  WALL  IS  STOP
            .  baba+wall  .     .     .   .

  - id: baba/second-rung/blocked-key-is-not-idle
    title: A key that moves nobody is not a wait
    covers: [baba.word.idle]
    board: |
      baba  keke  .    .
      .     .     .    .
      BABA  IS    YOU  .
      IDLE  KEKE  IS   MOVE
    steps:
      - do: left
        expect:
          board: |
            baba  keke  .  .

  - id: baba/second-rung/key-without-player-is-not-idle
    title: A key is not a wait even if nothing is YOU
    covers: [baba.word.idle]
    board: |
      keke  .     .   .
      .     .     .   .
      IDLE  KEKE  IS  MOVE
    steps:
      - do: right
        expect:
          board: |
            keke  .  .  .
