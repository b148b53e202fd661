suite: baba
versions: [448, 480]
cases:
  - id: baba/cond/not-on-empty-for-an-empty
    title: EMPTY NOT ON EMPTY is false in 448 and true in 480
    covers: [baba.empty.not-on-empty, baba.cond.not-on]
    board: |
      baba   .    .    .      .   .
      .      .    .    .      .   .
      EMPTY  NOT  ON   EMPTY  IS  STOP
      BABA   IS   YOU  .      .   .
    steps:
      - do: down
        expect:
          board: |
            .     .  .  .  .  .
            baba  .  .  .  .  .
        expect@480:
          board: |
            baba  .  .  .  .  .

  - id: baba/cond/not-on-not-empty-counts
    title: NOT ON NOT EMPTY asks for no object but text in 448, and for other than exactly one in 480
    covers: [baba.empty.not-empty-argument, baba.cond.not-on]
    board: |
      baba+ROCK  baba+box+flag  baba+box  baba  .      .   .
      .          .              .         .     .      .   .
      BABA       NOT            ON        NOT   EMPTY  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            ROCK  baba+box+flag  baba+box  .     .  .  .
            baba  .              .         baba  .  .  .
        expect@480:
          board: |
            baba+ROCK  box+flag  baba+box  .     .  .  .
            .          baba      .         baba  .  .  .

  - id: baba/cond/not-facing-without-facing
    title: With no facing, NOT FACING a noun is false in 448 and true in 480
    covers: [baba.facing.five, baba.cond.not-facing, baba.cond.not-facing-no-facing]
    board: |
      baba:none  .    baba    keke  .   .
      .          .    .       .     .   .
      BABA       NOT  FACING  KEKE  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .  baba  keke  .  .
        expect@480:
          board: |
            .     .  baba  keke  .  .
            baba  .  .     .     .  .

  - id: baba/cond/not-facing-for-an-empty
    title: An empty with no facing is NOT FACING anything only in 480
    covers: [baba.facing.five, baba.cond.not-facing, baba.cond.not-facing-no-facing]
    board: |
      baba   .    .       .     .   .
      .      .    .       .     .   .
      EMPTY  NOT  FACING  KEKE  IS  STOP
      BABA   IS   YOU     .     .   .
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .  .
        expect@480:
          board: |
            baba  .  .  .  .  .

  - id: baba/cond/not-seeing-tests-hide-on-object
    title: NOT SEEING tests a HIDE rule on the object in sight only in 480
    covers: [baba.cond.not-seeing-hide, baba.cond.not-seeing]
    board: |
      baba  .    keke+box  .     .     .
      .     .    .         .     .     .
      BABA  NOT  SEEING    KEKE  IS    YOU
      KEKE  ON   BOX       IS    HIDE  .
    steps:
      - do: down
        expect:
          board: |
            baba  .  keke+box  .  .  .
        expect@480:
          board: |
            .     .  keke+box  .  .  .
            baba  .  .         .  .  .

  - id: baba/cond/not-seeing-never-hangs
    title: With no facing and nothing opaque on its tile, NOT SEEING is true
    versions: [480]
    covers: [baba.cond.not-seeing]
    board: |
      baba:none  .    keke    .     .   .
      .          .    .       .     .   .
      BABA       NOT  SEEING  KEKE  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     .  keke  .  .  .
            baba  .  .     .  .  .

  - id: baba/cond/not-feeling-one-of-two
    title: With one of two properties felt, NOT FEELING is false in 448 and true in 480
    covers: [baba.cond.not-feeling-any, baba.cond.not-feeling]
    board: |
      baba  .    .        .    .    .     .   .
      .     .    .        .    .    .     .   .
      BABA  IS   RED      .    .    .     .   .
      BABA  NOT  FEELING  RED  AND  BLUE  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .  .  .  .  .  .  .
        expect@480:
          board: |
            .     .  .  .  .  .  .  .
            baba  .  .  .  .  .  .  .

  - id: baba/cond/not-feeling-neither
    title: With neither of two properties felt, NOT FEELING is true
    covers: [baba.word.feeling]
    contrasts: [baba.cond.not-feeling-any]
    board: |
      baba  .    .        .    .    .     .   .
      .     .    .        .    .    .     .   .
      BABA  IS   BEST     .    .    .     .   .
      BABA  NOT  FEELING  RED  AND  BLUE  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     .  .  .  .  .  .  .
            baba  .  .  .  .  .  .  .

  - id: baba/cond/not-feeling-uses-up-rules
    title: The arguments of NOT FEELING use up rules, so one rule is not felt twice
    versions: [480]
    covers: [baba.cond.not-feeling]
    board: |
      baba  keke  .     .    .        .    .    .    .   .
      .     .     .     .    .        .    .    .    .   .
      BABA  AND   KEKE  IS   RED      .    .    .    .   .
      KEKE  IS    RED   .    .        .    .    .    .   .
      .     .     .     .    .        .    .    .    .   .
      BABA  AND   KEKE  NOT  FEELING  RED  AND  RED  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  .  .  .  .  .  .  .  .
            baba  .     .  .  .  .  .  .  .  .

  - id: baba/cond/not-lonely-empty-under-objects
    title: An empty that is tested on a tile with objects is NOT LONELY only in 480
    covers: [baba.empty.subject-prefix, baba.cond.not-lonely, baba.empty.blast-layer@480]
    note: The layer of the blast is the one that an empty would have on Keke's tile.
    board: |
      keke   .       .      rock  .      .    .
      .      .       .      .     .      .    .
      .      .       .      .     .      .    .
      .      .       .      .     .      .    .
      EMPTY  NEAR    KEKE   IS    BOOM   AND  BOOM
      NOT    LONELY  EMPTY  IS    FLOAT  .    .
      KEKE   IS      FLOAT  .     .      .    .
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .  rock  .  .  .
        expect@480:
          board: |
            .  .  .  rock  .  .  .

  - id: baba/cond/level-not-near-level
    title: With an icon on the board, LEVEL NOT NEAR LEVEL is false in 448 and true in 480
    covers: [baba.level.near-level, baba.level.not-opposite]
    board: |
      level  .    .     .      .   .
      .      .    .     .      .   .
      LEVEL  NOT  NEAR  LEVEL  IS  YOU
    steps:
      - do: right
        expect:
          level: { x: 0, y: 0 }
        expect@480:
          level: { x: 1, y: 0 }

  - id: baba/cond/level-not-above-empty
    title: With an empty on the board, LEVEL NOT ABOVE EMPTY is false in 448 and true in 480
    covers: [baba.level.above-empty, baba.level.not-opposite]
    board: |
      .      .    .      .      .   .
      LEVEL  NOT  ABOVE  EMPTY  IS  YOU
    steps:
      - do: right
        expect:
          level: { x: 0, y: 0 }
        expect@480:
          level: { x: 1, y: 0 }

  - id: baba/cond/level-near-not-text
    title: For the whole level, text meets NOT TEXT only in 480
    covers: [baba.level.subject-exists, baba.level.not-text]
    board: |
      LEVEL  NEAR  NOT  TEXT  IS  YOU
    steps:
      - do: right
        expect:
          level: { x: 0, y: 0 }
        expect@480:
          level: { x: 1, y: 0 }

  - id: baba/cond/level-near-not-text-with-object
    title: An object that is not text meets NOT TEXT for the whole level
    covers: [baba.level.subject-exists]
    contrasts: [baba.level.not-text]
    board: |
      LEVEL  NEAR  NOT  TEXT  IS  YOU  rock
    steps:
      - do: right
        expect:
          level: { x: 1, y: 0 }

  - id: baba/cond/abort-in-inverse
    title: A condition that cannot be met spoils the rest of an inverse only in 448
    covers: [baba.cond.abort-in-bracket, baba.cond.no-abort]
    note: The inverse is ON EMPTY or NEAR ROCK.
    board: |
      baba  rock  .    baba   .    .    .     .     .   .    .
      .     .     .    .      .    .    .     .     .   .    .
      BABA  IS    YOU  .      .    .    .     .     .   .    .
      BABA  NOT   ON   EMPTY  AND  NOT  NEAR  ROCK  IS  NOT  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  rock  .  baba  .  .  .  .  .  .  .
        expect@480:
          board: |
            .     rock  .  baba  .  .  .  .  .  .  .
            baba  .     .  .     .  .  .  .  .  .  .

  - id: baba/cond/leftover-group-negated
    title: With a group word left among its arguments, a NOT form is false in 448 and true in 480
    covers: [baba.group.argument-list, baba.cond.no-abort]
    board: |
      baba  .    .      .      .    .     .   .
      .     .    .      .      .    .     .   .
      BABA  NOT  NEAR   GROUP  AND  ROCK  IS  YOU
      FLAG  IS   GROUP  .      .    .     .   .
    steps:
      - do: down
        expect:
          board: |
            baba  .  .  .  .  .  .  .
        expect@480:
          board: |
            .     .  .  .  .  .  .  .
            baba  .  .  .  .  .  .  .

  - id: baba/cond/not-without-lone-level
    title: A LEVEL listed once makes NOT WITHOUT true whatever else is missing, only in 480
    covers: [baba.cond.level-argument, baba.cond.not-without]
    board: |
      baba  .    .        .      .    .     .   .
      .     .    .        .      .    .     .   .
      BABA  NOT  WITHOUT  LEVEL  AND  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .  .  .  .  .  .  .
        expect@480:
          board: |
            .     .  .  .  .  .  .  .
            baba  .  .  .  .  .  .  .

  - id: baba/cond/not-without-two-levels
    title: NOT WITHOUT LEVEL AND LEVEL needs two icons in 448 and one in 480
    covers: [baba.cond.without, baba.cond.not-without]
    board: |
      baba  .    level    .      .    .      .   .
      .     .    .        .      .    .      .   .
      BABA  NOT  WITHOUT  LEVEL  AND  LEVEL  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .  level  .  .  .  .  .
        expect@480:
          board: |
            .     .  level  .  .  .  .  .
            baba  .  .      .  .  .  .  .

  - id: baba/cond/not-without-shares-an-object
    title: One rock serves both ROCK and NOT BOX in NOT WITHOUT, only in 480
    covers: [baba.cond.without, baba.cond.not-without]
    board: |
      baba  .    rock     .     .    .    .    .   .
      .     .    .        .     .    .    .    .   .
      BABA  NOT  WITHOUT  ROCK  AND  NOT  BOX  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .  rock  .  .  .  .  .  .
        expect@480:
          board: |
            .     .  rock  .  .  .  .  .  .
            baba  .  .     .  .  .  .  .  .

  - id: baba/cond/not-without-squares-repeats
    title: A negated argument listed twice in NOT WITHOUT takes two objects in 448 and four in 480
    covers: [baba.cond.without, baba.cond.not-without]
    board: |
      baba  .    rock     rock  flag  .    .    .    .   .
      .     .    .        .     .     .    .    .    .   .
      BABA  NOT  WITHOUT  NOT   BOX   AND  NOT  BOX  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     .  rock  rock  flag  .  .  .  .  .
            baba  .  .     .     .     .  .  .  .  .
        expect@480:
          board: |
            baba  .  rock  rock  flag  .  .  .  .  .

  - id: baba/cond/not-without-four-objects
    title: Four objects are enough for a negated argument listed twice in NOT WITHOUT
    covers: [baba.cond.without]
    contrasts: [baba.cond.not-without]
    board: |
      baba  .    rock     rock  flag  flag  .    .    .   .
      .     .    .        .     .     .     .    .    .   .
      BABA  NOT  WITHOUT  NOT   BOX   AND   NOT  BOX  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     .  rock  rock  flag  flag  .  .  .  .
            baba  .  .     .     .     .     .  .  .  .
