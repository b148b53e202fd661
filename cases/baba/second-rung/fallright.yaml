suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/fallright-all-the-way
    title: A FALLRIGHT object goes all the way to the edge in one turn
    covers: [baba.word.fallright]
    board: |
      rock  .   .          .  .
      .     .   .          .  .
      ROCK  IS  FALLRIGHT  .  .
    steps:
      - do: left
        expect:
          board: |
            .  .  .  .  rock

  - id: baba/second-rung/fallright-lands-on-stop
    title: A FALLRIGHT object lands before a STOP object
    covers: [baba.fall.lands]
    board: |
      rock  .   .          wall  .
      .     .   .          .     .
      ROCK  IS  FALLRIGHT  .     .
      WALL  IS  STOP       .     .
    steps:
      - do: up
        expect:
          board: |
            .  .  rock  wall  .

  - id: baba/second-rung/fallright-does-not-push
    title: A FALLRIGHT object lands on a PUSH object, and does not push it
    covers: [baba.fall.lands, baba.move.attendant]
    board: |
      rock  .   box        .
      .     .   .          .
      ROCK  IS  FALLRIGHT  .
      BOX   IS  PUSH       .
    steps:
      - do: up
        expect:
          board: |
            .  rock  box  .

  - id: baba/second-rung/fallright-passes-plain-object
    title: A FALLRIGHT object passes an object that is not solid
    covers: [baba.fall.lands, baba.word.fallright]
    board: |
      rock  tile  .
      .     .     .
      ROCK  IS    FALLRIGHT
    steps:
      - do: up
        expect:
          board: |
            .  tile  rock

  - id: baba/second-rung/fallright-passes-hazards
    title: A FALLRIGHT player is untouched by the DEFEAT and WIN objects that it passes
    covers: [baba.fall.lands]
    board: |
      baba   skull  flag       .
      .      .      .          .
      BABA   IS     YOU        .
      BABA   IS     FALLRIGHT  .
      SKULL  IS     DEFEAT     .
      FLAG   IS     WIN        .
    steps:
      - do: up
        expect:
          board: |
            .  skull  flag  baba
          status: playing

  - id: baba/second-rung/fallright-off-a-ledge
    title: A FALLRIGHT player steps first, and falls in the same turn
    covers: [baba.word.fallright, baba.order.after-movement]
    board: |
      baba  wall  .
      .     .     .
      .     .     .
      BABA  IS    YOU
      BABA  IS    FALLRIGHT
      WALL  IS    STOP
    steps:
      - do: down
        expect:
          board: |
            .  wall  .
            .  .     baba

  - id: baba/second-rung/fallright-solid-objects-pack
    title: Solid FALLRIGHT objects end packed against the edge
    covers: [baba.fall.order]
    board: |
      rock  rock  .          .
      .     .     .          .
      ROCK  IS    FALLRIGHT  .
      ROCK  IS    STOP       .
    steps:
      - do: up
        expect:
          board: |
            .  .  rock  rock

  - id: baba/second-rung/fallright-loose-objects-pile
    title: FALLRIGHT objects that are not solid end on one tile
    covers: [baba.word.fallright]
    board: |
      rock  rock  .
      .     .     .
      ROCK  IS    FALLRIGHT
    steps:
      - do: up
        expect:
          board: |
            .  .  rock+rock

  - id: baba/second-rung/fallright-sinks-on-landing
    title: A FALLRIGHT object that lands on a SINK object sinks in that turn
    covers: [baba.word.fallright, baba.word.sink]
    board: |
      rock   .   water
      .      .   .
      ROCK   IS  FALLRIGHT
      WATER  IS  SINK
    steps:
      - do: up
        expect:
          board: |
            .  .  .

  - id: baba/second-rung/fallright-lands-on-text
    title: A FALLRIGHT object lands on a word
    covers: [baba.word.fallright, baba.fall.lands]
    board: |
      rock  .   WIN        .
      .     .   .          .
      ROCK  IS  FALLRIGHT  .
    steps:
      - do: up
        expect:
          board: |
            .  rock  WIN  .

  - id: baba/second-rung/fallright-passes-sink
    title: A FALLRIGHT object passes a SINK object, and neither sinks
    covers: [baba.word.fallright, baba.fall.lands]
    board: |
      rock   water  .
      .      .      .
      ROCK   IS     FALLRIGHT
      WATER  IS     SINK
    steps:
      - do: up
        expect:
          board: |
            .  water  rock

  - id: baba/second-rung/fallright-rear-ones-follow
    title: Three solid FALLRIGHT kinds all land in one turn, though the rule of the rear one comes first
    covers: [baba.word.fallright, baba.fall.sweeps]
    board: |
      rock  box  key        .  .
      .     .    .          .  .
      ROCK  IS   FALLRIGHT  .  .
      BOX   IS   FALLRIGHT  .  .
      KEY   IS   FALLRIGHT  .  .
      BOX   IS   STOP       .  .
      KEY   IS   STOP       .  .
    steps:
      - do: up
        expect:
          board: |
            .  .  rock  box  key

  - id: baba/second-rung/fallright-formed-by-a-push
    title: An object falls in the turn in which a push makes it FALLRIGHT
    covers: [baba.word.fallright]
    board: |
      .     .     rock  .   .
      baba  ROCK  .     IS  FALLRIGHT
      .     .     .     .   .
      BABA  IS    YOU   .   .
    steps:
      - do: right
        expect:
          board: |
            .  .     .     .   rock
            .  baba  ROCK  IS  FALLRIGHT
