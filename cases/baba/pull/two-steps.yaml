suite: baba
versions: [448, 480]
cases:
  - id: baba/pull/third-misses-second-step
    title: The third pulled object misses the second step of a double move only in 448
    covers: [baba.pull.third-once, baba.pull.whole-chain]
    evidence: quirks-0003
    note: >-
      In 448, the second rock arrives where the first one stood, and the game remembers that a rock has already pulled from
      there.
    board: |
      rock  rock  rock  rock  keke  .  .  .
      .     .     .     .     .     .  .  .
      KEKE  IS    MOVE  AND   MOVE  .  .  .
      .     .     .     .     .     .  .  .
      ROCK  IS    PULL  .     .     .  .  .
    steps:
      - do: wait
        expect:
          board: |
            .  rock  rock  .  rock  rock  keke  .
        expect@480:
          board: |
            .  .  rock  rock  rock  rock  keke  .

  - id: baba/pull/two-objects-keep-up
    title: A chain of two follows both steps of a double move
    covers: [baba.pull.every-step]
    contrasts: [baba.pull.third-once]
    board: |
      rock  rock  keke  .  .
      .     .     .     .  .
      KEKE  IS    MOVE  .  .
      KEKE  IS    MOVE  .  .
      ROCK  IS    PULL  .  .
    steps:
      - do: wait
        expect:
          board: |
            .  .  rock  rock  keke

  - id: baba/pull/alternating-kinds-keep-up
    title: A chain of three follows both steps when neighbours differ in kind
    covers: [baba.pull.every-step]
    contrasts: [baba.pull.third-once]
    board: |
      rock  box  rock  keke  .  .
      .     .    .     .     .  .
      KEKE  IS   MOVE  .     .  .
      KEKE  IS   MOVE  .     .  .
      ROCK  IS   PULL  .     .  .
      BOX   IS   PULL  .     .  .
    steps:
      - do: wait
        expect:
          board: |
            .  .  rock  box  rock  keke

  - id: baba/pull/breaks-behind-first-pair
    title: A chain breaks behind the first two neighbours of one kind, wherever they are, only in 448
    covers: [baba.pull.third-once, baba.pull.whole-chain]
    board: |
      box   box  box   rock  keke  .  .
      .     .    .     .     .     .  .
      KEKE  IS   MOVE  .     .     .  .
      KEKE  IS   MOVE  .     .     .  .
      ROCK  IS   PULL  .     .     .  .
      BOX   IS   PULL  .     .     .  .
    steps:
      - do: wait
        expect:
          board: |
            .  box  .  box  box  rock  keke
        expect@480:
          board: |
            .  .  box  box  box  rock  keke

  - id: baba/pull/third-misses-step-of-next-phase
    title: The third pulled object misses a second step taken in a later phase only in 448
    covers: [baba.pull.third-once, baba.pull.whole-chain]
    board: |
      rock  rock  rock  keke  .  .
      .     .     .     .     .  .
      KEKE  IS    YOU   .     .  .
      KEKE  IS    MOVE  .     .  .
      ROCK  IS    PULL  .     .  .
    steps:
      - do: right
        expect:
          board: |
            .  rock  .  rock  rock  keke
        expect@480:
          board: |
            .  .  rock  rock  rock  keke

  - id: baba/pull/push-on-second-step-keeps-chain
    title: The whole chain follows when the second step is a push
    covers: [baba.pull.every-step]
    contrasts: [baba.pull.third-once]
    note: A push takes a second pass, and the game forgets between passes who has pulled.
    board: |
      rock  rock  rock  keke  .  box  .
      .     .     .     .     .  .    .
      KEKE  IS    MOVE  .     .  .    .
      KEKE  IS    MOVE  .     .  .    .
      ROCK  IS    PULL  .     .  .    .
      BOX   IS    PUSH  .     .  .    .
    steps:
      - do: wait
        expect:
          board: |
            .  .  rock  rock  rock  keke  box

  - id: baba/pull/push-on-both-steps-keeps-chain
    title: The whole chain follows a puller that pushes on both steps
    covers: [baba.pull.every-step]
    board: |
      rock  rock  rock  keke  box  .  .
      .     .     .     .     .    .  .
      KEKE  IS    MOVE  .     .    .  .
      KEKE  IS    MOVE  .     .    .  .
      ROCK  IS    PULL  .     .    .  .
      BOX   IS    PUSH  .     .    .  .
    steps:
      - do: wait
        expect:
          board: |
            .  .  rock  rock  rock  keke  box

  - id: baba/pull/long-chain-over-two-turns
    title: A long chain follows a single step in each of two turns
    covers: [baba.pull.chain]
    board: |
      rock  rock  rock  keke  .  .
      .     .     .     .     .  .
      KEKE  IS    MOVE  .     .  .
      ROCK  IS    PULL  .     .  .
    steps:
      - do: wait
        expect:
          board: |
            .  rock  rock  rock  keke  .
      - do: wait
        expect:
          board: |
            .  .  rock  rock  rock  keke
