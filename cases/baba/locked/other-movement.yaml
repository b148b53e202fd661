suite: baba
versions: [448, 480]
cases:
  - id: baba/locked/nudge
    title: A nudge in the locked direction is dropped, and another one is not
    covers: [baba.locked.carried]
    board: |
      .     keke  .
      .     .     .
      .     .     .
      KEKE  IS    NUDGELEFT
      KEKE  IS    NUDGEDOWN
      KEKE  IS    LOCKEDLEFT
    steps:
      - do: wait
        expect:
          board: |
            .  .     .
            .  keke  .

  - id: baba/locked/nudge-ignores-facing
    title: An object that faces its locked direction can be nudged another way
    covers: [baba.locked.carried]
    board: |
      .     keke  .
      .     .     .
      KEKE  IS    NUDGELEFT
      KEKE  IS    LOCKEDRIGHT
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .

  - id: baba/locked/fear
    title: A frightened object turns to its locked direction but does not flee
    covers: [baba.locked.carried]
    board: |
      .     keke  rock        keke  .
      .     .     .           .     .
      KEKE  FEAR  ROCK        .     .
      KEKE  IS    LOCKEDLEFT  .     .
    steps:
      - do: wait
        expect:
          board: |
            .  keke:left  rock  .  keke

  - id: baba/locked/shift
    title: A belt does not carry an object in its locked direction
    covers: [baba.locked.carried]
    board: |
      .     keke+belt:left  .
      .     keke+belt       .
      .     .               .
      BELT  IS              SHIFT
      KEKE  IS              LOCKEDLEFT
    steps:
      - do: wait
        expect:
          board: |
            .  keke+belt  .
            .  belt       keke

  - id: baba/locked/second-shifter-takes-over
    title: A shifter that points the locked way is passed over, and the next one decides
    covers: [baba.locked.carried, baba.shift.several]
    board: |
      keke+belt+belt:down  .   .
      .                    .   .
      .                    .   .
      .                    .   .
      BELT                 IS  SHIFT
      BELT                 IS  STILL
      KEKE                 IS  LOCKEDRIGHT
    steps:
      - do: wait
        expect:
          board: |
            belt*2  .  .
            keke    .  .
            .       .  .

  - id: baba/locked/fall
    title: An object does not fall in its locked direction, but does in another
    covers: [baba.locked.carried]
    board: |
      .     .   keke
      .     .   .
      .     .   .
      KEKE  IS  FALL
      KEKE  IS  FALLLEFT
      KEKE  IS  LOCKEDDOWN
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .
            .     .  .

  - id: baba/locked/select
    title: A cursor does not jump in its locked direction
    covers: [baba.locked.carried]
    board: |
      level   cursor  level
      .       .       .
      CURSOR  IS      LOCKEDRIGHT
    steps:
      - do: right
        expect:
          board: |
            level  cursor  level
      - do: left
        expect:
          board: |
            level+cursor  .  level

  - id: baba/locked/tele
    title: A locked object is teleported
    covers: [baba.locked.ignored]
    board: |
      keke+ice  .   ice
      .         .   .
      ICE       IS  TELE
      KEKE      IS  LOCKEDRIGHT
    steps:
      - do: wait
        expect:
          board: |
            ice  .  keke+ice

  - id: baba/locked/back
    title: BACK returns an object in its locked direction
    covers: [baba.locked.ignored]
    board: |
      keke  .   .
      .     .   .
      KEKE  IS  MOVE
      KEKE  IS  BACK
      KEKE  IS  LOCKEDLEFT
    steps:
      - do: wait
        expect:
          board: |
            .  keke  .
      - do: [wait, wait]
        expect:
          board: |
            keke  .  .
