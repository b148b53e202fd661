suite: baba
versions: [480]
cases:
  - id: baba/second-rung/powered3-beside-plain-rule
    title: A rule with POWERED3 does not weaken the same rule without it
    covers: [baba.word.you]
    board: |
      baba      .     .    .
      .         .     .    .
      BABA      IS    YOU  .
      .         .     .    .
      POWERED3  BABA  IS   YOU
    steps:
      - do: [right, right, right]
        expect:
          board: |
            .  .  .  baba

  - id: baba/second-rung/powered3-after-a-sentence
    title: POWERED3 is no condition on the sentence in front of it
    covers: [baba.basics.shared-word]
    board: |
      baba  .   .    .
      .     .   .    .
      BABA  IS  YOU  POWERED3
    steps:
      - do: [right, right, right]
        expect:
          board: |
            .  .  .  baba

  - id: baba/second-rung/powered3-pushed-away
    title: A rule holds without condition once POWERED3 is pushed out of it
    covers: [baba.basics.reading]
    board: |
      baba  POWERED3  .
      .     WALL      .
      .     IS        .
      wall  STOP      .
      .     .         .
      BABA  IS        YOU
    steps:
      - do: [right, left, down, down, down]
        expect:
          board: |
            .     .     POWERED3
            .     WALL  .
            baba  IS    .
            wall  STOP  .

  - id: baba/second-rung/powered3-mover-rests
    title: POWERED3 KEKE IS MOVE does not hold with no POWER3 in the level
    covers: [baba.word.powered3]
    board: |
      baba      .     keke  .
      .         .     .     .
      BABA      IS    YOU   .
      POWERED3  KEKE  IS    MOVE
    steps:
      - do: right
        expect:
          board: |
            .  baba  keke  .

  - id: baba/second-rung/powered3-wall-is-open
    title: POWERED3 WALL IS STOP does not block with no POWER3 in the level
    covers: [baba.word.powered3]
    board: |
      baba      wall  .    .
      .         .     .    .
      BABA      IS    YOU  .
      POWERED3  WALL  IS   STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba+wall  .  .

  - id: baba/second-rung/powered3-flag-does-not-win
    title: POWERED3 FLAG IS WIN does not hold at the end of a turn with no POWER3 in the level
    covers: [baba.word.powered3]
    board: |
      baba      flag  .    .
      .         .     .    .
      BABA      IS    YOU  .
      POWERED3  FLAG  IS   WIN
    steps:
      - do: right
        expect:
          status: playing

  - id: baba/second-rung/powered3-transforms-nothing
    title: POWERED3 ROCK IS KEY transforms nothing with no POWER3 in the level
    covers: [baba.word.powered3]
    board: |
      baba      .     rock  .
      .         .     .     .
      BABA      IS    YOU   .
      POWERED3  ROCK  IS    KEY
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  .

  - id: baba/second-rung/powered3-pushed-in
    title: A rule stops holding once POWERED3 is pushed in front of it
    covers: [baba.word.powered3]
    board: |
      baba  POWERED3  .    WALL  IS  STOP
      .     wall      .    .     .   .
      .     .         .    .     .   .
      BABA  IS        YOU  .     .   .
    steps:
      - do: [right, down]
        expect:
          board: |
            .  .          POWERED3  WALL  IS  STOP
            .  baba+wall  .         .     .   .

  - id: baba/second-rung/power3-reaches-every-subject
    title: One POWER3 object powers every subject, however far away
    covers: [baba.word.power3, baba.word.powered3]
    board: |
      baba      .     .   .       .  .  bolt
      keke      .     .   .       .  .  .
      .         .     .   .       .  .  .
      POWERED3  BABA  IS  YOU     .  .  .
      POWERED3  KEKE  IS  YOU     .  .  .
      .         BOLT  IS  POWER3  .  .  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .  .  bolt
            .  keke  .  .  .  .  .

  - id: baba/second-rung/power3-formed-by-a-push
    title: POWERED3 holds in the turn in which POWER3 is formed
    covers: [baba.word.power3, baba.word.powered3]
    board: |
      baba      BOLT  .    IS   POWER3
      bolt      .     .    .    .
      BABA      IS    YOU  .    .
      POWERED3  BABA  IS   WIN  .
    steps:
      - do: right
        expect:
          status: won
