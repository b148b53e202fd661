suite: baba
versions: [448, 480]
cases:
  - id: baba/level/nudge-right-and-up
    title: Nudges move the whole level one tile each and do not turn it
    covers: [baba.level.nudge]
    board: |
      LEVEL  IS  NUDGERIGHT  AND  NUDGEUP
    steps:
      - do: wait
        expect:
          level: { x: 1, y: -1, dir: down }

  - id: baba/level/nudge-left-and-down
    title: Repeated nudges of the whole level add up
    covers: [baba.level.nudge]
    board: |
      LEVEL  IS  NUDGELEFT  AND  NUDGELEFT  AND  NUDGEDOWN
    steps:
      - do: wait
        expect:
          level: { x: -2, y: 1, dir: down }

  - id: baba/level/sleep-stops-nudge
    title: A SLEEP level is not nudged
    covers: [baba.level.nudge]
    board: |
      LEVEL  IS     NUDGERIGHT  .
      IDLE   LEVEL  IS          SLEEP
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 0 }
      - do: right
        expect:
          level: { x: 1, y: 0 }

  - id: baba/level/locked-facing-stops-any-nudge
    title: A level that faces its LOCKED direction cannot be nudged another way
    covers: [baba.level.locked-nudge]
    evidence: quirks-0071
    board: |
      rock   .   .           .    .
      .      .   .           .    .
      LEVEL  IS  LOCKEDDOWN  AND  NUDGERIGHT
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 0, dir: down }

  - id: baba/level/nudge-goes-locked-way
    title: A level that faces elsewhere is nudged the way it is LOCKED
    covers: [baba.level.locked-nudge]
    evidence: quirks-0072
    board: |
      rock   .   .            .    .
      .      .   .            .    .
      LEVEL  IS  LOCKEDRIGHT  AND  NUDGERIGHT
    steps:
      - do: wait
        expect:
          level: { x: 1, y: 0, dir: down }

  - id: baba/level/locked-facing-stops-fall
    title: A level that faces its LOCKED direction cannot fall another way
    covers: [baba.level.locked-nudge]
    board: |
      LEVEL  IS     FALLRIGHT  .
      IDLE   LEVEL  IS         LOCKEDDOWN
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 0 }
      - do: right
        expect:
          level: { x: 35, y: 0 }

  - id: baba/level/locked-elsewhere-allows-nudge
    title: A LOCKED direction that is neither the facing nor the nudge's does not hold the level
    covers: [baba.level.nudge]
    contrasts: [baba.level.locked-nudge]
    board: |
      LEVEL  IS  LOCKEDUP  AND  NUDGERIGHT
    steps:
      - do: wait
        expect:
          level: { x: 1, y: 0, dir: down }

  - id: baba/level/fall-goes-twenty
    title: A FALL level drops 20 tiles every turn, and its objects stay
    covers: [baba.level.fall]
    board: |
      rock   .   .
      .      .   .
      LEVEL  IS  FALL
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 20, dir: down }
          board: |
            rock  .  .
      - do: wait
        expect:
          level: { x: 0, y: 40 }

  - id: baba/level/fall-up-goes-twenty
    title: A FALLUP level rises 20 tiles and does not turn
    covers: [baba.level.fall]
    board: |
      LEVEL  IS  FALLUP
    steps:
      - do: wait
        expect:
          level: { x: 0, y: -20, dir: down }

  - id: baba/level/fall-right-goes-thirty-five
    title: A FALLRIGHT level goes 35 tiles to the right
    covers: [baba.level.fall]
    board: |
      LEVEL  IS  FALLRIGHT
    steps:
      - do: wait
        expect:
          level: { x: 35, y: 0, dir: down }

  - id: baba/level/fall-left-goes-thirty-five
    title: A FALLLEFT level goes 35 tiles to the left
    covers: [baba.level.fall]
    board: |
      LEVEL  IS  FALLLEFT
    steps:
      - do: wait
        expect:
          level: { x: -35, y: 0, dir: down }

  - id: baba/level/sleep-does-not-stop-fall
    title: A SLEEP level falls
    covers: [baba.level.fall]
    board: |
      LEVEL  IS  FALL  AND  SLEEP
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 20 }

  - id: baba/level/still-stops-fall
    title: A STILL level does not fall
    covers: [baba.level.fall]
    board: |
      LEVEL  IS     FALL  .
      IDLE   LEVEL  IS    STILL
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 0 }
      - do: right
        expect:
          level: { x: 0, y: 20 }

  - id: baba/level/level-is-nudged-on-any-key
    title: LEVEL IS NUDGELEFT moves the whole level left, whichever key is pressed
    covers: [baba.level.nudge]
    board: |
      LEVEL  IS  NUDGELEFT
    steps:
      - do: up
        expect:
          level: { x: -1, y: 0, dir: down }

  - id: baba/level/level-falls-on-any-key
    title: LEVEL IS FALL drops the whole level 20 tiles, whichever key is pressed
    covers: [baba.level.fall]
    board: |
      LEVEL  IS  FALL
    steps:
      - do: up
        expect:
          level: { x: 0, y: 20, dir: down }
