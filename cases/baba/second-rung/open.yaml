suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/open-is-no-obstacle
    title: OPEN neither blocks, harms nor transforms
    covers: [baba.word.open]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    OPEN
      ROCK  IS    OPEN
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba+rock  .
      - do: right
        expect:
          board: |
            .  rock  baba

  - id: baba/second-rung/open-passes-no-wall
    title: OPEN does not open an object that is only STOP
    covers: [baba.word.stop]
    board: |
      baba  door  .
      BABA  IS    YOU
      BABA  IS    OPEN
      DOOR  IS    STOP
    steps:
      - do: right
        expect:
          board: |
            baba  door  .

  - id: baba/second-rung/open-stop-blocks
    title: An object that is OPEN and STOP blocks
    covers: [baba.word.stop]
    board: |
      baba  door  .
      BABA  IS    YOU
      DOOR  IS    STOP
      DOOR  IS    OPEN
    steps:
      - do: right
        expect:
          board: |
            baba  door  .

  - id: baba/second-rung/open-is-not-spent-on-a-wall
    title: An OPEN object that is pushed against a wall stays, and so does the wall
    covers: [baba.word.push]
    board: |
      baba  key  wall
      BABA  IS   YOU
      KEY   IS   PUSH
      KEY   IS   OPEN
      WALL  IS   STOP
    steps:
      - do: right
        expect:
          board: |
            baba  key  wall

  - id: baba/second-rung/open-pushes-open
    title: An OPEN object pushes another, and both remain
    covers: [baba.basics.push-chain]
    board: |
      baba  key  key   .
      BABA  IS   YOU   .
      KEY   IS   PUSH  .
      KEY   IS   OPEN  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  key  key

  - id: baba/second-rung/open-stays-at-the-edge
    title: An OPEN object does not open the edge of the board
    covers: [baba.border.blocks]
    board: |
      baba  .   .
      BABA  IS  YOU
      BABA  IS  OPEN
    steps:
      - do: left
        expect:
          board: |
            baba  .  .

  - id: baba/second-rung/open-player-wins
    title: A player that is OPEN wins on a flag that is not
    covers: [baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    OPEN
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/open-does-not-protect
    title: A player that is OPEN is defeated by a skull that is OPEN too
    covers: [baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     OPEN
      SKULL  IS     OPEN
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/open-is-no-subject
    title: OPEN IS PUSH does not make what is OPEN pushable
    covers: [baba.grammar.sentence]
    board: |
      baba  rock  .
      BABA  IS    YOU
      ROCK  IS    OPEN
      OPEN  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .
