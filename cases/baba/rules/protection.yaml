suite: baba
versions: [448, 480]
cases:
  - id: baba/rules/protection-from-nouns
    title: X IS X protects X and no other noun
    covers: [baba.change.protection]
    board: |
      baba  ROCK  .    IS  ROCK
      .     .     .    .   .
      rock  key   .    .   .
      .     .     .    .   .
      BABA  IS    YOU  .   .
      ROCK  AND   KEY  IS  FLAG
    steps:
      - do: right
        expect:
          board: |
            .     baba  ROCK  IS  ROCK
            .     .     .     .   .
            rock  flag  .     .   .

  - id: baba/rules/protection-from-special-nouns
    title: X IS X protects against TEXT, EMPTY, LEVEL and ALL
    covers: [baba.change.protection]
    board: |
      rock  key  .     .    .      .    .      .    .
      .     .    .     .    .      .    .      .    .
      ROCK  IS   ROCK  .    .      .    .      .    .
      ROCK  IS   TEXT  AND  EMPTY  AND  LEVEL  AND  ALL
      KEY   IS   TEXT  .    .      .    .      .    .
    steps:
      - do: wait
        expect:
          board: |
            rock  KEY  .  .  .  .  .  .  .

  - id: baba/rules/protection-of-text
    title: TEXT IS TEXT protects text
    covers: [baba.change.protection]
    board: |
      KEY   rock  .     .   .
      .     .     .     .   .
      TEXT  IS    TEXT  .   .
      TEXT  AND   ROCK  IS  FLAG
    steps:
      - do: wait
        expect:
          board: |
            KEY  flag  .  .  .

  - id: baba/rules/protection-conditional
    title: A conditional X IS X protects only where it holds
    covers: [baba.change.protection]
    board: |
      rock+tile  rock  .     .   .
      .          .     .     .   .
      ROCK       ON    TILE  IS  ROCK
      ROCK       IS    FLAG  .   .
    steps:
      - do: wait
        expect:
          board: |
            rock+tile  flag  .  .  .

  - id: baba/rules/protection-needs-all-conditions
    title: X IS X with two conditions protects only where both hold
    covers: [baba.change.protection]
    board: |
      rock+tile+key  rock+tile  rock+key  .    .   .    .   .
      .              .          .         .    .   .    .   .
      ROCK           ON         TILE      AND  ON  KEY  IS  ROCK
      ROCK           IS         FLAG      .    .   .    .   .
    steps:
      - do: wait
        expect:
          board: |
            rock+tile+key  flag+tile  flag+key  .  .  .  .  .

  - id: baba/rules/protection-through-all
    title: ALL IS ROCK protects rocks
    covers: [baba.change.protection, baba.rules.all-subject]
    board: |
      rock  key  .
      .     .    .
      ALL   IS   ROCK
      ROCK  IS   FLAG
    steps:
      - do: wait
        expect:
          board: |
            rock  rock  .

  - id: baba/rules/protection-cancelled-in-part
    title: A conditional X IS NOT X voids the protection where it holds
    covers: [baba.change.protection, baba.change.negated-protection]
    board: |
      rock+tile  rock  .     .   .    .
      .          .     .     .   .    .
      ROCK       IS    ROCK  .   .    .
      ROCK       ON    TILE  IS  NOT  ROCK
      ROCK       IS    FLAG  .   .    .
    steps:
      - do: wait
        expect:
          board: |
            flag+tile  rock  .  .  .  .

  - id: baba/rules/protection-spares-other-verbs
    title: X IS X does not stop properties or other verbs
    covers: [baba.change.protection]
    board: |
      rock  .     .     .    .
      .     .     .     .    .
      ROCK  IS    ROCK  AND  MOVE
      ROCK  MAKE  FLAG  .    .
    steps:
      - do: wait
        expect:
          board: |
            .  rock+flag  .  .  .
