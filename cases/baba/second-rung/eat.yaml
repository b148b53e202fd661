suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/eat-walks-in
    title: An eater destroys what it walks into, and takes its place
    covers: [baba.move.eat]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  EAT   ROCK
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/second-rung/eat-only-its-target
    title: An eater leaves other kinds alone
    covers: [baba.word.you]
    board: |
      baba  box  .
      BABA  IS   YOU
      BABA  EAT  ROCK
    steps:
      - do: right
        expect:
          board: |
            .  baba+box  .

  - id: baba/second-rung/eat-beats-stop
    title: An eater eats a STOP object in its way
    covers: [baba.move.eat]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  EAT   ROCK
      ROCK  IS    STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/second-rung/eat-beats-push
    title: An eater eats a PUSH object in place of pushing it
    covers: [baba.move.eat, baba.move.eat-first]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  EAT   ROCK
      ROCK  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/second-rung/eat-what-walks-in
    title: An eater that stands still eats what walks onto it
    covers: [baba.destroy.eat]
    board: |
      baba  rock  .
      BABA  IS    YOU
      ROCK  EAT   BABA
    steps:
      - do: right
        expect:
          board: |
            .  rock  .

  - id: baba/second-rung/eat-not-itself
    title: An object that eats its own kind does not eat itself
    covers: [baba.word.you]
    board: |
      baba  .    .
      BABA  IS   YOU
      BABA  EAT  BABA
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/second-rung/eat-before-win
    title: An eaten WIN object does not win
    covers: [baba.move.eat]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  EAT   FLAG
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba  .
