suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/auto-any-key
    title: An AUTO object steps the way it faces, whichever key is pressed
    covers: [baba.word.auto]
    board: |
      keke  .   .     .
      .     .   .     .
      KEKE  IS  AUTO  .
    steps:
      - do: left
        expect:
          board: |
            .  keke  .  .
      - do: down
        expect:
          board: |
            .  .  keke  .

  - id: baba/second-rung/auto-stays-at-edge
    title: An AUTO object stays at the edge
    covers: [baba.word.auto, baba.border.blocks]
    board: |
      .     keke  .
      .     .     .
      KEKE  IS    AUTO
    steps:
      - do: [up, up, up]
        expect:
          board: |
            .  .  keke

  - id: baba/second-rung/auto-pushes
    title: An AUTO object pushes
    covers: [baba.word.auto, baba.word.push]
    board: |
      keke  box  .
      .     .    .
      KEKE  IS   AUTO
      BOX   IS   PUSH
    steps:
      - do: up
        expect:
          board: |
            .  keke  box

  - id: baba/second-rung/auto-failed-push
    title: An AUTO object does not turn around when its push fails
    covers: [baba.word.auto, baba.word.push]
    board: |
      .     keke  box   wall
      .     .     .     .
      KEKE  IS    AUTO  .
      BOX   IS    PUSH  .
      WALL  IS    STOP  .
    steps:
      - do: up
        expect:
          board: |
            .  keke  box  wall

  - id: baba/second-rung/auto-and-you
    title: An object that is YOU and AUTO takes two steps the way of the key
    covers: [baba.word.auto, baba.order.movement]
    board: |
      .     .   baba
      .     .   .
      BABA  IS  YOU
      BABA  IS  AUTO
    steps:
      - do: left
        expect:
          board: |
            baba  .  .

  - id: baba/second-rung/auto-follows-a-push
    title: A pushed AUTO object goes on the way it was pushed
    covers: [baba.word.auto, baba.word.push]
    board: |
      .     .   .     keke  baba
      .     .   .     .     .
      BABA  IS  YOU   .     .
      KEKE  IS  PUSH  .     .
      KEKE  IS  AUTO  .     .
    steps:
      - do: left
        expect:
          board: |
            .  keke  .  baba  .

  - id: baba/second-rung/auto-and-move
    title: An object that is AUTO and MOVE takes two steps
    covers: [baba.move.steps]
    board: |
      keke  .   .     .
      .     .   .     .
      KEKE  IS  AUTO  .
      KEKE  IS  MOVE  .
    steps:
      - do: up
        expect:
          board: |
            .  .  keke  .

  - id: baba/second-rung/auto-solid-line
    title: Solid AUTO objects in a line advance together
    covers: [baba.word.auto, baba.basics.solid-line]
    board: |
      keke  keke  .
      .     .     .
      KEKE  IS    AUTO
      KEKE  IS    STOP
    steps:
      - do: up
        expect:
          board: |
            .  keke  keke
