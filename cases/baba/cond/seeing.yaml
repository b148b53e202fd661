suite: baba
versions: [448, 480]
cases:
  - id: baba/cond/seeing-noun
    title: SEEING reaches any distance ahead, but not behind or on the own tile
    covers: [baba.cond.seeing, baba.word.seeing]
    board: |
      baba  key     .     baba+rock  baba
      .     .       .     .          .
      BABA  SEEING  ROCK  IS         YOU
    steps:
      - do: down
        expect:
          board: |
            .     key  .  baba+rock  baba
            baba  .    .  .          .

  - id: baba/cond/seeing-follows-facing
    title: SEEING looks the way that the subject faces
    covers: [baba.cond.seeing]
    board: |
      rock     .       baba:left  .   .
      .        .       .          .   .
      baba:up  .       baba:left  .   .
      .        .       .          .   .
      BABA     SEEING  ROCK       IS  YOU
    steps:
      - do: right
        expect:
          board: |
            rock  .     .     baba  .
            .     .     .     .     .
            .     baba  baba  .     .

  - id: baba/cond/not-seeing-noun
    title: NOT SEEING holds wherever SEEING does not
    covers: [baba.cond.seeing]
    board: |
      baba  .    rock    baba  .   .
      .     .    .       .     .   .
      BABA  NOT  SEEING  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .  rock  .     .  .
            .     .  .     baba  .  .

  - id: baba/cond/seeing-repeated-noun
    title: A repeated argument of SEEING needs two objects in sight
    covers: [baba.cond.seeing, baba.cond.claiming]
    board: |
      baba  rock    baba  rock  .     .   .
      .     .       .     .     .     .   .
      BABA  SEEING  ROCK  AND   ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     rock  baba  rock  .  .  .
            baba  .     .     .     .  .  .

  - id: baba/cond/seeing-text
    title: SEEING TEXT is met by any text
    covers: [baba.cond.seeing, baba.cond.text-argument]
    board: |
      baba  .       KEY   baba  key
      .     .       .     .     .
      BABA  SEEING  TEXT  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            .     .  KEY  baba  key
            baba  .  .    .     .

  - id: baba/cond/seeing-negated-noun
    title: SEEING NOT ROCK is met by neither a rock, text nor an empty
    covers: [baba.cond.seeing, baba.cond.negated-noun]
    board: |
      baba  .       key   .     .   .
      .     .       .     .     .   .
      baba  .       rock  KEY   .   .
      .     .       .     .     .   .
      BABA  SEEING  NOT   ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     .  key   .    .  .
            baba  .  .     .    .  .
            baba  .  rock  KEY  .  .

  - id: baba/cond/seeing-not-empty
    title: SEEING NOT EMPTY means the same as SEEING EMPTY
    covers: [baba.empty.not-empty-argument]
    board: |
      baba  rock    rock  rock   rock  rock
      .     .       .     .      .     .
      baba  .       .     .      .     .
      .     .       .     .      .     .
      BABA  SEEING  NOT   EMPTY  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            baba  rock  rock  rock  rock  rock
            .     .     .     .     .     .
            .     .     .     .     .     .
            baba  .     .     .     .     .

  - id: baba/cond/seeing-level
    title: SEEING LEVEL always holds for an object, and a second LEVEL needs an icon
    covers: [baba.cond.seeing, baba.cond.level-argument]
    board: |
      keke  .       level  keke  baba   .   .
      .     .       .      .     .      .   .
      BABA  SEEING  LEVEL  IS    YOU    .   .
      KEKE  SEEING  LEVEL  AND   LEVEL  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     .  level  keke  .     .  .
            keke  .  .      .     baba  .  .

  - id: baba/cond/seeing-hidden
    title: A hidden object is not seen
    covers: [baba.cond.seeing]
    board: |
      baba  rock    baba  rock+tile  .
      .     .       .     .          .
      BABA  SEEING  ROCK  IS         YOU
      ROCK  ON      TILE  IS         HIDE
    steps:
      - do: down
        expect:
          board: |
            .     rock  baba  rock+tile  .
            baba  .     .     .          .

  - id: baba/cond/seeing-hidden-as-empty
    title: A tile with only hidden objects is seen as an empty
    covers: [baba.cond.seeing]
    board: |
      baba  rock    key    baba  key
      .     .       .      .     .
      BABA  SEEING  EMPTY  IS    YOU
      ROCK  IS      HIDE   .     .
    steps:
      - do: down
        expect:
          board: |
            .     rock  key  baba  key
            baba  .     .    .     .

  - id: baba/cond/seeing-without-facing
    title: With no facing, SEEING is false
    covers: [baba.cond.seeing, baba.facing.five]
    board: |
      baba:none  baba    rock  .   .
      .          .       .     .   .
      BABA       SEEING  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .     rock  .  .
            .     baba  .     .  .

  - id: baba/cond/not-seeing-conditionally-hidden
    title: NOT SEEING sees an object that is hidden by a condition on its own tile only in 448
    covers: [baba.cond.not-seeing-hide, baba.cond.not-seeing]
    note: >-
      In 448, ON TILE is tested on the top left corner of the border, so the first Baba is neither SEEING nor NOT SEEING the
      rock.
    board: |
      baba  rock+tile  baba    .     .     .
      .     .          .       .     .     .
      BABA  NOT        SEEING  ROCK  IS    YOU
      ROCK  ON         TILE    IS    HIDE  .
    steps:
      - do: down
        expect:
          board: |
            baba  rock+tile  .     .  .  .
            .     .          baba  .  .  .
        expect@480:
          board: |
            .     rock+tile  .     .  .  .
            baba  .          baba  .  .  .

  - id: baba/cond/not-seeing-hidden
    title: NOT SEEING does not see an object that is hidden without conditions
    covers: [baba.cond.seeing]
    contrasts: [baba.cond.not-seeing-hide]
    board: |
      baba  rock+tile  baba    .     .   .
      .     .          .       .     .   .
      BABA  NOT        SEEING  ROCK  IS  YOU
      ROCK  IS         HIDE    .     .   .
    steps:
      - do: down
        expect:
          board: |
            .     rock+tile  .     .  .  .
            baba  .          baba  .  .  .

  - id: baba/cond/not-seeing-not-lonely-hidden
    title: For NOT SEEING, an object that is hidden when NOT LONELY is hidden even when alone in 448, but not in 480
    covers: [baba.cond.not-seeing-hide, baba.word.seeing@480]
    board: |
      baba  rock    .       .     .     .
      .     .       .       .     .     .
      BABA  NOT     SEEING  ROCK  IS    YOU
      NOT   LONELY  ROCK    IS    HIDE  .
    steps:
      - do: down
        expect:
          board: |
            .     rock  .  .  .  .
            baba  .     .  .  .  .
        expect@480:
          board: |
            baba  rock  .  .  .  .
            .     .     .  .  .  .
