suite: baba
versions: [448, 480]
cases:
  - id: baba/level/hot-melts-empties
    title: A HOT level melts the MELT empties on its layer
    covers: [baba.level.touches-empties]
    board: |
      flag   .       tile  .     tile
      LEVEL  IS      HOT   tile  tile
      EMPTY  HAS     KEY   tile  tile
      EMPTY  IS      MELT  AND   RIGHT
      EMPTY  NEXTTO  FLAG  IS    FLOAT
    steps:
      - do: wait
        expect:
          board: |
            flag  .  tile  key  tile

  - id: baba/level/shut-opens-empties
    title: A SAFE SHUT level destroys OPEN empties
    covers: [baba.level.touches-empties]
    board: |
      tile   .    tile  tile  tile
      EMPTY  HAS  KEY   tile  tile
      EMPTY  IS   OPEN  AND   RIGHT
      LEVEL  IS   SHUT  AND   SAFE
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            tile  key  tile  tile  tile

  - id: baba/level/open-opens-empties
    title: A SAFE OPEN level destroys SHUT empties
    covers: [baba.level.touches-empties]
    board: |
      tile   .    tile  tile  tile
      EMPTY  HAS  KEY   tile  tile
      EMPTY  IS   SHUT  AND   RIGHT
      LEVEL  IS   OPEN  AND   SAFE
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            tile  key  tile  tile  tile

  - id: baba/level/defeat-destroys-empties
    title: A DEFEAT level destroys the empties that are YOU
    covers: [baba.level.touches-empties]
    board: |
      tile   .    tile    tile  tile
      LEVEL  IS   DEFEAT  tile  tile
      EMPTY  HAS  KEY     tile  tile
      EMPTY  IS   YOU     AND   RIGHT
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            tile  key  tile  tile  tile

  - id: baba/level/you-collects-bonus-empty
    title: A level that is YOU collects a BONUS empty
    covers: [baba.level.touches-empties]
    board: |
      .      .   .
      LEVEL  IS  YOU
      EMPTY  IS  BONUS
    steps:
      - do: wait
        expect:
          status: playing
          bonus: true

  - id: baba/level/you-empty-wins-level
    title: An empty that is YOU wins a WIN level, before the level's other rules act
    covers: [baba.level.touches-empties]
    board: |
      .      .   .     .    .
      EMPTY  IS  YOU   .    .
      LEVEL  IS  MOVE  AND  WIN
    steps:
      - do: wait
        expect:
          status: won
          level: { x: 0, y: 0 }

  - id: baba/level/you-ends-on-end-empty
    title: An END empty ends a level that is YOU, before the level's other rules act
    covers: [baba.level.touches-empties]
    board: |
      .      .   .     .    .
      EMPTY  IS  END   .    .
      LEVEL  IS  MOVE  AND  YOU
    steps:
      - do: wait
        expect:
          status: ended
          level: { x: 0, y: 0 }

  - id: baba/level/you-empty-ends-level
    title: An empty that is YOU ends an END level
    covers: [baba.level.touches-empties]
    board: |
      .      .   .
      EMPTY  IS  YOU
      LEVEL  IS  END
    steps:
      - do: wait
        expect:
          status: ended

  - id: baba/level/you2-empty-takes-bonus-level
    title: An empty that is YOU2 destroys a BONUS level
    covers: [baba.level.touches-empties]
    board: |
      .      .   .
      EMPTY  IS  YOU2
      LEVEL  IS  BONUS
    steps:
      - do: wait
        expect:
          status: destroyed

  - id: baba/level/you-is-defeated-by-empty
    title: A DEFEAT empty destroys a level that is YOU
    covers: [baba.level.touches-empties]
    board: |
      .      .   .
      LEVEL  IS  YOU
      EMPTY  IS  DEFEAT
    steps:
      - do: wait
        expect:
          status: destroyed

  - id: baba/level/melt-on-hot-empty
    title: A HOT empty destroys a MELT level, and the level's later rules do not act
    covers: [baba.level.touches-empties]
    board: |
      .      .   .     .    .
      EMPTY  IS  HOT   .    .
      LEVEL  IS  MELT  AND  MOVE
    steps:
      - do: wait
        expect:
          status: destroyed
          level: { x: 0, y: 0 }

  - id: baba/level/open-on-shut-empty
    title: A SHUT empty destroys an OPEN level
    covers: [baba.level.touches-empties]
    board: |
      .      .   .
      EMPTY  IS  SHUT
      LEVEL  IS  OPEN
    steps:
      - do: wait
        expect:
          status: destroyed

  - id: baba/level/floating-empties-miss-level
    title: Floating WIN empties meet a YOU level only while it floats too
    covers: [baba.level.touches-empties, baba.level.float]
    board: |
      .      .      .    .      .
      LEVEL  IS     YOU  .      .
      IDLE   LEVEL  IS   FLOAT  .
      EMPTY  IS     WIN  AND    FLOAT
    steps:
      - do: right
        expect:
          status: playing
      - do: wait
        expect:
          status: won

  - id: baba/level/cancelled-empty-rule-is-ignored
    title: A cancelled EMPTY IS WIN does not let a YOU level win
    covers: [baba.level.touches-empties]
    board: |
      .      .   .    .
      LEVEL  IS  YOU  .
      EMPTY  IS  WIN  .
      EMPTY  IS  NOT  WIN
    steps:
      - do: right
        expect:
          status: playing
          level: { x: 1, y: 0 }

  - id: baba/level/wins-without-any-empty
    title: EMPTY IS WIN wins a YOU level that has no empty
    covers: [baba.level.nominal-empty]
    board: |
      LEVEL  IS  YOU
      EMPTY  IS  WIN
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/level/you-wins-on-win-empty
    title: A WIN empty wins a level that is YOU
    covers: [baba.level.touches-empties]
    contrasts: [baba.level.nominal-empty]
    board: |
      .      .   .
      LEVEL  IS  YOU
      EMPTY  IS  WIN
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/level/empty-condition-is-not-tested
    title: EMPTY NEAR FLAG IS YOU wins a WIN level that has no flag
    covers: [baba.level.nominal-empty]
    board: |
      .      .     .     .   .
      LEVEL  IS    WIN   .   .
      EMPTY  NEAR  FLAG  IS  YOU
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/level/cancelled-conditional-rule-counts
    title: A conditional EMPTY IS WIN wins a YOU level even when it is cancelled
    covers: [baba.level.nominal-empty]
    board: |
      .      .     .     .    .
      LEVEL  IS    YOU   .    .
      EMPTY  IS    NOT   WIN  .
      EMPTY  NEAR  FLAG  IS   WIN
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/level/float-condition-is-not-tested
    title: A false EMPTY IS FLOAT rule puts all empties out of a YOU level's reach
    covers: [baba.level.nominal-empty]
    board: |
      .      .     .       .   .
      LEVEL  IS    YOU     .   .
      EMPTY  IS    DEFEAT  .   .
      EMPTY  NEAR  FLAG    IS  FLOAT
    steps:
      - do: right
        expect:
          status: playing
          level: { x: 1, y: 0 }
