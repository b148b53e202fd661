suite: baba
versions: [480]
cases:
  - id: baba/empty/object-gives-same-place
    title: An AUTO object that is listed first can give a rule for empties the place of a MOVE rule
    covers: [baba.empty.same-place]
    board: |
      .      rock  .      .   .     box  .  .
      .      .     .      .   .     .    .  .
      keke   .     .      .   .     .    .  .
      .      .     .      .   .     .    .  .
      EMPTY  NEAR  FLAG   IS  MOVE  .    .  .
      EMPTY  NEAR  ROCK   IS  MOVE  .    .  .
      KEKE   IS    AUTO   .   .     .    .  .
      EMPTY  NEAR  BOX    IS  AUTO  .    .  .
      ROCK   AND   BOX    IS  PUSH  .    .  .
      EMPTY  IS    RIGHT  .   .     .    .  .
    steps:
      - do: wait
        expect:
          board: |
            .  .     rock  .  .  box  .  .
            .  .     .     .  .  .    .  .
            .  keke  .     .  .  .    .  .

  - id: baba/empty/two-you2-rules
    title: Of two YOU2 rules for empties only the first acts
    covers: [baba.empty.one-tile]
    versions: [448, 480]
    board: |
      .      rock  .     .   .     box  .  .
      .      .     .     .   .     .    .  .
      EMPTY  NEAR  ROCK  IS  YOU2  .    .  .
      EMPTY  NEAR  BOX   IS  YOU2  .    .  .
      ROCK   AND   BOX   IS  PUSH  .    .  .
    steps:
      - do: right2
        expect:
          board: |
            .  .  rock  .  .  box  .  .
