suite: baba
versions: [448, 480]
cases:
  - id: baba/rules/closed-feeling-is-not-struck
    title: A FEELING that closes a bracket is not struck from a negative rule, and causes no loop
    covers: [baba.rules.bracketed-feeling]
    note: NOT GROUP gives Keke IS NOT MOVE under the bracket "(feeling move)".
    board: |
      keke  .      .        .     .     .
      .     .      .        .     .     .
      KEKE  IS     MOVE     .     .     .
      .     .      .        .     .     .
      KEKE  NOT    FEELING  MOVE  IS    GROUP
      .     .      .        .     .     .
      NOT   GROUP  IS       NOT   MOVE  .
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            .  keke  .  .  .  .

  - id: baba/rules/opening-feeling-is-not-struck
    title: A plain FEELING that opens a bracket is not struck from a negative rule
    covers: [baba.rules.bracketed-feeling]
    board: |
      keke  .      .        .    .    .   .     .   .
      .     .      .        .    .    .   .     .   .
      KEKE  IS     YOU      .    .    .   .     .   .
      .     .      .        .    .    .   .     .   .
      KEKE  NOT    FEELING  YOU  AND  ON  ROCK  IS  GROUP
      .     .      .        .    .    .   .     .   .
      NOT   GROUP  IS       NOT  YOU  .   .     .   .
    steps:
      - do: right
        expect:
          status: playing

  - id: baba/rules/unmarked-feeling-is-struck
    title: A FEELING that a negative rule gets from a plain membership is struck, and loops
    covers: [baba.loop.feeling, baba.rules.cancel-feeling]
    contrasts: [baba.rules.bracketed-feeling]
    board: |
      keke   .        .     .     .
      .      .        .     .     .
      KEKE   IS       MOVE  .     .
      .      .        .     .     .
      KEKE   FEELING  MOVE  IS    GROUP
      .      .        .     .     .
      GROUP  IS       NOT   MOVE  .
    steps:
      - do: wait
        expect:
          status: infinite-loop

  - id: baba/rules/garbled-protection-stays-garbled
    title: A garbled condition of X IS X is still garbled in the rule that it guards against
    covers: [baba.rules.protection-garbles]
    note: >-
      Flattened, ROCK IS ROCK would hold on a wait. Garbled, it leaves ROCK IS BOX with nothing but a garbled
      condition.
    board: |
      rock  .      .      .     .
      .     .      .      .     .
      ROCK  IS     GROUP  .     .
      .     .      .      .     .
      IDLE  ROCK   IS     NOT   GROUP
      .     .      .      .     .
      NOT   GROUP  IS     ROCK  .
      .     .      .      .     .
      ROCK  IS     BOX    .     .
    steps:
      - do: wait
        expect:
          board: |
            box  .  .  .  .
      - do: right
        expect:
          board: |
            rock  .  .  .  .

  - id: baba/rules/bracketed-protection-is-flattened
    title: The single bracket of a derived X IS X is flattened, and guards as written
    covers: [baba.change.protection]
    contrasts: [baba.rules.protection-garbles]
    board: |
      rock  .      .    .
      .     .      .    .
      IDLE  ROCK   IS   GROUP
      .     .      .    .
      NOT   GROUP  IS   ROCK
      .     .      .    .
      ROCK  IS     BOX  .
    steps:
      - do: right
        expect:
          board: |
            rock  .  .  .
      - do: wait
        expect:
          board: |
            box  .  .  .
