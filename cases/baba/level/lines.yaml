suite: baba
versions: [448, 480]
cases:
  - id: baba/level/above-and-below-object
    title: The whole level is both ABOVE and BELOW any object that exists
    covers: [baba.level.above-object]
    evidence: quirks-0082
    board: |
      .      keke   .     .   .
      .      .      .     .   .
      LEVEL  ABOVE  KEKE  IS  NUDGERIGHT
      LEVEL  BELOW  KEKE  IS  NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: 1, y: 1 }

  - id: baba/level/above-and-below-missing-object
    title: The whole level is neither ABOVE nor BELOW a missing object
    covers: [baba.level.above-object]
    evidence: quirks-0090
    board: |
      .      rock   .     .   .
      .      .      .     .   .
      LEVEL  ABOVE  KEKE  IS  NUDGERIGHT
      LEVEL  BELOW  KEKE  IS  NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 0 }

  - id: baba/level/not-above-missing-object
    title: The whole level is NOT ABOVE and NOT BELOW a missing object
    covers: [baba.level.above-object]
    evidence: quirks-0083
    board: |
      .      rock  .      .     .   .
      .      .     .      .     .   .
      LEVEL  NOT   ABOVE  KEKE  IS  NUDGERIGHT
      LEVEL  NOT   BELOW  KEKE  IS  NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: 1, y: 1 }

  - id: baba/level/not-above-object
    title: NOT ABOVE and NOT BELOW are false for the whole level if the object exists
    covers: [baba.level.above-object]
    evidence: quirks-0091
    board: |
      .      keke  .      .     .   .
      .      .     .      .     .   .
      LEVEL  NOT   ABOVE  KEKE  IS  NUDGERIGHT
      LEVEL  NOT   BELOW  KEKE  IS  NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 0 }

  - id: baba/level/beside-object
    title: The whole level is on both sides of any object that exists
    covers: [baba.level.above-object]
    evidence: quirks-0086
    board: |
      .      keke         .     .   .
      .      .            .     .   .
      LEVEL  BESIDELEFT   KEKE  IS  NUDGERIGHT
      LEVEL  BESIDERIGHT  KEKE  IS  NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: 1, y: 1 }

  - id: baba/level/not-beside-missing-object
    title: The whole level is on neither side of a missing object
    covers: [baba.level.above-object]
    evidence: quirks-0087
    board: |
      .      rock  .            .     .   .
      .      .     .            .     .   .
      LEVEL  NOT   BESIDELEFT   KEKE  IS  NUDGERIGHT
      LEVEL  NOT   BESIDERIGHT  KEKE  IS  NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: 1, y: 1 }

  - id: baba/level/icon-above-object
    title: A level icon is ABOVE only what is below it
    covers: [baba.cond.own-tests]
    contrasts: [baba.level.above-object]
    note: LONELY keeps the rule off the whole level.
    board: |
      level   .      level  .     .   .
      keke    .      .      .     .   .
      .       .      .      .     .   .
      LONELY  LEVEL  ABOVE  KEKE  IS  MOVE
    steps:
      - do: wait
        expect:
          board: |
            .  level  level  .  .  .

  - id: baba/level/below-but-not-above-empty
    title: The whole level is BELOW EMPTY but never ABOVE EMPTY
    covers: [baba.level.above-empty]
    evidence: quirks-0084
    board: |
      .      keke   .      .   .
      .      .      .      .   .
      LEVEL  ABOVE  EMPTY  IS  NUDGERIGHT
      LEVEL  BELOW  EMPTY  IS  NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 1 }

  - id: baba/level/right-but-not-left-of-empty
    title: The whole level is BESIDERIGHT EMPTY but never BESIDELEFT EMPTY
    covers: [baba.level.above-empty]
    evidence: quirks-0088
    board: |
      .      keke         .      .   .
      .      .            .      .   .
      LEVEL  BESIDELEFT   EMPTY  IS  NUDGERIGHT
      LEVEL  BESIDERIGHT  EMPTY  IS  NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 1 }

  - id: baba/level/not-above-empty
    title: For a level that has an empty NOT BELOW EMPTY is false, and NOT ABOVE EMPTY is true only in 480
    covers: [baba.level.above-empty, baba.level.not-opposite]
    evidence: quirks-0085
    board: |
      .      keke  .      .      .   .
      .      .     .      .      .   .
      LEVEL  NOT   ABOVE  EMPTY  IS  NUDGERIGHT
      LEVEL  NOT   BELOW  EMPTY  IS  NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 0 }
        expect@480:
          level: { x: 1, y: 0 }

  - id: baba/level/not-beside-empty
    title: For a level that has an empty NOT BESIDERIGHT EMPTY is false, and NOT BESIDELEFT EMPTY is true only in 480
    covers: [baba.level.above-empty, baba.level.not-opposite]
    evidence: quirks-0089
    board: |
      .      keke  .            .      .   .
      .      .     .            .      .   .
      LEVEL  NOT   BESIDELEFT   EMPTY  IS  NUDGERIGHT
      LEVEL  NOT   BESIDERIGHT  EMPTY  IS  NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 0 }
        expect@480:
          level: { x: 1, y: 0 }

  - id: baba/level/not-above-empty-on-full-board
    title: A level without an empty is NOT ABOVE EMPTY and NOT BELOW EMPTY
    covers: [baba.level.above-empty]
    board: |
      LEVEL  NOT  ABOVE  EMPTY  IS  NUDGERIGHT
      LEVEL  NOT  BELOW  EMPTY  IS  NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: 1, y: 1 }

  - id: baba/level/near-empty
    title: The whole level is NEAR and NEXTTO any empty
    covers: [baba.level.subject-exists]
    contrasts: [baba.level.above-empty]
    board: |
      .      .       .      .   .
      LEVEL  NEAR    EMPTY  IS  NUDGERIGHT
      LEVEL  NEXTTO  EMPTY  IS  NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: 1, y: 1 }

  - id: baba/level/never-above-level
    title: The whole level is never ABOVE or BELOW LEVEL, while an icon always is
    covers: [baba.level.above-level]
    evidence: quirks-0092
    board: |
      .      level  .      .   .
      .      .      .      .   .
      LEVEL  ABOVE  LEVEL  IS  NUDGERIGHT
      LEVEL  BELOW  LEVEL  IS  NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 0 }
          board: |
            .  .  .      .  .
            .  .  level  .  .

  - id: baba/level/not-above-level-without-icon
    title: A level without an icon is NOT ABOVE LEVEL and NOT BELOW LEVEL
    covers: [baba.level.above-level]
    evidence: quirks-0093
    board: |
      .      rock  .      .      .   .
      .      .     .      .      .   .
      LEVEL  NOT   ABOVE  LEVEL  IS  NUDGERIGHT
      LEVEL  NOT   BELOW  LEVEL  IS  NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: 1, y: 1 }

  - id: baba/level/not-above-level-with-icon
    title: An icon makes NOT ABOVE LEVEL and NOT BELOW LEVEL false for the whole level only in 448
    covers: [baba.level.above-level, baba.level.not-opposite]
    evidence: quirks-0094
    board: |
      .      level  .      .      .   .
      .      .      .      .      .   .
      LEVEL  NOT    ABOVE  LEVEL  IS  NUDGERIGHT
      LEVEL  NOT    BELOW  LEVEL  IS  NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 0 }
        expect@480:
          level: { x: 1, y: 1 }

  - id: baba/level/on-level-needs-icon
    title: The whole level is ON LEVEL while it holds a level icon
    covers: [baba.level.subject-exists]
    contrasts: [baba.level.above-level]
    board: |
      level   .      .      .     .
      .       .      .      .     .
      LONELY  LEVEL  IS     DONE  .
      LEVEL   ON     LEVEL  IS    NUDGERIGHT
    steps:
      - do: wait
        expect:
          level: { x: 1, y: 0 }
      - do: wait
        expect:
          level: { x: 1, y: 0 }

  - id: baba/level/not-above-reuses
    title: In LEVEL NOT ABOVE, a negated noun may use the object that another argument claimed
    covers: [baba.level.above-object]
    board: |
      baba   .    .      .     .    .    .     .   .
      BABA   IS   YOU    .     .    .    .     .   .
      .      .    .      .     .    .    .     .   .
      LEVEL  NOT  ABOVE  BABA  AND  NOT  TEXT  IS  MOVE
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .  .  .  .  .
          level: { x: 0, y: 0 }

  - id: baba/level/not-below-does-not-reuse
    title: In LEVEL NOT BELOW a negated noun needs an object of its own, which for NOT TEXT may be text only in 480
    covers: [baba.level.above-object, baba.level.not-text]
    board: |
      baba   .    .      .     .    .    .     .   .
      LEVEL  NOT  BELOW  BABA  AND  NOT  TEXT  IS  MOVE
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 1 }
        expect@480:
          level: { x: 0, y: 0 }

  - id: baba/level/above-does-not-reuse
    title: In LEVEL ABOVE a negated noun needs an object of its own, which for NOT TEXT may be text only in 480
    covers: [baba.level.above-object, baba.level.not-text]
    board: |
      baba   .      .     .    .    .     .   .
      BABA   IS     YOU   .    .    .     .   .
      .      .      .     .    .    .     .   .
      LEVEL  ABOVE  BABA  AND  NOT  TEXT  IS  MOVE
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .  .  .  .
          level: { x: 0, y: 0 }
        expect@480:
          board: |
            .  baba  .  .  .  .  .  .
          level: { x: 0, y: 1 }
