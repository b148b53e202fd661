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

  - id: baba/second-rung/shut-is-no-obstacle
    title: SHUT neither blocks, harms nor transforms
    covers: [baba.word.shut]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    SHUT
      ROCK  IS    SHUT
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

  - id: baba/second-rung/shut-is-pushed
    title: A SHUT object that is PUSH is pushed like any other
    covers: [baba.word.push]
    board: |
      baba  door  .
      BABA  IS    YOU
      DOOR  IS    SHUT
      DOOR  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba  door
