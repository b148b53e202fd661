suite: baba
versions: [448, 480]
cases:
  - id: baba/rules/protection-from-a-new-rule
    title: ROCK IS ROCK keeps a rock from a transformation that a push forms
    covers: [baba.change.protection]
    board: |
      baba  ROCK  .     IS  KEY
      .     .     .     .   .
      rock  .     .     .   .
      .     .     .     .   .
      BABA  IS    YOU   .   .
      ROCK  IS    ROCK  .   .
    steps:
      - do: right
        expect:
          board: |
            .     baba  ROCK  IS  KEY
            .     .     .     .   .
            rock  .     .     .   .

  - id: baba/rules/rule-written-twice-is-listed-twice
    title: A rule that is written twice is listed twice
    covers: [baba.rules.listed]
    board: |
      ROCK  IS  PUSH
      .     .   .
      ROCK  IS  PUSH
    expect:
      rules: [rock is push, rock is push]

  - id: baba/rules/hidden-text-lists-nothing
    title: Under TEXT IS HIDE no rule is listed
    covers: [baba.hide.rule-list]
    board: |
      TEXT  IS  HIDE
      .     .   .
      ROCK  IS  PUSH
    expect:
      rules: []
