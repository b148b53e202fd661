suite: baba
versions: [448, 480]
cases:
  - id: baba/empty/broken-still-becomes-all
    title: In 448 an EMPTY IS ALL with no conditions fills a BROKEN empty
    covers: [baba.empty.broken-unconditional]
    versions: [448]
    board: |
      .      rock  rock
      EMPTY  IS    ALL
      EMPTY  IS    BROKEN
    steps:
      - do: wait
        expect:
          board: |
            rock  rock  rock

  - id: baba/empty/broken-does-not-become-all
    title: In 480 an EMPTY IS ALL with no conditions passes over a BROKEN empty
    covers: [baba.empty.broken]
    contrasts: [baba.empty.broken-unconditional]
    versions: [480]
    board: |
      .      rock  rock
      EMPTY  IS    ALL
      EMPTY  IS    BROKEN
    steps:
      - do: wait
        expect:
          board: |
            .  rock  rock

  - id: baba/empty/broken-still-eats-level
    title: An EMPTY EAT LEVEL with no conditions destroys the level though every empty is BROKEN
    covers: [baba.empty.broken-unconditional]
    board: |
      .      rock  .
      EMPTY  EAT   LEVEL
      EMPTY  IS    BROKEN
    steps:
      - do: wait
        expect:
          status: destroyed
      - do: undo
        expect:
          status: playing

  - id: baba/empty/broken-conditional-eats-nothing
    title: An EMPTY EAT LEVEL with a condition does not act through a BROKEN empty
    covers: [baba.empty.broken]
    contrasts: [baba.empty.broken-unconditional]
    board: |
      .      rock   .       .
      IDLE   EMPTY  EAT     LEVEL
      .      .      .       .
      EMPTY  IS     BROKEN  .
    steps:
      - do: wait
        expect:
          status: playing

  - id: baba/empty/broken-conditional-makes-nothing
    title: An EMPTY IS ALL with a condition passes over a BROKEN empty
    covers: [baba.empty.broken]
    contrasts: [baba.empty.broken-unconditional]
    board: |
      .      rock   rock    rock
      IDLE   EMPTY  IS      ALL
      rock   rock   rock    rock
      EMPTY  IS     BROKEN  rock
    steps:
      - do: wait
        expect:
          board: |
            .  rock  rock  rock

  - id: baba/empty/broken-still-gives-power
    title: An EMPTY IS POWER with no conditions gives power though every empty is BROKEN
    covers: [baba.empty.broken-unconditional]
    board: |
      .        rock  .       .
      EMPTY    IS    POWER   .
      EMPTY    IS    BROKEN  .
      POWERED  ROCK  IS      MOVE
    steps:
      - do: wait
        expect:
          board: |
            .  .  rock  .
