suite: baba
versions: [448, 480]
cases:
  - id: baba/cond/feeling-property
    title: FEELING holds for the objects that have the property
    covers: [baba.word.feeling]
    board: |
      baba+tile  baba     keke  .   .
      .          .        .     .   .
      BABA       ON       TILE  IS  RED
      KEKE       IS       RED   .   .
      .          .        .     .   .
      BABA       FEELING  RED   IS  YOU
    steps:
      - do: down
        expect:
          board: |
            tile  baba  keke  .  .
            baba  .     .     .  .

  - id: baba/cond/not-feeling-property
    title: NOT FEELING holds for the objects that lack the property
    covers: [baba.word.feeling]
    board: |
      baba+tile  baba  .        .    .    .
      .          .     .        .    .    .
      BABA       ON    TILE     IS   RED  .
      BABA       NOT   FEELING  RED  IS   YOU
    steps:
      - do: down
        expect:
          board: |
            baba+tile  .     .  .  .  .
            .          baba  .  .  .  .

  - id: baba/cond/feeling-cancelled
    title: A cancelled property is not felt
    covers: [baba.word.feeling]
    board: |
      baba  keke  .     .        .    .   .
      .     .     .     .        .    .   .
      BABA  AND   KEKE  IS       RED  .   .
      BABA  IS    NOT   RED      .    .   .
      .     .     .     .        .    .   .
      BABA  AND   KEKE  FEELING  RED  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .     .  .  .  .  .
            .     keke  .  .  .  .  .

  - id: baba/cond/feeling-base-rule
    title: A base rule can be felt
    covers: [baba.word.feeling]
    board: |
      KEY+tile  baba+tile  .     .   .     .    .        .     .   .
      .         .          .     .   .     .    .        .     .   .
      TEXT      AND        BABA  ON  TILE  AND  FEELING  PUSH  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            tile  baba+tile  .  .  .  .  .  .  .  .
            KEY   .          .  .  .  .  .  .  .  .

  - id: baba/cond/feeling-chain
    title: A felt rule may itself rest on FEELING
    covers: [baba.word.feeling]
    board: |
      baba+tile  baba     .     .   .
      .          .        .     .   .
      BABA       FEELING  BLUE  IS  YOU
      BABA       FEELING  RED   IS  BLUE
      BABA       ON       TILE  IS  RED
    steps:
      - do: down
        expect:
          board: |
            tile  baba  .  .  .
            baba  .     .  .  .

  - id: baba/cond/feeling-circle
    title: Rules cannot feel themselves, directly or in a circle
    covers: [baba.word.feeling]
    board: |
      baba  keke     me   .   .
      .     .        .    .   .
      BABA  FEELING  YOU  IS  YOU
      KEKE  FEELING  RED  IS  YOU
      KEKE  FEELING  YOU  IS  RED
      ME    IS       YOU  .   .
    steps:
      - do: down
        expect:
          status: playing
          board: |
            baba  keke  .   .  .
            .     .     me  .  .

  - id: baba/cond/feeling-two-properties
    title: FEELING two properties needs both
    covers: [baba.word.feeling]
    contrasts: [baba.cond.feeling-twice]
    board: |
      baba  keke  .     .        .     .    .        .     .   .
      .     .     .     .        .     .    .        .     .   .
      BABA  IS    RED   AND      BLUE  .    .        .     .   .
      KEKE  IS    RED   .        .     .    .        .     .   .
      BABA  AND   KEKE  FEELING  RED   AND  FEELING  BLUE  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  .  .  .  .  .  .  .  .
            baba  .     .  .  .  .  .  .  .  .

  - id: baba/cond/feeling-twice-one-rule
    title: Two conditions can feel one rule only in 480, and one condition never feels it twice
    covers: [baba.cond.feeling-twice, baba.cond.visits-reset]
    evidence: quirks-0029
    board: |
      keke  me       .     .    .        .     .     .
      .     .        .     .    .        .     .     .
      KEKE  AND      ME    IS   PUSH     .     .     .
      .     .        .     .    .        .     .     .
      KEKE  FEELING  PUSH  AND  FEELING  PUSH  IS    TURN
      .     .        .     .    .        .     .     .
      ME    FEELING  PUSH  AND  PUSH     IS    TURN  .
    steps:
      - do: wait
        expect:
          board: |
            keke:right  me:right  .  .  .  .  .  .
        expect@480:
          board: |
            keke:down  me:right  .  .  .  .  .  .

  - id: baba/cond/feeling-twice-two-rules
    title: A property stated twice can be felt twice
    covers: [baba.word.feeling]
    contrasts: [baba.cond.feeling-twice]
    evidence: quirks-0030
    board: |
      keke  me       .     .    .        .     .     .
      .     .        .     .    .        .     .     .
      KEKE  AND      ME    IS   PUSH     AND   PUSH  .
      .     .        .     .    .        .     .     .
      KEKE  FEELING  PUSH  AND  FEELING  PUSH  IS    TURN
      .     .        .     .    .        .     .     .
      ME    FEELING  PUSH  AND  PUSH     IS    TURN  .
    steps:
      - do: wait
        expect:
          board: |
            keke:down  me:down  .  .  .  .  .  .

  - id: baba/cond/feeling-negated-none
    title: FEELING NOT PUSH is false for an object with no property
    covers: [baba.word.feeling]
    evidence: quirks-0026
    note: It does not mean NOT FEELING PUSH, which would turn Keke into a flag.
    board: |
      keke  .        .    .     .   .
      .     .        .    .     .   .
      KEKE  FEELING  NOT  PUSH  IS  FLAG
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .  .  .  .

  - id: baba/cond/feeling-negated-other
    title: FEELING NOT PUSH holds with any other property, even beside PUSH
    covers: [baba.word.feeling]
    board: |
      baba  keke     .     .     .    .
      .     .        .     .     .    .
      BABA  IS       PUSH  AND   RED  .
      KEKE  IS       PUSH  .     .    .
      BABA  FEELING  NOT   PUSH  IS   YOU
      KEKE  FEELING  NOT   PUSH  IS   YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  .  .  .  .
            baba  .     .  .  .  .

  - id: baba/cond/feeling-negated-skips-non-properties
    title: Nouns, groups and negated properties do not meet FEELING NOT PUSH
    covers: [baba.word.feeling]
    board: |
      baba  keke     .     .     .      .    .    .
      .     .        .     .     .      .    .    .
      BABA  IS       BABA  AND   GROUP  AND  NOT  RED
      KEKE  IS       RED   .     .      .    .    .
      BABA  FEELING  NOT   PUSH  IS     YOU  .    .
      KEKE  FEELING  NOT   PUSH  IS     YOU  .    .
    steps:
      - do: down
        expect:
          board: |
            baba  .     .  .  .  .  .  .
            .     keke  .  .  .  .  .  .

  - id: baba/cond/not-feeling-two-properties
    title: NOT FEELING two properties is false if either is felt in 448, and only if both are in 480
    covers: [baba.cond.not-feeling-any, baba.cond.not-feeling]
    board: |
      baba  keke  me       .    .    .     .   .
      .     .     .        .    .    .     .   .
      BABA  IS    RED      .    .    .     .   .
      KEKE  IS    BLUE     .    .    .     .   .
      ALL   NOT   FEELING  RED  AND  BLUE  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  keke  .   .  .  .  .  .
            .     .     me  .  .  .  .  .
        expect@480:
          board: |
            .     .     .   .  .  .  .  .
            baba  keke  me  .  .  .  .  .

  - id: baba/cond/feeling-float-at-once
    title: FEELING FLOAT holds as soon as the rule is read, before the object floats
    covers: [baba.word.feeling]
    board: |
      baba  KEKE     .      IS  FLOAT
      .     .        .      .   .
      keke  .        .      .   .
      .     .        .      .   .
      BABA  IS       YOU    .   .
      KEKE  FEELING  FLOAT  IS  FLAG
    steps:
      - do: right
        expect:
          board: |
            .     baba  KEKE  IS  FLOAT
            .     .     .     .   .
            flag  .     .     .   .

  - id: baba/cond/seeing-rule-not-felt
    title: A property given under SEEING or NOT SEEING is felt only in 480
    covers: [baba.cond.seeing-not-felt, baba.cond.seeing-felt]
    board: |
      baba  rock     keke    me    .    .
      .     .        .       .     .    .
      BABA  SEEING   ROCK    IS    RED  .
      KEKE  NOT      SEEING  ROCK  IS   RED
      ME    IS       RED     .     .    .
      .     .        .       .     .    .
      ALL   FEELING  RED     IS    YOU  .
    steps:
      - do: down
        expect:
          board: |
            baba  rock  keke  .   .  .
            .     .     .     me  .  .
        expect@480:
          board: |
            .     rock  .     .   .  .
            baba  .     keke  me  .  .

  - id: baba/cond/facing-rule-felt
    title: A property given under FACING is felt
    covers: [baba.word.feeling]
    contrasts: [baba.cond.seeing-not-felt]
    board: |
      baba  rock     .     .   .
      .     .        .     .   .
      BABA  FACING   ROCK  IS  RED
      BABA  FEELING  RED   IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     rock  .  .  .
            baba  .     .  .  .

  - id: baba/cond/seeing-rule-gives-no-power
    title: POWER given under SEEING gives power only in 480
    covers: [baba.cond.seeing-not-felt, baba.cond.seeing-felt]
    board: |
      keke     rock     baba  me   .
      .        .        .     .    .
      KEKE     SEEING   ROCK  IS   POWER
      POWERED  BABA     IS    YOU  .
      .        .        .     .    .
      NOT      POWERED  ME    IS   YOU
    steps:
      - do: down
        expect:
          board: |
            keke  rock  baba  .   .
            .     .     .     me  .
        expect@480:
          board: |
            keke  rock  .     me  .
            .     .     baba  .   .

  - id: baba/cond/powered-leaks-felt-rule
    title: A rule felt after POWERED can be felt again by the outer rule only in 480
    covers: [baba.cond.powered-leaks-visits@448, baba.cond.visits-reset]
    board: |
      baba     me       bolt     .     .        .     .   .
      .        .        .        .     .        .     .   .
      BABA     FEELING  RED      AND   FEELING  BLUE  IS  YOU
      POWERED  BABA     FEELING  BLUE  IS       RED   .   .
      BABA     IS       BLUE     .     .        .     .   .
      BOLT     IS       POWER    .     .        .     .   .
      ME       IS       YOU      .     .        .     .   .
    steps:
      - do: down
        expect:
          board: |
            baba  .   bolt  .  .  .  .  .
            .     me  .     .  .  .  .  .
        expect@480:
          board: |
            .     .   bolt  .  .  .  .  .
            baba  me  .     .  .  .  .  .

  - id: baba/cond/inner-feeling-uses-nothing-up
    title: Without POWERED, an inner and an outer rule can feel the same rule
    covers: [baba.word.feeling]
    contrasts: [baba.cond.powered-leaks-visits]
    board: |
      baba  .        .     .    .        .     .   .
      .     .        .     .    .        .     .   .
      BABA  FEELING  RED   AND  FEELING  BLUE  IS  YOU
      BABA  FEELING  BLUE  IS   RED      .     .   .
      BABA  IS       BLUE  .    .        .     .   .
    steps:
      - do: down
        expect:
          board: |
            .     .  .  .  .  .  .  .
            baba  .  .  .  .  .  .  .
