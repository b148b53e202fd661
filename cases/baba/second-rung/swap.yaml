suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/swap-walker-swaps
    title: A SWAP player trades places with a plain object
    covers: [baba.move.swap]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    SWAP
    steps:
      - do: right
        expect:
          board: |
            rock  baba  .

  - id: baba/second-rung/swap-through-stop
    title: A SWAP player trades places with a STOP object
    covers: [baba.move.swap-unblocks]
    board: |
      baba  wall  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    SWAP
      WALL  IS    STOP
    steps:
      - do: right
        expect:
          board: |
            wall  baba  .

  - id: baba/second-rung/swap-edge-blocks
    title: SWAP does not get through the edge
    covers: [baba.border.blocks]
    board: |
      .     .   baba
      .     .   .
      BABA  IS  YOU
      BABA  IS  SWAP
    steps:
      - do: right
        expect:
          board: |
            .  .  baba

  - id: baba/second-rung/swap-with-pushed-object
    title: A pushed object swaps with a SWAP object, which lands on the pusher
    covers: [baba.move.swap-pushed]
    board: |
      baba  box  rock  .
      .     .    .     .
      BABA  IS   YOU   .
      BOX   IS   PUSH  .
      ROCK  IS   SWAP  .
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  box  .

  - id: baba/second-rung/swap-escapes-defeat
    title: A player that swaps with a DEFEAT object never touches it
    covers: [baba.word.swap]
    board: |
      baba   skull  .
      .      .      .
      BABA   IS     YOU
      SKULL  IS     SWAP
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            skull  baba  .

  - id: baba/second-rung/swap-beats-stop
    title: A player trades places with an object that is STOP and SWAP
    covers: [baba.move.swap-unblocks]
    board: |
      baba  wall  .
      BABA  IS    YOU
      WALL  IS    STOP
      WALL  IS    SWAP
    steps:
      - do: right
        expect:
          board: |
            wall  baba  .

  - id: baba/second-rung/swap-does-not-turn
    title: A MOVE object that is swapped goes on the way it faced
    covers: [baba.move.swap]
    board: |
      baba  .   .
      keke  .   .
      .     .   .
      BABA  IS  YOU
      BABA  IS  SWAP
      KEKE  IS  MOVE
    steps:
      - do: down
        expect:
          board: |
            .     keke  .
            baba  .     .
