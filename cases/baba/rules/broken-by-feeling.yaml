suite: baba
versions: [448, 480]
cases:
  - id: baba/rules/level-cannot-feel-what-it-breaks
    title: The whole level is not broken by feeling the very rule that is being tested
    covers: [baba.rules.broken-test-nested]
    board: |
      LEVEL  IS       MOVE  .   .
      .      .        .     .   .
      LEVEL  FEELING  MOVE  IS  BROKEN
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 1 }

  - id: baba/rules/level-broken-by-not-feeling
    title: NOT FEELING the rule that is being tested breaks the whole level
    covers: [baba.rules.broken-test-nested]
    board: |
      LEVEL  IS   YOU      .    .   .
      .      .    .        .    .   .
      LEVEL  NOT  FEELING  YOU  IS  BROKEN
    steps:
      - do: right
        expect:
          level: { x: 0, y: 0 }

  - id: baba/rules/empty-cannot-feel-what-it-breaks
    title: An empty is not broken by feeling the very rule that is being tested
    covers: [baba.rules.broken-test-nested]
    board: |
      baba   .        .     .   .
      .      .        .     .   .
      BABA   IS       YOU   .   .
      .      .        .     .   .
      EMPTY  IS       STOP  .   .
      .      .        .     .   .
      EMPTY  FEELING  STOP  IS  BROKEN
    steps:
      - do: right
        expect:
          board: |
            baba  .  .  .  .

  - id: baba/rules/empty-broken-by-feeling-another-rule
    title: An empty is broken by feeling another rule
    covers: [baba.empty.broken]
    contrasts: [baba.rules.broken-test-nested]
    board: |
      baba   .        .     .    .
      .      .        .     .    .
      BABA   IS       YOU   .    .
      EMPTY  IS       STOP  AND  BEST
      .      .        .     .    .
      EMPTY  FEELING  BEST  IS   BROKEN
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .
