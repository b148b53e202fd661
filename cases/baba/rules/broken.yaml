suite: baba
versions: [448, 480]
cases:
  - id: baba/rules/broken-conditional
    title: Only the objects that meet the condition are broken
    covers: [baba.word.broken]
    board: |
      baba+tile  baba  .     .   .
      .          .     .     .   .
      BABA       IS    YOU   .   .
      BABA       ON    TILE  IS  BROKEN
    steps:
      - do: down
        expect:
          board: |
            baba+tile  .     .  .  .
            .          baba  .  .  .

  - id: baba/rules/broken-cancelled
    title: IS NOT BROKEN cancels BROKEN
    covers: [baba.word.broken, baba.rules.cancel]
    board: |
      baba  keke  .     .       .    .    .
      .     .     .     .       .    .    .
      BABA  AND   KEKE  IS      YOU  AND  BROKEN
      BABA  IS    NOT   BROKEN  .    .    .
    steps:
      - do: down
        expect:
          board: |
            .     keke  .  .  .  .  .
            baba  .     .  .  .  .  .

  - id: baba/rules/broken-text
    title: Broken text cannot be pushed but still forms sentences
    covers: [baba.word.broken]
    board: |
      baba  KEY  .
      .     .    .
      BABA  IS   YOU
      TEXT  IS   BROKEN
    steps:
      - do: right
        expect:
          board: |
            .  baba+KEY  .

  - id: baba/rules/broken-drops-nothing
    title: A broken object can be destroyed by another's rule, and drops nothing
    covers: [baba.word.broken]
    board: |
      water  box  .       .    .
      .      .    .       .    .
      WATER  IS   YOU     AND  SINK
      BOX    HAS  KEY     .    .
      BOX    IS   BROKEN  .    .
    steps:
      - do: right
        expect:
          board: |
            .  .  .  .  .

  - id: baba/rules/broken-seen-by-conditions
    title: Conditions see broken objects
    covers: [baba.rules.broken-unseen]
    board: |
      baba+rock  baba  .       .   .
      .          .     .       .   .
      BABA       ON    ROCK    IS  YOU
      ROCK       IS    BROKEN  .   .
    steps:
      - do: down
        expect:
          board: |
            rock  baba  .  .  .
            baba  .     .  .  .

  - id: baba/rules/broken-not-feared
    title: FEAR does not find a broken object
    covers: [baba.rules.broken-unseen]
    board: |
      rock  keke  .       .    .
      key   keke  .       .    .
      .     .     .       .    .
      KEKE  FEAR  ROCK    AND  KEY
      ROCK  IS    BROKEN  .    .
    steps:
      - do: wait
        expect:
          board: |
            rock  keke  .     .  .
            key   .     keke  .  .

  - id: baba/rules/broken-not-followed
    title: FOLLOW passes over a broken object
    covers: [baba.rules.broken-unseen]
    board: |
      rock+tile  keke:up  .     .   rock
      .          .        .     .   .
      KEKE       FOLLOW   ROCK  .   .
      ROCK       ON       TILE  IS  BROKEN
    steps:
      - do: wait
        expect:
          board: |
            rock+tile  keke:right  .  .  rock

  - id: baba/rules/broken-not-eaten-by-overlap
    title: EAT does not find a broken object on the eater's tile
    covers: [baba.rules.broken-unseen]
    board: |
      keke+rock  keke+key  .       .    .
      .          .         .       .    .
      KEKE       EAT       ROCK    AND  KEY
      ROCK       IS        BROKEN  .    .
    steps:
      - do: wait
        expect:
          board: |
            keke+rock  keke  .  .  .

  - id: baba/rules/broken-eaten-by-movement
    title: A moving eater eats a broken object
    covers: [baba.rules.broken-unseen]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      BABA  EAT   ROCK
      ROCK  IS    BROKEN
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/rules/broken-overlooked-by-all
    title: IS ALL creates a noun again beside a broken one
    covers: [baba.rules.broken-unseen]
    board: |
      keke+rock+key  .   .
      .              .   .
      KEKE           IS  ALL
      ROCK           IS  BROKEN
    steps:
      - do: wait
        expect:
          board: |
            keke+rock*2+key  .  .

  - id: baba/rules/broken-seen-by-make
    title: MAKE creates nothing where a broken object of that name stands
    covers: [baba.rules.broken-unseen]
    board: |
      keke+rock  keke  .
      .          .     .
      KEKE       MAKE  ROCK
      ROCK       IS    BROKEN
    steps:
      - do: wait
        expect:
          board: |
            keke+rock  keke+rock  .

  - id: baba/rules/broken-seen-by-more
    title: MORE does not spread onto a broken object of its kind
    covers: [baba.rules.broken-unseen]
    board: |
      rock  rock+tile  .     .   .
      .     .          .     .   .
      ROCK  IS         MORE  .   .
      ROCK  ON         TILE  IS  BROKEN
    steps:
      - do: wait
        expect:
          board: |
            rock  rock+tile  .  .  .
            rock  .          .  .  .

  - id: baba/rules/broken-at-once
    title: BROKEN formed by a push stops a transformation in the same turn
    covers: [baba.rules.broken-timing]
    board: |
      baba  KEKE  .     IS  BROKEN
      .     .     .     .   .
      keke  rock  .     .   .
      .     .     .     .   .
      BABA  IS    YOU   .   .
      KEKE  AND   ROCK  IS  FLAG
    steps:
      - do: right
        expect:
          board: |
            .     baba  KEKE  IS  BROKEN
            .     .     .     .   .
            keke  flag  .     .   .

  - id: baba/rules/broken-lingers
    title: An object is still broken for transformation in the turn that ends the last BROKEN rule
    covers: [baba.rules.broken-timing]
    board: |
      .     .   baba    .  keke
      KEKE  IS  BROKEN  .  .
      .     .   .       .  .
      .     .   .       .  .
      BABA  IS  YOU     .  .
      KEKE  IS  FLAG    .  .
    steps:
      - do: down
        expect:
          board: |
            .     .   .       .  keke
            KEKE  IS  baba    .  .
            .     .   BROKEN  .  .
      - do: wait
        expect:
          board: |
            .     .   .       .  flag
            KEKE  IS  baba    .  .
            .     .   BROKEN  .  .

  - id: baba/rules/broken-ends-at-once
    title: An object is mended at once if some other BROKEN rule remains
    covers: [baba.rules.broken-timing]
    board: |
      .     .   baba    .  keke
      KEKE  IS  BROKEN  .  .
      .     .   .       .  .
      .     .   .       .  .
      BABA  IS  YOU     .  .
      KEKE  IS  FLAG    .  .
      ROCK  IS  BROKEN  .  .
    steps:
      - do: down
        expect:
          board: |
            .     .   .       .  flag
            KEKE  IS  baba    .  .
            .     .   BROKEN  .  .

  - id: baba/rules/broken-by-feeling-stays
    title: An object that is broken by feeling a property stays broken
    covers: [baba.word.broken]
    note: The test for BROKEN disregards the object's own flag, so it still feels RED.
    board: |
      baba  .        .     .   .
      keke  .        .     .   .
      .     .        .     .   .
      BABA  AND      KEKE  IS  YOU
      BABA  IS       RED   .   .
      .     .        .     .   .
      BABA  FEELING  RED   IS  BROKEN
    steps:
      - do: [right, right]
        expect:
          board: |
            baba  .  .     .  .
            .     .  keke  .  .
