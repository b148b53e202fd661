suite: baba
versions: [448, 480]
cases:
  - id: baba/group/near-group-needs-every-member
    title: NEAR GROUP needs an object of every member
    covers: [baba.group.argument]
    contrasts: [baba.group.argument-list, baba.group.self-reference-doubles]
    board: |
      rock  baba  key    baba  .
      .     .     .      .     .
      ROCK  AND   KEY    IS    GROUP
      BABA  NEAR  GROUP  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            rock  .     key  baba  .
            .     baba  .    .     .

  - id: baba/group/group-before-noun
    title: NEAR GROUP AND KEKE is false, and its NOT form is true only in 480
    covers: [baba.group.argument-list, baba.cond.no-abort]
    board: |
      rock  baba  keke   .      me    box   .    .
      .     .     .      .      .     .     .    .
      ROCK  IS    GROUP  .      .     .     .    .
      BABA  NEAR  GROUP  AND    KEKE  IS    YOU  .
      ME    NOT   NEAR   GROUP  AND   KEKE  IS   YOU
      BOX   IS    YOU    .      .     .     .    .
    steps:
      - do: down
        expect:
          board: |
            rock  baba  keke  .  me  .    .  .
            .     .     .     .  .   box  .  .
        expect@480:
          board: |
            rock  baba  keke  .  .   .    .  .
            .     .     .     .  me  box  .  .

  - id: baba/group/group-after-noun
    title: NEAR KEKE AND GROUP asks for the one member twice and for no Keke
    covers: [baba.group.argument-list]
    board: |
      keke  baba  rock   baba  rock   .   .
      .     .     .      .     .      .   .
      ROCK  IS    GROUP  .     .      .   .
      BABA  NEAR  KEKE   AND   GROUP  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            keke  baba  rock  .     rock  .  .
            .     .     .     baba  .     .  .

  - id: baba/group/larger-group-after-noun
    title: NEAR KEKE AND GROUP is false for a group of two
    covers: [baba.group.argument-list]
    board: |
      keke  baba  rock*2+key*2  me   .      .   .
      .     .     .             .    .      .   .
      ROCK  AND   KEY           IS   GROUP  .   .
      BABA  NEAR  KEKE          AND  GROUP  IS  YOU
      ME    NEAR  GROUP         IS   YOU    .   .
    steps:
      - do: down
        expect:
          board: |
            keke  baba  rock*2+key*2  .   .  .  .
            .     .     .             me  .  .  .

  - id: baba/group/group-in-own-condition
    title: GROUP and a noun work together as separate conditions
    covers: [baba.group.argument]
    board: |
      keke  baba  rock   baba  .     .      .   .
      .     .     .      .     .     .      .   .
      ROCK  IS    GROUP  .     .     .      .   .
      BABA  NEAR  KEKE   AND   NEAR  GROUP  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            keke  .     rock  baba  .  .  .  .
            .     baba  .     .     .  .  .  .

  - id: baba/group/not-on-group
    title: NOT ON GROUP holds if any member is missing
    covers: [baba.group.argument]
    board: |
      baba+rock+key  baba+rock  baba  .      .      .
      .              .          .     .      .      .
      ROCK           AND        KEY   IS     GROUP  .
      BABA           NOT        ON    GROUP  IS     YOU
    steps:
      - do: down
        expect:
          board: |
            baba+rock+key  rock  .     .  .  .
            .              baba  baba  .  .  .

  - id: baba/group/member-twice-needs-two
    title: A noun that is a member twice must be there twice
    covers: [baba.group.argument]
    board: |
      baba+rock*2  baba+rock  .      .    .
      .            .          .      .    .
      ROCK         IS         GROUP  AND  GROUP
      BABA         ON         GROUP  IS   YOU
    steps:
      - do: down
        expect:
          board: |
            rock*2  baba+rock  .  .  .
            baba    .          .  .  .

  - id: baba/group/absent-member-still-needed
    title: A member with no object on the board is still asked for
    covers: [baba.group.argument]
    board: |
      baba+rock  keke+rock  .       .   .
      .          .          .       .   .
      ROCK       AND        KEY     IS  GROUP
      ROCK       IS         GROUP2  .   .
      .          .          .       .   .
      BABA       ON         GROUP   IS  YOU
      KEKE       ON         GROUP2  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba+rock  rock  .  .  .
            .          keke  .  .  .

  - id: baba/group/memberless-group
    title: A group with no members is never near and always missing
    covers: [baba.group.argument]
    board: |
      baba  keke     me       box    .    .
      .     .        .        .      .    .
      BABA  NEAR     GROUP    IS     YOU  .
      KEKE  NOT      NEAR     GROUP  IS   YOU
      .     .        .        .      .    .
      ME    WITHOUT  GROUP    IS     YOU  .
      BOX   NOT      WITHOUT  GROUP  IS   YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .     .   box  .  .
            .     keke  me  .    .  .

  - id: baba/group/without-group
    title: WITHOUT GROUP holds once every member is gone
    covers: [baba.group.argument]
    board: |
      baba   rock     key    .   .
      .      .        .      .   .
      ROCK   AND      KEY    IS  GROUP
      GROUP  IS       WEAK   .   .
      BABA   IS       YOU    .   .
      BABA   WITHOUT  GROUP  IS  WIN
    steps:
      - do: right
        expect:
          status: playing
      - do: right
        expect:
          status: won

  - id: baba/group/on-not-group
    title: ON NOT GROUP needs an object of every known noun outside the group
    covers: [baba.group.argument]
    board: |
      baba+rock+key  baba+rock  baba+key  .      .   .
      .              .          .         .      .   .
      BABA           IS         GROUP     .      .   .
      BABA           ON         NOT       GROUP  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            rock+key  baba+rock  baba+key  .  .  .
            baba      .          .         .  .  .

  - id: baba/group/on-not-group-with-no-outsider
    title: ON NOT GROUP is false when every known noun is a member
    covers: [baba.group.argument]
    board: |
      baba+rock  keke  .     .      .      .    .
      .          .     .     .      .      .    .
      BABA       AND   KEKE  AND    ROCK   IS   GROUP
      BABA       ON    NOT   GROUP  IS     YOU  .
      .          .     .     .      .      .    .
      KEKE       NOT   ON    NOT    GROUP  IS   YOU
    steps:
      - do: down
        expect:
          board: |
            baba+rock  .     .  .  .  .  .
            .          keke  .  .  .  .  .

  - id: baba/group/conditional-member-stands-for-noun
    title: One rock that meets the membership condition makes every rock count as an argument
    covers: [baba.group.one-stands-for-all]
    board: |
      baba+rock  baba  rock+tile  .   .
      .          .     .          .   .
      ROCK       ON    TILE       IS  GROUP
      BABA       ON    GROUP      IS  YOU
    steps:
      - do: down
        expect:
          board: |
            rock  baba  rock+tile  .  .
            baba  .     .          .  .

  - id: baba/group/unmet-member-not-needed
    title: A conditional member that no object fulfils is not asked for
    covers: [baba.group.argument]
    contrasts: [baba.group.one-stands-for-all]
    board: |
      baba+key  baba+rock  .      .   .
      .         .          .      .   .
      ROCK      ON         TILE   IS  GROUP
      KEY       IS         GROUP  .   .
      .         .          .      .   .
      BABA      ON         GROUP  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            key   baba+rock  .  .  .
            baba  .          .  .  .

  - id: baba/group/self-reference-doubles
    title: A membership that names the group makes each plain member needed twice
    covers: [baba.group.self-reference-doubles]
    board: |
      baba+key*2  baba+key  .      .   .
      .           .         .      .   .
      KEY         IS        GROUP  .   .
      ROCK        ON        GROUP  IS  GROUP
      BABA        ON        GROUP  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            key*2  baba+key  .  .  .
            baba   .         .  .  .

  - id: baba/group/self-referring-member-needed-once
    title: A member admitted by naming the group is needed once, beside each plain member twice
    covers: [baba.group.self-reference-doubles]
    board: |
      baba+key*2+rock  baba+key*2  rock*2+key  .   .
      .                .           .           .   .
      KEY              IS          GROUP       .   .
      ROCK             ON          GROUP       IS  GROUP
      BABA             ON          GROUP       IS  YOU
    steps:
      - do: down
        expect:
          board: |
            key*2+rock  baba+key*2  rock*2+key  .  .
            baba        .           .           .  .

  - id: baba/group/chained-groups
    title: A group whose member's condition names another group is empty as an argument
    covers: [baba.group.chained-conditions]
    evidence: quirks-0061
    note: >-
      Every link holds on the board. But while GROUP2 is worked out, GROUP stands for what GROUP2 has so far, which is
      nothing.
    board: |
      wall  rock  flag    keke  .
      .     .     .       .     .
      ROCK  NEAR  WALL    IS    GROUP
      FLAG  NEAR  GROUP   IS    GROUP2
      KEKE  NEAR  GROUP2  IS    TURN
    steps:
      - do: wait
        expect:
          board: |
            wall  rock  flag  keke:right  .

  - id: baba/group/one-conditional-group
    title: A group with a conditional member works as an argument
    covers: [baba.group.argument]
    contrasts: [baba.group.chained-conditions]
    board: |
      wall  rock  flag   keke  .
      .     .     .      .     .
      ROCK  NEAR  WALL   IS    GROUP
      FLAG  NEAR  GROUP  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            wall  rock  .     keke  .
            .     .     flag  .     .

  - id: baba/group/conditional-empty-member
    title: Conditional empties get the group's rules but do not count as an argument
    covers: [baba.group.conditional-empty]
    evidence: quirks-0053
    note: The empties beside the rock become flags, yet Keke, beside one of them, is not NEAR GROUP.
    board: |
      rock   .       keke   .   .
      .      .       .      .   .
      EMPTY  NEXTTO  ROCK   IS  GROUP
      .      .       .      .   .
      GROUP  IS      FLAG   .   .
      .      .       .      .   .
      KEKE   NEAR    GROUP  IS  ME
      .      .       .      .   .
      EMPTY  IS      UP     .   .
    steps:
      - do: wait
        expect:
          board: |
            rock  flag  keke  .  .
            flag  .     .     .  .

  - id: baba/group/plain-empty-member
    title: EMPTY as a member without conditions counts as an argument
    covers: [baba.group.argument]
    contrasts: [baba.group.conditional-empty]
    board: |
      baba   .       baba   rock  .
      .      .       .      .     .
      EMPTY  IS      GROUP  .     .
      BABA   FACING  GROUP  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            .     .  baba  rock  .
            baba  .  .     .     .

  - id: baba/group/level-near-not-group
    title: The whole level is not NEAR NOT GROUP, although an outsider is on the board
    covers: [baba.group.level-near-not-group]
    evidence: quirks-0060
    note: The word LEVEL makes LEVEL a known noun outside the group, and the whole level is never near a level.
    board: |
      keke   rock  .      .      .   .
      .      .     .      .      .   .
      LEVEL  NEAR  NOT    GROUP  IS  MOVE
      .      .     .      .      .   .
      KEKE   IS    GROUP  .      .   .
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 0 }

  - id: baba/group/member-level-near-not-group
    title: The whole level is NEAR NOT GROUP when LEVEL is a member
    covers: [baba.group.argument]
    contrasts: [baba.group.level-near-not-group]
    board: |
      keke   rock  .      .      .      .
      .      .     .      .      .      .
      LEVEL  NEAR  NOT    GROUP  IS     MOVE
      KEKE   AND   LEVEL  IS     GROUP  .
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 1 }
