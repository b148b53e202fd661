suite: baba
versions: [448, 480]
cases:
  - id: baba/level/idle-gives-power-on-wait
    title: IDLE LEVEL IS POWER gives power on a wait
    covers: [baba.level.power-idle]
    evidence: quirks-0095
    board: |
      keke     .      .   .
      .        .      .   .
      IDLE     LEVEL  IS  POWER
      POWERED  KEKE   IS  FLAG
    steps:
      - do: right
        expect:
          board: |
            keke  .  .  .
      - do: wait
        expect:
          board: |
            flag  .  .  .

  - id: baba/level/not-idle-gives-power-on-key
    title: NOT IDLE LEVEL IS POWER gives power on a direction key
    covers: [baba.level.power-idle]
    evidence: quirks-0096
    board: |
      keke     .     .      .     .
      .        .     .      .     .
      NOT      IDLE  LEVEL  IS    POWER
      .        .     .      .     .
      POWERED  KEKE  IS     FLAG  .
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .  .  .
      - do: right
        expect:
          board: |
            flag  .  .  .  .

  - id: baba/level/power-without-condition
    title: LEVEL IS POWER gives power
    covers: [baba.level.power, baba.word.power]
    contrasts: [baba.level.power-idle, baba.level.power-positive, baba.level.power-negated]
    board: |
      keke     .     .      .
      .        .     .      .
      LEVEL    IS    POWER  .
      POWERED  KEKE  IS     MOVE
    steps:
      - do: wait
        expect:
          board: |
            .  keke  .  .

  - id: baba/level/near-powers-asker-near
    title: LEVEL NEAR ROCK IS POWER powers an object that is near a rock
    covers: [baba.level.power-positive, baba.level.power-conditions]
    evidence: quirks-0098
    board: |
      keke     rock  .     .     .
      .        .     .     .     .
      LEVEL    NEAR  ROCK  IS    POWER
      .        .     .     .     .
      POWERED  KEKE  IS    FLAG  .
    steps:
      - do: wait
        expect:
          board: |
            flag  rock  .  .  .

  - id: baba/level/near-skips-asker-far
    title: LEVEL NEAR ROCK IS POWER powers an object far from the rock only in 480
    covers: [baba.level.power-positive, baba.level.power-conditions]
    evidence: quirks-0097
    board: |
      keke     .     .     rock  .
      .        .     .     .     .
      LEVEL    NEAR  ROCK  IS    POWER
      .        .     .     .     .
      POWERED  KEKE  IS    FLAG  .
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .  rock  .
        expect@480:
          board: |
            flag  .  .  rock  .

  - id: baba/level/on-never-gives-power
    title: LEVEL ON ROCK IS POWER powers nothing in 448, not even an object on a rock, and gives power in 480
    covers: [baba.level.power-positive, baba.level.power-conditions]
    note: In 448, the condition is tested for an empty on Keke's tile, and an empty is never on an object.
    board: |
      keke+rock  .        .     .   .
      .          .        .     .   .
      LEVEL      ON       ROCK  IS  POWER
      NOT        POWERED  KEKE  IS  MOVE
    steps:
      - do: wait
        expect:
          board: |
            rock  keke  .  .  .
        expect@480:
          board: |
            keke+rock  .  .  .  .

  - id: baba/level/seeing-uses-facing-of-empty
    title: LEVEL SEEING ROCK IS POWER looks from the asker's tile the way an empty faces in 448, and is false in 480
    covers: [baba.level.power-positive, baba.level.power-conditions]
    board: |
      rock     .       keke  .     .
      .        .       keke  rock  .
      .        .       .     .     .
      EMPTY    IS      LEFT  .     .
      POWERED  KEKE    MAKE  KEY   .
      LEVEL    SEEING  ROCK  IS    POWER
    steps:
      - do: wait
        expect:
          board: |
            rock  .  keke+key  .     .
            .     .  keke      rock  .
        expect@480:
          board: |
            rock  .  keke  .     .
            .     .  keke  rock  .

  - id: baba/level/level-asks-from-corner
    title: When the whole level asks for power, the condition is tested at the top left corner of the border only in 448
    covers: [baba.level.power-positive, baba.level.power-conditions]
    board: |
      rock     .      .     .     .
      .        .      .     .     .
      ROCK     IS     YOU   .     .
      POWERED  LEVEL  IS    MOVE  .
      LEVEL    NEAR   ROCK  IS    POWER
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 1 }
      - do: right
        expect:
          level: { x: 0, y: 1 }
        expect@480:
          level: { x: 0, y: 2 }

  - id: baba/level/not-near-powers-asker-far
    title: LEVEL NOT NEAR ROCK IS POWER powers an object far from the rock only in 448
    covers: [baba.level.power-negated, baba.level.power-conditions]
    evidence: quirks-0099
    board: |
      keke     .     .     rock  .   .
      .        .     .     .     .   .
      LEVEL    NOT   NEAR  ROCK  IS  POWER
      .        .     .     .     .   .
      POWERED  KEKE  IS    FLAG  .   .
    steps:
      - do: wait
        expect:
          board: |
            flag  .  .  rock  .  .
        expect@480:
          board: |
            keke  .  .  rock  .  .

  - id: baba/level/not-near-skips-asker-near
    title: LEVEL NOT NEAR ROCK IS POWER does not power an object that is near a rock
    covers: [baba.level.power-negated, baba.level.power-conditions]
    evidence: quirks-0100
    board: |
      keke     rock  .     .     .   .
      .        .     .     .     .   .
      LEVEL    NOT   NEAR  ROCK  IS  POWER
      .        .     .     .     .   .
      POWERED  KEKE  IS    FLAG  .   .
    steps:
      - do: wait
        expect:
          board: |
            keke  rock  .  .  .  .

  - id: baba/level/not-on-looks-at-askers-tile
    title: LEVEL NOT ON ROCK IS POWER powers every object with no rock on its tile in 448, and none while there is a rock in 480
    covers: [baba.level.power-negated, baba.level.power-conditions]
    board: |
      keke+rock  .     .   .     .   .
      keke       .     .   .     .   .
      .          .     .   .     .   .
      POWERED    KEKE  IS  MOVE  .   .
      LEVEL      NOT   ON  ROCK  IS  POWER
    steps:
      - do: wait
        expect:
          board: |
            keke+rock  .     .  .  .  .
            .          keke  .  .  .  .
        expect@480:
          board: |
            keke+rock  .  .  .  .  .
            keke       .  .  .  .  .

  - id: baba/level/hide-empties-rule-list
    title: LEVEL IS HIDE empties the list of rules, which still act
    covers: [baba.level.hide, baba.word.hide]
    board: |
      baba  LEVEL  .    IS  HIDE
      .     .      .    .   .
      BABA  IS     YOU  .   .
    expect:
      rules: [baba is you]
    steps:
      - do: right
        expect:
          rules: []
      - do: down
        expect:
          board: |
            .  .     LEVEL  IS  HIDE
            .  baba  .      .   .

  - id: baba/level/level-powers-a-player
    title: LEVEL IS POWER lets a POWERED player move
    covers: [baba.level.power]
    board: |
      baba     .      .   .
      POWERED  BABA   IS  YOU
      .        LEVEL  IS  POWER
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
