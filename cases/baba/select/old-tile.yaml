suite: baba
versions: [448, 480]
cases:
  - id: baba/select/jumper-keeps-another-company
    title: A cursor that has jumped still keeps the one that it left from being LONELY
    covers: [baba.select.old-tile]
    board: |
      cursor+cursor  level   .   .
      LONELY         CURSOR  IS  STILL
    steps:
      - do: right
        expect:
          board: |
            .  cursor+cursor+level  .  .

  - id: baba/select/jumper-still-underfoot
    title: An object is still ON a cursor that has jumped off its tile
    covers: [baba.select.old-tile]
    board: |
      cursor+keke  level  .       .   .
      KEKE         IS     SELECT  .   .
      KEKE         ON     CURSOR  IS  STILL
    steps:
      - do: right
        expect:
          board: |
            keke  cursor+level  .  .  .

  - id: baba/select/jumper-not-yet-ahead
    title: An object is not yet FACING a cursor that has jumped to the tile ahead
    covers: [baba.select.old-tile]
    board: |
      cursor+baba  level   .       .   .
      BABA         IS      SELECT  .   .
      BABA         FACING  CURSOR  IS  STILL
    steps:
      - do: right
        expect:
          board: |
            .  baba+cursor+level  .  .  .

  - id: baba/select/lists-right-by-the-fall
    title: By the FALL stage a cursor is found on the tile to which it jumped
    covers: [baba.word.select]
    contrasts: [baba.select.old-tile]
    board: |
      cursor  level+rock  .       .   .
      .       .           .       .   .
      ROCK    ON          CURSOR  IS  FALL
    steps:
      - do: right
        expect:
          board: |
            .  level+cursor  .  .  .
            .  rock          .  .  .

  - id: baba/select/lands-where-path-was
    title: A path object that has just jumped away can still be landed on where it was
    covers: [baba.select.old-tile]
    versions: [448]
    board: |
      keke@1  rock(path)  line(path)
      ROCK@2  IS@4        SELECT@6
      KEKE@3  IS@5        SELECT@7
    steps:
      - do: right
        expect:
          board: |
            .  keke  line(path)+rock(path)
      - do: undo
        expect:
          board: |
            keke  rock(path)  line(path)
