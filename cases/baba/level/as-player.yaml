suite: baba
versions: [448, 480]
cases:
  - id: baba/level/you-wins-on-any-win-object
    title: A level that is YOU wins if a WIN object is anywhere
    covers: [baba.level.player]
    board: |
      flag   .   .
      .      .   .
      LEVEL  IS  YOU
      FLAG   IS  WIN
    expect:
      status: playing
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/level/you2-wins-on-any-win-object
    title: A level that is YOU2 wins if a WIN object is anywhere
    covers: [baba.level.player]
    board: |
      flag   .   .
      .      .   .
      LEVEL  IS  YOU2
      FLAG   IS  WIN
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/level/you-needs-a-win-object
    title: A WIN rule without an object does not let a YOU level win
    covers: [baba.level.player]
    board: |
      LEVEL  IS  YOU
      FLAG   IS  WIN
    steps:
      - do: right
        expect:
          status: playing
          level: { x: 1, y: 0 }

  - id: baba/level/you-and-win
    title: A level that is YOU and WIN wins
    covers: [baba.level.player]
    board: |
      LEVEL  IS  YOU  AND  WIN
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/level/you-misses-floating-win
    title: A level that is YOU meets a floating WIN object only while it floats too
    covers: [baba.level.float]
    board: |
      flag   .      .    .      .
      .      .      .    .      .
      LEVEL  IS     YOU  .      .
      IDLE   LEVEL  IS   FLOAT  .
      FLAG   IS     WIN  AND    FLOAT
    steps:
      - do: right
        expect:
          status: playing
      - do: wait
        expect:
          status: won

  - id: baba/level/you-is-defeated
    title: A level that is YOU is destroyed by a DEFEAT object anywhere
    covers: [baba.level.player]
    board: |
      skull  .   .
      .      .   .
      LEVEL  IS  YOU
      SKULL  IS  DEFEAT
    steps:
      - do: right
        expect:
          status: destroyed
          objects: []
          level: { x: 1, y: 0 }
      - do: undo
        expect:
          status: playing
          board: |
            skull  .  .
          level: { x: 0, y: 0 }

  - id: baba/level/you-misses-floating-defeat
    title: A floating DEFEAT object does not destroy a grounded YOU level
    covers: [baba.level.float]
    board: |
      skull  .   .       .    .
      .      .   .       .    .
      LEVEL  IS  YOU     .    .
      SKULL  IS  DEFEAT  AND  FLOAT
    steps:
      - do: right
        expect:
          status: playing
          level: { x: 1, y: 0 }

  - id: baba/level/defeat-comes-before-win
    title: For a level that is YOU, DEFEAT comes before WIN
    covers: [baba.level.player]
    board: |
      flag   skull  .
      .      .      .
      LEVEL  IS     YOU
      FLAG   IS     WIN
      SKULL  IS     DEFEAT
    steps:
      - do: wait
        expect:
          status: destroyed

  - id: baba/level/safe-you-wins-past-defeat
    title: A SAFE level that is YOU survives DEFEAT and wins
    covers: [baba.level.player]
    board: |
      flag   skull  .       .    .
      .      .      .       .    .
      FLAG   IS     WIN     .    .
      SKULL  IS     DEFEAT  .    .
      LEVEL  IS     YOU     AND  SAFE
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/level/you-and-defeat
    title: A level that is YOU and DEFEAT destroys itself
    covers: [baba.level.player]
    board: |
      LEVEL  IS  YOU  AND  DEFEAT
    steps:
      - do: wait
        expect:
          status: destroyed

  - id: baba/level/you-ends-on-any-end-object
    title: A level that is YOU ends if an END object is anywhere
    covers: [baba.level.player]
    board: |
      flag   .   .
      .      .   .
      LEVEL  IS  YOU
      FLAG   IS  END
    steps:
      - do: wait
        expect:
          status: ended

  - id: baba/level/you-and-end
    title: A level that is YOU and END ends
    covers: [baba.level.player]
    board: |
      LEVEL  IS  YOU  AND  END
    steps:
      - do: wait
        expect:
          status: ended

  - id: baba/level/win-comes-before-end
    title: For a level that is YOU, WIN comes before END
    covers: [baba.level.player]
    board: |
      flag   door  .
      .      .     .
      LEVEL  IS    YOU
      DOOR   IS    END
      FLAG   IS    WIN
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/level/you-ignores-icons
    title: A level that is YOU is not defeated by a DEFEAT level icon
    covers: [baba.level.player]
    note: >-
      LONELY is true for the icon and false for the whole level, so only the icon is DEFEAT and only the level is YOU.
    board: |
      level   .       .      .       .
      .       .       .      .       .
      LONELY  LEVEL   IS     DEFEAT  .
      NOT     LONELY  LEVEL  IS      YOU
    steps:
      - do: right
        expect:
          status: playing
          level: { x: 1, y: 0 }

  - id: baba/level/you-collects-no-bonus
    title: A level that is YOU collects a BONUS object only in 480
    covers: [baba.level.player, baba.level.collects-bonus]
    board: |
      orb    .   .
      .      .   .
      LEVEL  IS  YOU
      ORB    IS  BONUS
    steps:
      - do: right
        expect:
          bonus: false
          level: { x: 1, y: 0 }
          board: |
            orb  .  .
        expect@480:
          bonus: true
          level: { x: 1, y: 0 }
          board: |
            .  .  .
