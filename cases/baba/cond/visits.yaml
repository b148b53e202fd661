suite: baba
versions: [448, 480]
cases:
  - id: baba/cond/feeling-again
    title: Two FEELING conditions need two rules in 448, and one in 480
    covers: [baba.cond.feeling-twice, baba.cond.visits-reset]
    board: |
      baba  .        .    .    .        .    .   .
      .     .        .    .    .        .    .   .
      BABA  IS       RED  .    .        .    .   .
      BABA  FEELING  RED  AND  FEELING  RED  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .  .  .  .  .  .  .
        expect@480:
          board: |
            .     .  .  .  .  .  .  .
            baba  .  .  .  .  .  .  .

  - id: baba/cond/feeling-and-not-feeling
    title: A property can be both felt and not felt in one list, only in 448
    covers: [baba.cond.feeling-twice, baba.cond.visits-reset]
    board: |
      baba  .        .    .    .    .        .    .   .
      .     .        .    .    .    .        .    .   .
      BABA  IS       RED  .    .    .        .    .   .
      BABA  FEELING  RED  AND  NOT  FEELING  RED  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     .  .  .  .  .  .  .  .
            baba  .  .  .  .  .  .  .  .
        expect@480:
          board: |
            baba  .  .  .  .  .  .  .  .

  - id: baba/cond/seeing-is-felt
    title: A rule with SEEING is felt only in 480
    covers: [baba.cond.seeing-not-felt, baba.cond.seeing-felt]
    board: |
      baba  .        rock  .   .
      .     .        .     .   .
      BABA  SEEING   ROCK  IS  RED
      BABA  FEELING  RED   IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .  rock  .  .
        expect@480:
          board: |
            .     .  rock  .  .
            baba  .  .     .  .

  - id: baba/cond/seeing-gives-power
    title: A rule with SEEING gives power only in 480
    covers: [baba.cond.seeing-not-felt, baba.cond.seeing-felt]
    board: |
      baba     keke    rock  .    .
      .        .       .     .    .
      KEKE     SEEING  ROCK  IS   POWER
      POWERED  BABA    IS    YOU  .
    steps:
      - do: down
        expect:
          board: |
            baba  keke  rock  .  .
        expect@480:
          board: |
            .     keke  rock  .  .
            baba  .     .     .  .

  - id: baba/cond/seeing-in-progress
    title: SEEING is false in a rule that is being tested further up the chain
    versions: [480]
    covers: [baba.cond.seeing]
    note: >-
      The first Keke would be STOP if it saw the flag. Asked from within that test, the second is not, and hides
      nothing.
    board: |
      baba  .       .     .   .
      keke  keke    flag  .   .
      .     .       .     .   .
      KEKE  SEEING  FLAG  IS  STOP
      BABA  IS      YOU   .   .
    steps:
      - do: down
        expect:
          board: |
            baba  .     .     .  .
            keke  keke  flag  .  .

  - id: baba/cond/seeing-chain-crosses-roll
    title: The chain of tests that SEEING looks up runs through the roll of a group
    versions: [480]
    covers: [baba.cond.seeing, baba.group.argument]
    board: |
      .     flag     .     .    .      .      .   .
      keke  rock:up  box   .    .      .      .   .
      .     baba:up  .     .    .      .      .   .
      BABA  IS       YOU   .    .      .      .   .
      KEKE  SEEING   BOX   IS   GROUP  .      .   .
      ROCK  SEEING   FLAG  AND  NEAR   GROUP  IS  STOP
    steps:
      - do: up
        expect:
          board: |
            .     flag  .    .  .  .  .  .
            keke  rock  box  .  .  .  .  .
            .     baba  .    .  .  .  .  .

  - id: baba/cond/false-powered-leaks
    title: A false POWERED in a bracket still leaks what is felt after it
    versions: [480]
    covers: [baba.cond.powered-leaks-visits]
    note: >-
      BABA IS RED has the inverse NOT POWERED or FEELING BLUE. That uses up BLUE before the outer FEELING comes to it.
    board: |
      baba     keke  bolt   .        .     .    .     .    .
      .        .     .      .        .     .    .     .    .
      BABA     AND   KEKE   FEELING  BLUE  AND  RED   IS   YOU
      .        .     .      .        .     .    .     .    .
      BABA     AND   KEKE   IS       RED   AND  BLUE  .    .
      .        .     .      .        .     .    .     .    .
      POWERED  BABA  NOT    FEELING  BLUE  IS   NOT   RED  .
      .        .     .      .        .     .    .     .    .
      BOLT     IS    POWER  .        .     .    .     .    .
    steps:
      - do: down
        expect:
          board: |
            baba  .     bolt  .  .  .  .  .  .
            .     keke  .     .  .  .  .  .  .

  - id: baba/cond/facing-empty-is-not-felt
    title: A rule EMPTY FACING is felt in 448, and never in 480
    covers: [baba.word.feeling, baba.empty.facing-test]
    board: |
      baba   .        .      .   .
      .      .        .      .   .
      EMPTY  IS       RIGHT  .   .
      EMPTY  FACING   RIGHT  IS  RED
      EMPTY  FEELING  RED    IS  STOP
      .      .        .      .   .
      BABA   IS       YOU    .   .
    steps:
      - do: down
        expect:
          board: |
            baba  .  .  .  .
        expect@480:
          board: |
            .     .  .  .  .
            baba  .  .  .  .

  - id: baba/cond/not-facing-empty-is-felt
    title: A rule EMPTY NOT FACING is always felt in 480
    covers: [baba.word.feeling, baba.empty.facing-test]
    board: |
      baba   .        .       .      .     .
      .      .        .       .      .     .
      EMPTY  IS       RIGHT   .      .     .
      EMPTY  NOT      FACING  RIGHT  IS    RED
      EMPTY  FEELING  RED     IS     STOP  .
      .      .        .       .      .     .
      BABA   IS       YOU     .      .     .
    steps:
      - do: down
        expect:
          board: |
            .     .  .  .  .  .
            baba  .  .  .  .  .
        expect@480:
          board: |
            baba  .  .  .  .  .

  - id: baba/cond/not-facing-orients-empty
    title: NOT FACING on an empty's direction rule is tested with the facing that the rule itself would give
    versions: [480]
    covers: [baba.empty.facing-test]
    note: Facing right, the upper empty would face the rock, so it gets no facing.
    board: |
      baba   .       rock    .     .     .
      baba   .       .       .     .     .
      .      .       .       .     .     .
      EMPTY  NOT     FACING  ROCK  IS    RIGHT
      EMPTY  FACING  RIGHT   IS    STOP  .
      .      .       .       .     .     .
      BABA   IS      YOU     .     .     .
    steps:
      - do: right
        expect:
          board: |
            .     baba  rock  .  .  .
            baba  .     .     .  .  .

  - id: baba/cond/facing-empty-tested-directly
    title: A rule EMPTY FACING that is not felt has the empty's facing
    covers: [baba.empty.direction, baba.word.facing]
    contrasts: [baba.empty.facing-test]
    board: |
      baba   .       .      .   .
      .      .       .      .   .
      EMPTY  IS      RIGHT  .   .
      EMPTY  FACING  RIGHT  IS  STOP
      .      .       .      .   .
      BABA   IS      YOU    .   .
    steps:
      - do: down
        expect:
          board: |
            baba  .  .  .  .

  - id: baba/cond/seeing-does-not-orient-empty
    title: A plain SEEING on an empty's direction rule is never true
    versions: [480]
    covers: [baba.empty.facing-on-direction]
    board: |
      baba   .       .      rock  .
      .      .       .      .     .
      EMPTY  IS      RIGHT  .     .
      EMPTY  SEEING  ROCK   IS    UP
      EMPTY  FACING  RIGHT  IS    STOP
      .      .       .      .     .
      BABA   IS      YOU    .     .
    steps:
      - do: right
        expect:
          board: |
            baba  .  .  rock  .
