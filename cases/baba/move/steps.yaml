suite: baba
versions: [448, 480]
cases:
  - id: baba/move/you-twice-steps-once
    title: An object that is YOU twice takes one step
    covers: [baba.move.you-once]
    board: |
      baba  .   .
      .     .   .
      BABA  IS  YOU
      BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/move/boxed-in-turns
    title: A MOVE object that is blocked both ways ends the turn turned around
    covers: [baba.move.bounce]
    board: |
      wall  keke  wall
      .     .     .
      KEKE  IS    MOVE
      WALL  IS    STOP
    steps:
      - do: wait
        expect:
          board: |
            wall  keke:left  wall
      - do: wait
        expect:
          board: |
            wall  keke:right  wall

  - id: baba/move/auto-step-bounces-as-move
    title: An object that is AUTO and MOVE bounces on either step, whichever rule is first
    covers: [baba.move.steps]
    board: |
      keke  .   wall
      .     .   .
      KEKE  IS  AUTO
      KEKE  IS  MOVE
      WALL  IS  STOP
    steps:
      - do: wait
        expect:
          board: |
            keke:left  .  wall

  - id: baba/move/step-after-a-blocked-one
    title: A mover whose first step was blocked still tries its second
    covers: [baba.move.steps]
    board: |
      keke  me:down  .
      .     .        .
      .     .        .
      KEKE  IS       AUTO
      KEKE  IS       AUTO
      ME    IS       MOVE
      ME    IS       STOP
    steps:
      - do: wait
        expect:
          board: |
            .  keke  .
            .  me    .

  - id: baba/move/no-bounce-after-push
    title: A double mover that pushed on its first step does not bounce on its second
    covers: [baba.move.late-no-bounce]
    board: |
      keke  box  .     wall
      .     .    .     .
      KEKE  IS   MOVE  .
      KEKE  IS   MOVE  .
      BOX   IS   PUSH  .
      WALL  IS   STOP  .
    steps:
      - do: wait
        expect:
          board: |
            .  keke:right  box  wall

  - id: baba/move/bounce-after-walk
    title: A double mover that walked on its first step bounces on its second
    covers: [baba.move.steps, baba.move.bounce]
    contrasts: [baba.move.late-no-bounce]
    board: |
      keke  .   box   wall
      .     .   .     .
      KEKE  IS  MOVE  .
      KEKE  IS  MOVE  .
      BOX   IS  PUSH  .
      WALL  IS  STOP  .
    steps:
      - do: wait
        expect:
          board: |
            keke:left  .  box  wall

  - id: baba/move/no-second-bounce
    title: A double mover bounces only once in a turn
    covers: [baba.move.late-no-bounce]
    board: |
      wall  .   keke  wall
      .     .   .     .
      KEKE  IS  MOVE  .
      KEKE  IS  MOVE  .
      WALL  IS  STOP  .
    steps:
      - do: wait
        expect:
          board: |
            wall  keke:left  .  wall

  - id: baba/move/no-bounce-on-third-step
    title: A mover that bounced on its first step does not bounce on its third, though it walked the second
    covers: [baba.move.late-no-bounce]
    board: |
      .     .   keke  wall
      .     .   .     .
      KEKE  IS  MOVE  .
      KEKE  IS  MOVE  .
      KEKE  IS  MOVE  .
      WALL  IS  STOP  .
    steps:
      - do: wait
        expect:
          board: |
            keke:left  .  .  wall

  - id: baba/move/nudge-keeps-facing
    title: A nudged object keeps its facing, and what it pushes faces the nudge
    covers: [baba.move.nudge]
    board: |
      .     box  keke
      .     .    .
      KEKE  IS   NUDGELEFT
      BOX   IS   PUSH
    steps:
      - do: wait
        expect:
          board: |
            box:left  keke:right  .

  - id: baba/move/nudge-does-not-bounce
    title: A nudged object stays at the wall that blocks it
    covers: [baba.move.nudge]
    board: |
      keke  .   wall
      .     .   .
      KEKE  IS  NUDGERIGHT
      WALL  IS  STOP
    steps:
      - do: wait
        expect:
          board: |
            .  keke  wall
      - do: wait
        expect:
          board: |
            .  keke:right  wall

  - id: baba/move/nudge-twice
    title: Two NUDGE rules of one direction give two steps
    covers: [baba.move.steps, baba.move.nudge]
    board: |
      .     .   .
      .     .   .
      .     .   .
      keke  .   .
      .     .   .
      KEKE  IS  NUDGEUP
      KEKE  IS  NUDGEUP
    steps:
      - do: wait
        expect:
          board: |
            .     .  .
            keke  .  .
            .     .  .
            .     .  .

  - id: baba/move/opposite-nudges-both-run
    title: "Opposite nudges do not cancel: when the first is blocked, the second still moves"
    covers: [baba.move.opposites-cancel]
    evidence: quirks-0155
    board: |
      .     me  wall       .    .
      .     .   .          .    .
      ME    IS  NUDGELEFT  AND  NUDGERIGHT
      .     .   .          .    .
      WALL  IS  STOP       .    .
    steps:
      - do: wait
        expect:
          board: |
            me  .  wall  .  .

  - id: baba/move/opposites-end-in-place
    title: Opposite falls cancel, and opposite nudges go there and back
    covers: [baba.move.opposites-cancel]
    evidence: quirks-0154
    board: |
      .     keke  .          .    .
      .     me    .          .    .
      .     .     .          .    .
      KEKE  IS    FALLLEFT   AND  FALLRIGHT
      ME    IS    NUDGELEFT  AND  NUDGERIGHT
    steps:
      - do: wait
        expect:
          board: |
            .  keke  .  .  .
            .  me    .  .  .

  - id: baba/move/chill-bounces
    title: A CHILL object that picks a blocked direction takes the opposite one
    covers: [baba.word.chill]
    note: Two sides are the border, so every draw ends to the right or below.
    board: |
      keke  .   .
      .     .   .
      .     .   .
      KEKE  IS  CHILL
    steps:
      - do: wait
        expect:
          $oneOf:
            - board: |
                .  keke:right  .
                .  .           .
            - board: |
                .          .  .
                keke:down  .  .
