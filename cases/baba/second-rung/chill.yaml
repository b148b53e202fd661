suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/chill-walled-in
    title: A CHILL object does not get through STOP objects
    covers: [baba.word.chill, baba.word.stop]
    board: |
      .     wall  .
      wall  keke  wall
      .     wall  .
      .     .     .
      KEKE  IS    CHILL
      WALL  IS    STOP
    steps:
      - do: [up, up]
        expect:
          board: |
            .     wall  .
            wall  keke  wall
            .     wall  .

  - id: baba/second-rung/chill-bounces-in-a-corner
    title: A CHILL object in a corner always gets out, by bouncing if it must
    covers: [baba.word.chill]
    board: |
      keke  .   .
      .     .   .
      .     .   .
      KEKE  IS  CHILL
    steps:
      - do: up
        expect:
          $oneOf:
            - board: |
                .  keke  .
                .  .     .
            - board: |
                .     .  .
                keke  .  .

  - id: baba/second-rung/chill-own-noun-only
    title: CHILL moves no object of another kind
    covers: [baba.word.chill]
    board: |
      keke  wall  rock
      wall  .     .
      .     .     .
      KEKE  IS    CHILL
      WALL  IS    STOP
    steps:
      - do: [up, up]
        expect:
          board: |
            keke  wall  rock
            wall  .     .

  - id: baba/second-rung/chill-pushes
    title: A CHILL object pushes
    covers: [baba.word.chill, baba.word.push]
    board: |
      keke  box  .
      box   .    .
      .     .    .
      .     .    .
      KEKE  IS   CHILL
      BOX   IS   PUSH
    steps:
      - do: up
        expect:
          $oneOf:
            - board: |
                .    keke  box
                box  .     .
                .    .     .
            - board: |
                .     box  .
                keke  .    .
                box   .    .

  - id: baba/second-rung/chill-failed-push
    title: A CHILL object stays when no push succeeds
    covers: [baba.word.chill, baba.word.push]
    board: |
      keke  box  wall
      box   .    .
      wall  .    .
      .     .    .
      KEKE  IS   CHILL
      BOX   IS   PUSH
      WALL  IS   STOP
    steps:
      - do: up
        expect:
          board: |
            keke  box  wall
            box   .    .
            wall  .    .

  - id: baba/second-rung/chill-sinks
    title: A CHILL object sinks where it steps
    covers: [baba.word.chill, baba.word.sink]
    board: |
      keke   water  .
      water  .      .
      .      .      .
      KEKE   IS     CHILL
      WATER  IS     SINK
    steps:
      - do: up
        expect:
          $oneOf:
            - board: |
                .  water  .
                .  .      .
            - board: |
                .      .  .
                water  .  .

  - id: baba/second-rung/chill-wins
    title: A CHILL player steps although the key's step was blocked, and wins there
    covers: [baba.word.chill, baba.word.win]
    board: |
      baba  flag  .
      flag  .     .
      .     .     .
      BABA  IS    YOU
      BABA  IS    CHILL
      FLAG  IS    WIN
    steps:
      - do: up
        expect:
          $oneOf:
            - board: |
                .     baba+flag  .
                flag  .          .
              status: won
            - board: |
                .          flag  .
                baba+flag  .     .
              status: won

  - id: baba/second-rung/chill-and-move
    title: An object that is CHILL and MOVE takes two steps the same way
    covers: [baba.word.chill, baba.move.steps]
    board: |
      .     .   .      .  .
      .     .   .      .  .
      .     .   keke   .  .
      .     .   .      .  .
      .     .   .      .  .
      .     .   .      .  .
      KEKE  IS  CHILL  .  .
      KEKE  IS  MOVE   .  .
    steps:
      - do: up
        expect:
          $oneOf:
            - board: |
                .  .  keke  .  .
                .  .  .     .  .
                .  .  .     .  .
                .  .  .     .  .
                .  .  .     .  .
            - board: |
                .     .  .  .  .
                .     .  .  .  .
                keke  .  .  .  .
                .     .  .  .  .
                .     .  .  .  .
            - board: |
                .  .  .  .  .
                .  .  .  .  .
                .  .  .  .  keke
                .  .  .  .  .
                .  .  .  .  .
            - board: |
                .  .  .     .  .
                .  .  .     .  .
                .  .  .     .  .
                .  .  .     .  .
                .  .  keke  .  .

  - id: baba/second-rung/chill-leaves-its-row
    title: A CHILL object that can go only down gets there within 50 turns
    covers: [baba.word.chill]
    note: Each turn has an even chance, as a step up bounces. A true engine fails this less than once in a hundred million million runs.
    board: |
      keke   wall  .
      water  .     .
      .      .     .
      KEKE   IS    CHILL
      WALL   IS    STOP
      WATER  IS    SINK
    steps:
      - do:
          [up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up,
           up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up, up]
        expect:
          board: |
            .  wall  .
            .  .     .
