suite: baba
versions: [448, 480]
cases:
  - id: baba/group/group-transforms
    title: GROUP IS a noun transforms every member
    covers: [baba.group.subject]
    board: |
      baba  GROUP  .     IS  FLAG
      .     .      .     .   .
      keke  rock   key   .   .
      .     .      .     .   .
      KEKE  AND    ROCK  IS  GROUP
      BABA  IS     YOU   .   .
    steps:
      - do: right
        expect:
          board: |
            .     baba  GROUP  IS  FLAG
            .     .     .      .   .
            flag  flag  key    .   .

  - id: baba/group/group-has
    title: GROUP HAS makes a member drop
    covers: [baba.group.subject]
    board: |
      baba   box   .      .   .
      baba   rock  .      .   .
      .      .     .      .   .
      BOX    IS    GROUP  .   .
      GROUP  HAS   KEY    .   .
      BOX    AND   ROCK   IS  WEAK
      BABA   IS    YOU    .   .
    steps:
      - do: right
        expect:
          board: |
            .  baba+key  .  .  .
            .  baba      .  .  .

  - id: baba/group/group-makes
    title: GROUP MAKE makes a member create
    covers: [baba.group.subject]
    board: |
      keke   rock  .
      .      .     .
      KEKE   IS    GROUP
      GROUP  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            keke+key  rock  .

  - id: baba/group/group-make-all-not-expanded
    title: A member of a group that makes ALL makes each noun once
    covers: [baba.group.subject, baba.rules.all-target]
    board: |
      keke   .     rock
      .      .     .
      KEKE   IS    GROUP
      GROUP  MAKE  ALL
    steps:
      - do: wait
        expect:
          board: |
            keke+rock  .  rock

  - id: baba/group/has-group
    title: HAS GROUP drops one object for each membership
    covers: [baba.group.target]
    contrasts: [baba.group.verb-inherits-condition]
    board: |
      baba  box  .      .    .     .   .
      .     .    .      .    .     .   .
      KEY   AND  ROCK   AND  ROCK  IS  GROUP
      BOX   HAS  GROUP  .    .     .   .
      BOX   IS   WEAK   .    .     .   .
      BABA  IS   YOU    .    .     .   .
    steps:
      - do: right
        expect:
          board: |
            .  baba+key+rock*2  .  .  .  .  .

  - id: baba/group/has-group-conditional-member
    title: A member's condition is tested on the object that HAS GROUP
    covers: [baba.group.verb-inherits-condition]
    evidence: quirks-0059
    note: No Baba is on a Keke, but the first flag is, so that flag drops a Baba.
    board: |
      flag+keke  flag+rock  .      baba  .
      .          .          .      .     .
      BABA       ON         KEKE   IS    GROUP
      .          .          .      .     .
      FLAG       HAS        GROUP  .     .
      .          .          .      .     .
      FLAG       IS         WEAK   .     .
    steps:
      - do: wait
        expect:
          board: |
            baba+keke  rock  .  baba  .

  - id: baba/group/make-group
    title: MAKE GROUP creates every member
    covers: [baba.group.target]
    board: |
      keke  .     .      .   .
      .     .     .      .   .
      KEY   AND   ROCK   IS  GROUP
      KEKE  MAKE  GROUP  .   .
    steps:
      - do: wait
        expect:
          board: |
            keke+key+rock  .  .  .  .

  - id: baba/group/eat-group
    title: EAT GROUP eats any member
    covers: [baba.group.target]
    board: |
      baba  key  rock   box  .
      .     .    .      .    .
      KEY   AND  BOX    IS   GROUP
      BABA  EAT  GROUP  .    .
      BABA  IS   YOU    .    .
    steps:
      - do: [right, right, right]
        expect:
          board: |
            .  .  rock  baba  .

  - id: baba/group/fear-group
    title: FEAR GROUP flees from any member
    covers: [baba.group.target]
    board: |
      key   keke  .      .   .
      rock  keke  .      .   .
      .     .     .      .   .
      KEY   AND   BOX    IS  GROUP
      KEKE  FEAR  GROUP  .   .
    steps:
      - do: wait
        expect:
          board: |
            key   .     keke  .  .
            rock  keke  .     .  .

  - id: baba/group/follow-group
    title: FOLLOW GROUP faces the nearest object of any member
    covers: [baba.group.target]
    board: |
      key   .       keke:up  rock  .      box
      .     .       .        .     .      .
      BOX   AND     KEY      IS    GROUP  .
      KEKE  FOLLOW  GROUP    .     .      .
    steps:
      - do: wait
        expect:
          board: |
            key  .  keke:left  rock  .  box

  - id: baba/group/verb-not-group
    title: A verb with NOT GROUP cancels that verb for each member
    covers: [baba.group.target]
    board: |
      keke  .     .      .      .
      .     .     .      .      .
      KEY   IS    GROUP  .      .
      KEKE  MAKE  KEY    AND    ROCK
      KEKE  MAKE  NOT    GROUP  .
    steps:
      - do: wait
        expect:
          board: |
            keke+rock  .  .  .  .

  - id: baba/group/verb-not-group-conditional-member
    title: A member's condition is tested on the subject of a verb with NOT GROUP
    covers: [baba.group.verb-inherits-condition]
    board: |
      keke+tile  keke  .     .      .
      .          .     .     .      .
      KEY        ON    TILE  IS     GROUP
      KEKE       MAKE  KEY   .      .
      KEKE       MAKE  NOT   GROUP  .
    steps:
      - do: wait
        expect:
          board: |
            keke+tile  keke+key  .  .  .

  - id: baba/group/group-verb-group
    title: A verb between two groups joins every member of one to every member of the other
    covers: [baba.group.subject, baba.group.target]
    board: |
      keke   me    baba    .   .
      .      .     .       .   .
      KEKE   AND   ME      IS  GROUP
      KEY    AND   ROCK    IS  GROUP2
      GROUP  MAKE  GROUP2  .   .
    steps:
      - do: wait
        expect:
          board: |
            keke+key+rock  me+key+rock  baba  .  .

  - id: baba/group/group-verb-group-conditions
    title: Between two groups, the conditions of both members are tested on the subject
    covers: [baba.group.verb-inherits-condition]
    board: |
      keke+tile+box  keke+tile  keke+box  .   .
      .              .          .         .   .
      KEKE           ON         TILE      IS  GROUP
      KEY            ON         BOX       IS  GROUP2
      GROUP          MAKE       GROUP2    .   .
    steps:
      - do: wait
        expect:
          board: |
            keke+tile+box+key  keke+tile  keke+box  .  .

  - id: baba/group/outsiders-verb-group
    title: NOT GROUP with a verb and GROUP joins every outsider to every member
    covers: [baba.group.outsiders, baba.group.target]
    board: |
      keke  me     rock  .      .
      .     .      .     .      .
      ROCK  AND    KEY   IS     GROUP
      NOT   GROUP  MAKE  GROUP  .
    steps:
      - do: wait
        expect:
          board: |
            keke+rock+key  me+rock+key  rock  .  .

  - id: baba/group/group-verb-not-group
    title: GROUP with a verb and NOT GROUP2 suppresses the rule between the two groups, but not a member's own
    covers: [baba.group.target]
    board: |
      keke   .     .       .
      .      .     .       .
      KEKE   IS    GROUP   .
      KEY    IS    GROUP2  .
      GROUP  MAKE  GROUP2  .
      GROUP  MAKE  NOT     GROUP2
      KEKE   MAKE  KEY     .
    steps:
      - do: wait
        expect:
          board: |
            keke+key  .  .  .

  - id: baba/group/group-verb-not-group-conditional
    title: A conditional verb with NOT GROUP2 suppresses the rule between two groups where it holds
    covers: [baba.group.target]
    board: |
      keke+tile  keke  .       .     .    .
      .          .     .       .     .    .
      KEKE       IS    GROUP   .     .    .
      KEY        IS    GROUP2  .     .    .
      GROUP      MAKE  GROUP2  .     .    .
      GROUP      ON    TILE    MAKE  NOT  GROUP2
    steps:
      - do: wait
        expect:
          board: |
            keke+tile  keke+key  .  .  .  .

  - id: baba/group/group-is-group
    title: GROUP IS GROUP protects the members, from each other too
    covers: [baba.group.is-itself]
    board: |
      keke   me   rock   .   .
      .      .    .      .   .
      KEKE   AND  ME     IS  GROUP
      GROUP  IS   GROUP  .   .
      .      .    .      .   .
      KEKE   AND  ROCK   IS  FLAG
    steps:
      - do: wait
        expect:
          board: |
            keke  me  flag  .  .

  - id: baba/group/conditional-outsider-verb-group
    title: A member that fails its condition is NOT GROUP for a verb between groups
    covers: [baba.group.outsiders, baba.group.target]
    board: |
      keke+tile  keke   .       .       .
      .          .      .       .       .
      KEKE       ON     TILE    IS      GROUP
      TILE       AND    KEY     IS      GROUP
      KEY        IS     GROUP2  .       .
      .          .      .       .       .
      NOT        GROUP  MAKE    GROUP2  .
    steps:
      - do: wait
        expect:
          board: |
            keke+tile  keke+key  .  .  .

  - id: baba/group/member-has
    title: GROUP HAS KEY makes one member drop a key
    covers: [baba.group.subject]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     GROUP
      GROUP  HAS    KEY
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull+key  .

  - id: baba/group/eats-the-one-member
    title: BABA EAT GROUP eats a member, and nothing else
    covers: [baba.group.target]
    board: |
      baba  rock  key
      BABA  IS    YOU
      ROCK  IS    GROUP
      BABA  EAT   GROUP
    steps:
      - do: [right, right]
        expect:
          board: |
            .  .  baba+key

  - id: baba/group/group-is-group-keeps-one-member
    title: GROUP IS GROUP keeps a member from a transformation that a push forms
    covers: [baba.group.is-itself]
    board: |
      baba   ROCK  .      IS  KEY
      rock   .     .      .   .
      BABA   IS    YOU    .   .
      ROCK   IS    GROUP  .   .
      GROUP  IS    GROUP  .   .
    steps:
      - do: right
        expect:
          board: |
            .     baba  ROCK  IS  KEY
            rock  .     .     .   .
