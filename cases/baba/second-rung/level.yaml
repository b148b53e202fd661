suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/level-win-needs-player
    title: LEVEL IS WIN does not win with no player
    covers: [baba.level.win]
    board: |
      rock   .   .
      LEVEL  IS  WIN
    steps:
      - do: right
        expect:
          status: playing

  - id: baba/second-rung/level-defeat
    title: LEVEL IS DEFEAT destroys the players and nothing else
    covers: [baba.level.defeat]
    board: |
      baba  LEVEL  .    IS  DEFEAT
      rock  .      .    .   .
      BABA  IS     YOU  .   .
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .     .  LEVEL  IS  DEFEAT
            rock  .  .      .   .

  - id: baba/second-rung/level-hot
    title: LEVEL IS HOT destroys what is MELT, wherever it stands
    covers: [baba.level.hot]
    board: |
      baba  LEVEL  .     IS  HOT
      ice   .      rock  .   .
      BABA  IS     YOU   .   .
      ICE   IS     MELT  .   .
    steps:
      - do: right
        expect:
          board: |
            .  baba  LEVEL  IS  HOT
            .  .     rock   .   .

  - id: baba/second-rung/level-stop
    title: LEVEL IS STOP keeps nobody from walking
    covers: [baba.level.inert]
    board: |
      baba   .   .
      BABA   IS  YOU
      LEVEL  IS  STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba  .
