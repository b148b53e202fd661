suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/end-reached
    title: Reaching an END object ends the level, which is no win
    covers: [baba.word.end]
    board: |
      baba  .   flag
      BABA  IS  YOU
      FLAG  IS  END
    steps:
      - do: right
        expect:
          status: playing
      - do: right
        expect:
          status: ended

  - id: baba/second-rung/end-itself
    title: A player that is END ends the level
    covers: [baba.word.end]
    board: |
      baba  BABA  .    IS  END
      .     .     .    .   .
      BABA  IS    YOU  .   .
    steps:
      - do: right
        expect:
          status: ended

  - id: baba/second-rung/end-needs-player
    title: An object that is not YOU ends nothing
    covers: [baba.word.end]
    board: |
      keke  flag  .
      KEKE  IS    MOVE
      FLAG  IS    END
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  keke+flag  .

  - id: baba/second-rung/end-outranks-win
    title: An object that is both WIN and END ends the level
    covers: [baba.destroy.endings]
    board: |
      baba  flag  .
      BABA  IS    YOU
      FLAG  IS    WIN
      FLAG  IS    END
    steps:
      - do: right
        expect:
          status: ended

  - id: baba/second-rung/end-one-player-is-enough
    title: One of two players on an END object is enough
    covers: [baba.basics.any-player, baba.word.end]
    board: |
      baba  .     .
      baba  flag  .
      BABA  IS    YOU
      FLAG  IS    END
    steps:
      - do: right
        expect:
          status: ended

  - id: baba/second-rung/end-after-defeat
    title: A player that is defeated there ends nothing
    covers: [baba.destroy.order]
    board: |
      baba  flag  .
      BABA  IS    YOU
      FLAG  IS    END
      FLAG  IS    DEFEAT
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  flag  .

  - id: baba/second-rung/end-walks-onto-player
    title: An END object that walks onto the player ends the level
    covers: [baba.word.end]
    board: |
      flag  baba  wall
      BABA  IS    YOU
      FLAG  IS    END
      FLAG  IS    MOVE
      WALL  IS    STOP
    steps:
      - do: right
        expect:
          status: ended

  - id: baba/second-rung/end-out-of-reach
    title: An END object that is STOP cannot be reached
    covers: [baba.word.stop]
    board: |
      baba  flag  .
      BABA  IS    YOU
      FLAG  IS    END
      FLAG  IS    STOP
    steps:
      - do: right
        expect:
          status: playing
