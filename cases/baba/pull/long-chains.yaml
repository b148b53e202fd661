suite: baba
versions: [448, 480]
cases:
  - id: baba/pull/chain-of-three-two-steps
    title: The third of a chain misses its puller's second step in 448, and follows in 480
    covers: [baba.pull.third-once, baba.pull.whole-chain]
    board: |
      rock  rock  rock  keke  .     .
      KEKE  IS    MOVE  AND   MOVE  .
      ROCK  IS    PULL  .     .     .
    steps:
      - do: wait
        expect:
          board: |
            .  rock  .  rock  rock  keke
        expect@480:
          board: |
            .  .  rock  rock  rock  keke

  - id: baba/pull/whole-chain-over-two-phases
    title: A long chain follows its puller through two phases, and through an undo
    covers: [baba.pull.whole-chain]
    versions: [480]
    board: |
      rock  rock  rock  rock  baba  .  .  .
      .     .     .     .     .     .  .  .
      BABA  IS    YOU   AND   MOVE  .  .  .
      ROCK  IS    PULL  .     .     .  .  .
    steps:
      - do: right
        expect:
          board: |
            .  .  rock  rock  rock  rock  baba  .
      - do: undo
        expect:
          board: |
            rock  rock  rock  rock  baba  .  .  .
      - do: right
        expect:
          board: |
            .  .  rock  rock  rock  rock  baba  .
