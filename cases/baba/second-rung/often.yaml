suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/often-beside-plain-rule
    title: A rule with OFTEN does not weaken the same rule without it
    covers: [baba.word.you]
    board: |
      baba   .     .    .
      .      .     .    .
      BABA   IS    YOU  .
      .      .     .    .
      OFTEN  BABA  IS   YOU
    steps:
      - do: [right, right, right]
        expect:
          board: |
            .  .  .  baba

  - id: baba/second-rung/often-after-a-sentence
    title: OFTEN is no condition on the sentence in front of it
    covers: [baba.basics.shared-word]
    board: |
      baba  .   .    .
      .     .   .    .
      BABA  IS  YOU  OFTEN
    steps:
      - do: [right, right, right]
        expect:
          board: |
            .  .  .  baba

  - id: baba/second-rung/often-pushed-away
    title: A rule holds without condition once OFTEN is pushed out of it
    covers: [baba.basics.reading]
    board: |
      baba  OFTEN  .
      .     WALL   .
      .     IS     .
      wall  STOP   .
      .     .      .
      BABA  IS     YOU
    steps:
      - do: [right, left, down, down, down]
        expect:
          board: |
            .     .     OFTEN
            .     WALL  .
            baba  IS    .
            wall  STOP  .

  - id: baba/second-rung/often-holds-for-some
    title: OFTEN holds for some of 180 objects
    covers: [baba.word.often]
    board: |
      baba   baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      .      .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .
      BABA   IS    YOU   .     .     .     .     .     .     .     .     .     .     .     .     .     .     .
      OFTEN  BABA  IS    WIN   .     .     .     .     .     .     .     .     .     .     .     .     .     .
    steps:
      - do: up
        expect:
          status: won

  - id: baba/second-rung/often-fails-for-some
    title: OFTEN fails for some of 180 objects, which live to win
    covers: [baba.word.often]
    board: |
      baba   baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      baba   baba  baba  baba    baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba  baba
      .      .     .     .       .     .     .     .     .     .     .     .     .     .     .     .     .     .
      .      .     .     .       .     .     .     .     .     .     .     .     .     .     .     .     .     .
      BABA   IS    YOU   .       .     .     .     .     .     .     .     .     .     .     .     .     .     .
      BABA   IS    WIN   .       .     .     .     .     .     .     .     .     .     .     .     .     .     .
      .      .     .     .       .     .     .     .     .     .     .     .     .     .     .     .     .     .
      OFTEN  BABA  IS    DEFEAT  .     .     .     .     .     .     .     .     .     .     .     .     .     .
    steps:
      - do: down
        expect:
          status: won

  - id: baba/second-rung/often-mover-steps-or-stays
    title: OFTEN KEKE IS MOVE moves Keke one tile or none, and nothing else
    covers: [baba.word.often]
    board: |
      keke   .     .   .
      baba   .     .   .
      OFTEN  KEKE  IS  MOVE
    steps:
      - do: up
        expect:
          $oneOf:
            - board: |
                .     keke  .  .
                baba  .     .  .
            - board: |
                keke  .  .  .
                baba  .  .  .

  - id: baba/second-rung/often-push-never-blocks
    title: A rock that is OFTEN PUSH is pushed or walked onto, and never blocks
    covers: [baba.word.often, baba.cond.dice]
    board: |
      baba   rock  .   .
      .      BABA  IS  YOU
      OFTEN  ROCK  IS  PUSH
    steps:
      - do: right
        expect:
          $oneOf:
            - board: |
                .  baba  rock  .
            - board: |
                .  baba+rock  .  .

  - id: baba/second-rung/often-fails-in-some-turn
    title: A wall that is OFTEN STOP lets the player in within 115 tries
    covers: [baba.word.often, baba.cond.dice]
    note: The die is cast anew in each turn. A true engine fails this less than once in a hundred million million runs.
    board: |
      wall   .     .   .
      baba   .     .   .
      .      .     .   .
      .      BABA  IS  YOU
      OFTEN  WALL  IS  STOP
    steps:
      - do:
          [up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up,
           up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up,
           up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up,
           up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up,
           up, up, up, up, up, up, up]
        expect:
          board: |
            baba+wall  .  .  .
            .          .  .  .

  - id: baba/second-rung/often-holds-in-most-turns
    title: A player that is OFTEN YOU goes 20 tiles on 70 keys
    covers: [baba.word.often]
    note: With the chance of SELDOM it nearly never does. A true engine fails this less than once in a hundred million million runs.
    board: |
      baba   .     .   .    .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
      OFTEN  BABA  IS  YOU  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
    steps:
      - do:
          [right, right, right, right, right, right, right, right, right, right, right, right, right, right, right,
           right, right, right, right, right, right, right, right, right, right, right, right, right, right, right,
           right, right, right, right, right, right, right, right, right, right, right, right, right, right, right,
           right, right, right, right, right, right, right, right, right, right, right, right, right, right, right,
           right, right, right, right, right, right, right, right, right, right]
        expect:
          board: |
            .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  baba
