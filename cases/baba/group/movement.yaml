suite: baba
versions: [448, 480]
cases:
  - id: baba/group/you
    title: GROUP IS YOU moves every member
    covers: [baba.group.property, baba.word.group]
    board: |
      baba   keke  rock  .   .
      .      .     .     .   .
      BABA   AND   KEKE  IS  GROUP
      GROUP  IS    YOU   .   .
    steps:
      - do: down
        expect:
          board: |
            .     .     rock  .  .
            baba  keke  .     .  .

  - id: baba/group/you2
    title: GROUP IS YOU2 moves the members on the second keys
    covers: [baba.group.property]
    board: |
      keke   baba  .
      .      .     .
      KEKE   IS    GROUP
      GROUP  IS    YOU2
      BABA   IS    YOU
    steps:
      - do: down2
        expect:
          board: |
            .     baba  .
            keke  .     .

  - id: baba/group/move
    title: GROUP IS MOVE moves a member and turns it around at the border
    covers: [baba.group.property]
    board: |
      keke:left  .   rock
      .          .   .
      KEKE       IS  GROUP
      GROUP      IS  MOVE
    steps:
      - do: wait
        expect:
          board: |
            .  keke  rock

  - id: baba/group/auto
    title: GROUP IS AUTO moves a member, which stays put at the border
    covers: [baba.group.property]
    board: |
      keke   .   keke
      rock   .   .
      .      .   .
      KEKE   IS  GROUP
      GROUP  IS  AUTO
    steps:
      - do: wait
        expect:
          board: |
            .     keke  keke
            rock  .     .

  - id: baba/group/chill
    title: GROUP IS CHILL moves a member one tile in some direction
    covers: [baba.group.property]
    board: |
      rock   .     .
      .      keke  .
      .      .     .
      .      .     .
      KEKE   IS    GROUP
      GROUP  IS    CHILL
    steps:
      - do: wait
        expect:
          $oneOf:
            - board: |
                rock  keke  .
                .     .     .
                .     .     .
            - board: |
                rock  .  .
                keke  .  .
                .     .  .
            - board: |
                rock  .  .
                .     .  keke
                .     .  .
            - board: |
                rock  .     .
                .     .     .
                .     keke  .

  - id: baba/group/nudgeright
    title: GROUP IS NUDGERIGHT moves a member right
    covers: [baba.group.property]
    board: |
      keke:up  .   rock
      .        .   .
      KEKE     IS  GROUP
      GROUP    IS  NUDGERIGHT
    steps:
      - do: wait
        expect:
          board: |
            .  keke  rock

  - id: baba/group/nudgeup
    title: GROUP IS NUDGEUP moves a member up
    covers: [baba.group.property]
    board: |
      .      .     .
      keke   rock  .
      .      .     .
      KEKE   IS    GROUP
      GROUP  IS    NUDGEUP
    steps:
      - do: wait
        expect:
          board: |
            keke  .     .
            .     rock  .

  - id: baba/group/nudgeleft
    title: GROUP IS NUDGELEFT moves a member left
    covers: [baba.group.property]
    board: |
      .      keke  rock
      .      .     .
      KEKE   IS    GROUP
      GROUP  IS    NUDGELEFT
    steps:
      - do: wait
        expect:
          board: |
            keke  .  rock

  - id: baba/group/nudgedown
    title: GROUP IS NUDGEDOWN moves a member down
    covers: [baba.group.property]
    board: |
      keke   rock  .
      .      .     .
      KEKE   IS    GROUP
      GROUP  IS    NUDGEDOWN
    steps:
      - do: wait
        expect:
          board: |
            .     rock  .
            keke  .     .

  - id: baba/group/shift
    title: GROUP IS SHIFT makes a member carry what is on it
    covers: [baba.group.property]
    board: |
      belt+rock  .   .
      .          .   .
      BELT       IS  GROUP
      GROUP      IS  SHIFT
    steps:
      - do: wait
        expect:
          board: |
            belt  rock  .

  - id: baba/group/fall
    title: GROUP IS FALL drops a member
    covers: [baba.group.property]
    board: |
      keke   rock  .
      .      .     .
      .      .     .
      KEKE   IS    GROUP
      GROUP  IS    FALL
    steps:
      - do: wait
        expect:
          board: |
            .     rock  .
            .     .     .
            keke  .     .

  - id: baba/group/fallright
    title: GROUP IS FALLRIGHT drops a member to the right
    covers: [baba.group.property]
    board: |
      keke   .   .
      rock   .   .
      .      .   .
      KEKE   IS  GROUP
      GROUP  IS  FALLRIGHT
    steps:
      - do: wait
        expect:
          board: |
            .     .  keke
            rock  .  .

  - id: baba/group/fallup
    title: GROUP IS FALLUP drops a member upward
    covers: [baba.group.property]
    board: |
      .      .     .
      .      .     .
      keke   rock  .
      .      .     .
      KEKE   IS    GROUP
      GROUP  IS    FALLUP
    steps:
      - do: wait
        expect:
          board: |
            keke  .     .
            .     .     .
            .     rock  .

  - id: baba/group/fallleft
    title: GROUP IS FALLLEFT drops a member to the left
    covers: [baba.group.property]
    board: |
      .      .   keke
      .      .   rock
      .      .   .
      KEKE   IS  GROUP
      GROUP  IS  FALLLEFT
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .
            .     .  rock

  - id: baba/group/tele
    title: GROUP IS TELE links the objects of one member, and not those of different members
    covers: [baba.group.property]
    board: |
      baba   ice  .     ice  love
      .      .    .     .    .
      ICE    AND  LOVE  IS   GROUP
      GROUP  IS   TELE  .    .
      BABA   IS   YOU   .    .
    steps:
      - do: right
        expect:
          board: |
            .  ice  .  ice+baba  love

  - id: baba/group/back
    title: GROUP IS BACK takes back a member's moves
    covers: [baba.group.property]
    board: |
      keke   .    .      .   .
      baba   .    .      .   .
      .      .    .      .   .
      KEKE   IS   GROUP  .   .
      GROUP  IS   BACK   .   .
      KEKE   AND  BABA   IS  YOU
    steps:
      - do: [right, right]
        expect:
          board: |
            .  keke  .     .  .
            .  .     baba  .  .

  - id: baba/group/select
    title: GROUP IS SELECT moves a member onto a level icon
    covers: [baba.group.property]
    board: |
      keke   level  .
      rock   level  .
      .      .      .
      KEKE   IS     GROUP
      GROUP  IS     SELECT
    steps:
      - do: right
        expect:
          board: |
            .     keke+level  .
            rock  level       .

  - id: baba/group/right
    title: GROUP IS RIGHT turns a member right
    covers: [baba.group.property]
    board: |
      keke:up  rock:up  .
      .        .        .
      KEKE     IS       GROUP
      GROUP    IS       RIGHT
    steps:
      - do: wait
        expect:
          board: |
            keke:right  rock:up  .

  - id: baba/group/up
    title: GROUP IS UP turns a member up
    covers: [baba.group.property]
    board: |
      keke   rock  .
      .      .     .
      KEKE   IS    GROUP
      GROUP  IS    UP
    steps:
      - do: wait
        expect:
          board: |
            keke:up  rock:right  .

  - id: baba/group/left
    title: GROUP IS LEFT turns a member left
    covers: [baba.group.property]
    board: |
      keke   rock  .
      .      .     .
      KEKE   IS    GROUP
      GROUP  IS    LEFT
    steps:
      - do: wait
        expect:
          board: |
            keke:left  rock:right  .

  - id: baba/group/down
    title: GROUP IS DOWN turns a member down
    covers: [baba.group.property]
    board: |
      keke   rock  .
      .      .     .
      KEKE   IS    GROUP
      GROUP  IS    DOWN
    steps:
      - do: wait
        expect:
          board: |
            keke:down  rock:right  .

  - id: baba/group/turn
    title: GROUP IS TURN turns a member clockwise each turn
    covers: [baba.group.property]
    board: |
      keke   rock  .
      .      .     .
      KEKE   IS    GROUP
      GROUP  IS    TURN
    steps:
      - do: wait
        expect:
          board: |
            keke:down  rock:right  .
      - do: wait
        expect:
          board: |
            keke:left  rock:right  .

  - id: baba/group/deturn
    title: GROUP IS DETURN turns a member anticlockwise each turn
    covers: [baba.group.property]
    board: |
      keke   rock  .
      .      .     .
      KEKE   IS    GROUP
      GROUP  IS    DETURN
    steps:
      - do: wait
        expect:
          board: |
            keke:up  rock:right  .
      - do: wait
        expect:
          board: |
            keke:left  rock:right  .
