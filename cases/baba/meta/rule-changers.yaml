suite: baba
cases:
  - id: baba/meta/all-four
    title: GROUP, MIMIC, WORD and BROKEN each change what other rules do
    covers: [baba.meta.rule-changers]
    evidence: quirks-0182
    note: >-
      Keke turns as a member of the group, ME faces up as rocks would, the box reads as BOX, and the broken key does
      not turn.
    board: |
      keke   me     key     .    .
      .      .      .       .    .
      KEKE   IS     GROUP   .    .
      .      .      .       .    .
      GROUP  IS     TURN    .    .
      .      .      .       .    .
      ME     MIMIC  ROCK    .    .
      .      .      .       .    .
      ROCK   IS     UP      .    .
      .      .      .       .    .
      BOX    IS     WORD    .    .
      .      .      .       .    .
      box    IS     LEFT    .    .
      .      .      .       .    .
      KEY    IS     BROKEN  AND  TURN
    steps:
      - do: wait
        expect:
          board: |
            keke:down  me:up  key:right  .  .
            .          .      .          .  .
            KEKE       IS     GROUP      .  .
            .          .      .          .  .
            GROUP      IS     TURN       .  .
            .          .      .          .  .
            ME         MIMIC  ROCK       .  .
            .          .      .          .  .
            ROCK       IS     UP         .  .
            .          .      .          .  .
            BOX        IS     WORD       .  .
            .          .      .          .  .
            box:left   IS     LEFT       .  .

  - id: baba/meta/broken-text
    title: Broken text cannot be pushed, but still forms sentences
    covers: [baba.meta.rule-changers, baba.word.broken]
    board: |
      baba  WIN  .
      .     .    .
      BABA  IS   YOU
      TEXT  IS   BROKEN
    steps:
      - do: right
        expect:
          board: |
            .  baba+WIN  .

  - id: baba/meta/broken-has-no-verbs
    title: BROKEN also switches off an object's other verbs
    covers: [baba.meta.rule-changers, baba.word.broken]
    board: |
      box+water  .    .
      .          .    .
      WATER      IS   SINK
      BOX        HAS  KEY
      BOX        IS   BROKEN
    steps:
      - do: wait
        expect:
          board: |
            .  .  .

  - id: baba/meta/broken-is-seen
    title: A condition still sees a broken object
    covers: [baba.meta.rule-changers, baba.word.broken]
    board: |
      baba  rock  .       .   .
      .     .     .       .   .
      BABA  NEAR  ROCK    IS  YOU
      ROCK  IS    BROKEN  .   .
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .  .  .

  - id: baba/meta/broken-at-once
    title: A BROKEN rule made by a push stops a transformation in that turn
    covers: [baba.meta.broken-timing]
    board: |
      baba  KEKE  .     IS  BROKEN
      .     .     keke  .   me
      .     .     .     .   .
      BABA  IS    YOU   .   .
      KEKE  NEAR  BABA  IS  ROCK
      ME    IS    ROCK  .   .
    steps:
      - do: right
        expect:
          board: |
            .  baba  KEKE  IS  BROKEN
            .  .     keke  .   rock

  - id: baba/meta/mended-late
    title: An object whose BROKEN rule is pushed apart is not transformed until the next turn
    covers: [baba.meta.broken-timing]
    board: |
      baba  KEKE    .
      .     IS      .
      keke  BROKEN  .
      .     .       .
      BABA  IS      YOU
      KEKE  IS      ROCK
    steps:
      - do: right
        expect:
          board: |
            .     baba    KEKE
            .     IS      .
            keke  BROKEN  .
      - do: wait
        expect:
          board: |
            .     baba    KEKE
            .     IS      .
            rock  BROKEN  .

  - id: baba/meta/mended-for-overlaps
    title: An object whose BROKEN rule is pushed apart has its overlap effects in that turn
    covers: [baba.meta.broken-timing]
    board: |
      baba  FLAG    .
      .     IS      .
      .     BROKEN  .
      baba  flag    .
      .     .       .
      BABA  IS      YOU
      FLAG  IS      WIN
    steps:
      - do: right
        expect:
          status: won
