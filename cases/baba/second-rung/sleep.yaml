suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/sleep-player
    title: A SLEEP player stays, and another kind goes
    covers: [baba.word.sleep]
    board: |
      baba  .   .
      keke  .   .
      .     .   .
      BABA  IS  YOU
      KEKE  IS  YOU
      BABA  IS  SLEEP
    steps:
      - do: right
        expect:
          board: |
            baba  .     .
            .     keke  .

  - id: baba/second-rung/sleep-mover
    title: A SLEEP MOVE object stays
    covers: [baba.move.sleep]
    board: |
      .     keke  .
      .     .     .
      KEKE  IS    MOVE
      KEKE  IS    SLEEP
    steps:
      - do: [up, up]
        expect:
          board: |
            .  keke  .

  - id: baba/second-rung/sleep-is-pushed
    title: A SLEEP object is pushed
    covers: [baba.move.sleep, baba.word.push]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PUSH
      ROCK  IS    SLEEP
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock

  - id: baba/second-rung/sleep-player-pushes-nothing
    title: A SLEEP player pushes nothing
    covers: [baba.word.sleep]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    SLEEP
      ROCK  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            baba  rock  .

  - id: baba/second-rung/sleep-still-blocks
    title: A SLEEP object that is STOP blocks
    covers: [baba.word.stop]
    board: |
      baba  wall  .
      .     .     .
      BABA  IS    YOU
      WALL  IS    STOP
      WALL  IS    SLEEP
    steps:
      - do: right
        expect:
          board: |
            baba  wall  .

  - id: baba/second-rung/sleep-still-defeats
    title: A SLEEP object that is DEFEAT destroys a player
    covers: [baba.word.defeat]
    board: |
      baba   skull  .
      .      .      .
      BABA   IS     YOU
      SKULL  IS     DEFEAT
      SKULL  IS     SLEEP
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/sleep-player-wins
    title: A SLEEP player wins when a WIN object comes to it
    covers: [baba.word.sleep, baba.word.win]
    board: |
      flag  baba  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    SLEEP
      FLAG  IS    MOVE
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          board: |
            .  baba+flag  .
          status: won

  - id: baba/second-rung/sleep-wakes-next-turn
    title: A MOVE object steps in the turn after its SLEEP rule is broken
    covers: [baba.word.sleep, baba.word.move]
    board: |
      keke  .   baba   .
      KEKE  IS  SLEEP  .
      .     .   .      .
      .     .   .      .
      BABA  IS  YOU    .
      KEKE  IS  MOVE   .
    steps:
      - do: down
        expect:
          board: |
            keke  .   .      .
            KEKE  IS  baba   .
            .     .   SLEEP  .
      - do: right
        expect:
          board: |
            .     keke  .      .
            KEKE  IS    .      baba
            .     .     SLEEP  .
