suite: baba
cases:
  - id: baba/clock/tick-without-auto
    title: Without LEVEL IS AUTO a tick does nothing, and leaves no undo step
    covers: [baba.level.tick]
    board: |
      keke  .   .     .
      KEKE  IS  MOVE  .
    steps:
      - do: tick
        expect:
          board: |
            keke  .  .  .
      - do: wait
        expect:
          board: |
            .  keke  .  .
      - do: tick
        expect:
          board: |
            .  keke  .  .
      - do: undo
        expect:
          board: |
            keke  .  .  .
      - do: tick
        expect:
          board: |
            keke  .  .  .

  - id: baba/clock/tick-is-a-wait
    title: A tick with no key stored is a wait, for IDLE too
    covers: [baba.level.tick]
    board: |
      keke     .     .     .     .
      baba:up  .     .     .     .
      IDLE     KEKE  IS    MOVE  .
      LEVEL    IS    AUTO  .     .
      BABA     IS    YOU   .     .
    steps:
      - do: tick
        expect:
          board: |
            .  keke  .  .  .
      - do: right
        expect:
          board: |
            .  keke  .  .  .
            .  baba  .  .  .
      - do: tick
        expect:
          board: |
            .  .     keke  .  .
            .  baba  .     .  .
      - do: [tick, undo]
        expect:
          board: |
            .  .     keke  .  .
            .  baba  .     .  .
      - do: [undo, tick]
        expect:
          board: |
            .  .     keke  .  .
            .  baba  .     .  .

  - id: baba/clock/tick-repeats-stages
    title: Under two LEVEL IS AUTO rules a tick moves objects twice
    covers: [baba.level.tick, baba.level.auto]
    board: |
      keke   .   .     .    .     .
      KEKE   IS  MOVE  .    .     .
      LEVEL  IS  AUTO  AND  AUTO  .
    steps:
      - do: tick
        expect:
          board: |
            .  .  keke  .  .  .
      - do: tick
        expect:
          board: |
            .  .  .  .  keke  .
      - do: undo
        expect:
          board: |
            .  .  keke  .  .  .

  - id: baba/clock/first-tick-repeats-key
    title: The step that pushes LEVEL IS AUTO together is repeated by the next tick
    covers: [baba.level.auto-old-key]
    board: |
      baba  LEVEL  .     .  .  .
      rock  .      IS    .  .  .
      .     .      AUTO  .  .  .
      BABA  IS     YOU   .  .  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  LEVEL  .  .  .
      - do: tick
        expect:
          board: |
            .  .  baba  LEVEL  .  .
      - do: tick
        expect:
          board: |
            .  .  baba  LEVEL  .  .
      - do: undo
        expect:
          board: |
            .  baba  LEVEL  .  .  .

  - id: baba/clock/old-key-outlives-undo
    title: The first tick plays a key whose turn was undone, but not one from before a restart
    covers: [baba.level.auto-old-key]
    board: |
      baba  .     .      .   .
      keke  .     .      .   .
      BABA  IS    YOU    .   .
      KEKE  IS    MOVE   .   .
      NOT   IDLE  LEVEL  IS  AUTO
    steps:
      - do: [tick, right]
        expect:
          board: |
            .  baba  .     .  .
            .  .     keke  .  .
      - do: [undo, undo]
        expect:
          board: |
            baba  .  .  .  .
      - do: tick
        expect:
          board: |
            .  baba  .  .  .
            .  keke  .  .  .
      - do: [tick, right, restart]
        expect:
          board: |
            baba  .  .  .  .
      - do: tick
        expect:
          board: |
            baba  .     .  .  .
            .     keke  .  .  .

  - id: baba/clock/key-of-a-tick-is-forgotten
    title: A key that is pressed while the clock runs is not repeated by the next tick
    covers: [baba.level.tick]
    contrasts: [baba.level.auto-old-key]
    board: |
      baba   .   .
      BABA   IS  YOU
      LEVEL  IS  AUTO
    steps:
      - do: [right, tick]
        expect:
          board: |
            .  baba  .

  - id: baba/clock/old-second-key-stays-second
    title: A second-set key from before the clock started does not move YOU in the first tick
    covers: [baba.level.auto-keys, baba.level.not-idle-auto]
    board: |
      baba  .     .      .   .
      BABA  IS    YOU    .   .
      NOT   IDLE  LEVEL  IS  AUTO
    steps:
      - do: tick
        expect:
          board: |
            baba  .  .  .  .
      - do: right2
        expect:
          board: |
            .  baba  .  .  .
      - do: tick
        expect:
          board: |
            .  baba  .  .  .
      - do: tick
        expect:
          board: |
            .  baba  .  .  .

  - id: baba/clock/not-idle-passes-one-turn
    title: NOT IDLE LEVEL IS AUTO passes one turn by itself at the start, and again after a restart
    covers: [baba.level.not-idle-auto]
    board: |
      keke  .     .      .   .
      KEKE  IS    MOVE   .   .
      NOT   IDLE  LEVEL  IS  AUTO
    steps:
      - do: tick
        expect:
          board: |
            .  keke  .  .  .
      - do: [tick, tick]
        expect:
          board: |
            .  keke  .  .  .
      - do: restart
        expect:
          board: |
            keke  .  .  .  .
      - do: tick
        expect:
          board: |
            .  keke  .  .  .
      - do: tick
        expect:
          board: |
            .  keke  .  .  .

  - id: baba/clock/not-idle-restarted-by-a-key
    title: Under NOT IDLE LEVEL IS AUTO a key is followed by two ticks, of which the first repeats it
    covers: [baba.level.not-idle-auto, baba.level.auto-old-key]
    board: |
      keke  .     .      .   .     .  .
      baba  .     .      .   .     .  .
      KEKE  IS    MOVE   .   .     .  .
      BABA  IS    YOU    .   .     .  .
      NOT   IDLE  LEVEL  IS  AUTO  .  .
    steps:
      - do: [tick, tick]
        expect:
          board: |
            .  keke  .  .  .  .  .
      - do: right
        expect:
          board: |
            .  .     keke  .  .  .  .
            .  baba  .     .  .  .  .
      - do: tick
        expect:
          board: |
            .  .  .     keke  .  .  .
            .  .  baba  .     .  .  .
      - do: tick
        expect:
          board: |
            .  .  .     .  keke  .  .
            .  .  baba  .  .     .  .
      - do: tick
        expect:
          board: |
            .  .  .     .  keke  .  .
            .  .  baba  .  .     .  .

  - id: baba/clock/idle-auto-needs-a-wait
    title: Under IDLE LEVEL IS AUTO no turn passes by itself until a wait
    covers: [baba.level.idle-auto, baba.level.tick]
    contrasts: [baba.level.not-idle-auto]
    board: |
      keke  .      .     .     .  .
      KEKE  IS     MOVE  .     .  .
      IDLE  LEVEL  IS    AUTO  .  .
    steps:
      - do: tick
        expect:
          board: |
            keke  .  .  .  .  .
      - do: wait
        expect:
          board: |
            .  keke  .  .  .  .
      - do: tick
        expect:
          board: |
            .  .  keke  .  .  .
      - do: tick
        expect:
          board: |
            .  .  .  keke  .  .

  - id: baba/clock/undo-restarts-the-clock
    title: Undoing the first tick of NOT IDLE LEVEL IS AUTO starts the clock again
    covers: [baba.undo.last-key, baba.level.not-idle-auto]
    board: |
      keke   water  .      .   .
      KEKE   IS     MOVE   .   .
      WATER  IS     SINK   .   .
      NOT    IDLE   LEVEL  IS  AUTO
    steps:
      - do: tick
        expect:
          board: |
            .  .  .  .  .
      - do: tick
        expect:
          board: |
            .  .  .  .  .
      - do: undo
        expect:
          board: |
            keke  water  .  .  .
      - do: tick
        expect:
          board: |
            .  .  .  .  .

  - id: baba/clock/undo-to-a-wait-stops-the-clock
    title: Undoing a step that followed a wait leaves NOT IDLE LEVEL IS AUTO stopped
    covers: [baba.undo.last-key, baba.level.not-idle-auto]
    board: |
      baba   water  .      .   .
      keke   .      .      .   .
      BABA   IS     YOU    .   .
      KEKE   IS     MOVE   .   .
      WATER  IS     SINK   .   .
      NOT    IDLE   LEVEL  IS  AUTO
    steps:
      - do: tick
        expect:
          board: |
            baba  water  .  .  .
            .     keke   .  .  .
      - do: right
        expect:
          board: |
            .  .  .     .  .
            .  .  keke  .  .
      - do: undo
        expect:
          board: |
            baba  water  .  .  .
            .     keke   .  .  .
      - do: tick
        expect:
          board: |
            baba  water  .  .  .
            .     keke   .  .  .
