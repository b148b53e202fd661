suite: baba
versions: [448, 480]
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

  - id: baba/meta/mended-for-overlaps
    title: An object whose BROKEN rule is pushed apart has its overlap effects in that turn
    covers: [baba.meta.rule-changers, baba.rules.broken-timing]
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
