suite: baba
versions: [448, 480]
cases:
  - id: baba/first-rung/no-transformation-at-start
    title: A transformation in the setup waits for the first key
    covers: [baba.basics.start]
    board: |
      baba  .   rock
      BABA  IS  YOU
      ROCK  IS  BOX
    expect:
      board: |
        baba  .  rock

  - id: baba/first-rung/source-is-replaced
    title: A transformed object is replaced, and not joined, by its result
    covers: [baba.change.outcomes]
    board: |
      baba  ROCK  .    IS  BOX
      rock  .     .    .   .
      BABA  IS    YOU  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  BOX
            box  .     .     .   .
