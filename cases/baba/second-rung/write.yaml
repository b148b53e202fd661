suite: baba
versions: [480]
cases:
  - id: baba/second-rung/write-gives-the-word
    title: ROCK WRITE KEY turns every rock into the word KEY, and not into a key
    covers: [baba.word.write]
    board: |
      baba  .      rock  rock
      .     .      .     .
      BABA  IS     YOU   .
      ROCK  WRITE  KEY   .
    steps:
      - do: right
        expect:
          board: |
            .  baba  KEY  KEY

  - id: baba/second-rung/write-gives-no-property
    title: ROCK WRITE STOP gives the word, and does not make the rock STOP first
    covers: [baba.word.write]
    board: |
      baba  rock   .
      .     .      .
      BABA  IS     YOU
      ROCK  WRITE  STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba+STOP  .

  - id: baba/second-rung/written-word-is-pushed
    title: A written word is PUSH from the next turn on
    covers: [baba.word.write]
    board: |
      baba  .      rock  .
      .     .      .     .
      BABA  IS     YOU   .
      ROCK  WRITE  KEY   .
    steps:
      - do: [right, right]
        expect:
          board: |
            .  .  baba  KEY

  - id: baba/second-rung/written-word-makes-a-rule
    title: A written word completes a sentence in the same turn
    covers: [baba.word.write]
    board: |
      baba  .      .
      .     .      .
      BABA  IS     rock
      .     .      .
      BABA  IS     YOU
      ROCK  WRITE  WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/write-its-own-word
    title: ROCK WRITE ROCK gives the word ROCK, and protects nothing
    covers: [baba.write.special-targets]
    board: |
      baba  .      rock
      .     .      .
      BABA  IS     YOU
      ROCK  WRITE  ROCK
    steps:
      - do: right
        expect:
          board: |
            .  baba  ROCK

  - id: baba/second-rung/write-is-prevented-by-is
    title: ROCK IS ROCK keeps a rock from writing
    covers: [baba.write.protection]
    board: |
      baba  .      rock
      .     .      .
      BABA  IS     YOU
      ROCK  WRITE  KEY
      ROCK  IS     ROCK
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock

  - id: baba/second-rung/write-beside-is
    title: An object with a WRITE rule and an IS rule becomes both the word and the object
    covers: [baba.word.write]
    board: |
      baba  .      rock
      .     .      .
      BABA  IS     YOU
      ROCK  WRITE  KEY
      ROCK  IS     BOX
    steps:
      - do: right
        expect:
          board: |
            .  baba  KEY+box
