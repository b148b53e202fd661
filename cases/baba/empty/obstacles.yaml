suite: baba
versions: [448, 480]
cases:
  - id: baba/empty/stop-blocks
    title: With EMPTY IS STOP, one can walk only where an object lies
    covers: [baba.empty.stop, baba.word.empty]
    board: |
      baba   tile  .
      .      .     .
      BABA   IS    YOU
      EMPTY  IS    STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba+tile  .
      - do: right
        expect:
          board: |
            .  baba+tile  .

  - id: baba/empty/vacated-tile-is-empty
    title: The tile that an object leaves becomes an empty
    covers: [baba.empty.stop]
    board: |
      baba   tile  .
      .      .     .
      BABA   IS    YOU
      EMPTY  IS    STOP
    steps:
      - do: [right, left]
        expect:
          board: |
            .  baba+tile  .

  - id: baba/empty/stop-ignores-layers
    title: A floating STOP empty blocks a grounded mover
    covers: [baba.empty.stop]
    board: |
      baba   tile  .     .    .
      .      .     .     .    .
      BABA   IS    YOU   .    .
      EMPTY  IS    STOP  AND  FLOAT
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba+tile  .  .  .

  - id: baba/empty/stop-blocks-pushed-object
    title: An object cannot be pushed onto a STOP empty
    covers: [baba.empty.stop]
    board: |
      baba   rock  .
      baba   rock  tile
      .      .     .
      BABA   IS    YOU
      ROCK   IS    PUSH
      EMPTY  IS    STOP
    steps:
      - do: right
        expect:
          board: |
            baba  rock  .
            .     baba  rock+tile

  - id: baba/empty/stop-ends-fall
    title: A falling object lands on a STOP empty
    covers: [baba.empty.stop]
    board: |
      rock   .   .
      tile   .   .
      .      .   .
      ROCK   IS  FALL
      EMPTY  IS  STOP
    steps:
      - do: wait
        expect:
          board: |
            .          .  .
            rock+tile  .  .

  - id: baba/empty/push-ends-fall
    title: A falling object lands on a PUSH empty and does not push it
    covers: [baba.empty.push]
    board: |
      rock   .   .
      tile   .   .
      .      .   .
      tile   .   .
      .      .   .
      ROCK   IS  FALL
      EMPTY  IS  PUSH
    steps:
      - do: wait
        expect:
          board: |
            .          .  .
            rock+tile  .  .

  - id: baba/empty/push-runs-through-empties
    title: A push runs through PUSH empties and moves the object beyond them
    covers: [baba.empty.push]
    board: |
      baba   .   .     rock  tile
      .      .   .     .     .
      BABA   IS  YOU   .     .
      EMPTY  IS  PUSH  .     .
      ROCK   IS  PUSH  .     .
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  rock+tile

  - id: baba/empty/push-fails-at-border
    title: A line of PUSH empties that reaches the border blocks the mover
    covers: [baba.empty.push]
    note: The lower line ends on an object that is not solid, so it gives way.
    board: |
      baba   .   .
      baba   .   tile
      .      .   .
      BABA   IS  YOU
      EMPTY  IS  PUSH
    steps:
      - do: right
        expect:
          board: |
            baba  .     .
            .     baba  tile

  - id: baba/empty/push-fails-at-wall
    title: A PUSH empty in front of a wall blocks the mover
    covers: [baba.empty.push]
    board: |
      baba   .   wall
      baba   .   tile
      .      .   .
      BABA   IS  YOU
      EMPTY  IS  PUSH
      WALL   IS  STOP
    steps:
      - do: right
        expect:
          board: |
            baba  .     wall
            .     baba  tile

  - id: baba/empty/push-beats-stop
    title: An empty that is PUSH and STOP is pushed
    covers: [baba.empty.push]
    board: |
      baba   .   rock  tile  .
      .      .   .     .     .
      BABA   IS  YOU   .     .
      ROCK   IS  PUSH  .     .
      EMPTY  IS  PUSH  AND   STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  rock+tile  .

  - id: baba/empty/locked-push-is-wall
    title: A PUSH empty is a wall in its LOCKED direction only
    covers: [baba.empty.stop]
    board: |
      tile   .   baba  .    tile
      .      .   .     .    .
      BABA   IS  YOU   .    .
      EMPTY  IS  PUSH  AND  LOCKEDRIGHT
    steps:
      - do: right
        expect:
          board: |
            tile  .  baba  .  tile
      - do: left
        expect:
          board: |
            tile  baba  .  .  tile

  - id: baba/empty/still-alone-is-no-wall
    title: A STILL empty blocks only if it is also PUSH
    covers: [baba.empty.stop]
    board: |
      baba   .       tile   .   .
      .      .       .      .   .
      baba   .       flag   .   .
      .      .       .      .   .
      BABA   IS      YOU    .   .
      EMPTY  IS      STILL  .   .
      EMPTY  NEXTTO  FLAG   IS  PUSH
    steps:
      - do: right
        expect:
          board: |
            .     baba  tile  .  .
            .     .     .     .  .
            baba  .     flag  .  .

  - id: baba/empty/pushed-empty-swaps
    title: An empty pushed into a SWAP object changes places with it
    covers: [baba.empty.push]
    board: |
      baba   .   keke
      .      .   .
      BABA   IS  YOU
      EMPTY  IS  PUSH
      KEKE   IS  SWAP
    steps:
      - do: right
        expect:
          board: |
            .  baba+keke  .

  - id: baba/empty/swap-beats-stop
    title: A STOP empty that is also SWAP lets a mover in
    covers: [baba.empty.swap, baba.word.swap]
    board: |
      baba   .   .     .    .
      .      .   .     .    .
      BABA   IS  YOU   .    .
      EMPTY  IS  STOP  AND  SWAP
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .

  - id: baba/empty/swap-beats-push
    title: A PUSH empty that is also SWAP passes no push on
    covers: [baba.empty.swap]
    board: |
      baba   .   rock  tile  .
      .      .   .     .     .
      BABA   IS  YOU   .     .
      ROCK   IS  PUSH  .     .
      EMPTY  IS  PUSH  AND   SWAP
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  tile  .

  - id: baba/empty/stuck-swap-is-wall
    title: SWAP does not open a STOP empty in its LOCKED direction
    covers: [baba.empty.swap]
    board: |
      .      baba  .            .    .
      .      .     .            .    .
      BABA   IS    YOU          .    .
      EMPTY  IS    STOP         AND  SWAP
      EMPTY  IS    LOCKEDRIGHT  .    .
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .
      - do: left
        expect:
          board: |
            baba  .  .  .  .

  - id: baba/empty/swapping-mover-enters-stop
    title: A SWAP mover walks onto a STOP empty
    covers: [baba.move.swap-unblocks]
    board: |
      baba   .   .     .    .
      keke   .   .     .    .
      .      .   .     .    .
      EMPTY  IS  STOP  .    .
      KEKE   IS  YOU   .    .
      BABA   IS  YOU   AND  SWAP
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .

  - id: baba/empty/stop-blocks-more
    title: MORE does not spread onto a STOP empty
    covers: [baba.empty.blocks-more]
    board: |
      tile   keke  .
      .      .     .
      KEKE   IS    MORE
      EMPTY  IS    STOP
    steps:
      - do: wait
        expect:
          board: |
            keke+tile  keke  .

  - id: baba/empty/push-blocks-more
    title: MORE does not spread onto a PUSH empty
    covers: [baba.empty.blocks-more]
    board: |
      tile   keke  .
      .      .     .
      KEKE   IS    MORE
      EMPTY  IS    PUSH
    steps:
      - do: wait
        expect:
          board: |
            keke+tile  keke  .

  - id: baba/empty/pull-blocks-more
    title: MORE does not spread onto a PULL empty
    covers: [baba.empty.blocks-more]
    board: |
      tile   keke  .
      .      .     .
      KEKE   IS    MORE
      EMPTY  IS    PULL
    steps:
      - do: wait
        expect:
          board: |
            keke+tile  keke  .

  - id: baba/empty/more-only-onto-objects
    title: Under EMPTY IS STOP, MORE spreads only onto a tile with an object
    covers: [baba.empty.blocks-more]
    board: |
      .      rock  tile
      ROCK   IS    MORE
      EMPTY  IS    STOP
    steps:
      - do: up
        expect:
          board: |
            .  rock  tile+rock

  - id: baba/empty/swap-empty-lets-the-player-in
    title: A player enters an empty that is STOP by one rule and SWAP by another
    covers: [baba.empty.swap]
    board: |
      baba   .   .
      BABA   IS  YOU
      EMPTY  IS  STOP
      EMPTY  IS  SWAP
    steps:
      - do: right
        expect:
          board: |
            .  baba  .
