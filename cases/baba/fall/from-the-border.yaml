suite: baba
versions: [448, 480]
cases:
  - id: baba/fall/falls-back-in
    title: A faller on the border falls back onto the board
    covers: [baba.fall.from-border]
    board: |
      .     baba+flag  .     .    .
      .     .          .     .    .
      BABA  IS         YOU   AND  FALL
      BABA  ON         FLAG  IS   PHANTOM
    steps:
      - do: up
        expect:
          board: |
            .  flag  .  .  .
            .  baba  .  .  .
      - do: undo
        expect:
          board: |
            .  baba+flag  .  .  .

  - id: baba/fall/falls-back-in-to-a-wall
    title: A faller that comes back in from the border lands as usual
    covers: [baba.fall.from-border, baba.fall.lands]
    board: |
      rock:left+flag  .   wall  .    .
      ROCK            IS  AUTO  AND  FALLRIGHT
      ROCK            ON  FLAG  IS   PHANTOM
      WALL            IS  STOP  .    .
    steps:
      - do: wait
        expect:
          board: |
            flag  rock  wall  .  .

  - id: baba/fall/does-not-fall-along-the-border
    title: A faller that is no longer PHANTOM does not fall along the border, and is removed
    covers: [baba.border.destroys]
    board: |
      baba+flag  .   .     .    .
      .          .   .     .    .
      BABA       IS  YOU   AND  FALL
      BABA       ON  FLAG  IS   PHANTOM
    steps:
      - do: left
        expect:
          board: |
            flag  .  .  .  .
