suite: baba
versions: [448, 480]
cases:
  - id: baba/move/back-rewinds-mover
    title: A MOVE object that is BACK steps, holds, returns, and walks on when the history has run out
    covers: [baba.move.back]
    board: |
      keke  .   .     .
      .     .   .     .
      KEKE  IS  MOVE  .
      KEKE  IS  BACK  .
    steps:
      - do: wait
        expect:
          board: |
            .  keke  .  .
      - do: wait
        expect:
          board: |
            .  keke  .  .
      - do: wait
        expect:
          board: |
            keke  .  .  .
      - do: wait
        expect:
          board: |
            .  keke  .  .
      - do: wait
        expect:
          board: |
            .  .  keke  .

  - id: baba/move/back-retraces-path
    title: BACK retraces a path step by step, with the facing that each step began with
    covers: [baba.move.back]
    note: The first three waits mark Baba and replay the waits themselves.
    board: |
      baba  .     .    .
      .     .     .    .
      .     .     .    .
      BABA  IS    YOU  .
      IDLE  BABA  IS   BACK
    steps:
      - do: [right, down, wait, wait, wait]
        expect:
          board: |
            .  .          .  .
            .  baba:down  .  .
      - do: wait
        expect:
          board: |
            .  baba:right  .  .
            .  .           .  .
      - do: wait
        expect:
          board: |
            baba:right  .  .  .
            .           .  .  .

  - id: baba/move/back-undoes-turning
    title: BACK takes back a turn on the spot
    covers: [baba.move.back]
    board: |
      baba  .     .    .
      .     .     .    .
      BABA  IS    YOU  .
      IDLE  BABA  IS   BACK
    steps:
      - do: [left, wait, wait, wait]
        expect:
          board: |
            baba:left  .  .  .
      - do: wait
        expect:
          board: |
            baba:right  .  .  .

  - id: baba/move/back-ignores-obstacles
    title: BACK returns a STILL object, even into a wall
    covers: [baba.move.back]
    board: |
      baba+wall  .     .     .
      .          .     .     .
      BABA       IS    YOU   .
      WALL       IS    STOP  .
      IDLE       BABA  IS    BACK
      IDLE       BABA  IS    STILL
    steps:
      - do: [right, wait, wait, wait]
        expect:
          board: |
            wall  baba  .  .
      - do: wait
        expect:
          board: |
            baba+wall  .  .  .

  - id: baba/move/back-starts-afresh
    title: An object that stops being BACK starts from the present when it is BACK again
    covers: [baba.move.back]
    board: |
      baba  .     .    .
      .     .     .    .
      BABA  IS    YOU  .
      IDLE  BABA  IS   BACK
    steps:
      - do: [right, wait, wait, wait, right]
        expect:
          board: |
            .  .  baba  .
      - do: [wait, wait, wait]
        expect:
          board: |
            .  .  baba  .
      - do: wait
        expect:
          board: |
            .  baba  .  .

  - id: baba/move/back-undoes-transformation
    title: BACK turns an object back into what it was made from
    covers: [baba.move.back-creation]
    board: |
      keke  .   .
      .     .   .
      KEKE  IS  ME
      ME    IS  BACK
    steps:
      - do: wait
        expect:
          board: |
            me  .  .
      - do: wait
        expect:
          board: |
            me  .  .
      - do: wait
        expect:
          board: |
            keke  .  .
      - do: wait
        expect:
          board: |
            me  .  .

  - id: baba/move/back-restores-facing-of-source
    title: An object that BACK brings back faces as it did when it was transformed
    covers: [baba.move.back-creation]
    board: |
      keke:up  .   .
      .        .   .
      KEKE     IS  ME
      ME       IS  BACK
      ME       IS  LEFT
    steps:
      - do: wait
        expect:
          board: |
            me:left  .  .
      - do: [wait, wait]
        expect:
          board: |
            keke:up  .  .

  - id: baba/move/back-restores-on-present-tile
    title: An object that BACK brings back appears where its successor now stands
    covers: [baba.move.back-creation]
    contrasts: [baba.move.back-two-tiles]
    board: |
      keke  .   .
      .     .   .
      KEKE  IS  ME
      ME    IS  BACK
      ME    IS  MOVE
    steps:
      - do: [wait, wait]
        expect:
          board: |
            me  .  .
      - do: wait
        expect:
          board: |
            .  keke  .

  - id: baba/move/back-restored-on-two-tiles
    title: An object that BACK brings back is teleported by a pad on the tile where it was transformed
    covers: [baba.move.back-two-tiles]
    note: Keke returns one tile to the right of the pad, but the game also lists it on its old tile.
    board: |
      keke+ice  .    .     ice
      .         .    .     .
      KEKE      IS   ME    .
      ME        IS   BACK  .
      ME        IS   MOVE  .
      IDLE      ICE  IS    TELE
    steps:
      - do: [right, right]
        expect:
          board: |
            me+ice  .  .  ice
      - do: wait
        expect:
          board: |
            ice  .  .  keke+ice

  - id: baba/move/back-removes-made-object
    title: BACK removes an object that was made, and it drops nothing
    covers: [baba.move.back-creation]
    board: |
      keke  .     .     .     .
      .     .     .     .     .
      NOT   IDLE  KEKE  MAKE  ROCK
      ROCK  IS    BACK  .     .
      ROCK  HAS   KEY   .     .
    steps:
      - do: [right, wait]
        expect:
          board: |
            keke+rock  .  .  .  .
      - do: wait
        expect:
          board: |
            keke  .  .  .  .
