suite: baba
versions: [448, 480]
cases:
  - id: baba/cond/on-empty-among-others
    title: EMPTY makes ON false even when the other argument is satisfied
    covers: [baba.empty.argument-on]
    board: |
      baba  lava  .      .    .      .   .
      BABA  IS    YOU    .    .      .   .
      .     .     .      .    .      .   .
      LAVA  ON    EMPTY  AND  LEVEL  IS  DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  baba+lava  .  .  .  .  .

  - id: baba/cond/power-gained-within-a-turn
    title: Power gained in the YOU phase, after it was asked for, counts in the next phase only in 448
    covers: [baba.word.powered, baba.order.condition-refresh, baba.cond.power-memory]
    board: |
      baba     tile     .     .     .
      keke     .        .     .     .
      NOT      POWERED  BABA  IS    YOU
      .        .        .     .     .
      BABA     ON       TILE  IS    POWER
      .        .        .     .     .
      POWERED  KEKE     IS    AUTO  .
    steps:
      - do: right
        expect:
          board: |
            .  tile+baba  .  .  .
            .  keke       .  .  .
        expect@480:
          board: |
            .     baba+tile  .  .  .
            keke  .          .  .  .
