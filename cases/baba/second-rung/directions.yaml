suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/right-moves-nothing
    title: RIGHT does not move an object
    covers: [baba.order.direction-properties]
    board: |
      .     rock  .
      .     .     .
      ROCK  IS    RIGHT
    steps:
      - do: [up, up]
        expect:
          board: |
            .  rock  .

  - id: baba/second-rung/right-is-not-solid
    title: An object that is RIGHT can be walked over
    covers: [baba.order.direction-properties, baba.word.you]
    board: |
      .     rock  baba
      .     .     .
      BABA  IS    YOU
      ROCK  IS    RIGHT
    steps:
      - do: left
        expect:
          board: |
            .  rock+baba  .

  - id: baba/second-rung/right-obeys-keys
    title: A player that is RIGHT goes the way of the key
    covers: [baba.word.right, baba.word.you]
    board: |
      .     .   baba
      .     .   .
      BABA  IS  YOU
      BABA  IS  RIGHT
    steps:
      - do: [left, left]
        expect:
          board: |
            baba  .  .

  - id: baba/second-rung/right-pushed-as-usual
    title: An object that is RIGHT goes the way it is pushed
    covers: [baba.word.right, baba.word.push]
    board: |
      .     rock  baba
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PUSH
      ROCK  IS    RIGHT
    steps:
      - do: left
        expect:
          board: |
            rock  baba  .

  - id: baba/second-rung/right-turns-mover
    title: A MOVE object that was pushed aside goes right again in the next turn
    covers: [baba.word.right]
    board: |
      baba  .   .
      keke  .   .
      .     .   .
      .     .   .
      .     .   .
      .     .   .
      BABA  IS  YOU
      KEKE  IS  PUSH
      KEKE  IS  MOVE
      KEKE  IS  RIGHT
    steps:
      - do: [down, up]
        expect:
          board: |
            baba  .     .
            .     .     .
            .     .     .
            .     keke  .
            .     .     .

  - id: baba/second-rung/right-after-movement
    title: RIGHT does not turn an object between its YOU step and its MOVE step
    covers: [baba.word.right, baba.facing.timing]
    board: |
      .     .   baba
      .     .   .
      BABA  IS  YOU
      BABA  IS  MOVE
      BABA  IS  RIGHT
    steps:
      - do: left
        expect:
          board: |
            baba  .  .

  - id: baba/second-rung/right-after-a-bounce
    title: A MOVE object that is RIGHT bounces one tile, and then comes back
    covers: [baba.word.right, baba.move.bounce]
    board: |
      baba  keke  .      .
      .     .     .      .
      .     .     .      .
      BABA  IS    YOU    .
      KEKE  IS    PUSH   .
      KEKE  IS    MOVE   .
      KEKE  IS    RIGHT  .
    steps:
      - do: [right, down]
        expect:
          board: |
            .  .     keke  .
            .  baba  .     .
      - do: left
        expect:
          board: |
            .     .  .  keke
            baba  .  .  .

  - id: baba/second-rung/right-own-noun-only
    title: RIGHT does not turn a MOVE object of another kind
    covers: [baba.order.direction-properties]
    board: |
      baba  .   rock
      keke  .   .
      .     .   .
      .     .   .
      .     .   .
      .     .   .
      BABA  IS  YOU
      KEKE  IS  PUSH
      KEKE  IS  MOVE
      ROCK  IS  RIGHT
    steps:
      - do: [down, up]
        expect:
          board: |
            baba  .  rock
            .     .  .
            .     .  .
            .     .  .
            keke  .  .

  - id: baba/second-rung/up-moves-nothing
    title: UP does not move an object
    covers: [baba.order.direction-properties]
    board: |
      .     .  ROCK
      rock  .  IS
      .     .  UP
    steps:
      - do: [left, left]
        expect:
          board: |
            .     .  ROCK
            rock  .  IS
            .     .  UP

  - id: baba/second-rung/up-is-not-solid
    title: An object that is UP can be walked over
    covers: [baba.order.direction-properties, baba.word.you]
    board: |
      baba  .  BABA  ROCK
      rock  .  IS    IS
      .     .  YOU   UP
    steps:
      - do: down
        expect:
          board: |
            .          .  BABA  ROCK
            rock+baba  .  IS    IS
            .          .  YOU   UP

  - id: baba/second-rung/up-obeys-keys
    title: A player that is UP goes the way of the key
    covers: [baba.word.up, baba.word.you]
    board: |
      baba  .  BABA  BABA
      .     .  IS    IS
      .     .  YOU   UP
    steps:
      - do: [down, down]
        expect:
          board: |
            .     .  BABA  BABA
            .     .  IS    IS
            baba  .  YOU   UP

  - id: baba/second-rung/up-pushed-as-usual
    title: An object that is UP goes the way it is pushed
    covers: [baba.word.up, baba.word.push]
    board: |
      baba  .  BABA  ROCK  ROCK
      rock  .  IS    IS    IS
      .     .  YOU   PUSH  UP
    steps:
      - do: down
        expect:
          board: |
            .     .  BABA  ROCK  ROCK
            baba  .  IS    IS    IS
            rock  .  YOU   PUSH  UP

  - id: baba/second-rung/up-turns-mover
    title: A MOVE object that was pushed aside goes up again in the next turn
    covers: [baba.word.up]
    board: |
      .     .     .  .  .  .  BABA  KEKE  KEKE  KEKE
      .     .     .  .  .  .  IS    IS    IS    IS
      baba  keke  .  .  .  .  YOU   PUSH  MOVE  UP
    steps:
      - do: [right, left]
        expect:
          board: |
            .     .  .  .     .  .  BABA  KEKE  KEKE  KEKE
            .     .  .  keke  .  .  IS    IS    IS    IS
            baba  .  .  .     .  .  YOU   PUSH  MOVE  UP

  - id: baba/second-rung/up-after-movement
    title: UP does not turn an object between its YOU step and its MOVE step
    covers: [baba.word.up, baba.facing.timing]
    board: |
      baba  .  BABA  BABA  BABA
      .     .  IS    IS    IS
      .     .  YOU   MOVE  UP
    steps:
      - do: down
        expect:
          board: |
            .     .  BABA  BABA  BABA
            .     .  IS    IS    IS
            baba  .  YOU   MOVE  UP

  - id: baba/second-rung/up-after-a-bounce
    title: A MOVE object that is UP bounces one tile, and then comes back
    covers: [baba.word.up, baba.move.bounce]
    board: |
      .     .  .  BABA  KEKE  KEKE  KEKE
      .     .  .  IS    IS    IS    IS
      keke  .  .  YOU   PUSH  MOVE  UP
      baba  .  .  .     .     .     .
    steps:
      - do: [up, right]
        expect:
          board: |
            .     .     .  BABA  KEKE  KEKE  KEKE
            keke  .     .  IS    IS    IS    IS
            .     baba  .  YOU   PUSH  MOVE  UP
            .     .     .  .     .     .     .
      - do: down
        expect:
          board: |
            keke  .     .  BABA  KEKE  KEKE  KEKE
            .     .     .  IS    IS    IS    IS
            .     .     .  YOU   PUSH  MOVE  UP
            .     baba  .  .     .     .     .

  - id: baba/second-rung/up-own-noun-only
    title: UP does not turn a MOVE object of another kind
    covers: [baba.order.direction-properties]
    board: |
      rock  .     .  .  .  .  BABA  KEKE  KEKE  ROCK
      .     .     .  .  .  .  IS    IS    IS    IS
      baba  keke  .  .  .  .  YOU   PUSH  MOVE  UP
    steps:
      - do: [right, left]
        expect:
          board: |
            rock  .  .  .  .     .  BABA  KEKE  KEKE  ROCK
            .     .  .  .  .     .  IS    IS    IS    IS
            baba  .  .  .  keke  .  YOU   PUSH  MOVE  UP

  - id: baba/second-rung/left-moves-nothing
    title: LEFT does not move an object
    covers: [baba.order.direction-properties]
    board: |
      .     rock  .
      .     .     .
      ROCK  IS    LEFT
    steps:
      - do: [up, up]
        expect:
          board: |
            .  rock  .

  - id: baba/second-rung/left-is-not-solid
    title: An object that is LEFT can be walked over
    covers: [baba.order.direction-properties, baba.word.you]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    LEFT
    steps:
      - do: right
        expect:
          board: |
            .  rock+baba  .

  - id: baba/second-rung/left-obeys-keys
    title: A player that is LEFT goes the way of the key
    covers: [baba.word.left, baba.word.you]
    board: |
      baba  .   .
      .     .   .
      BABA  IS  YOU
      BABA  IS  LEFT
    steps:
      - do: [right, right]
        expect:
          board: |
            .  .  baba

  - id: baba/second-rung/left-pushed-as-usual
    title: An object that is LEFT goes the way it is pushed
    covers: [baba.word.left, baba.word.push]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PUSH
      ROCK  IS    LEFT
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock

  - id: baba/second-rung/left-turns-mover
    title: A MOVE object that was pushed aside goes left again in the next turn
    covers: [baba.word.left]
    board: |
      .     .   baba
      .     .   keke
      .     .   .
      .     .   .
      .     .   .
      .     .   .
      BABA  IS  YOU
      KEKE  IS  PUSH
      KEKE  IS  MOVE
      KEKE  IS  LEFT
    steps:
      - do: [down, up]
        expect:
          board: |
            .  .     baba
            .  .     .
            .  .     .
            .  keke  .
            .  .     .

  - id: baba/second-rung/left-after-movement
    title: LEFT does not turn an object between its YOU step and its MOVE step
    covers: [baba.word.left, baba.facing.timing]
    board: |
      baba  .   .
      .     .   .
      BABA  IS  YOU
      BABA  IS  MOVE
      BABA  IS  LEFT
    steps:
      - do: right
        expect:
          board: |
            .  .  baba

  - id: baba/second-rung/left-after-a-bounce
    title: A MOVE object that is LEFT bounces one tile, and then comes back
    covers: [baba.word.left, baba.move.bounce]
    board: |
      .     .   keke  baba
      .     .   .     .
      .     .   .     .
      BABA  IS  YOU   .
      KEKE  IS  PUSH  .
      KEKE  IS  MOVE  .
      KEKE  IS  LEFT  .
    steps:
      - do: [left, down]
        expect:
          board: |
            .  keke  .     .
            .  .     baba  .
      - do: right
        expect:
          board: |
            keke  .  .  .
            .     .  .  baba

  - id: baba/second-rung/left-own-noun-only
    title: LEFT does not turn a MOVE object of another kind
    covers: [baba.order.direction-properties]
    board: |
      rock  .   baba
      .     .   keke
      .     .   .
      .     .   .
      .     .   .
      .     .   .
      BABA  IS  YOU
      KEKE  IS  PUSH
      KEKE  IS  MOVE
      ROCK  IS  LEFT
    steps:
      - do: [down, up]
        expect:
          board: |
            rock  .  baba
            .     .  .
            .     .  .
            .     .  .
            .     .  keke

  - id: baba/second-rung/down-moves-nothing
    title: DOWN does not move an object
    covers: [baba.order.direction-properties]
    board: |
      .     .  ROCK
      rock  .  IS
      .     .  DOWN
    steps:
      - do: [left, left]
        expect:
          board: |
            .     .  ROCK
            rock  .  IS
            .     .  DOWN

  - id: baba/second-rung/down-is-not-solid
    title: An object that is DOWN can be walked over
    covers: [baba.order.direction-properties, baba.word.you]
    board: |
      .     .  BABA  ROCK
      rock  .  IS    IS
      baba  .  YOU   DOWN
    steps:
      - do: up
        expect:
          board: |
            .          .  BABA  ROCK
            rock+baba  .  IS    IS
            .          .  YOU   DOWN

  - id: baba/second-rung/down-obeys-keys
    title: A player that is DOWN goes the way of the key
    covers: [baba.word.down, baba.word.you]
    board: |
      .     .  BABA  BABA
      .     .  IS    IS
      baba  .  YOU   DOWN
    steps:
      - do: [up, up]
        expect:
          board: |
            baba  .  BABA  BABA
            .     .  IS    IS
            .     .  YOU   DOWN

  - id: baba/second-rung/down-pushed-as-usual
    title: An object that is DOWN goes the way it is pushed
    covers: [baba.word.down, baba.word.push]
    board: |
      .     .  BABA  ROCK  ROCK
      rock  .  IS    IS    IS
      baba  .  YOU   PUSH  DOWN
    steps:
      - do: up
        expect:
          board: |
            rock  .  BABA  ROCK  ROCK
            baba  .  IS    IS    IS
            .     .  YOU   PUSH  DOWN

  - id: baba/second-rung/down-turns-mover
    title: A MOVE object that was pushed aside goes down again in the next turn
    covers: [baba.word.down]
    board: |
      baba  keke  .  .  .  .  BABA  KEKE  KEKE  KEKE
      .     .     .  .  .  .  IS    IS    IS    IS
      .     .     .  .  .  .  YOU   PUSH  MOVE  DOWN
    steps:
      - do: [right, left]
        expect:
          board: |
            baba  .  .  .     .  .  BABA  KEKE  KEKE  KEKE
            .     .  .  keke  .  .  IS    IS    IS    IS
            .     .  .  .     .  .  YOU   PUSH  MOVE  DOWN

  - id: baba/second-rung/down-after-movement
    title: DOWN does not turn an object between its YOU step and its MOVE step
    covers: [baba.word.down, baba.facing.timing]
    board: |
      .     .  BABA  BABA  BABA
      .     .  IS    IS    IS
      baba  .  YOU   MOVE  DOWN
    steps:
      - do: up
        expect:
          board: |
            baba  .  BABA  BABA  BABA
            .     .  IS    IS    IS
            .     .  YOU   MOVE  DOWN

  - id: baba/second-rung/down-after-a-bounce
    title: A MOVE object that is DOWN bounces one tile, and then comes back
    covers: [baba.word.down, baba.move.bounce]
    board: |
      baba  .  .  BABA  KEKE  KEKE  KEKE
      keke  .  .  IS    IS    IS    IS
      .     .  .  YOU   PUSH  MOVE  DOWN
      .     .  .  .     .     .     .
    steps:
      - do: [down, right]
        expect:
          board: |
            .     .     .  BABA  KEKE  KEKE  KEKE
            .     baba  .  IS    IS    IS    IS
            keke  .     .  YOU   PUSH  MOVE  DOWN
            .     .     .  .     .     .     .
      - do: up
        expect:
          board: |
            .     baba  .  BABA  KEKE  KEKE  KEKE
            .     .     .  IS    IS    IS    IS
            .     .     .  YOU   PUSH  MOVE  DOWN
            keke  .     .  .     .     .     .

  - id: baba/second-rung/down-own-noun-only
    title: DOWN does not turn a MOVE object of another kind
    covers: [baba.order.direction-properties]
    board: |
      baba  keke  .  .  .  .  BABA  KEKE  KEKE  ROCK
      .     .     .  .  .  .  IS    IS    IS    IS
      rock  .     .  .  .  .  YOU   PUSH  MOVE  DOWN
    steps:
      - do: [right, left]
        expect:
          board: |
            baba  .  .  .  keke  .  BABA  KEKE  KEKE  ROCK
            .     .  .  .  .     .  IS    IS    IS    IS
            rock  .  .  .  .     .  YOU   PUSH  MOVE  DOWN

  - id: baba/second-rung/up-turns-after-the-first-step
    title: A MOVE object that is UP takes its first step as it faced at the start
    covers: [baba.word.up]
    board: |
      .     .   .
      keke  .   .
      .     .   .
      KEKE  IS  MOVE
      KEKE  IS  UP
    steps:
      - do: up
        expect:
          board: |
            .  .     .
            .  keke  .
            .  .     .
      - do: up
        expect:
          board: |
            .  keke  .
            .  .     .
            .  .     .

  - id: baba/second-rung/left-turns-after-the-first-step
    title: A MOVE object that is LEFT takes its first step as it faced at the start
    covers: [baba.word.left]
    board: |
      .     .   .
      keke  .   .
      .     .   .
      KEKE  IS  MOVE
      KEKE  IS  LEFT
    steps:
      - do: up
        expect:
          board: |
            .  .     .
            .  keke  .
            .  .     .
      - do: up
        expect:
          board: |
            .     .  .
            keke  .  .
            .     .  .

  - id: baba/second-rung/down-turns-after-the-first-step
    title: A MOVE object that is DOWN takes its first step as it faced at the start
    covers: [baba.word.down]
    board: |
      .     .   .
      keke  .   .
      .     .   .
      KEKE  IS  MOVE
      KEKE  IS  DOWN
    steps:
      - do: up
        expect:
          board: |
            .  .     .
            .  keke  .
            .  .     .
      - do: up
        expect:
          board: |
            .  .     .
            .  .     .
            .  keke  .
