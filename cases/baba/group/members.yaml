suite: baba
versions: [448, 480]
cases:
  - id: baba/group/three-groups
    title: The three groups have separate members
    covers: [baba.group.membership, baba.word.group, baba.word.group2, baba.word.group3]
    board: |
      .       baba  .
      .       keke  .
      .       rock  .
      .       .     .
      BABA    IS    GROUP
      KEKE    IS    GROUP2
      ROCK    IS    GROUP3
      GROUP2  IS    NUDGELEFT
      GROUP3  IS    NUDGERIGHT
    steps:
      - do: wait
        expect:
          board: |
            .     baba  .
            keke  .     .
            .     .     rock

  - id: baba/group/membership-transforms-nothing
    title: IS GROUP does not turn one member into another
    covers: [baba.group.membership]
    board: |
      baba   keke  .
      .      .     .
      BABA   IS    GROUP
      KEKE   IS    GROUP
      GROUP  IS    YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  keke

  - id: baba/group/membership-formed-by-push
    title: A noun that joins a group has its rules in the same turn
    covers: [baba.group.membership]
    board: |
      baba   BABA  .    IS  GROUP
      .      .     .    .   .
      BABA   IS    YOU  .   .
      GROUP  IS    WIN  .   .
    steps:
      - do: wait
        expect:
          status: playing
      - do: right
        expect:
          status: won

  - id: baba/group/membership-twice
    title: A noun that is a member twice has the group's rules twice
    covers: [baba.group.membership]
    board: |
      keke   .    .      .   .
      rock   .    .      .   .
      .      .    .      .   .
      KEKE   AND  ROCK   IS  GROUP
      KEKE   IS   GROUP  .   .
      GROUP  IS   MOVE   .   .
    steps:
      - do: wait
        expect:
          board: |
            .  .     keke  .  .
            .  rock  .     .  .

  - id: baba/group/membership-conditional
    title: A member's condition and the group rule's must both hold
    covers: [baba.group.membership]
    board: |
      baba+tile+key  baba+tile  baba+key  .   .
      .              .          .         .   .
      BABA           ON         TILE      IS  GROUP
      GROUP          ON         KEY       IS  YOU
    steps:
      - do: down
        expect:
          board: |
            tile+key  baba+tile  baba+key  .  .
            baba      .          .         .  .

  - id: baba/group/membership-through-all
    title: ALL IS GROUP makes a member of every ordinary noun
    covers: [baba.group.membership]
    board: |
      baba   keke  KEY
      .      .     .
      ALL    IS    GROUP
      GROUP  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            .     .     KEY
            baba  keke  .

  - id: baba/group/membership-through-not
    title: NOT BABA IS GROUP makes a member of every other ordinary noun, once
    covers: [baba.group.membership]
    board: |
      baba   .     .     .
      keke   .     .     .
      KEY    .     .     .
      .      .     .     .
      NOT    BABA  IS    GROUP
      GROUP  IS    MOVE  .
    steps:
      - do: wait
        expect:
          board: |
            baba  .     .  .
            .     keke  .  .
            KEY   .     .  .

  - id: baba/group/membership-through-not-all
    title: NOT ALL IS GROUP makes a member of text and of no ordinary noun
    covers: [baba.group.membership]
    board: |
      KEY+tile  rock+tile  .     .      .
      .         .          .     .      .
      NOT       ALL        IS    GROUP  .
      GROUP     ON         TILE  IS     YOU
    steps:
      - do: down
        expect:
          board: |
            tile  rock+tile  .  .  .
            KEY   .          .  .  .

  - id: baba/group/text-member
    title: Text can be a member
    covers: [baba.group.membership]
    board: |
      baba   KEY  .      .
      .      .    .      .
      TEXT   IS   GROUP  .
      GROUP  IS   NOT    PUSH
      BABA   IS   YOU    .
    steps:
      - do: right
        expect:
          board: |
            .  baba+KEY  .  .

  - id: baba/group/level-member
    title: The whole level can be a member
    covers: [baba.group.membership]
    board: |
      LEVEL  IS  GROUP
      GROUP  IS  YOU
    steps:
      - do: right
        expect:
          level: { x: 1, y: 0 }

  - id: baba/group/exclusion
    title: IS NOT GROUP takes a noun out of that group alone
    covers: [baba.group.exclusion]
    contrasts: [baba.group.negated-exclusion]
    board: |
      baba   keke  rock   .
      .      .     .      .
      ALL    IS    GROUP  .
      KEKE   IS    NOT    GROUP
      ROCK   IS    NOT    GROUP2
      GROUP  IS    YOU    .
    steps:
      - do: down
        expect:
          board: |
            .     keke  .     .
            baba  .     rock  .

  - id: baba/group/exclusion-with-negated-subject
    title: NOT BABA IS NOT GROUP excludes nobody
    covers: [baba.group.negated-exclusion]
    board: |
      baba   keke  .     .    .
      .      .     .     .    .
      BABA   AND   KEKE  IS   GROUP
      NOT    BABA  IS    NOT  GROUP
      .      .     .     .    .
      GROUP  IS    YOU   .    .
    steps:
      - do: down
        expect:
          board: |
            .     .     .  .  .
            baba  keke  .  .  .

  - id: baba/group/exclusion-conditional
    title: A conditional exclusion takes out the objects for which it holds
    covers: [baba.group.exclusion]
    board: |
      baba+tile  baba  .      .   .    .
      .          .     .      .   .    .
      BABA       IS    GROUP  .   .    .
      BABA       ON    TILE   IS  NOT  GROUP
      GROUP      IS    YOU    .   .    .
    steps:
      - do: down
        expect:
          board: |
            baba+tile  .     .  .  .  .
            .          baba  .  .  .  .

  - id: baba/group/group-cancels
    title: A negative rule about a group cancels its members' own rules
    covers: [baba.group.property, baba.rules.cancel]
    board: |
      baba   keke  .      .    .
      .      .     .      .    .
      KEKE   IS    GROUP  .    .
      GROUP  IS    NOT    YOU  .
      BABA   AND   KEKE   IS   YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  .  .  .
            baba  .     .  .  .

  - id: baba/group/member-cancels
    title: A member's negative rule cancels what it has from the group
    covers: [baba.group.property, baba.rules.cancel]
    board: |
      baba   keke  .     .    .
      .      .     .     .    .
      BABA   AND   KEKE  IS   GROUP
      GROUP  IS    YOU   .    .
      KEKE   IS    NOT   YOU  .
    steps:
      - do: down
        expect:
          board: |
            .     keke  .  .  .
            baba  .     .  .  .

  - id: baba/group/outsiders
    title: NOT GROUP stands for the other ordinary nouns, and not for text
    covers: [baba.group.outsiders]
    board: |
      baba  keke   rock   KEY
      .     .      .      .
      KEKE  IS     GROUP  .
      NOT   GROUP  IS     YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  .     KEY
            baba  .     rock  .

  - id: baba/group/outsiders-of-empty-group
    title: With no members, NOT GROUP stands for every ordinary noun
    covers: [baba.group.outsiders]
    board: |
      baba  keke   .   .
      .     .      .   .
      NOT   GROUP  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     .     .  .
            baba  keke  .  .

  - id: baba/group/outsiders-conditional
    title: An object that meets none of its noun's membership conditions is NOT GROUP
    covers: [baba.group.outsiders]
    board: |
      baba+tile  baba+key  baba  .    .
      .          .         .     .    .
      BABA       ON        TILE  IS   GROUP
      BABA       ON        KEY   IS   GROUP
      TILE       AND       KEY   IS   GROUP
      NOT        GROUP     IS    YOU  .
    steps:
      - do: down
        expect:
          board: |
            baba+tile  baba+key  .     .  .
            .          .         baba  .  .

  - id: baba/group/outsiders-excluded
    title: An excluded noun is NOT GROUP
    covers: [baba.group.outsiders, baba.group.exclusion]
    board: |
      baba  keke   .     .      .
      .     .      .     .      .
      BABA  AND    KEKE  IS     GROUP
      KEKE  IS     NOT   GROUP  .
      .     .      .     .      .
      NOT   GROUP  IS    YOU    .
    steps:
      - do: down
        expect:
          board: |
            baba  .     .  .  .
            .     keke  .  .  .

  - id: baba/group/mimic-joins-group
    title: A mimic of a member joins the group, and gets its rules once
    covers: [baba.group.mimic]
    board: |
      baba   .      .
      keke   .      .
      .      .      .
      KEKE   IS     GROUP
      GROUP  IS     MOVE
      BABA   MIMIC  KEKE
    steps:
      - do: wait
        expect:
          board: |
            .  baba  .
            .  keke  .

  - id: baba/group/group-mimics
    title: GROUP MIMIC gives the copies to the members
    covers: [baba.group.mimic]
    board: |
      baba   rock   .
      .      .      .
      BABA   IS     GROUP
      GROUP  MIMIC  KEKE
      KEKE   IS     YOU
    steps:
      - do: down
        expect:
          board: |
            .     rock  .
            baba  .     .

  - id: baba/group/mimic-group
    title: MIMIC GROUP copies the rules written about the group, and not the members' own
    covers: [baba.group.mimic]
    board: |
      baba   .      .      .    .
      keke   .      .      .    .
      .      .      .      .    .
      KEKE   IS     GROUP  AND  MOVE
      GROUP  IS     MOVE   .    .
      BABA   MIMIC  GROUP  .    .
    steps:
      - do: wait
        expect:
          board: |
            .  baba  .     .  .
            .  .     keke  .  .

  - id: baba/group/negated-exclusion-admits-nobody
    title: NOT BABA IS NOT GROUP makes nothing a member
    covers: [baba.rules.not-target]
    board: |
      baba   water  .     .    .
      BABA   IS     YOU   .    .
      .      .      .     .    .
      GROUP  IS     SINK  .    .
      .      .      .     .    .
      NOT    BABA   IS    NOT  GROUP
    steps:
      - do: right
        expect:
          board: |
            .  baba+water  .  .  .
