suite: baba
versions: [448, 480]
cases:
  - id: baba/level/all-transforms-or-not
    title: LEVEL IS ALL transforms the whole level in 448, and does nothing to it in 480
    covers: [baba.level.transform, baba.level.all-nothing]
    board: |
      rock   .   .
      LEVEL  IS  ALL
    steps:
      - do: wait
        expect:
          status: transformed
          into: [rock]
        expect@480:
          status: playing

  - id: baba/level/all-beside-noun
    title: In 480 LEVEL IS ALL adds nothing to the results of the whole level, though icons obey it
    covers: [baba.level.transform, baba.level.all-nothing]
    board: |
      level  .   flag  .    .
      .      .   .     .    .
      LEVEL  IS  ALL   AND  ROCK
    steps:
      - do: wait
        expect:
          status: transformed
          into: [flag, rock, rock]
          board: |
            rock  .  flag  .  .
        expect@480:
          status: transformed
          into: [rock]
          board: |
            flag+rock*2  .  flag  .  .

  - id: baba/level/nouns-by-name
    title: A level that is each noun by name is transformed into them
    covers: [baba.level.transform]
    contrasts: [baba.level.all-nothing]
    board: |
      rock   flag  .     .    .
      LEVEL  IS    ROCK  AND  FLAG
    steps:
      - do: wait
        expect:
          status: transformed
          into: [flag, rock]

  - id: baba/level/false-not-level
    title: In 480 a LEVEL IS NOT LEVEL destroys the level only once its conditions are true
    covers: [baba.level.vanish, baba.level.vanish-conditions]
    versions: [480]
    board: |
      IDLE  LEVEL  IS  NOT  LEVEL
    steps:
      - do: right
        expect:
          status: playing
      - do: wait
        expect:
          status: destroyed
