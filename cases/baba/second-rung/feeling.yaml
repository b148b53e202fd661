suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/feeling-own-property
    title: FEELING holds when another rule gives the subject that property
    covers: [baba.word.feeling]
    board: |
      baba  .        .    .   .
      .     .        .    .   .
      BABA  FEELING  HOT  IS  YOU
      .     .        .    .   .
      BABA  IS       HOT  .   .
    steps:
      - do: down
        expect:
          board: |
            .     .  .  .  .
            baba  .  .  .  .

  - id: baba/second-rung/feeling-another-property
    title: FEELING does not hold for some other property
    covers: [baba.word.feeling]
    board: |
      baba  .        .     .   .
      .     .        .     .   .
      BABA  FEELING  HOT   IS  YOU
      .     .        .     .   .
      BABA  IS       STOP  .   .
    steps:
      - do: down
        expect:
          board: |
            baba  .  .  .  .

  - id: baba/second-rung/feeling-another-kind
    title: FEELING does not hold for a neighbour's property
    covers: [baba.word.feeling]
    board: |
      baba  lava     .    .   .
      .     .        .    .   .
      BABA  FEELING  HOT  IS  YOU
      .     .        .    .   .
      LAVA  IS       HOT  .   .
    steps:
      - do: down
        expect:
          board: |
            baba  lava  .  .  .

  - id: baba/second-rung/feeling-is-not-itself
    title: A rule does not feel the property that it gives
    covers: [baba.word.feeling]
    board: |
      baba  .        .    .   .
      .     .        .    .   .
      BABA  FEELING  YOU  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .  .  .  .

  - id: baba/second-rung/feeling-a-felt-property
    title: A property given under FEELING can be felt in turn
    covers: [baba.word.feeling]
    board: |
      baba  .        .     .   .
      .     .        .     .   .
      BABA  FEELING  HOT   IS  YOU
      .     .        .     .   .
      BABA  FEELING  STOP  IS  HOT
      .     .        .     .   .
      BABA  IS       STOP  .   .
    steps:
      - do: down
        expect:
          board: |
            .     .  .  .  .
            baba  .  .  .  .

  - id: baba/second-rung/feeling-gives-no-property
    title: The word after FEELING is not given to the subject
    covers: [baba.word.feeling]
    board: |
      baba  wall     .     .   .
      .     .        .     .   .
      BABA  IS       YOU   .   .
      WALL  FEELING  STOP  IS  WIN
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba+wall  .  .  .

  - id: baba/second-rung/feeling-new-rule
    title: FEELING holds in the turn in which the felt rule is formed
    covers: [baba.word.feeling]
    board: |
      baba  BABA     .    IS  HOT
      .     .        .    .   .
      BABA  IS       YOU  .   .
      BABA  FEELING  HOT  IS  WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/feeling-takes-no-noun
    title: A noun after FEELING begins a sentence of its own
    covers: [baba.grammar.feeling-arguments]
    board: |
      baba  keke     .     .   .
      .     .        .     .   .
      KEKE  FEELING  BABA  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  .  .  .
            baba  .     .  .  .
