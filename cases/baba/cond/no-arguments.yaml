suite: baba
versions: [448, 480]
cases:
  - id: baba/cond/all-of-nothing-is-false
    title: A condition on ALL is false when there is no noun for ALL
    covers: [baba.cond.no-arguments]
    board: |
      TEXT  ABOVE  ALL  IS  YOU  .
    steps:
      - do: right
        expect:
          board: |
            TEXT  ABOVE  ALL  IS  YOU  .

  - id: baba/cond/not-without-all-of-nothing
    title: NOT WITHOUT ALL with no noun for ALL is false in 448 and true in 480
    covers: [baba.cond.no-arguments]
    board: |
      TEXT  NOT  WITHOUT  ALL  IS  UP
    steps:
      - do: wait
        expect:
          board: |
            TEXT:right  NOT  WITHOUT  ALL  IS  UP
        expect@480:
          board: |
            TEXT:up  NOT  WITHOUT  ALL  IS  UP

  - id: baba/cond/empty-is-on-all-of-nothing
    title: An empty is ON ALL when there is no noun for ALL
    covers: [baba.cond.no-arguments]
    board: |
      EMPTY  ON  ALL  IS  YOU  AND  WIN  .
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/cond/all-of-one-noun
    title: With one noun for ALL, the same condition asks for that noun
    covers: [baba.rules.all-argument]
    contrasts: [baba.cond.no-arguments]
    board: |
      TEXT  NOT  WITHOUT  ALL  IS  UP  rock
    steps:
      - do: wait
        expect:
          board: |
            TEXT:up  NOT  WITHOUT  ALL  IS  UP  rock

  - id: baba/cond/no-arguments-last-negated
    title: A negative rule ON ALL of nothing cancels in 448, and not in 480
    covers: [baba.cond.no-arguments-last, baba.cond.no-arguments]
    note: Its inverse is NOT ON with no arguments, as the last of a bracket.
    board: |
      TEXT  IS  UP   .   .    .
      .     .   .    .   .    .
      TEXT  ON  ALL  IS  NOT  UP
    steps:
      - do: wait
        expect:
          board: |
            TEXT:right  IS  UP  .  .  .
        expect@480:
          board: |
            TEXT:up  IS  UP  .  .  .

  - id: baba/cond/no-arguments-last-plain
    title: A negative rule NOT ON ALL of nothing cancels in 480, and not in 448
    covers: [baba.cond.no-arguments-last, baba.cond.no-arguments]
    board: |
      TEXT  IS   UP  .    .   .    .
      .     .    .   .    .   .    .
      TEXT  NOT  ON  ALL  IS  NOT  UP
    steps:
      - do: wait
        expect:
          board: |
            TEXT:up  IS  UP  .  .  .  .
        expect@480:
          board: |
            TEXT:right  IS  UP  .  .  .  .

  - id: baba/cond/no-arguments-last-not-without
    title: A negative rule WITHOUT ALL of nothing does not cancel
    covers: [baba.cond.no-arguments-last, baba.cond.no-arguments]
    board: |
      TEXT  IS       UP   .   .    .
      .     .        .    .   .    .
      TEXT  WITHOUT  ALL  IS  NOT  UP
    steps:
      - do: wait
        expect:
          board: |
            TEXT:up  IS  UP  .  .  .

  - id: baba/cond/no-arguments-first
    title: A condition with no arguments aborts a bracket of which it is not the last
    versions: [448]
    covers: [baba.cond.no-arguments, baba.cond.abort-in-bracket]
    contrasts: [baba.cond.no-arguments-last]
    board: |
      TEXT  IS   UP  .    .    .   .     .   .    .
      .     .    .   .    .    .   .     .   .    .
      TEXT  NOT  ON  ALL  AND  ON  TEXT  IS  NOT  UP
    steps:
      - do: wait
        expect:
          board: |
            TEXT:right  IS  UP  .  .  .  .  .  .  .
