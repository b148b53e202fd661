suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/fallup-all-the-way
    title: A FALLUP object goes all the way to the edge in one turn
    covers: [baba.word.fallup]
    board: |
      .     .  ROCK
      .     .  IS
      .     .  FALLUP
      .     .  .
      rock  .  .
    steps:
      - do: down
        expect:
          board: |
            rock  .  ROCK
            .     .  IS
            .     .  FALLUP
            .     .  .
            .     .  .

  - id: baba/second-rung/fallup-lands-on-stop
    title: A FALLUP object lands before a STOP object
    covers: [baba.fall.lands]
    board: |
      .     .  ROCK    WALL
      wall  .  IS      IS
      .     .  FALLUP  STOP
      .     .  .       .
      rock  .  .       .
    steps:
      - do: left
        expect:
          board: |
            .     .  ROCK    WALL
            wall  .  IS      IS
            rock  .  FALLUP  STOP
            .     .  .       .
            .     .  .       .

  - id: baba/second-rung/fallup-does-not-push
    title: A FALLUP object lands on a PUSH object, and does not push it
    covers: [baba.fall.lands, baba.move.attendant]
    board: |
      .     .  ROCK    BOX
      box   .  IS      IS
      .     .  FALLUP  PUSH
      rock  .  .       .
    steps:
      - do: left
        expect:
          board: |
            .     .  ROCK    BOX
            box   .  IS      IS
            rock  .  FALLUP  PUSH
            .     .  .       .

  - id: baba/second-rung/fallup-passes-plain-object
    title: A FALLUP object passes an object that is not solid
    covers: [baba.fall.lands, baba.word.fallup]
    board: |
      .     .  ROCK
      tile  .  IS
      rock  .  FALLUP
    steps:
      - do: left
        expect:
          board: |
            rock  .  ROCK
            tile  .  IS
            .     .  FALLUP

  - id: baba/second-rung/fallup-passes-hazards
    title: A FALLUP player is untouched by the DEFEAT and WIN objects that it passes
    covers: [baba.fall.lands]
    board: |
      .      .  BABA  BABA    SKULL   FLAG
      flag   .  IS    IS      IS      IS
      skull  .  YOU   FALLUP  DEFEAT  WIN
      baba   .  .     .       .       .
    steps:
      - do: left
        expect:
          board: |
            baba   .  BABA  BABA    SKULL   FLAG
            flag   .  IS    IS      IS      IS
            skull  .  YOU   FALLUP  DEFEAT  WIN
            .      .  .     .       .       .
          status: playing

  - id: baba/second-rung/fallup-off-a-ledge
    title: A FALLUP player steps first, and falls in the same turn
    covers: [baba.word.fallup, baba.order.after-movement]
    board: |
      .     .  .  BABA  BABA    WALL
      wall  .  .  IS    IS      IS
      baba  .  .  YOU   FALLUP  STOP
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  BABA  BABA    WALL
            wall  .     .  IS    IS      IS
            .     .     .  YOU   FALLUP  STOP

  - id: baba/second-rung/fallup-solid-objects-pack
    title: Solid FALLUP objects end packed against the edge
    covers: [baba.fall.order]
    board: |
      .     .  ROCK    ROCK
      .     .  IS      IS
      rock  .  FALLUP  STOP
      rock  .  .       .
    steps:
      - do: left
        expect:
          board: |
            rock  .  ROCK    ROCK
            rock  .  IS      IS
            .     .  FALLUP  STOP
            .     .  .       .

  - id: baba/second-rung/fallup-loose-objects-pile
    title: FALLUP objects that are not solid end on one tile
    covers: [baba.word.fallup]
    board: |
      .     .  ROCK
      rock  .  IS
      rock  .  FALLUP
    steps:
      - do: left
        expect:
          board: |
            rock+rock  .  ROCK
            .          .  IS
            .          .  FALLUP

  - id: baba/second-rung/fallup-sinks-on-landing
    title: A FALLUP object that lands on a SINK object sinks in that turn
    covers: [baba.word.fallup, baba.word.sink]
    board: |
      water  .  ROCK    WATER
      .      .  IS      IS
      rock   .  FALLUP  SINK
    steps:
      - do: left
        expect:
          board: |
            .  .  ROCK    WATER
            .  .  IS      IS
            .  .  FALLUP  SINK

  - id: baba/second-rung/fallup-lands-on-text
    title: A FALLUP object lands on a word
    covers: [baba.word.fallup, baba.fall.lands]
    board: |
      .     .  ROCK  IS  FALLUP
      WIN   .  .     .   .
      .     .  .     .   .
      rock  .  .     .   .
    steps:
      - do: up
        expect:
          board: |
            .     .  ROCK  IS  FALLUP
            WIN   .  .     .   .
            rock  .  .     .   .
            .     .  .     .   .

  - id: baba/second-rung/fallup-passes-sink
    title: A FALLUP object passes a SINK object, and neither sinks
    covers: [baba.word.fallup, baba.fall.lands]
    board: |
      .      .  ROCK   IS  FALLUP
      water  .  WATER  IS  SINK
      rock   .  .      .   .
    steps:
      - do: up
        expect:
          board: |
            rock   .  ROCK   IS  FALLUP
            water  .  WATER  IS  SINK
            .      .  .      .   .

  - id: baba/second-rung/fallup-rear-ones-follow
    title: Three solid FALLUP kinds all land in one turn, though the rule of the rear one comes first
    covers: [baba.word.fallup, baba.fall.sweeps]
    board: |
      .     .  ROCK  IS  FALLUP
      .     .  BOX   IS  FALLUP
      key   .  KEY   IS  FALLUP
      box   .  BOX   IS  STOP
      rock  .  KEY   IS  STOP
    steps:
      - do: up
        expect:
          board: |
            key   .  ROCK  IS  FALLUP
            box   .  BOX   IS  FALLUP
            rock  .  KEY   IS  FALLUP
            .     .  BOX   IS  STOP
            .     .  KEY   IS  STOP

  - id: baba/second-rung/fallup-formed-by-a-push
    title: An object falls in the turn in which a push makes it FALLUP
    covers: [baba.word.fallup]
    board: |
      .     .  baba  ROCK  .    IS  FALLUP
      .     .  .     .     .    .   .
      rock  .  BABA  IS    YOU  .   .
    steps:
      - do: right
        expect:
          board: |
            rock  .  .     baba  ROCK  IS  FALLUP
            .     .  .     .     .     .   .
            .     .  BABA  IS    YOU   .   .

  - id: baba/second-rung/fallup-keeps-facing
    title: A MOVE object that has risen walks on the way it faced
    covers: [baba.word.fallup, baba.fall.lands]
    board: |
      KEKE  IS  MOVE    .     .  .
      KEKE  IS  FALLUP  .     .  .
      .     .   .       keke  .  .
    steps:
      - do: [up, up]
        expect:
          board: |
            KEKE  IS  MOVE    .  .  keke
            KEKE  IS  FALLUP  .  .  .
            .     .   .       .  .  .
