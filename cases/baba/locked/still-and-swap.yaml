suite: baba
versions: [448, 480]
cases:
  - id: baba/locked/still-swap-and-a-pulled-object
    title: A STILL SWAP object is swapped by a pulled object in 448, and stays in 480
    covers: [baba.locked.still-swapped, baba.locked.still-not-swapped]
    board: |
      rock  baba+keke  .     .    .
      BABA  IS         YOU   .    .
      ROCK  IS         PULL  .    .
      KEKE  IS         SWAP  AND  STILL
    steps:
      - do: right
        expect:
          board: |
            keke  rock  baba  .  .
        expect@480:
          board: |
            .  keke+rock  baba  .  .

  - id: baba/locked/still-swap-and-a-pushed-object
    title: A STILL SWAP object stays when something is pushed onto it
    covers: [baba.locked.still-not-swapped]
    contrasts: [baba.locked.still-swapped-by-swap]
    versions: [480]
    board: |
      baba  rock  keke  .    .
      .     .     .     .    .
      BABA  IS    YOU   .    .
      ROCK  IS    PUSH  .    .
      KEKE  IS    SWAP  AND  STILL
    steps:
      - do: right
        expect:
          board: |
            .  baba  keke+rock  .  .

  - id: baba/locked/pulled-swap-moves-still
    title: A pulled SWAP object moves a STILL one in both versions
    covers: [baba.locked.still-swapped, baba.locked.still-swapped-by-swap]
    board: |
      rock  baba+keke  .      .    .
      BABA  IS         YOU    .    .
      ROCK  IS         PULL   AND  SWAP
      KEKE  IS         STILL  .    .
    steps:
      - do: right
        expect:
          board: |
            keke  rock  baba  .  .
