suite: baba
versions: [448, 480]
cases:
  - id: baba/cond/lonely
    title: LONELY is false beside any object, text or twin on the tile
    covers: [baba.word.lonely]
    board: |
      baba    baba+rock  baba+KEY  baba*2
      .       .          .         .
      LONELY  BABA       IS        YOU
    steps:
      - do: down
        expect:
          board: |
            .     baba+rock  baba+KEY  baba*2
            baba  .          .         .

  - id: baba/cond/not-lonely
    title: NOT LONELY holds with anything else on the tile
    covers: [baba.word.lonely]
    board: |
      baba  baba+rock  baba+KEY  baba+rock+key  .
      .     .          .         .              .
      NOT   LONELY     BABA      IS             YOU
    steps:
      - do: down
        expect:
          board: |
            baba  rock  KEY   rock+key  .
            .     baba  baba  baba      .

  - id: baba/cond/lonely-across-layers
    title: A floating or hidden object on the tile ends LONELY
    covers: [baba.word.lonely, baba.cond.sees-everything]
    board: |
      baba    baba+rock  .      .    .
      .       .          .      .    .
      LONELY  BABA       IS     YOU  .
      ROCK    IS         FLOAT  AND  HIDE
    steps:
      - do: down
        expect:
          board: |
            .     baba+rock  .  .  .
            baba  .          .  .  .

  - id: baba/cond/idle
    title: IDLE holds on a wait and NOT IDLE on any other key
    covers: [baba.word.idle]
    board: |
      keke  .     .   .     .
      me    .     .   .     .
      .     .     .   .     .
      IDLE  KEKE  IS  MOVE  .
      NOT   IDLE  ME  IS    MOVE
    steps:
      - do: wait
        expect:
          board: |
            .   keke  .  .  .
            me  .     .  .  .
      - do: up
        expect:
          board: |
            .  keke  .  .  .
            .  me    .  .  .

  - id: baba/cond/prefix-and-infix
    title: Prefix and infix conditions must all hold
    covers: [baba.word.lonely, baba.word.near]
    board: |
      baba    rock  baba+key  .     baba  .
      .       .     .         .     .     .
      LONELY  BABA  NEAR      ROCK  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            .     rock  baba+key  .  baba  .
            baba  .     .         .  .     .

  - id: baba/cond/powered
    title: POWERED holds while a POWER object exists anywhere
    covers: [baba.word.powered, baba.word.power]
    board: |
      baba     keke     .      bolt  .
      .        .        .      .     .
      BOLT     IS       POWER  .     .
      POWERED  BABA     IS     YOU   .
      .        .        .      .     .
      NOT      POWERED  KEKE   IS    YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  .  bolt  .
            baba  .     .  .     .

  - id: baba/cond/power-needs-an-object
    title: A POWER rule with no object gives no power
    covers: [baba.word.powered]
    board: |
      baba     keke     .      .    .
      .        .        .      .    .
      BOLT     IS       POWER  .    .
      POWERED  BABA     IS     YOU  .
      .        .        .      .    .
      NOT      POWERED  KEKE   IS   YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .     .  .  .
            .     keke  .  .  .

  - id: baba/cond/power-conditional
    title: A condition on POWER is tested on the source, and any one source will do
    covers: [baba.word.powered]
    board: |
      baba     bolt  .     bolt  .
      .        .     .     .     .
      BABA     IS    YOU   .     .
      BOLT     ON    BABA  IS    POWER
      POWERED  BABA  IS    WIN   .
    steps:
      - do: wait
        expect:
          status: playing
      - do: right
        expect:
          status: won

  - id: baba/cond/power-from-later-rule
    title: POWERED goes on past a POWER rule that does not hold
    covers: [baba.word.powered]
    board: |
      baba     bolt  .      .
      .        .     .      .
      KEY      IS    POWER  .
      BOLT     IS    POWER  .
      POWERED  BABA  IS     YOU
    steps:
      - do: down
        expect:
          board: |
            .     bolt  .  .
            baba  .     .  .

  - id: baba/cond/power-from-text
    title: Text can be the source of power
    covers: [baba.word.powered]
    board: |
      baba     .     .      .
      .        .     .      .
      TEXT     IS    POWER  .
      POWERED  BABA  IS     YOU
    steps:
      - do: down
        expect:
          board: |
            .     .  .  .
            baba  .  .  .

  - id: baba/cond/power-through-not
    title: NOT X IS POWER gives power through the other nouns
    covers: [baba.word.powered, baba.rules.not-subject]
    board: |
      baba     bolt     .     .      .
      .        .        .     .      .
      BABA     IS       YOU   .      .
      BOLT     IS       WEAK  .      .
      NOT      BABA     IS    POWER  .
      POWERED  BABA     IS    RED    .
      NOT      POWERED  BABA  IS     WIN
    steps:
      - do: wait
        expect:
          status: playing
      - do: right
        expect:
          status: won

  - id: baba/cond/power-cancelled-or-broken
    title: A cancelled or broken source gives no power
    covers: [baba.word.powered]
    board: |
      baba  bolt     key     .      .
      .     .        .       .      .
      BOLT  AND      KEY     IS     POWER
      BOLT  IS       NOT     POWER  .
      KEY   IS       BROKEN  .      .
      NOT   POWERED  BABA    IS     YOU
    steps:
      - do: down
        expect:
          board: |
            .     bolt  key  .  .
            baba  .     .    .  .

  - id: baba/cond/power-cannot-feed-itself
    title: A POWERED source cannot power itself
    covers: [baba.word.powered]
    board: |
      baba     bolt     .     .      .
      .        .        .     .      .
      POWERED  BOLT     IS    POWER  .
      NOT      POWERED  BABA  IS     YOU
    steps:
      - do: down
        expect:
          status: playing
          board: |
            .     bolt  .  .  .
            baba  .     .  .  .

  - id: baba/cond/powered-twice
    title: One source serves two POWERED conditions of a rule
    covers: [baba.word.powered]
    board: |
      baba     bolt  .        .     .   .
      .        .     .        .     .   .
      BOLT     IS    POWER    .     .   .
      POWERED  AND   POWERED  BABA  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     bolt  .  .  .  .
            baba  .     .  .  .  .

  - id: baba/cond/powered-then-feeling
    title: A rule that gave power can still be felt by the same list
    covers: [baba.word.powered, baba.word.feeling]
    board: |
      baba     .     .        .      .   .
      .        .     .        .      .   .
      BABA     IS    POWER    .      .   .
      POWERED  BABA  FEELING  POWER  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     .  .  .  .  .
            baba  .  .  .  .  .

  - id: baba/cond/often-keeps-its-die
    title: An OFTEN rule gives the same answer each time it is consulted in a turn
    covers: [baba.cond.dice, baba.word.often]
    note: Keke takes both nudges or neither, and Baba takes its one.
    board: |
      keke   .        baba        .    .           .    .
      .      .        .           .    .           .    .
      .      .        .           .    .           .    .
      OFTEN  KEKE     IS          RED  .           .    .
      KEKE   FEELING  RED         IS   NUDGERIGHT  AND  NUDGEDOWN
      BABA   IS       NUDGERIGHT  .    .           .    .
    steps:
      - do: wait
        expect:
          $oneOf:
            - board: |
                keke  .  .  baba  .  .  .
                .     .  .  .     .  .  .
            - board: |
                .  .     .  baba  .  .  .
                .  keke  .  .     .  .  .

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
