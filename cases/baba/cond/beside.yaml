suite: baba
versions: [448, 480]
cases:
  - id: baba/cond/besideleft-noun
    title: BESIDELEFT needs the object somewhere to the right, past any obstacle
    covers: [baba.cond.line, baba.word.besideleft]
    board: |
      .     baba        rock  .   .
      .     baba        wall  .   rock
      rock  baba+rock   .     .   .
      .     .           .     .   .
      BABA  BESIDELEFT  ROCK  IS  YOU
      WALL  IS          STOP  .   .
    steps:
      - do: left
        expect:
          board: |
            baba  .          rock  .  .
            baba  .          wall  .  rock
            rock  baba+rock  .     .  .

  - id: baba/cond/besideleft-not-form
    title: NOT BESIDELEFT holds with no such object to the right
    covers: [baba.cond.line]
    board: |
      .     .     baba        .     .   rock
      .     rock  baba        .     .   .
      .     .     .           .     .   .
      BABA  NOT   BESIDELEFT  ROCK  IS  YOU
    steps:
      - do: left
        expect:
          board: |
            .  .          baba  .  .  rock
            .  rock+baba  .     .  .  .

  - id: baba/cond/besideleft-text
    title: BESIDELEFT TEXT is met by any text to the right
    covers: [baba.cond.line, baba.cond.text-argument]
    board: |
      .     baba        .     KEY  .
      .     baba        .     key  .
      .     .           .     .    .
      BABA  BESIDELEFT  TEXT  IS   YOU
    steps:
      - do: left
        expect:
          board: |
            baba  .     .  KEY  .
            .     baba  .  key  .

  - id: baba/cond/besideleft-negated-noun
    title: BESIDELEFT NOT ROCK is met by neither a rock, text nor an empty
    covers: [baba.cond.line, baba.cond.negated-noun]
    board: |
      .     .           baba  .     key  .
      .     .           baba  rock  .    KEY
      .     .           .     .     .    .
      BABA  BESIDELEFT  NOT   ROCK  IS   YOU
    steps:
      - do: left
        expect:
          board: |
            .  baba  .     .     key  .
            .  .     baba  rock  .    KEY

  - id: baba/cond/besideleft-empty
    title: BESIDELEFT EMPTY needs an empty somewhere to the right
    covers: [baba.cond.line, baba.empty.argument-near]
    board: |
      .     baba        rock   rock  .
      .     baba        rock   rock  rock
      .     .           .      .     .
      BABA  BESIDELEFT  EMPTY  IS    YOU
    steps:
      - do: left
        expect:
          board: |
            baba  .     rock  rock  .
            .     baba  rock  rock  rock

  - id: baba/cond/besideleft-not-empty
    title: BESIDELEFT NOT EMPTY is met by objects and text, but not by the border
    covers: [baba.empty.not-empty-argument]
    board: |
      .     .           baba  .      .    rock
      .     .           baba  .      KEY  .
      .     .           baba  .      .    .
      .     .           .     .      .    .
      BABA  BESIDELEFT  NOT   EMPTY  IS   YOU
    steps:
      - do: left
        expect:
          board: |
            .  baba  .     .  .    rock
            .  baba  .     .  KEY  .
            .  .     baba  .  .    .

  - id: baba/cond/besideleft-level
    title: The first LEVEL after BESIDELEFT is always met, and the second needs an icon
    covers: [baba.cond.line, baba.cond.level-argument]
    board: |
      .     .           .      baba  .      level  .
      .     .           .      baba  .      rock   .
      .     .           .      .     .      .      .
      BABA  BESIDELEFT  LEVEL  AND   LEVEL  IS     YOU
    steps:
      - do: left
        expect:
          board: |
            .  .  baba  .     .  level  .
            .  .  .     baba  .  rock   .

  - id: baba/cond/besideright-noun
    title: BESIDERIGHT needs the object somewhere to the left, past any obstacle
    covers: [baba.cond.line, baba.word.besideright]
    board: |
      .     .            rock  baba       .
      rock  .            wall  baba       .
      .     .            .     baba+rock  rock
      .     .            .     .          .
      BABA  BESIDERIGHT  ROCK  IS         YOU
      WALL  IS           STOP  .          .
    steps:
      - do: right
        expect:
          board: |
            .     .  rock  .          baba
            rock  .  wall  .          baba
            .     .  .     baba+rock  rock

  - id: baba/cond/besideright-not-form
    title: NOT BESIDERIGHT holds with no such object to the left
    covers: [baba.cond.line]
    board: |
      rock  .    .            baba  .     .
      .     .    .            baba  rock  .
      .     .    .            .     .     .
      BABA  NOT  BESIDERIGHT  ROCK  IS    YOU
    steps:
      - do: right
        expect:
          board: |
            rock  .  .  baba  .          .
            .     .  .  .     baba+rock  .

  - id: baba/cond/besideright-text
    title: BESIDERIGHT TEXT is met by any text to the left
    covers: [baba.cond.line, baba.cond.text-argument]
    board: |
      .     KEY          .     baba  .
      .     key          .     baba  .
      .     .            .     .     .
      BABA  BESIDERIGHT  TEXT  IS    YOU
    steps:
      - do: right
        expect:
          board: |
            .  KEY  .  .     baba
            .  key  .  baba  .

  - id: baba/cond/besideright-negated-noun
    title: BESIDERIGHT NOT ROCK is met by neither a rock, text nor an empty
    covers: [baba.cond.line, baba.cond.negated-noun]
    board: |
      .     key          .     baba  .   .
      KEY   .            rock  baba  .   .
      .     .            .     .     .   .
      BABA  BESIDERIGHT  NOT   ROCK  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .    key  .     .     baba  .
            KEY  .    rock  baba  .     .

  - id: baba/cond/besideright-empty
    title: BESIDERIGHT EMPTY needs an empty somewhere to the left
    covers: [baba.cond.line, baba.empty.argument-near]
    board: |
      .     rock         rock   baba  .
      rock  rock         rock   baba  .
      .     .            .      .     .
      BABA  BESIDERIGHT  EMPTY  IS    YOU
    steps:
      - do: right
        expect:
          board: |
            .     rock  rock  .     baba
            rock  rock  rock  baba  .

  - id: baba/cond/besideright-not-empty
    title: BESIDERIGHT NOT EMPTY is met by objects and text, but not by the border
    covers: [baba.empty.not-empty-argument]
    board: |
      rock  .            .    baba   .   .
      .     KEY          .    baba   .   .
      .     .            .    baba   .   .
      .     .            .    .      .   .
      BABA  BESIDERIGHT  NOT  EMPTY  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            rock  .    .  .     baba  .
            .     KEY  .  .     baba  .
            .     .    .  baba  .     .

  - id: baba/cond/besideright-level
    title: The first LEVEL after BESIDERIGHT is always met, and the second needs an icon
    covers: [baba.cond.line, baba.cond.level-argument]
    board: |
      .     level        .      baba  .      .   .
      .     rock         .      baba  .      .   .
      .     .            .      .     .      .   .
      BABA  BESIDERIGHT  LEVEL  AND   LEVEL  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  level  .  .     baba  .  .
            .  rock   .  baba  .     .  .

  - id: baba/cond/besideleft-repeated-noun
    title: A repeated argument needs two objects in the line
    covers: [baba.cond.line, baba.cond.claiming]
    board: |
      baba  rock        baba  rock  .     .   .
      .     .           .     .     .     .   .
      BABA  BESIDELEFT  ROCK  AND   ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     rock  baba  rock  .  .  .
            baba  .     .     .     .  .  .

  - id: baba/cond/besideright-nearest-first
    title: The line offers its nearest object first to two negated nouns
    covers: [baba.cond.two-negated-nouns]
    note: NOT ROCK takes what it meets first. If that is the flag, nothing is left for NOT KEKE.
    board: |
      flag  keke         baba  .     .    .    .     .   .
      keke  flag         baba  .     .    .    .     .   .
      .     .            .     .     .    .    .     .   .
      BABA  BESIDERIGHT  NOT   ROCK  AND  NOT  KEKE  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            flag  keke  .     baba  .  .  .  .  .
            keke  flag  baba  .     .  .  .  .  .
