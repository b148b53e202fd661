suite: baba
versions: [448, 480]
cases:
  - id: baba/level/push-at-border
    title: Walking into the border pushes a PUSH level, and the mover stays
    covers: [baba.level.push]
    board: |
      .      baba  .
      .      .     .
      BABA   IS    YOU
      LEVEL  IS    PUSH
    steps:
      - do: left
        expect:
          level: { x: 0, y: 0, dir: down }
          board: |
            baba  .  .
      - do: left
        expect:
          level: { x: -1, y: 0, dir: left }
          board: |
            baba  .  .

  - id: baba/level/pushed-object-does-not-push
    title: An object that is pushed against the border does not push the level
    covers: [baba.level.push]
    board: |
      rock   baba  .
      .      .     .
      BABA   IS    YOU
      ROCK   IS    PUSH
      LEVEL  IS    PUSH
    steps:
      - do: left
        expect:
          level: { x: 0, y: 0 }
      - do: up
        expect:
          level: { x: 0, y: -1 }

  - id: baba/level/phantom-does-not-push
    title: A PHANTOM mover enters the border without pushing the level
    covers: [baba.word.phantom]
    board: |
      baba   .   .     .    .
      .      .   .     .    .
      LEVEL  IS  PUSH  .    .
      BABA   IS  YOU   AND  PHANTOM
    steps:
      - do: left
        expect:
          level: { x: 0, y: 0 }
          board: |
            .  .  .  .  .

  - id: baba/level/two-pushers-push-once
    title: Two movers at the border push the level one tile
    covers: [baba.level.push]
    board: |
      baba   .   .
      baba   .   .
      .      .   .
      BABA   IS  YOU
      LEVEL  IS  PUSH
    steps:
      - do: left
        expect:
          level: { x: -1, y: 0 }

  - id: baba/level/last-push-wins
    title: Of two pushes in one turn only the later moves the level
    covers: [baba.level.push]
    board: |
      baba   .   keke
      .      .   .
      BABA   IS  YOU
      KEKE   IS  NUDGEUP
      LEVEL  IS  PUSH
    steps:
      - do: left
        expect:
          level: { x: 0, y: -1, dir: up }

  - id: baba/level/bouncing-mover-pushes
    title: A MOVE object pushes the level as it bounces off the border
    covers: [baba.level.push]
    board: |
      .      .   keke
      .      .   .
      KEKE   IS  MOVE
      LEVEL  IS  PUSH
    steps:
      - do: wait
        expect:
          level: { x: 1, y: 0, dir: right }
          board: |
            .  keke  .

  - id: baba/level/empty-pushes-level
    title: An empty that meets the border pushes the level
    covers: [baba.level.push]
    board: |
      .      .   .
      EMPTY  IS  YOU
      LEVEL  IS  PUSH
    steps:
      - do: right
        expect:
          level: { x: 1, y: 0, dir: right }

  - id: baba/level/pull-from-border
    title: Walking away from the border pulls a PULL level
    covers: [baba.level.pull]
    board: |
      baba   .   .
      .      .   .
      BABA   IS  YOU
      LEVEL  IS  PULL
    steps:
      - do: right
        expect:
          level: { x: 1, y: 0, dir: right }
          board: |
            .  baba  .
      - do: right
        expect:
          level: { x: 1, y: 0 }
          board: |
            .  .  baba

  - id: baba/level/blocked-mover-does-not-pull
    title: A blocked mover does not pull the level
    covers: [baba.level.pull]
    board: |
      baba   wall  .
      .      .     .
      BABA   IS    YOU
      WALL   IS    STOP
      LEVEL  IS    PULL
    steps:
      - do: right
        expect:
          level: { x: 0, y: 0 }
      - do: down
        expect:
          level: { x: 0, y: 1 }

  - id: baba/level/empty-pulls-level
    title: An empty that leaves the border pulls the level
    covers: [baba.level.pull]
    board: |
      .      .   .
      EMPTY  IS  YOU
      LEVEL  IS  PULL
    steps:
      - do: right
        expect:
          level: { x: 1, y: 0, dir: right }

  - id: baba/level/pull-comes-after-push
    title: A push and a pull in one turn both move the level, and the pull gives its facing
    covers: [baba.level.pull, baba.level.push]
    board: |
      baba   .   keke     .    .
      .      .   .        .    .
      BABA   IS  YOU      .    .
      KEKE   IS  NUDGEUP  .    .
      LEVEL  IS  PUSH     AND  PULL
    steps:
      - do: right
        expect:
          level: { x: 1, y: -1, dir: right }

  - id: baba/level/still-is-pushed
    title: A STILL level is pushed all the same
    covers: [baba.level.still-pushable]
    evidence: quirks-0069
    board: |
      baba   .   .     .    .
      .      .   .     .    .
      BABA   IS  YOU   .    .
      .      .   .     .    .
      LEVEL  IS  PUSH  AND  STILL
    steps:
      - do: left
        expect:
          level: { x: -1, y: 0, dir: left }

  - id: baba/level/locked-is-pulled
    title: A level is pulled in its LOCKED direction all the same
    covers: [baba.level.still-pushable]
    evidence: quirks-0070
    board: |
      baba   .   .     .    .
      .      .   .     .    .
      BABA   IS  YOU   .    .
      .      .   .     .    .
      LEVEL  IS  PULL  AND  LOCKEDRIGHT
    steps:
      - do: right
        expect:
          level: { x: 1, y: 0, dir: right }

  - id: baba/level/reverse-does-not-turn-push
    title: A REVERSE level goes the way it is pushed
    covers: [baba.level.push]
    contrasts: [baba.level.still-pushable]
    board: |
      baba   .   .     .    .
      .      .   .     .    .
      BABA   IS  YOU   .    .
      LEVEL  IS  PUSH  AND  REVERSE
    steps:
      - do: left
        expect:
          level: { x: -1, y: 0, dir: left }
