suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/power-is-not-solid
    title: A POWER object does nothing to whoever walks onto it
    covers: [baba.word.you]
    board: |
      baba  bolt  .
      .     .     .
      BABA  IS    YOU
      BOLT  IS    POWER
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba+bolt  .

  - id: baba/second-rung/power-keeps-other-rules
    title: A POWER object keeps its other properties
    covers: [baba.word.push]
    board: |
      baba  bolt  .
      .     .     .
      BABA  IS    YOU
      BOLT  IS    POWER
      BOLT  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba  bolt
