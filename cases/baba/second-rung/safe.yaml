suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/safe-from-defeat
    title: A SAFE player survives DEFEAT
    covers: [baba.word.safe]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     SAFE
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  baba+skull  .

  - id: baba/second-rung/safe-from-heat
    title: A SAFE object does not melt
    covers: [baba.word.safe]
    board: |
      baba  lava  .
      BABA  IS    YOU
      BABA  IS    SAFE
      BABA  IS    MELT
      LAVA  IS    HOT
    steps:
      - do: right
        expect:
          board: |
            .  baba+lava  .

  - id: baba/second-rung/safe-sinks-the-water
    title: A SAFE object survives SINK, and the SINK object goes
    covers: [baba.destroy.safe]
    board: |
      baba   water  .
      BABA   IS     YOU
      BABA   IS     SAFE
      WATER  IS     SINK
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/second-rung/safe-sinker-stays
    title: A SAFE object that is SINK sinks others and stays
    covers: [baba.destroy.safe]
    board: |
      baba   water  .
      BABA   IS     YOU
      WATER  IS     SAFE
      WATER  IS     SINK
    steps:
      - do: right
        expect:
          board: |
            .  water  .

  - id: baba/second-rung/safe-both
    title: Two SAFE objects do not sink
    covers: [baba.destroy.safe]
    board: |
      baba   water  .
      BABA   IS     YOU
      BABA   IS     SAFE
      WATER  IS     SAFE
      WATER  IS     SINK
    steps:
      - do: right
        expect:
          board: |
            .  baba+water  .

  - id: baba/second-rung/safe-danger-still-defeats
    title: A DEFEAT object that is SAFE still defeats
    covers: [baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      SKULL  IS     SAFE
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/safe-is-transformed
    title: SAFE does not prevent a transformation
    covers: [baba.change.outcomes]
    board: |
      baba  BOX  .     IS  ROCK
      box   .    .     .   .
      BABA  IS   YOU   .   .
      BOX   IS   SAFE  .   .
    steps:
      - do: right
        expect:
          board: |
            .     baba  BOX  IS  ROCK
            rock  .     .    .   .

  - id: baba/second-rung/safe-still-wins
    title: A SAFE player wins on an object that is DEFEAT and WIN
    covers: [baba.word.safe, baba.word.win]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     SAFE
      SKULL  IS     DEFEAT
      SKULL  IS     WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/safe-from-itself
    title: A SAFE player survives being DEFEAT itself
    covers: [baba.word.safe]
    board: |
      baba  .   .
      BABA  IS  YOU
      BABA  IS  SAFE
      BABA  IS  DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  baba  .
