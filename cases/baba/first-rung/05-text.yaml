suite: baba
versions: [448, 480]
cases:
  - id: baba/first-rung/text-is-pushed
    title: Text is PUSH without any rule that says so
    covers: [baba.base.text-push]
    board: |
      baba  ROCK  .
      .     .     .
      BABA  IS    YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  ROCK

  - id: baba/first-rung/text-blocks-at-edge
    title: Text against the edge blocks its pusher
    covers: [baba.base.text-push, baba.border.blocks]
    board: |
      baba  ROCK  .
      .     .     .
      BABA  IS    YOU
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba  ROCK

  - id: baba/first-rung/text-blocks-at-stop
    title: Text cannot be pushed into a STOP object
    covers: [baba.base.text-push, baba.word.stop]
    board: |
      baba  ROCK  .     wall
      .     .     .     .
      BABA  IS    YOU   .
      WALL  IS    STOP  .
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba  ROCK  wall

  - id: baba/first-rung/word-is-not-its-object
    title: A rule about a noun does not apply to the word for it
    covers: [baba.base.text-push]
    board: |
      baba  WALL  .
      .     .     .
      BABA  IS    YOU
      WALL  IS    STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba  WALL

  - id: baba/first-rung/sentence-pushed-along
    title: A sentence pushed along its own line keeps working
    covers: [baba.basics.push-chain]
    board: |
      baba  BABA  IS  YOU  .  .
    steps:
      - do: [right, right]
        expect:
          board: |
            .  .  baba  BABA  IS  YOU

  - id: baba/first-rung/reads-downward
    title: A sentence can be read downward
    covers: [baba.basics.reading]
    board: |
      BABA  baba  .
      IS    .     .
      YOU   .     .
    steps:
      - do: right
        expect:
          board: |
            BABA  .  baba

  - id: baba/first-rung/not-read-leftward
    title: A sentence is not read from right to left
    covers: [baba.basics.reading]
    board: |
      baba  wall  .
      .     .     .
      BABA  IS    YOU
      STOP  IS    WALL
    steps:
      - do: right
        expect:
          board: |
            .  baba+wall  .

  - id: baba/first-rung/not-read-upward
    title: A sentence is not read from bottom to top
    covers: [baba.basics.reading]
    board: |
      BABA  baba  wall  STOP
      IS    .     .     IS
      YOU   .     .     WALL
    steps:
      - do: right
        expect:
          board: |
            BABA  .  baba+wall  STOP

  - id: baba/first-rung/not-read-around-corner
    title: A sentence does not turn a corner
    covers: [baba.basics.reading]
    board: |
      baba  wall  .
      .     .     .
      BABA  IS    YOU
      WALL  IS    .
      .     STOP  .
    steps:
      - do: right
        expect:
          board: |
            .  baba+wall  .

  - id: baba/first-rung/gap-breaks-sentence
    title: Words with a gap between them make no rule
    covers: [baba.basics.reading]
    board: |
      baba  wall  .    .
      .     .     .    .
      BABA  IS    YOU  .
      WALL  IS    .    STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba+wall  .  .

  - id: baba/first-rung/verb-is-needed
    title: A noun and a property make no rule without IS
    covers: [baba.basics.reading, baba.word.is]
    board: |
      baba  wall  .
      .     .     .
      BABA  IS    YOU
      WALL  STOP  .
    steps:
      - do: right
        expect:
          board: |
            .  baba+wall  .

  - id: baba/first-rung/object-is-not-a-word
    title: An object cannot stand in for its word
    covers: [baba.basics.reading]
    board: |
      baba  wall  IS   STOP
      .     .     .    .
      BABA  IS    YOU  .
    steps:
      - do: right
        expect:
          board: |
            .  baba+wall  IS  STOP

  - id: baba/first-rung/no-wrap-to-next-row
    title: A sentence does not run on from the end of one row to the start of the next
    covers: [baba.basics.reading]
    board: |
      baba  wall  .     .
      .     .     WALL  IS
      STOP  .     .     .
      .     .     .     .
      BABA  IS    YOU   .
    steps:
      - do: right
        expect:
          board: |
            .  baba+wall  .  .

  - id: baba/first-rung/shared-is
    title: Two sentences can cross at IS
    covers: [baba.basics.shared-word]
    board: |
      baba  .     wall
      .     WALL  .
      BABA  IS    YOU
      .     STOP  .
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba  wall

  - id: baba/first-rung/shared-noun
    title: One noun can begin a row's sentence and a column's
    covers: [baba.basics.shared-word]
    board: |
      baba  .   .    .
      .     .   .    .
      BABA  IS  YOU  .
      IS    .   .    .
      WIN   .   .    .
    steps:
      - do: right
        expect:
          status: won
          board: |
            .  baba  .  .

  - id: baba/first-rung/shared-property
    title: One property can end a row's sentence and a column's
    covers: [baba.basics.shared-word]
    board: |
      baba  .   KEKE
      keke  .   IS
      BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  KEKE
            .  keke  IS

  - id: baba/first-rung/stray-words-around
    title: Words before and after a sentence do not spoil it
    covers: [baba.basics.shared-word@448, baba.parse.run-split]
    board: |
      baba  .     .   .    .
      keke  .     .   .    .
      .     .     .   .    .
      KEKE  BABA  IS  YOU  WIN
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .     baba  .  .  .
            keke  .     .  .  .

  - id: baba/first-rung/two-sentences-in-a-row
    title: Two sentences can follow each other in one row with no gap
    covers: [baba.basics.shared-word@448, baba.parse.run-split]
    board: |
      baba  .   wall  .     .   .
      .     .   .     .     .   .
      BABA  IS  YOU   WALL  IS  STOP
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba  wall  .  .  .
