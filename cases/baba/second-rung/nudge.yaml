suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/nudgeright-any-key
    title: A NUDGERIGHT object steps right on every key
    covers: [baba.word.nudgeright]
    board: |
      rock  .   .           .
      .     .   .           .
      ROCK  IS  NUDGERIGHT  .
    steps:
      - do: left
        expect:
          board: |
            .  rock  .  .
      - do: down
        expect:
          board: |
            .  .  rock  .

  - id: baba/second-rung/nudgeright-stays-at-edge
    title: A NUDGERIGHT object stays at the edge, and does not bounce
    covers: [baba.move.nudge, baba.border.blocks]
    board: |
      .     rock  .
      .     .     .
      ROCK  IS    NUDGERIGHT
    steps:
      - do: [up, up, up]
        expect:
          board: |
            .  .  rock

  - id: baba/second-rung/nudgeright-stop-blocks
    title: A STOP object blocks a NUDGERIGHT object
    covers: [baba.move.nudge, baba.word.stop]
    board: |
      .     rock  wall        .
      .     .     .           .
      ROCK  IS    NUDGERIGHT  .
      WALL  IS    STOP        .
    steps:
      - do: up
        expect:
          board: |
            .  rock  wall  .

  - id: baba/second-rung/nudgeright-pushes
    title: A NUDGERIGHT object pushes a line
    covers: [baba.word.nudgeright, baba.word.push]
    board: |
      rock  box  box         .
      .     .    .           .
      ROCK  IS   NUDGERIGHT  .
      BOX   IS   PUSH        .
    steps:
      - do: up
        expect:
          board: |
            .  rock  box  box

  - id: baba/second-rung/nudgeright-undoes-a-step
    title: A YOU object that steps against its NUDGERIGHT ends where it began
    covers: [baba.word.nudgeright, baba.word.you]
    board: |
      .     baba  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    NUDGERIGHT
    steps:
      - do: left
        expect:
          board: |
            .  baba  .

  - id: baba/second-rung/nudgeright-after-the-key
    title: The key's step comes before that of NUDGERIGHT
    covers: [baba.word.nudgeright, baba.order.movement]
    board: |
      baba  wall  .
      .     .     .
      .     .     .
      BABA  IS    YOU
      BABA  IS    NUDGERIGHT
      WALL  IS    STOP
    steps:
      - do: down
        expect:
          board: |
            .  wall  .
            .  baba  .

  - id: baba/second-rung/nudgeright-does-not-turn
    title: NUDGERIGHT does not turn a MOVE object
    covers: [baba.move.nudge, baba.word.move]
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
      KEKE  IS  NUDGERIGHT
    steps:
      - do: [down, up]
        expect:
          board: |
            baba  .  .
            .     .  .
            .     .  .
            .     .  .
            .     .  keke

  - id: baba/second-rung/nudgeright-solid-line
    title: Solid NUDGERIGHT objects in a line advance together
    covers: [baba.word.nudgeright, baba.basics.solid-line]
    board: |
      rock  rock  .
      .     .     .
      ROCK  IS    NUDGERIGHT
      ROCK  IS    STOP
    steps:
      - do: up
        expect:
          board: |
            .  rock  rock

  - id: baba/second-rung/nudgeright-onto-win
    title: A player wins where NUDGERIGHT takes it
    covers: [baba.word.nudgeright, baba.word.win]
    board: |
      baba  flag  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    NUDGERIGHT
      FLAG  IS    WIN
    steps:
      - do: up
        expect:
          board: |
            .  baba+flag  .
          status: won

  - id: baba/second-rung/nudgeup-any-key
    title: A NUDGEUP object steps up on every key
    covers: [baba.word.nudgeup]
    board: |
      .     .  ROCK
      .     .  IS
      .     .  NUDGEUP
      rock  .  .
    steps:
      - do: down
        expect:
          board: |
            .     .  ROCK
            .     .  IS
            rock  .  NUDGEUP
            .     .  .
      - do: right
        expect:
          board: |
            .     .  ROCK
            rock  .  IS
            .     .  NUDGEUP
            .     .  .

  - id: baba/second-rung/nudgeup-stays-at-edge
    title: A NUDGEUP object stays at the edge, and does not bounce
    covers: [baba.move.nudge, baba.border.blocks]
    board: |
      .     .  ROCK
      rock  .  IS
      .     .  NUDGEUP
    steps:
      - do: [left, left, left]
        expect:
          board: |
            rock  .  ROCK
            .     .  IS
            .     .  NUDGEUP

  - id: baba/second-rung/nudgeup-stop-blocks
    title: A STOP object blocks a NUDGEUP object
    covers: [baba.move.nudge, baba.word.stop]
    board: |
      .     .  ROCK     WALL
      wall  .  IS       IS
      rock  .  NUDGEUP  STOP
      .     .  .        .
    steps:
      - do: left
        expect:
          board: |
            .     .  ROCK     WALL
            wall  .  IS       IS
            rock  .  NUDGEUP  STOP
            .     .  .        .

  - id: baba/second-rung/nudgeup-pushes
    title: A NUDGEUP object pushes a line
    covers: [baba.word.nudgeup, baba.word.push]
    board: |
      .     .  ROCK     BOX
      box   .  IS       IS
      box   .  NUDGEUP  PUSH
      rock  .  .        .
    steps:
      - do: left
        expect:
          board: |
            box   .  ROCK     BOX
            box   .  IS       IS
            rock  .  NUDGEUP  PUSH
            .     .  .        .

  - id: baba/second-rung/nudgeup-undoes-a-step
    title: A YOU object that steps against its NUDGEUP ends where it began
    covers: [baba.word.nudgeup, baba.word.you]
    board: |
      .     .  BABA  BABA
      baba  .  IS    IS
      .     .  YOU   NUDGEUP
    steps:
      - do: down
        expect:
          board: |
            .     .  BABA  BABA
            baba  .  IS    IS
            .     .  YOU   NUDGEUP

  - id: baba/second-rung/nudgeup-after-the-key
    title: The key's step comes before that of NUDGEUP
    covers: [baba.word.nudgeup, baba.order.movement]
    board: |
      .     .  .  BABA  BABA     WALL
      wall  .  .  IS    IS       IS
      baba  .  .  YOU   NUDGEUP  STOP
    steps:
      - do: right
        expect:
          board: |
            .     .     .  BABA  BABA     WALL
            wall  baba  .  IS    IS       IS
            .     .     .  YOU   NUDGEUP  STOP

  - id: baba/second-rung/nudgeup-does-not-turn
    title: NUDGEUP does not turn a MOVE object
    covers: [baba.move.nudge, baba.word.move]
    board: |
      .     .     .  .  .  .  BABA  KEKE  KEKE  KEKE
      .     .     .  .  .  .  IS    IS    IS    IS
      baba  keke  .  .  .  .  YOU   PUSH  MOVE  NUDGEUP
    steps:
      - do: [right, left]
        expect:
          board: |
            .     .  .  .  keke  .  BABA  KEKE  KEKE  KEKE
            .     .  .  .  .     .  IS    IS    IS    IS
            baba  .  .  .  .     .  YOU   PUSH  MOVE  NUDGEUP

  - id: baba/second-rung/nudgeup-solid-line
    title: Solid NUDGEUP objects in a line advance together
    covers: [baba.word.nudgeup, baba.basics.solid-line]
    board: |
      .     .  ROCK     ROCK
      rock  .  IS       IS
      rock  .  NUDGEUP  STOP
    steps:
      - do: left
        expect:
          board: |
            rock  .  ROCK     ROCK
            rock  .  IS       IS
            .     .  NUDGEUP  STOP

  - id: baba/second-rung/nudgeup-onto-win
    title: A player wins where NUDGEUP takes it
    covers: [baba.word.nudgeup, baba.word.win]
    board: |
      .     .  BABA  BABA     FLAG
      flag  .  IS    IS       IS
      baba  .  YOU   NUDGEUP  WIN
    steps:
      - do: left
        expect:
          board: |
            .          .  BABA  BABA     FLAG
            baba+flag  .  IS    IS       IS
            .          .  YOU   NUDGEUP  WIN
          status: won

  - id: baba/second-rung/nudgeleft-any-key
    title: A NUDGELEFT object steps left on every key
    covers: [baba.word.nudgeleft]
    board: |
      .     .   .          rock
      .     .   .          .
      ROCK  IS  NUDGELEFT  .
    steps:
      - do: right
        expect:
          board: |
            .  .  rock  .
      - do: down
        expect:
          board: |
            .  rock  .  .

  - id: baba/second-rung/nudgeleft-stays-at-edge
    title: A NUDGELEFT object stays at the edge, and does not bounce
    covers: [baba.move.nudge, baba.border.blocks]
    board: |
      .     rock  .
      .     .     .
      ROCK  IS    NUDGELEFT
    steps:
      - do: [up, up, up]
        expect:
          board: |
            rock  .  .

  - id: baba/second-rung/nudgeleft-stop-blocks
    title: A STOP object blocks a NUDGELEFT object
    covers: [baba.move.nudge, baba.word.stop]
    board: |
      .     wall  rock       .
      .     .     .          .
      ROCK  IS    NUDGELEFT  .
      WALL  IS    STOP       .
    steps:
      - do: up
        expect:
          board: |
            .  wall  rock  .

  - id: baba/second-rung/nudgeleft-pushes
    title: A NUDGELEFT object pushes a line
    covers: [baba.word.nudgeleft, baba.word.push]
    board: |
      .     box  box        rock
      .     .    .          .
      ROCK  IS   NUDGELEFT  .
      BOX   IS   PUSH       .
    steps:
      - do: up
        expect:
          board: |
            box  box  rock  .

  - id: baba/second-rung/nudgeleft-undoes-a-step
    title: A YOU object that steps against its NUDGELEFT ends where it began
    covers: [baba.word.nudgeleft, baba.word.you]
    board: |
      .     baba  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    NUDGELEFT
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/second-rung/nudgeleft-after-the-key
    title: The key's step comes before that of NUDGELEFT
    covers: [baba.word.nudgeleft, baba.order.movement]
    board: |
      .     wall  baba
      .     .     .
      .     .     .
      BABA  IS    YOU
      BABA  IS    NUDGELEFT
      WALL  IS    STOP
    steps:
      - do: down
        expect:
          board: |
            .  wall  .
            .  baba  .

  - id: baba/second-rung/nudgeleft-does-not-turn
    title: NUDGELEFT does not turn a MOVE object
    covers: [baba.move.nudge, baba.word.move]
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
      KEKE  IS  NUDGELEFT
    steps:
      - do: [down, up]
        expect:
          board: |
            .     .  baba
            .     .  .
            .     .  .
            .     .  .
            keke  .  .

  - id: baba/second-rung/nudgeleft-solid-line
    title: Solid NUDGELEFT objects in a line advance together
    covers: [baba.word.nudgeleft, baba.basics.solid-line]
    board: |
      .     rock  rock
      .     .     .
      ROCK  IS    NUDGELEFT
      ROCK  IS    STOP
    steps:
      - do: up
        expect:
          board: |
            rock  rock  .

  - id: baba/second-rung/nudgeleft-onto-win
    title: A player wins where NUDGELEFT takes it
    covers: [baba.word.nudgeleft, baba.word.win]
    board: |
      .     flag  baba
      .     .     .
      BABA  IS    YOU
      BABA  IS    NUDGELEFT
      FLAG  IS    WIN
    steps:
      - do: up
        expect:
          board: |
            .  baba+flag  .
          status: won

  - id: baba/second-rung/nudgedown-any-key
    title: A NUDGEDOWN object steps down on every key
    covers: [baba.word.nudgedown]
    board: |
      rock  .  ROCK
      .     .  IS
      .     .  NUDGEDOWN
      .     .  .
    steps:
      - do: up
        expect:
          board: |
            .     .  ROCK
            rock  .  IS
            .     .  NUDGEDOWN
            .     .  .
      - do: right
        expect:
          board: |
            .     .  ROCK
            .     .  IS
            rock  .  NUDGEDOWN
            .     .  .

  - id: baba/second-rung/nudgedown-stays-at-edge
    title: A NUDGEDOWN object stays at the edge, and does not bounce
    covers: [baba.move.nudge, baba.border.blocks]
    board: |
      .     .  ROCK
      rock  .  IS
      .     .  NUDGEDOWN
    steps:
      - do: [left, left, left]
        expect:
          board: |
            .     .  ROCK
            .     .  IS
            rock  .  NUDGEDOWN

  - id: baba/second-rung/nudgedown-stop-blocks
    title: A STOP object blocks a NUDGEDOWN object
    covers: [baba.move.nudge, baba.word.stop]
    board: |
      .     .  ROCK       WALL
      rock  .  IS         IS
      wall  .  NUDGEDOWN  STOP
      .     .  .          .
    steps:
      - do: left
        expect:
          board: |
            .     .  ROCK       WALL
            rock  .  IS         IS
            wall  .  NUDGEDOWN  STOP
            .     .  .          .

  - id: baba/second-rung/nudgedown-pushes
    title: A NUDGEDOWN object pushes a line
    covers: [baba.word.nudgedown, baba.word.push]
    board: |
      rock  .  ROCK       BOX
      box   .  IS         IS
      box   .  NUDGEDOWN  PUSH
      .     .  .          .
    steps:
      - do: left
        expect:
          board: |
            .     .  ROCK       BOX
            rock  .  IS         IS
            box   .  NUDGEDOWN  PUSH
            box   .  .          .

  - id: baba/second-rung/nudgedown-undoes-a-step
    title: A YOU object that steps against its NUDGEDOWN ends where it began
    covers: [baba.word.nudgedown, baba.word.you]
    board: |
      .     .  BABA  BABA
      baba  .  IS    IS
      .     .  YOU   NUDGEDOWN
    steps:
      - do: up
        expect:
          board: |
            .     .  BABA  BABA
            baba  .  IS    IS
            .     .  YOU   NUDGEDOWN

  - id: baba/second-rung/nudgedown-after-the-key
    title: The key's step comes before that of NUDGEDOWN
    covers: [baba.word.nudgedown, baba.order.movement]
    board: |
      baba  .  .  BABA  BABA       WALL
      wall  .  .  IS    IS         IS
      .     .  .  YOU   NUDGEDOWN  STOP
    steps:
      - do: right
        expect:
          board: |
            .     .     .  BABA  BABA       WALL
            wall  baba  .  IS    IS         IS
            .     .     .  YOU   NUDGEDOWN  STOP

  - id: baba/second-rung/nudgedown-does-not-turn
    title: NUDGEDOWN does not turn a MOVE object
    covers: [baba.move.nudge, baba.word.move]
    board: |
      baba  keke  .  .  .  .  BABA  KEKE  KEKE  KEKE
      .     .     .  .  .  .  IS    IS    IS    IS
      .     .     .  .  .  .  YOU   PUSH  MOVE  NUDGEDOWN
    steps:
      - do: [right, left]
        expect:
          board: |
            baba  .  .  .  .     .  BABA  KEKE  KEKE  KEKE
            .     .  .  .  .     .  IS    IS    IS    IS
            .     .  .  .  keke  .  YOU   PUSH  MOVE  NUDGEDOWN

  - id: baba/second-rung/nudgedown-solid-line
    title: Solid NUDGEDOWN objects in a line advance together
    covers: [baba.word.nudgedown, baba.basics.solid-line]
    board: |
      rock  .  ROCK       ROCK
      rock  .  IS         IS
      .     .  NUDGEDOWN  STOP
    steps:
      - do: left
        expect:
          board: |
            .     .  ROCK       ROCK
            rock  .  IS         IS
            rock  .  NUDGEDOWN  STOP

  - id: baba/second-rung/nudgedown-onto-win
    title: A player wins where NUDGEDOWN takes it
    covers: [baba.word.nudgedown, baba.word.win]
    board: |
      baba  .  BABA  BABA       FLAG
      flag  .  IS    IS         IS
      .     .  YOU   NUDGEDOWN  WIN
    steps:
      - do: left
        expect:
          board: |
            .          .  BABA  BABA       FLAG
            baba+flag  .  IS    IS         IS
            .          .  YOU   NUDGEDOWN  WIN
          status: won
