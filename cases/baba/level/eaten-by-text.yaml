suite: baba
versions: [448, 480]
cases:
  - id: baba/level/some-text-eats-level
    title: A conditional TEXT EAT LEVEL does nothing in 448, and destroys the level in 480
    covers: [baba.level.eaten, baba.level.text-eats]
    board: |
      A+rock  .   .     .    .
      .       .   .     .    .
      TEXT    ON  ROCK  EAT  LEVEL
    steps:
      - do: wait
        expect:
          status: playing
        expect@480:
          status: destroyed

  - id: baba/level/text-eats-level-undone
    title: In 480 an undo brings back a level that text has eaten
    covers: [baba.level.text-eats, baba.undo.level]
    versions: [480]
    board: |
      rock  .    .
      .     .    .
      TEXT  EAT  LEVEL
    steps:
      - do: wait
        expect:
          status: destroyed
      - do: undo
        expect:
          status: playing
          rules: [text eat level]

  - id: baba/level/text-spares-safe-level
    title: Text does not eat a SAFE level
    covers: [baba.level.eaten]
    board: |
      TEXT   EAT  LEVEL
      LEVEL  IS   SAFE
    steps:
      - do: wait
        expect:
          status: playing
