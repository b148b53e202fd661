suite: baba
versions: [448, 480]
cases:
  - id: baba/level/on-means-exists
    title: LEVEL ON X is true if an X is anywhere
    covers: [baba.level.subject-exists]
    board: |
      keke   .   .     .   .
      .      .   .     .   .
      LEVEL  ON  KEKE  IS  NUDGERIGHT
      LEVEL  ON  ROCK  IS  NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: 1, y: 0 }

  - id: baba/level/near-means-exists
    title: LEVEL NEAR X is true if an X is anywhere
    covers: [baba.level.subject-exists]
    board: |
      .      .     .     .   .
      .      .     keke  .   .
      .      .     .     .   .
      LEVEL  NEAR  KEKE  IS  NUDGERIGHT
      LEVEL  NEAR  ROCK  IS  NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: 1, y: 0 }

  - id: baba/level/not-nextto-means-absent
    title: LEVEL NOT NEXTTO X is true if there is no X
    covers: [baba.level.subject-exists]
    board: |
      .      .    .       .     .   .
      .      .    keke    .     .   .
      .      .    .       .     .   .
      LEVEL  NOT  NEXTTO  ROCK  IS  NUDGERIGHT
      LEVEL  NOT  NEXTTO  KEKE  IS  NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: 1, y: 0 }

  - id: baba/level/each-argument-needs-own-object
    title: LEVEL ON X AND X needs two of X
    covers: [baba.level.subject-exists]
    board: |
      keke   rock  keke  .    .     .   .
      .      .     .     .    .     .   .
      LEVEL  ON    KEKE  AND  KEKE  IS  NUDGERIGHT
      LEVEL  ON    ROCK  AND  ROCK  IS  NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: 1, y: 0 }

  - id: baba/level/on-text-is-always-true
    title: LEVEL ON TEXT is true
    covers: [baba.level.subject-exists]
    board: |
      LEVEL  ON   TEXT  IS    NUDGERIGHT  .
      LEVEL  NOT  ON    TEXT  IS          NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: 1, y: 0 }

  - id: baba/level/negated-noun-takes-text
    title: For the whole level text satisfies a negated noun, and NOT TEXT too only in 480
    covers: [baba.level.subject-exists, baba.level.not-text]
    board: |
      LEVEL  ON  NOT  KEKE  IS  NUDGERIGHT
      LEVEL  ON  NOT  TEXT  IS  NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: 1, y: 0 }
        expect@480:
          level: { x: 1, y: 1 }

  - id: baba/level/on-empty-counts-empties
    title: LEVEL ON EMPTY needs one empty for each time it is listed
    covers: [baba.level.subject-exists]
    board: |
      tile   .   tile   tile  tile        tile  tile
      LEVEL  ON  EMPTY  IS    NUDGERIGHT  tile  tile
      LEVEL  ON  EMPTY  AND   EMPTY       IS    NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: 1, y: 0 }

  - id: baba/level/never-seeing
    title: The whole level is never SEEING anything
    covers: [baba.level.subject-facing]
    board: |
      keke   .       .       .     .          .
      .      .       .       .     .          .
      LEVEL  NOT     SEEING  KEKE  IS         NUDGERIGHT
      LEVEL  SEEING  KEKE    IS    NUDGEDOWN  .
    steps:
      - do: wait
        expect:
          level: { x: 1, y: 0 }

  - id: baba/level/never-lonely
    title: The whole level is NOT LONELY
    covers: [baba.level.subject-other]
    board: |
      NOT     LONELY  LEVEL  IS         NUDGERIGHT
      LONELY  LEVEL   IS     NUDGEDOWN  .
    steps:
      - do: wait
        expect:
          level: { x: 1, y: 0 }

  - id: baba/level/feeling-own-properties
    title: The whole level feels its own properties, the base rule LEVEL IS STOP among them
    covers: [baba.level.subject-other]
    board: |
      LEVEL  FEELING  STOP  IS  NUDGERIGHT
      LEVEL  FEELING  PUSH  IS  NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: 1, y: 0 }

  - id: baba/level/condition-sees-earlier-rules
    title: The condition of a level's rule sees what its earlier rules have destroyed
    covers: [baba.level.rule-order]
    board: |
      keke   .    .     .   .
      .      .    .     .   .
      LEVEL  ON   KEKE  IS  NUDGERIGHT
      LEVEL  EAT  KEKE  .   .
      LEVEL  ON   KEKE  IS  NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: 1, y: 0 }

  - id: baba/level/facing-a-noun
    title: The whole level faces no object, though one is on the board
    covers: [baba.level.subject-facing]
    board: |
      baba   .       belt  .   .
      BABA   IS      YOU   .   .
      .      .       .     .   .
      LEVEL  FACING  BELT  IS  MOVE
    steps:
      - do: right
        expect:
          board: |
            .  baba  belt  .  .
          level: { x: 0, y: 0 }

  - id: baba/level/level-without-a-rock-is-won
    title: LEVEL WITHOUT ROCK IS WIN wins once the last rock has sunk
    covers: [baba.level.subject-other]
    board: |
      baba   rock     water  .   .
      BABA   IS       YOU    .   .
      ROCK   IS       PUSH   .   .
      WATER  IS       SINK   .   .
      LEVEL  WITHOUT  ROCK   IS  WIN
    steps:
      - do: right
        expect:
          status: playing
      - do: right
        expect:
          status: won
