suite: baba
versions: [448, 480]
cases:
  - id: baba/empty/you2-and-win
    title: An empty that is YOU2 and WIN wins
    covers: [baba.empty.win]
    board: |
      .      .   .
      EMPTY  IS  YOU2
      EMPTY  IS  WIN
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/empty/win-cannot-be-walked-onto
    title: Walking onto a WIN empty does not win, as the tile is then no empty
    covers: [baba.empty.meets-no-object]
    board: |
      baba   .   .
      .      .   .
      BABA   IS  YOU
      EMPTY  IS  WIN
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba  .

  - id: baba/empty/you-and-win-need-one-tile
    title: YOU and WIN must hold for the same empty
    covers: [baba.empty.win]
    board: |
      rock   .       .          .   flag
      .      .       .          .   .
      FLAG   IS      NUDGELEFT  .   .
      EMPTY  NEXTTO  ROCK       IS  YOU
      EMPTY  NEXTTO  FLAG       IS  WIN
    steps:
      - do: wait
        expect:
          status: playing
      - do: wait
        expect:
          status: won

  - id: baba/empty/win-needs-an-empty
    title: EMPTY IS YOU AND WIN wins only once there is an empty
    covers: [baba.empty.win]
    board: |
      baba   tile  tile
      BABA   IS    YOU
      EMPTY  IS    YOU
      EMPTY  IS    WIN
    steps:
      - do: wait
        expect:
          status: playing
      - do: right
        expect:
          status: won

  - id: baba/empty/bonus-prevents-win
    title: An empty that is YOU, WIN and BONUS gives the bonus, and wins only in 480
    covers: [baba.empty.win-bonus, baba.empty.win-destroyed]
    evidence: quirks-0047
    board: |
      rock   .   .    .    .    .    .
      .      .   .    .    .    .    .
      EMPTY  IS  YOU  AND  WIN  AND  BONUS
    steps:
      - do: wait
        expect:
          status: playing
          bonus: true
        expect@480:
          status: won
          bonus: true

  - id: baba/empty/you-and-win
    title: An empty that is YOU and WIN wins
    covers: [baba.empty.win]
    contrasts: [baba.empty.win-bonus]
    board: |
      .      .   .    .    .
      EMPTY  IS  YOU  AND  WIN
    expect:
      status: playing
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/empty/defeat-prevents-win
    title: An empty that is YOU, WIN and DEFEAT is destroyed before it can win
    covers: [baba.empty.win]
    board: |
      tile   .    tile
      EMPTY  IS   YOU
      EMPTY  IS   WIN
      EMPTY  IS   DEFEAT
      EMPTY  IS   RIGHT
      EMPTY  HAS  KEY
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            tile  key  tile

  - id: baba/empty/safe-wins-without-bonus
    title: A SAFE empty that is YOU, WIN and BONUS wins and gives no bonus
    covers: [baba.empty.win, baba.empty.bonus]
    board: |
      .      .   .      .    .
      EMPTY  IS  YOU    AND  WIN
      EMPTY  IS  BONUS  AND  SAFE
    steps:
      - do: wait
        expect:
          status: won
          bonus: false

  - id: baba/empty/bonus-is-collected
    title: An empty that is YOU and BONUS is destroyed and gives the bonus
    covers: [baba.empty.bonus]
    board: |
      tile   .    tile
      EMPTY  IS   YOU
      EMPTY  IS   BONUS
      EMPTY  IS   RIGHT
      EMPTY  HAS  KEY
    steps:
      - do: wait
        expect:
          bonus: true
          board: |
            tile  key  tile

  - id: baba/empty/defeated-gives-no-bonus
    title: An empty that DEFEAT destroys gives its bonus only in 480
    covers: [baba.empty.bonus, baba.empty.bonus-destroyed]
    board: |
      tile   .    tile
      EMPTY  IS   YOU
      EMPTY  IS   BONUS
      EMPTY  IS   DEFEAT
      EMPTY  IS   RIGHT
      EMPTY  HAS  KEY
    steps:
      - do: wait
        expect:
          bonus: false
          board: |
            tile  key  tile
        expect@480:
          bonus: true
          board: |
            tile  key  tile

  - id: baba/empty/you-then-end-does-not-end
    title: EMPTY IS YOU AND END does not end the level
    covers: [baba.empty.end-order]
    board: |
      .      rock  .     .    .
      .      .     .     .    .
      ROCK   IS    PUSH  .    .
      EMPTY  IS    YOU   AND  END
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  .  rock  .  .

  - id: baba/empty/end-then-you-ends
    title: EMPTY IS END AND YOU ends the level
    covers: [baba.empty.end]
    contrasts: [baba.empty.end-order]
    board: |
      .      .   .    .    .
      EMPTY  IS  END  AND  YOU
    steps:
      - do: wait
        expect:
          status: ended

  - id: baba/empty/win-comes-before-end
    title: An empty that is END, YOU and WIN wins
    covers: [baba.empty.win]
    board: |
      .      .   .    .    .    .    .
      EMPTY  IS  END  AND  YOU  AND  WIN
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/empty/destroyed-does-not-end
    title: An empty that is END and YOU but is destroyed does not end the level
    covers: [baba.empty.end]
    board: |
      tile   .    tile
      EMPTY  IS   END
      EMPTY  IS   YOU
      EMPTY  IS   DEFEAT
      EMPTY  IS   RIGHT
      EMPTY  HAS  KEY
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            tile  key  tile

  - id: baba/empty/win-skips-level-rules
    title: A win by an empty comes before the whole level's rules, and skips them
    covers: [baba.empty.win]
    board: |
      .      .   .     .    .
      LEVEL  IS  MOVE  .    .
      EMPTY  IS  YOU   AND  WIN
    steps:
      - do: wait
        expect:
          status: won
          level: { x: 0, y: 0 }

  - id: baba/empty/you2-wins
    title: An empty that is YOU2 and WIN wins
    covers: [baba.empty.win]
    board: |
      EMPTY  IS  YOU2  AND  WIN
      .      .   .     .    .
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/empty/empty-player-wins-by-a-key
    title: An empty that is YOU by one rule and WIN by another wins on a key
    covers: [baba.empty.win]
    board: |
      .      .   .
      EMPTY  IS  YOU
      EMPTY  IS  WIN
    steps:
      - do: up
        expect:
          status: won

  - id: baba/empty/empty-player-collects-by-a-key
    title: An empty that is YOU by one rule and BONUS by another gives the bonus on a key
    covers: [baba.empty.bonus]
    board: |
      .      .   .
      EMPTY  IS  YOU
      EMPTY  IS  BONUS
    steps:
      - do: up
        expect:
          bonus: true
