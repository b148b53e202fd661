suite: baba
versions: [448, 480]
cases:
  - id: baba/pull/solid-puller-asks-first
    title: Stacked movers pull when the solid one has the lower ID
    covers: [baba.pull.stacked-pullers]
    evidence: quirks-0004
    note: The solid mover is no obstacle to its own pull, and its answer is remembered for the other.
    board: |
      rock@1  me:up+me:down  .             .      .
      .       .              .             .      .
      ME@2    IS@5           NUDGERIGHT@8  .      .
      .       .              .             .      .
      ME@3    FACING@6       UP@9          IS@11  STOP@12
      .       .              .             .      .
      ROCK@4  IS@7           PULL@10       .      .
    steps:
      - do: wait
        expect:
          board: |
            .  rock  me*2  .  .

  - id: baba/pull/solid-puller-asks-second
    title: Stacked movers pull nothing when the solid one has the higher ID
    covers: [baba.pull.stacked-pullers]
    evidence: quirks-0005
    note: For the first mover the solid one is a wall in the rock's way, and that answer is remembered for both.
    board: |
      rock@1  me:down+me:up  .             .      .
      .       .              .             .      .
      ME@2    IS@5           NUDGERIGHT@8  .      .
      .       .              .             .      .
      ME@3    FACING@6       UP@9          IS@11  STOP@12
      .       .              .             .      .
      ROCK@4  IS@7           PULL@10       .      .
    steps:
      - do: wait
        expect:
          board: |
            rock  .  me*2  .  .

  - id: baba/pull/stacked-non-solid-pullers
    title: Two stacked movers that are not solid pull an object one tile
    covers: [baba.pull.stacked-movers]
    contrasts: [baba.pull.stacked-pullers]
    board: |
      rock  me*2  .           .
      .     .     .           .
      ME    IS    NUDGERIGHT  .
      ROCK  IS    PULL        .
    steps:
      - do: wait
        expect:
          board: |
            .  rock  me*2  .

  - id: baba/pull/two-solid-pullers
    title: Two stacked solid movers block each other's pull
    covers: [baba.pull.stacked-pullers]
    board: |
      rock  me*2  .
      .     .     .
      ME    IS    NUDGERIGHT
      ME    IS    STOP
      ROCK  IS    PULL
    steps:
      - do: wait
        expect:
          board: |
            rock  .  me*2

  - id: baba/pull/failed-push-spoils-pull
    title: An object that a solid mover kept from being pushed does not follow that mover in the next phase
    covers: [baba.pull.failed-push-remembered]
    note: Pushing and pulling share one remembered answer, and it outlives the YOU phase.
    board: |
      baba  rock  keke  .
      .     .     .     .
      BABA  IS    YOU   .
      KEKE  IS    MOVE  .
      KEKE  IS    STOP  .
      ROCK  IS    PUSH  .
      ROCK  IS    PULL  .
    steps:
      - do: right
        expect:
          board: |
            baba  rock  .  keke

  - id: baba/pull/no-push-no-spoiled-pull
    title: The same object follows the solid mover when nobody has tried to push it
    covers: [baba.pull.any-mover]
    contrasts: [baba.pull.failed-push-remembered]
    board: |
      baba  rock  keke  .
      .     .     .     .
      BABA  IS    YOU   .
      KEKE  IS    MOVE  .
      KEKE  IS    STOP  .
      ROCK  IS    PUSH  .
      ROCK  IS    PULL  .
    steps:
      - do: wait
        expect:
          board: |
            baba  .  rock  keke

  - id: baba/pull/eaten-while-puller-pushes
    title: An eater catches a PULL object whose puller has to push
    covers: [baba.pull.sandwich]
    evidence: quirks-0006
    note: Keke walks in the first pass; Baba pushes, and so pulls, only in the second.
    board: |
      .     box  baba  rock  keke
      .     .    .     .     .
      BABA  IS   YOU   .     .
      KEKE  IS   YOU   .     .
      ROCK  IS   PULL  .     .
      BOX   IS   PUSH  .     .
      KEKE  EAT  ROCK  .     .
    steps:
      - do: left
        expect:
          board: |
            box  baba  .  keke  .

  - id: baba/pull/escapes-eater
    title: A pulled object escapes the eater behind it when its puller just walks
    covers: [baba.pull.escapes]
    contrasts: [baba.pull.sandwich]
    evidence: quirks-0007
    board: |
      .     .    baba  rock  keke
      .     .    .     .     .
      BABA  IS   YOU   .     .
      KEKE  IS   YOU   .     .
      ROCK  IS   PULL  .     .
      BOX   IS   PUSH  .     .
      KEKE  EAT  ROCK  .     .
    steps:
      - do: left
        expect:
          board: |
            .  baba  rock  keke  .

  - id: baba/pull/unlocked-while-puller-pushes
    title: A key catches a PULL door whose puller has to push
    covers: [baba.pull.sandwich]
    board: |
      key   door  baba  box  .
      .     .     .     .    .
      BABA  IS    YOU   .    .
      KEY   IS    YOU   .    .
      KEY   IS    OPEN  .    .
      DOOR  IS    SHUT  .    .
      DOOR  IS    PULL  .    .
      BOX   IS    PUSH  .    .
    steps:
      - do: right
        expect:
          board: |
            .  .  .  baba  box

  - id: baba/pull/escapes-key
    title: A pulled door escapes the key behind it when its puller just walks
    covers: [baba.pull.escapes]
    board: |
      key   door  baba  .
      .     .     .     .
      BABA  IS    YOU   .
      KEY   IS    YOU   .
      KEY   IS    OPEN  .
      DOOR  IS    SHUT  .
      DOOR  IS    PULL  .
    steps:
      - do: right
        expect:
          board: |
            .  key  door  baba

  - id: baba/pull/swap-object-eaten-by-earlier-mover
    title: A PULL and SWAP object is eaten when the rear mover goes before the front one
    covers: [baba.pull.sandwich]
    evidence: quirks-0008
    board: |
      .       .      baba    rock@12  baba@13
      .       .      .       .        .
      BABA@1  IS@4   YOU@7   .        .
      .       .      .       .        .
      ROCK@2  IS@5   PULL@8  AND@10   SWAP@11
      .       .      .       .        .
      BABA@3  EAT@6  ROCK@9  .        .
    steps:
      - do: left
        expect:
          board: |
            .  baba  .  baba  .

  - id: baba/pull/swap-object-escapes-later-mover
    title: A PULL and SWAP object escapes when the front mover goes first
    covers: [baba.pull.escapes]
    contrasts: [baba.pull.sandwich]
    evidence: quirks-0009
    board: |
      .       .      baba    rock@12  baba
      .       .      .       .        .
      BABA@1  IS@4   YOU@7   .        .
      .       .      .       .        .
      ROCK@2  IS@5   PULL@8  AND@10   SWAP@11
      .       .      .       .        .
      BABA@3  EAT@6  ROCK@9  .        .
    steps:
      - do: left
        expect:
          board: |
            .  baba  rock  baba  .

  - id: baba/pull/piled-players-pull-once
    title: Two players that have piled up pull an object one tile between them
    covers: [baba.pull.stacked-movers]
    board: |
      rock  baba  baba  .
      .     .     .     .
      BABA  IS    YOU   .
      ROCK  IS    PULL  .
    steps:
      - do: left
        expect:
          board: |
            rock  baba*2  .  .
      - do: right
        expect:
          board: |
            .  rock  baba*2  .
