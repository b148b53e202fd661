suite: baba
versions: [448, 480]
cases:
  - id: baba/move/known-kind-eats
    title: Text eats in movement once the noun TEXT is known
    covers: [baba.move.eat]
    contrasts: [baba.move.unknown-kind]
    board: |
      baba  KEKE  wall  .
      .     .     .     .
      BABA  IS    YOU   .
      .     .     .     .
      WALL  IS    STOP  .
      .     .     .     .
      TEXT  EAT   WALL  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  KEKE  .

  - id: baba/move/unknown-kind-does-not-eat
    title: Text eats nothing in movement while the noun TEXT is unknown
    covers: [baba.move.unknown-kind]
    note: NOT ALL gives text the rule without the word TEXT being in the level.
    board: |
      baba:up  KEKE  wall  .
      .        .     .     .
      BABA     IS    YOU   .
      .        .     .     .
      WALL     IS    STOP  .
      .        .     .     .
      NOT      ALL   EAT   WALL
    steps:
      - do: right
        expect:
          board: |
            baba:right  KEKE  wall  .
