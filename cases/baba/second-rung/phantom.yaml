suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/phantom-does-not-push
    title: A PHANTOM player enters the tile of a PUSH object, which stays
    covers: [baba.move.phantom]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    PHANTOM
      ROCK  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/phantom-through-text
    title: A PHANTOM player does not push text
    covers: [baba.move.phantom]
    board: |
      baba  WIN  .
      .     .    .
      BABA  IS   YOU
      BABA  IS   PHANTOM
    steps:
      - do: [right, right]
        expect:
          board: |
            .  WIN  baba

  - id: baba/second-rung/phantom-wall-still-blocks
    title: A PHANTOM STOP object blocks others
    covers: [baba.move.phantom, baba.word.stop]
    board: |
      baba  wall  .
      .     .     .
      BABA  IS    YOU
      WALL  IS    STOP
      WALL  IS    PHANTOM
    steps:
      - do: right
        expect:
          board: |
            baba  wall  .

  - id: baba/second-rung/phantom-is-defeated
    title: A PHANTOM player is destroyed by DEFEAT
    covers: [baba.word.defeat]
    board: |
      baba   skull  .
      .      .      .
      BABA   IS     YOU
      BABA   IS     PHANTOM
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/phantom-wins-in-a-wall
    title: A PHANTOM player wins on a WIN object that is STOP
    covers: [baba.word.phantom, baba.word.win]
    board: |
      baba  flag  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    PHANTOM
      FLAG  IS    STOP
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          board: |
            .  baba+flag  .
          status: won

  - id: baba/second-rung/phantom-mover-does-not-bounce
    title: A PHANTOM MOVE object goes through a wall
    covers: [baba.word.phantom, baba.word.move]
    board: |
      keke  wall  .
      .     .     .
      KEKE  IS    MOVE
      KEKE  IS    PHANTOM
      WALL  IS    STOP
    steps:
      - do: [up, up]
        expect:
          board: |
            .  wall  keke

  - id: baba/second-rung/phantom-leaves-the-board
    title: A PHANTOM player that steps over the edge is lost
    covers: [baba.border.destroys]
    board: |
      baba  .   .
      BABA  IS  YOU
      BABA  IS  PHANTOM
    steps:
      - do: left
        expect:
          board: |
            .  .  .
