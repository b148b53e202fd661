suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/reverse-vertical-keys
    title: A REVERSE player goes up on the key down
    covers: [baba.word.reverse]
    board: |
      .     .   .
      baba  .   .
      .     .   .
      BABA  IS  YOU
      BABA  IS  REVERSE
    steps:
      - do: down
        expect:
          board: |
            baba  .  .
            .     .  .

  - id: baba/second-rung/reverse-mover
    title: A REVERSE MOVE object keeps going backward
    covers: [baba.move.reverse]
    board: |
      .     .   keke     .
      .     .   .        .
      KEKE  IS  MOVE     .
      KEKE  IS  REVERSE  .
    steps:
      - do: [up, up]
        expect:
          board: |
            keke  .  .  .

  - id: baba/second-rung/reverse-mover-bounces
    title: A REVERSE MOVE object bounces off what is behind it
    covers: [baba.move.reverse, baba.move.bounce]
    board: |
      keke  .   .
      .     .   .
      KEKE  IS  MOVE
      KEKE  IS  REVERSE
    steps:
      - do: [up, up]
        expect:
          board: |
            .  .  keke

  - id: baba/second-rung/reverse-pushes-backward
    title: A REVERSE player pushes what is behind it
    covers: [baba.move.reverse, baba.word.push]
    board: |
      .     rock  baba
      .     .     .
      BABA  IS    YOU
      BABA  IS    REVERSE
      ROCK  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            rock  baba  .

  - id: baba/second-rung/reverse-pushed-forward
    title: A REVERSE object is pushed the ordinary way
    covers: [baba.move.push]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PUSH
      ROCK  IS    REVERSE
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock

  - id: baba/second-rung/reverse-and-move
    title: Both steps of a REVERSE object that is YOU and MOVE go against the key
    covers: [baba.move.reverse, baba.order.movement]
    board: |
      .     .   baba     .
      .     .   .        .
      BABA  IS  YOU      .
      BABA  IS  MOVE     .
      BABA  IS  REVERSE  .
    steps:
      - do: right
        expect:
          board: |
            baba  .  .  .
