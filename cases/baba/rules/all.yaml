suite: baba
versions: [448, 480]
cases:
  - id: baba/rules/all-subject
    title: ALL stands for every object but text and level icons
    covers: [baba.rules.all-subject, baba.word.all]
    board: |
      baba  keke  KEY  level
      .     .     .    .
      ALL   IS    YOU  .
    steps:
      - do: down
        expect:
          board: |
            .     .     KEY  level
            baba  keke  .    .

  - id: baba/rules/all-with-condition
    title: Each noun that ALL stands for gets the condition
    covers: [baba.rules.all-subject]
    board: |
      baba+tile  baba  keke+tile  keke  .
      .          .     .          .     .
      ALL        ON    TILE       IS    YOU
    steps:
      - do: down
        expect:
          board: |
            tile  baba  tile  keke  .
            baba  .     keke  .     .

  - id: baba/rules/all-adds-to-own-rule
    title: A rule through ALL counts beside the noun's own
    covers: [baba.rules.all-subject]
    board: |
      baba  .   .
      keke  .   .
      .     .   .
      ALL   IS  MOVE
      KEKE  IS  MOVE
    steps:
      - do: wait
        expect:
          board: |
            .  baba  .
            .  .     keke

  - id: baba/rules/all-cancelled-for-one
    title: One noun can be taken out of a rule about ALL
    covers: [baba.rules.all-subject, baba.rules.cancel]
    board: |
      baba  keke  .    .
      .     .     .    .
      ALL   IS    YOU  .
      KEKE  IS    NOT  YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  .  .
            baba  .     .  .

  - id: baba/rules/all-cancels-each
    title: ALL IS NOT cancels each ordinary noun's rule, but not that of text
    covers: [baba.rules.all-subject, baba.rules.cancel]
    board: |
      baba  ROCK  wall  .
      .     .     .     .
      BABA  IS    YOU   .
      WALL  IS    PUSH  .
      ALL   IS    NOT   PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba  ROCK+wall  .

  - id: baba/rules/not-all-covers-text
    title: NOT ALL stands for text and not for objects
    covers: [baba.rules.all-subject]
    board: |
      baba+tile  KEY+tile  rock+tile  .     .   .
      .          .         .          .     .   .
      BABA       IS        YOU        .     .   .
      NOT        ALL       ON         TILE  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            tile  tile  rock+tile  .  .  .
            baba  KEY   .          .  .  .

  - id: baba/rules/has-all
    title: HAS ALL drops one of every ordinary noun, even one known only by its text
    covers: [baba.rules.all-target, baba.rules.known-nouns]
    contrasts: [baba.rules.all-twice]
    board: |
      baba  box  .     KEY
      .     .    .     .
      BABA  IS   YOU   .
      BOX   IS   WEAK  .
      BOX   HAS  ALL   .
    steps:
      - do: right
        expect:
          board: |
            .  baba*2+box+key  .  KEY

  - id: baba/rules/all-has-all
    title: ALL HAS ALL drops two of every ordinary noun
    covers: [baba.rules.all-twice]
    board: |
      baba  box  .
      .     .    .
      BABA  IS   YOU
      BOX   IS   WEAK
      ALL   HAS  ALL
    steps:
      - do: right
        expect:
          board: |
            .  baba*3+box*2  .

  - id: baba/rules/not-noun-has-all
    title: NOT BABA HAS ALL drops two of every ordinary noun
    covers: [baba.rules.all-twice]
    board: |
      baba  box   .     .
      .     .     .     .
      BABA  IS    YOU   .
      BOX   IS    WEAK  .
      NOT   BABA  HAS   ALL
    steps:
      - do: right
        expect:
          board: |
            .  baba*3+box*2  .  .

  - id: baba/rules/eat-all
    title: EAT ALL eats objects but not text
    covers: [baba.rules.all-target]
    board: |
      baba  rock  KEY  .
      .     .     .    .
      BABA  IS    YOU  .
      BABA  EAT   ALL  .
    steps:
      - do: [right, right]
        expect:
          board: |
            .  .  baba  KEY

  - id: baba/rules/make-all-but-one
    title: One noun can be taken out of a target ALL
    covers: [baba.rules.all-target, baba.rules.cancel]
    board: |
      keke  .     rock  key
      .     .     .     .
      KEKE  MAKE  ALL   .
      KEKE  MAKE  NOT   KEY
    steps:
      - do: wait
        expect:
          board: |
            keke+rock  .  rock  key

  - id: baba/rules/verb-not-all
    title: A verb with NOT ALL cancels the same verb with ALL where it holds
    covers: [baba.rules.all-target]
    board: |
      keke+tile  keke  .     .     .     .
      .          .     .     .     .     .
      KEKE       MAKE  ALL   AND   ROCK  .
      KEKE       ON    TILE  MAKE  NOT   ALL
    steps:
      - do: wait
        expect:
          board: |
            keke+tile+rock  keke+tile+rock*2  .  .  .  .

  - id: baba/rules/all-verb-not-all
    title: ALL with a verb and NOT ALL cancels ALL with that verb and ALL
    covers: [baba.rules.all-target]
    board: |
      baba  rock  .    .
      .     .     .    .
      BABA  IS    YOU  .
      ALL   EAT   ALL  .
      ALL   EAT   NOT  ALL
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .  .

  - id: baba/rules/is-not-all
    title: IS NOT ALL cancels IS ALL and no other transformation
    covers: [baba.rules.cancel]
    board: |
      keke  rock  .     .   .    .
      .     .     .     .   .    .
      KEKE  IS    ALL   .   .    .
      ROCK  IS    FLAG  .   .    .
      KEKE  AND   ROCK  IS  NOT  ALL
    steps:
      - do: wait
        expect:
          board: |
            keke  flag  .  .  .  .

  - id: baba/rules/on-all
    title: ON ALL needs one object of every ordinary noun, the subject's own included
    covers: [baba.rules.all-argument]
    board: |
      baba*2+rock  baba+rock  baba*2  .   .
      .            .          .       .   .
      BABA         ON         ALL     IS  YOU
    steps:
      - do: down
        expect:
          board: |
            rock    baba+rock  baba*2  .  .
            baba*2  .          .       .  .

  - id: baba/rules/all-argument-with-level
    title: Once LEVEL is known, the argument ALL includes it
    covers: [baba.rules.all-argument]
    note: The first LEVEL in a list is always satisfied, so it is the written one that needs an icon.
    board: |
      baba*2+level  baba*2  .    .    .      .   .
      .             .       .    .    .      .   .
      BABA          ON      ALL  AND  LEVEL  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            level   baba*2  .  .  .  .  .
            baba*2  .       .  .  .  .  .

  - id: baba/rules/nextto-not-all
    title: The argument NOT ALL needs both an empty and a text
    covers: [baba.rules.all-argument]
    board: |
      baba  KEY     .    baba  .   KEY  baba
      .     .       .    .     .   .    rock
      .     .       .    .     .   .    .
      BABA  NEXTTO  NOT  ALL   IS  YOU  .
    steps:
      - do: down
        expect:
          board: |
            .     KEY  .  baba  .  KEY  baba
            baba  .    .  .     .  .    rock

  - id: baba/rules/known-after-last-object
    title: A noun stays known after its last object is gone
    covers: [baba.rules.known-nouns]
    board: |
      baba  rock  .     .
      .     .     .     .
      BABA  IS    YOU   .
      BABA  EAT   ALL   .
      IDLE  BABA  MAKE  ALL
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
      - do: wait
        expect:
          board: |
            .  baba+rock  .  .

  - id: baba/rules/known-through-undo-until-restart
    title: A spelled noun stays known through undo and is forgotten on restart
    covers: [baba.rules.known-nouns]
    board: |
      baba  M     .     E
      .     .     .     .
      BABA  IS    YOU   .
      IDLE  BABA  MAKE  ALL
    steps:
      - do: [right, undo, wait]
        expect:
          board: |
            baba+me  M  .  E
      - do: [restart, wait]
        expect:
          board: |
            baba  M  .  E
