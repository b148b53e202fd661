suite: baba
versions: [448, 480]
cases:
  - id: baba/rules/garbled-after-ordinary
    title: A garbled condition after a true one is passed over in 448, and fails the list in 480
    covers: [baba.rules.garbled-inverse, baba.cond.garbled-ends]
    note: Baba is an outsider where NOT NEAR ROCK holds or, garbled, the exclusion does.
    board: |
      baba  .      .     .     .      .    .
      .     .      .     .     .      .    .
      BABA  NEAR   ROCK  IS    GROUP  .    .
      .     .      .     .     .      .    .
      BABA  NOT    ON    FLAG  IS     NOT  GROUP
      .     .      .     .     .      .    .
      NOT   GROUP  IS    YOU   .      .    .
    steps:
      - do: down
        expect:
          board: |
            .     .  .  .  .  .  .
            baba  .  .  .  .  .  .
        expect@480:
          board: |
            baba  .  .  .  .  .  .

  - id: baba/rules/garbled-alone
    title: A list that begins with a garbled condition is true
    covers: [baba.rules.garbled-inverse, baba.cond.garbled-ends]
    board: |
      baba    baba+rock  .      .    .
      .       .          .      .    .
      BABA    IS         GROUP  .    .
      LONELY  BABA       IS     NOT  GROUP
      .       .          .      .    .
      NOT     GROUP      IS     YOU  .
      ROCK    IS         GROUP  .    .
    steps:
      - do: down
        expect:
          board: |
            .     rock  .  .  .
            baba  baba  .  .  .

  - id: baba/rules/ungarbled-inverse
    title: The outsiders of a conditional membership have a bracket that is not garbled
    covers: [baba.group.outsiders]
    contrasts: [baba.cond.garbled-ends, baba.cond.garbled-powered]
    board: |
      baba    baba+rock  .      .
      .       .          .      .
      LONELY  BABA       IS     GROUP
      .       .          .      .
      NOT     GROUP      IS     YOU
      ROCK    IS         GROUP  .
    steps:
      - do: down
        expect:
          board: |
            baba  rock  .  .
            .     baba  .  .

  - id: baba/rules/garbled-powered-closes
    title: A POWERED with two closing marks closes its bracket, where any other condition would end the test
    versions: [480]
    covers: [baba.cond.garbled-powered]
    board: |
      keke     .      .   .      .
      .        .      .   .      .
      POWERED  KEKE   IS  NOT    GROUP
      .        .      .   .      .
      POWERED  KEKE   IS  GROUP  .
      .        .      .   .      .
      NOT      GROUP  IS  TURN   .
    steps:
      - do: wait
        expect:
          board: |
            keke:down  .  .  .  .

  - id: baba/rules/garbled-powered-finds-no-power
    title: A POWERED with two closing marks finds no power though there is some
    versions: [480]
    covers: [baba.cond.garbled-powered]
    note: >-
      Baba is an outsider when NOT IDLE, or when POWERED excludes it. The key is a wait, and that POWERED has two
      marks.
    board: |
      baba     bolt   .      .      .
      .        .      .      .      .
      IDLE     BABA   IS     GROUP  .
      .        .      .      .      .
      POWERED  BABA   IS     NOT    GROUP
      .        .      .      .      .
      NOT      GROUP  IS     UP     .
      .        .      .      .      .
      BOLT     IS     POWER  AND    GROUP
    steps:
      - do: wait
        expect:
          board: |
            baba:right  bolt  .  .  .
      - do: down
        expect:
          board: |
            baba:up  bolt  .  .  .
