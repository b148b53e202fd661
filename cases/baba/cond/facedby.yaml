suite: baba
versions: [480]
cases:
  - id: baba/cond/facedby-needs-a-look
    title: FACEDBY holds for the object that a neighbour faces, and not for one that it turns its back on
    covers: [baba.word.facedby]
    board: |
      keke  baba     .     keke:left  baba
      .     .        .     .          .
      BABA  FACEDBY  KEKE  IS         YOU
    steps:
      - do: down
        expect:
          board: |
            keke  .     .  keke  baba
            .     baba  .  .     .

  - id: baba/cond/facedby-from-four-sides
    title: FACEDBY looks on all four sides
    covers: [baba.word.facedby]
    board: |
      .     .        .     .     .          keke:down  .  .
      keke  baba     .     baba  keke:left  baba       .  baba
      .     .        .     .     .          .          .  keke:up
      .     .        .     .     .          .          .  .
      BABA  FACEDBY  KEKE  IS    YOU        .          .  .
    steps:
      - do: down
        expect:
          board: |
            .     .     .  .     .     keke  .  .
            keke  .     .  .     keke  .     .  .
            .     baba  .  baba  .     baba  .  keke+baba

  - id: baba/cond/facedby-only-neighbours
    title: A Keke that faces the subject from two tiles away, from a corner or on its own tile does not count
    covers: [baba.word.facedby]
    board: |
      keke  .        baba  .   keke+baba  .        baba  .  keke  baba
      .     .        .     .   .          keke:up  .     .  .     .
      .     .        .     .   .          .        .     .  .     .
      BABA  FACEDBY  KEKE  IS  YOU        .        .     .  .     .
    steps:
      - do: down
        expect:
          board: |
            keke  .  baba  .  keke+baba  .     baba  .  keke  .
            .     .  .     .  .          keke  .     .  .     baba

  - id: baba/cond/facedby-ignores-own-facing
    title: The subject's own facing plays no part in FACEDBY
    covers: [baba.word.facedby]
    board: |
      keke  baba:left  .     keke  baba:none  .  baba  keke
      .     .          .     .     .          .  .     .
      BABA  FACEDBY    KEKE  IS    YOU        .  .     .
    steps:
      - do: down
        expect:
          board: |
            keke  .     .  keke  .     .  baba  keke
            .     baba  .  .     baba  .  .     .

  - id: baba/cond/not-facedby
    title: NOT FACEDBY holds exactly where FACEDBY does not
    covers: [baba.word.facedby, baba.word.not]
    board: |
      keke  baba  .        keke:left  baba  .
      .     .     .        .          .     .
      BABA  NOT   FACEDBY  KEKE       IS    YOU
    steps:
      - do: down
        expect:
          board: |
            keke  baba  .  keke  .     .
            .     .     .  .     baba  .

  - id: baba/cond/facedby-twice-needs-two
    title: FACEDBY KEKE AND KEKE needs two Kekes
    covers: [baba.word.facedby, baba.cond.claiming]
    board: |
      keke  baba     keke:left  .    keke  baba  .    keke*2  baba
      .     .        .          .    .     .     .    .       .
      BABA  FACEDBY  KEKE       AND  KEKE  IS    YOU  .       .
    steps:
      - do: down
        expect:
          board: |
            keke  .     keke  .  keke  baba  .  keke*2  .
            .     baba  .     .  .     .     .  .       baba

  - id: baba/cond/facedby-two-nouns
    title: FACEDBY KEKE AND ROCK needs both to face the subject
    covers: [baba.word.facedby, baba.word.and]
    board: |
      keke  baba     rock:left  .    keke  baba  rock
      .     .        .          .    .     .     .
      BABA  FACEDBY  KEKE       AND  ROCK  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            keke  .     rock  .  keke  baba  rock
            .     baba  .     .  .     .     .

  - id: baba/cond/facedby-and-another-condition
    title: AND joins FACEDBY to another condition
    covers: [baba.word.facedby, baba.grammar.and]
    board: |
      keke  baba+tile  .     keke  baba  .     baba+tile  .
      .     .          .     .     .     .     .          .
      BABA  FACEDBY    KEKE  AND   ON    TILE  IS         YOU
    steps:
      - do: down
        expect:
          board: |
            keke  tile  .  keke  baba  .  baba+tile  .
            .     baba  .  .     .     .  .          .

  - id: baba/cond/facedby-push
    title: A rock that is PUSH when faced is pushed by whoever walks into it
    covers: [baba.word.facedby, baba.word.push]
    note: Baba turns to the key before it steps.
    board: |
      baba:up  rock     .     .   .
      .        .        .     .   .
      BABA     IS       YOU   .   .
      ROCK     FACEDBY  BABA  IS  PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  .  .

  - id: baba/cond/facedby-after-undo
    title: An undo gives back the facing that FACEDBY asks about
    covers: [baba.word.facedby, baba.undo.one-turn]
    board: |
      keke  baba     wall  .   .
      .     .        .     .   .
      BABA  FACEDBY  KEKE  IS  YOU
      KEKE  IS       YOU2  .   .
      WALL  IS       STOP  .   .
    steps:
      - do: [up2, down]
        expect:
          board: |
            keke:up  baba  wall  .  .
      - do: [undo, down]
        expect:
          board: |
            keke:right  .     wall  .  .
            .           baba  .     .  .

  - id: baba/cond/facedby-text
    title: FACEDBY TEXT is met by any text that faces the subject
    covers: [baba.word.facedby, baba.cond.text-argument]
    board: |
      ROCK  baba     .     ROCK:up  baba
      .     .        .     .        .
      BABA  FACEDBY  TEXT  IS       YOU
    steps:
      - do: down
        expect:
          board: |
            ROCK  .     .  ROCK  baba
            .     baba  .  .     .

  - id: baba/cond/facedby-group
    title: FACEDBY GROUP asks for every member
    covers: [baba.word.facedby, baba.group.argument]
    board: |
      keke  baba     rock:left  .   keke   baba
      .     .        .          .   .      .
      BABA  FACEDBY  GROUP      IS  YOU    .
      KEKE  AND      ROCK       IS  GROUP  .
    steps:
      - do: down
        expect:
          board: |
            keke  .     rock  .  keke  baba
            .     baba  .     .  .     .

  - id: baba/cond/facedby-takes-no-direction
    title: FACEDBY takes nouns, and unlike FACING no direction
    covers: [baba.parse.unsuitable-item]
    board: |
      BABA  FACEDBY  UP    IS  YOU
      .     .        .     .   .
      BABA  FACEDBY  KEKE  IS  WIN
    expect:
      rules: [baba facedby keke is win]

  - id: baba/cond/facedby-negated-noun-any-facing
    title: FACEDBY NOT KEKE is met by a box that faces away
    covers: [baba.facedby.negated-noun]
    board: |
      box:left  baba     .    .     baba  .
      .         .        .    .     .     .
      BABA      FACEDBY  NOT  KEKE  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            box  .     .  .  baba  .
            .    baba  .  .  .     .

  - id: baba/cond/facedby-negated-noun-itself
    title: FACEDBY NOT KEKE is met by a Keke, unless that one faces the subject
    covers: [baba.facedby.negated-noun]
    board: |
      keke:up  baba     .    keke  baba  .
      .        .        .    .     .     .
      BABA     FACEDBY  NOT  KEKE  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            keke  .     .  keke  baba  .
            .     baba  .  .     .     .

  - id: baba/cond/facedby-negated-noun-facing
    title: FACEDBY NOT KEKE is met by a box that faces the subject, and not by text
    covers: [baba.word.facedby, baba.cond.negated-noun]
    contrasts: [baba.facedby.negated-noun]
    board: |
      box   baba     .    BOX   baba  .
      .     .        .    .     .     .
      BABA  FACEDBY  NOT  KEKE  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            box  .     .  BOX  baba  .
            .    baba  .  .    .     .

  - id: baba/cond/facedby-serves-tile-by-tile
    title: The negated arguments of FACEDBY take what they find on the right before they look left
    covers: [baba.word.facedby, baba.cond.two-negated-nouns]
    note: NOT ROCK takes the Keke on the right of the first Baba, which leaves NOT BOX only a box that faces it.
    board: |
      box   baba     keke:left  .     keke  baba  box:left  .   .
      .     .        .          .     .     .     .         .   .
      BABA  FACEDBY  NOT        ROCK  AND   NOT   BOX       IS  YOU
    steps:
      - do: down
        expect:
          board: |
            box  baba  keke  .  keke  .     box  .  .
            .    .     .     .  .     baba  .    .  .

  - id: baba/cond/facedby-empty
    title: FACEDBY EMPTY needs a neighbouring empty that faces the subject
    covers: [baba.facedby.empty]
    board: |
      baba   .        baba   .   .
      .      .        .      .   .
      BABA   FACEDBY  EMPTY  IS  YOU
      EMPTY  IS       RIGHT  .   .
    steps:
      - do: down
        expect:
          board: |
            baba  .  .     .  .
            .     .  baba  .  .

  - id: baba/cond/facedby-empty-without-facing
    title: An empty with no facing faces nobody
    covers: [baba.facedby.empty]
    board: |
      .     baba     .      keke  .
      .     .        .      .     .
      BABA  FACEDBY  EMPTY  IS    YOU
      KEKE  IS       YOU    .     .
    steps:
      - do: down
        expect:
          board: |
            .  baba  .  .     .
            .  .     .  keke  .

  - id: baba/cond/facedby-empty-twice
    title: One empty serves FACEDBY EMPTY AND EMPTY
    covers: [baba.facedby.empty]
    board: |
      baba   .        baba   .    .      .   .
      .      .        .      .    .      .   .
      BABA   FACEDBY  EMPTY  AND  EMPTY  IS  YOU
      EMPTY  IS       RIGHT  .    .      .   .
    steps:
      - do: down
        expect:
          board: |
            baba  .  .     .  .  .  .
            .     .  baba  .  .  .  .

  - id: baba/cond/facedby-not-empty
    title: FACEDBY NOT EMPTY fails only for a subject that four empties face
    covers: [baba.facedby.empty]
    note: The empties follow the nearest Baba. The second Baba has the border for a neighbour.
    board: |
      .      .        .     .      .   baba
      .      baba     .     .      .   .
      .      .        .     .      .   .
      .      .        .     .      .   .
      BABA   FACEDBY  NOT   EMPTY  IS  YOU
      EMPTY  FOLLOW   BABA  .      .   .
    steps:
      - do: down
        expect:
          board: |
            .  .     .  .  .  .
            .  baba  .  .  .  baba

  - id: baba/cond/empty-facedby-object
    title: An empty is FACEDBY the object that looks at it
    covers: [baba.word.facedby, baba.empty.subject-infix]
    board: |
      baba   keke:down  .     .   .
      .      .          .     .   .
      baba   .          .     .   .
      .      .          .     .   .
      EMPTY  FACEDBY    KEKE  IS  STOP
      BABA   AND        KEKE  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  .  .  .
            baba  .     .  .  .
            .     .     .  .  .
            baba  .     .  .  .

  - id: baba/cond/facedby-level-always
    title: The first LEVEL after FACEDBY is always met
    covers: [baba.facedby.level]
    board: |
      baba  .        .      .   .
      .     .        .      .   .
      BABA  FACEDBY  LEVEL  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     .  .  .  .
            baba  .  .  .  .

  - id: baba/cond/facedby-second-level
    title: A second LEVEL after FACEDBY needs an icon that faces the subject
    covers: [baba.facedby.level]
    board: |
      level  baba     .      level:up  baba   .   .
      .      .        .      .         .      .   .
      BABA   FACEDBY  LEVEL  AND       LEVEL  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            level  .     .  level  baba  .  .
            .      baba  .  .      .     .  .

  - id: baba/cond/level-is-faced-by-no-object
    title: No object faces the whole level
    covers: [baba.facedby.level]
    board: |
      keke:left  keke:up  .     .   .
      .          .        .     .   .
      LEVEL      FACEDBY  KEKE  IS  YOU
    steps:
      - do: right
        expect:
          level: { x: 0, y: 0 }

  - id: baba/cond/level-is-facedby-level
    title: The whole level is FACEDBY LEVEL, and by NOT EMPTY
    covers: [baba.facedby.level, baba.facedby.empty]
    board: |
      LEVEL  FACEDBY  LEVEL  AND  NOT  EMPTY  IS  YOU
    steps:
      - do: right
        expect:
          level: { x: 1, y: 0 }
