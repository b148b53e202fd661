suite: baba
versions: [448, 480]
cases:
  - id: baba/first-rung/earlier-rule-turns-first
    title: Of two blocked movers, the one whose rule has the earlier text turns around first
    covers: [baba.parse.table-order, baba.move.ranks]
    contrasts: [baba.parse.retry-order, baba.parse.stray-word-order]
    note: Me turns around and leaves, so Keke's way is clear.
    board: |
      .  .     keke  me
      .  .     .     .
      .  ME    IS    MOVE
      .  KEKE  IS    MOVE
      .  ME    IS    STOP
    steps:
      - do: up
        expect:
          board: |
            .  .  me  keke

  - id: baba/first-rung/rule-behind-stray-noun-goes-last
    title: A rule behind a stray noun goes last, so the other mover turns around first
    covers: [baba.parse.retry-order]
    board: |
      .    .     keke  me
      .    .     .     .
      BOX  ME    IS    MOVE
      .    KEKE  IS    MOVE
      .    ME    IS    STOP
    steps:
      - do: up
        expect:
          board: |
            .  keke  me  .

  - id: baba/first-rung/second-rule-of-a-line-goes-last
    title: The second rule of a line goes last, so the other mover turns around first
    covers: [baba.parse.retry-order]
    board: |
      .    .   .     keke  me
      .    .   .     .     .
      BOX  IS  ME    IS    MOVE
      .    .   KEKE  IS    MOVE
      .    .   ME    IS    STOP
    steps:
      - do: up
        expect:
          board: |
            .  .  keke  me  .

  - id: baba/first-rung/rule-behind-stray-property-goes-first
    title: A stray property gives the rule behind it its own early place, only in 448
    covers: [baba.parse.table-order, baba.parse.stray-word-order@448]
    board: |
      .    .     keke  me
      .    .     .     .
      .    ME    IS    MOVE
      WIN  KEKE  IS    MOVE
      .    ME    IS    STOP
    steps:
      - do: up
        expect:
          board: |
            .  keke  me  .
        expect@480:
          board: |
            .  .  me  keke

  - id: baba/first-rung/results-noun-by-noun
    title: All that one noun turns into is made before what the next noun turns into
    covers: [baba.change.planned-first]
    note: The Kekes meet head on. The rock's was made first, so it turns around, and the other follows it.
    board: |
      .     box  .     rock  .
      .     .    .     .     .
      ROCK  IS   FLAG  .     .
      BOX   IS   KEKE  .     .
      ROCK  IS   KEKE  .     .
      ROCK  IS   YOU   .     .
      KEKE  IS   MOVE  .     .
      KEKE  IS   STOP  .     .
    steps:
      - do: [left, up]
        expect:
          board: |
            .  .  flag+keke  keke  .

  - id: baba/first-rung/results-object-by-object
    title: All that one object turns into is made before what the next object turns into
    covers: [baba.change.outcomes]
    note: Two pairs of Kekes push each other head on. Both of the right pair push last, so all go left.
    board: |
      baba  .   .     .  baba
      .     .   .     .  .
      BABA  IS  YOU   .  .
      BABA  IS  MOVE  .  .
      BABA  IS  KEKE  .  .
      BABA  IS  KEKE  .  .
      KEKE  IS  MOVE  .  .
      KEKE  IS  PUSH  .  .
    steps:
      - do: [left, up]
        expect:
          board: |
            keke*2  keke*2  .  .  .
