suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/lonely-player-stops-in-company
    title: A LONELY player walks until it shares a tile
    covers: [baba.word.lonely]
    board: |
      baba    tile  .   .
      .       .     .   .
      LONELY  BABA  IS  YOU
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba+tile  .  .

  - id: baba/second-rung/lonely-ignores-neighbours
    title: Objects on the tiles around do not count against LONELY
    covers: [baba.word.lonely]
    board: |
      rock    baba  rock  .
      .       .     .     .
      LONELY  BABA  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            rock  .     rock  .
            .     baba  .     .

  - id: baba/second-rung/lonely-counts-own-kind
    title: An object of the same kind is company
    covers: [baba.word.lonely]
    board: |
      baba    baba  .   .
      .       .     .   .
      LONELY  BABA  IS  YOU
    steps:
      - do: [left, right]
        expect:
          board: |
            baba*2  .  .  .

  - id: baba/second-rung/lonely-counts-text
    title: A word on the tile is company
    covers: [baba.word.lonely]
    board: |
      baba    BOX   keke  .
      .       .     .     .
      BABA    IS    YOU   .
      LONELY  KEKE  IS    MOVE
    steps:
      - do: right
        expect:
          board: |
            .  baba  BOX+keke  .

  - id: baba/second-rung/lonely-flag-never-wins
    title: A LONELY flag is no longer WIN once the player is on it
    covers: [baba.word.lonely]
    board: |
      baba    flag  .    .
      .       .     .    .
      BABA    IS    YOU  .
      LONELY  FLAG  IS   WIN
    steps:
      - do: right
        expect:
          status: playing

  - id: baba/second-rung/lonely-wall-blocks
    title: A LONELY wall is STOP to whoever is about to join it
    covers: [baba.word.lonely]
    board: |
      baba    wall  .    .
      .       .     .    .
      BABA    IS    YOU  .
      LONELY  WALL  IS   STOP
    steps:
      - do: right
        expect:
          board: |
            baba  wall  .  .

  - id: baba/second-rung/lonely-again
    title: LONELY holds again in the very turn in which the company leaves
    covers: [baba.word.lonely]
    board: |
      baba    keke  .    .
      .       .     .    .
      BABA    IS    YOU  .
      LONELY  KEKE  IS   MOVE
    steps:
      - do: right
        expect:
          board: |
            .  baba+keke  .  .
      - do: down
        expect:
          board: |
            .  .     keke  .
            .  baba  .     .
