suite: baba
versions: [448, 480]
cases:
  - id: baba/empty/pull-is-solid
    title: A PULL empty blocks a mover
    covers: [baba.empty.stop]
    board: |
      baba   tile  .
      .      .     .
      BABA   IS    YOU
      EMPTY  IS    PULL
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba+tile  .

  - id: baba/empty/pull-runs-through-empties
    title: A pull runs through PULL empties and moves the object behind them
    covers: [baba.empty.pull]
    board: |
      rock   .   .     baba  tile
      .      .   .     .     .
      BABA   IS  YOU   .     .
      EMPTY  IS  PULL  .     .
      ROCK   IS  PULL  .     .
    steps:
      - do: right
        expect:
          board: |
            .  rock  .  .  baba+tile

  - id: baba/empty/still-is-not-pulled
    title: A STILL empty passes no pull on
    covers: [baba.empty.pull]
    board: |
      rock   .   baba  tile  .
      .      .   .     .     .
      BABA   IS  YOU   .     .
      ROCK   IS  PULL  .     .
      EMPTY  IS  PULL  AND   STILL
    steps:
      - do: right
        expect:
          board: |
            rock  .  .  baba+tile  .

  - id: baba/empty/locked-forbids-opposite-pull
    title: An empty that is LOCKEDLEFT cannot be pulled to the right
    covers: [baba.empty.pull-locked]
    evidence: quirks-0038
    board: |
      rock   .   baba  tile  .
      .      .   .     .     .
      BABA   IS  YOU   .     .
      .      .   .     .     .
      EMPTY  IS  PULL  AND   LOCKEDLEFT
      .      .   .     .     .
      ROCK   IS  PULL  .     .
    steps:
      - do: right
        expect:
          board: |
            rock  .  .  baba+tile  .

  - id: baba/empty/locked-allows-own-pull
    title: An empty that is LOCKEDRIGHT can be pulled to the right
    covers: [baba.empty.pull-locked]
    evidence: quirks-0039
    board: |
      rock   .   baba  tile  .
      .      .   .     .     .
      BABA   IS  YOU   .     .
      .      .   .     .     .
      EMPTY  IS  PULL  AND   LOCKEDRIGHT
      .      .   .     .     .
      ROCK   IS  PULL  .     .
    steps:
      - do: right
        expect:
          board: |
            .  rock  .  baba+tile  .

  - id: baba/empty/locked-across-allows-pull
    title: An empty that is LOCKEDUP can be pulled to the right
    covers: [baba.empty.pull]
    contrasts: [baba.empty.pull-locked]
    board: |
      rock   .   baba  tile  .
      .      .   .     .     .
      BABA   IS  YOU   .     .
      ROCK   IS  PULL  .     .
      EMPTY  IS  PULL  AND   LOCKEDUP
    steps:
      - do: right
        expect:
          board: |
            .  rock  .  baba+tile  .

  - id: baba/empty/pulled-does-not-swap
    title: An empty pulled into a SWAP object does not change places with it
    covers: [baba.empty.pull-no-swap]
    evidence: quirks-0040
    board: |
      .      baba+keke  tile
      .      .          .
      BABA   IS         YOU
      EMPTY  IS         PULL
      KEKE   IS         SWAP
    steps:
      - do: right
        expect:
          board: |
            .  keke  baba+tile

  - id: baba/empty/you-swaps-with-swap-object
    title: An empty that steps into a SWAP object as YOU changes places with it
    covers: [baba.empty.you]
    contrasts: [baba.empty.pull-no-swap]
    evidence: quirks-0041
    board: |
      .      keke  tile
      .      .     .
      EMPTY  IS    YOU
      KEKE   IS    SWAP
    steps:
      - do: right
        expect:
          board: |
            keke  .  tile

  - id: baba/empty/pulled-swap-empty-swaps
    title: A pulled empty that is itself SWAP changes places with what the puller leaves behind
    covers: [baba.empty.pull]
    board: |
      .      baba+keke  tile  .    .
      .      .          .     .    .
      BABA   IS         YOU   .    .
      EMPTY  IS         PULL  AND  SWAP
    steps:
      - do: right
        expect:
          board: |
            keke  .  baba+tile  .  .
