suite: baba
versions: [448, 480]
cases:
  - id: baba/cond/empty-is-not-nextto-all-of-nothing
    title: Only ON holds for an empty when there is no noun for ALL
    covers: [baba.cond.no-arguments]
    board: |
      EMPTY  NEXTTO  ALL  IS  YOU  AND  WIN  .
    steps:
      - do: wait
        expect:
          status: playing

  - id: baba/cond/empty-is-never-not-on-all-of-nothing
    title: An empty is not NOT ON ALL when there is no noun for ALL
    covers: [baba.cond.no-arguments]
    board: |
      EMPTY  NOT  ON  ALL  IS  YOU  AND  WIN  .
    steps:
      - do: wait
        expect:
          status: playing

  - id: baba/cond/without-level-behind-group
    title: WITHOUT that comes to a leftover GROUP before a lone LEVEL aborts its bracket
    versions: [448]
    covers: [baba.cond.abort-in-bracket, baba.group.argument-list]
    contrasts: [baba.cond.without-abort]
    board: |
      LEVEL  IS   YOU      .      .    .      .    .     .    .     .      .   .    .
      .      .    .        .      .    .      .    .     .    .     .      .   .    .
      LEVEL  NOT  WITHOUT  LEVEL  AND  GROUP  AND  ROCK  AND  NEAR  LEVEL  IS  NOT  YOU
    steps:
      - do: right
        expect:
          level: { x: 0, y: 0 }

  - id: baba/cond/without-level-twice-before-group
    title: WITHOUT that has LEVEL twice goes on to a leftover GROUP, and aborts its bracket
    versions: [448]
    covers: [baba.cond.abort-in-bracket, baba.group.argument-list]
    contrasts: [baba.cond.without-abort]
    board: |
      LEVEL  IS   YOU      .      .    .      .    .      .    .     .      .   .    .
      .      .    .        .      .    .      .    .      .    .     .      .   .    .
      LEVEL  NOT  WITHOUT  LEVEL  AND  GROUP  AND  LEVEL  AND  NEAR  LEVEL  IS  NOT  YOU
    steps:
      - do: right
        expect:
          level: { x: 0, y: 0 }
