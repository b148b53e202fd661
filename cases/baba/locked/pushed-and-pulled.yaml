suite: baba
versions: [448, 480]
cases:
  - id: baba/locked/push-along-row
    title: A LOCKEDRIGHT object cannot be pushed right, but can be pushed left
    covers: [baba.locked.pushed]
    board: |
      baba  rock  .            rock  baba
      .     .     .            .     .
      BABA  IS    YOU          .     .
      ROCK  IS    PUSH         .     .
      ROCK  IS    LOCKEDRIGHT  .     .
    steps:
      - do: right
        expect:
          board: |
            baba  rock  .  rock  baba
      - do: left
        expect:
          board: |
            baba  rock  rock  baba  .

  - id: baba/locked/push-along-column
    title: A LOCKEDUP object cannot be pushed up, but can be pushed down
    covers: [baba.locked.pushed]
    board: |
      .     baba  .
      rock  rock  .
      baba  .     .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PUSH
      ROCK  IS    LOCKEDUP
    steps:
      - do: up
        expect:
          board: |
            .     baba  .
            rock  rock  .
            baba  .     .
      - do: down
        expect:
          board: |
            .     .     .
            rock  baba  .
            .     rock  .
            baba  .     .

  - id: baba/locked/end-of-pushed-row
    title: A locked object at the end of a row holds up the whole push
    covers: [baba.locked.pushed]
    board: |
      baba  box  rock         .
      baba  box  box          .
      .     .    .            .
      BABA  IS   YOU          .
      BOX   IS   PUSH         .
      ROCK  IS   PUSH         .
      ROCK  IS   LOCKEDRIGHT  .
    steps:
      - do: right
        expect:
          board: |
            baba  box   rock  .
            .     baba  box   box

  - id: baba/locked/in-pushed-stack
    title: One locked object in a stack holds up the whole stack
    covers: [baba.locked.pushed]
    board: |
      baba  box+rock  .
      baba  box       .
      .     .         .
      BABA  IS        YOU
      BOX   IS        PUSH
      ROCK  IS        PUSH
      ROCK  IS        LOCKEDRIGHT
    steps:
      - do: right
        expect:
          board: |
            baba  box+rock  .
            .     baba      box

  - id: baba/locked/text
    title: Locked text cannot be pushed that way
    covers: [baba.locked.pushed]
    board: |
      baba  FLAG  .           FLAG  baba
      .     .     .           .     .
      BABA  IS    YOU         .     .
      TEXT  IS    LOCKEDLEFT  .     .
    steps:
      - do: left
        expect:
          board: |
            baba  FLAG  .  FLAG  baba
      - do: right
        expect:
          board: |
            .  baba  FLAG  FLAG  baba

  - id: baba/locked/mover-bounces-off-locked-object
    title: A MOVE object bounces off an object that it may not push
    covers: [baba.locked.pushed]
    board: |
      .     keke  rock         .
      .     .     .            .
      KEKE  IS    MOVE         .
      ROCK  IS    PUSH         .
      ROCK  IS    LOCKEDRIGHT  .
    steps:
      - do: wait
        expect:
          board: |
            keke  .  rock  .

  - id: baba/locked/weak-object-is-trodden-on
    title: A locked PUSH object that is WEAK is entered and breaks
    covers: [baba.locked.pushed, baba.move.weak-obstacle]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PUSH
      ROCK  IS    WEAK
      ROCK  IS    LOCKEDRIGHT
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/locked/pull
    title: A LOCKEDRIGHT object cannot be pulled right
    covers: [baba.locked.pulled]
    board: |
      rock  baba  .
      box   baba  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PULL
      BOX   IS    PULL
      ROCK  IS    LOCKEDRIGHT
    steps:
      - do: right
        expect:
          board: |
            rock  .    baba
            .     box  baba

  - id: baba/locked/pull-other-way
    title: A LOCKEDRIGHT object blocks like any PULL object, and can be pulled left
    covers: [baba.locked.pulled, baba.pull.solid]
    board: |
      .     baba  rock
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PULL
      ROCK  IS    LOCKEDRIGHT
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock
      - do: left
        expect:
          board: |
            baba  rock  .

  - id: baba/locked/chain-ends-at-locked-object
    title: A pulled chain ends before a locked object
    covers: [baba.locked.pulled]
    board: |
      box   rock  box          baba  .
      .     .     .            .     .
      BABA  IS    YOU          .     .
      ROCK  IS    PULL         .     .
      BOX   IS    PULL         .     .
      ROCK  IS    LOCKEDRIGHT  .     .
    steps:
      - do: right
        expect:
          board: |
            box  rock  .  box  baba

  - id: baba/locked/in-pulled-stack
    title: A locked object stays while the rest of its stack is pulled
    covers: [baba.locked.pulled]
    board: |
      rock+box  baba  .
      .         .     .
      BABA      IS    YOU
      ROCK      IS    PULL
      BOX       IS    PULL
      ROCK      IS    LOCKEDRIGHT
    steps:
      - do: right
        expect:
          board: |
            rock  box  baba

  - id: baba/locked/solid-swap-refuses-free-way
    title: A solid SWAP object that is LOCKEDRIGHT refuses a swap that would move it left
    covers: [baba.locked.swap-reversed]
    evidence: quirks-0011
    note: The lock is tested against the mover's direction, though the swapped object goes the other way.
    board: |
      baba  rock  .     .    .     .    .
      .     .     .     .    .     .    .
      BABA  IS    YOU   .    .     .    .
      .     .     .     .    .     .    .
      ROCK  IS    STOP  AND  SWAP  AND  LOCKEDRIGHT
    steps:
      - do: right
        expect:
          board: |
            baba  rock  .  .  .  .  .

  - id: baba/locked/solid-swap-goes-locked-way
    title: A solid SWAP object that is LOCKEDRIGHT is swapped to the right
    covers: [baba.locked.swap-reversed]
    evidence: quirks-0012
    board: |
      .     rock  baba  .    .     .    .
      .     .     .     .    .     .    .
      BABA  IS    YOU   .    .     .    .
      .     .     .     .    .     .    .
      ROCK  IS    STOP  AND  SWAP  AND  LOCKEDRIGHT
    steps:
      - do: left
        expect:
          board: |
            .  baba  rock  .  .  .  .

  - id: baba/locked/solid-swap-locked-across
    title: A lock across the line of travel does not affect a solid SWAP object
    covers: [baba.move.swap-unblocks]
    contrasts: [baba.locked.swap-reversed]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    STOP
      ROCK  IS    SWAP
      ROCK  IS    LOCKEDUP
    steps:
      - do: right
        expect:
          board: |
            rock  baba  .

  - id: baba/locked/pushable-swap-becomes-wall
    title: An object that is PUSH and SWAP is a wall to a mover going its locked way
    covers: [baba.locked.swap-reversed, baba.locked.pushed]
    board: |
      baba  rock  .
      baba  .     .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PUSH
      ROCK  IS    SWAP
      ROCK  IS    LOCKEDRIGHT
    steps:
      - do: right
        expect:
          board: |
            baba  rock  .
            .     baba  .

  - id: baba/locked/non-solid-swap-ignores-lock
    title: A SWAP object that is not solid is swapped whichever way it is locked
    covers: [baba.locked.swapped]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    SWAP
      ROCK  IS    LOCKEDRIGHT
    steps:
      - do: right
        expect:
          board: |
            rock  baba  .
      - do: left
        expect:
          board: |
            baba  rock  .

  - id: baba/locked/swapper-moves-locked-object
    title: A SWAP mover sends an object the way it is locked
    covers: [baba.locked.swapped]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    SWAP
      ROCK  IS    LOCKEDLEFT
    steps:
      - do: right
        expect:
          board: |
            rock  baba  .
