suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/fall-all-the-way
    title: A FALL object goes all the way to the edge in one turn
    covers: [baba.word.fall]
    board: |
      rock  .  ROCK
      .     .  IS
      .     .  FALL
      .     .  .
      .     .  .
    steps:
      - do: up
        expect:
          board: |
            .     .  ROCK
            .     .  IS
            .     .  FALL
            .     .  .
            rock  .  .

  - id: baba/second-rung/fall-lands-on-stop
    title: A FALL object lands before a STOP object
    covers: [baba.fall.lands]
    board: |
      rock  .  ROCK  WALL
      .     .  IS    IS
      .     .  FALL  STOP
      wall  .  .     .
      .     .  .     .
    steps:
      - do: left
        expect:
          board: |
            .     .  ROCK  WALL
            .     .  IS    IS
            rock  .  FALL  STOP
            wall  .  .     .
            .     .  .     .

  - id: baba/second-rung/fall-does-not-push
    title: A FALL object lands on a PUSH object, and does not push it
    covers: [baba.fall.lands, baba.move.attendant]
    board: |
      rock  .  ROCK  BOX
      .     .  IS    IS
      box   .  FALL  PUSH
      .     .  .     .
    steps:
      - do: left
        expect:
          board: |
            .     .  ROCK  BOX
            rock  .  IS    IS
            box   .  FALL  PUSH
            .     .  .     .

  - id: baba/second-rung/fall-passes-plain-object
    title: A FALL object passes an object that is not solid
    covers: [baba.fall.lands, baba.word.fall]
    board: |
      rock  .  ROCK
      tile  .  IS
      .     .  FALL
    steps:
      - do: left
        expect:
          board: |
            .     .  ROCK
            tile  .  IS
            rock  .  FALL

  - id: baba/second-rung/fall-passes-hazards
    title: A FALL player is untouched by the DEFEAT and WIN objects that it passes
    covers: [baba.fall.lands]
    board: |
      baba   .  BABA  BABA  SKULL   FLAG
      skull  .  IS    IS    IS      IS
      flag   .  YOU   FALL  DEFEAT  WIN
      .      .  .     .     .       .
    steps:
      - do: left
        expect:
          board: |
            .      .  BABA  BABA  SKULL   FLAG
            skull  .  IS    IS    IS      IS
            flag   .  YOU   FALL  DEFEAT  WIN
            baba   .  .     .     .       .
          status: playing

  - id: baba/second-rung/fall-off-a-ledge
    title: A FALL player steps first, and falls in the same turn
    covers: [baba.word.fall, baba.order.after-movement]
    board: |
      baba  .  .  BABA  BABA  WALL
      wall  .  .  IS    IS    IS
      .     .  .  YOU   FALL  STOP
    steps:
      - do: right
        expect:
          board: |
            .     .     .  BABA  BABA  WALL
            wall  .     .  IS    IS    IS
            .     baba  .  YOU   FALL  STOP

  - id: baba/second-rung/fall-solid-objects-pack
    title: Solid FALL objects end packed against the edge
    covers: [baba.fall.order]
    board: |
      rock  .  ROCK  ROCK
      rock  .  IS    IS
      .     .  FALL  STOP
      .     .  .     .
    steps:
      - do: left
        expect:
          board: |
            .     .  ROCK  ROCK
            .     .  IS    IS
            rock  .  FALL  STOP
            rock  .  .     .

  - id: baba/second-rung/fall-loose-objects-pile
    title: FALL objects that are not solid end on one tile
    covers: [baba.word.fall]
    board: |
      rock  .  ROCK
      rock  .  IS
      .     .  FALL
    steps:
      - do: left
        expect:
          board: |
            .          .  ROCK
            .          .  IS
            rock+rock  .  FALL

  - id: baba/second-rung/fall-sinks-on-landing
    title: A FALL object that lands on a SINK object sinks in that turn
    covers: [baba.word.fall, baba.word.sink]
    board: |
      rock   .  ROCK  WATER
      .      .  IS    IS
      water  .  FALL  SINK
    steps:
      - do: left
        expect:
          board: |
            .  .  ROCK  WATER
            .  .  IS    IS
            .  .  FALL  SINK

  - id: baba/second-rung/fall-lands-on-text
    title: A FALL object lands on a word
    covers: [baba.word.fall, baba.fall.lands]
    board: |
      rock  .  ROCK  IS  FALL
      .     .  .     .   .
      WIN   .  .     .   .
      .     .  .     .   .
    steps:
      - do: up
        expect:
          board: |
            .     .  ROCK  IS  FALL
            rock  .  .     .   .
            WIN   .  .     .   .
            .     .  .     .   .

  - id: baba/second-rung/fall-passes-sink
    title: A FALL object passes a SINK object, and neither sinks
    covers: [baba.word.fall, baba.fall.lands]
    board: |
      rock   .  ROCK   IS  FALL
      water  .  WATER  IS  SINK
      .      .  .      .   .
    steps:
      - do: up
        expect:
          board: |
            .      .  ROCK   IS  FALL
            water  .  WATER  IS  SINK
            rock   .  .      .   .

  - id: baba/second-rung/fall-rear-ones-follow
    title: Three solid FALL kinds all land in one turn, though the rule of the rear one comes first
    covers: [baba.word.fall, baba.fall.sweeps]
    board: |
      rock  .  ROCK  IS  FALL
      box   .  BOX   IS  FALL
      key   .  KEY   IS  FALL
      .     .  BOX   IS  STOP
      .     .  KEY   IS  STOP
    steps:
      - do: up
        expect:
          board: |
            .     .  ROCK  IS  FALL
            .     .  BOX   IS  FALL
            rock  .  KEY   IS  FALL
            box   .  BOX   IS  STOP
            key   .  KEY   IS  STOP

  - id: baba/second-rung/fall-formed-by-a-push
    title: An object falls in the turn in which a push makes it FALL
    covers: [baba.word.fall]
    board: |
      rock  .  baba  ROCK  .    IS  FALL
      .     .  .     .     .    .   .
      .     .  BABA  IS    YOU  .   .
    steps:
      - do: right
        expect:
          board: |
            .     .  .     baba  ROCK  IS  FALL
            .     .  .     .     .     .   .
            rock  .  BABA  IS    YOU   .   .

  - id: baba/second-rung/fall-keeps-facing
    title: A MOVE object that has fallen walks on the way it faced
    covers: [baba.word.fall, baba.fall.lands]
    board: |
      .     .   .     keke  .  .
      KEKE  IS  MOVE  .     .  .
      KEKE  IS  FALL  .     .  .
    steps:
      - do: [up, up]
        expect:
          board: |
            .     .   .     .  .  .
            KEKE  IS  MOVE  .  .  .
            KEKE  IS  FALL  .  .  keke
