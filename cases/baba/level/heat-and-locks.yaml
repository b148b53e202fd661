suite: baba
versions: [448, 480]
cases:
  - id: baba/level/hot-melts-objects
    title: A HOT level melts every MELT object
    covers: [baba.level.hot]
    board: |
      ice    rock  ice
      .      .     .
      ICE    IS    MELT
      LEVEL  IS    HOT
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            .  rock  .

  - id: baba/level/hot-spares-safe-and-floating
    title: A HOT level spares MELT objects that are SAFE or on the other layer
    covers: [baba.level.hot]
    board: |
      ice    rock  key
      .      .     .
      ALL    IS    MELT
      ROCK   IS    SAFE
      KEY    IS    FLOAT
      LEVEL  IS    HOT
    steps:
      - do: wait
        expect:
          board: |
            .  rock  key

  - id: baba/level/melt-on-any-hot-object
    title: A MELT level is destroyed by a HOT object anywhere, and its later rules still act
    covers: [baba.level.melt]
    board: |
      lava   .   .     .    .
      .      .   .     .    .
      LAVA   IS  HOT   .    .
      LEVEL  IS  MELT  AND  MOVE
    steps:
      - do: wait
        expect:
          status: destroyed
          level: { x: 0, y: 1 }

  - id: baba/level/melt-needs-hot-on-layer
    title: A MELT level is not harmed by a HOT object on the other layer
    covers: [baba.level.melt]
    board: |
      lava   .     .     .
      .      .     .     .
      LAVA   IS    HOT   .
      LEVEL  IS    MELT  .
      IDLE   LAVA  IS    FLOAT
    steps:
      - do: wait
        expect:
          status: playing
      - do: right
        expect:
          status: destroyed

  - id: baba/level/hot-and-melt
    title: A level that is HOT and MELT is destroyed unless it is SAFE
    covers: [baba.level.melt]
    board: |
      IDLE   LEVEL  IS   SAFE  .
      LEVEL  IS     HOT  AND   MELT
    steps:
      - do: wait
        expect:
          status: playing
      - do: right
        expect:
          status: destroyed

  - id: baba/level/melt-ignores-icons
    title: A HOT level icon does not melt the whole level
    covers: [baba.level.melt]
    note: LONELY is true for the icon and false for the whole level.
    board: |
      level   .       .      .    .     .    .
      .       .       .      .    .     .    .
      LONELY  LEVEL   IS     HOT  .     .    .
      NOT     LONELY  LEVEL  IS   MELT  AND  MOVE
    steps:
      - do: wait
        expect:
          status: playing
          level: { x: 0, y: 1 }

  - id: baba/level/open-on-any-shut-object
    title: An OPEN level is destroyed by a SHUT object anywhere, and its later rules do not act
    covers: [baba.level.unlock]
    board: |
      door   .   .     .    .
      .      .   .     .    .
      DOOR   IS  SHUT  .    .
      LEVEL  IS  OPEN  AND  MOVE
    steps:
      - do: wait
        expect:
          status: destroyed
          level: { x: 0, y: 0 }

  - id: baba/level/shut-on-any-open-object
    title: A SHUT level is destroyed by an OPEN object anywhere
    covers: [baba.level.unlock]
    board: |
      key    .   .
      .      .   .
      KEY    IS  OPEN
      LEVEL  IS  SHUT
    steps:
      - do: wait
        expect:
          status: destroyed

  - id: baba/level/open-needs-shut-on-layer
    title: An OPEN level is not harmed by a SHUT object on the other layer
    covers: [baba.level.unlock]
    board: |
      door   .     .     .
      .      .     .     .
      DOOR   IS    SHUT  .
      LEVEL  IS    OPEN  .
      IDLE   DOOR  IS    FLOAT
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            door  .  .  .
      - do: right
        expect:
          status: destroyed

  - id: baba/level/open-and-shut
    title: A level that is OPEN and SHUT is destroyed unless it is SAFE
    covers: [baba.level.unlock]
    board: |
      IDLE   LEVEL  IS    SAFE  .
      LEVEL  IS     OPEN  AND   SHUT
    steps:
      - do: wait
        expect:
          status: playing
      - do: right
        expect:
          status: destroyed

  - id: baba/level/safe-open-destroys-doors
    title: A SAFE OPEN level destroys every SHUT object that is not SAFE
    covers: [baba.level.unlock]
    board: |
      door   gate  door  .    .
      .      .     .     .    .
      GATE   IS    SAFE  .    .
      DOOR   AND   GATE  IS   SHUT
      LEVEL  IS    OPEN  AND  SAFE
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            .  gate  .  .  .

  - id: baba/level/safe-shut-destroys-keys
    title: A SAFE SHUT level destroys every OPEN object
    covers: [baba.level.unlock]
    board: |
      key    rock  key   .    .
      .      .     .     .    .
      KEY    IS    OPEN  .    .
      LEVEL  IS    SHUT  AND  SAFE
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            .  rock  .  .  .

  - id: baba/level/open-ignores-icons
    title: A SHUT level icon does not destroy an OPEN level
    covers: [baba.level.unlock]
    note: LONELY is true for the icon and false for the whole level.
    board: |
      level   .       .      .     .     .    .
      .       .       .      .     .     .    .
      LONELY  LEVEL   IS     SHUT  .     .    .
      NOT     LONELY  LEVEL  IS    OPEN  AND  MOVE
    steps:
      - do: wait
        expect:
          status: playing
          level: { x: 0, y: 1 }
          board: |
            level  .  .  .  .  .  .

  - id: baba/level/level-melts-on-a-key
    title: A MELT level that holds a HOT object is destroyed on the first key
    covers: [baba.level.melt]
    board: |
      lava   .   .
      LAVA   IS  HOT
      LEVEL  IS  MELT
    steps:
      - do: up
        expect:
          status: destroyed

  - id: baba/level/level-is-opened-on-a-key
    title: A SHUT level that holds an OPEN object is destroyed on the first key
    covers: [baba.level.unlock]
    board: |
      key    .   .
      KEY    IS  OPEN
      LEVEL  IS  SHUT
    steps:
      - do: up
        expect:
          status: destroyed
