suite: baba
versions: [448, 480]
cases:
  - id: baba/undo/wait-leaves-no-step
    title: A wait in which nothing happens leaves no undo step
    covers: [baba.undo.counted-turns]
    board: |
      baba  .   .
      .     .   .
      BABA  IS  YOU
    steps:
      - do: [right, right, wait, undo]
        expect:
          board: |
            .  baba  .

  - id: baba/undo/eventful-wait-counts
    title: A wait in which something moves leaves an undo step
    covers: [baba.undo.counted-turns]
    board: |
      baba  .   .
      keke  .   .
      .     .   .
      BABA  IS  YOU
      KEKE  IS  MOVE
    steps:
      - do: [right, wait, undo]
        expect:
          board: |
            .  baba  .
            .  keke  .

  - id: baba/undo/blocked-step-leaves-none
    title: Walking into an edge that one already faces leaves no undo step
    covers: [baba.undo.counted-turns]
    board: |
      baba  .   .
      .     .   .
      BABA  IS  YOU
    steps:
      - do: [right, right, right, undo]
        expect:
          board: |
            .  baba  .

  - id: baba/undo/turning-counts
    title: Turning to face an edge leaves an undo step
    covers: [baba.undo.counted-turns]
    board: |
      baba  .   .
      .     .   .
      BABA  IS  YOU
    steps:
      - do: [right, up, undo]
        expect:
          board: |
            .  baba  .

  - id: baba/undo/creation-counts
    title: A turn that only creates something leaves an undo step
    covers: [baba.undo.counted-turns]
    board: |
      baba  .     .     .
      .     .     .     .
      BABA  IS    YOU   .
      IDLE  BABA  MAKE  ROCK
    steps:
      - do: [right, wait, undo]
        expect:
          board: |
            .  baba  .  .

  - id: baba/undo/destruction-counts
    title: A turn that only destroys something leaves an undo step
    covers: [baba.undo.counted-turns]
    board: |
      baba  .     .    .    .    .
      keke  .     .    .    .    .
      .     .     .    .    .    .
      BABA  IS    YOU  .    .    .
      IDLE  KEKE  IS   HOT  AND  MELT
    steps:
      - do: [right, wait]
        expect:
          board: |
            .  baba  .  .  .  .
            .  .     .  .  .  .
      - do: undo
        expect:
          board: |
            .     baba  .  .  .  .
            keke  .     .  .  .  .

  - id: baba/undo/done-counts
    title: A turn in which an object is only DONE leaves an undo step
    covers: [baba.undo.counted-turns]
    board: |
      baba  .     .    .
      keke  .     .    .
      .     .     .    .
      BABA  IS    YOU  .
      IDLE  KEKE  IS   DONE
    steps:
      - do: [right, wait, undo]
        expect:
          board: |
            .     baba  .  .
            keke  .     .  .

  - id: baba/undo/unchanged-facing-leaves-none
    title: A direction property that changes no facing leaves no undo step
    covers: [baba.undo.counted-turns]
    board: |
      baba  .   .
      keke  .   .
      .     .   .
      BABA  IS  YOU
      KEKE  IS  RIGHT
    steps:
      - do: [right, right, wait, undo]
        expect:
          board: |
            .     baba  .
            keke  .     .

  - id: baba/undo/shift-facing-leaves-none
    title: A turn in which SHIFT only turns an object leaves no undo step
    covers: [baba.undo.counted-turns]
    note: Keke is STILL, so the belt turns it without moving it. With no record, the undo cannot turn it back.
    board: |
      keke+belt:up  .   .
      .             .   .
      BELT          IS  SHIFT
      KEKE          IS  STILL
    steps:
      - do: wait
        expect:
          board: |
            keke:up+belt  .  .
      - do: undo
        expect:
          board: |
            keke:up+belt  .  .

  - id: baba/undo/safe-bonus-leaves-none
    title: A turn that only collects a SAFE bonus leaves no undo step
    covers: [baba.undo.counted-turns, baba.word.bonus]
    board: |
      baba+orb  .   .      .    .
      .         .   .      .    .
      BABA      IS  YOU    .    .
      ORB       IS  BONUS  AND  SAFE
    steps:
      - do: [wait, undo]
        expect:
          bonus: true

  - id: baba/undo/no-count-after-plain-undo
    title: After an undo that only moved objects, an idle turn leaves no undo step
    covers: [baba.undo.counted-turns]
    board: |
      baba  .   .    .
      .     .   .    .
      BABA  IS  YOU  .
    steps:
      - do: [right, right, right, undo, wait, undo]
        expect:
          board: |
            .  baba  .  .

  - id: baba/undo/float-is-restored
    title: An undo brings an object down from the FLOAT layer before the next movement
    covers: [baba.undo.hidden-state]
    board: |
      baba  BABA  .      IS  FLOAT
      belt  .     .      .   .
      .     .     .      .   .
      BABA  IS    YOU    .   .
      BELT  IS    SHIFT  .   .
    steps:
      - do: [right, undo, down]
        expect:
          board: |
            .     BABA  .  IS  FLOAT
            belt  baba  .  .   .

  - id: baba/undo/followed-is-restored
    title: A restored follower still knows which neighbour it was following
    covers: [baba.undo.hidden-state, baba.word.follow]
    note: Baba remembers the rock below it. Without that memory it would choose the rock straight ahead.
    board: |
      baba:down  rock    .     .
      rock       .       .     .
      .          .       .     .
      BABA       IS      YOU   .
      BABA       FOLLOW  ROCK  .
      ROCK       IS      STOP  .
      IDLE       BABA    IS    EMPTY
    steps:
      - do: wait
        expect:
          board: |
            .     rock  .  .
            rock  .     .  .
      - do: [undo, right]
        expect:
          board: |
            baba:down  rock  .  .
            rock       .     .  .

  - id: baba/undo/back-mark-is-restored
    title: After an undo BACK goes on from where it was, even if the undone turn had ended it
    covers: [baba.undo.hidden-state, baba.word.back]
    note: The first wait only marks Keke, and the second takes back its own step. The third goes one turn further back.
    board: |
      keke  .     .     .     .
      .     .     .     .     .
      KEKE  IS    MOVE  .     .
      IDLE  KEKE  IS    BACK  .
    steps:
      - do: [wait, wait]
        expect:
          board: |
            .  keke  .  .  .
      - do: right
        expect:
          board: |
            .  .  keke  .  .
      - do: [undo, wait]
        expect:
          board: |
            keke  .  .  .  .
