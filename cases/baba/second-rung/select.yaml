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
