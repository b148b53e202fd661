suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/broken-player-stays
    title: A broken player does not move, while one of another kind does
    covers: [baba.word.broken]
    board: |
      baba  keke  .
      .     .     .
      BABA  IS    YOU
      KEKE  IS    YOU
      BABA  IS    BROKEN
    steps:
      - do: down
        expect:
          board: |
            baba  .     .
            .     keke  .

  - id: baba/second-rung/broken-flag-does-not-win
    title: A broken flag is not WIN
    covers: [baba.word.broken]
    board: |
      baba  flag  .
      .     .     .
      BABA  IS    YOU
      FLAG  IS    WIN
      FLAG  IS    BROKEN
    steps:
      - do: right
        expect:
          status: playing

  - id: baba/second-rung/broken-object-still-sinks
    title: A broken object is still destroyed by another's SINK
    covers: [baba.word.sink]
    board: |
      baba   water  rock    .
      .      .      .       .
      BABA   IS     YOU     .
      WATER  IS     SINK    .
      WATER  IS     PUSH    .
      ROCK   IS     BROKEN  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .

  - id: baba/second-rung/broken-noun-keeps-its-word
    title: The word of a broken kind is still pushed
    covers: [baba.base.text-push]
    board: |
      baba  ROCK  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    BROKEN
    steps:
      - do: right
        expect:
          board: |
            .  baba  ROCK

  - id: baba/second-rung/broken-at-once
    title: BROKEN takes hold in the turn in which it is formed
    covers: [baba.word.broken]
    board: |
      baba  FLAG  .    IS  BROKEN
      baba  flag  .    .   .
      .     .     .    .   .
      BABA  IS    YOU  .   .
      FLAG  IS    WIN  .   .
    steps:
      - do: right
        expect:
          status: playing

  - id: baba/second-rung/broken-is-not-transformed
    title: A broken object is not transformed
    covers: [baba.word.broken]
    board: |
      baba  ROCK  .       IS  KEY
      .     .     .       .   .
      rock  .     .       .   .
      .     .     .       .   .
      BABA  IS    YOU     .   .
      ROCK  IS    BROKEN  .   .
    steps:
      - do: right
        expect:
          board: |
            .     baba  ROCK  IS  KEY
            .     .     .     .   .
            rock  .     .     .   .
