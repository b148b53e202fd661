suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/has-sunk
    title: A sunk object leaves what it HAS
    covers: [baba.word.has]
    board: |
      baba   box  water
      BABA   IS   YOU
      BOX    IS   PUSH
      WATER  IS   SINK
      BOX    HAS  KEY
    steps:
      - do: right
        expect:
          board: |
            .  baba  key

  - id: baba/second-rung/has-sinker
    title: The SINK object leaves what it HAS too
    covers: [baba.has.drop]
    board: |
      baba   box  water
      BABA   IS   YOU
      BOX    IS   PUSH
      WATER  IS   SINK
      WATER  HAS  KEY
    steps:
      - do: right
        expect:
          board: |
            .  baba  key

  - id: baba/second-rung/has-needs-destruction
    title: HAS does nothing while its subject lasts
    covers: [baba.word.push]
    board: |
      baba  box  .
      BABA  IS   YOU
      BOX   IS   PUSH
      BOX   HAS  KEY
    steps:
      - do: right
        expect:
          board: |
            .  baba  box

  - id: baba/second-rung/has-player-lives-on
    title: A defeated player leaves an object that is YOU in its turn
    covers: [baba.has.drop]
    board: |
      baba   skull  .
      BABA   IS     YOU
      KEKE   IS     YOU
      SKULL  IS     DEFEAT
      BABA   HAS    KEKE
    steps:
      - do: right
        expect:
          board: |
            .  skull+keke  .
      - do: right
        expect:
          board: |
            .  skull  keke

  - id: baba/second-rung/has-two-rules
    title: Two HAS rules leave two objects
    covers: [baba.has.drop]
    board: |
      baba  lava  .
      BABA  IS    YOU
      BABA  IS    MELT
      LAVA  IS    HOT
      BABA  HAS   KEY
      BABA  HAS   BOX
    steps:
      - do: right
        expect:
          board: |
            .  lava+key+box  .

  - id: baba/second-rung/has-only-its-subject
    title: A HAS rule is for its own noun only
    covers: [baba.destroy.sink]
    board: |
      baba   box  water
      BABA   IS   YOU
      BOX    IS   PUSH
      WATER  IS   SINK
      ROCK   HAS  KEY
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/second-rung/has-not-on-transformation
    title: A transformed object leaves nothing
    covers: [baba.change.outcomes]
    board: |
      baba  BOX  .    IS  ROCK
      box   .    .    .   .
      BABA  IS   YOU  .   .
      BOX   HAS  KEY  .   .
    steps:
      - do: right
        expect:
          board: |
            .     baba  BOX  IS  ROCK
            rock  .     .    .   .
