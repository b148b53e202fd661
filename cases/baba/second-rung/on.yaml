suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/on-after-a-step
    title: ON holds as soon as the subject has stepped onto the named object
    covers: [baba.word.on]
    board: |
      baba  tile  .     .   .
      .     .     .     .   .
      BABA  IS    YOU   .   .
      BABA  ON    TILE  IS  WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/on-is-not-beside
    title: ON does not hold on the next tile
    covers: [baba.word.on]
    board: |
      baba  .   tile  .   .
      .     .   .     .   .
      BABA  IS  YOU   .   .
      BABA  ON  TILE  IS  WIN
    steps:
      - do: right
        expect:
          status: playing

  - id: baba/second-rung/on-another-noun
    title: ON does not hold on an object of another kind
    covers: [baba.word.on]
    board: |
      baba  rock  .     tile  .
      .     .     .     .     .
      BABA  IS    YOU   .     .
      BABA  ON    TILE  IS    WIN
    steps:
      - do: right
        expect:
          status: playing

  - id: baba/second-rung/on-is-not-itself
    title: An object is not ON itself
    covers: [baba.cond.claiming]
    board: |
      baba  .   .     .   .
      .     .   .     .   .
      BABA  IS  YOU   .   .
      BABA  ON  BABA  IS  WIN
    steps:
      - do: right
        expect:
          status: playing

  - id: baba/second-rung/on-own-kind
    title: An object is ON another of its kind
    covers: [baba.cond.claiming]
    board: |
      baba  baba  .     .   .
      .     .     .     .   .
      BABA  IS    YOU   .   .
      BABA  ON    BABA  IS  WIN
    steps:
      - do: left
        expect:
          status: won

  - id: baba/second-rung/on-for-each-object
    title: ON is tested for each object by itself
    covers: [baba.word.on]
    board: |
      baba  tile  .     .   .
      baba  .     .     .   .
      .     .     .     .   .
      BABA  IS    YOU   .   .
      BABA  ON    TILE  IS  DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  tile  .  .  .
            .  baba  .  .  .

  - id: baba/second-rung/on-is-not-the-word
    title: The word TILE does not count as a tile for ON
    covers: [baba.word.on]
    board: |
      baba  TILE  keke  .   .
      .     .     .     .   .
      BABA  IS    YOU   .   .
      KEKE  ON    TILE  IS  MOVE
    steps:
      - do: right
        expect:
          board: |
            .  baba  TILE+keke  .  .

  - id: baba/second-rung/on-argument-gets-nothing
    title: The noun after ON does not get the property
    covers: [baba.grammar.sentence]
    board: |
      baba  tile  .     keke  .
      .     .     .     .     .
      BABA  IS    YOU   .     .
      KEKE  ON    TILE  IS    WIN
    steps:
      - do: right
        expect:
          status: playing
