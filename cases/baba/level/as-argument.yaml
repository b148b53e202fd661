suite: baba
versions: [448, 480]
cases:
  - id: baba/level/near-level-holds-for-icons-only
    title: LEVEL NEAR LEVEL is true for every icon, however isolated, and false for the whole level
    covers: [baba.level.near-level]
    evidence: quirks-0078
    board: |
      level  .     .      level  .           .
      level  .     .      .      .           .
      .      .     .      .      .           .
      LEVEL  NEAR  LEVEL  IS     NUDGERIGHT  .
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 0 }
          board: |
            .  level  .  .  level  .
            .  level  .  .  .      .

  - id: baba/level/second-level-needs-icon
    title: It takes NEAR LEVEL AND LEVEL to ask an icon for a neighbouring icon, and its NOT form holds for the whole level only in 480
    covers: [baba.level.near-level, baba.level.not-opposite]
    evidence: quirks-0079
    board: |
      level  .    .     level  .    .      .   .
      level  .    .     .      .    .      .   .
      .      .    .     .      .    .      .   .
      LEVEL  NOT  NEAR  LEVEL  AND  LEVEL  IS  NUDGERIGHT
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 0 }
          board: |
            level  .  .  .  level  .  .  .
            level  .  .  .  .      .  .  .
        expect@480:
          level: { x: 1, y: 0 }
          board: |
            level  .  .  .  level  .  .  .
            level  .  .  .  .      .  .  .

  - id: baba/level/object-is-always-near-level
    title: Every object is ON, NEAR and FACING LEVEL
    covers: [baba.cond.level-argument]
    contrasts: [baba.level.near-level]
    board: |
      keke  rock    key    .   .
      .     .       .      .   .
      KEKE  ON      LEVEL  IS  NUDGEDOWN
      ROCK  NEAR    LEVEL  IS  NUDGEDOWN
      KEY   FACING  LEVEL  IS  NUDGEDOWN
    steps:
      - do: wait
        expect:
          board: |
            .     .     .    .  .
            keke  rock  key  .  .

  - id: baba/level/never-without-level
    title: LEVEL WITHOUT LEVEL is false with no icon on the board
    covers: [baba.level.without-level]
    evidence: quirks-0080
    board: |
      rock   .        .      .   .
      .      .        .      .   .
      LEVEL  WITHOUT  LEVEL  IS  MOVE
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 0 }

  - id: baba/level/icon-never-without-level
    title: LEVEL WITHOUT LEVEL is false for the only icon too
    covers: [baba.level.without-level]
    evidence: quirks-0081
    board: |
      level  .        .      .   .
      .      .        .      .   .
      LEVEL  WITHOUT  LEVEL  IS  MOVE
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 0 }
          board: |
            level  .  .  .  .

  - id: baba/level/without-object
    title: LEVEL WITHOUT X is true if there is no X
    covers: [baba.level.subject-other]
    contrasts: [baba.level.without-level]
    board: |
      keke   .        .     .   .
      .      .        .     .   .
      LEVEL  WITHOUT  ROCK  IS  NUDGERIGHT
      LEVEL  WITHOUT  KEKE  IS  NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: 1, y: 0 }

  - id: baba/level/always-not-without-level
    title: An object is NOT WITHOUT LEVEL with no icon on the board
    covers: [baba.cond.level-argument]
    board: |
      keke  .        .        .      .     .
      rock  .        .        .      .     .
      .     .        .        .      .     .
      KEKE  NOT      WITHOUT  LEVEL  IS    MOVE
      ROCK  WITHOUT  LEVEL    IS     MOVE  .
    steps:
      - do: wait
        expect:
          board: |
            .     keke  .  .  .  .
            rock  .     .  .  .  .

  - id: baba/level/level-without-two-levels
    title: The whole level is WITHOUT LEVEL AND LEVEL with one icon, but not with two
    covers: [baba.level.subject-other]
    board: |
      level  rock    .      .        .      .    .      .   .
      .      .       .      .        .      .    .      .   .
      NOT    LONELY  LEVEL  WITHOUT  LEVEL  AND  LEVEL  IS  MOVE
      IDLE   ROCK    IS     LEVEL    .      .    .      .   .
    steps:
      - do: right
        expect:
          level: { x: 0, y: 1 }
      - do: wait
        expect:
          level: { x: 0, y: 1 }

  - id: baba/level/all-leaves-level-out
    title: Neither ALL nor NOT BABA covers the whole level or its icons
    covers: [baba.level.not-ordinary]
    board: |
      rock   .     .     .
      level  .     .     .
      .      .     .     .
      ALL    IS    MOVE  .
      NOT    BABA  IS    MOVE
      LEVEL  IS    STOP  .
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 0 }
          board: |
            .      .  rock  .
            level  .  .     .

  - id: baba/level/mimics-object
    title: LEVEL MIMIC KEKE gives the whole level Keke's rules
    covers: [baba.level.not-ordinary]
    board: |
      KEKE   IS     MOVE
      LEVEL  MIMIC  KEKE
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 1 }

  - id: baba/level/joins-group
    title: LEVEL IS GROUP gives the whole level the group's rules
    covers: [baba.level.not-ordinary]
    board: |
      LEVEL  IS  GROUP
      GROUP  IS  MOVE
    steps:
      - do: wait
        expect:
          status: playing
          level: { x: 0, y: 1 }

  - id: baba/level/follow-level-faces-icon
    title: FOLLOW LEVEL turns an object toward a level icon
    covers: [baba.level.icon-target]
    board: |
      level  .       keke   .
      .      .       .      .
      KEKE   FOLLOW  LEVEL  .
      KEKE   IS      MOVE   .
    steps:
      - do: wait
        expect:
          board: |
            level  keke  .  .

  - id: baba/level/fear-level-flees-icon
    title: FEAR LEVEL makes an object flee from an icon, not from the border
    covers: [baba.level.icon-target]
    board: |
      level  keke  .
      .      .     .
      keke   .     .
      .      .     .
      KEKE   FEAR  LEVEL
    steps:
      - do: wait
        expect:
          board: |
            level  .  keke
            .      .  .
            keke   .  .

  - id: baba/level/all-leaves-the-level-out
    title: ALL IS WIN does not make the level WIN for a player that is not
    covers: [baba.level.not-ordinary]
    board: |
      baba   .   .     .
      BABA   IS  YOU   .
      ALL    IS  WIN   .
      BABA   IS  NOT   WIN
      LEVEL  IS  STOP  .
    steps:
      - do: right
        expect:
          status: playing

  - id: baba/level/flees-an-icon-on-any-key
    title: FEAR LEVEL makes an object flee from an icon, whichever key is pressed
    covers: [baba.level.icon-target]
    board: |
      level  keke  .
      KEKE   FEAR  LEVEL
    steps:
      - do: up
        expect:
          board: |
            level  .  keke
