suite: baba
versions: [448, 480]
cases:
  - id: baba/level/direction-sets-facing
    title: LEVEL IS LEFT turns the whole level without moving it
    covers: [baba.level.direction]
    board: |
      LEVEL  IS  LEFT
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 0, dir: left }

  - id: baba/level/last-direction-wins
    title: Of several direction rules that hold, the last gives the level's facing
    covers: [baba.level.direction]
    board: |
      LEVEL  IS  LEFT  AND  LEFT   AND  UP
      LEVEL  ON  FLAG  IS   RIGHT  .    .
    steps:
      - do: wait
        expect:
          level: { dir: up }

  - id: baba/level/direction-overrides-you
    title: LEVEL IS DOWN turns a level back after its step as YOU
    covers: [baba.level.direction]
    board: |
      LEVEL  IS  YOU  AND  DOWN
    steps:
      - do: right
        expect:
          level: { x: 1, y: 0, dir: down }

  - id: baba/level/direction-ignores-still-and-sleep
    title: A direction rule turns a level that is STILL and SLEEP
    covers: [baba.level.direction]
    board: |
      LEVEL  IS  RIGHT  AND  STILL  AND  SLEEP
    steps:
      - do: wait
        expect:
          level: { dir: right }

  - id: baba/level/same-facing-leaves-no-undo
    title: A direction rule leaves an undo step only in the turn in which it turns the level
    versions: [448]
    covers: [baba.undo.counted-turns]
    advisory: true
    note: In the May 2021 build every such turn leaves one. A later build agrees with this case.
    board: |
      LEVEL  IS  UP
    steps:
      - do: [wait, wait]
        expect:
          level: { dir: up }
      - do: undo
        expect:
          level: { dir: down }

  - id: baba/level/not-cancels
    title: NOT cancels the whole level's MOVE and its direction
    covers: [baba.rules.cancel]
    board: |
      LEVEL  IS  MOVE  AND   UP   AND  NUDGELEFT
      LEVEL  IS  NOT   MOVE  AND  NOT  UP
    steps:
      - do: wait
        expect:
          level: { x: -1, y: 0, dir: down }

  - id: baba/level/turn-goes-clockwise
    title: LEVEL IS TURN turns the whole level a quarter clockwise each turn
    covers: [baba.level.turn]
    board: |
      LEVEL  IS  TURN
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 0, dir: left }
      - do: wait
        expect:
          level: { dir: up }
      - do: undo
        expect:
          level: { dir: left }

  - id: baba/level/deturn-goes-anticlockwise
    title: LEVEL IS DETURN turns the whole level a quarter anticlockwise each turn
    covers: [baba.level.turn]
    board: |
      LEVEL  IS  DETURN
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 0, dir: right }
      - do: wait
        expect:
          level: { dir: up }

  - id: baba/level/turn-ignores-still-and-sleep
    title: TURN turns a level that is STILL and SLEEP
    covers: [baba.level.turn]
    board: |
      LEVEL  IS  TURN  AND  STILL  AND  SLEEP
    steps:
      - do: wait
        expect:
          level: { dir: left }

  - id: baba/level/move-goes-down-at-first
    title: A MOVE level goes down, the way it faces at the start, and nothing blocks it
    covers: [baba.level.move]
    board: |
      LEVEL  IS  MOVE
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 1, dir: down }
      - do: [wait, wait, wait]
        expect:
          level: { x: 0, y: 4, dir: down }

  - id: baba/level/move-follows-direction
    title: A MOVE level goes the way that a direction rule has just turned it
    covers: [baba.level.move, baba.level.direction]
    board: |
      LEVEL  IS  RIGHT  AND  MOVE
    steps:
      - do: wait
        expect:
          level: { x: 1, y: 0, dir: right }

  - id: baba/level/move-repeats-add-up
    title: A level that is MOVE twice goes two tiles
    covers: [baba.level.move]
    board: |
      LEVEL  IS  MOVE  AND  MOVE
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 2 }

  - id: baba/level/turn-then-move
    title: A MOVE rule after a TURN rule uses the new facing
    covers: [baba.level.turn, baba.level.move]
    board: |
      LEVEL  IS  TURN  AND  MOVE
    steps:
      - do: wait
        expect:
          level: { x: -1, y: 0, dir: left }

  - id: baba/level/move-then-turn
    title: A MOVE rule before a TURN rule uses the old facing
    covers: [baba.level.turn, baba.level.move]
    board: |
      LEVEL  IS  MOVE  AND  TURN
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 1, dir: left }

  - id: baba/level/stuck-is-settled-before-turn
    title: Whether the level is stuck is settled before TURN turns it
    covers: [baba.level.move]
    note: >-
      It moves left, its LOCKED way, since it faced down when the stage began. In the next turn it begins facing left,
      and so cannot move up.
    board: |
      LEVEL  IS  LOCKEDLEFT  AND  TURN  AND  MOVE
    steps:
      - do: wait
        expect:
          level: { x: -1, y: 0, dir: left }
      - do: wait
        expect:
          level: { x: -1, y: 0, dir: up }

  - id: baba/level/still-stops-move
    title: A STILL level does not MOVE
    covers: [baba.level.move, baba.word.still]
    board: |
      LEVEL  IS     MOVE  .
      IDLE   LEVEL  IS    STILL
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 0 }
      - do: right
        expect:
          level: { x: 0, y: 1 }

  - id: baba/level/sleep-stops-move
    title: A SLEEP level does not MOVE
    covers: [baba.level.move]
    board: |
      LEVEL  IS     MOVE  .
      IDLE   LEVEL  IS    SLEEP
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 0 }
      - do: right
        expect:
          level: { x: 0, y: 1 }

  - id: baba/level/reverse-move-keeps-facing
    title: A REVERSE level moves backwards and keeps its facing
    covers: [baba.level.reverse]
    board: |
      LEVEL  IS  MOVE  AND  REVERSE
    steps:
      - do: wait
        expect:
          level: { x: 0, y: -1, dir: down }

  - id: baba/level/undo-of-reversed-move-flips-facing
    title: Undoing a reversed MOVE leaves the level facing the other way
    covers: [baba.level.reversed-undo]
    board: |
      LEVEL  IS  REVERSE  AND  MOVE
    steps:
      - do: [wait, undo]
        expect:
          level: { x: 0, y: 0, dir: up }

  - id: baba/level/undo-of-reversed-fall-flips-facing
    title: Undoing a reversed FALL leaves the level facing the other way
    covers: [baba.level.reversed-undo]
    board: |
      LEVEL  IS  REVERSE  AND  FALL
    steps:
      - do: wait
        expect:
          level: { x: 0, y: -20, dir: down }
      - do: undo
        expect:
          level: { x: 0, y: 0, dir: up }

  - id: baba/level/undo-of-move-keeps-facing
    title: Undoing a plain MOVE leaves the level's facing alone
    covers: [baba.undo.level]
    contrasts: [baba.level.reversed-undo]
    board: |
      LEVEL  IS  MOVE
    steps:
      - do: [wait, wait, undo]
        expect:
          level: { x: 0, y: 1, dir: down }

  - id: baba/level/undo-of-reversed-nudge-keeps-facing
    title: Undoing a reversed NUDGE leaves the level's facing alone
    covers: [baba.undo.level, baba.level.reverse]
    board: |
      LEVEL  IS  REVERSE  AND  NUDGERIGHT
    steps:
      - do: wait
        expect:
          level: { x: -1, y: 0, dir: down }
      - do: undo
        expect:
          level: { x: 0, y: 0, dir: down }

  - id: baba/level/level-faces-left-on-any-key
    title: LEVEL IS LEFT turns the whole level left, whichever key is pressed
    covers: [baba.level.direction]
    board: |
      LEVEL  IS  LEFT
    steps:
      - do: up
        expect:
          level: { x: 0, y: 0, dir: left }

  - id: baba/level/level-turns-on-any-key
    title: LEVEL IS TURN turns the whole level from down to left, whichever key is pressed
    covers: [baba.level.turn]
    board: |
      LEVEL  IS  TURN
    steps:
      - do: up
        expect:
          level: { x: 0, y: 0, dir: left }

  - id: baba/level/level-moves-on-any-key
    title: LEVEL IS MOVE moves the whole level down, whichever key is pressed
    covers: [baba.level.move]
    board: |
      LEVEL  IS  MOVE
    steps:
      - do: up
        expect:
          level: { x: 0, y: 1, dir: down }

  - id: baba/level/reversed-level-moves-up
    title: A level that is MOVE by one rule and REVERSE by another goes up
    covers: [baba.level.reverse]
    board: |
      LEVEL  IS  MOVE
      LEVEL  IS  REVERSE
    steps:
      - do: right
        expect:
          level: { x: 0, y: -1, dir: down }
