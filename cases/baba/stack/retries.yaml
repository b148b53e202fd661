suite: baba
versions: [448, 480]
cases:
  - id: baba/stack/verbless-run-is-not-read
    title: A run with no verb adds no retries, however many readings it has
    covers: [baba.stack.verbless-run]
    note: With a verb behind it, this run would ask for more than 5000 retries.
    board: |
      baba    .          .          .         .           .     .
      ROCK*3  KEY*5+WIN  BOX*5+WIN  ME*5+WIN  FLAG*5+WIN  WALL  .
      .       .          .          .         .           .     .
      BABA    IS         YOU        .         .           .     .
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba  .  .  .  .  .

  - id: baba/stack/nounless-run-is-not-read
    title: A run with no noun adds no retries
    versions: [448]
    covers: [baba.stack.verbless-run]
    board: |
      LONELY*3  IS*6  YOU*6  WIN*6  STOP*6  PUSH
    steps:
      - do: wait
        expect:
          status: playing

  - id: baba/stack/twelfth-word-repeats-sentence
    title: A sentence behind a stack of twelve words is read twice
    covers: [baba.stack.twelfth-word]
    note: The twelfth choice is written 11. The retry drops one character of it, and so looks like a new one.
    board: |
      ROCK*6+KEY*5+STOP  BABA  IS  YOU
    expect:
      rules: [baba is you, baba is you]

  - id: baba/stack/twelfth-word-doubles-move
    title: A MOVE rule that is read twice behind twelve words gives two steps
    covers: [baba.stack.twelfth-word]
    board: |
      ROCK*6+KEY*5+WIN  KEKE  IS  MOVE
      keke              .     .   .
    steps:
      - do: wait
        expect:
          board: |
            ROCK*6+KEY*5+WIN  KEKE  IS    MOVE
            .                 .     keke  .

  - id: baba/stack/eleven-words-before-sentence
    title: A sentence behind a stack of eleven words is read once
    covers: [baba.stack.alternatives]
    contrasts: [baba.stack.twelfth-word]
    board: |
      ROCK*6+KEY*4+STOP  BABA  IS  YOU
    expect:
      rules: [baba is you]
