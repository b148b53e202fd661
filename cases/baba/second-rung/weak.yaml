suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/weak-walked-on
    title: A WEAK object breaks under whatever walks onto it, and that is unharmed
    covers: [baba.word.weak]
    board: |
      baba  box  .
      BABA  IS   YOU
      BOX   IS   WEAK
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/second-rung/weak-walks-on
    title: A WEAK player breaks on an object with no rules, and that is unharmed
    covers: [baba.word.weak]
    board: |
      baba  tile  .
      BABA  IS    YOU
      BABA  IS    WEAK
    steps:
      - do: right
        expect:
          board: |
            .  tile  .

  - id: baba/second-rung/weak-before-win
    title: A WEAK player breaks before it can win
    covers: [baba.destroy.order]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    WEAK
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  flag  .

  - id: baba/second-rung/weak-stop-gives-way
    title: A wall that is STOP and WEAK is entered, and breaks
    covers: [baba.move.weak-obstacle, baba.word.weak]
    board: |
      baba  wall  .
      BABA  IS    YOU
      WALL  IS    STOP
      WALL  IS    WEAK
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/second-rung/weak-mover-bounces
    title: A WEAK MOVE object turns around at the edge unharmed
    covers: [baba.move.bounce]
    board: |
      .     .   keke
      KEKE  IS  MOVE
      KEKE  IS  WEAK
    steps:
      - do: up
        expect:
          board: |
            .  keke  .
