suite: baba
versions: [448, 480]
cases:
  - id: baba/level/becomes-noun
    title: LEVEL IS ROCK transforms the whole level and leaves the board as it is
    covers: [baba.level.transform]
    board: |
      baba  LEVEL  .    IS  ROCK
      .     .      .    .   .
      BABA  IS     YOU  .   .
    steps:
      - do: right
        expect:
          status: transformed
          into: [rock]
          board: |
            .  baba  LEVEL  IS  ROCK

  - id: baba/level/becomes-several
    title: The level becomes one result for each rule, repeats included
    covers: [baba.level.transform]
    board: |
      baba  LEVEL  .    IS  KEY  AND  ROCK  AND  ROCK
      .     .      .    .   .    .    .     .    .
      BABA  IS     YOU  .   .    .    .     .    .
    steps:
      - do: right
        expect:
          status: transformed
          into: [key, rock, rock]

  - id: baba/level/becomes-text
    title: LEVEL IS TEXT turns the level into the word LEVEL
    covers: [baba.level.transform]
    board: |
      baba  LEVEL  .    IS  TEXT
      .     .      .    .   .
      BABA  IS     YOU  .   .
    steps:
      - do: right
        expect:
          status: transformed
          into: [text_level]

  - id: baba/level/becomes-all
    title: LEVEL IS ALL turns the level into every ordinary noun in 448, and does nothing in 480
    covers: [baba.level.transform, baba.level.all-nothing]
    board: |
      baba  LEVEL  .    IS  ALL
      rock  .      .    .   .
      .     .      .    .   .
      BABA  IS     YOU  .   .
    steps:
      - do: right
        expect:
          status: transformed
          into: [baba, rock]
        expect@480:
          status: playing

  - id: baba/level/reverts
    title: LEVEL IS REVERT transforms the level into a result named revert
    covers: [baba.level.transform]
    board: |
      baba  LEVEL  .    IS  REVERT
      .     .      .    .   .
      BABA  IS     YOU  .   .
    steps:
      - do: right
        expect:
          status: transformed
          into: [revert]

  - id: baba/level/not-all-prevents-all
    title: LEVEL IS NOT ALL cancels LEVEL IS ALL
    covers: [baba.level.transform]
    board: |
      baba   LEVEL  .    IS   ALL
      .      .      .    .    .
      BABA   IS     YOU  .    .
      LEVEL  IS     NOT  ALL  .
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba  LEVEL  IS  ALL

  - id: baba/level/all-waits-for-condition
    title: A conditional LEVEL IS ALL acts once its condition is true in 448, and never in 480
    covers: [baba.level.transform, baba.level.all-nothing]
    board: |
      rock  .      .   .
      .     .      .   .
      IDLE  LEVEL  IS  ALL
    steps:
      - do: right
        expect:
          status: playing
      - do: wait
        expect:
          status: transformed
          into: [rock]
        expect@480:
          status: playing

  - id: baba/level/icons-transform-too
    title: LEVEL IS ROCK turns the level icons into rocks as well
    covers: [baba.level.transform]
    board: |
      baba   LEVEL  .    IS  ROCK
      level  .      .    .   .
      .      .      .    .   .
      BABA   IS     YOU  .   .
    steps:
      - do: right
        expect:
          status: transformed
          board: |
            .     baba  LEVEL  IS  ROCK
            rock  .     .      .   .

  - id: baba/level/only-icons-transform
    title: A rule that holds for an icon but not for the whole level transforms only the icon
    covers: [baba.level.transform]
    board: |
      baba   LONELY  .    LEVEL  IS  ROCK
      level  .       .    .      .   .
      .      .       .    .      .   .
      BABA   IS      YOU  .      .   .
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .     baba  LONELY  LEVEL  IS  ROCK
            rock  .     .       .      .   .

  - id: baba/level/condition-is-tested-last
    title: The condition of the level's transformation is tested after objects have been destroyed
    covers: [baba.level.transform]
    board: |
      baba   skull    .       .   .
      .      .        .       .   .
      BABA   IS       YOU     .   .
      SKULL  IS       DEFEAT  .   .
      LEVEL  WITHOUT  BABA    IS  ROCK
    steps:
      - do: wait
        expect:
          status: playing
      - do: right
        expect:
          status: transformed
          into: [rock]

  - id: baba/level/win-prevents-transformation
    title: A level that is won is not transformed
    versions: [448]
    covers: [baba.level.transform]
    advisory: true
    note: The closed part of the game decides whether a win takes hold within its turn.
    board: |
      baba  LEVEL  .    IS   ROCK
      .     .      .    .    .
      BABA  IS     YOU  AND  WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/level/doom-prevents-transformation
    title: A level that is destroyed is not transformed
    covers: [baba.level.transform]
    board: |
      baba  LEVEL  .    IS  ROCK  AND  WEAK
      .     .      .    .   .     .    .
      BABA  IS     YOU  .   .     .    .
    steps:
      - do: right
        expect:
          status: destroyed

  - id: baba/level/is-empty-destroys
    title: LEVEL IS EMPTY destroys even a SAFE level
    covers: [baba.level.vanish]
    board: |
      baba   LEVEL  .     IS  EMPTY
      .      .      .     .   .
      BABA   IS     YOU   .   .
      LEVEL  IS     SAFE  .   .
    steps:
      - do: right
        expect:
          status: destroyed
          objects: []

  - id: baba/level/is-not-level-destroys
    title: LEVEL IS NOT LEVEL destroys the level in spite of LEVEL IS LEVEL
    covers: [baba.level.vanish, baba.level.protection]
    board: |
      baba   LEVEL  .      IS  NOT  LEVEL
      .      .      .      .   .    .
      BABA   IS     YOU    .   .    .
      LEVEL  IS     LEVEL  .   .    .
    steps:
      - do: right
        expect:
          status: destroyed
          objects: []

  - id: baba/level/is-level-protects
    title: LEVEL IS LEVEL prevents LEVEL IS ROCK and LEVEL IS EMPTY
    covers: [baba.level.protection]
    board: |
      baba   LEVEL  .      IS  ROCK  AND  EMPTY
      .      .      .      .   .     .    .
      BABA   IS     YOU    .   .     .    .
      LEVEL  IS     LEVEL  .   .     .    .
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba  LEVEL  IS  ROCK  AND  EMPTY

  - id: baba/level/forty-nine-results
    title: A level can become 49 things
    covers: [baba.level.transform]
    note: The stacked sentence is read 6 × 4 × 2 = 48 times.
    board: |
      LEVEL*6  IS*4  ROCK*2
      .        .     .
      LEVEL    IS    KEY
    steps:
      - do: wait
        expect:
          status: transformed
          into: { $length: 49 }

  - id: baba/level/fifty-results
    title: A level that would become 50 things is too complex
    covers: [baba.level.result-limit]
    note: The stacked sentence is read 6 × 4 × 2 = 48 times.
    board: |
      LEVEL*6  IS*4  ROCK*2
      .        .     .
      LEVEL    IS    KEY*2
    steps:
      - do: wait
        expect:
          status: too-complex
