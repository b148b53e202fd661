suite: baba
versions: [448, 480]
cases:
  - id: baba/locked/still-you
    title: A STILL YOU object turns but does not move
    covers: [baba.locked.still]
    board: |
      .     baba  .
      .     .     .
      .     .     .
      BABA  IS    YOU
      BABA  IS    STILL
    steps:
      - do: left
        expect:
          board: |
            .  baba:left  .
            .  .          .
      - do: down
        expect:
          board: |
            .  baba:down  .
            .  .          .

  - id: baba/locked/still-self-movers
    title: MOVE, AUTO, CHILL and NUDGE do not move a STILL object
    covers: [baba.locked.still]
    board: |
      keke  .   .
      me    .   .
      .     .   .
      KEKE  IS  MOVE
      KEKE  IS  AUTO
      KEKE  IS  CHILL
      KEKE  IS  NUDGERIGHT
      KEKE  IS  STILL
      ME    IS  MOVE
    steps:
      - do: wait
        expect:
          board: |
            keke  .   .
            .     me  .

  - id: baba/locked/still-pull-stays
    title: A STILL PULL object is not pulled, and goes on blocking
    covers: [baba.locked.still]
    board: |
      rock  baba  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PULL
      ROCK  IS    STILL
    steps:
      - do: right
        expect:
          board: |
            rock  .  baba
      - do: [left, left]
        expect:
          board: |
            rock  baba  .

  - id: baba/locked/still-not-teleported
    title: A STILL object is not teleported
    covers: [baba.locked.still]
    board: |
      keke+me+ice  .   ice
      .            .   .
      ICE          IS  TELE
      KEKE         IS  STILL
    steps:
      - do: wait
        expect:
          board: |
            keke+ice  .  me+ice

  - id: baba/locked/still-does-not-fall
    title: A STILL object does not fall
    covers: [baba.locked.still]
    board: |
      keke  .   .
      me    .   .
      .     .   .
      KEKE  IS  FALLRIGHT
      ME    IS  FALLRIGHT
      KEKE  IS  STILL
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .
            .     .  me

  - id: baba/locked/still-solid-swap-blocks
    title: A solid SWAP object that is STILL blocks
    covers: [baba.locked.still, baba.move.swap-unblocks]
    board: |
      baba  rock  .
      baba  .     .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    STOP
      ROCK  IS    SWAP
      ROCK  IS    STILL
    steps:
      - do: right
        expect:
          board: |
            baba  rock  .
            .     baba  .

  - id: baba/locked/swapper-enters-still-wall
    title: A SWAP mover enters a STILL wall, which stays
    covers: [baba.locked.still, baba.move.swap-unblocks]
    board: |
      baba  wall  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    SWAP
      WALL  IS    STOP
      WALL  IS    STILL
    steps:
      - do: right
        expect:
          board: |
            .  baba+wall  .

  - id: baba/locked/still-swap-moved-by-push
    title: A pushed object swaps with a SWAP object that is STILL only in 448
    covers: [baba.locked.still-swapped, baba.locked.still-not-swapped]
    board: |
      baba  box  rock
      .     .    .
      BABA  IS   YOU
      BOX   IS   PUSH
      ROCK  IS   SWAP
      ROCK  IS   STILL
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  box
        expect@480:
          board: |
            .  baba  box+rock

  - id: baba/locked/still-swap-stays-for-mover
    title: A mover does not swap with a SWAP object that is STILL
    covers: [baba.locked.still]
    contrasts: [baba.locked.still-swapped]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    SWAP
      ROCK  IS    STILL
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/locked/still-moved-by-pulled-swapper
    title: A pulled SWAP object swaps with a STILL object
    covers: [baba.locked.still-swapped, baba.locked.still-swapped-by-swap]
    board: |
      rock  baba+key  .
      .     .         .
      BABA  IS        YOU
      ROCK  IS        PULL
      ROCK  IS        SWAP
      KEY   IS        STILL
    steps:
      - do: right
        expect:
          board: |
            key  rock  baba
