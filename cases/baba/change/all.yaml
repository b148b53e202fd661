suite: baba
versions: [448, 480]
cases:
  - id: baba/change/all-adds-objects
    title: A IS ALL adds the other nouns to an object's tile, and keeps the object
    covers: [baba.change.create, baba.change.all]
    evidence: quirks-0175
    board: |
      keke  .   .    rock
      .     .   .    .
      KEKE  IS  ALL  .
    steps:
      - do: wait
        expect:
          board: |
            keke+rock  .  .  rock

  - id: baba/change/more-make-and-has
    title: MORE, MAKE and HAS each create objects
    covers: [baba.change.create]
    evidence: quirks-0176
    board: |
      rock  .     .     keke  .  box+tile
      .     .     .     .     .  .
      ROCK  IS    MORE  .     .  .
      KEKE  MAKE  KEY   .     .  .
      BOX   HAS   ME    .     .  .
      BOX   IS    WEAK  .     .  .
    steps:
      - do: wait
        expect:
          board: |
            rock  rock  .  keke+key  .  me+tile
            rock  .     .  .         .  .

  - id: baba/change/all-knows-words
    title: A noun counts for ALL even if only its word is in the level
    covers: [baba.change.all]
    board: |
      keke:up  .   ROCK
      .        .   .
      KEKE     IS  ALL
    steps:
      - do: wait
        expect:
          board: |
            keke+rock:up  .  ROCK

  - id: baba/change/all-only-once
    title: A IS ALL adds nothing that is on the tile already
    covers: [baba.change.all]
    board: |
      keke  .   rock
      .     .   .
      KEKE  IS  ALL
    steps:
      - do: [wait, wait]
        expect:
          board: |
            keke+rock  .  rock

  - id: baba/change/all-two-sources
    title: Two sources on one tile make one object between them
    covers: [baba.change.all]
    board: |
      keke*2  .   rock
      .       .   .
      KEKE    IS  ALL
    steps:
      - do: wait
        expect:
          board: |
            keke*2+rock  .  rock

  - id: baba/change/all-but-one
    title: A IS NOT B leaves B out of A IS ALL
    covers: [baba.change.all]
    board: |
      keke  .   box  .
      .     .   .    .
      KEKE  IS  ALL  .
      .     .   .    .
      KEKE  IS  NOT  ROCK
    steps:
      - do: wait
        expect:
          board: |
            keke+box  .  box  .

  - id: baba/change/all-conditional
    title: A conditional A IS ALL acts only for the objects that meet the condition
    covers: [baba.change.all]
    board: |
      keke  rock  .     keke  .
      .     .     .     .     .
      KEKE  NEAR  ROCK  IS    ALL
    steps:
      - do: wait
        expect:
          board: |
            keke+rock  rock  .  keke  .

  - id: baba/change/all-yields-to-transformation
    title: An object that is transformed in the same turn makes nothing by ALL in 448, but does in 480
    covers: [baba.change.all, baba.change.all-outcome]
    board: |
      keke  .   box
      .     .   .
      KEKE  IS  ALL
      KEKE  IS  ROCK
    steps:
      - do: wait
        expect:
          board: |
            rock  .  box
        expect@480:
          board: |
            box+keke+rock+rock  .  box

  - id: baba/change/all-products-wait
    title: What ALL has just made does not itself make anything in that turn
    covers: [baba.change.all]
    note: The new rock would otherwise add a box, which only Keke is forbidden to make.
    board: |
      keke  .   .    .
      .     .   .    .
      KEKE  IS  ALL  .
      ROCK  IS  ALL  .
      .     .   .    .
      KEKE  IS  NOT  BOX
    steps:
      - do: wait
        expect:
          board: |
            keke+rock  .  .  .
      - do: wait
        expect:
          board: |
            box+keke+rock  .  .  .

  - id: baba/change/text-is-all
    title: Text that makes something by IS ALL is destroyed, and drops what it has only in 448
    covers: [baba.change.text-is-all, baba.change.all-outcome]
    board: |
      WIN+tile  .    .     .   .
      .         .    .     .   .
      TEXT      ON   TILE  IS  ALL
      TEXT      HAS  ROCK  .   .
    steps:
      - do: wait
        expect:
          board: |
            rock*2+tile  .  .  .  .
        expect@480:
          board: |
            rock+tile  .  .  .  .

  - id: baba/change/text-with-nothing-to-make
    title: Text that finds every noun on its tile already is not destroyed
    covers: [baba.change.text-is-all]
    board: |
      WIN+tile+rock  .   YOU+tile  .   .
      .              .   .         .   .
      TEXT           ON  TILE      IS  ALL
    steps:
      - do: wait
        expect:
          board: |
            WIN+tile+rock  .  rock+tile  .  .

  - id: baba/change/word-is-all-on-a-key
    title: TEXT IS ALL uses up every word, and leaves a rock in its place
    covers: [baba.change.text-is-all]
    board: |
      rock  .   .
      TEXT  IS  ALL
    steps:
      - do: up
        expect:
          board: |
            rock  .     .
            rock  rock  rock
