suite: baba
versions: [448, 480]
cases:
  - id: baba/change/make-facing
    title: A made object faces as its maker does
    covers: [baba.change.make]
    board: |
      keke:up  .     .
      .        .     .
      KEKE     MAKE  ROCK
    steps:
      - do: wait
        expect:
          board: |
            keke+rock:up  .  .

  - id: baba/change/make-only-once
    title: Nothing is made where there is one already
    covers: [baba.change.make]
    board: |
      keke  .     .
      .     .     .
      KEKE  MAKE  ROCK
    steps:
      - do: [wait, wait]
        expect:
          board: |
            keke+rock  .  .

  - id: baba/change/two-makers
    title: Two makers on one tile make two objects
    covers: [baba.change.make]
    board: |
      keke*2  .     .
      .       .     .
      KEKE    MAKE  ROCK
    steps:
      - do: wait
        expect:
          board: |
            keke*2+rock*2  .  .

  - id: baba/change/make-repeated
    title: A MAKE rule written twice makes two objects
    covers: [baba.change.make]
    board: |
      keke  .     .     .    .
      .     .     .     .    .
      KEKE  MAKE  ROCK  AND  ROCK
    steps:
      - do: wait
        expect:
          board: |
            keke+rock*2  .  .  .  .

  - id: baba/change/make-own-kind
    title: A maker counts as one of its own kind, and so does not copy itself
    covers: [baba.change.make]
    board: |
      keke  .     .     .    .
      .     .     .     .    .
      KEKE  MAKE  KEKE  AND  ROCK
    steps:
      - do: wait
        expect:
          board: |
            keke+rock  .  .  .  .

  - id: baba/change/new-maker-copies-itself
    title: A maker that was transformed in this turn does make its own kind
    covers: [baba.change.make]
    board: |
      me    .     .
      .     .     .
      ME    IS    KEKE
      KEKE  MAKE  KEKE
    steps:
      - do: wait
        expect:
          board: |
            keke*2  .  .
      - do: wait
        expect:
          board: |
            keke*2  .  .

  - id: baba/change/made-maker-waits
    title: A made object makes nothing until the next turn
    covers: [baba.change.make]
    board: |
      keke  .     .
      .     .     .
      KEKE  MAKE  ROCK
      ROCK  MAKE  BOX
    steps:
      - do: wait
        expect:
          board: |
            keke+rock  .  .
      - do: wait
        expect:
          board: |
            box+keke+rock  .  .

  - id: baba/change/make-text
    title: MAKE TEXT makes the maker's own word, unless any text is there
    covers: [baba.change.make]
    board: |
      keke  .     keke+WIN
      .     .     .
      KEKE  MAKE  TEXT
    steps:
      - do: wait
        expect:
          board: |
            keke+KEKE  .  keke+WIN

  - id: baba/change/text-makes-no-text
    title: Text makes objects, but no text
    covers: [baba.change.make]
    board: |
      WIN+tile  .   .     .     .     .    .
      .         .   .     .     .     .    .
      TEXT      ON  TILE  MAKE  TEXT  AND  ROCK
    steps:
      - do: wait
        expect:
          board: |
            WIN+tile+rock  .  .  .  .  .  .

  - id: baba/change/make-level
    title: MAKE LEVEL makes a level icon
    covers: [baba.change.make]
    board: |
      keke  .     .
      .     .     .
      KEKE  MAKE  LEVEL
    steps:
      - do: wait
        expect:
          board: |
            keke+level  .  .

  - id: baba/change/make-all
    title: MAKE ALL makes each ordinary noun that is not there yet
    covers: [baba.change.make]
    board: |
      keke  .     rock
      .     .     .
      KEKE  MAKE  ALL
    steps:
      - do: wait
        expect:
          board: |
            keke+rock  .  rock

  - id: baba/change/make-nothing
    title: MAKE EMPTY makes nothing, and MAKE NOT only cancels
    covers: [baba.change.make]
    board: |
      keke  .     .      .    .     .    .
      .     .     .      .    .     .    .
      KEKE  MAKE  EMPTY  AND  ROCK  AND  BOX
      .     .     .      .    .     .    .
      KEKE  MAKE  NOT    BOX  .     .    .
    steps:
      - do: wait
        expect:
          board: |
            keke+rock  .  .  .  .  .  .

  - id: baba/change/make-ignores-layers
    title: An object on the other layer counts as being there already
    covers: [baba.change.make]
    board: |
      keke+rock  keke  .
      .          .     .
      KEKE       MAKE  ROCK
      ROCK       IS    FLOAT
    steps:
      - do: wait
        expect:
          board: |
            keke+rock  keke+rock  .

  - id: baba/change/fresh-text-makes-no-text
    title: Text does not MAKE TEXT even in the turn in which it appears
    covers: [baba.change.make]
    board: |
      baba  .     .
      .     .     .
      BABA  IS    TEXT
      .     .     .
      TEXT  MAKE  TEXT
    steps:
      - do: wait
        expect:
          board: |
            BABA  .  .
