suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/boom-alone
    title: A BOOM object is destroyed though nothing touches it
    covers: [baba.word.boom]
    board: |
      baba  BOX  .    IS  BOOM
      .     .    box  .   .
      BABA  IS   YOU  .   .
    steps:
      - do: right
        expect:
          board: |
            .  baba  BOX  IS  BOOM
            .  .     .    .   .

  - id: baba/second-rung/boom-takes-its-tile
    title: A BOOM object takes what shares its tile
    covers: [baba.destroy.blast]
    board: |
      baba  box  .
      BABA  IS   YOU
      BOX   IS   BOOM
    steps:
      - do: right
        expect:
          board: |
            .  .  .

  - id: baba/second-rung/boom-spares-neighbours
    title: One BOOM rule does not reach the next tile
    covers: [baba.destroy.blast]
    board: |
      baba  .   box   rock
      BABA  IS  YOU   .
      BOX   IS  BOOM  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  rock

  - id: baba/second-rung/boom-twice-reaches
    title: Two BOOM rules reach one tile each way, corners included
    covers: [baba.destroy.blast]
    board: |
      rock  rock  rock  rock
      rock  box   rock  rock
      rock  rock  rock  rock
      .     .     .     .
      BOX   IS    BOOM  .
      BOX   IS    BOOM  .
    steps:
      - do: right
        expect:
          board: |
            .  .  .  rock
            .  .  .  rock
            .  .  .  rock

  - id: baba/second-rung/boom-where-it-arrives
    title: A BOOM object moves first, and explodes where it arrives
    covers: [baba.word.boom]
    board: |
      box  rock  key
      BOX  IS    MOVE
      BOX  IS    BOOM
    steps:
      - do: right
        expect:
          board: |
            .  .  key

  - id: baba/second-rung/boom-blocks-first
    title: A BOOM object still blocks in the turn in which it explodes
    covers: [baba.word.boom, baba.word.stop]
    board: |
      baba  box  .
      BABA  IS   YOU
      BOX   IS   BOOM
      BOX   IS   STOP
    steps:
      - do: right
        expect:
          board: |
            baba  .  .

  - id: baba/second-rung/boom-before-win
    title: A player in a blast does not win
    covers: [baba.destroy.order]
    board: |
      baba  box  .
      BABA  IS   YOU
      BOX   IS   BOOM
      BOX   IS   WIN
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  .  .

  - id: baba/second-rung/boom-takes-text
    title: A blast destroys text too
    covers: [baba.destroy.blast]
    board: |
      baba  KEY  box
      BABA  IS   YOU
      BOX   IS   BOOM
    steps:
      - do: right
        expect:
          board: |
            .  baba  .
