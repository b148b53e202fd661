suite: baba
versions: [448, 480]
cases:
  - id: baba/cond/above-noun
    title: ABOVE needs the object somewhere below the subject, past any obstacle
    covers: [baba.cond.line, baba.word.above]
    board: |
      BABA  ABOVE  ROCK       IS  YOU
      WALL  IS     STOP       .   .
      .     .      .          .   .
      .     .      rock       .   .
      baba  baba   baba+rock  .   .
      rock  wall   .          .   .
      .     .      .          .   .
      .     rock   .          .   .
    steps:
      - do: up
        expect:
          board: |
            BABA  ABOVE  ROCK       IS  YOU
            WALL  IS     STOP       .   .
            .     .      .          .   .
            baba  baba   rock       .   .
            .     .      baba+rock  .   .
            rock  wall   .          .   .
            .     .      .          .   .
            .     rock   .          .   .

  - id: baba/cond/above-not-form
    title: NOT ABOVE holds with no such object below the subject
    covers: [baba.cond.line]
    board: |
      BABA  NOT   ABOVE  ROCK  IS  YOU
      .     .     .      .     .   .
      .     rock  .      .     .   .
      baba  baba  .      .     .   .
      .     .     .      .     .   .
      .     .     .      .     .   .
      rock  .     .      .     .   .
    steps:
      - do: up
        expect:
          board: |
            BABA  NOT        ABOVE  ROCK  IS  YOU
            .     .          .      .     .   .
            .     rock+baba  .      .     .   .
            baba  .          .      .     .   .
            .     .          .      .     .   .
            .     .          .      .     .   .
            rock  .          .      .     .   .

  - id: baba/cond/above-text
    title: ABOVE TEXT is met by any text below the subject
    covers: [baba.cond.line, baba.cond.text-argument]
    board: |
      BABA  ABOVE  TEXT  IS  YOU
      .     .      .     .   .
      .     .      .     .   .
      baba  baba   .     .   .
      .     .      .     .   .
      KEY   key    .     .   .
      .     .      .     .   .
    steps:
      - do: up
        expect:
          board: |
            BABA  ABOVE  TEXT  IS  YOU
            .     .      .     .   .
            baba  .      .     .   .
            .     baba   .     .   .
            .     .      .     .   .
            KEY   key    .     .   .
            .     .      .     .   .

  - id: baba/cond/above-negated-noun
    title: ABOVE NOT ROCK is met by neither a rock, text nor an empty
    covers: [baba.cond.line, baba.cond.negated-noun]
    board: |
      BABA  ABOVE  NOT  ROCK  IS  YOU
      .     .      .    .     .   .
      .     .      .    .     .   .
      baba  baba   .    .     .   .
      .     rock   .    .     .   .
      key   .      .    .     .   .
      .     KEY    .    .     .   .
    steps:
      - do: up
        expect:
          board: |
            BABA  ABOVE  NOT  ROCK  IS  YOU
            .     .      .    .     .   .
            baba  .      .    .     .   .
            .     baba   .    .     .   .
            .     rock   .    .     .   .
            key   .      .    .     .   .
            .     KEY    .    .     .   .

  - id: baba/cond/above-empty
    title: ABOVE EMPTY needs an empty somewhere below the subject
    covers: [baba.cond.line, baba.empty.argument-near]
    board: |
      BABA  ABOVE  EMPTY  IS  YOU
      .     .      .      .   .
      .     .      .      .   .
      baba  baba   .      .   .
      rock  rock   .      .   .
      rock  rock   .      .   .
      .     rock   .      .   .
    steps:
      - do: up
        expect:
          board: |
            BABA  ABOVE  EMPTY  IS  YOU
            .     .      .      .   .
            baba  .      .      .   .
            .     baba   .      .   .
            rock  rock   .      .   .
            rock  rock   .      .   .
            .     rock   .      .   .

  - id: baba/cond/above-not-empty
    title: ABOVE NOT EMPTY is met by objects and text, but not by the border
    covers: [baba.empty.not-empty-argument]
    board: |
      BABA  ABOVE  NOT   EMPTY  IS  YOU
      .     .      .     .      .   .
      .     .      .     .      .   .
      baba  baba   baba  .      .   .
      .     .      .     .      .   .
      .     KEY    .     .      .   .
      rock  .      .     .      .   .
    steps:
      - do: up
        expect:
          board: |
            BABA  ABOVE  NOT   EMPTY  IS  YOU
            .     .      .     .      .   .
            baba  baba   .     .      .   .
            .     .      baba  .      .   .
            .     .      .     .      .   .
            .     KEY    .     .      .   .
            rock  .      .     .      .   .

  - id: baba/cond/above-level
    title: The first LEVEL after ABOVE is always met, and the second needs an icon
    covers: [baba.cond.line, baba.cond.level-argument]
    board: |
      BABA   ABOVE  LEVEL  AND  LEVEL  IS  YOU
      .      .      .      .    .      .   .
      .      .      .      .    .      .   .
      baba   baba   .      .    .      .   .
      .      .      .      .    .      .   .
      level  rock   .      .    .      .   .
      .      .      .      .    .      .   .
    steps:
      - do: up
        expect:
          board: |
            BABA   ABOVE  LEVEL  AND  LEVEL  IS  YOU
            .      .      .      .    .      .   .
            baba   .      .      .    .      .   .
            .      baba   .      .    .      .   .
            .      .      .      .    .      .   .
            level  rock   .      .    .      .   .
            .      .      .      .    .      .   .

  - id: baba/cond/below-noun
    title: BELOW needs the object somewhere above the subject, past any obstacle
    covers: [baba.cond.line, baba.word.below]
    board: |
      .     rock   .          .   .
      .     .      .          .   .
      rock  wall   .          .   .
      baba  baba   baba+rock  .   .
      .     .      rock       .   .
      .     .      .          .   .
      BABA  BELOW  ROCK       IS  YOU
      WALL  IS     STOP       .   .
    steps:
      - do: down
        expect:
          board: |
            .     rock  .          .  .
            .     .     .          .  .
            rock  wall  .          .  .
            .     .     baba+rock  .  .
            baba  baba  rock       .  .

  - id: baba/cond/below-not-form
    title: NOT BELOW holds with no such object above the subject
    covers: [baba.cond.line]
    board: |
      rock  .     .      .     .   .
      .     .     .      .     .   .
      .     .     .      .     .   .
      baba  baba  .      .     .   .
      .     rock  .      .     .   .
      .     .     .      .     .   .
      BABA  NOT   BELOW  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            rock  .          .  .  .  .
            .     .          .  .  .  .
            .     .          .  .  .  .
            baba  .          .  .  .  .
            .     baba+rock  .  .  .  .

  - id: baba/cond/below-text
    title: BELOW TEXT is met by any text above the subject
    covers: [baba.cond.line, baba.cond.text-argument]
    board: |
      .     .      .     .   .
      KEY   key    .     .   .
      .     .      .     .   .
      baba  baba   .     .   .
      .     .      .     .   .
      .     .      .     .   .
      BABA  BELOW  TEXT  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     .     .  .  .
            KEY   key   .  .  .
            .     .     .  .  .
            .     baba  .  .  .
            baba  .     .  .  .

  - id: baba/cond/below-negated-noun
    title: BELOW NOT ROCK is met by neither a rock, text nor an empty
    covers: [baba.cond.line, baba.cond.negated-noun]
    board: |
      .     KEY    .    .     .   .
      key   .      .    .     .   .
      .     rock   .    .     .   .
      baba  baba   .    .     .   .
      .     .      .    .     .   .
      .     .      .    .     .   .
      BABA  BELOW  NOT  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     KEY   .  .  .  .
            key   .     .  .  .  .
            .     rock  .  .  .  .
            .     baba  .  .  .  .
            baba  .     .  .  .  .

  - id: baba/cond/below-empty
    title: BELOW EMPTY needs an empty somewhere above the subject
    covers: [baba.cond.line, baba.empty.argument-near]
    board: |
      .     rock   .      .   .
      rock  rock   .      .   .
      rock  rock   .      .   .
      baba  baba   .      .   .
      .     .      .      .   .
      .     .      .      .   .
      BABA  BELOW  EMPTY  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     rock  .  .  .
            rock  rock  .  .  .
            rock  rock  .  .  .
            .     baba  .  .  .
            baba  .     .  .  .

  - id: baba/cond/below-not-empty
    title: BELOW NOT EMPTY is met by objects and text, but not by the border
    covers: [baba.empty.not-empty-argument]
    board: |
      rock  .      .     .      .   .
      .     KEY    .     .      .   .
      .     .      .     .      .   .
      baba  baba   baba  .      .   .
      .     .      .     .      .   .
      .     .      .     .      .   .
      BABA  BELOW  NOT   EMPTY  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            rock  .     .     .  .  .
            .     KEY   .     .  .  .
            .     .     .     .  .  .
            .     .     baba  .  .  .
            baba  baba  .     .  .  .

  - id: baba/cond/below-level
    title: The first LEVEL after BELOW is always met, and the second needs an icon
    covers: [baba.cond.line, baba.cond.level-argument]
    board: |
      .      .      .      .    .      .   .
      level  rock   .      .    .      .   .
      .      .      .      .    .      .   .
      baba   baba   .      .    .      .   .
      .      .      .      .    .      .   .
      .      .      .      .    .      .   .
      BABA   BELOW  LEVEL  AND  LEVEL  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .      .     .  .  .  .  .
            level  rock  .  .  .  .  .
            .      .     .  .  .  .  .
            .      baba  .  .  .  .  .
            baba   .     .  .  .  .  .
