suite: baba
versions: [448, 480]
cases:
  - id: baba/start/no-transformation
    title: Nothing is transformed before the first key
    covers: [baba.basics.start]
    board: |
      keke  .   .
      .     .   .
      KEKE  IS  ROCK
    expect:
      board: |
        keke  .  .
    steps:
      - do: right
        expect:
          board: |
            rock  .  .

  - id: baba/start/no-overlap
    title: Overlaps in the setup are not judged before the first key
    covers: [baba.basics.start]
    board: |
      rock+water  .   .
      .           .   .
      WATER       IS  SINK
    expect:
      board: |
        rock+water  .  .
    steps:
      - do: right
        expect:
          board: |
            .  .  .

  - id: baba/start/no-direction-property
    title: Direction properties do not act before the first key
    covers: [baba.basics.start]
    board: |
      keke  .   .
      .     .   .
      KEKE  IS  UP
    expect:
      board: |
        keke:right  .  .
    steps:
      - do: wait
        expect:
          board: |
            keke:up  .  .

  - id: baba/start/no-fall
    title: Nothing falls before the first key
    covers: [baba.basics.start]
    board: |
      rock  .   .
      .     .   .
      ROCK  IS  FALL
    expect:
      board: |
        rock  .  .
    steps:
      - do: wait
        expect:
          board: |
            .     .  .
            rock  .  .

  - id: baba/start/follow-turns
    title: Followers face their targets before the first key
    covers: [baba.basics.start, baba.word.follow]
    board: |
      rock  .       keke
      .     .       .
      KEKE  FOLLOW  ROCK
    expect:
      board: |
        rock  .  keke:left

  - id: baba/start/state
    title: A level starts in play, at offset 0, 0, facing down and with no bonus
    covers: [baba.basics.start]
    board: |
      baba  .   .
      .     .   .
      BABA  IS  YOU
    expect:
      status: playing
      level: { x: 0, y: 0, dir: down }
      bonus: false
      rules: [baba is you]

  - id: baba/start/float-is-set
    title: FLOAT already counts for the movement of the first turn
    covers: [baba.basics.start, baba.word.float]
    board: |
      baba  belt  .
      keke  belt  .
      .     .     .
      BABA  IS    YOU
      KEKE  IS    YOU
      BELT  IS    SHIFT
      BABA  IS    FLOAT
    steps:
      - do: right
        expect:
          board: |
            .  baba+belt  .
            .  belt       keke

  - id: baba/start/not-idle
    title: Before the first key, IDLE is false
    covers: [baba.basics.start, baba.word.idle]
    board: |
      rock  keke  me      .       .
      .     .     .       .       .
      IDLE  KEKE  FOLLOW  ROCK    .
      .     .     .       .       .
      NOT   IDLE  ME      FOLLOW  ROCK
    expect:
      board: |
        rock  keke:right  me:left  .  .
