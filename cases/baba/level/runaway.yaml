suite: baba
versions: [448, 480]
cases:
  - id: baba/level/tick-goes-on-after-runaway
    title: The second repeat of a tick is played though movement ran away in the first
    covers: [baba.level.auto, baba.limit.movement-attempts]
    incidental: [baba.move.late-no-bounce]
    board: |
      wall    keke*200  wall       .    .     .    .
      KEKE*6  IS*6      MOVE+MOVE  .    .     .    .
      WALL    IS        STOP       .    .     .    .
      LEVEL   IS        AUTO       AND  AUTO  AND  YOU
    steps:
      - do: right
        expect:
          status: too-complex
          level: { x: 2 }
