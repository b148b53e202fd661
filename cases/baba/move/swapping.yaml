suite: baba
versions: [448, 480]
cases:
  - id: baba/move/swapper-passes-wall
    title: A SWAP mover trades places with a wall
    covers: [baba.move.swap-unblocks]
    evidence: quirks-0156
    board: |
      baba  wall  .     .    .
      .     .     .     .    .
      BABA  IS    YOU   AND  SWAP
      .     .     .     .    .
      WALL  IS    STOP  .    .
    steps:
      - do: right
        expect:
          board: |
            wall  baba  .  .  .

  - id: baba/move/swapped-keeps-facing
    title: A swapped object keeps its facing
    covers: [baba.move.swap]
    board: |
      baba  rock:up  .
      .     .        .
      BABA  IS       YOU
      ROCK  IS       SWAP
    steps:
      - do: right
        expect:
          board: |
            rock:up  baba  .

  - id: baba/move/swap-before-push
    title: An object that is SWAP and PUSH is swapped, not pushed
    covers: [baba.move.swap, baba.move.swap-unblocks]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    SWAP
      ROCK  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            rock  baba  .

  - id: baba/move/swapper-does-not-push
    title: A SWAP mover swaps with a PUSH object instead of pushing it
    covers: [baba.move.swap]
    board: |
      baba  box  .
      .     .    .
      BABA  IS   YOU
      BABA  IS   SWAP
      BOX   IS   PUSH
    steps:
      - do: right
        expect:
          board: |
            box  baba  .

  - id: baba/move/swapper-takes-whole-stack
    title: A SWAP mover swaps with everything on the tile, floating or not
    covers: [baba.move.swap]
    board: |
      baba  tile+key  .
      .     .         .
      BABA  IS        YOU
      BABA  IS        SWAP
      KEY   IS        FLOAT
    steps:
      - do: right
        expect:
          board: |
            tile+key  baba  .

  - id: baba/move/wall-under-swap-object
    title: A SWAP object does not open the way through a wall on its tile
    covers: [baba.move.swap]
    board: |
      baba  rock+wall  .
      baba  rock       .
      .     .          .
      BABA  IS         YOU
      ROCK  IS         SWAP
      WALL  IS         STOP
    steps:
      - do: right
        expect:
          board: |
            baba  rock+wall  .
            rock  baba       .

  - id: baba/move/swap-and-push-one-tile
    title: One step swaps one object of a stack, pushes another and leaves a third
    covers: [baba.move.swap]
    board: |
      baba  rock+box+tile  .
      .     .              .
      BABA  IS             YOU
      ROCK  IS             SWAP
      BOX   IS             PUSH
    steps:
      - do: right
        expect:
          board: |
            rock  baba+tile  box

  - id: baba/move/swappers-in-line
    title: Two SWAP movers in a line both advance
    covers: [baba.move.swap]
    board: |
      baba  baba  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    SWAP
    steps:
      - do: right
        expect:
          board: |
            .  baba  baba

  - id: baba/move/swap-overrides-earlier-step
    title: A swap overrides the step that the object took in an earlier pass
    covers: [baba.move.swap, baba.move.ranks]
    board: |
      keke  box+rock:down  .
      .     .              .
      .     .              .
      KEKE  IS             MOVE
      ROCK  IS             MOVE
      ROCK  IS             SWAP
      BOX   IS             PUSH
    steps:
      - do: wait
        expect:
          board: |
            rock  keke  box
            .     .     .

  - id: baba/move/pushed-object-swaps
    title: A pushed object swaps with a SWAP object, which lands on the pusher
    covers: [baba.move.swap-pushed]
    board: |
      baba  box  rock:up
      .     .    .
      BABA  IS   YOU
      BOX   IS   PUSH
      ROCK  IS   SWAP
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock:up  box

  - id: baba/move/pushed-object-spares-walker
    title: A pushed object does not swap with a SWAP object that is already on its way
    covers: [baba.move.swap-pushed]
    board: |
      keke  box  rock:down
      .     .    .
      .     .    .
      KEKE  IS   MOVE
      ROCK  IS   MOVE
      ROCK  IS   SWAP
      BOX   IS   PUSH
    steps:
      - do: wait
        expect:
          board: |
            .  keke  box
            .  .     rock
