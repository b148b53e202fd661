suite: baba
versions: [448, 480]
cases:
  - id: baba/border/nothing-opens-it
    title: SWAP, FLOAT and LEVEL IS NOT STOP do not get through the border
    covers: [baba.border.blocks]
    evidence: quirks-0123
    board: |
      baba   .   .    .     .     .    .
      .      .   .    .     .     .    .
      BABA   IS  YOU  AND   SWAP  AND  FLOAT
      .      .   .    .     .     .    .
      LEVEL  IS  NOT  STOP  .     .    .
    steps:
      - do: left
        expect:
          board: |
            baba:left  .  .  .  .  .  .
      - do: up
        expect:
          board: |
            baba:up  .  .  .  .  .  .

  - id: baba/border/phantom-enters
    title: A PHANTOM object enters the border and is removed
    covers: [baba.border.blocks, baba.border.destroys]
    evidence: quirks-0124
    note: The community wiki says that no rule affects the border.
    board: |
      baba  .   .    .    .
      .     .   .    .    .
      BABA  IS  YOU  AND  PHANTOM
    steps:
      - do: left
        expect:
          board: |
            .  .  .  .  .

  - id: baba/border/removed-without-drop
    title: An object on the border is removed without a drop, in spite of FLOAT and SAFE
    covers: [baba.border.destroys]
    evidence: quirks-0125
    board: |
      baba  .    .    .    .        .    .      .    .
      .     .    .    .    .        .    .      .    .
      BABA  IS   YOU  AND  PHANTOM  AND  FLOAT  AND  SAFE
      .     .    .    .    .        .    .      .    .
      BABA  HAS  KEY  .    .        .    .      .    .
    steps:
      - do: left
        expect:
          board: |
            .  .  .  .  .  .  .  .  .

  - id: baba/border/every-side
    title: All four sides of the border remove what enters them
    covers: [baba.border.destroys]
    board: |
      .          .   keke:up    .    .
      keke:left  .   .          .    keke
      KEKE       IS  MOVE       AND  PHANTOM
      .          .   keke:down  .    .
    steps:
      - do: wait
        expect:
          board: |
            .     .   .     .    .
            .     .   .     .    .
            KEKE  IS  MOVE  AND  PHANTOM
            .     .   .     .    .

  - id: baba/border/back-in-time
    title: An object that leaves the border again within the turn survives
    covers: [baba.border.blocks]
    board: |
      baba  .   .           .    .
      .     .   .           .    .
      BABA  IS  YOU         AND  PHANTOM
      BABA  IS  NUDGERIGHT  .    .
    steps:
      - do: left
        expect:
          board: |
            baba  .  .  .  .
      - do: right
        expect:
          board: |
            .  .  baba  .  .

  - id: baba/border/destroyed-on-border
    title: An object that is destroyed on the border drops nothing
    covers: [baba.has.drop, baba.border.blocks]
    board: |
      baba  baba  .    .    .
      .     .     .    .    .
      BABA  IS    YOU  AND  PHANTOM
      BABA  IS    HOT  AND  MELT
      BABA  HAS   KEY  .    .
    steps:
      - do: left
        expect:
          board: |
            key  .  .  .  .

  - id: baba/border/breaks-weak
    title: A WEAK object breaks against the border
    covers: [baba.border.blocks, baba.word.weak]
    board: |
      baba  .   .    .    .
      .     .   .    .    .
      BABA  IS  YOU  AND  WEAK
    steps:
      - do: left
        expect:
          board: |
            .  .  .  .  .
