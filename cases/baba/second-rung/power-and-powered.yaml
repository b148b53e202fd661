suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/power-reaches-every-subject
    title: One POWER object powers every subject, however far away
    covers: [baba.word.power, baba.word.powered]
    board: |
      baba     .     .   .      .  .  bolt
      keke     .     .   .      .  .  .
      .        .     .   .      .  .  .
      POWERED  BABA  IS  YOU    .  .  .
      POWERED  KEKE  IS  YOU    .  .  .
      .        BOLT  IS  POWER  .  .  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .  .  bolt
            .  keke  .  .  .  .  .

  - id: baba/second-rung/power-needs-an-object
    title: A POWER rule with no object gives no power
    covers: [baba.word.powered]
    board: |
      baba     .     .   .
      .        .     .   .
      POWERED  BABA  IS  YOU
      .        BOLT  IS  POWER
    steps:
      - do: right
        expect:
          board: |
            baba  .  .  .

  - id: baba/second-rung/power-from-the-subject
    title: A POWER object powers itself
    covers: [baba.word.power, baba.word.powered]
    board: |
      baba     .     .   .
      .        .     .   .
      POWERED  BABA  IS  YOU
      .        BABA  IS  POWER
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .

  - id: baba/second-rung/power-not-from-its-own-rule
    title: POWERED BOLT IS POWER gives no power by itself
    covers: [baba.word.powered]
    board: |
      baba     .     .   bolt
      .        .     .   .
      POWERED  BABA  IS  YOU
      POWERED  BOLT  IS  POWER
    steps:
      - do: right
        expect:
          board: |
            baba  .  .  bolt

  - id: baba/second-rung/power-does-not-add-up
    title: Two POWER objects move a POWERED MOVE object one tile, not two
    covers: [baba.word.power, baba.word.powered]
    board: |
      keke     .     .   .
      bolt     bolt  .   .
      POWERED  KEKE  IS  MOVE
      .        BOLT  IS  POWER
    steps:
      - do: up
        expect:
          board: |
            .  keke  .  .

  - id: baba/second-rung/power-formed-by-a-push
    title: POWERED holds in the turn in which POWER is formed
    covers: [baba.word.power, baba.word.powered]
    board: |
      baba     BOLT  .    IS   POWER
      bolt     .     .    .    .
      BABA     IS    YOU  .    .
      POWERED  BABA  IS   WIN  .
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/power-broken-by-a-push
    title: A POWERED wall opens once the POWER sentence is broken
    covers: [baba.word.powered]
    board: |
      baba     wall  bolt   .
      BOLT     IS    POWER  .
      .        .     .      .
      POWERED  WALL  IS     STOP
      .        BABA  IS     YOU
    steps:
      - do: right
        expect:
          board: |
            baba  wall  bolt  .
      - do: [down, up, right]
        expect:
          board: |
            .     baba+wall  bolt   .
            .     IS         POWER  .
            BOLT  .          .      .

  - id: baba/second-rung/power-from-the-last-source
    title: Power lasts while one of two sources is left
    covers: [baba.word.power, baba.word.powered]
    board: |
      bolt     water  .      .
      .        .      .      bolt
      .        .      .      .
      BOLT     IS     POWER  .
      BOLT     IS     YOU    .
      WATER    IS     SINK   .
      POWERED  BOLT   IS     WIN
    steps:
      - do: right
        expect:
          status: won
          board: |
            .  .  .  .
            .  .  .  bolt
