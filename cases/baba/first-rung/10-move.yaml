suite: baba
versions: [448, 480]
cases:
  - id: baba/first-rung/move-steps-each-turn
    title: A MOVE object steps the way it faces, whichever key is pressed
    covers: [baba.word.move]
    note: An object faces right unless the board says otherwise.
    board: |
      keke  .   .
      .     .   baba
      .     .   .
      BABA  IS  YOU
      KEKE  IS  MOVE
    steps:
      - do: left
        expect:
          board: |
            .  keke  .
            .  baba  .
      - do: left
        expect:
          board: |
            .     .  keke
            baba  .  .

  - id: baba/first-rung/move-bounces-at-edge
    title: A MOVE object at the edge turns around and steps back in the same turn
    covers: [baba.word.move]
    evidence: reports-0006
    board: |
      BABA@1  IS@2  YOU@3   .     .
      KEKE@4  IS@5  MOVE@6  .     .
      baba    .     .       .     .
      .       .     .       keke  .
    steps:
      - do: right
        expect:
          board: |
            BABA  IS    YOU   .  .
            KEKE  IS    MOVE  .  .
            .     baba  .     .  .
            .     .     .     .  keke
      - do: right
        expect:
          board: |
            BABA  IS  YOU   .     .
            KEKE  IS  MOVE  .     .
            .     .   baba  .     .
            .     .   .     keke  .
      - do: left
        expect:
          board: |
            BABA  IS    YOU   .  .
            KEKE  IS    MOVE  .  .
            .     baba  .     .  .
            .     .     keke  .  .

  - id: baba/first-rung/move-bounces-off-stop
    title: A MOVE object turns around at a STOP object
    covers: [baba.word.move, baba.word.stop]
    board: |
      .     keke  wall
      baba  .     .
      .     .     .
      BABA  IS    YOU
      KEKE  IS    MOVE
      WALL  IS    STOP
    steps:
      - do: right
        expect:
          board: |
            keke  .     wall
            .     baba  .

  - id: baba/first-rung/move-boxed-in
    title: A MOVE object that is blocked both ways stays where it is
    covers: [baba.word.move]
    board: |
      keke  wall  .
      keke  .     .
      baba  .     .
      .     .     .
      BABA  IS    YOU
      KEKE  IS    MOVE
      WALL  IS    STOP
    steps:
      - do: right
        expect:
          board: |
            keke  wall  .
            .     keke  .
            .     baba  .

  - id: baba/first-rung/move-when-you-is-blocked
    title: A key plays a turn even if the YOU object cannot move
    covers: [baba.word.move]
    board: |
      keke  .   .
      baba  .   .
      .     .   .
      BABA  IS  YOU
      KEKE  IS  MOVE
    steps:
      - do: left
        expect:
          board: |
            .     keke  .
            baba  .     .

  - id: baba/first-rung/move-without-you
    title: Turns go on when nothing is YOU
    covers: [baba.basics.no-you, baba.word.move]
    board: |
      keke  .   .
      .     .   .
      KEKE  IS  MOVE
    steps:
      - do: left
        expect:
          status: playing
          board: |
            .  keke  .

  - id: baba/first-rung/move-pushes
    title: A MOVE object pushes
    covers: [baba.word.move, baba.word.push]
    board: |
      keke  rock  .
      baba  .     .
      .     .     .
      BABA  IS    YOU
      KEKE  IS    MOVE
      ROCK  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  keke  rock
            .  baba  .

  - id: baba/first-rung/move-bounces-off-stuck-push
    title: A MOVE object turns around at a PUSH object that cannot move
    covers: [baba.word.move, baba.word.push]
    board: |
      .     keke  rock
      baba  .     .
      .     .     .
      BABA  IS    YOU
      KEKE  IS    MOVE
      ROCK  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            keke  .     rock
            .     baba  .

  - id: baba/first-rung/move-pushes-after-bounce
    title: A MOVE object pushes in the step with which it bounces
    covers: [baba.word.move, baba.word.push]
    board: |
      .     rock  keke
      baba  .     .
      .     .     .
      BABA  IS    YOU
      KEKE  IS    MOVE
      ROCK  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            rock  keke  .
            .     baba  .

  - id: baba/first-rung/move-twice
    title: A MOVE rule written twice gives two steps
    covers: [baba.word.move]
    board: |
      keke  .   .     .
      baba  .   .     .
      .     .   .     .
      BABA  IS  YOU   .
      KEKE  IS  MOVE  .
      KEKE  IS  MOVE  .
    steps:
      - do: right
        expect:
          board: |
            .  .     keke  .
            .  baba  .     .

  - id: baba/first-rung/you-and-move
    title: An object that is YOU and MOVE takes two steps the way of the key
    covers: [baba.word.move, baba.order.movement]
    board: |
      .     .   .     baba
      .     .   .     .
      BABA  IS  YOU   .
      BABA  IS  MOVE  .
    steps:
      - do: left
        expect:
          board: |
            .  baba  .  .

  - id: baba/first-rung/pushed-mover-keeps-going
    title: A pushed MOVE object goes on in the direction of the push
    covers: [baba.word.move, baba.word.push, baba.order.movement]
    board: |
      .     .   keke  baba
      .     .   .     .
      BABA  IS  YOU   .
      KEKE  IS  MOVE  .
      KEKE  IS  PUSH  .
    steps:
      - do: left
        expect:
          board: |
            keke  .  baba  .

  - id: baba/first-rung/you-moves-before-move
    title: YOU objects move before MOVE objects
    covers: [baba.order.movement]
    note: Baba is solid and takes the middle tile first, so Keke bounces.
    board: |
      .     keke  .     baba
      .     .     .     .
      BABA  IS    YOU   .
      BABA  IS    STOP  .
      KEKE  IS    MOVE  .
    steps:
      - do: left
        expect:
          board: |
            keke  .  baba  .

  - id: baba/first-rung/solid-movers-in-line
    title: Solid MOVE objects in a line advance together
    covers: [baba.basics.solid-line, baba.word.move]
    board: |
      keke  keke  .
      baba  .     .
      .     .     .
      BABA  IS    YOU
      KEKE  IS    MOVE
      KEKE  IS    STOP
    steps:
      - do: right
        expect:
          board: |
            .  keke  keke
            .  baba  .

  - id: baba/first-rung/new-move-waits
    title: A MOVE rule made by a push acts from the next turn
    covers: [baba.order.late-rule, baba.basics.rules-follow-text]
    board: |
      baba  KEKE  .    IS  MOVE
      keke  .     .    .   .
      .     .     .    .   .
      BABA  IS    YOU  .   .
    steps:
      - do: right
        expect:
          board: |
            .     baba  KEKE  IS  MOVE
            keke  .     .     .   .
      - do: left
        expect:
          board: |
            baba  .     KEKE  IS  MOVE
            .     keke  .     .   .

  - id: baba/first-rung/broken-move-acts-once-more
    title: A MOVE rule broken by a push still acts in that turn
    covers: [baba.basics.rules-follow-text]
    board: |
      baba  KEKE  .
      .     IS    .
      .     MOVE  .
      keke  .     .
      .     .     .
      BABA  IS    YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  KEKE
            .  IS    .
            .  MOVE  .
            .  keke  .
      - do: left
        expect:
          board: |
            baba  .     KEKE
            .     IS    .
            .     MOVE  .
            .     keke  .

  - id: baba/first-rung/mover-completes-rule
    title: A MOVE object can push a sentence together
    covers: [baba.word.move, baba.basics.rules-follow-text]
    board: |
      keke  BABA  .     IS  WIN
      baba  .     .     .   .
      .     .     .     .   .
      BABA  IS    YOU   .   .
      KEKE  IS    MOVE  .   .
    steps:
      - do: right
        expect:
          status: won

  - id: baba/first-rung/win-walks-onto-you
    title: A WIN object that walks onto a YOU object wins
    covers: [baba.word.win, baba.basics.overlap-at-end]
    board: |
      flag  .   baba
      .     .   .
      BABA  IS  YOU
      FLAG  IS  MOVE
      FLAG  IS  WIN
    steps:
      - do: left
        expect:
          status: won

  - id: baba/first-rung/step-onto-leaving-defeat
    title: A YOU object survives a step onto a DEFEAT object that moves on in that turn
    covers: [baba.basics.overlap-at-end]
    board: |
      .      skull  baba
      .      .      .
      BABA   IS     YOU
      SKULL  IS     MOVE
      SKULL  IS     DEFEAT
    steps:
      - do: left
        expect:
          board: |
            .  baba  skull

  - id: baba/first-rung/double-step-over-sink
    title: An object with two steps crosses a SINK object
    covers: [baba.basics.overlap-at-end]
    board: |
      baba   water  .
      .      .      .
      BABA   IS     YOU
      BABA   IS     MOVE
      WATER  IS     SINK
    steps:
      - do: right
        expect:
          board: |
            .  water  baba

  - id: baba/first-rung/mover-sinks
    title: A MOVE object sinks like any other
    covers: [baba.word.move, baba.word.sink]
    board: |
      keke   water  .
      baba   .      .
      .      .      .
      BABA   IS     YOU
      KEKE   IS     MOVE
      WATER  IS     SINK
    steps:
      - do: right
        expect:
          board: |
            .  .     .
            .  baba  .

  - id: baba/first-rung/move-rule-made-by-the-key-waits
    title: A MOVE rule that the player makes does not move anything in that turn
    covers: [baba.order.fixed-table]
    board: |
      keke  .     .    .   .
      baba  KEKE  .    IS  MOVE
      .     .     .    .   .
      BABA  IS    YOU  .   .
    steps:
      - do: right
        expect:
          board: |
            keke  .     .     .   .
            .     baba  KEKE  IS  MOVE

  - id: baba/first-rung/solid-movers-enter-one-tile
    title: Two solid MOVE objects that step onto one tile both arrive
    covers: [baba.move.same-phase-stack]
    board: |
      keke  .   .     baba
      .     .   .     .
      BABA  IS  YOU   .
      BABA  IS  MOVE  .
      KEKE  IS  MOVE  .
      BABA  IS  STOP  .
      KEKE  IS  STOP  .
    steps:
      - do: left
        expect:
          board: |
            .  baba+keke  .  .

  - id: baba/first-rung/pushable-mover-is-not-pushed-too
    title: A PUSH object that walks on by itself is not pushed as well by the mover behind it
    covers: [baba.move.leaving]
    board: |
      keke  me  .     .
      .     .   .     .
      KEKE  IS  MOVE  .
      ME    IS  MOVE  .
      ME    IS  PUSH  .
    steps:
      - do: up
        expect:
          board: |
            .  keke  me  .
