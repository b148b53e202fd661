suite: baba
versions: [448, 480]
cases:
  - id: baba/parse/split-between-verbs
    title: Stacks of verbs side by side are one run in 448, and several in 480
    covers: [baba.limit.too-complex, baba.parse.run-split@480]
    board: |
      ROCK  IS*6  IS*6  IS*6  IS*6  IS*6  BABA  IS  YOU
    steps:
      - do: wait
        expect:
          status: too-complex
        expect@480:
          status: playing
          rules: [baba is you]

  - id: baba/parse/split-between-properties
    title: Stacks of properties side by side are one run in 448, and several in 480
    covers: [baba.limit.too-complex, baba.parse.run-split@480]
    board: |
      ROCK  WIN*6  WIN*6  WIN*6  WIN*6  WIN*6  BABA  IS  YOU
    steps:
      - do: wait
        expect:
          status: too-complex
        expect@480:
          status: playing
          rules: [baba is you]

  - id: baba/parse/spelled-word-keeps-run-whole
    title: A spelled word three tiles wide keeps a run from being split before the next three words
    covers: [baba.limit.too-complex]
    board: |
      C  A  T  ROCK*6+KEY*6+BOX*6  ROCK*6+KEY*6+BOX*6  ROCK*6+KEY*6+BOX*6
    steps:
      - do: wait
        expect:
          status: too-complex

  - id: baba/parse/short-spelled-word-lets-run-split
    title: A spelled word two tiles wide keeps a run whole for only two more words
    covers: [baba.limit.too-complex]
    board: |
      M  E  ROCK*6+KEY*6+BOX*6  ROCK*6+KEY*6+BOX*6  ROCK*6+KEY*6+BOX*6
    steps:
      - do: wait
        expect:
          status: too-complex
        expect@480:
          status: playing

  - id: baba/parse/exactly-5000-readings
    title: A run with exactly 5000 readings is too complex
    covers: [baba.limit.too-complex]
    board: |
      ROCK*4+WIN  KEY*4+WIN  BOX*4+WIN  ME*4+WIN  FLAG*4+WIN*4
    steps:
      - do: wait
        expect:
          status: too-complex

  - id: baba/parse/stack-in-third-sentence
    title: A stack gives a sentence for each word, even where it takes two retries to reach it
    covers: [baba.stack.alternatives, baba.parse.shared-noun]
    board: |
      KEY  IS  BABA  IS  KEKE  IS  PUSH+STOP
    expect:
      rules: [key is baba, baba is keke, keke is push, keke is stop]
