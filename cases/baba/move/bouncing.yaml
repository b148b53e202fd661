suite: baba
versions: [448, 480]
cases:
  - id: baba/move/eaten-mover-bounces
    title: A MOVE object that is eaten while it waits still turns around and pushes
    covers: [baba.move.destroyed-mover]
    board: |
      .     .    me:down  .     .
      .     box  keke     wall  .
      KEKE  AND  ME       IS    MOVE
      ME    EAT  KEKE     .     .
      .     .    .        .     .
      BOX   IS   PUSH     .     .
      WALL  IS   STOP     .     .
    steps:
      - do: wait
        expect:
          board: |
            .    .  .   .     .
            box  .  me  wall  .

  - id: baba/move/eaten-mover-does-not-bounce-into-lock
    title: A MOVE object that is eaten while it waits does not push the way it is LOCKED
    covers: [baba.move.eat]
    contrasts: [baba.move.destroyed-mover]
    board: |
      .     .    me:down     .     .
      .     box  keke        wall  .
      KEKE  AND  ME          IS    MOVE
      ME    EAT  KEKE        .     .
      KEKE  IS   LOCKEDLEFT  .     .
      BOX   IS   PUSH        .     .
      WALL  IS   STOP        .     .
    steps:
      - do: wait
        expect:
          board: |
            .  .    .   .     .
            .  box  me  wall  .

  - id: baba/move/locked-bounce-does-not-push-level
    title: A MOVE object that bounces off a wall into its lock does not push the level behind it
    covers: [baba.locked.mover]
    board: |
      keke   wall  .     .    .
      KEKE   IS    MOVE  AND  LOCKEDLEFT
      WALL   IS    STOP  .    .
      LEVEL  IS    PUSH  .    .
    steps:
      - do: wait
        expect:
          board: |
            keke:left  wall  .  .  .
          level: { x: 0, y: 0 }
