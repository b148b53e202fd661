suite: baba
versions: [448, 480]
cases:
  - id: baba/first-rung/stop-blocks
    title: A STOP object blocks a YOU object
    covers: [baba.word.stop]
    board: |
      baba  .   wall
      .     .   .
      BABA  IS  YOU
      WALL  IS  STOP
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba  wall

  - id: baba/first-rung/stop-blocks-from-the-right
    title: A STOP object blocks a step to the left
    covers: [baba.word.stop]
    board: |
      wall  .   baba
      .     .   .
      BABA  IS  YOU
      WALL  IS  STOP
    steps:
      - do: [left, left]
        expect:
          board: |
            wall  baba  .

  - id: baba/first-rung/stop-blocks-vertically
    title: A STOP object blocks steps up and down
    covers: [baba.word.stop]
    board: |
      wall  .   .
      baba  .   .
      .     .   .
      wall  .   .
      .     .   .
      BABA  IS  YOU
      WALL  IS  STOP
    steps:
      - do: [down, down]
        expect:
          board: |
            wall  .  .
            .     .  .
            baba  .  .
            wall  .  .
      - do: [up, up]
        expect:
          board: |
            wall  .  .
            baba  .  .
            .     .  .
            wall  .  .

  - id: baba/first-rung/stop-is-for-its-noun
    title: STOP makes only its own noun solid
    covers: [baba.word.stop, baba.basics.no-rule]
    board: |
      baba  rock  wall
      .     .     .
      BABA  IS    YOU
      WALL  IS    STOP
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba+rock  wall

  - id: baba/first-rung/stop-object-can-be-you
    title: A YOU object that is STOP still walks
    covers: [baba.word.you]
    board: |
      baba  .   .
      .     .   .
      BABA  IS  YOU
      BABA  IS  STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/first-rung/solid-line-advances
    title: Solid YOU objects in a line advance together
    covers: [baba.basics.solid-line]
    note: Each one waits for the one in front to leave, whichever of them is handled first.
    board: |
      baba  baba  baba  .
      .     .     .     .
      BABA  IS    YOU   .
      BABA  IS    STOP  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  baba  baba
      - do: left
        expect:
          board: |
            baba  baba  baba  .

  - id: baba/first-rung/solid-line-does-not-pile
    title: Solid YOU objects queue at an edge and do not pile up
    covers: [baba.basics.solid-line]
    board: |
      baba  .   baba
      .     .   .
      BABA  IS  YOU
      BABA  IS  STOP
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba  baba

  - id: baba/first-rung/solid-you-blocks-other-you
    title: A solid YOU object that cannot move blocks a YOU object of another kind
    covers: [baba.basics.solid-line]
    board: |
      baba  .   keke
      .     .   .
      BABA  IS  YOU
      KEKE  IS  YOU
      KEKE  IS  STOP
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba  keke
