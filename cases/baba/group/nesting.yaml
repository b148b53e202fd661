suite: baba
versions: [448, 480]
cases:
  - id: baba/group/transfer
    title: GROUP IS GROUP2 passes members one way
    covers: [baba.group.transfer]
    contrasts: [baba.group.transfer-shares-conditions, baba.group.transfer-drops-exclusions]
    board: |
      keke    .   .
      rock    .   .
      .       .   .
      KEKE    IS  GROUP
      ROCK    IS  GROUP2
      GROUP   IS  GROUP2
      GROUP   IS  MOVE
      GROUP2  IS  MOVE
    steps:
      - do: wait
        expect:
          board: |
            .  .     keke
            .  rock  .

  - id: baba/group/transfer-shares-conditions
    title: A plain member must meet another member's condition to be passed on
    covers: [baba.group.transfer-shares-conditions]
    board: |
      keke+rock  keke  .       .   .
      .          .     .       .   .
      BABA       ON    ROCK    IS  GROUP
      KEKE       IS    GROUP   .   .
      GROUP      IS    GROUP2  .   .
      GROUP2     IS    YOU     .   .
    steps:
      - do: down
        expect:
          board: |
            rock  keke  .  .  .
            keke  .     .  .  .

  - id: baba/group/transfer-drops-exclusions
    title: An excluded noun is still passed on
    covers: [baba.group.transfer-drops-exclusions]
    board: |
      keke    rock  .       .
      .       .     .       .
      KEKE    IS    GROUP   .
      KEKE    IS    NOT     GROUP
      GROUP   IS    GROUP2  .
      GROUP2  IS    YOU     .
    steps:
      - do: down
        expect:
          board: |
            .     rock  .  .
            keke  .     .  .

  - id: baba/group/transfer-conditional
    title: A condition on GROUP IS GROUP2 is tested on each member
    covers: [baba.group.transfer]
    board: |
      keke+tile  keke  .      .   .
      .          .     .      .   .
      KEKE       IS    GROUP  .   .
      GROUP      ON    TILE   IS  GROUP2
      GROUP2     IS    YOU    .   .
    steps:
      - do: down
        expect:
          board: |
            tile  keke  .  .  .
            keke  .     .  .  .

  - id: baba/group/transfer-chain
    title: Members pass along a chain of groups that is written backward
    covers: [baba.group.transfer]
    contrasts: [baba.group.transfer-once]
    board: |
      keke    rock  .
      .       .     .
      KEKE    IS    GROUP
      GROUP2  IS    GROUP3
      GROUP   IS    GROUP2
      GROUP3  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            .     rock  .
            keke  .     .

  - id: baba/group/transfer-misses-late-member
    title: A group that already has a member passes on none that arrive by a later rule
    covers: [baba.group.transfer-once]
    board: |
      keke    rock  .
      .       .     .
      KEKE    IS    GROUP
      ROCK    IS    GROUP2
      GROUP2  IS    GROUP3
      GROUP   IS    GROUP2
      GROUP3  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            keke  .     .
            .     rock  .

  - id: baba/group/transfer-circle
    title: Two groups that pass members to each other return each member once
    covers: [baba.group.transfer]
    board: |
      keke    .   .
      .       .   .
      KEKE    IS  GROUP
      GROUP   IS  GROUP2
      GROUP2  IS  GROUP
      GROUP   IS  MOVE
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            .  .  keke

  - id: baba/group/transfer-exclusion
    title: GROUP IS NOT GROUP2 takes the members of one out of the other
    covers: [baba.group.transfer]
    board: |
      keke    rock  .      .       .
      .       .     .      .       .
      KEKE    IS    GROUP  .       .
      KEKE    AND   ROCK   IS      GROUP2
      GROUP   IS    NOT    GROUP2  .
      GROUP2  IS    YOU    .       .
    steps:
      - do: down
        expect:
          board: |
            keke  .     .  .  .
            .     rock  .  .  .

  - id: baba/group/complement
    title: NOT GROUP IS GROUP2 puts the other nouns into GROUP2
    covers: [baba.group.complement]
    contrasts: [baba.group.not-group-group2]
    board: |
      baba    keke   KEY    .
      .       .      .      .
      BABA    IS     GROUP  .
      NOT     GROUP  IS     GROUP2
      .       .      .      .
      GROUP2  IS     YOU    .
    steps:
      - do: down
        expect:
          board: |
            baba  .     KEY  .
            .     keke  .    .

  - id: baba/group/complement-omits-conditional-member
    title: A conditional member is left out of the complement even when its condition is false
    covers: [baba.group.not-group-group2]
    evidence: quirks-0062
    board: |
      baba    keke   .      .       .
      .       .      .      .       .
      BABA    ON     EMPTY  IS      GROUP
      .       .      .      .       .
      NOT     GROUP  IS     GROUP2  .
      .       .      .      .       .
      GROUP2  IS     TURN   .       .
    steps:
      - do: wait
        expect:
          board: |
            baba:right  keke:down  .  .  .

  - id: baba/group/complement-conditional
    title: A condition on NOT GROUP IS GROUP2 is tested on each noun found
    covers: [baba.group.complement]
    board: |
      baba+tile  keke+tile  keke   .     .   .
      .          .          .      .     .   .
      BABA       IS         GROUP  .     .   .
      NOT        GROUP      ON     TILE  IS  GROUP2
      GROUP2     IS         YOU    .     .   .
    steps:
      - do: down
        expect:
          board: |
            baba+tile  tile  keke  .  .  .
            .          keke  .     .  .  .

  - id: baba/group/complement-exclusion
    title: NOT GROUP IS NOT GROUP2 takes the other nouns out of GROUP2
    covers: [baba.group.complement]
    board: |
      baba    keke   .      .    .
      .       .      .      .    .
      BABA    IS     GROUP  .    .
      BABA    AND    KEKE   IS   GROUP2
      NOT     GROUP  IS     NOT  GROUP2
      .       .      .      .    .
      GROUP2  IS     YOU    .    .
    steps:
      - do: down
        expect:
          board: |
            .     keke  .  .  .
            baba  .     .  .  .

  - id: baba/group/complement-of-complement
    title: The complement of a complement is the first group again
    covers: [baba.group.complement]
    board: |
      baba    keke    .      .
      .       .       .      .
      BABA    IS      GROUP  .
      NOT     GROUP   IS     GROUP2
      NOT     GROUP2  IS     GROUP3
      GROUP3  IS      YOU    .
    steps:
      - do: down
        expect:
          board: |
            .     keke  .  .
            baba  .     .  .

  - id: baba/group/complement-ignores-transfers
    title: A noun that is a member only through another group is in the complement too
    covers: [baba.group.complement]
    board: |
      baba    keke   .       .
      .       .      .       .
      BABA    IS     GROUP   .
      KEKE    IS     GROUP3  .
      GROUP3  IS     GROUP   .
      NOT     GROUP  IS      GROUP2
      .       .      .       .
      GROUP2  IS     YOU     .
    steps:
      - do: down
        expect:
          board: |
            baba  .     .  .
            .     keke  .  .

  - id: baba/group/outsider-loops
    title: NOT GROUP IS GROUP ends in an infinite loop when an outsider is on the board
    covers: [baba.group.self-contradiction, baba.loop.crash]
    contrasts: [baba.group.not-group-loop]
    evidence: quirks-0054
    board: |
      keke  .      .   .
      .     .      .   .
      NOT   GROUP  IS  GROUP
    steps:
      - do: wait
        expect:
          status: infinite-loop
          objects: []

  - id: baba/group/no-outsider-no-loop
    title: NOT GROUP IS GROUP is harmless when every object is a member
    covers: [baba.group.not-group-loop]
    evidence: quirks-0055
    board: |
      keke  .      .      .
      .     .      .      .
      NOT   GROUP  IS     GROUP
      .     .      .      .
      KEKE  IS     GROUP  .
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            keke  .  .  .

  - id: baba/group/outsider-loops-on-condition
    title: A conditional NOT GROUP IS GROUP loops only once an outsider meets the condition
    covers: [baba.group.not-group-loop]
    evidence: quirks-0056
    board: |
      baba  .      keke  .     .   .
      .     .      .     .     .   .
      BABA  IS     YOU   .     .   .
      .     .      .     .     .   .
      NOT   GROUP  ON    BABA  IS  GROUP
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba  keke  .  .  .
      - do: right
        expect:
          status: infinite-loop
          objects: []

  - id: baba/group/conditional-member-loops-as-outsider
    title: NOT GROUP IS GROUP loops once a conditional member stops meeting its condition
    covers: [baba.group.not-group-loop]
    board: |
      baba+tile  tile   .      .      .
      .          .      .      .      .
      BABA       ON     TILE   IS     GROUP
      TILE       IS     GROUP  .      .
      .          .      .      .      .
      NOT        GROUP  IS     GROUP  .
      BABA       IS     YOU    .      .
    steps:
      - do: right
        expect:
          status: playing
          board: |
            tile  baba+tile  .  .  .
      - do: right
        expect:
          status: infinite-loop

  - id: baba/group/member-loops
    title: GROUP IS NOT GROUP ends in an infinite loop when a member is on the board
    covers: [baba.group.self-contradiction, baba.loop.crash]
    contrasts: [baba.group.self-negation-loop]
    evidence: quirks-0057
    board: |
      keke   .   .      .
      .      .   .      .
      GROUP  IS  NOT    GROUP
      .      .   .      .
      KEKE   IS  GROUP  .
    steps:
      - do: wait
        expect:
          status: infinite-loop
          objects: []

  - id: baba/group/no-member-no-loop
    title: GROUP IS NOT GROUP is harmless when no member has an object, even with EMPTY and LEVEL as members
    covers: [baba.group.self-negation-loop]
    evidence: quirks-0058
    board: |
      rock   .    .      .      .      .   .
      .      .    .      .      .      .   .
      GROUP  IS   NOT    GROUP  .      .   .
      .      .    .      .      .      .   .
      KEKE   AND  EMPTY  AND    LEVEL  IS  GROUP
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            rock  .  .  .  .  .  .

  - id: baba/group/member-loops-on-condition
    title: GROUP IS NOT GROUP loops only once a conditional member meets its condition
    covers: [baba.group.self-negation-loop]
    board: |
      baba   .   tile  .      .
      .      .   .     .      .
      BABA   ON  TILE  IS     GROUP
      GROUP  IS  NOT   GROUP  .
      BABA   IS  YOU   .      .
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba  tile  .  .
      - do: right
        expect:
          status: infinite-loop

  - id: baba/group/outsiders-excluded-from-own-group
    title: NOT GROUP IS NOT GROUP does nothing
    covers: [baba.group.self-contradiction]
    board: |
      baba   keke   .      .    .
      .      .      .      .    .
      BABA   IS     GROUP  .    .
      NOT    GROUP  IS     NOT  GROUP
      .      .      .      .    .
      GROUP  IS     YOU    .    .
    steps:
      - do: down
        expect:
          status: playing
          board: |
            .     keke  .  .  .
            baba  .     .  .  .
