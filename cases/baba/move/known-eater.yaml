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
