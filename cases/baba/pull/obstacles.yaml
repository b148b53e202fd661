suite: baba
versions: [448, 480]
cases:
  - id: baba/pull/first-stays-before-wall
    title: The first pulled object does not enter a wall, even when it is SWAP
    covers: [baba.pull.first-blocked]
    evidence: quirks-0001
    board: |
      rock  wall+baba  .     .    .
      .     .          .     .    .
      BABA  IS         YOU   .    .
      .     .          .     .    .
      ROCK  IS         PULL  AND  SWAP
      .     .          .     .    .
      WALL  IS         STOP  .    .
    steps:
      - do: right
        expect:
          board: |
            rock  wall  baba  .  .

  - id: baba/pull/swap-object-swaps-when-pulled
    title: A pulled SWAP object swaps with a non-solid object on the puller's tile
    covers: [baba.pull.swaps]
    contrasts: [baba.pull.first-blocked]
    board: |
      rock  wall+baba  .
      .     .          .
      BABA  IS         YOU
      ROCK  IS         PULL
      ROCK  IS         SWAP
    steps:
      - do: right
        expect:
          board: |
            wall  rock  baba

  - id: baba/pull/first-blocked-holds-chain
    title: When a wall holds the first pulled object, the whole chain stays
    covers: [baba.pull.first-blocked]
    board: |
      rock  rock  baba+wall  .
      .     .     .          .
      BABA  IS    YOU        .
      ROCK  IS    PULL       .
      WALL  IS    STOP       .
    steps:
      - do: right
        expect:
          board: |
            rock  rock  wall  baba

  - id: baba/pull/first-blocked-by-pull-object
    title: A PULL object under the puller is a wall to the one behind
    covers: [baba.pull.first-blocked, baba.pull.solid]
    board: |
      rock  baba+rock  .
      .     .          .
      BABA  IS         YOU
      ROCK  IS         PULL
    steps:
      - do: right
        expect:
          board: |
            rock  rock  baba

  - id: baba/pull/first-weak-survives
    title: A WEAK object that cannot be pulled into a wall does not break
    covers: [baba.pull.first-blocked]
    board: |
      rock  baba+wall  .
      .     .          .
      BABA  IS         YOU
      ROCK  IS         PULL
      ROCK  IS         WEAK
      WALL  IS         STOP
    steps:
      - do: right
        expect:
          board: |
            rock  wall  baba

  - id: baba/pull/phantom-enters-wall
    title: A PHANTOM object is pulled into a wall
    covers: [baba.pull.unhindered, baba.move.phantom]
    board: |
      rock  baba+wall  .
      .     .          .
      BABA  IS         YOU
      ROCK  IS         PULL
      ROCK  IS         PHANTOM
      WALL  IS         STOP
    steps:
      - do: right
        expect:
          board: |
            .  rock+wall  baba

  - id: baba/pull/second-enters-wall
    title: The second pulled object is dragged into a wall
    covers: [baba.pull.later-unblocked]
    evidence: quirks-0002
    note: Only the first object of a chain is tested for obstacles.
    board: |
      rock  rock  rock+wall  baba  .  .
      .     .     .          .     .  .
      BABA  IS    YOU        .     .  .
      ROCK  IS    PULL       .     .  .
      WALL  IS    STOP       .     .  .
    steps:
      - do: right
        expect:
          board: |
            .  rock  rock+wall  rock  baba  .

  - id: baba/pull/chain-over-open-floor
    title: A chain follows across an object that is not solid
    covers: [baba.pull.chain]
    contrasts: [baba.pull.later-unblocked]
    board: |
      rock  rock  rock+wall  baba  .
      .     .     .          .     .
      BABA  IS    YOU        .     .
      ROCK  IS    PULL       .     .
    steps:
      - do: right
        expect:
          board: |
            .  rock  rock+wall  rock  baba

  - id: baba/pull/second-weak-breaks-though-safe
    title: A WEAK object towed into a wall breaks, even when it is SAFE
    covers: [baba.pull.later-unblocked]
    board: |
      box   rock+wall  baba  .
      .     .          .     .
      BABA  IS         YOU   .
      ROCK  IS         PULL  .
      BOX   IS         PULL  .
      BOX   IS         WEAK  .
      BOX   IS         SAFE  .
      WALL  IS         STOP  .
    steps:
      - do: right
        expect:
          board: |
            .  wall  rock  baba

  - id: baba/pull/pulled-object-pushes
    title: A pulled object pushes what lay under the puller
    covers: [baba.pull.pushes]
    board: |
      rock  baba+box  .
      .     .         .
      BABA  IS        YOU
      ROCK  IS        PULL
      BOX   IS        PUSH
    steps:
      - do: right
        expect:
          board: |
            .  rock  baba+box

  - id: baba/pull/second-object-pushes
    title: The second object of a chain pushes what lay under the first
    covers: [baba.pull.pushes, baba.pull.chain]
    board: |
      rock  rock+box  baba  .
      .     .         .     .
      BABA  IS        YOU   .
      ROCK  IS        PULL  .
      BOX   IS        PUSH  .
    steps:
      - do: right
        expect:
          board: |
            .  rock  rock+box  baba

  - id: baba/pull/stays-when-its-push-fails
    title: A pulled object stays when it cannot push what lay under the puller
    covers: [baba.pull.pushes]
    board: |
      rock  baba+box  wall
      .     .         .
      BABA  IS        YOU
      BABA  IS        PHANTOM
      ROCK  IS        PULL
      BOX   IS        PUSH
      WALL  IS        STOP
    steps:
      - do: right
        expect:
          board: |
            rock  box  baba+wall

  - id: baba/pull/second-runs-into-first
    title: The second object is towed onto a first one that could not push its way
    covers: [baba.pull.later-unblocked, baba.pull.pushes]
    board: |
      rock  rock  baba+box  wall
      .     .     .         .
      BABA  IS    YOU       .
      BABA  IS    PHANTOM   .
      ROCK  IS    PULL      .
      BOX   IS    PUSH      .
      WALL  IS    STOP      .
    steps:
      - do: right
        expect:
          board: |
            .  rock*2  box  baba+wall

  - id: baba/pull/pulled-key-opens-door
    title: A pulled key opens a solid door that the puller stood on
    covers: [baba.pull.contacts]
    board: |
      key   baba+door  .
      .     .          .
      BABA  IS         YOU
      KEY   IS         PULL
      KEY   IS         OPEN
      DOOR  IS         SHUT
      DOOR  IS         STOP
    steps:
      - do: right
        expect:
          board: |
            .  .  baba

  - id: baba/pull/pulled-eater-eats-wall
    title: A pulled object eats its way into a wall
    covers: [baba.pull.contacts]
    board: |
      rock  baba+wall  .
      .     .          .
      BABA  IS         YOU
      ROCK  IS         PULL
      ROCK  EAT        WALL
      WALL  IS         STOP
    steps:
      - do: right
        expect:
          board: |
            .  rock  baba

  - id: baba/pull/swaps-with-swap-object
    title: A pulled object swaps with a SWAP object on the puller's tile
    covers: [baba.pull.swaps]
    board: |
      rock  baba+key  .
      .     .         .
      BABA  IS        YOU
      ROCK  IS        PULL
      KEY   IS        SWAP
    steps:
      - do: right
        expect:
          board: |
            key  rock  baba

  - id: baba/pull/no-swap-with-puller
    title: A pulled object does not swap with a puller that is SWAP
    covers: [baba.pull.swaps]
    board: |
      rock  baba  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    SWAP
      ROCK  IS    PULL
    steps:
      - do: right
        expect:
          board: |
            .  rock  baba

  - id: baba/pull/weak-object-is-not-solid
    title: A PULL object that is WEAK does not block, and breaks under the mover
    covers: [baba.move.weak-obstacle]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PULL
      ROCK  IS    WEAK
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/pull/pulled-object-eats-what-the-player-left
    title: A pulled eater eats what the player has walked over
    covers: [baba.pull.contacts]
    board: |
      rock  baba  key   .
      .     .     .     .
      BABA  IS    YOU   .
      ROCK  IS    PULL  .
      ROCK  EAT   KEY   .
    steps:
      - do: [right, right]
        expect:
          board: |
            .  .  rock  baba
