suite: baba
versions: [448, 480]
cases:
  - id: baba/id/sentences-read-by-id
    title: The sentence whose first word has the lower ID is read first, wherever it stands
    covers: [baba.id.rule-order]
    evidence: quirks-0023
    note: BOX ON KEY HAS ROCK comes first, and is tested before the key has dropped.
    board: |
      baba@1  box@5  .        .       .
      .       .      .        .       .
      BABA@2  IS@6   YOU@10   .       .
      .       .      .        .       .
      BOX@3   IS@7   SINK@11  .       .
      .       .      .        .       .
      BOX     HAS@8  KEY@12   .       .
      .       .      .        .       .
      BOX@4   ON@9   KEY@13   HAS@14  ROCK@15
    steps:
      - do: right
        expect:
          board: |
            .  key  .  .  .

  - id: baba/id/sentence-id-orders-movers
    title: The lower of two sentences is read first when its first word has the lower ID
    covers: [baba.id.rule-order, baba.id.double-push]
    note: ME IS MOVE is read first, so Keke pushes last and the rock goes down.
    board: |
      .     keke:down  .
      me    rock       .
      .     .          .
      .     .          .
      KEKE  IS         MOVE
      ME@1  IS         MOVE
      ROCK  IS         PUSH
    steps:
      - do: wait
        expect:
          board: |
            .  .        .
            .  keke+me  .
            .  rock     .

  - id: baba/id/made-from-empties-by-column
    title: Objects made from empties get their IDs column by column
    covers: [baba.id.creation-order]
    evidence: quirks-0136
    note: "The two nearest Kekes tie, and FOLLOW takes the one with the higher ID: that of the later column."
    board: |
      me:left  tile    .
      tile     tile    tile
      .        tile    tile
      .        .       .
      EMPTY    IS      KEKE
      EMPTY    IS      UP
      ME       FOLLOW  KEKE
    steps:
      - do: wait
        expect:
          board: |
            me:right  tile  keke
            tile      tile  tile
            keke      tile  tile
            keke      keke  keke

  - id: baba/id/transformed-gets-highest-id
    title: The result of a transformation gets the highest ID
    covers: [baba.id.creation-order]
    note: The two flags tie, and FOLLOW takes the one with the higher ID.
    board: |
      keke  .       me    .  flag
      .     .       .     .  .
      KEKE  IS      FLAG  .  .
      ME    FOLLOW  FLAG  .  .
    steps:
      - do: wait
        expect:
          board: |
            flag  .  me:left  .  flag

  - id: baba/id/undo-reverses-ids
    title: Objects that undo brings back get their IDs in reverse order
    covers: [baba.id.undo]
    evidence: quirks-0137
    note: >-
      The Kekes tie, and FOLLOW takes the one with the higher ID: at first the right one, after the undo the left.
    board: |
      keke  .       me    .      keke
      .     .       .     .      .
      IDLE  KEKE    IS    EMPTY  .
      .     .       .     .      .
      ME    FOLLOW  KEKE  .      .
    steps:
      - do: wait
        expect:
          board: |
            .  .  me:right  .  .
      - do: [undo, right]
        expect:
          board: |
            keke  .  me:left  .  keke

  - id: baba/id/double-push-upper-later
    title: Pushed from two sides, an object goes the way of the pusher with the higher ID
    covers: [baba.id.double-push]
    evidence: quirks-0138
    board: |
      .       keke:down  .
      keke    rock@3     .
      .       .          .
      .       .          .
      KEKE@1  IS@4       MOVE@6
      ROCK@2  IS@5       PUSH@7
    steps:
      - do: wait
        expect:
          board: |
            .  .       .
            .  keke*2  .
            .  rock    .

  - id: baba/id/double-push-left-later
    title: With the pushers' IDs exchanged, the object goes the other way
    covers: [baba.id.double-push]
    evidence: quirks-0139
    board: |
      .       keke:down@8  .
      keke    rock@3       .
      .       .            .
      .       .            .
      KEKE@1  IS@4         MOVE@6
      ROCK@2  IS@5         PUSH@7
    steps:
      - do: wait
        expect:
          board: |
            .  .       .
            .  keke*2  rock

  - id: baba/id/double-push-later-rule
    title: Between pushers of two kinds, the later rule decides and not the ID
    covers: [baba.id.double-push]
    board: |
      .     keke:down  .
      me    rock       .
      .     .          .
      .     .          .
      KEKE  IS         MOVE
      ME    IS         MOVE
      ROCK  IS         PUSH
    steps:
      - do: wait
        expect:
          board: |
            .  .        .
            .  keke+me  rock
            .  .        .

  - id: baba/id/second-round-by-finish
    title: On a second step, the mover that finished its first step later pushes last
    covers: [baba.id.next-round, baba.id.double-push]
    note: The left Keke has the lower ID, but it had to bounce, and so finished after the one that pushed.
    board: |
      .          .   keke:down  .
      .          .   rock       .
      keke:left  .   .          .
      .          .   .          .
      .          .   .          .
      KEKE       IS  MOVE       .
      KEKE       IS  MOVE       .
      ROCK       IS  PUSH       .
    steps:
      - do: wait
        expect:
          board: |
            .  .  .       .
            .  .  .       .
            .  .  keke*2  rock
            .  .  .       .

  - id: baba/id/stacked-shifters-right-first
    title: Of two stacked belts, the one with the lower ID turns the other, and then both travel
    covers: [baba.id.stacked-shift]
    evidence: quirks-0140
    board: |
      belt+belt:down  .       .      .     .
      .               .       .      .     .
      baba@1          BELT@3  .      IS@6  SHIFT@7
      .               .       .      .     .
      BABA@2          IS@4    YOU@5  .     .
    steps:
      - do: right
        expect:
          board: |
            belt:right+belt:right  .     .     .   .
            .                      .     .     .   .
            .                      baba  BELT  IS  SHIFT
      - do: wait
        expect:
          board: |
            .  belt*2  .     .   .
            .  .       .     .   .
            .  baba    BELT  IS  SHIFT

  - id: baba/id/stacked-shifters-down-first
    title: With the belts' IDs exchanged, both travel the other way
    covers: [baba.id.stacked-shift]
    evidence: quirks-0141
    board: |
      belt:down+belt  .       .      .     .
      .               .       .      .     .
      baba@1          BELT@3  .      IS@6  SHIFT@7
      .               .       .      .     .
      BABA@2          IS@4    YOU@5  .     .
    steps:
      - do: right
        expect:
          board: |
            belt:down+belt:down  .     .     .   .
            .                    .     .     .   .
            .                    baba  BELT  IS  SHIFT
      - do: wait
        expect:
          board: |
            .       .     .     .   .
            belt*2  .     .     .   .
            .       baba  BELT  IS  SHIFT

  - id: baba/id/stacked-shifters-split
    title: Two belts that are stacked from the start each go the other's way
    covers: [baba.id.stacked-shift]
    board: |
      belt+ice:down  .   .
      .              .   .
      .              .   .
      BELT           IS  SHIFT
      ICE            IS  SHIFT
    steps:
      - do: wait
        expect:
          board: |
            .     ice  .
            belt  .    .
