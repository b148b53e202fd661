suite: baba
versions: [448, 480]
cases:
  - id: baba/pull/no-swap-with-one-that-has-left
    title: A pulled object does not swap with a SWAP object that is already on its way
    covers: [baba.pull.follows]
    board: |
      rock  me+keke:down  box   .   .
      .     .             .     .   .
      KEKE  AND           ME    IS  MOVE
      KEKE  IS            SWAP  .   .
      ROCK  IS            PULL  .   .
      BOX   IS            PUSH  .   .
    steps:
      - do: wait
        expect:
          board: |
            .  rock  me  box  .
            .  keke  .   .    .

  - id: baba/pull/no-swap-with-plain-object
    title: A pulled object does not swap with an object that is not SWAP
    covers: [baba.pull.follows]
    board: |
      rock  baba+tile  keke
      BABA  IS         YOU
      ROCK  IS         PULL
      ME    IS         SWAP
    steps:
      - do: right
        expect:
          board: |
            .  tile+rock  keke+baba

  - id: baba/pull/puller-is-not-pushed
    title: A pulled object does not push its puller, which keeps its facing
    covers: [baba.pull.follows]
    board: |
      rock  keke:up  .           .    .
      KEKE  IS       NUDGERIGHT  AND  PUSH
      ROCK  IS       PULL        .    .
    steps:
      - do: wait
        expect:
          board: |
            .  rock  keke:up  .  .

  - id: baba/pull/empty-behind-is-asked
    title: The look behind asks about an empty, and so fixes the answer of POWERED
    covers: [baba.cond.power-asked-by-looking]
    versions: [480]
    board: |
      .        baba   tile  rock  .
      BABA     IS     YOU   .     .
      BABA     ON     TILE  IS    POWER
      .        .      .     .     .
      POWERED  ROCK   IS    MOVE  .
      .        .      .     .     .
      POWERED  EMPTY  IS    STOP  .
    steps:
      - do: right
        expect:
          board: |
            .  .  baba+tile  rock  .
