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

  - id: baba/second-rung/float-both-sink
    title: A FLOAT object sinks in a SINK object that floats too
    covers: [baba.word.float, baba.word.sink]
    board: |
      baba   water  .
      BABA   IS     YOU
      BABA   IS     FLOAT
      WATER  IS     SINK
      WATER  IS     FLOAT
    steps:
      - do: right
        expect:
          board: |
            .  .  .

  - id: baba/second-rung/float-both-defeat
    title: A FLOAT player is destroyed by a DEFEAT object that floats too
    covers: [baba.word.float, baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     FLOAT
      SKULL  IS     DEFEAT
      SKULL  IS     FLOAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/float-both-melt
    title: A FLOAT object melts on a HOT object that floats too
    covers: [baba.word.float, baba.word.melt]
    board: |
      baba  lava  .
      BABA  IS    YOU
      BABA  IS    FLOAT
      BABA  IS    MELT
      LAVA  IS    HOT
      LAVA  IS    FLOAT
    steps:
      - do: right
        expect:
          board: |
            .  lava  .

  - id: baba/second-rung/float-sink-overhead
    title: A SINK object that floats misses an object that does not
    covers: [baba.destroy.layers]
    board: |
      baba   water  .
      BABA   IS     YOU
      WATER  IS     SINK
      WATER  IS     FLOAT
    steps:
      - do: right
        expect:
          board: |
            .  baba+water  .

  - id: baba/second-rung/float-over-defeat
    title: A FLOAT player passes over DEFEAT
    covers: [baba.destroy.layers]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     FLOAT
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  baba+skull  .

  - id: baba/second-rung/float-win-overhead
    title: A player that does not float does not win on a WIN object that does
    covers: [baba.destroy.layers]
    board: |
      baba  flag  .
      BABA  IS    YOU
      FLAG  IS    WIN
      FLAG  IS    FLOAT
    steps:
      - do: right
        expect:
          status: playing

  - id: baba/second-rung/float-comes-down
    title: An object sinks in the turn in which its FLOAT sentence is broken
    covers: [baba.word.float, baba.word.sink]
    board: |
      baba   .     .     baba
      water  BABA  IS    FLOAT
      .      .     .     .
      .      .     .     .
      BABA   IS    YOU   .
      WATER  IS    SINK  .
    steps:
      - do: down
        expect:
          board: |
            .  .     .   .
            .  BABA  IS  baba
            .  .     .   FLOAT
