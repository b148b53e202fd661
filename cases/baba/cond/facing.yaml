suite: baba
versions: [448, 480]
cases:
  - id: baba/cond/facing-noun
    title: FACING needs the object on the very next tile ahead
    covers: [baba.word.facing]
    board: |
      baba  rock    baba  .   rock  baba:left  baba+rock
      .     .       .     .   .     .          .
      BABA  FACING  ROCK  IS  YOU   .          .
    steps:
      - do: down
        expect:
          board: |
            .     rock  baba  .  rock  .     baba+rock
            baba  .     .     .  .     baba  .

  - id: baba/cond/facing-vertical
    title: FACING looks up and down too
    covers: [baba.word.facing]
    board: |
      rock     rock       .          .   .
      baba:up  baba:down  baba:down  .   .
      .        .          rock       .   .
      .        .          .          .   .
      BABA     FACING     ROCK       IS  YOU
    steps:
      - do: right
        expect:
          board: |
            rock  rock       .     .     .
            .     baba+baba  .     baba  .
            .     .          rock  .     .

  - id: baba/cond/not-facing-noun
    title: NOT FACING holds wherever FACING does not
    covers: [baba.word.facing]
    board: |
      baba  rock  baba    .     .   .
      .     .     .       .     .   .
      BABA  NOT   FACING  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  rock  .     .  .  .
            .     .     baba  .  .  .

  - id: baba/cond/facing-repeated-noun
    title: A repeated argument of FACING needs two objects
    covers: [baba.word.facing, baba.cond.claiming]
    board: |
      baba  rock*2  baba  rock  .     .   .
      .     .       .     .     .     .   .
      BABA  FACING  ROCK  AND   ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     rock*2  baba  rock  .  .  .
            baba  .       .     .     .  .  .

  - id: baba/cond/facing-text
    title: FACING TEXT is met by any text
    covers: [baba.word.facing, baba.cond.text-argument]
    board: |
      baba  KEY     baba  key  .
      .     .       .     .    .
      BABA  FACING  TEXT  IS   YOU
    steps:
      - do: down
        expect:
          board: |
            .     KEY  baba  key  .
            baba  .    .     .    .

  - id: baba/cond/facing-negated-noun
    title: FACING NOT ROCK is met by neither a rock, text nor an empty
    covers: [baba.word.facing, baba.cond.negated-noun]
    board: |
      baba  key     baba  rock  baba  KEY  baba  .
      .     .       .     .     .     .    .     .
      BABA  FACING  NOT   ROCK  IS    YOU  .     .
    steps:
      - do: down
        expect:
          board: |
            .     key  baba  rock  baba  KEY  baba  .
            baba  .    .     .     .     .    .     .

  - id: baba/cond/facing-not-empty
    title: FACING NOT EMPTY is met by objects, text and the border
    covers: [baba.empty.not-empty-argument]
    board: |
      baba  .       baba  rock   baba  KEY  baba
      .     .       .     .      .     .    .
      BABA  FACING  NOT   EMPTY  IS    YOU  .
    steps:
      - do: down
        expect:
          board: |
            baba  .  .     rock  .     KEY  .
            .     .  baba  .     baba  .    baba

  - id: baba/cond/facing-level
    title: FACING LEVEL always holds for an object, and a second LEVEL needs an icon
    covers: [baba.word.facing, baba.cond.level-argument]
    board: |
      baba  .       keke   .    keke   level  .
      .     .       .      .    .      .      .
      BABA  FACING  LEVEL  IS   YOU    .      .
      KEKE  FACING  LEVEL  AND  LEVEL  IS     YOU
    steps:
      - do: down
        expect:
          board: |
            .     .  keke  .  .     level  .
            baba  .  .     .  keke  .      .

  - id: baba/cond/facing-directions
    title: FACING a direction tests the subject's own facing
    covers: [baba.word.facing, baba.grammar.facing-arguments]
    board: |
      baba  baba:up  keke:up  keke:left  me:left  me:down  box:down  box
      .     .        .        .          .        .        .         .
      BABA  FACING   RIGHT    IS         YOU      .        .         .
      KEKE  FACING   UP       IS         YOU      .        .         .
      ME    FACING   LEFT     IS         YOU      .        .         .
      BOX   FACING   DOWN     IS         YOU      .        .         .
    steps:
      - do: down
        expect:
          board: |
            .     baba  .     keke  .   me  .    box
            baba  .     keke  .     me  .   box  .

  - id: baba/cond/facing-negated-direction
    title: FACING NOT UP and NOT FACING UP both hold for the other directions
    covers: [baba.word.facing]
    board: |
      baba  baba:up  keke    keke:up  .   .
      .     .        .       .        .   .
      BABA  FACING   NOT     UP       IS  YOU
      KEKE  NOT      FACING  UP       IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     baba  .     keke  .  .
            baba  .     keke  .     .  .

  - id: baba/cond/facing-direction-and-noun
    title: FACING a direction and a noun needs both
    covers: [baba.word.facing]
    board: |
      baba  rock    baba:left  baba:left  .     .   .
      .     .       .          .          .     .   .
      BABA  FACING  LEFT       AND        ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  rock  .     baba  .  .  .
            .     .     baba  .     .  .  .

  - id: baba/cond/no-facing-plain
    title: With no facing, FACING is false even for a negated direction
    covers: [baba.word.facing, baba.facing.five]
    board: |
      baba:none  baba    .    .   .   .
      .          .       .    .   .   .
      BABA       FACING  NOT  UP  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .     .  .  .  .
            .     baba  .  .  .  .

  - id: baba/cond/no-facing-not-form
    title: With no facing, NOT FACING is true for a plain direction alone in 448, and for any argument in 480
    covers: [baba.word.facing, baba.facing.five, baba.cond.not-facing, baba.cond.not-facing-no-facing]
    board: |
      baba:none  keke:none  me:none  box:none  .   .    .
      .          .          .        .         .   .    .
      BABA       NOT        FACING   UP        IS  YOU  .
      KEKE       NOT        FACING   NOT       UP  IS   YOU
      .          .          .        .         .   .    .
      ME         NOT        FACING   ROCK      IS  YOU  .
      BOX        NOT        FACING   EMPTY     IS  YOU  .
    steps:
      - do: down
        expect:
          board: |
            .     keke  me  box  .  .  .
            baba  .     .   .    .  .  .
        expect@480:
          board: |
            .     .     .   .    .  .  .
            baba  keke  me  box  .  .  .
