suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/still-player
    title: A STILL player stays, and another kind goes
    covers: [baba.word.still]
    board: |
      baba  .   .
      keke  .   .
      .     .   .
      BABA  IS  YOU
      KEKE  IS  YOU
      BABA  IS  STILL
    steps:
      - do: right
        expect:
          board: |
            baba  .     .
            .     keke  .

  - id: baba/second-rung/still-mover
    title: A STILL MOVE object neither steps nor bounces
    covers: [baba.locked.still]
    board: |
      .     keke  .
      .     .     .
      KEKE  IS    MOVE
      KEKE  IS    STILL
    steps:
      - do: [up, up]
        expect:
          board: |
            .  keke  .

  - id: baba/second-rung/still-blocks-push-any-way
    title: A STILL PUSH object blocks from the side and from above
    covers: [baba.locked.still]
    board: |
      .     baba  .
      baba  rock  .
      .     .     .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PUSH
      ROCK  IS    STILL
    steps:
      - do: right
        expect:
          board: |
            .     .     baba
            baba  rock  .
            .     .     .
      - do: [left, down]
        expect:
          board: |
            .     baba  .
            .     rock  .
            baba  .     .

  - id: baba/second-rung/still-holds-line
    title: A STILL object at the end of a line holds the whole line
    covers: [baba.locked.still, baba.basics.push-chain]
    board: |
      baba  box  rock   .
      .     .    .      .
      BABA  IS   YOU    .
      BOX   IS   PUSH   .
      ROCK  IS   PUSH   .
      ROCK  IS   STILL  .
    steps:
      - do: right
        expect:
          board: |
            baba  box  rock  .

  - id: baba/second-rung/still-is-not-solid
    title: STILL does not keep others off the object's tile
    covers: [baba.word.you]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    STILL
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/still-player-pushes-nothing
    title: A STILL player pushes nothing
    covers: [baba.locked.still]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    STILL
      ROCK  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            baba  rock  .

  - id: baba/second-rung/still-sinks
    title: A STILL object is destroyed like any other
    covers: [baba.word.sink]
    board: |
      baba   water  .
      .      .      .
      BABA   IS     YOU
      WATER  IS     SINK
      WATER  IS     STILL
    steps:
      - do: right
        expect:
          board: |
            .  .  .

  - id: baba/second-rung/still-player-wins
    title: A STILL player wins when a WIN object comes to it
    covers: [baba.word.still, baba.word.win]
    board: |
      flag  baba  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    STILL
      FLAG  IS    MOVE
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          board: |
            .  baba+flag  .
          status: won

  - id: baba/second-rung/still-is-transformed
    title: STILL does not prevent a transformation
    covers: [baba.change.outcomes]
    board: |
      baba  ROCK  .      IS  KEY
      rock  .     .      .   .
      BABA  IS    YOU    .   .
      ROCK  IS    STILL  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .
