suite: baba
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
    title: Power gained in the YOU phase counts in the next phase, though it was asked for before
    covers: [baba.word.powered, baba.order.condition-refresh]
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
