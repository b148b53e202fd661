suite: baba
versions: [448, 480]
cases:
  - id: baba/rules/mimic-one-way
    title: A mimic gets the rules of its model, and the model none of the mimic's
    covers: [baba.word.mimic]
    board: |
      baba  .      .
      keke  .      .
      .     .      .
      KEKE  IS     MOVE
      BABA  IS     MOVE
      BABA  MIMIC  KEKE
    steps:
      - do: wait
        expect:
          board: |
            .  .     baba
            .  keke  .

  - id: baba/rules/mimic-other-verbs
    title: MIMIC copies rules with any verb, and needs no object of the model
    covers: [baba.word.mimic]
    board: |
      baba  .      .
      .     .      .
      KEKE  MAKE   ROCK
      BABA  MIMIC  KEKE
    steps:
      - do: wait
        expect:
          board: |
            baba+rock  .  .

  - id: baba/rules/mimic-text
    title: MIMIC TEXT copies the base rule TEXT IS PUSH
    covers: [baba.word.mimic]
    board: |
      baba  rock   .
      .     .      .
      BABA  IS     YOU
      ROCK  MIMIC  TEXT
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock

  - id: baba/rules/mimic-level
    title: MIMIC LEVEL copies the base rule LEVEL IS STOP
    covers: [baba.word.mimic]
    board: |
      baba  rock   .
      baba  .      .
      .     .      .
      BABA  IS     YOU
      ROCK  MIMIC  LEVEL
    steps:
      - do: right
        expect:
          board: |
            baba  rock  .
            .     baba  .

  - id: baba/rules/mimic-negative-rule
    title: MIMIC copies negative rules
    covers: [baba.word.mimic]
    board: |
      baba  rock   .     .    .
      .     .      .     .    .
      BABA  AND    ROCK  IS   YOU
      KEKE  IS     NOT   YOU  .
      BABA  MIMIC  KEKE  .    .
    steps:
      - do: down
        expect:
          board: |
            baba  .     .  .  .
            .     rock  .  .  .

  - id: baba/rules/mimic-derived-through-not
    title: MIMIC copies rules that the model has through NOT
    covers: [baba.word.mimic]
    board: |
      baba  keke   .     .
      .     .      .     .
      NOT   BABA   IS    YOU
      BABA  MIMIC  KEKE  .
    steps:
      - do: down
        expect:
          board: |
            .     .     .  .
            baba  keke  .  .

  - id: baba/rules/mimic-derived-through-all
    title: MIMIC copies rules that the model has through ALL
    covers: [baba.word.mimic]
    board: |
      baba  .      .
      keke  .      .
      .     .      .
      ALL   IS     MOVE
      BABA  MIMIC  KEKE
    steps:
      - do: wait
        expect:
          board: |
            .  .     baba
            .  keke  .

  - id: baba/rules/mimic-itself
    title: A noun that mimics itself has its rules twice
    covers: [baba.word.mimic]
    board: |
      keke  .      .
      .     .      .
      KEKE  IS     MOVE
      KEKE  MIMIC  KEKE
    steps:
      - do: wait
        expect:
          board: |
            .  .  keke

  - id: baba/rules/mimic-keeps-target
    title: Mimicking KEKE IS KEKE turns the mimic into Keke
    covers: [baba.word.mimic]
    board: |
      baba  .      .
      .     .      .
      KEKE  IS     KEKE
      BABA  MIMIC  KEKE
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .

  - id: baba/rules/all-mimics
    title: ALL MIMIC gives the copies to every ordinary noun
    covers: [baba.word.mimic]
    board: |
      baba  rock   KEY
      .     .      .
      KEKE  IS     YOU
      ALL   MIMIC  KEKE
    steps:
      - do: down
        expect:
          board: |
            .     .     KEY
            baba  rock  .

  - id: baba/rules/mimic-all
    title: MIMIC ALL copies the rules of every ordinary noun
    covers: [baba.word.mimic]
    board: |
      baba  .      .
      .     .      .
      KEKE  IS     MOVE
      ROCK  IS     MOVE
      BABA  MIMIC  ALL
    steps:
      - do: wait
        expect:
          board: |
            .  .  baba

  - id: baba/rules/mimic-does-not-chain
    title: A mimic of a mimic gets nothing
    covers: [baba.rules.mimic-once]
    board: |
      baba  keke   rock
      .     .      .
      ROCK  IS     YOU
      KEKE  MIMIC  ROCK
      BABA  MIMIC  KEKE
    steps:
      - do: down
        expect:
          board: |
            baba  .     .
            .     keke  rock

  - id: baba/rules/mimic-each-other
    title: Two nouns that mimic each other get one copy each
    covers: [baba.rules.mimic-once]
    board: |
      baba  .      .
      keke  .      .
      .     .      .
      KEKE  IS     MOVE
      KEKE  MIMIC  BABA
      BABA  MIMIC  KEKE
    steps:
      - do: wait
        expect:
          board: |
            .  baba  .
            .  keke  .

  - id: baba/rules/mimic-copied-all-not-expanded
    title: A mimic of HAS ALL drops one of each noun, like its model
    covers: [baba.word.mimic, baba.rules.all-target]
    board: |
      baba  box    .
      .     .      .
      BABA  IS     YOU
      BOX   IS     WEAK
      KEY   HAS    ALL
      BOX   MIMIC  KEY
    steps:
      - do: right
        expect:
          board: |
            .  baba*2+box+key  .

  - id: baba/rules/mimic-both-conditions
    title: A copy needs the conditions of both rules, tested on the mimic
    covers: [baba.rules.mimic-conditions]
    board: |
      baba+tile+key  baba+tile  baba+key  .      .
      .              .          .         .      .
      KEKE           ON         TILE      IS     YOU
      BABA           ON         KEY       MIMIC  KEKE
    steps:
      - do: down
        expect:
          board: |
            tile+key  baba+tile  baba+key  .  .
            baba      .          .         .  .

  - id: baba/rules/mimic-not
    title: MIMIC NOT cancels the mimicking of that noun alone
    covers: [baba.rules.mimic-conditions]
    board: |
      baba  .      .     .     .
      .     .      .     .     .
      KEKE  IS     MOVE  .     .
      ROCK  IS     MOVE  .     .
      BABA  MIMIC  KEKE  AND   ROCK
      BABA  MIMIC  NOT   KEKE  .
    steps:
      - do: wait
        expect:
          board: |
            .  baba  .  .  .

  - id: baba/rules/mimic-not-conditional
    title: A conditional MIMIC NOT cancels the copies where it holds
    covers: [baba.rules.mimic-conditions]
    board: |
      baba+tile  baba   .     .      .    .
      .          .      .     .      .    .
      KEKE       IS     YOU   .      .    .
      BABA       MIMIC  KEKE  .      .    .
      BABA       ON     TILE  MIMIC  NOT  KEKE
    steps:
      - do: down
        expect:
          board: |
            baba+tile  .     .  .  .  .
            .          baba  .  .  .  .

  - id: baba/rules/mimic-250-copies
    title: A level may have 250 mimic copies
    covers: [baba.rules.mimic-limit]
    board: |
      baba    .      .
      .       .      .
      KEKE*5  IS     RED*5
      ROCK*5  MIMIC  KEKE*2
      BABA    IS     YOU
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba  .

  - id: baba/rules/mimic-251-copies
    title: The 251st mimic copy makes the level too complex
    covers: [baba.rules.mimic-limit]
    board: |
      baba    ME     .       MIMIC  BABA
      .       .      .       .      .
      KEKE*5  IS     RED*5   .      .
      ROCK*5  MIMIC  KEKE*2  .      .
      BABA    IS     YOU     .      .
    steps:
      - do: right
        expect:
          status: too-complex

  - id: baba/rules/spelled-text-not-mimicked
    title: Spelling TEXT does not make it known, so it cannot be mimicked
    covers: [baba.rules.known-nouns, baba.word.mimic]
    board: |
      baba  rock   .    .  .  .
      BABA  IS     YOU  .  .  .
      .     .      .    .  .  .
      ROCK  MIMIC  T    E  X  T
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .  .  .  .

  - id: baba/rules/spelled-text-does-not-mimic
    title: A TEXT or GROUP that is only spelled mimics nothing
    covers: [baba.rules.known-nouns, baba.word.mimic]
    board: |
      ROCK  IS  WIN  .  .      .      .
      .     .   .    .  .      .      .
      T     E   X    T  MIMIC  ROCK   .
      .     .   .    .  .      .      .
      G     R   O    U  P      MIMIC  ROCK
    expect:
      rules: [rock is win, text mimic rock, group mimic rock]

  - id: baba/rules/negated-subject-not-mimicked
    title: A rule about NOT KEKE is not among the rules that a mimic of KEKE copies
    covers: [baba.word.mimic, baba.rules.not-subject]
    board: |
      NOT   KEKE   IS    WIN
      .     .      .     .
      BABA  MIMIC  KEKE  .
    expect:
      rules: [not keke is win, baba mimic keke]
