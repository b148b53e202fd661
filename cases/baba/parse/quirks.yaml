suite: baba
versions: [448, 480]
cases:
  - id: baba/parse/overlapping-not
    title: A NOT on each side of a subject that follows a sentence gives the next sentence twice
    covers: [baba.parse.overlapping-not]
    evidence: quirks-0101
    note: Reading starts again from the first NOT, and also from BABA because a NOT follows it.
    board: |
      BABA  IS  RED  NOT  BABA  NOT  ON  TILE  IS  BLUE
    steps:
      - do: wait
        expect:
          rules: [baba is red, not baba not on tile is blue, baba not on tile is blue]

  - id: baba/parse/negated-target-frees-argument
    title: After a negated target, the argument of the next sentence's condition is read as a subject too
    covers: [baba.parse.overlapping-not]
    note: Reading starts again from the NOT, and also from ON because a noun follows it.
    board: |
      BOX  HAS  NOT  KEY  ON  ROCK  IS  WIN
    expect:
      rules: [box has not key, not key on rock is win, rock is win]

  - id: baba/parse/one-not-after-sentence
    title: With a plain condition, the negated subject after a sentence is read once
    covers: [baba.parse.fresh-start]
    contrasts: [baba.parse.overlapping-not]
    board: |
      BABA  IS  RED  NOT  BABA  ON  TILE  IS  BLUE
    expect:
      rules: [baba is red, not baba on tile is blue]

  - id: baba/parse/prefix-after-negated-noun
    title: A negated noun inside a line hides a sentence that begins with a prefix after it
    covers: [baba.parse.prefix-restart]
    evidence: quirks-0102
    note: IDLE sends the reader back to NOT. From there it is sent back to NOT again, and a repeated retry is skipped.
    board: |
      LONELY  NOT  KEKE  IDLE  BABA  IS  YOU
    steps:
      - do: wait
        expect:
          rules: []

  - id: baba/parse/prefix-after-negated-target
    title: A negated target hides a sentence that begins with a prefix after it
    covers: [baba.parse.prefix-restart]
    board: |
      BOX  HAS  NOT  KEY  IDLE  BABA  IS  YOU
    expect:
      rules: [box has not key]

  - id: baba/parse/prefix-after-leading-not
    title: A negated noun at the start of the line does not hide the sentence after it
    covers: [baba.parse.fresh-start]
    contrasts: [baba.parse.prefix-restart]
    board: |
      NOT  KEKE  IDLE  BABA  IS  YOU
    expect:
      rules: [idle baba is you]

  - id: baba/parse/not-before-and
    title: A NOT between a prefix and AND is lost in 448, and cuts the sentence there in 480
    covers: [baba.parse.not-before-and, baba.parse.not-and-refused]
    evidence: quirks-0103
    board: |
      LONELY  NOT  AND  LONELY  BABA  IS  YOU
    steps:
      - do: wait
        expect:
          rules: [lonely lonely baba is you]
        expect@480:
          rules: [lonely baba is you]

  - id: baba/parse/two-nots-before-and
    title: Two NOTs between a prefix and AND are accepted in 448, and cut the sentence there in 480
    covers: [baba.parse.not-before-and, baba.parse.not-and-refused]
    evidence: quirks-0104
    board: |
      LONELY  NOT  NOT  AND  LONELY  BABA  IS  YOU
    steps:
      - do: wait
        expect:
          rules: [lonely lonely baba is you]
        expect@480:
          rules: [lonely baba is you]

  - id: baba/parse/not-after-and
    title: A NOT after the AND between two prefixes negates the second
    covers: [baba.grammar.not]
    contrasts: [baba.parse.not-before-and]
    board: |
      LONELY  AND  NOT  LONELY  BABA  IS  YOU
    expect:
      rules: [not lonely lonely baba is you]
