suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/shift-on-arrival
    title: A player that steps onto a SHIFT object is carried on in the same turn
    covers: [baba.word.shift]
    board: |
      .     baba  .
      .     belt  .
      .     .     .
      BABA  IS    YOU
      BELT  IS    SHIFT
    steps:
      - do: down
        expect:
          board: |
            .  .     .
            .  belt  baba

  - id: baba/second-rung/shift-against-the-belt
    title: A player that walks against a belt is put back
    covers: [baba.word.shift]
    board: |
      .     belt  baba
      .     .     .
      BABA  IS    YOU
      BELT  IS    SHIFT
    steps:
      - do: left
        expect:
          board: |
            .  belt  baba

  - id: baba/second-rung/shift-one-tile-a-turn
    title: A row of belts carries a pushed object one tile a turn
    covers: [baba.shift.carries]
    board: |
      .     baba  .      .     .
      .     rock  .      .     .
      .     belt  belt   belt  .
      .     .     .      .     .
      BABA  IS    YOU    .     .
      ROCK  IS    PUSH   .     .
      BELT  IS    SHIFT  .     .
    steps:
      - do: down
        expect:
          board: |
            .  .     .          .     .
            .  baba  .          .     .
            .  belt  belt+rock  belt  .
      - do: up
        expect:
          board: |
            .  baba  .     .          .
            .  .     .     .          .
            .  belt  belt  belt+rock  .

  - id: baba/second-rung/shift-stop-blocks
    title: A shifted object stays before a STOP object, and does not bounce
    covers: [baba.shift.carries, baba.word.stop]
    board: |
      .     baba  .
      .     belt  wall
      .     .     .
      BABA  IS    YOU
      BELT  IS    SHIFT
      WALL  IS    STOP
    steps:
      - do: down
        expect:
          board: |
            .  .          .
            .  belt+baba  wall

  - id: baba/second-rung/shift-pushes
    title: A shifted object pushes
    covers: [baba.shift.carries, baba.word.push]
    board: |
      baba  belt  rock   .
      .     .     .      .
      BABA  IS    YOU    .
      BELT  IS    SHIFT  .
      ROCK  IS    PUSH   .
    steps:
      - do: right
        expect:
          board: |
            .  belt  baba  rock

  - id: baba/second-rung/shift-moves-text
    title: A belt carries text
    covers: [baba.shift.carries]
    board: |
      baba  WIN  belt   .
      .     .    .      .
      BABA  IS   YOU    .
      BELT  IS   SHIFT  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  belt  WIN

  - id: baba/second-rung/shift-turns-a-mover
    title: A belt turns a MOVE object, which goes on the belt's way
    covers: [baba.shift.carries, baba.word.move]
    board: |
      .     belt  .      keke  baba
      .     .     .      .     .
      BABA  IS    YOU    .     .
      KEKE  IS    PUSH   .     .
      KEKE  IS    MOVE   .     .
      BELT  IS    SHIFT  .     .
    steps:
      - do: left
        expect:
          board: |
            .  belt  keke  baba  .
      - do: right
        expect:
          board: |
            .  belt  .  keke  baba

  - id: baba/second-rung/shift-by-its-own-facing
    title: A SHIFT object shifts the way it faces, and does not shift itself
    covers: [baba.word.shift]
    board: |
      .     rock  belt
      .     .     .
      BELT  IS    YOU
      BELT  IS    SHIFT
    steps:
      - do: left
        expect:
          board: |
            rock  belt  .
