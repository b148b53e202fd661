suite: baba
versions: [448, 480]
cases:
  - id: baba/first-rung/you-steps-right
    title: The right key moves a YOU object one tile to the right
    covers: [baba.word.you, baba.word.is]
    board: |
      baba  .   .
      .     .   .
      BABA  IS  YOU
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba  .

  - id: baba/first-rung/you-steps-left
    title: The left key moves a YOU object one tile to the left
    covers: [baba.word.you]
    board: |
      .     .   baba
      .     .   .
      BABA  IS  YOU
    steps:
      - do: left
        expect:
          board: |
            .  baba  .

  - id: baba/first-rung/you-steps-up
    title: The up key moves a YOU object one tile up
    covers: [baba.word.you]
    board: |
      .     .     .
      .     baba  .
      .     .     .
      BABA  IS    YOU
    steps:
      - do: up
        expect:
          board: |
            .  baba  .
            .  .     .

  - id: baba/first-rung/you-steps-down
    title: The down key moves a YOU object one tile down
    covers: [baba.word.you]
    board: |
      .     baba  .
      .     .     .
      BABA  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            .  .     .
            .  baba  .

  - id: baba/first-rung/you-walks-a-square
    title: Each key moves a YOU object on from where the last one left it
    covers: [baba.word.you]
    board: |
      baba  .   .
      .     .   .
      BABA  IS  YOU
    steps:
      - do: [right, down]
        expect:
          board: |
            .  .     .
            .  baba  .
      - do: [left, up]
        expect:
          board: |
            baba  .  .
            .     .  .

  - id: baba/first-rung/any-noun-can-be-you
    title: YOU moves the noun that the rule names, and Baba is no exception
    covers: [baba.word.you]
    board: |
      rock  .   .
      baba  .   .
      .     .   .
      ROCK  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     rock  .
            baba  .     .

  - id: baba/first-rung/you-crosses-plain-object
    title: An object with no rule can be walked over, and stays where it is
    covers: [baba.basics.no-rule]
    board: |
      baba  wall  .
      .     .     .
      BABA  IS    YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba+wall  .
      - do: right
        expect:
          board: |
            .  wall  baba

  - id: baba/first-rung/rule-for-absent-noun
    title: A rule about a noun with no objects does nothing
    covers: [baba.word.you]
    board: |
      baba  .   .
      .     .   .
      KEKE  IS  YOU
      BABA  IS  YOU
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba  .

  - id: baba/first-rung/you-twice-is-one-step
    title: BABA IS YOU written twice still moves Baba one tile
    covers: [baba.basics.every-you]
    board: |
      .     .   baba
      .     .   .
      BABA  IS  YOU
      BABA  IS  YOU
    steps:
      - do: left
        expect:
          board: |
            .  baba  .

  - id: baba/first-rung/right-edge-blocks
    title: The right edge blocks a YOU object
    covers: [baba.border.blocks]
    board: |
      .     baba  .
      .     .     .
      BABA  IS    YOU
    steps:
      - do: [right, right]
        expect:
          board: |
            .  .  baba

  - id: baba/first-rung/left-edge-blocks
    title: The left edge blocks a YOU object
    covers: [baba.border.blocks]
    board: |
      .     baba  .
      .     .     .
      BABA  IS    YOU
    steps:
      - do: [left, left]
        expect:
          board: |
            baba  .  .

  - id: baba/first-rung/top-edge-blocks
    title: The top edge blocks a YOU object
    covers: [baba.border.blocks]
    board: |
      .     .     .
      .     baba  .
      .     .     .
      BABA  IS    YOU
    steps:
      - do: [up, up]
        expect:
          board: |
            .  baba  .
            .  .     .

  - id: baba/first-rung/bottom-edge-blocks
    title: The bottom edge blocks a YOU object
    covers: [baba.border.blocks]
    board: |
      BABA  IS  YOU  baba
      .     .   .    .
    steps:
      - do: [down, down]
        expect:
          board: |
            BABA  IS  YOU  .
            .     .   .    baba
