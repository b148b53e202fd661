suite: baba
versions: [448, 480]
cases:
  - id: baba/base/text-is-push
    title: Text is pushed although no rule says so
    covers: [baba.base.text-push]
    evidence: quirks-0117
    board: |
      baba  WIN  .
      .     .    .
      BABA  IS   YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  WIN

  - id: baba/base/text-is-not-push
    title: TEXT IS NOT PUSH cancels the base rule
    covers: [baba.base.text-push]
    board: |
      baba  WIN  .    .
      .     .    .    .
      BABA  IS   YOU  .
      TEXT  IS   NOT  PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+WIN  .  .

  - id: baba/base/text-is-stop
    title: TEXT IS STOP does not keep text from being pushed
    covers: [baba.base.text-push, baba.basics.push-over-stop]
    board: |
      baba  WIN  .
      .     .    .
      BABA  IS   YOU
      TEXT  IS   STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba  WIN

  - id: baba/base/icon-is-stop
    title: A level icon blocks although no rule says so
    covers: [baba.base.level-stop]
    evidence: quirks-0118
    board: |
      baba  level  .
      .     .      .
      BABA  IS     YOU
    steps:
      - do: right
        expect:
          board: |
            baba  level  .

  - id: baba/base/level-is-not-stop
    title: LEVEL IS NOT STOP cancels the base rule
    covers: [baba.base.level-stop]
    board: |
      baba   level  .    .
      .      .      .    .
      BABA   IS     YOU  .
      LEVEL  IS     NOT  STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba+level  .  .

  - id: baba/base/cursor-is-select
    title: A cursor moves from icon to icon although no rule says so
    covers: [baba.base.cursor-select]
    evidence: quirks-0119
    board: |
      cursor  level  level  .
      .       .      .      .
      BABA    IS     YOU    .
    steps:
      - do: right
        expect:
          board: |
            .  cursor+level  level  .
      - do: right
        expect:
          board: |
            .  level  cursor+level  .
      - do: right
        expect:
          board: |
            .  level  cursor+level  .

  - id: baba/base/cursor-is-not-select
    title: CURSOR IS NOT SELECT cancels the base rule
    covers: [baba.base.cursor-select]
    board: |
      cursor  level  .       .
      keke    level  .       .
      .       .      .       .
      CURSOR  IS     NOT     SELECT
      KEKE    IS     SELECT  .
    steps:
      - do: right
        expect:
          board: |
            cursor  level       .  .
            .       keke+level  .  .
