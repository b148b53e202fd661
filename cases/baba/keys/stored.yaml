suite: baba
versions: [448, 480]
cases:
  - id: baba/keys/restart-forgets-stored-keys
    title: A key from before a restart moves nobody in the first tick
    covers: [baba.restart.forgets]
    incidental: [baba.level.idle-auto]
    board: |
      .     .      .     .
      keke  .      .     .
      KEKE  IS     YOU2  .
      IDLE  LEVEL  IS    AUTO
    steps:
      - do: up2
        expect:
          board: |
            keke:up  .  .  .
            .        .  .  .
      - do: [restart, wait, left]
        expect:
          board: |
            .           .  .  .
            keke:right  .  .  .

  - id: baba/keys/second-key-stands-in-only-in-tick
    title: A second key pressed before the clock runs is not kept for the first set
    covers: [baba.level.auto-keys]
    board: |
      baba  LEVEL  .    IS  AUTO
      .     .      .    .   .
      BABA  IS     YOU  .   .
    steps:
      - do: right2
        expect:
          board: |
            .  baba  LEVEL  IS  AUTO
      - do: down2
        expect:
          board: |
            .  .          LEVEL  IS  AUTO
            .  baba:down  .      .   .

  - id: baba/keys/you2-level-follows-first-key-in-tick
    title: In a tick, a level that is YOU2 follows the first keys
    covers: [baba.level.auto, baba.level.you]
    board: |
      LEVEL  IS  AUTO  AND  YOU2
    steps:
      - do: right
        expect:
          level: { x: 1, y: 0 }
