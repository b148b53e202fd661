suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/mimic-copies-you
    title: KEKE MIMIC BABA makes Keke YOU as well, and leaves it a Keke
    covers: [baba.word.mimic]
    board: |
      baba  keke   .
      .     .      .
      BABA  IS     YOU
      KEKE  MIMIC  BABA
    steps:
      - do: down
        expect:
          board: |
            .     .     .
            baba  keke  .

  - id: baba/second-rung/mimic-goes-one-way
    title: The model does not get the rules of its mimic
    covers: [baba.word.mimic]
    board: |
      baba  keke   .
      .     .      .
      BABA  IS     YOU
      BABA  MIMIC  KEKE
    steps:
      - do: down
        expect:
          board: |
            .     keke  .
            baba  .     .

  - id: baba/second-rung/mimic-does-not-chain
    title: The mimic of a mimic does not get the copied rules
    covers: [baba.rules.mimic-once]
    board: |
      baba  keke   me
      .     .      .
      BABA  IS     YOU
      KEKE  MIMIC  BABA
      ME    MIMIC  KEKE
    steps:
      - do: down
        expect:
          board: |
            .     .     me
            baba  keke  .

  - id: baba/second-rung/mimic-needs-no-model-object
    title: A rule is copied though no object of the model is on the board
    covers: [baba.word.mimic]
    board: |
      baba  rock   .
      .     .      .
      BABA  IS     YOU
      WALL  IS     STOP
      ROCK  MIMIC  WALL
    steps:
      - do: right
        expect:
          board: |
            baba  rock  .

  - id: baba/second-rung/mimic-keeps-own-rules
    title: A mimic keeps its own rules beside the copies
    covers: [baba.word.mimic]
    board: |
      baba  .      .
      .     .      .
      BABA  IS     YOU
      FLAG  IS     WIN
      BABA  MIMIC  FLAG
    steps:
      - do: right
        expect:
          status: won
          board: |
            .  baba  .

  - id: baba/second-rung/mimic-of-two-models
    title: A mimic of two kinds gets the rules of both
    covers: [baba.word.mimic]
    board: |
      baba  rock   .
      .     .      .
      BABA  IS     YOU
      LAVA  IS     HOT
      ICE   IS     MELT
      .     .      .
      ROCK  MIMIC  LAVA
      ROCK  MIMIC  ICE
    steps:
      - do: down
        expect:
          board: |
            .     .  .
            baba  .  .

  - id: baba/second-rung/mimic-follows-new-rule
    title: A rule that is formed for the model holds for its mimic too
    covers: [baba.word.mimic]
    board: |
      baba  WALL   .     IS  STOP
      .     rock   .     .   .
      .     .      .     .   .
      BABA  IS     YOU   .   .
      ROCK  MIMIC  WALL  .   .
    steps:
      - do: [right, down]
        expect:
          board: |
            .  baba  WALL  IS  STOP
            .  rock  .     .   .

  - id: baba/second-rung/mimic-rule-is-broken
    title: The copies go when the MIMIC sentence is broken
    covers: [baba.word.mimic]
    board: |
      baba  ROCK   .
      rock  MIMIC  .
      .     WALL   .
      .     .      .
      BABA  IS     YOU
      .     .      .
      WALL  IS     STOP
    steps:
      - do: [right, left, down]
        expect:
          board: |
            .          .      ROCK
            rock+baba  MIMIC  .
