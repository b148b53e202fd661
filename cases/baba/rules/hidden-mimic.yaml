suite: baba
versions: [448, 480]
cases:
  - id: baba/rules/hidden-mimic-rule-hides-copy
    title: A copy made by a hidden MIMIC rule is listed only in 448
    covers: [baba.hide.rule-list, baba.hide.mimic-rule]
    contrasts: [baba.hide.mimic-last-digit]
    board: |
      KEKE+tile  MIMIC+tile  BABA+tile  .   .
      .          .           .          .   .
      BABA       IS          WIN        .   .
      .          .           .          .   .
      TEXT       ON          TILE       IS  HIDE
    steps:
      - do: wait
        expect:
          rules:
            $includes: [keke is win (mimic)]
        expect@480:
          rules: [baba is win, text on tile is hide]

  - id: baba/rules/tenth-mimic-rule-is-not-found
    title: A copy made by the tenth MIMIC rule is listed though that rule is hidden
    versions: [480]
    covers: [baba.hide.mimic-rule, baba.hide.mimic-last-digit]
    note: The stacks give nine negative MIMIC rules, which are numbered too.
    board: |
      BOX*3      MIMIC       NOT        KEY*3  .
      .          .           .          .      .
      KEKE+tile  MIMIC+tile  ROCK+tile  .      .
      ROCK       IS          PUSH       .      .
      TEXT       ON          TILE       IS     HIDE
    steps:
      - do: wait
        expect:
          rules:
            $includes: [keke is push (mimic)]

  - id: baba/rules/eleventh-mimic-rule-is-the-first
    title: A copy made by the eleventh MIMIC rule is hidden with the first
    versions: [480]
    covers: [baba.hide.mimic-rule, baba.hide.mimic-last-digit]
    board: |
      BOX*2+tile  MIMIC+tile  NOT+tile  KEY*5+tile  .
      .           .           .         .           .
      KEKE        MIMIC       ROCK      .           .
      ROCK        IS          PUSH      .           .
      TEXT        ON          TILE      IS          HIDE
    expect:
      rules: [keke mimic rock, rock is push, text on tile is hide]
