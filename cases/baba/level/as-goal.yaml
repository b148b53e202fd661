suite: baba
versions: [448, 480]
cases:
  - id: baba/level/win-with-any-player
    title: LEVEL IS WIN wins as soon as it is formed, wherever YOU is
    covers: [baba.level.win]
    board: |
      baba  LEVEL  .    IS  WIN
      .     .      .    .   .
      BABA  IS     YOU  .   .
    steps:
      - do: right
        expect:
          status: won

  - id: baba/level/win-with-you2
    title: A YOU2 object wins a WIN level
    covers: [baba.level.win]
    board: |
      baba   .   .
      .      .   .
      BABA   IS  YOU2
      LEVEL  IS  WIN
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/level/win-needs-player-on-layer
    title: A floating WIN level is won only by a player that floats
    covers: [baba.level.win, baba.level.float]
    board: |
      baba   .     .    .      .
      .      .     .    .      .
      BABA   IS    YOU  .      .
      IDLE   BABA  IS   FLOAT  .
      LEVEL  IS    WIN  AND    FLOAT
    steps:
      - do: right
        expect:
          status: playing
      - do: wait
        expect:
          status: won

  - id: baba/level/win-rule-before-you-rule
    title: LEVEL IS WIN AND YOU wins before a DEFEAT object can destroy the level
    covers: [baba.level.win, baba.level.win-or-destroy-order]
    board: |
      skull  .   .       .    .
      .      .   .       .    .
      SKULL  IS  DEFEAT  .    .
      LEVEL  IS  WIN     AND  YOU
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/level/end-with-any-player
    title: LEVEL IS END ends the level if a player is anywhere, and its later rules do not act
    covers: [baba.level.win]
    board: |
      baba   .   .    .    .
      .      .   .    .    .
      BABA   IS  YOU  .    .
      LEVEL  IS  END  AND  MOVE
    steps:
      - do: wait
        expect:
          status: ended
          level: { x: 0, y: 0 }

  - id: baba/level/end-needs-a-player
    title: LEVEL IS END and LEVEL IS WIN do nothing without a player
    covers: [baba.level.win]
    board: |
      baba   .   .    .    .    .    .
      .      .   .    .    .    .    .
      LEVEL  IS  END  AND  WIN  AND  MOVE
    steps:
      - do: wait
        expect:
          status: playing
          level: { x: 0, y: 1 }

  - id: baba/level/win-skips-later-rules
    title: The level's rules before WIN act, and those after it do not
    covers: [baba.level.rule-order]
    board: |
      baba   .   .           .    .    .    .
      .      .   .           .    .    .    .
      BABA   IS  YOU         .    .    .    .
      LEVEL  IS  NUDGERIGHT  AND  WIN  AND  NUDGEDOWN
    steps:
      - do: wait
        expect:
          status: won
          level: { x: 1, y: 0 }

  - id: baba/level/win-does-not-skip-objects
    title: Objects still meet their fate in the turn in which the level is won
    covers: [baba.level.rule-order]
    board: |
      baba   skull  .
      .      .      .
      BABA   IS     YOU
      SKULL  IS     DEFEAT
      LEVEL  IS     WIN
    steps:
      - do: right
        expect:
          status: won
          board: |
            .  skull  .

  - id: baba/level/defeat-destroys-players
    title: A DEFEAT level destroys YOU and YOU2 objects, which drop what they have
    covers: [baba.level.defeat]
    board: |
      baba   keke  rock
      .      .     .
      BABA   IS    YOU
      KEKE   IS    YOU2
      BABA   HAS   KEY
      LEVEL  IS    DEFEAT
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            key  .  rock

  - id: baba/level/defeat-spares-safe-and-floating
    title: A DEFEAT level spares players that are SAFE or on the other layer
    covers: [baba.level.defeat]
    board: |
      baba   keke  me
      .      .     .
      ALL    IS    YOU
      KEKE   IS    SAFE
      ME     IS    FLOAT
      LEVEL  IS    DEFEAT
    steps:
      - do: wait
        expect:
          board: |
            .  keke  me

  - id: baba/level/defeat-before-win-removes-player
    title: LEVEL IS DEFEAT AND WIN destroys the player before it can win
    covers: [baba.level.rule-order, baba.level.defeat]
    board: |
      baba   .   .       .    .
      .      .   .       .    .
      BABA   IS  YOU     .    .
      LEVEL  IS  DEFEAT  AND  WIN
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            .  .  .  .  .

  - id: baba/level/defeat-destroys-you2-level
    title: A level that is DEFEAT and YOU2 is destroyed before its WIN can act
    covers: [baba.level.defeat, baba.level.win-or-destroy-order]
    board: |
      LEVEL  IS  DEFEAT  AND  WIN  AND  YOU2
    steps:
      - do: wait
        expect:
          status: destroyed

  - id: baba/level/safe-level-survives-own-defeat
    title: A SAFE level survives being DEFEAT and YOU
    covers: [baba.level.defeat]
    board: |
      LEVEL  IS  DEFEAT  AND  YOU  AND  SAFE
    steps:
      - do: right
        expect:
          status: playing
          level: { x: 1, y: 0 }

  - id: baba/level/defeat-spares-you-icon
    title: A DEFEAT level does not destroy a level icon that is YOU
    covers: [baba.level.defeat]
    note: LONELY is true for the icon and false for the whole level.
    board: |
      level   .       baba   .    .
      .       .       .      .    .
      BABA    IS      YOU    .    .
      LONELY  LEVEL   IS     YOU  .
      NOT     LONELY  LEVEL  IS   DEFEAT
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            level  .  .  .  .

  - id: baba/level/safe-does-not-save-bonus
    title: A BONUS level that is SAFE is destroyed only in 448
    covers: [baba.level.safe-bonus, baba.level.bonus-safe]
    evidence: quirks-0075
    board: |
      baba   .   .     .    .
      .      .   .     .    .
      BABA   IS  YOU   .    .
      .      .   .     .    .
      LEVEL  IS  SAFE  AND  BONUS
    steps:
      - do: wait
        expect:
          status: destroyed
        expect@480:
          status: playing

  - id: baba/level/safe-player-saves-bonus
    title: A SAFE player destroys a BONUS level only in 480
    covers: [baba.level.bonus, baba.level.bonus-safe]
    contrasts: [baba.level.safe-bonus]
    board: |
      baba   .     .      .
      .      .     .      .
      BABA   IS    YOU    .
      LEVEL  IS    BONUS  .
      IDLE   BABA  IS     SAFE
    steps:
      - do: wait
        expect:
          status: playing
        expect@480:
          status: destroyed
      - do: right
        expect:
          status: destroyed
          bonus: false

  - id: baba/level/bonus-needs-player-on-layer
    title: A floating player leaves a BONUS level alone
    covers: [baba.level.bonus]
    board: |
      baba   .   .      .    .
      .      .   .      .    .
      LEVEL  IS  BONUS  .    .
      BABA   IS  YOU    AND  FLOAT
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba  .  .  .

  - id: baba/level/bonus-ignores-you-icon
    title: A level icon that is YOU does not destroy a BONUS level
    covers: [baba.level.bonus]
    note: LONELY is true for the icon and false for the whole level.
    board: |
      level   .       .      .    .
      .       .       .      .    .
      LONELY  LEVEL   IS     YOU  .
      NOT     LONELY  LEVEL  IS   BONUS
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  level  .  .  .

  - id: baba/level/bonus-takes-you-level
    title: A level that is BONUS and YOU is destroyed unless it is SAFE
    covers: [baba.level.bonus]
    board: |
      IDLE   LEVEL  IS     SAFE  .
      LEVEL  IS     BONUS  AND   YOU
    steps:
      - do: wait
        expect:
          status: playing
      - do: right
        expect:
          status: destroyed

  - id: baba/level/win-before-bonus-wins
    title: LEVEL IS WIN AND BONUS wins
    covers: [baba.level.win-or-destroy-order]
    evidence: quirks-0076
    board: |
      baba   .   .    .    .
      .      .   .    .    .
      BABA   IS  YOU  .    .
      .      .   .    .    .
      LEVEL  IS  WIN  AND  BONUS
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/level/bonus-before-win-destroys
    title: LEVEL IS BONUS AND WIN destroys the level
    covers: [baba.level.win-or-destroy-order]
    evidence: quirks-0077
    board: |
      baba   .   .      .    .
      .      .   .      .    .
      BABA   IS  YOU    .    .
      .      .   .      .    .
      LEVEL  IS  BONUS  AND  WIN
    steps:
      - do: wait
        expect:
          status: destroyed

  - id: baba/level/harmless-bonus-before-win
    title: With a SAFE player, LEVEL IS BONUS AND WIN wins in 448 and is destroyed first in 480
    covers: [baba.level.win@448, baba.level.bonus, baba.level.bonus-safe, baba.level.win-or-destroy-order@480]
    contrasts: [baba.level.win-or-destroy-order@448]
    board: |
      baba   .   .      .    .
      .      .   .      .    .
      BABA   IS  YOU    AND  SAFE
      LEVEL  IS  BONUS  AND  WIN
    steps:
      - do: wait
        expect:
          status: won
        expect@480:
          status: destroyed

  - id: baba/level/floating-level-is-out-of-reach
    title: A player that does not float does not win a WIN level that does
    covers: [baba.level.float]
    board: |
      baba   .   .
      BABA   IS  YOU
      LEVEL  IS  WIN
      LEVEL  IS  FLOAT
    steps:
      - do: right
        expect:
          status: playing
