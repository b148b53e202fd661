suite: baba
versions: [480]
cases:
  - id: baba/hold/level-holds-movers
    title: Under LEVEL IS HOLD neither YOU nor MOVE objects step
    covers: [baba.level.hold]
    board: |
      baba   .   keke  .
      .      .   .     .
      LEVEL  IS  HOLD  .
      BABA   IS  YOU   .
      KEKE   IS  MOVE  .
    steps:
      - do: right
        expect:
          board: |
            baba:right  .  keke:right  .
      - do: down
        expect:
          board: |
            baba:down  .  keke:right  .
      - do: wait
        expect:
          board: |
            baba:down  .  keke:right  .

  - id: baba/hold/level-holds-the-pushed
    title: Under LEVEL IS HOLD a floating player cannot push
    covers: [baba.level.hold]
    board: |
      baba   rock  .     .    .
      .      .     .     .    .
      LEVEL  IS    HOLD  .    .
      BABA   IS    YOU   AND  FLOAT
      ROCK   IS    PUSH  .    .
    steps:
      - do: right
        expect:
          board: |
            baba  rock  .  .  .
      - do: right
        expect:
          board: |
            baba  rock  .  .  .

  - id: baba/hold/floating-level-holds-floaters
    title: A floating HOLD level holds only what floats
    covers: [baba.level.hold]
    board: |
      baba   .    .     .   .
      keke   .    .     .   .
      BABA   AND  KEKE  IS  YOU
      .      .    .     .   .
      LEVEL  AND  KEKE  IS  FLOAT
      LEVEL  IS   HOLD  .   .
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .

  - id: baba/hold/level-itself-moves
    title: A HOLD level is not stuck itself
    covers: [baba.level.hold, baba.level.you]
    board: |
      baba   .   .     .    .    .    .
      .      .   .     .    .    .    .
      LEVEL  IS  HOLD  AND  YOU  AND  MOVE
      BABA   IS  YOU   .    .    .    .
    steps:
      - do: right
        expect:
          board: |
            baba  .  .  .  .  .  .
          level: { x: 2, y: 0 }

  - id: baba/hold/level-holds-fallers
    title: Under LEVEL IS HOLD nothing on its layer falls
    covers: [baba.level.hold]
    board: |
      rock   .   .
      .      .   .
      ROCK   IS  FALL
      LEVEL  IS  HOLD
    steps:
      - do: wait
        expect:
          board: |
            rock  .  .

  - id: baba/hold/level-hold-does-not-stop-tele
    title: LEVEL IS HOLD does not keep an object from being teleported
    covers: [baba.word.tele]
    board: |
      rock+ice  .   ice
      ICE       IS  TELE
      LEVEL     IS  HOLD
    steps:
      - do: wait
        expect:
          board: |
            ice  .  ice+rock

  - id: baba/hold/level-holds-empties
    title: Under LEVEL IS HOLD a MOVE empty does not push a floating object
    covers: [baba.level.hold, baba.empty.held-back]
    board: |
      .      rock  .     .    .
      ROCK   IS    PUSH  AND  FLOAT
      EMPTY  IS    MOVE  AND  RIGHT
      LEVEL  IS    HOLD  .    .
    steps:
      - do: wait
        expect:
          board: |
            .  rock  .  .  .

  - id: baba/hold/level-not-hold
    title: LEVEL IS NOT HOLD frees everything again
    covers: [baba.word.you]
    board: |
      baba   .   .     .
      BABA   IS  YOU   .
      LEVEL  IS  HOLD  .
      LEVEL  IS  NOT   HOLD
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
