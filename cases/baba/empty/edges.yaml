suite: baba
versions: [448, 480]
cases:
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

  - id: baba/empty/enlisted-after-an-object
    title: Empties move although an earlier rule has enlisted an object
    covers: [baba.empty.you]
    board: |
      .      rock        .     .   .
      baba   .           .     .   .
      BABA   IS          YOU   .   .
      .      .           .     .   .
      EMPTY  BESIDELEFT  ROCK  IS  YOU
      .      .           .     .   .
      ROCK   IS          PUSH  .   .
    steps:
      - do: right
        expect:
          board: |
            .  .     rock  .  .
            .  baba  .     .  .

  - id: baba/empty/negated-direction-gives-no-facing
    title: EMPTY IS NOT UP does not make an empty face up
    covers: [baba.empty.direction]
    board: |
      .      box     tile  .   .
      EMPTY  NEXTTO  BOX   IS  ROCK
      .      .       .     .   .
      EMPTY  IS      LEFT  .   .
      .      .       .     .   .
      EMPTY  IS      NOT   UP  .
    steps:
      - do: wait
        expect:
          board: |
            rock:left  box  tile  .  .

  - id: baba/empty/moving-empty-is-eaten
    title: An empty is eaten even while it takes a step of its own
    covers: [baba.empty.eats, baba.empty.eaten]
    board: |
      .      .           .      wall  .
      EMPTY  BESIDELEFT  WALL   IS    NUDGERIGHT
      .      .           .      .     .
      EMPTY  EAT         EMPTY  .     .
      .      .           .      .     .
      EMPTY  HAS         KEKE   .     .
      .      .           .      .     .
      EMPTY  IS          UP     .     .
      .      .           .      .     .
      WALL   IS          STOP   AND   SAFE
    steps:
      - do: wait
        expect:
          board: |
            .  keke  keke  wall  .
