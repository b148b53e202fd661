suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/and-joins-three-subjects
    title: Each of three subjects gets the property
    covers: [baba.grammar.and]
    board: |
      baba  keke  me    .    .   .   .
      .     .     .     .    .   .   .
      BABA  AND   KEKE  AND  ME  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     .     .   .  .  .  .
            baba  keke  me  .  .  .  .

  - id: baba/second-rung/and-gives-each-to-each
    title: Each subject gets each property
    covers: [baba.grammar.and]
    board: |
      baba  .    ice   lava  .    .    .
      .     .    .     .     .    .    .
      BABA  IS   YOU   .     .    .    .
      ICE   AND  LAVA  IS    HOT  AND  MELT
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .  .  .

  - id: baba/second-rung/and-at-the-end
    title: A sentence stands although it ends in AND
    covers: [baba.grammar.and]
    board: |
      baba  .   .    .
      .     .   .    .
      BABA  IS  YOU  AND
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .

  - id: baba/second-rung/and-is-pushed-out
    title: Only the part behind it goes when AND is pushed out of a sentence
    covers: [baba.grammar.and]
    board: |
      .     .   .    baba  .
      BABA  IS  YOU  AND   DEFEAT
      .     .   .    .     .
    steps:
      - do: [down, up]
        expect:
          board: |
            .     .   .    baba  .
            BABA  IS  YOU  .     DEFEAT
            .     .   .    AND   .
