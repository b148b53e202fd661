suite: baba
versions: [448, 480]
cases:
  - id: baba/level/you-moves-offset
    title: A level that is YOU moves with each key and faces that way
    covers: [baba.level.you, baba.word.level]
    board: |
      rock   .   .
      LEVEL  IS  YOU
    expect:
      level: { x: 0, y: 0, dir: down }
    steps:
      - do: right
        expect:
          level: { x: 1, y: 0, dir: right }
          board: |
            rock  .  .
      - do: up
        expect:
          level: { x: 1, y: -1, dir: up }
      - do: left
        expect:
          level: { x: 0, y: -1, dir: left }
      - do: down
        expect:
          level: { x: 0, y: 0, dir: down }

  - id: baba/level/you-stays-on-wait
    title: A wait neither moves nor turns a level that is YOU
    covers: [baba.level.you]
    board: |
      LEVEL  IS  YOU
    steps:
      - do: [left, wait]
        expect:
          level: { x: -1, y: 0, dir: left }

  - id: baba/level/you-moves-with-objects
    title: The whole level and a YOU object each take their own step
    covers: [baba.level.you]
    board: |
      baba   .   .
      .      .   .
      BABA   IS  YOU
      LEVEL  IS  YOU
    steps:
      - do: right
        expect:
          level: { x: 1, y: 0 }
          board: |
            .  baba  .

  - id: baba/level/you-moves-icons-too
    title: LEVEL IS YOU moves the level icons as well as the whole level
    covers: [baba.level.you]
    board: |
      level  .   .
      .      .   .
      LEVEL  IS  YOU
    steps:
      - do: right
        expect:
          level: { x: 1, y: 0 }
          board: |
            .  level  .

  - id: baba/level/sleep-does-not-stop-you
    title: A SLEEP level still moves as YOU
    covers: [baba.level.you]
    board: |
      LEVEL  IS  YOU  AND  SLEEP
    steps:
      - do: right
        expect:
          level: { x: 1, y: 0, dir: right }

  - id: baba/level/reverse-turns-you-around
    title: A REVERSE level moves and faces against the key
    covers: [baba.level.reverse]
    board: |
      LEVEL  IS  YOU  AND  REVERSE
    steps:
      - do: right
        expect:
          level: { x: -1, y: 0, dir: left }

  - id: baba/level/double-reverse-cancels
    title: A level that is REVERSE twice moves with the key
    covers: [baba.level.reverse]
    board: |
      LEVEL  IS  YOU  AND  REVERSE  AND  REVERSE
    steps:
      - do: right
        expect:
          level: { x: 1, y: 0, dir: right }

  - id: baba/level/you-takes-second-keys
    title: A level that is YOU moves on the second keys although an object is YOU2
    covers: [baba.level.you-second-keys]
    evidence: quirks-0063
    board: |
      baba   .   .
      keke   .   .
      .      .   .
      BABA   IS  YOU
      LEVEL  IS  YOU
      KEKE   IS  YOU2
    steps:
      - do: right2
        expect:
          level: { x: 1, y: 0, dir: right }
          board: |
            baba  .     .
            .     keke  .

  - id: baba/level/you2-takes-only-second-keys
    title: A level that is YOU2 moves on the second keys only
    covers: [baba.level.you]
    contrasts: [baba.level.you-second-keys]
    board: |
      LEVEL  IS  YOU2
    steps:
      - do: right
        expect:
          level: { x: 0, y: 0, dir: down }
      - do: right2
        expect:
          level: { x: 1, y: 0, dir: right }

  - id: baba/level/false-you2-rule-takes-second-keys
    title: A rule LEVEL IS YOU2 that does not hold still keeps LEVEL IS YOU off the second keys
    covers: [baba.level.you]
    board: |
      LEVEL  IS  YOU   .   .
      LEVEL  ON  FLAG  IS  YOU2
    steps:
      - do: right2
        expect:
          level: { x: 0, y: 0 }
      - do: right
        expect:
          level: { x: 1, y: 0 }

  - id: baba/level/you2-level-keeps-fallback
    title: With only the level as YOU2, the second keys also move YOU objects
    covers: [baba.level.you2-fallback]
    evidence: quirks-0064
    board: |
      baba   .   .
      keke   .   .
      .      .   .
      BABA   IS  YOU
      LEVEL  IS  YOU2
    steps:
      - do: right2
        expect:
          level: { x: 1, y: 0 }
          board: |
            .     baba  .
            keke  .     .

  - id: baba/level/you2-object-ends-fallback
    title: With an object as YOU2 too, the second keys leave YOU objects alone
    covers: [baba.level.you]
    contrasts: [baba.level.you2-fallback]
    evidence: quirks-0065
    board: |
      baba   .   .
      keke   .   .
      .      .   .
      BABA   IS  YOU
      LEVEL  IS  YOU2
      KEKE   IS  YOU2
    steps:
      - do: right2
        expect:
          level: { x: 1, y: 0 }
          board: |
            baba  .     .
            .     keke  .

  - id: baba/level/still-keeps-facing
    title: A STILL level that is YOU does not even turn
    covers: [baba.level.still-facing]
    note: A STILL object that is YOU turns to the key's direction.
    evidence: quirks-0066
    board: |
      rock   .   .    .    .
      .      .   .    .    .
      LEVEL  IS  YOU  AND  STILL
    steps:
      - do: right
        expect:
          level: { x: 0, y: 0, dir: down }

  - id: baba/level/locked-keeps-facing
    title: A level that is YOU does not even turn to its LOCKED direction
    covers: [baba.level.still-facing]
    evidence: quirks-0067
    board: |
      rock   .   .    .    .
      .      .   .    .    .
      LEVEL  IS  YOU  AND  LOCKEDRIGHT
    steps:
      - do: right
        expect:
          level: { x: 0, y: 0, dir: down }
      - do: left
        expect:
          level: { x: -1, y: 0, dir: left }

  - id: baba/level/locked-allows-other-ways
    title: A LOCKED level moves and turns as YOU in the other directions
    covers: [baba.level.you]
    contrasts: [baba.level.still-facing]
    board: |
      LEVEL  IS  YOU  AND  LOCKEDUP
    steps:
      - do: right
        expect:
          level: { x: 1, y: 0, dir: right }

  - id: baba/level/broken-has-no-rules
    title: A BROKEN level is not YOU
    covers: [baba.level.broken, baba.word.broken]
    board: |
      baba   .   .    .    .
      .      .   .    .    .
      BABA   IS  YOU  .    .
      LEVEL  IS  YOU  AND  BROKEN
    steps:
      - do: right
        expect:
          level: { x: 0, y: 0, dir: down }
          board: |
            .  baba  .  .  .

  - id: baba/level/undo-restores-offset-and-facing
    title: Undo takes back the whole level's step and its turn
    covers: [baba.undo.level]
    board: |
      LEVEL  IS  YOU
    steps:
      - do: [right, up, undo]
        expect:
          level: { x: 1, y: 0, dir: right }
      - do: undo
        expect:
          level: { x: 0, y: 0, dir: down }

  - id: baba/level/chill-wait-leaves-no-undo
    title: A wait under LEVEL IS STILL AND CHILL leaves no undo step
    versions: [448]
    covers: [baba.level.still-chill-wait]
    evidence: quirks-0068
    board: |
      baba   .   .      .    .
      .      .   .      .    .
      BABA   IS  YOU    .    .
      .      .   .      .    .
      LEVEL  IS  STILL  AND  CHILL
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .
      - do: wait
      - do: undo
        expect:
          board: |
            baba  .  .  .  .

  - id: baba/level/you-wait-leaves-undo
    title: A wait under LEVEL IS YOU leaves an undo step, though nothing changes
    covers: [baba.undo.counted-turns]
    contrasts: [baba.level.still-chill-wait]
    board: |
      LEVEL  IS  YOU
    steps:
      - do: [right, wait, undo]
        expect:
          level: { x: 1, y: 0 }
      - do: undo
        expect:
          level: { x: 0, y: 0 }

  - id: baba/level/still-you-wait-leaves-no-undo
    title: A wait under LEVEL IS YOU AND STILL leaves no undo step
    covers: [baba.undo.counted-turns]
    incidental: [baba.level.still-facing]
    board: |
      keke   .   .     .    .
      .      .   .     .    .
      KEKE   IS  YOU2  .    .
      LEVEL  IS  YOU   AND  STILL
    steps:
      - do: right2
        expect:
          board: |
            .  keke  .  .  .
      - do: [wait, undo]
        expect:
          board: |
            keke  .  .  .  .

  - id: baba/level/one-broken-rule-suffices
    title: One BROKEN rule that holds breaks the level, whatever the others say
    covers: [baba.level.broken]
    board: |
      baba   .      .      .       .
      BABA   IS     YOU    .       .
      .      .      .      .       .
      IDLE   LEVEL  IS     BROKEN  .
      .      .      .      .       .
      NOT    IDLE   LEVEL  IS      BROKEN
      .      .      .      .       .
      LEVEL  IS     MOVE   .       .
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .
          level: { x: 0, y: 0 }

  - id: baba/level/reversed-you-waits
    title: A level that is YOU and REVERSE does not move on a wait
    covers: [baba.level.you, baba.level.reverse]
    board: |
      LEVEL  IS  YOU  AND  REVERSE
    steps:
      - do: [up, wait]
        expect:
          level: { x: 0, y: 1, dir: down }
