suite: baba
versions: [448, 480]
cases:
  - id: baba/change/copies-spread-next-turn
    title: Copies spread only from the next turn, and never onto their own kind
    covers: [baba.change.more]
    board: |
      rock  .   .     .
      .     .   .     .
      .     .   .     .
      ROCK  IS  MORE  .
    steps:
      - do: wait
        expect:
          board: |
            rock  rock  .  .
            rock  .     .  .
      - do: wait
        expect:
          board: |
            rock  rock  rock  .
            rock  rock  .     .
            rock  .     .     .

  - id: baba/change/copy-keeps-facing
    title: A copy faces as its source does
    covers: [baba.change.more]
    board: |
      rock:up  .   .
      .        .   .
      ROCK     IS  MORE
    steps:
      - do: wait
        expect:
          board: |
            rock:up  rock:up  .
            rock:up  .        .

  - id: baba/change/gap-filled-once
    title: Two sources fill the tile between them with one copy
    covers: [baba.change.more]
    board: |
      rock  .   rock
      .     .   .
      ROCK  IS  MORE
    steps:
      - do: wait
        expect:
          board: |
            rock  rock  rock
            rock  .     rock

  - id: baba/change/more-repeated
    title: A MORE rule written twice makes no more copies
    covers: [baba.change.more]
    board: |
      rock  .   .     .    .
      .     .   .     .    .
      ROCK  IS  MORE  AND  MORE
    steps:
      - do: wait
        expect:
          board: |
            rock  rock  .  .  .
            rock  .     .  .  .

  - id: baba/change/solids-keep-it-out
    title: STOP, PUSH and PULL objects keep copies out, and a plain object does not
    covers: [baba.change.more]
    board: |
      .     wall  .
      box   rock  key
      .     tile  .
      .     .     .
      ROCK  IS    MORE
      WALL  IS    STOP
      BOX   IS    PUSH
      KEY   IS    PULL
    steps:
      - do: wait
        expect:
          board: |
            .    wall       .
            box  rock       key
            .    rock+tile  .

  - id: baba/change/weak-swap-wall-keeps-it-out
    title: A STOP object keeps copies out even if it is WEAK and SWAP and the source is PHANTOM
    covers: [baba.change.more]
    board: |
      rock  wall  .     .    .        .    .
      .     .     .     .    .        .    .
      ROCK  IS    MORE  AND  PHANTOM  .    .
      WALL  IS    STOP  AND  WEAK     AND  SWAP
    steps:
      - do: wait
        expect:
          board: |
            rock  wall  .  .  .  .  .
            rock  .     .  .  .  .  .

  - id: baba/change/solid-copy-keeps-others-out
    title: A solid copy keeps out a kind whose rule comes later
    covers: [baba.change.more]
    board: |
      rock  .   wall
      .     .   .
      WALL  IS  MORE
      WALL  IS  STOP
      ROCK  IS  MORE
    steps:
      - do: wait
        expect:
          board: |
            rock  wall  wall
            rock  .     wall

  - id: baba/change/two-kinds-share
    title: Two kinds that are not solid spread onto the same tile
    covers: [baba.change.more]
    board: |
      rock  .   box
      .     .   .
      ROCK  IS  MORE
      BOX   IS  MORE
    steps:
      - do: wait
        expect:
          board: |
            rock  box+rock  box
            rock  .         box

  - id: baba/change/still-and-sleep-spread
    title: STILL and SLEEP do not keep an object from spreading
    covers: [baba.change.more]
    board: |
      rock  .   .     .    .      .    .
      .     .   .     .    .      .    .
      ROCK  IS  MORE  AND  STILL  AND  SLEEP
    steps:
      - do: wait
        expect:
          board: |
            rock  rock  .  .  .  .  .
            rock  .     .  .  .  .  .

  - id: baba/change/text-avoids-text
    title: Text spreads onto no other text in 448, and onto other text that is not solid in 480
    covers: [baba.change.more, baba.change.more-text]
    board: |
      WIN+tile  YOU  .     .     .
      .         .    .     .     .
      TEXT      ON   TILE  IS    MORE
      .         .    .     .     .
      TEXT      IS   NOT   PUSH  .
    steps:
      - do: wait
        expect:
          board: |
            WIN+tile  YOU  .  .  .
            WIN       .    .  .  .
        expect@480:
          board: |
            WIN+tile  WIN+YOU  .  .  .
            WIN       .        .  .  .

  - id: baba/change/copy-sinks
    title: A copy sinks in the turn it appears
    covers: [baba.change.more, baba.destroy.order]
    board: |
      rock   water  .
      .      .      .
      ROCK   IS     MORE
      WATER  IS     SINK
    steps:
      - do: wait
        expect:
          board: |
            rock  .  .
            rock  .  .

  - id: baba/change/weak-copy-is-spared
    title: A WEAK copy survives an overlap in the turn it appears
    covers: [baba.change.more]
    board: |
      rock  tile  .     .    .
      .     .     .     .    .
      ROCK  IS    MORE  AND  WEAK
    steps:
      - do: wait
        expect:
          board: |
            rock  rock+tile  .  .  .
            rock  .          .  .  .
