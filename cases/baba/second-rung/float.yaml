suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/float-over-sink
    title: A FLOAT object passes over SINK
    covers: [baba.destroy.layers]
    board: |
      baba   water  .
      BABA   IS     YOU
      BABA   IS     FLOAT
      WATER  IS     SINK
    steps:
      - do: right
        expect:
          board: |
            .  baba+water  .

  - id: baba/second-rung/float-defeat-overhead
    title: A DEFEAT object that floats misses a player that does not
    covers: [baba.destroy.layers]
    board: |
      baba   skull  .
      BABA   IS     YOU
      SKULL  IS     FLOAT
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  baba+skull  .

  - id: baba/second-rung/float-over-heat
    title: A FLOAT object does not melt on what does not float
    covers: [baba.destroy.layers]
    board: |
      baba  lava  .
      BABA  IS    YOU
      BABA  IS    FLOAT
      BABA  IS    MELT
      LAVA  IS    HOT
    steps:
      - do: right
        expect:
          board: |
            .  baba+lava  .

  - id: baba/second-rung/float-misses-win
    title: A FLOAT player does not win on what does not float
    covers: [baba.destroy.layers]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    FLOAT
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: playing

  - id: baba/second-rung/float-both-meet
    title: Two FLOAT objects meet
    covers: [baba.destroy.layers]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    FLOAT
      FLAG  IS    WIN
      FLAG  IS    FLOAT
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/float-is-blocked
    title: A FLOAT object is blocked by STOP
    covers: [baba.word.float, baba.word.stop]
    board: |
      baba  wall  .
      BABA  IS    YOU
      BABA  IS    FLOAT
      WALL  IS    STOP
    steps:
      - do: right
        expect:
          board: |
            baba  wall  .

  - id: baba/second-rung/float-pushes
    title: A FLOAT object pushes what does not float
    covers: [baba.word.float, baba.word.push]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    FLOAT
      ROCK  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock
