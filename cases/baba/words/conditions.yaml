suite: baba
versions: [448, 480]
cases:
  - id: baba/words/lonely
    title: LONELY holds for an object that is alone on its tile
    covers: [baba.word.lonely]
    board: |
      baba    tile  .   .
      baba    .     .   .
      .       .     .   .
      LONELY  BABA  IS  YOU
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba+tile  .     .
            .  .          baba  .

  - id: baba/words/idle
    title: IDLE holds in a turn that was a wait
    covers: [baba.word.idle]
    board: |
      keke  .     .   .
      .     .     .   .
      IDLE  KEKE  IS  MOVE
    steps:
      - do: right
        expect:
          board: |
            keke  .  .  .
      - do: wait
        expect:
          board: |
            .  keke  .  .

  - id: baba/words/powered
    title: POWERED holds only while a POWER object exists
    covers: [baba.word.powered]
    board: |
      baba     .      .      .
      keke     water  .      .
      .        .      .      .
      POWERED  BABA   IS     YOU
      .        .      .      .
      KEKE     IS     YOU    .
      KEKE     IS     POWER  .
      WATER    IS     SINK   .
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
            .  .     .  .
      - do: right
        expect:
          board: |
            .  baba  .  .
            .  .     .  .

  - id: baba/words/power
    title: POWER turns POWERED rules on
    covers: [baba.word.power]
    board: |
      baba     COG   .    IS    POWER
      keke     .     .    .     cog
      .        .     .    .     .
      BABA     IS    YOU  .     .
      POWERED  KEKE  IS   MOVE  .
    steps:
      - do: right
        expect:
          board: |
            .     baba  COG  IS  POWER
            keke  .     .    .   cog
      - do: left
        expect:
          board: |
            baba  .     COG  IS  POWER
            .     keke  .    .   cog

  - id: baba/words/often
    title: An OFTEN rule may or may not hold in a turn
    covers: [baba.word.often]
    board: |
      baba   .     .    .
      keke   .     .    .
      .      .     .    .
      BABA   IS    YOU  .
      OFTEN  KEKE  IS   YOU
    expect:
      rules: [baba is you, often keke is you]
    steps:
      - do: right
        expect:
          $oneOf:
            - board: |
                .  baba  .  .
                .  keke  .  .
            - board: |
                .     baba  .  .
                keke  .     .  .

  - id: baba/words/seldom
    title: A SELDOM rule may or may not hold in a turn
    covers: [baba.word.seldom]
    board: |
      baba    .     .    .
      keke    .     .    .
      .       .     .    .
      BABA    IS    YOU  .
      SELDOM  KEKE  IS   YOU
    expect:
      rules: [baba is you, seldom keke is you]
    steps:
      - do: right
        expect:
          $oneOf:
            - board: |
                .  baba  .  .
                .  keke  .  .
            - board: |
                .     baba  .  .
                keke  .     .  .

  - id: baba/words/on
    title: ON holds while the named object is on the same tile
    covers: [baba.word.on]
    board: |
      baba+tile  .   .     .   .
      baba       .   .     .   .
      .          .   .     .   .
      BABA       ON  TILE  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            tile  baba  .  .  .
            baba  .     .  .  .

  - id: baba/words/near
    title: NEAR reaches the diagonal neighbours, and no further
    covers: [baba.word.near]
    board: |
      rock  .     .     .   .
      .     baba  .     .   .
      .     baba  .     .   .
      .     .     .     .   .
      BABA  NEAR  ROCK  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            rock  .     .     .  .
            .     .     baba  .  .
            .     baba  .     .  .

  - id: baba/words/nextto
    title: NEXTTO reaches the four sides, and not the diagonals
    covers: [baba.word.nextto]
    board: |
      rock  baba    .     .   .
      .     baba    .     .   .
      .     .       .     .   .
      BABA  NEXTTO  ROCK  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            rock  .     baba  .  .
            .     baba  .     .  .

  - id: baba/words/facing
    title: FACING looks only at the tile in front
    covers: [baba.word.facing]
    board: |
      baba  rock    .     .   .
      rock  baba    .     .   .
      .     .       .     .   .
      BABA  FACING  ROCK  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba+rock  .  .  .
            rock  baba       .  .  .

  - id: baba/words/seeing
    title: SEEING looks along the whole line in front
    covers: [baba.word.seeing]
    board: |
      baba  .       .     rock  .
      rock  baba    .     .     .
      .     .       .     .     .
      BABA  SEEING  ROCK  IS    YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  rock  .
            rock  baba  .  .     .

  - id: baba/words/without
    title: WITHOUT holds when no such object is left
    covers: [baba.word.without]
    board: |
      baba  .        .     rock  .
      keke  .        .     .     .
      .     .        .     .     .
      BABA  WITHOUT  ROCK  IS    YOU
      KEKE  WITHOUT  FLAG  IS    YOU
    steps:
      - do: right
        expect:
          board: |
            baba  .     .  rock  .
            .     keke  .  .     .

  - id: baba/words/above
    title: ABOVE holds for an object anywhere higher in the same column
    covers: [baba.word.above]
    board: |
      baba  .      .     .   .
      .     .      .     .   .
      rock  .      .     .   .
      baba  .      .     .   .
      .     .      .     .   .
      BABA  ABOVE  ROCK  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            .     .     .  .  .
            rock  .     .  .  .
            baba  .     .  .  .

  - id: baba/words/below
    title: BELOW holds for an object anywhere lower in the same column
    covers: [baba.word.below]
    board: |
      baba  .      .     .   .
      rock  .      .     .   .
      .     .      .     .   .
      baba  .      .     .   .
      .     .      .     .   .
      BABA  BELOW  ROCK  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            baba  .     .  .  .
            rock  .     .  .  .
            .     .     .  .  .
            .     baba  .  .  .

  - id: baba/words/besideleft
    title: BESIDELEFT holds for an object anywhere to the left in the same row
    covers: [baba.word.besideleft]
    board: |
      baba  .           rock  baba  .
      .     .           .     .     .
      BABA  BESIDELEFT  ROCK  IS    YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  baba  .

  - id: baba/words/besideright
    title: BESIDERIGHT holds for an object anywhere to the right in the same row
    covers: [baba.word.besideright]
    board: |
      baba  rock         .     baba  .
      .     .            .     .     .
      BABA  BESIDERIGHT  ROCK  IS    YOU
    steps:
      - do: right
        expect:
          board: |
            baba  rock  .  .  baba

  - id: baba/words/feeling
    title: FEELING holds when another rule gives the property
    covers: [baba.word.feeling]
    board: |
      baba  .        .     .   .
      keke  .        .     .   .
      .     .        .     .   .
      BABA  IS       STOP  .   .
      BABA  FEELING  STOP  IS  YOU
      KEKE  FEELING  STOP  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .
