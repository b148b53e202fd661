suite: baba
versions: [448, 480]
cases:
  - id: baba/level/you-takes-bonus-objects
    title: A level that is YOU leaves BONUS objects alone in 448, and collects them all in 480
    covers: [baba.level.you, baba.level.collects-bonus]
    board: |
      orb    .    orb
      .      .    .
      LEVEL  IS   YOU
      ORB    IS   BONUS
      ORB    HAS  KEY
    steps:
      - do: right
        expect:
          board: |
            orb  .  orb
          bonus: false
        expect@480:
          board: |
            key  .  key
          bonus: true
      - do: undo
        expect:
          board: |
            orb  .  orb
          bonus: false

  - id: baba/level/bonus-object-also-wins
    title: In 480 a level that is YOU collects an object that is BONUS and WIN, and still wins
    covers: [baba.level.player, baba.level.collects-bonus]
    board: |
      orb    .   .      .    .
      .      .   .      .    .
      LEVEL  IS  YOU    .    .
      ORB    IS  BONUS  AND  WIN
    steps:
      - do: wait
        expect:
          status: won
          board: |
            orb  .  .  .  .
          bonus: false
        expect@480:
          status: won
          board: |
            .  .  .  .  .
          bonus: true

  - id: baba/level/bonus-object-also-ends
    title: In 480 a level that is YOU collects an object that is BONUS and END, and still ends
    covers: [baba.level.collects-bonus]
    versions: [480]
    board: |
      orb    .   .      .    .
      LEVEL  IS  YOU    .    .
      ORB    IS  BONUS  AND  END
    steps:
      - do: wait
        expect:
          status: ended
          board: |
            .  .  .  .  .
          bonus: true

  - id: baba/level/safe-or-floating-bonus-stays
    title: A level that is YOU gets no bonus from an object that is SAFE or on the other layer
    covers: [baba.level.you]
    board: |
      orb    key  .      .    .
      .      .    .      .    .
      LEVEL  IS   YOU    .    .
      ORB    IS   BONUS  AND  SAFE
      KEY    IS   BONUS  AND  FLOAT
    steps:
      - do: wait
        expect:
          board: |
            orb  key  .  .  .
          bonus: false

  - id: baba/level/drop-of-bonus-wins-later
    title: In 480 a WIN object that a collected bonus drops wins only in the next turn
    covers: [baba.level.collects-bonus, baba.level.player]
    versions: [480]
    board: |
      orb    .    .
      LEVEL  IS   YOU
      ORB    IS   BONUS
      ORB    HAS  FLAG
      FLAG   IS   WIN
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            flag  .  .
          bonus: true
      - do: wait
        expect:
          status: won

  - id: baba/level/defeat-comes-before-bonus
    title: A level that DEFEAT destroys collects no bonus
    covers: [baba.level.player]
    board: |
      orb    skull  .
      LEVEL  IS     YOU
      ORB    IS     BONUS
      SKULL  IS     DEFEAT
    steps:
      - do: wait
        expect:
          status: destroyed
          bonus: false

  - id: baba/level/you2-takes-bonus-icon
    title: In 480 a level that is YOU2 collects an icon that is BONUS
    covers: [baba.level.collects-bonus]
    versions: [480]
    note: The whole level is never FACING, so only the icon is BONUS.
    board: |
      level  .       .      .   .
      .      .       .      .   .
      LEVEL  FACING  RIGHT  IS  BONUS
      .      .       .      .   .
      LEVEL  IS      YOU2   .   .
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            .  .  .  .  .
          bonus: true

  - id: baba/level/safe-bonus-level-goes-on
    title: A SAFE level that is BONUS is destroyed by a player in 448, and gives the bonus in 480
    covers: [baba.level.safe-bonus, baba.level.bonus-safe]
    board: |
      baba   .   .      .    .
      .      .   .      .    .
      LEVEL  IS  BONUS  AND  SAFE
      BABA   IS  YOU    .    .
    steps:
      - do: right
        expect:
          status: destroyed
          bonus: false
        expect@480:
          status: playing
          bonus: true
      - do: undo
        expect:
          status: playing
          bonus: false

  - id: baba/level/safe-player-takes-bonus-level
    title: A SAFE player leaves a BONUS level alone in 448, and destroys it in 480
    covers: [baba.level.bonus-safe, baba.level.bonus]
    board: |
      baba   .   .      .    .
      .      .   .      .    .
      LEVEL  IS  BONUS  .    .
      BABA   IS  YOU    AND  SAFE
    steps:
      - do: right
        expect:
          status: playing
        expect@480:
          status: destroyed
          bonus: false
      - do: undo
        expect:
          status: playing

  - id: baba/level/safe-bonus-needs-player
    title: A SAFE level that is BONUS gives nothing while no player is on its layer
    covers: [baba.level.float]
    board: |
      baba   .   .      .    .
      BABA   IS  YOU    AND  FLOAT
      LEVEL  IS  BONUS  AND  SAFE
    steps:
      - do: wait
        expect:
          status: playing
          bonus: false

  - id: baba/level/safe-bonus-then-later-rules
    title: In 480 the level's later rules still act after it has given its bonus
    covers: [baba.level.bonus-safe]
    versions: [480]
    board: |
      baba   .   .     .    .      .    .
      BABA   IS  YOU   .    .      .    .
      LEVEL  IS  SAFE  AND  BONUS  AND  MOVE
    steps:
      - do: wait
        expect:
          status: playing
          bonus: true
          level: { y: 1 }
