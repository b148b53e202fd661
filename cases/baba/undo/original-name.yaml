suite: baba
versions: [448, 480]
cases:
  - id: baba/undo/revived-original
    title: An object that comes back from DONE is its own original in 448, and keeps its old one in 480
    covers: [baba.undo.restores, baba.undo.done-original]
    contrasts: [baba.undo.original-lost]
    board: |
      keke  tile  .     .       .
      .     .     .     .       .
      KEKE  IS    ROCK  .       .
      ROCK  ON    TILE  IS      DONE
      ROCK  IS    YOU   .       .
      IDLE  ROCK  IS    REVERT  .
    steps:
      - do: [up, right]
        expect:
          board: |
            .  tile  .  .  .
      - do: undo
        expect:
          board: |
            rock  tile  .  .  .
      - do: wait
        expect:
          board: |
            rock  tile  .  .  .
        expect@480:
          board: |
            keke  tile  .  .  .

  - id: baba/undo/revived-by-level-cannot-revert
    title: In 480 an object that comes back from LEVEL IS DONE cannot revert, and its REVERT still overrides its other rules
    covers: [baba.undo.original-lost]
    versions: [480]
    board: |
      keke   tile  .     .       .     .     .    .   .
      .      .     .     .       .     .     .    .   .
      KEKE   IS    ROCK  .       .     .     .    .   .
      .      .     .     .       .     .     .    .   .
      ROCK   IS    YOU   .       .     .     .    .   .
      .      .     .     .       .     .     .    .   .
      LEVEL  NEAR  TILE  AND     ROCK  AND   BOX  IS  DONE
      .      .     .     .       .     .     .    .   .
      IDLE   ROCK  IS    REVERT  AND   FLAG  .    .   .
      .      .     .     .       .     .     .    .   .
      ROCK   ON    TILE  MAKE    BOX   .     .    .   .
      .      .     .     .       .     .     .    .   .
    steps:
      - do: [up, right, up]
        expect:
          objects: []
      - do: [undo, undo]
        expect:
          board: |
            rock  tile  .  .  .  .  .  .  .
      - do: [wait, wait]
        expect:
          board: |
            rock  tile  .  .  .  .  .  .  .

  - id: baba/undo/lost-original-is-handed-on
    title: In 480 what an object with no original name turns into cannot revert either
    covers: [baba.undo.original-lost]
    versions: [480]
    board: |
      keke  .      .       .     .
      IDLE  LEVEL  IS      DONE  .
      .     .      .       .     .
      NOT   IDLE   KEKE    IS    ROCK
      .     .      .       .     .
      ROCK  IS     REVERT  AND   FLAG
    steps:
      - do: [wait, undo, right]
        expect:
          board: |
            rock  .  .  .  .
      - do: right
        expect:
          board: |
            rock  .  .  .  .

  - id: baba/undo/all-and-result-undone
    title: In 480 an undo takes away what IS ALL and another outcome made, and leaves the source
    covers: [baba.undo.restores, baba.change.all-outcome]
    versions: [480]
    board: |
      rock:up  .   flag  .    .
      ROCK     IS  KEKE  AND  ALL
    steps:
      - do: [wait, undo]
        expect:
          board: |
            rock:up  .  flag  .  .
