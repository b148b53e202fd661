suite: baba
versions: [480]
cases:
  - id: baba/second-rung/powered2-beside-plain-rule
    title: A rule with POWERED2 does not weaken the same rule without it
    covers: [baba.word.you]
    board: |
      baba      .     .    .
      .         .     .    .
      BABA      IS    YOU  .
      .         .     .    .
      POWERED2  BABA  IS   YOU
    steps:
      - do: [right, right, right]
        expect:
          board: |
            .  .  .  baba

  - id: baba/second-rung/powered2-after-a-sentence
    title: POWERED2 is no condition on the sentence in front of it
    covers: [baba.basics.shared-word]
    board: |
      baba  .   .    .
      .     .   .    .
      BABA  IS  YOU  POWERED2
    steps:
      - do: [right, right, right]
        expect:
          board: |
            .  .  .  baba

  - id: baba/second-rung/powered2-pushed-away
    title: A rule holds without condition once POWERED2 is pushed out of it
    covers: [baba.basics.reading]
    board: |
      baba  POWERED2  .
      .     WALL      .
      .     IS        .
      wall  STOP      .
      .     .         .
      BABA  IS        YOU
    steps:
      - do: [right, left, down, down, down]
        expect:
          board: |
            .     .     POWERED2
            .     WALL  .
            baba  IS    .
            wall  STOP  .

  - id: baba/second-rung/powered2-mover-rests
    title: POWERED2 KEKE IS MOVE does not hold with no POWER2 in the level
    covers: [baba.word.powered2]
    board: |
      baba      .     keke  .
      .         .     .     .
      BABA      IS    YOU   .
      POWERED2  KEKE  IS    MOVE
    steps:
      - do: right
        expect:
          board: |
            .  baba  keke  .

  - id: baba/second-rung/powered2-wall-is-open
    title: POWERED2 WALL IS STOP does not block with no POWER2 in the level
    covers: [baba.word.powered2]
    board: |
      baba      wall  .    .
      .         .     .    .
      BABA      IS    YOU  .
      POWERED2  WALL  IS   STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba+wall  .  .

  - id: baba/second-rung/powered2-flag-does-not-win
    title: POWERED2 FLAG IS WIN does not hold at the end of a turn with no POWER2 in the level
    covers: [baba.word.powered2]
    board: |
      baba      flag  .    .
      .         .     .    .
      BABA      IS    YOU  .
      POWERED2  FLAG  IS   WIN
    steps:
      - do: right
        expect:
          status: playing

  - id: baba/second-rung/powered2-transforms-nothing
    title: POWERED2 ROCK IS KEY transforms nothing with no POWER2 in the level
    covers: [baba.word.powered2]
    board: |
      baba      .     rock  .
      .         .     .     .
      BABA      IS    YOU   .
      POWERED2  ROCK  IS    KEY
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  .

  - id: baba/second-rung/powered2-pushed-in
    title: A rule stops holding once POWERED2 is pushed in front of it
    covers: [baba.word.powered2]
    board: |
      baba  POWERED2  .    WALL  IS  STOP
      .     wall      .    .     .   .
      .     .         .    .     .   .
      BABA  IS        YOU  .     .   .
    steps:
      - do: [right, down]
        expect:
          board: |
            .  .          POWERED2  WALL  IS  STOP
            .  baba+wall  .         .     .   .

  - id: baba/second-rung/power2-reaches-every-subject
    title: One POWER2 object powers every subject, however far away
    covers: [baba.word.power2, baba.word.powered2]
    board: |
      baba      .     .   .       .  .  bolt
      keke      .     .   .       .  .  .
      .         .     .   .       .  .  .
      POWERED2  BABA  IS  YOU     .  .  .
      POWERED2  KEKE  IS  YOU     .  .  .
      .         BOLT  IS  POWER2  .  .  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .  .  bolt
            .  keke  .  .  .  .  .

  - id: baba/second-rung/power2-formed-by-a-push
    title: POWERED2 holds in the turn in which POWER2 is formed
    covers: [baba.word.power2, baba.word.powered2]
    board: |
      baba      BOLT  .    IS   POWER2
      bolt      .     .    .    .
      BABA      IS    YOU  .    .
      POWERED2  BABA  IS   WIN  .
    steps:
      - do: right
        expect:
          status: won
