suite: baba
versions: [448, 480]
cases:
  - id: baba/cond/often-holds-for-some
    title: OFTEN holds for some of 180 objects, each of which has a die of its own
    covers: [baba.word.often, baba.cond.dice]
    note: One is enough to win. A true engine fails this less than once in a hundred million million runs.
    board: |
      baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6
      baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6
      baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6
      .       .       .       .       .       .       .       .       .       .
      BABA    IS      YOU     .       .       .       .       .       .       .
      .       .       .       .       .       .       .       .       .       .
      OFTEN   BABA    IS      WIN     .       .       .       .       .       .
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/cond/not-often-holds-for-some
    title: NOT OFTEN holds for some of 180 objects, each of which has a die of its own
    covers: [baba.word.often, baba.cond.dice]
    note: One is enough to win. A true engine fails this less than once in a hundred million million runs.
    board: |
      baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6
      baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6
      baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6
      .       .       .       .       .       .       .       .       .       .
      BABA    IS      YOU     .       .       .       .       .       .       .
      .       .       .       .       .       .       .       .       .       .
      NOT     OFTEN   BABA    IS      WIN     .       .       .       .       .
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/cond/seldom-holds-for-some
    title: SELDOM holds for some of 180 objects, each of which has a die of its own
    covers: [baba.word.seldom, baba.cond.dice]
    note: One is enough to win. A true engine fails this less than once in a hundred million million runs.
    board: |
      baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6
      baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6
      baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6
      .       .       .       .       .       .       .       .       .       .
      BABA    IS      YOU     .       .       .       .       .       .       .
      .       .       .       .       .       .       .       .       .       .
      SELDOM  BABA    IS      WIN     .       .       .       .       .       .
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/cond/not-seldom-holds-for-some
    title: NOT SELDOM holds for some of 180 objects, each of which has a die of its own
    covers: [baba.word.seldom, baba.cond.dice]
    note: One is enough to win. A true engine fails this less than once in a hundred million million runs.
    board: |
      baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6
      baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6
      baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6
      .       .       .       .       .       .       .       .       .       .
      BABA    IS      YOU     .       .       .       .       .       .       .
      .       .       .       .       .       .       .       .       .       .
      NOT     SELDOM  BABA    IS      WIN     .       .       .       .       .
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/cond/often-cancels-for-some
    title: A negative rule under OFTEN leaves some of 180 objects alone
    covers: [baba.word.often, baba.cond.dice]
    board: |
      baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6
      baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6
      baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6
      .       .       .       .       .       .       .       .       .       .
      BABA    IS      YOU     AND     WIN     .       .       .       .       .
      .       .       .       .       .       .       .       .       .       .
      OFTEN   BABA    IS      NOT     WIN     .       .       .       .       .
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/cond/seldom-cancels-for-some
    title: A negative rule under SELDOM leaves some of 180 objects alone
    covers: [baba.word.seldom, baba.cond.dice]
    board: |
      baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6
      baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6
      baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6  baba*6
      .       .       .       .       .       .       .       .       .       .
      BABA    IS      YOU     AND     WIN     .       .       .       .       .
      .       .       .       .       .       .       .       .       .       .
      SELDOM  BABA    IS      NOT     WIN     .       .       .       .       .
    steps:
      - do: wait
        expect:
          status: won
