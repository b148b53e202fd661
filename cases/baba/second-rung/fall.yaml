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
