suite: baba
versions: [480]
cases:
  - id: baba/second-rung/facedby-the-one-ahead
    title: FACEDBY holds for the object that the player has come to face
    covers: [baba.word.facedby]
    board: |
      baba  .        rock  .   .
      .     .        .     .   .
      BABA  IS       YOU   .   .
      ROCK  FACEDBY  BABA  IS  KEY
    steps:
      - do: right
        expect:
          board: |
            .  baba  key  .  .

  - id: baba/second-rung/facedby-not-behind-or-beside
    title: FACEDBY does not hold for a neighbour behind or beside the player
    covers: [baba.word.facedby]
    board: |
      .     .        rock  .   .
      baba  rock     .     .   .
      .     .        .     .   .
      .     .        .     .   .
      BABA  IS       YOU   .   .
      ROCK  FACEDBY  BABA  IS  KEY
    steps:
      - do: [right, right]
        expect:
          board: |
            .  .     rock  .  .
            .  rock  baba  .  .

  - id: baba/second-rung/facedby-not-from-afar
    title: FACEDBY does not hold two tiles ahead of the player
    covers: [baba.word.facedby]
    board: |
      baba  .        .     rock  .
      .     .        .     .     .
      BABA  IS       YOU   .     .
      ROCK  FACEDBY  BABA  IS    KEY
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  rock  .

  - id: baba/second-rung/facedby-not-from-its-own-tile
    title: FACEDBY does not hold for an object on the tile of the player
    covers: [baba.word.facedby]
    board: |
      baba  rock     .     .   .
      .     .        .     .   .
      BABA  IS       YOU   .   .
      ROCK  FACEDBY  BABA  IS  KEY
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .  .  .

  - id: baba/second-rung/facedby-from-above
    title: FACEDBY holds from above, whichever way the subject faces
    covers: [baba.word.facedby]
    board: |
      baba  .        .     .   .
      .     .        .     .   .
      rock  .        .     .   .
      .     .        .     .   .
      BABA  IS       YOU   .   .
      ROCK  FACEDBY  BABA  IS  KEY
    steps:
      - do: down
        expect:
          board: |
            .     .  .  .  .
            baba  .  .  .  .
            key   .  .  .  .

  - id: baba/second-rung/facedby-is-not-facing
    title: An object that faces a player who looks away is not FACEDBY it
    covers: [baba.word.facedby]
    board: |
      rock  .        .     .   .
      .     baba     .     .   .
      .     .        .     .   .
      BABA  IS       YOU   .   .
      ROCK  FACEDBY  BABA  IS  KEY
    steps:
      - do: up
        expect:
          board: |
            rock  baba  .  .  .
            .     .     .  .  .

  - id: baba/second-rung/facedby-the-named-kind
    title: Neither the word BABA nor another object counts for FACEDBY BABA
    covers: [baba.word.facedby]
    board: |
      keke  rock     .     .   .
      BABA  rock     .     .   .
      .     .        .     .   .
      ROCK  FACEDBY  BABA  IS  KEY
    steps:
      - do: up
        expect:
          board: |
            keke  rock  .  .  .
            BABA  rock  .  .  .

  - id: baba/second-rung/facedby-after-the-key-turns
    title: A key turns the player before its step, so a rock that is STOP when faced blocks it
    covers: [baba.word.facedby]
    board: |
      baba  .        .     .   .
      rock  .        .     .   .
      .     .        .     .   .
      BABA  IS       YOU   .   .
      ROCK  FACEDBY  BABA  IS  STOP
    steps:
      - do: down
        expect:
          board: |
            baba  .  .  .  .
            rock  .  .  .  .
