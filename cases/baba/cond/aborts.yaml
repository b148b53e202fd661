suite: baba
versions: [448, 480]
cases:
  - id: baba/cond/aborted-not-without-last
    title: An aborted NOT WITHOUT at the end of an inverse is false in 448, and true in 480
    covers: [baba.cond.without-abort, baba.cond.no-abort, baba.group.argument-list]
    note: GROUP is left among the arguments, so the condition aborts.
    board: |
      keke  .        .      .    .     .   .    .
      .     .        .      .    .     .   .    .
      KEKE  IS       TURN   .    .     .   .    .
      .     .        .      .    .     .   .    .
      KEKE  WITHOUT  GROUP  AND  FLAG  IS  NOT  TURN
    steps:
      - do: wait
        expect:
          board: |
            keke:right  .  .  .  .  .  .  .
        expect@480:
          board: |
            keke:down  .  .  .  .  .  .  .

  - id: baba/cond/without-level-does-not-abort
    title: WITHOUT that comes to a lone LEVEL before a leftover GROUP is merely false
    versions: [448]
    covers: [baba.cond.without-abort, baba.group.argument-list]
    note: So the rest of the inverse, NOT NEAR LEVEL, is still tested.
    board: |
      .      .    .        .      .    .      .    .     .      .   .    .
      .      .    .        .      .    .      .    .     .      .   .    .
      LEVEL  IS   MOVE     .      .    .      .    .     .      .   .    .
      .      .    .        .      .    .      .    .     .      .   .    .
      LEVEL  NOT  WITHOUT  GROUP  AND  LEVEL  AND  NEAR  LEVEL  IS  NOT  MOVE
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 1 }

  - id: baba/cond/without-noun-aborts
    title: WITHOUT that comes to a noun before a leftover GROUP aborts its bracket
    versions: [448]
    covers: [baba.cond.abort-in-bracket, baba.group.argument-list]
    contrasts: [baba.cond.without-abort]
    board: |
      LEVEL  IS   YOU      .      .    .     .    .     .      .   .    .
      .      .    .        .      .    .     .    .     .      .   .    .
      LEVEL  NOT  WITHOUT  GROUP  AND  ROCK  AND  NEAR  LEVEL  IS  NOT  YOU
    steps:
      - do: right
        expect:
          level: { x: 0, y: 0 }

  - id: baba/cond/not-seeing-from-opaque-tile
    title: With no facing on an opaque tile, NOT SEEING is false in 448 and true in 480
    covers: [baba.cond.not-seeing-no-facing, baba.cond.not-seeing]
    board: |
      baba:none  .    .       .     .   .
      BABA       IS   STOP    .     .   .
      BABA       NOT  SEEING  FLAG  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            baba  .  .  .  .  .
        expect@480:
          board: |
            .  baba  .  .  .  .

  - id: baba/cond/not-seeing-with-a-facing
    title: With a facing, the subject's own tile does not matter to NOT SEEING
    versions: [448]
    covers: [baba.cond.seeing]
    contrasts: [baba.cond.not-seeing-no-facing]
    board: |
      baba  .    .       .     .   .
      BABA  IS   STOP    .     .   .
      BABA  NOT  SEEING  FLAG  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .  .

  - id: baba/cond/facing-fails-direction-bracket
    title: A plain FACING at the end of an inverse fails the whole direction rule of an empty
    covers: [baba.empty.facing-fails-bracket]
    note: NOT IDLE is true, so the bracket would pass and the empty would face up.
    board: |
      .      rock   rock  rock    rock  rock  rock  rock
      EMPTY  IS     LEFT  AND     UP    AND   KEKE  rock
      IDLE   EMPTY  NOT   FACING  FLAG  IS    NOT   UP
    steps:
      - do: right
        expect:
          board: |
            keke:left  rock  rock  rock  rock  rock  rock  rock

  - id: baba/cond/near-keeps-direction-bracket
    title: Any other false condition at the end of that inverse leaves the direction rule standing
    covers: [baba.empty.direction]
    contrasts: [baba.empty.facing-fails-bracket]
    board: |
      .      rock   rock  rock  rock  rock  rock  rock
      EMPTY  IS     LEFT  AND   UP    AND   KEKE  rock
      IDLE   EMPTY  NOT   NEAR  FLAG  IS    NOT   UP
    steps:
      - do: right
        expect:
          board: |
            keke:up  rock  rock  rock  rock  rock  rock  rock

  - id: baba/cond/empty-does-not-power-itself
    title: One rule POWERED EMPTY IS POWER gives no power
    covers: [baba.word.powered]
    board: |
      baba     keke   .    .
      .        .      .    .
      POWERED  EMPTY  IS   POWER
      POWERED  BABA   IS   YOU
      .        .      .    .
      KEKE     IS     YOU  .
    steps:
      - do: down
        expect:
          board: |
            baba  .     .  .
            .     keke  .  .
