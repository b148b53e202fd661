suite: baba
versions: [448, 480]
cases:
  - id: baba/limit/six-per-tile
    title: The seventh and eighth object of a name on a tile vanish without a drop
    covers: [baba.limit.six-per-tile]
    evidence: quirks-0121
    board: |
      baba*4  baba*4  .
      .       .       .
      BABA    IS      YOU
      BABA    HAS     KEY
    steps:
      - do: left
        expect:
          board: |
            baba*6  .  .

  - id: baba/limit/last-ones-go
    title: The objects that go are the last in ID order, even if SAFE
    covers: [baba.limit.six-per-tile]
    board: |
      rock:up*6+rock:down  .   .
      .                    .   .
      ROCK                 IS  SAFE
    steps:
      - do: wait
        expect:
          board: |
            rock:up*6  .  .

  - id: baba/limit/counted-by-name
    title: Each name is counted apart, and so is each word
    covers: [baba.limit.six-per-tile]
    board: |
      rock*7+box*6  .  WIN*7+YOU*6
    steps:
      - do: wait
        expect:
          board: |
            rock*6+box*6  .  WIN*6+YOU*6

  - id: baba/limit/made-objects-are-limited
    title: The limit also applies after the end-of-turn effects
    covers: [baba.limit.six-per-tile]
    board: |
      keke*4  .     .     .    .
      .       .     .     .    .
      KEKE    MAKE  ROCK  AND  ROCK
    steps:
      - do: wait
        expect:
          board: |
            keke*4+rock*6  .  .  .  .

  - id: baba/limit/limit-before-effects
    title: The seventh object is gone before the end-of-turn effects, so it drops nothing
    covers: [baba.limit.six-per-tile]
    note: Only the seventh box faces up, and only a box that faces up would drop a key.
    board: |
      box*6+box:up+water  .       .     .    .
      .                   .       .     .    .
      WATER               IS      SINK  .    .
      BOX                 FACING  UP    HAS  KEY
    steps:
      - do: wait
        expect:
          board: |
            .  .  .  .  .

  - id: baba/limit/icons-are-exempt
    title: Level icons of the setup are never removed by the limit
    covers: [baba.limit.six-per-tile]
    evidence: quirks-0122
    board: |
      level*4  level*4  .          .    .    .
      .        .        .          .    .    .
      LEVEL    IS       NUDGELEFT  AND  NOT  STOP
    steps:
      - do: wait
        expect:
          board: |
            level*8  .  .  .  .  .

  - id: baba/limit/made-icons-are-not-exempt
    title: Level icons that were other objects are limited like them
    covers: [baba.limit.six-per-tile]
    board: |
      keke*4  .   .      .    .
      .       .   .      .    .
      KEKE    IS  LEVEL  AND  LEVEL
    steps:
      - do: wait
        expect:
          board: |
            level*6  .  .  .  .

  - id: baba/limit/heirs-of-icons-are-exempt
    title: What a level icon of the setup makes is exempt too
    covers: [baba.limit.six-per-tile]
    board: |
      level*7  .     .
      .        .     .
      LEVEL    MAKE  ROCK
    steps:
      - do: wait
        expect:
          board: |
            level*7+rock*7  .  .

  - id: baba/limit/too-many-readings
    title: A line of stacked nouns with more than 5000 readings is too complex until an undo in 448, and is split into harmless runs in 480
    covers: [baba.limit.too-complex@448, baba.undo.level@448, baba.parse.run-split]
    evidence: quirks-0131
    unreported: [rules]
    note: In 448, the push joins six stacks of six nouns, which makes 46656 readings.
    board: |
      baba  BABA+KEKE+ME+ROCK+BOX+KEY  .    BABA+KEKE+ME+ROCK+BOX+KEY  BABA+KEKE+ME+ROCK+BOX+KEY  BABA+KEKE+ME+ROCK+BOX+KEY  BABA+KEKE+ME+ROCK+BOX+KEY  BABA+KEKE+ME+ROCK+BOX+KEY
      .     .                          .    .                          .                          .                          .                          .
      BABA  IS                         YOU  .                          .                          .                          .                          .
    steps:
      - do: right
        expect:
          status: too-complex
          objects: []
        expect@480:
          status: playing
      - do: undo
        expect:
          status: playing

  - id: baba/limit/many-readings
    title: A run with 1024 readings is not too complex
    covers: [baba.limit.too-complex]
    evidence: quirks-0132
    note: The community wiki puts the limit at about 1000.
    board: |
      baba  BABA+KEKE+ME+ROCK  .    BABA+KEKE+ME+ROCK  BABA+KEKE+ME+ROCK  BABA+KEKE+ME+ROCK  BABA+KEKE+ME+ROCK
      .     .                  .    .                  .                  .                  .
      BABA  IS                 YOU  .                  .                  .                  .
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba  BABA+KEKE+ME+ROCK  BABA+KEKE+ME+ROCK  BABA+KEKE+ME+ROCK  BABA+KEKE+ME+ROCK  BABA+KEKE+ME+ROCK

  - id: baba/limit/too-many-objects
    title: A level that comes to hold more than 2000 objects is too complex
    covers: [baba.limit.objects]
    incidental: [baba.empty.all-no-facing]
    note: Each of the 148 empties gets one object of each of the 14 nouns.
    board: |
      EMPTY  IS    ALL  .     .    .    .     .     .     .     .     .     .    .    .
      .      .     .    .     .    .    .     .     .     .     .     .     .    .    .
      BABA   KEKE  ME   ROCK  BOX  KEY  DOOR  WALL  FLAG  STAR  LOVE  TREE  ICE  BAT  .
      .      .     .    .     .    .    .     .     .     .     .     .     .    .    .
      .      .     .    .     .    .    .     .     .     .     .     .     .    .    .
      .      .     .    .     .    .    .     .     .     .     .     .     .    .    .
      .      .     .    .     .    .    .     .     .     .     .     .     .    .    .
      .      .     .    .     .    .    .     .     .     .     .     .     .    .    .
      .      .     .    .     .    .    .     .     .     .     .     .     .    .    .
      .      .     .    .     .    .    .     .     .     .     .     .     .    .    .
      .      .     .    .     .    .    .     .     .     .     .     .     .    .    .
    steps:
      - do: wait
        expect:
          status: too-complex

  - id: baba/limit/seventh-by-id-not-arrival
    title: The seventh on a tile is the one with the highest ID, not the one that came last
    covers: [baba.limit.six-per-tile]
    board: |
      belt+rock  rock:up*6  .
      BELT       IS         SHIFT
    steps:
      - do: wait
        expect:
          board: |
            belt  rock:right+rock:up*5  .

  - id: baba/limit/seventh-of-a-pile-vanishes
    title: Of seven players that pile up on one tile, six remain
    covers: [baba.limit.six-per-tile]
    board: |
      baba  baba  baba  baba  baba  baba  baba
      .     .     .     .     .     .     .
      BABA  IS    YOU   .     .     .     .
    steps:
      - do: [left, left, left, left, left, left]
        expect:
          board: |
            baba*6  .  .  .  .  .  .
