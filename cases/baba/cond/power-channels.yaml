suite: baba
versions: [480]
cases:
  - id: baba/cond/power2-powers-its-channel
    title: POWER2 makes POWERED2 true, and no other POWERED word
    covers: [baba.word.power2, baba.word.powered2]
    board: |
      baba      keke  me      bolt
      .         .     .       .
      BOLT      IS    POWER2  .
      POWERED2  BABA  IS      YOU
      POWERED   KEKE  IS      YOU
      POWERED3  ME    IS      YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  me  bolt
            baba  .     .   .

  - id: baba/cond/powered2-ignores-other-channels
    title: Neither POWER nor POWER3 makes POWERED2 true
    covers: [baba.word.powered2]
    board: |
      baba      keke  bolt   .    .
      .         .     .      .    .
      BOLT      IS    POWER  AND  POWER3
      POWERED2  BABA  IS     YOU  .
      .         .     .      .    .
      KEKE      IS    YOU    .    .
    steps:
      - do: down
        expect:
          board: |
            baba  .     bolt  .  .
            .     keke  .     .  .

  - id: baba/cond/not-powered2
    title: NOT POWERED2 holds while IS NOT POWER2 cancels the only source
    covers: [baba.word.powered2, baba.word.not]
    board: |
      baba  bolt      .       .    .    .
      .     .         .       .    .    .
      BOLT  IS        POWER2  AND  NOT  POWER2
      NOT   POWERED2  BABA    IS   YOU  .
    steps:
      - do: down
        expect:
          board: |
            .     bolt  .  .  .  .
            baba  .     .  .  .  .

  - id: baba/cond/powered-and-powered2
    title: POWERED AND POWERED2 needs both channels
    covers: [baba.word.powered2, baba.word.and]
    board: |
      baba      keke  bolt      .     .       .
      .         .     .         .     .       .
      BOLT      IS    POWER     AND   POWER2  .
      POWERED   AND   POWERED2  BABA  IS      YOU
      .         .     .         .     .       .
      POWERED2  AND   POWERED3  KEKE  IS      YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  bolt  .  .  .
            baba  .     .     .  .  .

  - id: baba/cond/powered2-push
    title: A rock that is pushed onto a tile gives POWER2, and an undo takes it away
    covers: [baba.word.power2, baba.word.powered2, baba.word.push]
    board: |
      baba      rock  tile  .     .
      keke      box   .     .     .
      .         .     .     .     .
      BABA      IS    YOU   .     .
      KEKE      IS    YOU2  .     .
      ROCK      IS    PUSH  .     .
      ROCK      ON    TILE  IS    POWER2
      POWERED2  BOX   IS    PUSH  .
    steps:
      - do: [right, right2]
        expect:
          board: |
            .  baba  tile+rock  .  .
            .  keke  box        .  .
      - do: [undo, undo, right2]
        expect:
          board: |
            baba  rock      tile  .  .
            .     box+keke  .     .  .

  - id: baba/cond/empty-is-power2
    title: An empty gives POWER2, and is POWERED2
    covers: [baba.word.power2, baba.word.powered2, baba.empty.power]
    board: |
      baba      .       .     rock  .
      .         .       .     .     .
      EMPTY     NEXTTO  ROCK  IS    POWER2
      POWERED2  EMPTY   IS    STOP  .
      .         .       .     .     .
      BABA      IS      YOU   .     .
    steps:
      - do: down
        expect:
          board: |
            baba  .  .  rock  .

  - id: baba/cond/level-is-power2
    title: The whole level gives POWER2, and is POWERED2
    covers: [baba.word.power2, baba.word.powered2, baba.level.power]
    board: |
      LEVEL     IS     POWER2  .
      POWERED2  LEVEL  IS      YOU
    steps:
      - do: right
        expect:
          level: { x: 1, y: 0 }

  - id: baba/cond/power3-powers-its-channel
    title: POWER3 makes POWERED3 true, and no other POWERED word
    covers: [baba.word.power3, baba.word.powered3]
    board: |
      baba      keke  me      bolt
      .         .     .       .
      BOLT      IS    POWER3  .
      POWERED3  BABA  IS      YOU
      POWERED   KEKE  IS      YOU
      POWERED2  ME    IS      YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  me  bolt
            baba  .     .   .

  - id: baba/cond/powered3-ignores-other-channels
    title: Neither POWER nor POWER2 makes POWERED3 true
    covers: [baba.word.powered3]
    board: |
      baba      keke  bolt   .    .
      .         .     .      .    .
      BOLT      IS    POWER  AND  POWER2
      POWERED3  BABA  IS     YOU  .
      .         .     .      .    .
      KEKE      IS    YOU    .    .
    steps:
      - do: down
        expect:
          board: |
            baba  .     bolt  .  .
            .     keke  .     .  .

  - id: baba/cond/not-powered3
    title: NOT POWERED3 holds while IS NOT POWER3 cancels the only source
    covers: [baba.word.powered3, baba.word.not]
    board: |
      baba  bolt      .       .    .    .
      .     .         .       .    .    .
      BOLT  IS        POWER3  AND  NOT  POWER3
      NOT   POWERED3  BABA    IS   YOU  .
    steps:
      - do: down
        expect:
          board: |
            .     bolt  .  .  .  .
            baba  .     .  .  .  .

  - id: baba/cond/powered-and-powered3
    title: POWERED AND POWERED3 needs both channels
    covers: [baba.word.powered3, baba.word.and]
    board: |
      baba      keke  bolt      .     .       .
      .         .     .         .     .       .
      BOLT      IS    POWER     AND   POWER3  .
      POWERED   AND   POWERED3  BABA  IS      YOU
      .         .     .         .     .       .
      POWERED3  AND   POWERED2  KEKE  IS      YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  bolt  .  .  .
            baba  .     .     .  .  .

  - id: baba/cond/powered3-push
    title: A rock that is pushed onto a tile gives POWER3, and an undo takes it away
    covers: [baba.word.power3, baba.word.powered3, baba.word.push]
    board: |
      baba      rock  tile  .     .
      keke      box   .     .     .
      .         .     .     .     .
      BABA      IS    YOU   .     .
      KEKE      IS    YOU2  .     .
      ROCK      IS    PUSH  .     .
      ROCK      ON    TILE  IS    POWER3
      POWERED3  BOX   IS    PUSH  .
    steps:
      - do: [right, right2]
        expect:
          board: |
            .  baba  tile+rock  .  .
            .  keke  box        .  .
      - do: [undo, undo, right2]
        expect:
          board: |
            baba  rock      tile  .  .
            .     box+keke  .     .  .

  - id: baba/cond/empty-is-power3
    title: An empty gives POWER3, and is POWERED3
    covers: [baba.word.power3, baba.word.powered3, baba.empty.power]
    board: |
      baba      .       .     rock  .
      .         .       .     .     .
      EMPTY     NEXTTO  ROCK  IS    POWER3
      POWERED3  EMPTY   IS    STOP  .
      .         .       .     .     .
      BABA      IS      YOU   .     .
    steps:
      - do: down
        expect:
          board: |
            baba  .  .  rock  .

  - id: baba/cond/level-is-power3
    title: The whole level gives POWER3, and is POWERED3
    covers: [baba.word.power3, baba.word.powered3, baba.level.power]
    board: |
      LEVEL     IS     POWER3  .
      POWERED3  LEVEL  IS      YOU
    steps:
      - do: right
        expect:
          level: { x: 1, y: 0 }

  - id: baba/cond/power-through-three-channels
    title: One channel can power the next
    covers: [baba.word.power2, baba.word.power3, baba.word.powered2, baba.word.powered3]
    board: |
      baba      bolt  .      .
      .         .     .      .
      BOLT      IS    POWER  .
      POWERED   BOLT  IS     POWER2
      POWERED2  BOLT  IS     POWER3
      POWERED3  BABA  IS     YOU
    steps:
      - do: down
        expect:
          board: |
            .     bolt  .  .
            baba  .     .  .

  - id: baba/cond/power3-does-not-power-itself
    title: POWERED3 on the only POWER3 rule gives no power
    covers: [baba.word.powered3]
    board: |
      baba      keke  bolt  .
      .         .     .     .
      POWERED3  BOLT  IS    POWER3
      POWERED3  BABA  IS    YOU
      .         .     .     .
      KEKE      IS    YOU   .
    steps:
      - do: down
        expect:
          board: |
            baba  .     bolt  .
            .     keke  .     .
