suite: baba
versions: [448, 480]
cases:
  - id: baba/first-rung/apart-move-together
    title: YOU objects that stand apart all move on one key
    covers: [baba.basics.every-you]
    board: |
      baba  .     .
      .     baba  .
      .     .     .
      BABA  IS    YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .
            .  .     baba

  - id: baba/first-rung/two-kinds-move-together
    title: Two kinds can be YOU at once
    covers: [baba.basics.every-you]
    board: |
      baba  .   .
      keke  .   .
      .     .   .
      BABA  IS  YOU
      KEKE  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .
            .  keke  .

  - id: baba/first-rung/row-moves-as-one
    title: Three YOU objects in a row each move one tile, and none is lost or moved twice
    covers: [baba.basics.every-you]
    evidence: reports-0001
    board: |
      WALL@1  IS@2  YOU@3  .  .  .
      .       .     .      .  .  .
      wall    wall  wall   .  .  .
    steps:
      - do: right
        expect:
          board: |
            WALL  IS    YOU   .     .  .
            .     .     .     .     .  .
            .     wall  wall  wall  .  .
      - do: right
        expect:
          board: |
            WALL  IS  YOU   .     .     .
            .     .   .     .     .     .
            .     .   wall  wall  wall  .
      - do: left
        expect:
          board: |
            WALL  IS    YOU   .     .  .
            .     .     .     .     .  .
            .     wall  wall  wall  .  .

  - id: baba/first-rung/column-moves-as-one
    title: YOU objects in a column each move one tile, down as well as up
    covers: [baba.basics.every-you]
    board: |
      baba  .   .
      baba  .   .
      baba  .   .
      .     .   .
      BABA  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     .  .
            baba  .  .
            baba  .  .
            baba  .  .
      - do: up
        expect:
          board: |
            baba  .  .
            baba  .  .
            baba  .  .
            .     .  .

  - id: baba/first-rung/row-moves-sideways
    title: A row of YOU objects moves across its own line
    covers: [baba.basics.every-you]
    board: |
      baba  baba  baba
      .     .     .
      BABA  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            .     .     .
            baba  baba  baba

  - id: baba/first-rung/pile-at-edge-stays-two
    title: Two YOU objects that pile up at an edge both remain, and leave it together
    covers: [baba.basics.pile-up, baba.basics.every-you]
    evidence: reports-0003
    board: |
      WALL  IS  YOU   .     .
      .     .   .     .     .
      .     .   wall  wall  .
      .     .   .     .     .
    steps:
      - do: right
        expect:
          board: |
            WALL  IS  YOU  .     .
            .     .   .    .     .
            .     .   .    wall  wall
      - do: right
        expect:
          board: |
            WALL  IS  YOU  .  .
            .     .   .    .  .
            .     .   .    .  wall*2
      - do: left
        expect:
          board: |
            WALL  IS  YOU  .       .
            .     .   .    .       .
            .     .   .    wall*2  .
      - do: left
        expect:
          board: |
            WALL  IS  YOU     .  .
            .     .   .       .  .
            .     .   wall*2  .  .

  - id: baba/first-rung/three-pile-up-one-by-one
    title: Of three YOU objects in a row at an edge, one more joins the pile each turn
    covers: [baba.basics.pile-up]
    board: |
      baba  baba  baba
      .     .     .
      BABA  IS    YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  baba*2
      - do: right
        expect:
          board: |
            .  .  baba*3

  - id: baba/first-rung/three-pile-up-at-left-edge
    title: A row piles up at the left edge just as it does at the right
    covers: [baba.basics.pile-up]
    board: |
      baba  baba  baba
      .     .     .
      BABA  IS    YOU
    steps:
      - do: left
        expect:
          board: |
            baba*2  baba  .

  - id: baba/first-rung/column-piles-up-at-top
    title: A column of YOU objects piles up at the top edge
    covers: [baba.basics.pile-up]
    board: |
      baba  .   .
      baba  .   .
      baba  .   .
      .     .   .
      BABA  IS  YOU
    steps:
      - do: up
        expect:
          board: |
            baba*2  .  .
            baba    .  .
            .       .  .

  - id: baba/first-rung/pile-slides-along-edge
    title: A pile moves along the edge at which it formed
    covers: [baba.basics.pile-up, baba.basics.every-you]
    board: |
      .     baba  baba
      .     .     .
      BABA  IS    YOU
    steps:
      - do: [right, down]
        expect:
          board: |
            .  .  .
            .  .  baba*2

  - id: baba/first-rung/row-slides-along-edge
    title: Three YOU objects in a line along an edge keep their spacing
    covers: [baba.basics.every-you]
    board: |
      .     baba  baba  baba
      .     .     .     .
      BABA  IS    YOU   .
    steps:
      - do: left
        expect:
          board: |
            baba  baba  baba  .

  - id: baba/first-rung/blocked-one-stays
    title: A blocked YOU object does not hold the others back
    covers: [baba.basics.pile-up]
    board: |
      .     .   baba
      baba  .   .
      .     .   .
      BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  .     baba
            .  baba  .

  - id: baba/first-rung/pile-at-wall
    title: YOU objects pile up in front of a STOP object
    covers: [baba.basics.pile-up, baba.word.stop]
    board: |
      baba  baba  wall
      .     .     .
      BABA  IS    YOU
      WALL  IS    STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba*2  wall

  - id: baba/first-rung/two-kinds-pile-up
    title: YOU objects of two kinds pile up on one tile
    covers: [baba.basics.pile-up]
    board: |
      .     keke  baba
      .     .     .
      BABA  IS    YOU
      KEKE  IS    YOU
    steps:
      - do: right
        expect:
          board: |
            .  .  baba+keke
