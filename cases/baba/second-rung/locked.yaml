suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/lockedright-holds-player
    title: A LOCKEDRIGHT player stays on the key right, and another kind goes
    covers: [baba.word.lockedright, baba.locked.you]
    board: |
      baba  .   .
      keke  .   .
      .     .   .
      BABA  IS  YOU
      KEKE  IS  YOU
      BABA  IS  LOCKEDRIGHT
    steps:
      - do: right
        expect:
          board: |
            baba  .     .
            .     keke  .

  - id: baba/second-rung/lockedright-other-ways
    title: A LOCKEDRIGHT player goes the other three ways
    covers: [baba.locked.you]
    board: |
      .     baba  .
      .     .     .
      .     .     .
      BABA  IS    YOU
      BABA  IS    LOCKEDRIGHT
    steps:
      - do: down
        expect:
          board: |
            .  .     .
            .  baba  .
      - do: left
        expect:
          board: |
            .     .  .
            baba  .  .
      - do: up
        expect:
          board: |
            baba  .  .
            .     .  .

  - id: baba/second-rung/lockedright-player-pushes-nothing
    title: A LOCKEDRIGHT player pushes nothing right
    covers: [baba.word.lockedright, baba.locked.you]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    LOCKEDRIGHT
      ROCK  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            baba  rock  .

  - id: baba/second-rung/lockedright-blocks-push
    title: A LOCKEDRIGHT object blocks whatever would push it right
    covers: [baba.word.lockedright, baba.locked.pushed]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PUSH
      ROCK  IS    LOCKEDRIGHT
    steps:
      - do: right
        expect:
          board: |
            baba  rock  .

  - id: baba/second-rung/lockedright-pushed-other-way
    title: A LOCKEDRIGHT object is pushed the opposite way
    covers: [baba.locked.pushed]
    board: |
      .     rock  baba
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PUSH
      ROCK  IS    LOCKEDRIGHT
    steps:
      - do: left
        expect:
          board: |
            rock  baba  .

  - id: baba/second-rung/lockedright-holds-line
    title: A LOCKEDRIGHT object at the end of a line holds the whole line
    covers: [baba.word.lockedright, baba.locked.pushed]
    board: |
      baba  box  rock         .
      .     .    .            .
      BABA  IS   YOU          .
      BOX   IS   PUSH         .
      ROCK  IS   PUSH         .
      ROCK  IS   LOCKEDRIGHT  .
    steps:
      - do: right
        expect:
          board: |
            baba  box  rock  .

  - id: baba/second-rung/lockedright-is-not-solid
    title: LOCKEDRIGHT does not keep others off the object's tile
    covers: [baba.word.you]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    LOCKEDRIGHT
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/lockedright-mover-does-not-bounce
    title: A LOCKEDRIGHT MOVE object that faces right neither steps nor turns around
    covers: [baba.word.lockedright, baba.locked.mover]
    board: |
      .     baba  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    MOVE
      BABA  IS    LOCKEDRIGHT
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/second-rung/lockedup-holds-player
    title: A LOCKEDUP player stays on the key up, and another kind goes
    covers: [baba.word.lockedup, baba.locked.you]
    board: |
      .     .     .  BABA  KEKE  BABA
      .     .     .  IS    IS    IS
      baba  keke  .  YOU   YOU   LOCKEDUP
    steps:
      - do: up
        expect:
          board: |
            .     .     .  BABA  KEKE  BABA
            .     keke  .  IS    IS    IS
            baba  .     .  YOU   YOU   LOCKEDUP

  - id: baba/second-rung/lockedup-other-ways
    title: A LOCKEDUP player goes the other three ways
    covers: [baba.locked.you]
    board: |
      .     .  .  BABA  BABA
      baba  .  .  IS    IS
      .     .  .  YOU   LOCKEDUP
    steps:
      - do: right
        expect:
          board: |
            .  .     .  BABA  BABA
            .  baba  .  IS    IS
            .  .     .  YOU   LOCKEDUP
      - do: down
        expect:
          board: |
            .  .     .  BABA  BABA
            .  .     .  IS    IS
            .  baba  .  YOU   LOCKEDUP
      - do: left
        expect:
          board: |
            .     .  .  BABA  BABA
            .     .  .  IS    IS
            baba  .  .  YOU   LOCKEDUP

  - id: baba/second-rung/lockedup-player-pushes-nothing
    title: A LOCKEDUP player pushes nothing up
    covers: [baba.word.lockedup, baba.locked.you]
    board: |
      .     .  BABA  BABA      ROCK
      rock  .  IS    IS        IS
      baba  .  YOU   LOCKEDUP  PUSH
    steps:
      - do: up
        expect:
          board: |
            .     .  BABA  BABA      ROCK
            rock  .  IS    IS        IS
            baba  .  YOU   LOCKEDUP  PUSH

  - id: baba/second-rung/lockedup-blocks-push
    title: A LOCKEDUP object blocks whatever would push it up
    covers: [baba.word.lockedup, baba.locked.pushed]
    board: |
      .     .  BABA  ROCK  ROCK
      rock  .  IS    IS    IS
      baba  .  YOU   PUSH  LOCKEDUP
    steps:
      - do: up
        expect:
          board: |
            .     .  BABA  ROCK  ROCK
            rock  .  IS    IS    IS
            baba  .  YOU   PUSH  LOCKEDUP

  - id: baba/second-rung/lockedup-pushed-other-way
    title: A LOCKEDUP object is pushed the opposite way
    covers: [baba.locked.pushed]
    board: |
      baba  .  BABA  ROCK  ROCK
      rock  .  IS    IS    IS
      .     .  YOU   PUSH  LOCKEDUP
    steps:
      - do: down
        expect:
          board: |
            .     .  BABA  ROCK  ROCK
            baba  .  IS    IS    IS
            rock  .  YOU   PUSH  LOCKEDUP

  - id: baba/second-rung/lockedup-holds-line
    title: A LOCKEDUP object at the end of a line holds the whole line
    covers: [baba.word.lockedup, baba.locked.pushed]
    board: |
      .     .  BABA  BOX   ROCK  ROCK
      rock  .  IS    IS    IS    IS
      box   .  YOU   PUSH  PUSH  LOCKEDUP
      baba  .  .     .     .     .
    steps:
      - do: up
        expect:
          board: |
            .     .  BABA  BOX   ROCK  ROCK
            rock  .  IS    IS    IS    IS
            box   .  YOU   PUSH  PUSH  LOCKEDUP
            baba  .  .     .     .     .

  - id: baba/second-rung/lockedup-is-not-solid
    title: LOCKEDUP does not keep others off the object's tile
    covers: [baba.word.you]
    board: |
      .     .  BABA  ROCK
      rock  .  IS    IS
      baba  .  YOU   LOCKEDUP
    steps:
      - do: up
        expect:
          board: |
            .          .  BABA  ROCK
            baba+rock  .  IS    IS
            .          .  YOU   LOCKEDUP

  - id: baba/second-rung/lockedup-mover-does-not-bounce
    title: A LOCKEDUP MOVE object that faces up neither steps nor turns around
    covers: [baba.word.lockedup, baba.locked.mover]
    board: |
      .     .  BABA  BABA  BABA
      baba  .  IS    IS    IS
      .     .  YOU   MOVE  LOCKEDUP
    steps:
      - do: up
        expect:
          board: |
            .     .  BABA  BABA  BABA
            baba  .  IS    IS    IS
            .     .  YOU   MOVE  LOCKEDUP

  - id: baba/second-rung/lockedleft-holds-player
    title: A LOCKEDLEFT player stays on the key left, and another kind goes
    covers: [baba.word.lockedleft, baba.locked.you]
    board: |
      .     .   baba
      .     .   keke
      .     .   .
      BABA  IS  YOU
      KEKE  IS  YOU
      BABA  IS  LOCKEDLEFT
    steps:
      - do: left
        expect:
          board: |
            .  .     baba
            .  keke  .

  - id: baba/second-rung/lockedleft-other-ways
    title: A LOCKEDLEFT player goes the other three ways
    covers: [baba.locked.you]
    board: |
      .     baba  .
      .     .     .
      .     .     .
      BABA  IS    YOU
      BABA  IS    LOCKEDLEFT
    steps:
      - do: down
        expect:
          board: |
            .  .     .
            .  baba  .
      - do: right
        expect:
          board: |
            .  .  .
            .  .  baba
      - do: up
        expect:
          board: |
            .  .  baba
            .  .  .

  - id: baba/second-rung/lockedleft-player-pushes-nothing
    title: A LOCKEDLEFT player pushes nothing left
    covers: [baba.word.lockedleft, baba.locked.you]
    board: |
      .     rock  baba
      .     .     .
      BABA  IS    YOU
      BABA  IS    LOCKEDLEFT
      ROCK  IS    PUSH
    steps:
      - do: left
        expect:
          board: |
            .  rock  baba

  - id: baba/second-rung/lockedleft-blocks-push
    title: A LOCKEDLEFT object blocks whatever would push it left
    covers: [baba.word.lockedleft, baba.locked.pushed]
    board: |
      .     rock  baba
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PUSH
      ROCK  IS    LOCKEDLEFT
    steps:
      - do: left
        expect:
          board: |
            .  rock  baba

  - id: baba/second-rung/lockedleft-pushed-other-way
    title: A LOCKEDLEFT object is pushed the opposite way
    covers: [baba.locked.pushed]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PUSH
      ROCK  IS    LOCKEDLEFT
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock

  - id: baba/second-rung/lockedleft-holds-line
    title: A LOCKEDLEFT object at the end of a line holds the whole line
    covers: [baba.word.lockedleft, baba.locked.pushed]
    board: |
      .     rock  box         baba
      .     .     .           .
      BABA  IS    YOU         .
      BOX   IS    PUSH        .
      ROCK  IS    PUSH        .
      ROCK  IS    LOCKEDLEFT  .
    steps:
      - do: left
        expect:
          board: |
            .  rock  box  baba

  - id: baba/second-rung/lockedleft-is-not-solid
    title: LOCKEDLEFT does not keep others off the object's tile
    covers: [baba.word.you]
    board: |
      .     rock  baba
      .     .     .
      BABA  IS    YOU
      ROCK  IS    LOCKEDLEFT
    steps:
      - do: left
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/lockedleft-mover-does-not-bounce
    title: A LOCKEDLEFT MOVE object that faces left neither steps nor turns around
    covers: [baba.word.lockedleft, baba.locked.mover]
    board: |
      .     baba  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    MOVE
      BABA  IS    LOCKEDLEFT
    steps:
      - do: left
        expect:
          board: |
            .  baba  .

  - id: baba/second-rung/lockeddown-holds-player
    title: A LOCKEDDOWN player stays on the key down, and another kind goes
    covers: [baba.word.lockeddown, baba.locked.you]
    board: |
      baba  keke  .  BABA  KEKE  BABA
      .     .     .  IS    IS    IS
      .     .     .  YOU   YOU   LOCKEDDOWN
    steps:
      - do: down
        expect:
          board: |
            baba  .     .  BABA  KEKE  BABA
            .     keke  .  IS    IS    IS
            .     .     .  YOU   YOU   LOCKEDDOWN

  - id: baba/second-rung/lockeddown-other-ways
    title: A LOCKEDDOWN player goes the other three ways
    covers: [baba.locked.you]
    board: |
      .     .  .  BABA  BABA
      baba  .  .  IS    IS
      .     .  .  YOU   LOCKEDDOWN
    steps:
      - do: right
        expect:
          board: |
            .  .     .  BABA  BABA
            .  baba  .  IS    IS
            .  .     .  YOU   LOCKEDDOWN
      - do: up
        expect:
          board: |
            .  baba  .  BABA  BABA
            .  .     .  IS    IS
            .  .     .  YOU   LOCKEDDOWN
      - do: left
        expect:
          board: |
            baba  .  .  BABA  BABA
            .     .  .  IS    IS
            .     .  .  YOU   LOCKEDDOWN

  - id: baba/second-rung/lockeddown-player-pushes-nothing
    title: A LOCKEDDOWN player pushes nothing down
    covers: [baba.word.lockeddown, baba.locked.you]
    board: |
      baba  .  BABA  BABA        ROCK
      rock  .  IS    IS          IS
      .     .  YOU   LOCKEDDOWN  PUSH
    steps:
      - do: down
        expect:
          board: |
            baba  .  BABA  BABA        ROCK
            rock  .  IS    IS          IS
            .     .  YOU   LOCKEDDOWN  PUSH

  - id: baba/second-rung/lockeddown-blocks-push
    title: A LOCKEDDOWN object blocks whatever would push it down
    covers: [baba.word.lockeddown, baba.locked.pushed]
    board: |
      baba  .  BABA  ROCK  ROCK
      rock  .  IS    IS    IS
      .     .  YOU   PUSH  LOCKEDDOWN
    steps:
      - do: down
        expect:
          board: |
            baba  .  BABA  ROCK  ROCK
            rock  .  IS    IS    IS
            .     .  YOU   PUSH  LOCKEDDOWN

  - id: baba/second-rung/lockeddown-pushed-other-way
    title: A LOCKEDDOWN object is pushed the opposite way
    covers: [baba.locked.pushed]
    board: |
      .     .  BABA  ROCK  ROCK
      rock  .  IS    IS    IS
      baba  .  YOU   PUSH  LOCKEDDOWN
    steps:
      - do: up
        expect:
          board: |
            rock  .  BABA  ROCK  ROCK
            baba  .  IS    IS    IS
            .     .  YOU   PUSH  LOCKEDDOWN

  - id: baba/second-rung/lockeddown-holds-line
    title: A LOCKEDDOWN object at the end of a line holds the whole line
    covers: [baba.word.lockeddown, baba.locked.pushed]
    board: |
      baba  .  BABA  BOX   ROCK  ROCK
      box   .  IS    IS    IS    IS
      rock  .  YOU   PUSH  PUSH  LOCKEDDOWN
      .     .  .     .     .     .
    steps:
      - do: down
        expect:
          board: |
            baba  .  BABA  BOX   ROCK  ROCK
            box   .  IS    IS    IS    IS
            rock  .  YOU   PUSH  PUSH  LOCKEDDOWN
            .     .  .     .     .     .

  - id: baba/second-rung/lockeddown-is-not-solid
    title: LOCKEDDOWN does not keep others off the object's tile
    covers: [baba.word.you]
    board: |
      baba  .  BABA  ROCK
      rock  .  IS    IS
      .     .  YOU   LOCKEDDOWN
    steps:
      - do: down
        expect:
          board: |
            .          .  BABA  ROCK
            baba+rock  .  IS    IS
            .          .  YOU   LOCKEDDOWN

  - id: baba/second-rung/lockeddown-mover-does-not-bounce
    title: A LOCKEDDOWN MOVE object that faces down neither steps nor turns around
    covers: [baba.word.lockeddown, baba.locked.mover]
    board: |
      .     .  BABA  BABA  BABA
      baba  .  IS    IS    IS
      .     .  YOU   MOVE  LOCKEDDOWN
    steps:
      - do: down
        expect:
          board: |
            .     .  BABA  BABA  BABA
            baba  .  IS    IS    IS
            .     .  YOU   MOVE  LOCKEDDOWN
