suite: baba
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

  - id: baba/undo/level-you-counts-on-wait
    title: A wait leaves an undo step when the whole level is YOU
    covers: [baba.undo.counted-turns, baba.undo.level]
    board: |
      LEVEL  IS  YOU
    steps:
      - do: [right, wait, undo]
        expect:
          level: { x: 1, y: 0 }

  - id: baba/undo/counts-after-restoring
    title: After an undo that restored an object, even an idle turn leaves an undo step
    covers: [baba.undo.next-turn-counts]
    note: The last undo takes back only the wait, so Baba stays on the second tile.
    board: |
      baba   .   skull
      .      .   .
      BABA   IS  YOU
      SKULL  IS  DEFEAT
    steps:
      - do: [right, right, undo, wait, undo]
        expect:
          board: |
            .  baba  skull

  - id: baba/undo/counts-after-removing
    title: After an undo that took an object away, even an idle turn leaves an undo step
    covers: [baba.undo.next-turn-counts]
    board: |
      baba  .   tile  .     .
      .     .   .     .     .
      BABA  IS  YOU   .     .
      BABA  ON  TILE  MAKE  ROCK
    steps:
      - do: [right, right, undo, wait, undo]
        expect:
          board: |
            .  baba  tile  .  .

  - id: baba/undo/counts-only-once
    title: Only the first idle turn after such an undo leaves an undo step
    covers: [baba.undo.next-turn-counts]
    board: |
      baba   .   skull
      .      .   .
      BABA   IS  YOU
      SKULL  IS  DEFEAT
    steps:
      - do: [right, right, undo, wait, wait, undo]
        expect:
          board: |
            .  baba  skull
      - do: undo
        expect:
          board: |
            baba  .  skull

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

  - id: baba/undo/last-key-was-a-wait
    title: After an undo IDLE is true if the turn before the undone one was a wait
    covers: [baba.undo.last-key]
    note: While the last key is a wait, all text is hidden and no rule is listed.
    board: |
      baba  .     .    .
      .     .     .    .
      BABA  IS    YOU  .
      IDLE  TEXT  IS   HIDE
    steps:
      - do: [wait, right]
        expect:
          rules: [baba is you, idle text is hide]
      - do: undo
        expect:
          rules: []

  - id: baba/undo/last-key-was-a-step
    title: Undoing a wait makes IDLE false again
    covers: [baba.undo.last-key]
    board: |
      keke  .     .     .
      .     .     .     .
      KEKE  IS    MOVE  .
      IDLE  TEXT  IS    HIDE
    steps:
      - do: [right, wait]
        expect:
          rules: []
      - do: undo
        expect:
          rules: [idle text is hide, keke is move]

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

  - id: baba/undo/original-is-restored
    title: A restored object still knows what to revert to
    covers: [baba.undo.hidden-state, baba.word.revert]
    board: |
      keke  .   .
      .     .   .
      KEKE  IS  ROCK
      ROCK  IS  BOX
      BOX   IS  REVERT
    steps:
      - do: [wait, wait, wait]
        expect:
          board: |
            keke  .  .
      - do: undo
        expect:
          board: |
            box  .  .
      - do: wait
        expect:
          board: |
            keke  .  .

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

  - id: baba/undo/known-noun-stays
    title: A noun that letters spelled stays known after the undo
    covers: [baba.rules.known-nouns]
    board: |
      baba  M     .    E
      keke  .     .    .
      .     .     .    .
      BABA  IS    YOU  .
      IDLE  KEKE  IS   ALL
    steps:
      - do: [right, undo, wait]
        expect:
          board: |
            baba          M  .  E
            baba+keke+me  .  .  .
