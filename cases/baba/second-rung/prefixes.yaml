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

  - id: baba/second-rung/often-beside-plain-rule
    title: A rule with OFTEN does not weaken the same rule without it
    covers: [baba.word.you]
    board: |
      baba   .     .    .
      .      .     .    .
      BABA   IS    YOU  .
      .      .     .    .
      OFTEN  BABA  IS   YOU
    steps:
      - do: [right, right, right]
        expect:
          board: |
            .  .  .  baba

  - id: baba/second-rung/often-after-a-sentence
    title: OFTEN is no condition on the sentence in front of it
    covers: [baba.basics.shared-word]
    board: |
      baba  .   .    .
      .     .   .    .
      BABA  IS  YOU  OFTEN
    steps:
      - do: [right, right, right]
        expect:
          board: |
            .  .  .  baba

  - id: baba/second-rung/often-pushed-away
    title: A rule holds without condition once OFTEN is pushed out of it
    covers: [baba.basics.reading]
    board: |
      baba  OFTEN  .
      .     WALL   .
      .     IS     .
      wall  STOP   .
      .     .      .
      BABA  IS     YOU
    steps:
      - do: [right, left, down, down, down]
        expect:
          board: |
            .     .     OFTEN
            .     WALL  .
            baba  IS    .
            wall  STOP  .

  - id: baba/second-rung/often-holds-for-some
    title: OFTEN holds for some of 180 objects
    covers: [baba.word.often]
    board: |
      baba   baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      .      .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .
      BABA   IS    YOU   .     .     .     .     .     .     .     .     .     .     .     .     .     .     .
      OFTEN  BABA  IS    WIN   .     .     .     .     .     .     .     .     .     .     .     .     .     .
    steps:
      - do: up
        expect:
          status: won

  - id: baba/second-rung/often-fails-for-some
    title: OFTEN fails for some of 180 objects, which live to win
    covers: [baba.word.often]
    board: |
      baba   baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      .      .     .     .       .     .     .     .     .     .     .     .     .     .     .     .     .     .
      .      .     .     .       .     .     .     .     .     .     .     .     .     .     .     .     .     .
      BABA   IS    YOU   .       .     .     .     .     .     .     .     .     .     .     .     .     .     .
      BABA   IS    WIN   .       .     .     .     .     .     .     .     .     .     .     .     .     .     .
      .      .     .     .       .     .     .     .     .     .     .     .     .     .     .     .     .     .
      OFTEN  BABA  IS    DEFEAT  .     .     .     .     .     .     .     .     .     .     .     .     .     .
    steps:
      - do: down
        expect:
          status: won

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
