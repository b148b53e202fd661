suite: baba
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
    covers: [baba.level.auto, baba.word.auto]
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

  - id: baba/level/double-auto-skips-effects-between
    title: The end-of-turn effects come only after the last movement of a tick
    covers: [baba.level.auto]
    board: |
      baba   skull  .       .    .
      .      .      .       .    .
      BABA   IS     YOU     .    .
      SKULL  IS     DEFEAT  .    .
      LEVEL  IS     AUTO    AND  AUTO
    steps:
      - do: right
        expect:
          board: |
            .  skull  baba  .  .

  - id: baba/level/auto-second-key-stands-in
    title: In a tick, a second key moves YOU if no rule has the target YOU2
    covers: [baba.level.auto-keys]
    board: |
      baba   .   .     .    .
      .      .   .     .    .
      BABA   IS  YOU   .    .
      LEVEL  IS  AUTO  AND  AUTO
    steps:
      - do: right2
        expect:
          board: |
            .  .  baba  .  .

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

  - id: baba/level/auto-keys-move-own-players
    title: In a tick, each set of keys moves its own players
    covers: [baba.level.auto-keys]
    board: |
      baba   .   .     .    .
      keke   .   .     .    .
      .      .   .     .    .
      BABA   IS  YOU   .    .
      KEKE   IS  YOU2  .    .
      LEVEL  IS  AUTO  AND  AUTO
    steps:
      - do: right2
        expect:
          board: |
            baba  .  .     .  .
            .     .  keke  .  .
      - do: right
        expect:
          board: |
            .  .  baba  .  .
            .  .  keke  .  .

  - id: baba/level/auto-level-follows-first-keys
    title: In a tick, a level that is YOU2 follows the first keys
    covers: [baba.level.auto-keys]
    board: |
      LEVEL  IS  YOU2  AND  AUTO
    steps:
      - do: right2
        expect:
          level: { x: 0, y: 0 }
      - do: right
        expect:
          level: { x: 1, y: 0 }
