suite: baba
versions: [448, 480]
cases:
  - id: baba/level/idle-auto-starts-after-wait
    title: Under IDLE LEVEL IS AUTO the action after a wait is a tick
    covers: [baba.level.idle-auto]
    note: The level is AUTO twice, so Keke takes two steps in a tick and one in an ordinary turn.
    evidence: quirks-0191
    board: |
      keke  .      .     .     .    .     .  .  .  .  .  .
      .     .      .     .     .    .     .  .  .  .  .  .
      IDLE  LEVEL  IS    AUTO  AND  AUTO  .  .  .  .  .  .
      .     .      .     .     .    .     .  .  .  .  .  .
      KEKE  IS     MOVE  .     .    .     .  .  .  .  .  .
    steps:
      - do: right
        expect:
          board: |
            .  keke  .  .  .  .  .  .  .  .  .  .
      - do: wait
        expect:
          board: |
            .  .  keke  .  .  .  .  .  .  .  .  .
      - do: wait
        expect:
          board: |
            .  .  .  .  keke  .  .  .  .  .  .  .
      - do: right
        expect:
          board: |
            .  .  .  .  .  .  keke  .  .  .  .  .
      - do: wait
        expect:
          board: |
            .  .  .  .  .  .  .  keke  .  .  .  .
      - do: wait
        expect:
          board: |
            .  .  .  .  .  .  .  .  .  keke  .  .

  - id: baba/level/double-auto-moves-twice
    title: With LEVEL IS AUTO twice, each tick moves objects twice and is undone as one
    covers: [baba.level.auto]
    contrasts: [baba.level.idle-auto]
    board: |
      baba   .   .     .    .
      .      .   .     .    .
      BABA   IS  YOU   .    .
      LEVEL  IS  AUTO  AND  AUTO
    steps:
      - do: right
        expect:
          board: |
            .  .  baba  .  .
          level: { x: 0, y: 0 }
      - do: undo
        expect:
          board: |
            baba  .  .  .  .

  - id: baba/level/auto-has-no-fallback
    title: In a tick, any YOU2 rule keeps the second keys from YOU, even with no YOU2 object
    covers: [baba.level.auto-keys]
    board: |
      baba   .   .
      .      .   .
      BABA   IS  YOU
      KEKE   IS  YOU2
      LEVEL  IS  AUTO
    steps:
      - do: right2
        expect:
          board: |
            baba  .  .
      - do: right
        expect:
          board: |
            .  baba  .
