suite: baba
versions: [448, 480]
cases:
  - id: baba/locked/two-locks-leave-one-axis
    title: An object that is locked both ways along a row still moves along its column
    covers: [baba.locked.you]
    board: |
      .     baba  .
      .     .     .
      .     .     .
      BABA  IS    YOU
      BABA  IS    LOCKEDLEFT
      BABA  IS    LOCKEDRIGHT
    steps:
      - do: left
        expect:
          board: |
            .  baba  .
            .  .     .
      - do: right
        expect:
          board: |
            .  baba  .
            .  .     .
      - do: down
        expect:
          board: |
            .  .     .
            .  baba  .

  - id: baba/locked/you-still-turns
    title: A YOU object turns to face its locked direction
    covers: [baba.locked.you]
    board: |
      .     baba  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    LOCKEDLEFT
    steps:
      - do: left
        expect:
          board: |
            .  baba:left  .

  - id: baba/locked/you-pushes-and-pulls-nothing
    title: A YOU object neither pushes nor pulls in its locked direction
    covers: [baba.locked.you]
    board: |
      rock  baba  box          .
      rock  keke  box          .
      .     .     .            .
      BABA  IS    YOU          .
      KEKE  IS    YOU          .
      BABA  IS    LOCKEDRIGHT  .
      ROCK  IS    PULL         .
      BOX   IS    PUSH         .
    steps:
      - do: right
        expect:
          board: |
            rock  baba  box   .
            .     rock  keke  box

  - id: baba/locked/weak-you-does-not-break
    title: A WEAK YOU object does not break on a wall in its locked direction
    covers: [baba.locked.you, baba.move.weak-mover]
    board: |
      wall  baba  wall
      .     .     .
      BABA  IS    YOU
      BABA  IS    WEAK
      BABA  IS    LOCKEDRIGHT
      WALL  IS    STOP
    steps:
      - do: right
        expect:
          board: |
            wall  baba  wall
      - do: left
        expect:
          board: |
            wall  .  wall

  - id: baba/locked/key-does-not-open
    title: A key does not open a door that lies in its locked direction
    covers: [baba.locked.you]
    board: |
      door  key  door
      .     .    .
      KEY   IS   YOU
      KEY   IS   OPEN
      KEY   IS   LOCKEDRIGHT
      DOOR  IS   SHUT
    steps:
      - do: right
        expect:
          board: |
            door  key  door
      - do: left
        expect:
          board: |
            .  .  door

  - id: baba/locked/one-way-floor
    title: A conditional LOCKED holds only while its condition does
    covers: [baba.locked.you]
    board: |
      .     tile  .     baba  .
      .     .     .     .     .
      BABA  IS    YOU   .     .
      BABA  ON    TILE  IS    LOCKEDLEFT
    steps:
      - do: [left, left]
        expect:
          board: |
            .  baba+tile  .  .  .
      - do: left
        expect:
          board: |
            .  baba+tile  .  .  .
      - do: right
        expect:
          board: |
            .  tile  baba  .  .

  - id: baba/locked/tested-before-turning
    title: A lock that depends on facing is tested before the key turns the object
    covers: [baba.locked.condition]
    board: |
      .     .       baba  .   .
      .     .       .     .   .
      BABA  IS      YOU   .   .
      BABA  FACING  LEFT  IS  LOCKEDLEFT
    steps:
      - do: left
        expect:
          board: |
            .  baba  .  .  .
      - do: left
        expect:
          board: |
            .  baba  .  .  .

  - id: baba/locked/locked-object-is-not-solid
    title: LOCKED does not make an object solid
    covers: [baba.locked.you]
    board: |
      baba  keke  .
      .     .     .
      BABA  IS    YOU
      KEKE  IS    YOU
      KEKE  IS    LOCKEDRIGHT
    steps:
      - do: right
        expect:
          board: |
            .  baba+keke  .
