suite: baba
versions: [448, 480]
cases:
  - id: baba/clock/second-key-tick-is-not-idle
    title: A tick with only a second-set key is not a wait
    covers: [baba.level.auto-keys]
    board: |
      rock   .     .     .
      KEKE   IS    YOU2  .
      IDLE   ROCK  IS    MOVE
      LEVEL  IS    AUTO  .
    steps:
      - do: right2
        expect:
          board: |
            rock  .  .  .

  - id: baba/clock/write-you2-keeps-second-key
    title: In a tick, X WRITE YOU2 keeps the second keys from YOU
    covers: [baba.level.auto-keys, baba.level.auto-write-you2]
    versions: [480]
    board: |
      baba   .      .     .    .
      BABA   IS     YOU   .    .
      KEKE   WRITE  WIN   AND  YOU2
      LEVEL  IS     AUTO  .    .
    steps:
      - do: right2
        expect:
          board: |
            baba  .  .  .  .

  - id: baba/clock/other-write-leaves-second-key
    title: In a tick, another WRITE rule leaves the second keys to YOU
    covers: [baba.level.auto-keys]
    contrasts: [baba.level.auto-write-you2]
    versions: [480]
    board: |
      baba   .      .
      BABA   IS     YOU
      KEKE   WRITE  WIN
      LEVEL  IS     AUTO
    steps:
      - do: right2
        expect:
          board: |
            .  baba  .
