suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/select-is-not-you
    title: With no level icon, a SELECT object does not move with the keys
    covers: [baba.word.you]
    board: |
      keke  .   .
      baba  .   .
      .     .   .
      BABA  IS  YOU
      KEKE  IS  SELECT
    steps:
      - do: right
        expect:
          board: |
            keke  .     .
            .     baba  .

  - id: baba/second-rung/select-no-jump-onto-object
    title: A SELECT object does not jump onto an ordinary object
    covers: [baba.move.select-landing]
    board: |
      keke  rock  .
      .     .     .
      KEKE  IS    SELECT
    steps:
      - do: right
        expect:
          board: |
            keke  rock  .

  - id: baba/second-rung/select-cursor-needs-path
    title: A cursor does not jump onto a line that is no path
    covers: [baba.move.select-landing]
    board: |
      cursor  line  .
      .       .     .
      ROCK    IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            cursor  line  .

  - id: baba/second-rung/select-player-steps-once
    title: A YOU object that is SELECT takes one step
    covers: [baba.move.select-landing, baba.word.you]
    board: |
      baba  .   rock
      .     .   .
      BABA  IS  YOU
      BABA  IS  SELECT
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock

  - id: baba/second-rung/select-pushes-nothing
    title: A SELECT object does not push on a key
    covers: [baba.move.select-landing]
    board: |
      keke  rock  .
      .     .     .
      KEKE  IS    SELECT
      ROCK  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            keke  rock  .

  - id: baba/second-rung/select-is-no-player
    title: A SELECT object does not win
    covers: [baba.word.move]
    board: |
      flag  keke  .
      .     .     .
      KEKE  IS    SELECT
      FLAG  IS    WIN
      FLAG  IS    MOVE
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  flag+keke  .

  - id: baba/second-rung/select-mover-is-not-turned
    title: A key does not turn a SELECT object that finds no landing
    covers: [baba.word.move]
    board: |
      keke  .   .
      .     .   .
      .     .   .
      KEKE  IS  SELECT
      KEKE  IS  MOVE
    steps:
      - do: down
        expect:
          board: |
            .  keke  .
            .  .     .

  - id: baba/second-rung/select-takes-no-property-away
    title: SELECT does not take the place of a property that is given before or after it
    covers: [baba.word.push]
    board: |
      baba  rock  box     .
      BABA  IS    YOU     .
      ROCK  IS    PUSH    .
      ROCK  IS    SELECT  .
      BOX   IS    SELECT  .
      BOX   IS    PUSH    .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/select-is-no-subject
    title: SELECT IS PUSH does not make what is SELECT pushable
    covers: [baba.grammar.sentence]
    board: |
      baba    rock  .
      BABA    IS    YOU
      ROCK    IS    SELECT
      SELECT  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .
