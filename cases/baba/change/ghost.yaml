suite: baba
versions: [448, 480]
cases:
  - id: baba/change/emptied-source-is-still-found
    title: Under ROCK IS KEKE AND EMPTY the new Keke is still on a rock when it looks whom to follow
    covers: [baba.change.emptied-ghost, baba.change.source-last]
    note: In 480 the rock is removed once, after both outcomes, and leaves no ghost.
    board: |
      rock  .   .     .       .
      ROCK  IS  KEKE  AND     EMPTY
      .     .   .     .       .
      KEKE  ON  ROCK  FOLLOW  BABA
      baba  .   .     .       .
    steps:
      - do: wait
        expect:
          board: |
            keke:down  .  .  .  .
        expect@480:
          board: |
            keke:right  .  .  .  .

  - id: baba/change/emptied-first-leaves-no-ghost
    title: Under ROCK IS EMPTY AND KEKE the new Keke is on no rock
    covers: [baba.change.vanish]
    contrasts: [baba.change.emptied-ghost]
    board: |
      rock  .   .      .       .
      ROCK  IS  EMPTY  AND     KEKE
      .     .   .      .       .
      KEKE  ON  ROCK   FOLLOW  BABA
      baba  .   .      .       .
    steps:
      - do: wait
        expect:
          board: |
            keke:right  .  .  .  .

  - id: baba/change/ghost-is-company
    title: An object is not LONELY beside the ghost of its source
    covers: [baba.change.emptied-ghost, baba.change.source-last]
    board: |
      rock    .     .       .     .
      ROCK    IS    KEKE    AND   EMPTY
      LONELY  KEKE  FOLLOW  BABA  .
      baba    .     .       .     .
    steps:
      - do: wait
        expect:
          board: |
            keke:right  .  .  .  .
        expect@480:
          board: |
            keke:down  .  .  .  .
      - do: undo
        expect:
          board: |
            rock  .  .  .  .

  - id: baba/change/ghost-threatens-pad
    title: A pad under the ghost of a SINK object is about to die, and sends nothing
    covers: [baba.change.emptied-ghost, baba.change.source-last]
    board: |
      rock+baba+love  .   .     love  .
      ROCK            IS  KEKE  AND   EMPTY
      ROCK            IS  SINK  .     .
      LOVE            IS  TELE  .     .
    steps:
      - do: wait
        expect:
          board: |
            baba+keke+love  .  .  love  .
        expect@480:
          board: |
            love  .  .  baba+keke+love  .

  - id: baba/change/ghost-is-near
    title: A ghost is found from the next tile
    covers: [baba.change.emptied-ghost, baba.change.source-last]
    board: |
      rock  love+baba    .     love  .
      ROCK  IS           KEKE  AND   EMPTY
      LOVE  NEAR         ROCK  IS    TELE
      LOVE  BESIDERIGHT  LOVE  IS    TELE
    steps:
      - do: wait
        expect:
          board: |
            keke  love  .  baba+love  .
        expect@480:
          board: |
            keke  baba+love  .  love  .

  - id: baba/change/ghost-goes-at-tidy
    title: A ghost is gone before the end-of-turn effects
    covers: [baba.change.vanish]
    contrasts: [baba.change.emptied-ghost]
    board: |
      rock  .   .     .    .
      ROCK  IS  KEKE  AND  EMPTY
      .     .   .     .    .
      KEKE  ON  ROCK  IS   DONE
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .  .  .

  - id: baba/change/not-itself-leaves-no-ghost
    title: ROCK IS NOT ROCK leaves no ghost, even as the second outcome
    covers: [baba.change.vanish]
    contrasts: [baba.change.emptied-ghost]
    board: |
      rock  .   .     .       .     .
      ROCK  IS  KEKE  AND     NOT   ROCK
      .     .   .     .       .     .
      KEKE  ON  ROCK  FOLLOW  BABA  .
      baba  .   .     .       .     .
    steps:
      - do: wait
        expect:
          board: |
            keke:right  .  .  .  .  .
