suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/fallleft-all-the-way
    title: A FALLLEFT object goes all the way to the edge in one turn
    covers: [baba.word.fallleft]
    board: |
      .     .   .         .  rock
      .     .   .         .  .
      ROCK  IS  FALLLEFT  .  .
    steps:
      - do: right
        expect:
          board: |
            rock  .  .  .  .

  - id: baba/second-rung/fallleft-lands-on-stop
    title: A FALLLEFT object lands before a STOP object
    covers: [baba.fall.lands]
    board: |
      .     wall  .         .  rock
      .     .     .         .  .
      ROCK  IS    FALLLEFT  .  .
      WALL  IS    STOP      .  .
    steps:
      - do: up
        expect:
          board: |
            .  wall  rock  .  .

  - id: baba/second-rung/fallleft-does-not-push
    title: A FALLLEFT object lands on a PUSH object, and does not push it
    covers: [baba.fall.lands, baba.move.attendant]
    board: |
      .     box  .         rock
      .     .    .         .
      ROCK  IS   FALLLEFT  .
      BOX   IS   PUSH      .
    steps:
      - do: up
        expect:
          board: |
            .  box  rock  .

  - id: baba/second-rung/fallleft-passes-plain-object
    title: A FALLLEFT object passes an object that is not solid
    covers: [baba.fall.lands, baba.word.fallleft]
    board: |
      .     tile  rock
      .     .     .
      ROCK  IS    FALLLEFT
    steps:
      - do: up
        expect:
          board: |
            rock  tile  .

  - id: baba/second-rung/fallleft-passes-hazards
    title: A FALLLEFT player is untouched by the DEFEAT and WIN objects that it passes
    covers: [baba.fall.lands]
    board: |
      .      flag  skull     baba
      .      .     .         .
      BABA   IS    YOU       .
      BABA   IS    FALLLEFT  .
      SKULL  IS    DEFEAT    .
      FLAG   IS    WIN       .
    steps:
      - do: up
        expect:
          board: |
            baba  flag  skull  .
          status: playing

  - id: baba/second-rung/fallleft-off-a-ledge
    title: A FALLLEFT player steps first, and falls in the same turn
    covers: [baba.word.fallleft, baba.order.after-movement]
    board: |
      .     wall  baba
      .     .     .
      .     .     .
      BABA  IS    YOU
      BABA  IS    FALLLEFT
      WALL  IS    STOP
    steps:
      - do: down
        expect:
          board: |
            .     wall  .
            baba  .     .

  - id: baba/second-rung/fallleft-solid-objects-pack
    title: Solid FALLLEFT objects end packed against the edge
    covers: [baba.fall.order]
    board: |
      .     .   rock      rock
      .     .   .         .
      ROCK  IS  FALLLEFT  .
      ROCK  IS  STOP      .
    steps:
      - do: up
        expect:
          board: |
            rock  rock  .  .

  - id: baba/second-rung/fallleft-loose-objects-pile
    title: FALLLEFT objects that are not solid end on one tile
    covers: [baba.word.fallleft]
    board: |
      .     rock  rock
      .     .     .
      ROCK  IS    FALLLEFT
    steps:
      - do: up
        expect:
          board: |
            rock+rock  .  .

  - id: baba/second-rung/fallleft-sinks-on-landing
    title: A FALLLEFT object that lands on a SINK object sinks in that turn
    covers: [baba.word.fallleft, baba.word.sink]
    board: |
      water  .   rock
      .      .   .
      ROCK   IS  FALLLEFT
      WATER  IS  SINK
    steps:
      - do: up
        expect:
          board: |
            .  .  .

  - id: baba/second-rung/fallleft-lands-on-text
    title: A FALLLEFT object lands on a word
    covers: [baba.word.fallleft, baba.fall.lands]
    board: |
      .     WIN  .         rock
      .     .    .         .
      ROCK  IS   FALLLEFT  .
    steps:
      - do: up
        expect:
          board: |
            .  WIN  rock  .

  - id: baba/second-rung/fallleft-passes-sink
    title: A FALLLEFT object passes a SINK object, and neither sinks
    covers: [baba.word.fallleft, baba.fall.lands]
    board: |
      .      water  rock
      .      .      .
      ROCK   IS     FALLLEFT
      WATER  IS     SINK
    steps:
      - do: up
        expect:
          board: |
            rock  water  .

  - id: baba/second-rung/fallleft-rear-ones-follow
    title: Three solid FALLLEFT kinds all land in one turn, though the rule of the rear one comes first
    covers: [baba.word.fallleft, baba.fall.sweeps]
    board: |
      .     .   key       box  rock
      .     .   .         .    .
      ROCK  IS  FALLLEFT  .    .
      BOX   IS  FALLLEFT  .    .
      KEY   IS  FALLLEFT  .    .
      BOX   IS  STOP      .    .
      KEY   IS  STOP      .    .
    steps:
      - do: up
        expect:
          board: |
            key  box  rock  .  .

  - id: baba/second-rung/fallleft-formed-by-a-push
    title: An object falls in the turn in which a push makes it FALLLEFT
    covers: [baba.word.fallleft]
    board: |
      .     .     rock  .   .
      baba  ROCK  .     IS  FALLLEFT
      .     .     .     .   .
      BABA  IS    YOU   .   .
    steps:
      - do: right
        expect:
          board: |
            rock  .     .     .   .
            .     baba  ROCK  IS  FALLLEFT
