suite: baba
versions: [448, 480]
cases:
  - id: baba/empty/drops-seen-by-later-tiles
    title: The drop of a melted empty sets off the next tile in 448, and comes too late for it in 480
    covers: [baba.empty.self-destruction, baba.empty.destroyed-late]
    board: |
      rock   .       .     .     tile  tile  tile
      EMPTY  NEXTTO  ROCK  IS    HOT   AND   MELT
      EMPTY  HAS     ROCK  tile  tile  tile  tile
      EMPTY  IS      UP    tile  tile  tile  tile
    steps:
      - do: wait
        expect:
          board: |
            rock  rock:up  rock:up  rock:up  tile  tile  tile
        expect@480:
          board: |
            rock  rock:up  .  .  tile  tile  tile

  - id: baba/empty/win-spares-condemned
    title: An empty that melts before another wins has dropped in 448, and is spared in 480
    covers: [baba.empty.self-destruction, baba.empty.destroyed-late]
    board: |
      .      rock    tile  .     flag  tile  tile
      EMPTY  NEXTTO  ROCK  IS    HOT   AND   MELT
      EMPTY  NEXTTO  FLAG  IS    YOU   AND   WIN
      EMPTY  HAS     KEY   tile  tile  tile  tile
      EMPTY  IS      UP    tile  tile  tile  tile
    steps:
      - do: wait
        expect:
          status: won
          board: |
            key  rock  tile  .  flag  tile  tile
        expect@480:
          status: won
          board: |
            .  rock  tile  .  flag  tile  tile

  - id: baba/empty/blasted-go-before-melted
    title: A melted empty drops before the victims of a blast are destroyed in 448, and after them in 480
    covers: [baba.empty.boom, baba.empty.destroyed-late]
    board: |
      .      tile    tile     .     rock  tile  tile  tile
      EMPTY  NEXTTO  ROCK     IS    BOOM  AND   BOOM  tile
      EMPTY  NOT     NEXTTO   ROCK  IS    HOT   AND   MELT
      EMPTY  NOT     WITHOUT  ROCK  HAS   KEY   tile  tile
      EMPTY  IS      UP       tile  tile  tile  tile  tile
      TEXT   AND     TILE     IS    SAFE  tile  tile  tile
    steps:
      - do: wait
        expect:
          board: |
            key  tile  tile  .  .  tile  tile  tile
        expect@480:
          board: |
            .  tile  tile  .  .  tile  tile  tile

  - id: baba/empty/melted-gives-bonus
    title: An empty that is YOU and BONUS and melts gives no bonus in 448, and gives it in 480
    covers: [baba.empty.self-destruction, baba.empty.bonus-destroyed]
    board: |
      rock   .   .    .    .      .    .    .    .
      .      .   .    .    .      .    .    .    .
      EMPTY  IS  YOU  AND  BONUS  AND  HOT  AND  MELT
    steps:
      - do: wait
        expect:
          bonus: false
        expect@480:
          bonus: true

  - id: baba/empty/defeated-with-level-gives-bonus
    title: In 480 an empty that is BONUS gives it to a level that is YOU, though it is unlocked too
    covers: [baba.empty.bonus-destroyed, baba.level.touches-empties]
    versions: [480]
    board: |
      EMPTY  IS  BONUS  AND  OPEN  AND  SHUT
      LEVEL  IS  YOU    .    .     .    .
    steps:
      - do: wait
        expect:
          bonus: true
      - do: undo
        expect:
          bonus: false

  - id: baba/empty/defeated-still-ends
    title: An empty that is END, YOU and DEFEAT does nothing in 448, and ends the level in 480
    covers: [baba.empty.self-destruction, baba.empty.win-destroyed]
    board: |
      rock   .   .    .    .    .    .
      .      .   .    .    .    .    .
      EMPTY  IS  END  AND  YOU  AND  DEFEAT
    steps:
      - do: wait
        expect:
          status: playing
        expect@480:
          status: ended

  - id: baba/empty/defeated-still-wins
    title: An empty that is YOU, WIN and DEFEAT does nothing in 448, and wins in 480
    covers: [baba.empty.self-destruction, baba.empty.win-destroyed]
    board: |
      .      .   .    .    .       .    .
      EMPTY  IS  YOU  AND  DEFEAT  AND  WIN
    steps:
      - do: wait
        expect:
          status: playing
        expect@480:
          status: won

  - id: baba/empty/drop-prevents-win
    title: A defeated empty that drops something does not win
    covers: [baba.empty.self-destruction, baba.empty.win-destroyed]
    board: |
      .      tile  tile  tile  tile  tile  tile
      EMPTY  IS    YOU   AND   WIN   AND   DEFEAT
      EMPTY  HAS   ROCK  tile  tile  tile  tile
      EMPTY  IS    UP    tile  tile  tile  tile
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            rock  tile  tile  tile  tile  tile  tile

  - id: baba/empty/one-bare-winner-is-enough
    title: In 480 one defeated winner whose tile stays empty wins, though another drops something
    covers: [baba.empty.win-destroyed]
    versions: [480]
    board: |
      .      flag    tile  .     tile  tile  tile
      EMPTY  IS      YOU   AND   WIN   AND   DEFEAT
      EMPTY  NEXTTO  FLAG  HAS   ROCK  tile  tile
      EMPTY  IS      UP    tile  tile  tile  tile
    steps:
      - do: wait
        expect:
          status: won
          board: |
            rock  flag  tile  .  tile  tile  tile

  - id: baba/empty/late-win-outranks-late-end
    title: In 480 a defeated empty that wins comes before an earlier one that ends the level
    covers: [baba.empty.win-destroyed]
    versions: [480]
    board: |
      .      tile    .     flag  tile  tile  tile
      EMPTY  IS      END   AND   YOU   AND   DEFEAT
      EMPTY  NEXTTO  FLAG  IS    WIN   tile  tile
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/empty/late-end-after-filled-win
    title: In 480 a defeated empty ends the level if the one that would win has dropped something
    covers: [baba.empty.win-destroyed]
    versions: [480]
    board: |
      .      tile    .     flag  tile  tile  tile
      EMPTY  IS      END   AND   YOU   AND   DEFEAT
      EMPTY  NEXTTO  FLAG  IS    WIN   tile  tile
      EMPTY  NEXTTO  FLAG  HAS   ROCK  tile  tile
      EMPTY  IS      UP    tile  tile  tile  tile
    steps:
      - do: wait
        expect:
          status: ended

  - id: baba/empty/late-win-skips-level-rules
    title: In 480 the win of a defeated empty skips the whole level's rules
    covers: [baba.empty.win-destroyed]
    versions: [480]
    board: |
      .      .   .     .    .       .    .
      EMPTY  IS  YOU   AND  DEFEAT  AND  WIN
      LEVEL  IS  MOVE  .    .       .    .
    steps:
      - do: wait
        expect:
          status: won
          level: { y: 0 }
