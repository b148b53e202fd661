suite: baba
versions: [448, 480]
cases:
  - id: baba/hide/hidden-rule-applies
    title: A rule whose words are all hidden is not listed, but applies
    covers: [baba.hide.rule-list]
    evidence: quirks-0120
    board: |
      baba       rock     .          .   .
      ROCK+tile  IS+tile  PUSH+tile  .   .
      .          .        .          .   .
      BABA       IS       YOU        .   .
      .          .        .          .   .
      TEXT       ON       TILE       IS  HIDE
    expect:
      rules: [baba is you, text on tile is hide]
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  .  .

  - id: baba/hide/visible-other-subject
    title: A visible subject keeps only its own rule listed
    covers: [baba.hide.rule-list]
    board: |
      ROCK+tile  AND+tile  BOX   IS+tile  PUSH+tile
      .          .         .     .        .
      TEXT       ON        TILE  IS       HIDE
    expect:
      rules: [box is push, text on tile is hide]

  - id: baba/hide/visible-and
    title: A visible AND keeps every rule of its sentence listed
    covers: [baba.hide.rule-list]
    board: |
      ROCK+tile  AND  BOX+tile  IS+tile  PUSH+tile
      .          .    .         .        .
      TEXT       ON   TILE      IS       HIDE
    expect:
      rules: [box is push, rock is push, text on tile is hide]

  - id: baba/hide/hidden-copy
    title: A mimic copy is listed only if the copied rule's words are visible
    covers: [baba.hide.rule-list, baba.word.mimic]
    board: |
      ROCK+tile  IS+tile  PUSH+tile  .   .
      .          .        .          .   .
      TEXT       ON       TILE       IS  HIDE
      BOX        MIMIC    ROCK       .   .
    expect:
      rules: [box mimic rock, text on tile is hide]

  - id: baba/hide/hidden-by-a-push
    title: Rules leave the list in the turn that hides their words
    covers: [baba.hide.rule-list]
    board: |
      baba  TEXT  .    IS  HIDE
      .     .     .    .   .
      BABA  IS    YOU  .   .
    steps:
      - do: right
        expect:
          rules: []

  - id: baba/hide/hidden-object-blocks
    title: A hidden object blocks as before
    covers: [baba.word.hide]
    board: |
      baba  .   wall  .    .
      .     .   .     .    .
      BABA  IS  YOU   .    .
      WALL  IS  STOP  AND  HIDE
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba  wall  .  .
