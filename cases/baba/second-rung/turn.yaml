suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/turn-moves-nothing
    title: TURN does not move an object
    covers: [baba.word.turn]
    board: |
      .     rock  .
      .     .     .
      ROCK  IS    TURN
    steps:
      - do: [up, up]
        expect:
          board: |
            .  rock  .

  - id: baba/second-rung/turn-obeys-keys
    title: A player that is TURN goes the way of the key
    covers: [baba.word.turn, baba.word.you]
    board: |
      baba  .   .
      .     .   .
      BABA  IS  YOU
      BABA  IS  TURN
    steps:
      - do: [right, right]
        expect:
          board: |
            .  .  baba

  - id: baba/second-rung/turn-first-step-is-straight
    title: A MOVE object that is TURN takes its first step before it has turned
    covers: [baba.word.turn, baba.facing.timing]
    board: |
      .     .     .
      .     keke  .
      .     .     .
      .     .     .
      KEKE  IS    MOVE
      KEKE  IS    TURN
    steps:
      - do: left
        expect:
          board: |
            .  .  .
            .  .  keke
            .  .  .

  - id: baba/second-rung/turn-walks-a-square
    title: A MOVE object that is TURN walks a square clockwise
    covers: [baba.word.turn, baba.facing.turn]
    board: |
      .     .   .
      keke  .   .
      .     .   .
      .     .   .
      KEKE  IS  MOVE
      KEKE  IS  TURN
    steps:
      - do: [left, left]
        expect:
          board: |
            .  .     .
            .  .     .
            .  keke  .
      - do: left
        expect:
          board: |
            .     .  .
            .     .  .
            keke  .  .
      - do: left
        expect:
          board: |
            .     .  .
            keke  .  .
            .     .  .

  - id: baba/second-rung/turn-after-a-bounce
    title: TURN turns an object from the facing that a bounce gave it
    covers: [baba.word.turn, baba.move.bounce]
    board: |
      .     .   .
      .     .   keke
      .     .   .
      .     .   .
      KEKE  IS  MOVE
      KEKE  IS  TURN
    steps:
      - do: [left, left]
        expect:
          board: |
            .  keke  .
            .  .     .
            .  .     .

  - id: baba/second-rung/turn-while-boxed-in
    title: TURN turns an object that could not move
    covers: [baba.word.turn, baba.move.bounce]
    board: |
      .     .     .
      wall  keke  wall
      .     .     .
      .     .     .
      KEKE  IS    MOVE
      KEKE  IS    TURN
      WALL  IS    STOP
    steps:
      - do: [left, left]
        expect:
          board: |
            .     keke  .
            wall  .     wall
            .     .     .

  - id: baba/second-rung/turn-after-a-push
    title: TURN turns an object from the facing that a push gave it
    covers: [baba.word.turn, baba.word.push]
    board: |
      .     baba  .
      .     keke  .
      .     .     .
      .     .     .
      .     .     .
      BABA  IS    YOU
      KEKE  IS    PUSH
      KEKE  IS    MOVE
      KEKE  IS    TURN
    steps:
      - do: [down, up]
        expect:
          board: |
            .     baba  .
            .     .     .
            .     .     .
            keke  .     .

  - id: baba/second-rung/turn-twice-is-half-a-turn
    title: Two TURN rules turn an object around
    covers: [baba.facing.turn]
    board: |
      .     .     .     .
      .     keke  .     .
      .     .     .     .
      .     .     .     .
      KEKE  IS    MOVE  .
      KEKE  IS    TURN  .
      KEKE  IS    TURN  .
    steps:
      - do: [left, left]
        expect:
          board: |
            .  .     .  .
            .  keke  .  .
            .  .     .  .

  - id: baba/second-rung/turn-own-noun-only
    title: TURN does not turn a MOVE object of another kind
    covers: [baba.facing.turn]
    board: |
      rock  .   .
      keke  .   .
      .     .   .
      .     .   .
      KEKE  IS  MOVE
      ROCK  IS  TURN
    steps:
      - do: [left, left]
        expect:
          board: |
            rock  .  .
            .     .  keke
            .     .  .

  - id: baba/second-rung/deturn-moves-nothing
    title: DETURN does not move an object
    covers: [baba.word.deturn]
    board: |
      .     rock  .
      .     .     .
      ROCK  IS    DETURN
    steps:
      - do: [down, down]
        expect:
          board: |
            .  rock  .

  - id: baba/second-rung/deturn-obeys-keys
    title: A player that is DETURN goes the way of the key
    covers: [baba.word.deturn, baba.word.you]
    board: |
      baba  .   .
      .     .   .
      BABA  IS  YOU
      BABA  IS  DETURN
    steps:
      - do: [right, right]
        expect:
          board: |
            .  .  baba

  - id: baba/second-rung/deturn-first-step-is-straight
    title: A MOVE object that is DETURN takes its first step before it has turned
    covers: [baba.word.deturn, baba.facing.timing]
    board: |
      .     .     .
      .     keke  .
      .     .     .
      .     .     .
      KEKE  IS    MOVE
      KEKE  IS    DETURN
    steps:
      - do: left
        expect:
          board: |
            .  .  .
            .  .  keke
            .  .  .

  - id: baba/second-rung/deturn-walks-a-square
    title: A MOVE object that is DETURN walks a square anticlockwise
    covers: [baba.word.deturn, baba.facing.turn]
    board: |
      .     .   .
      keke  .   .
      .     .   .
      .     .   .
      KEKE  IS  MOVE
      KEKE  IS  DETURN
    steps:
      - do: [left, left]
        expect:
          board: |
            .  keke  .
            .  .     .
            .  .     .
      - do: left
        expect:
          board: |
            keke  .  .
            .     .  .
            .     .  .
      - do: left
        expect:
          board: |
            .     .  .
            keke  .  .
            .     .  .

  - id: baba/second-rung/deturn-after-a-bounce
    title: DETURN turns an object from the facing that a bounce gave it
    covers: [baba.word.deturn, baba.move.bounce]
    board: |
      .     .   .
      .     .   keke
      .     .   .
      .     .   .
      KEKE  IS  MOVE
      KEKE  IS  DETURN
    steps:
      - do: [left, left]
        expect:
          board: |
            .  .     .
            .  .     .
            .  keke  .

  - id: baba/second-rung/deturn-while-boxed-in
    title: DETURN turns an object that could not move
    covers: [baba.word.deturn, baba.move.bounce]
    board: |
      .     .     .
      wall  keke  wall
      .     .     .
      .     .     .
      KEKE  IS    MOVE
      KEKE  IS    DETURN
      WALL  IS    STOP
    steps:
      - do: [left, left]
        expect:
          board: |
            .     .     .
            wall  .     wall
            .     keke  .

  - id: baba/second-rung/deturn-after-a-push
    title: DETURN turns an object from the facing that a push gave it
    covers: [baba.word.deturn, baba.word.push]
    board: |
      .     .     .
      .     .     .
      .     keke  .
      .     baba  .
      .     .     .
      BABA  IS    YOU
      KEKE  IS    PUSH
      KEKE  IS    MOVE
      KEKE  IS    DETURN
    steps:
      - do: [up, down]
        expect:
          board: |
            keke  .     .
            .     .     .
            .     .     .
            .     baba  .

  - id: baba/second-rung/deturn-twice-is-half-a-turn
    title: Two DETURN rules turn an object around
    covers: [baba.facing.turn]
    board: |
      .     .     .       .
      .     keke  .       .
      .     .     .       .
      .     .     .       .
      KEKE  IS    MOVE    .
      KEKE  IS    DETURN  .
      KEKE  IS    DETURN  .
    steps:
      - do: [left, left]
        expect:
          board: |
            .  .     .  .
            .  keke  .  .
            .  .     .  .

  - id: baba/second-rung/deturn-own-noun-only
    title: DETURN does not turn a MOVE object of another kind
    covers: [baba.facing.turn]
    board: |
      .     .   .
      keke  .   .
      rock  .   .
      .     .   .
      KEKE  IS  MOVE
      ROCK  IS  DETURN
    steps:
      - do: [left, left]
        expect:
          board: |
            .     .  .
            .     .  keke
            rock  .  .
