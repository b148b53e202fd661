suite: baba
versions: [448, 480]
cases:
  - id: baba/level/shift-moves-objects
    title: A SHIFT level moves and turns objects the way it faces, and stays where it is
    covers: [baba.level.shift, baba.word.shift]
    board: |
      rock   .   .
      .      .   .
      LEVEL  IS  SHIFT
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 0, dir: down }
          board: |
            .          .  .
            rock:down  .  .

  - id: baba/level/shift-moves-text
    title: A SHIFT level moves its own sentence
    covers: [baba.level.shift]
    board: |
      LEVEL  IS  SHIFT
      .      .   .
    steps:
      - do: wait
        expect:
          board: |
            .      .   .
            LEVEL  IS  SHIFT

  - id: baba/level/shift-follows-facing
    title: A SHIFT level that has just turned as YOU shifts the new way
    covers: [baba.level.shift]
    board: |
      .      rock  .    .    .
      .      .     .    .    .
      LEVEL  IS    YOU  AND  SHIFT
    steps:
      - do: left
        expect:
          board: |
            rock  .  .  .  .

  - id: baba/level/shift-keeps-to-layer
    title: A floating SHIFT level moves only floating objects
    covers: [baba.level.shift]
    board: |
      rock   key  .      .    .
      .      .    .      .    .
      KEY    IS   FLOAT  .    .
      LEVEL  IS   SHIFT  AND  FLOAT
    steps:
      - do: wait
        expect:
          board: |
            rock  .    .  .  .
            .     key  .  .  .

  - id: baba/level/shift-turns-stuck-object
    title: A SHIFT level turns a STILL object without moving it
    covers: [baba.level.shift]
    board: |
      rock   key  .
      .      .    .
      ROCK   IS   STILL
      LEVEL  IS   SHIFT
    steps:
      - do: wait
        expect:
          board: |
            rock:down  .    .
            .          key  .

  - id: baba/level/shift-does-not-add-to-belt
    title: A belt and a SHIFT level move an object one tile, not two
    covers: [baba.level.shift]
    board: |
      rock+belt:down  key  .
      .               .    .
      .               .    .
      BELT            IS   SHIFT
      BELT            IS   STILL
      LEVEL           IS   SHIFT
    steps:
      - do: wait
        expect:
          board: |
            belt  .    .
            rock  key  .
            .     .    .

  - id: baba/level/shift-overrides-belt
    title: An object on a belt in a level that is SHIFT goes the way of the level
    covers: [baba.level.shift]
    note: It tries both steps in one round, and the later one decides.
    board: |
      rock+belt  .   .
      .          .   .
      .          .   .
      LEVEL      IS  SHIFT
      BELT       IS  SHIFT
    steps:
      - do: wait
        expect:
          board: |
            .          .   .
            rock+belt  .   .
            .          .   .
            LEVEL      IS  SHIFT
            BELT       IS  SHIFT

  - id: baba/level/level-shifts-on-any-key
    title: LEVEL IS SHIFT moves an object down, whichever key is pressed
    covers: [baba.level.shift]
    board: |
      .      .   .      rock
      LEVEL  IS  SHIFT  .
    steps:
      - do: up
        expect:
          board: |
            .      .   .      .
            LEVEL  IS  SHIFT  rock
