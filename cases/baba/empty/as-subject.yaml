suite: baba
versions: [448, 480]
cases:
  - id: baba/empty/near-object
    title: EMPTY NEAR ROCK holds on the eight tiles around a rock
    covers: [baba.empty.subject-infix]
    board: |
      .      .     .      .     .
      .      rock  .      .     .
      .      .     .      .     .
      .      .     .      .     .
      EMPTY  IS    RIGHT  .     .
      EMPTY  NEAR  ROCK   MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            key  key   key  .  .
            key  rock  key  .  .
            key  key   key  .  .

  - id: baba/empty/above-object
    title: EMPTY ABOVE ROCK holds all the way up from a rock
    covers: [baba.empty.subject-infix]
    board: |
      .      .      .      .     .
      .      .      .      .     .
      .      rock   .      .     .
      .      .      .      .     .
      EMPTY  IS     RIGHT  .     .
      EMPTY  ABOVE  ROCK   MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            .  key   .  .  .
            .  key   .  .  .
            .  rock  .  .  .

  - id: baba/empty/near-empty-needs-another
    title: An empty is not NEAR itself
    covers: [baba.empty.subject-infix]
    board: |
      .      .     tile   .     tile
      EMPTY  IS    RIGHT  tile  tile
      EMPTY  NEAR  EMPTY  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            key  key  tile  .  tile

  - id: baba/empty/facing-object
    title: EMPTY FACING ROCK uses the facing that the rules give the empty
    covers: [baba.empty.subject-infix]
    board: |
      .      rock    .     .     .
      .      .       .     .     .
      EMPTY  IS      LEFT  .     .
      EMPTY  FACING  ROCK  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            .  rock  key  .  .

  - id: baba/empty/seeing-object
    title: EMPTY SEEING ROCK holds along the line that leads to a rock
    covers: [baba.empty.subject-infix]
    board: |
      .      .       rock   .     .
      .      .       .      .     .
      EMPTY  IS      RIGHT  .     .
      EMPTY  SEEING  ROCK   MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            key  key  rock  .  .

  - id: baba/empty/no-facing-faces-nothing
    title: For an empty with no facing FACING ROCK is false, and NOT FACING ROCK is true only in 480
    covers: [baba.facing.five, baba.cond.not-facing, baba.cond.not-facing-no-facing]
    board: |
      baba   .       .       rock  .     .
      .      .       .       .     .     .
      BABA   IS      YOU     .     .     .
      EMPTY  FACING  ROCK    IS    STOP  .
      EMPTY  NOT     FACING  ROCK  IS    STOP
    steps:
      - do: [right, right]
        expect:
          board: |
            .  .  baba  rock  .  .
        expect@480:
          board: |
            baba  .  .  rock  .  .

  - id: baba/empty/no-facing-is-not-facing-up
    title: An empty with no facing is NOT FACING UP
    covers: [baba.facing.five]
    contrasts: [baba.cond.not-facing-no-facing]
    board: |
      baba   tile  .       .   .   .
      .      .     .       .   .   .
      BABA   IS    YOU     .   .   .
      EMPTY  NOT   FACING  UP  IS  STOP
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba+tile  .  .  .  .

  - id: baba/empty/without-empty-skips-itself
    title: The only empty of a board is WITHOUT EMPTY
    covers: [baba.empty.subject-infix]
    board: |
      baba   tile     tile   .     tile
      BABA   IS       YOU    tile  tile
      EMPTY  IS       RIGHT  tile  tile
      EMPTY  WITHOUT  EMPTY  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            baba  tile  tile  key  tile
      - do: [undo, right]
        expect:
          board: |
            .  baba+tile  tile  .  tile

  - id: baba/empty/feeling-property
    title: An empty feels the properties that hold on its tile
    covers: [baba.empty.subject-infix]
    board: |
      flag   .        tile   .     tile
      EMPTY  IS       RIGHT  tile  tile
      EMPTY  NEXTTO   FLAG   IS    HOT
      EMPTY  FEELING  HOT    MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            flag  key  tile  .  tile

  - id: baba/empty/on-level-only
    title: An empty is ON LEVEL, but not ON LEVEL AND anything else
    covers: [baba.empty.subject-on]
    board: |
      tile   .   tile   tile  tile  tile  tile
      EMPTY  IS  RIGHT  tile  tile  tile  tile
      EMPTY  ON  LEVEL  MAKE  KEY   tile  tile
      EMPTY  ON  LEVEL  AND   TILE  MAKE  ROCK
    steps:
      - do: wait
        expect:
          board: |
            tile  key  tile  tile  tile  tile  tile

  - id: baba/empty/not-on-empty-is-false
    title: EMPTY NOT ON EMPTY holds for no empty in 448, and for every empty in 480
    covers: [baba.empty.not-on-empty, baba.cond.not-on]
    evidence: quirks-0048
    board: |
      rock   .    .   .      .   .
      .      .    .   .      .   .
      EMPTY  NOT  ON  EMPTY  IS  KEKE
      .      .    .   .      .   .
      EMPTY  IS   UP  .      .   .
    steps:
      - do: wait
        expect:
          board: |
            rock  .  .  .  .  .
        expect@480:
          board: |
            rock   keke  keke  keke   keke  keke
            keke   keke  keke  keke   keke  keke
            EMPTY  NOT   ON    EMPTY  IS    KEKE
            keke   keke  keke  keke   keke  keke
            EMPTY  IS    UP    keke   keke  keke

  - id: baba/empty/neither-on-nor-not-on-empty
    title: An empty is never ON EMPTY, and is NOT ON EMPTY only in 480
    covers: [baba.empty.not-on-empty, baba.cond.not-on]
    board: |
      baba   .    .      .      .     .
      .      .    .      .      .     .
      BABA   IS   YOU    .      .     .
      EMPTY  ON   EMPTY  IS     STOP  .
      EMPTY  NOT  ON     EMPTY  IS    STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .  .
        expect@480:
          board: |
            baba  .  .  .  .  .

  - id: baba/empty/not-on-object
    title: EMPTY NOT ON ROCK holds for every empty
    covers: [baba.empty.subject-on]
    contrasts: [baba.empty.not-on-empty]
    board: |
      rock   .    tile   tile  tile  tile
      EMPTY  IS   RIGHT  tile  tile  tile
      EMPTY  NOT  ON     ROCK  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            rock  key  tile  tile  tile  tile

  - id: baba/empty/always-lonely
    title: An empty is LONELY and never NOT LONELY
    covers: [baba.empty.subject-prefix]
    board: |
      tile    .       tile   tile  tile
      EMPTY   IS      RIGHT  tile  tile
      LONELY  EMPTY   MAKE   KEY   tile
      NOT     LONELY  EMPTY  MAKE  ROCK
    steps:
      - do: wait
        expect:
          board: |
            tile  key  tile  tile  tile

  - id: baba/empty/idle-after-wait
    title: An empty is IDLE after a wait
    covers: [baba.empty.subject-prefix]
    board: |
      tile   .      tile   tile
      EMPTY  IS     RIGHT  tile
      IDLE   EMPTY  MAKE   KEY
    steps:
      - do: right
        expect:
          board: |
            tile  .  tile  tile
      - do: wait
        expect:
          board: |
            tile  key  tile  tile

  - id: baba/empty/empty-near-a-rock-blocks
    title: EMPTY NEAR ROCK IS STOP stops a player two tiles short of the rock
    covers: [baba.empty.subject-infix]
    board: |
      baba   .     .     rock  .
      .      .     .     .     .
      BABA   IS    YOU   .     .
      EMPTY  NEAR  ROCK  IS    STOP
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba  .  rock  .

  - id: baba/empty/empty-on-a-rock-is-none
    title: EMPTY ON ROCK IS STOP stops nobody, even beside a rock
    covers: [baba.empty.subject-on]
    board: |
      baba   .   rock  .   .
      .      .   .     .   .
      BABA   IS  YOU   .   .
      EMPTY  ON  ROCK  IS  STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  .  .

  - id: baba/empty/lonely-empty-blocks
    title: LONELY EMPTY IS STOP stops a player
    covers: [baba.empty.subject-prefix]
    board: |
      baba    .      .    .
      BABA    IS     YOU  .
      LONELY  EMPTY  IS   STOP
    steps:
      - do: right
        expect:
          board: |
            baba  .  .  .
