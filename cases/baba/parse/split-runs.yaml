suite: baba
versions: [448, 480]
cases:
  - id: baba/parse/split-run-waits
    title: A sentence behind a stray property is read after all other starts, only in 480
    covers: [baba.parse.table-order, baba.parse.run-split, baba.parse.stray-word-order@448]
    note: The pads of the earlier rule act first.
    board: |
      keke+rock+flag  .     rock  flag
      .               .     .     .
      WIN             ROCK  IS    TELE
      FLAG            IS    TELE  .
    steps:
      - do: wait
        expect:
          board: |
            rock  .  keke+flag  rock+flag
        expect@480:
          board: |
            flag  .  rock+flag  keke+rock

  - id: baba/parse/split-between-nouns
    title: The sentence behind a stray noun is still read when the run is split there
    versions: [480]
    covers: [baba.parse.run-split]
    board: |
      ROCK  BABA  IS  YOU  WIN  STOP  KEKE  IS  IS  PUSH
    expect:
      rules: [baba is you]

  - id: baba/parse/split-parts-are-counted-apart
    title: Five stacks of six nouns are too complex in 448, and five short runs in 480
    covers: [baba.limit.too-complex, baba.parse.run-split]
    board: |
      ROCK+KEKE+BOX+KEY+ME+BAT  ROCK+KEKE+BOX+KEY+ME+BAT  ROCK+KEKE+BOX+KEY+ME+BAT  ROCK+KEKE+BOX+KEY+ME+BAT  ROCK+KEKE+BOX+KEY+ME+BAT  IS  WIN
    steps:
      - do: wait
        expect:
          status: too-complex
        expect@480:
          status: playing
          rules: [bat is win, box is win, keke is win, key is win, me is win, rock is win]

  - id: baba/parse/mixed-stacks-do-not-split
    title: Stacks of words of several classes do not split a run
    covers: [baba.limit.too-complex]
    board: |
      ROCK*5+WIN  KEY*5+WIN  BOX*5+WIN  ME*5+WIN  FLAG*5+WIN  IS  WIN
    steps:
      - do: wait
        expect:
          status: too-complex

  - id: baba/parse/not-and-after-prefix
    title: LONELY NOT AND IDLE keeps both prefixes in 448, and only the second in 480
    covers: [baba.parse.not-before-and, baba.parse.not-and-refused]
    board: |
      baba+rock  .    .    .     .     .   .
      .          .    .    .     .     .   .
      LONELY     NOT  AND  IDLE  BABA  IS  YOU
    expect:
      rules: [idle lonely baba is you]
    expect@480:
      rules: [idle baba is you]

  - id: baba/parse/not-and-retries-from-and
    title: After an AND that is refused behind NOT, reading starts again at that AND and not at a NOT
    versions: [480]
    covers: [baba.parse.not-and-refused]
    board: |
      NOT  LONELY  NOT  NOT  AND  IDLE  KEKE  IS  MOVE
    expect:
      rules: [idle keke is move]
