suite: baba
versions: [448, 480]
cases:
  - id: baba/limit/seventh-by-id-not-arrival
    title: The seventh on a tile is the one with the highest ID, not the one that came last
    covers: [baba.limit.six-per-tile]
    board: |
      belt+rock  rock:up*6  .
      BELT       IS         SHIFT
    steps:
      - do: wait
        expect:
          board: |
            belt  rock:right+rock:up*5  .
