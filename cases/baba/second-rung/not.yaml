suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/not-cancels-one-kind
    title: ROCK IS NOT STOP cancels for rocks, and not for other kinds
    covers: [baba.rules.cancel]
    board: |
      baba  rock  wall  .
      .     .     .     .
      BABA  IS    YOU   .
      ROCK  IS    STOP  .
      WALL  IS    STOP  .
      ROCK  IS    NOT   STOP
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba+rock  wall  .

  - id: baba/second-rung/not-noun-moves-no-text
    title: NOT BABA stands for the other objects, and never for text
    covers: [baba.rules.not-subject]
    board: |
      baba  keke  KEKE  .
      .     .     .     .
      NOT   BABA  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .     KEKE  .
            .     keke  .     .

  - id: baba/second-rung/two-nots-give-the-property
    title: Two NOTs before a property cancel each other
    covers: [baba.grammar.not]
    board: |
      baba  wall  .    .    .
      .     .     .    .    .
      BABA  IS    YOU  .    .
      WALL  IS    NOT  NOT  STOP
    steps:
      - do: right
        expect:
          board: |
            baba  wall  .  .  .
