suite: baba
versions: [448, 480]
cases:
  - id: baba/border/wraps-to-next-row
    title: Three steps past the last column, an object acts on the first column of the next row
    covers: [baba.border.wraps]
    board: |
      .     .   .     .    .     .    rock
      keke  .   .     .    .     .    .
      ROCK  IS  MOVE  AND  MOVE  AND  PHANTOM
      ROCK  IS  MOVE  AND  SINK  .    .
    steps:
      - do: wait
        expect:
          board: |
            .  .  .  .  .  .  .
            .  .  .  .  .  .  .

  - id: baba/border/wrapped-object-is-found
    title: A condition finds an object that has wrapped onto the subject's tile
    covers: [baba.border.wraps]
    board: |
      .     .   .     .    .     .    rock
      keke  .   .     .    .     .    .
      ROCK  IS  MOVE  AND  MOVE  AND  PHANTOM
      ROCK  IS  MOVE  .    .     .    .
      KEKE  ON  ROCK  IS   UP    .    .
    steps:
      - do: wait
        expect:
          board: |
            .        .  .  .  .  .  .
            keke:up  .  .  .  .  .  .

  - id: baba/border/wraps-to-previous-row
    title: Three steps before the first column, an object acts on the last column of the row above
    covers: [baba.border.wraps]
    board: |
      .          .   .     .    .     .    keke
      rock:left  .   .     .    .     .    .
      ROCK       IS  MOVE  AND  MOVE  AND  PHANTOM
      ROCK       IS  MOVE  AND  SINK  .    .
    steps:
      - do: wait
        expect:
          board: |
            .  .  .  .  .  .  .
            .  .  .  .  .  .  .

  - id: baba/border/two-steps-do-not-reach
    title: Two steps past the last column, an object meets nothing on the board
    covers: [baba.border.destroys]
    contrasts: [baba.border.wraps]
    board: |
      .     .   .     .    .     .    rock
      keke  .   .     .    .     .    .
      ROCK  IS  MOVE  AND  MOVE  AND  PHANTOM
      ROCK  IS  SINK  .    .     .    .
    steps:
      - do: wait
        expect:
          board: |
            .     .  .  .  .  .  .
            keke  .  .  .  .  .  .

  - id: baba/border/no-wrap-upward
    title: Nothing wraps from the top of the board to its bottom
    covers: [baba.border.destroys]
    contrasts: [baba.border.wraps]
    board: |
      rock:up  .     .     .    .     .    .
      ROCK     IS    MOVE  AND  MOVE  AND  PHANTOM
      ROCK     IS    MOVE  AND  SINK  .    .
      keke     keke  .     .    .     .    .
    steps:
      - do: wait
        expect:
          board: |
            .  .  .  .  .  .  .
