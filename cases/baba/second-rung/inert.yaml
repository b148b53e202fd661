suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/hide-is-no-obstacle
    title: HIDE neither blocks, harms nor transforms
    covers: [baba.word.hide]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    HIDE
      ROCK  IS    HIDE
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

  - id: baba/second-rung/best-is-no-obstacle
    title: BEST neither blocks, harms nor transforms
    covers: [baba.word.best]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    BEST
      ROCK  IS    BEST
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

  - id: baba/second-rung/sad-is-no-obstacle
    title: SAD neither blocks, harms nor transforms
    covers: [baba.word.sad]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    SAD
      ROCK  IS    SAD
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

  - id: baba/second-rung/wonder-is-no-obstacle
    title: WONDER neither blocks, harms nor transforms
    covers: [baba.word.wonder]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    WONDER
      ROCK  IS    WONDER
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

  - id: baba/second-rung/party-is-no-obstacle
    title: PARTY neither blocks, harms nor transforms
    covers: [baba.word.party]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    PARTY
      ROCK  IS    PARTY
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

  - id: baba/second-rung/pet-is-no-obstacle
    title: PET neither blocks, harms nor transforms
    covers: [baba.word.pet]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    PET
      ROCK  IS    PET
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

  - id: baba/second-rung/red-is-no-obstacle
    title: RED neither blocks, harms nor transforms
    covers: [baba.word.red]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    RED
      ROCK  IS    RED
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

  - id: baba/second-rung/orange-is-no-obstacle
    title: ORANGE neither blocks, harms nor transforms
    covers: [baba.word.orange]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    ORANGE
      ROCK  IS    ORANGE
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

  - id: baba/second-rung/yellow-is-no-obstacle
    title: YELLOW neither blocks, harms nor transforms
    covers: [baba.word.yellow]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    YELLOW
      ROCK  IS    YELLOW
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

  - id: baba/second-rung/lime-is-no-obstacle
    title: LIME neither blocks, harms nor transforms
    covers: [baba.word.lime]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    LIME
      ROCK  IS    LIME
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

  - id: baba/second-rung/green-is-no-obstacle
    title: GREEN neither blocks, harms nor transforms
    covers: [baba.word.green]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    GREEN
      ROCK  IS    GREEN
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

  - id: baba/second-rung/cyan-is-no-obstacle
    title: CYAN neither blocks, harms nor transforms
    covers: [baba.word.cyan]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    CYAN
      ROCK  IS    CYAN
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

  - id: baba/second-rung/blue-is-no-obstacle
    title: BLUE neither blocks, harms nor transforms
    covers: [baba.word.blue]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    BLUE
      ROCK  IS    BLUE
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

  - id: baba/second-rung/purple-is-no-obstacle
    title: PURPLE neither blocks, harms nor transforms
    covers: [baba.word.purple]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    PURPLE
      ROCK  IS    PURPLE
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

  - id: baba/second-rung/pink-is-no-obstacle
    title: PINK neither blocks, harms nor transforms
    covers: [baba.word.pink]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    PINK
      ROCK  IS    PINK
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

  - id: baba/second-rung/rosy-is-no-obstacle
    title: ROSY neither blocks, harms nor transforms
    covers: [baba.word.rosy]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    ROSY
      ROCK  IS    ROSY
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

  - id: baba/second-rung/black-is-no-obstacle
    title: BLACK neither blocks, harms nor transforms
    covers: [baba.word.black]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    BLACK
      ROCK  IS    BLACK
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

  - id: baba/second-rung/grey-is-no-obstacle
    title: GREY neither blocks, harms nor transforms
    covers: [baba.word.grey]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    GREY
      ROCK  IS    GREY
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

  - id: baba/second-rung/silver-is-no-obstacle
    title: SILVER neither blocks, harms nor transforms
    covers: [baba.word.silver]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    SILVER
      ROCK  IS    SILVER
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

  - id: baba/second-rung/white-is-no-obstacle
    title: WHITE neither blocks, harms nor transforms
    covers: [baba.word.white]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    WHITE
      ROCK  IS    WHITE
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

  - id: baba/second-rung/brown-is-no-obstacle
    title: BROWN neither blocks, harms nor transforms
    covers: [baba.word.brown]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    BROWN
      ROCK  IS    BROWN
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

  - id: baba/second-rung/hidden-still-blocks
    title: A hidden STOP object blocks
    covers: [baba.word.hide, baba.word.stop]
    board: |
      baba  wall  .
      BABA  IS    YOU
      WALL  IS    STOP
      WALL  IS    HIDE
    steps:
      - do: right
        expect:
          board: |
            baba  wall  .

  - id: baba/second-rung/hidden-still-wins
    title: A hidden WIN object wins
    covers: [baba.word.hide, baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      FLAG  IS    WIN
      FLAG  IS    HIDE
    steps:
      - do: right
        expect:
          status: won
