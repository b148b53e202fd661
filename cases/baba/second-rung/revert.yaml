suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/revert-next-turn
    title: A REVERT object turns back in the turn after its transformation
    covers: [baba.word.revert]
    board: |
      .     .     .       .
      ROCK  .     KEKE    .
      .     IS    .       .
      .     baba  .       .
      rock  .     .       .
      BABA  IS    YOU     .
      KEKE  IS    REVERT  .
    steps:
      - do: up
        expect:
          board: |
            .     .     .     .
            ROCK  IS    KEKE  .
            .     baba  .     .
            .     .     .     .
            keke  .     .     .
      - do: up
        expect:
          board: |
            .     IS    .     .
            ROCK  baba  KEKE  .
            .     .     .     .
            .     .     .     .
            rock  .     .     .

  - id: baba/second-rung/revert-only-the-changed
    title: An object that was never transformed stays as it is
    covers: [baba.change.revert]
    board: |
      .     .     .       .
      ROCK  .     KEKE    .
      .     IS    .       .
      .     baba  .       .
      rock  keke  .       .
      BABA  IS    YOU     .
      KEKE  IS    REVERT  .
    steps:
      - do: [up, up]
        expect:
          board: |
            .     IS    .     .
            ROCK  baba  KEKE  .
            .     .     .     .
            .     .     .     .
            rock  keke  .     .

  - id: baba/second-rung/revert-flickers
    title: While the transformation holds, the object changes back and forth
    covers: [baba.word.revert]
    board: |
      .     .     .       .
      ROCK  .     KEKE    .
      .     IS    .       .
      .     baba  .       .
      rock  .     .       .
      BABA  IS    YOU     .
      KEKE  IS    REVERT  .
      WALL  IS    STOP    .
    steps:
      - do: [up, right]
        expect:
          board: |
            .     .   .     .
            ROCK  IS  KEKE  .
            .     .   baba  .
            .     .   .     .
            rock  .   .     .
      - do: left
        expect:
          board: |
            .     .     .     .
            ROCK  IS    KEKE  .
            .     baba  .     .
            .     .     .     .
            keke  .     .     .

  - id: baba/second-rung/revert-only-its-noun
    title: A REVERT rule for another noun brings nothing back
    covers: [baba.change.transform]
    board: |
      .     .     .       .
      ROCK  .     KEKE    .
      .     IS    .       .
      .     baba  .       .
      rock  .     .       .
      BABA  IS    YOU     .
      BOX   IS    REVERT  .
    steps:
      - do: [up, up]
        expect:
          board: |
            .     IS    .     .
            ROCK  baba  KEKE  .
            .     .     .     .
            .     .     .     .
            keke  .     .     .

  - id: baba/second-rung/revert-to-the-first
    title: REVERT goes back to the first form, and not to the last
    covers: [baba.change.revert]
    board: |
      .     .     .       .
      ROCK  .     KEKE    .
      .     IS    .       .
      .     baba  .       .
      rock  .     .       .
      BABA  IS    YOU     .
      KEKE  IS    BOX     .
      BOX   IS    REVERT  .
    steps:
      - do: [up, up]
        expect:
          board: |
            .     IS    .     .
            ROCK  baba  KEKE  .
            .     .     .     .
            .     .     .     .
            box   .     .     .
      - do: right
        expect:
          board: |
            .     IS  .     .
            ROCK  .   baba  KEKE
            .     .   .     .
            .     .   .     .
            rock  .   .     .

  - id: baba/second-rung/revert-overrides
    title: REVERT overrides another transformation
    covers: [baba.change.revert]
    board: |
      .     .     .       .
      ROCK  .     KEKE    .
      .     IS    .       .
      .     baba  .       .
      rock  .     .       .
      BABA  IS    YOU     .
      KEKE  IS    BOX     .
      KEKE  IS    REVERT  .
    steps:
      - do: [up, up]
        expect:
          board: |
            .     IS    .     .
            ROCK  baba  KEKE  .
            .     .     .     .
            .     .     .     .
            rock  .     .     .

  - id: baba/second-rung/revert-protected
    title: KEKE IS KEKE prevents reverting
    covers: [baba.change.protection]
    board: |
      .     .     .       .
      ROCK  .     KEKE    .
      .     IS    .       .
      .     baba  .       .
      rock  .     .       .
      BABA  IS    YOU     .
      KEKE  IS    KEKE    .
      KEKE  IS    REVERT  .
    steps:
      - do: [up, up]
        expect:
          board: |
            .     IS    .     .
            ROCK  baba  KEKE  .
            .     .     .     .
            .     .     .     .
            keke  .     .     .

  - id: baba/second-rung/revert-where-it-stands
    title: An object reverts where it stands now
    covers: [baba.word.revert]
    board: |
      .     .     .       .
      ROCK  .     KEKE    .
      .     IS    .       .
      .     baba  .       .
      rock  .     .       .
      BABA  IS    YOU     .
      KEKE  IS    MOVE    .
      KEKE  IS    REVERT  .
    steps:
      - do: [up, up]
        expect:
          board: |
            .     IS    .     .
            ROCK  baba  KEKE  .
            .     .     .     .
            .     .     .     .
            .     rock  .     .
