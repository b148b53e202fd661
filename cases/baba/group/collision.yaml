suite: baba
versions: [448, 480]
cases:
  - id: baba/group/stop
    title: GROUP IS STOP makes a member block
    covers: [baba.group.property]
    board: |
      baba   wall  .
      baba   rock  .
      .      .     .
      WALL   IS    GROUP
      GROUP  IS    STOP
      BABA   IS    YOU
    steps:
      - do: right
        expect:
          board: |
            baba  wall       .
            .     baba+rock  .

  - id: baba/group/push
    title: GROUP IS PUSH lets a member be pushed
    covers: [baba.group.property]
    board: |
      baba   box   .
      baba   rock  .
      .      .     .
      BOX    IS    GROUP
      GROUP  IS    PUSH
      BABA   IS    YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba       box
            .  baba+rock  .

  - id: baba/group/pull
    title: GROUP IS PULL lets a member be pulled
    covers: [baba.group.property]
    board: |
      box    baba  .
      rock   baba  .
      .      .     .
      BOX    IS    GROUP
      GROUP  IS    PULL
      BABA   IS    YOU
    steps:
      - do: right
        expect:
          board: |
            .     box  baba
            rock  .    baba

  - id: baba/group/swap
    title: GROUP IS SWAP makes a member change places with a mover
    covers: [baba.group.property]
    board: |
      baba   box   .
      baba   rock  .
      .      .     .
      BOX    IS    GROUP
      GROUP  IS    SWAP
      BABA   IS    YOU
    steps:
      - do: right
        expect:
          board: |
            box  baba       .
            .    baba+rock  .

  - id: baba/group/still
    title: GROUP IS STILL keeps a member from moving
    covers: [baba.group.property]
    board: |
      keke   .    .      .   .
      baba   .    .      .   .
      .      .    .      .   .
      KEKE   IS   GROUP  .   .
      GROUP  IS   STILL  .   .
      BABA   AND  KEKE   IS  YOU
    steps:
      - do: right
        expect:
          board: |
            keke  .     .  .  .
            .     baba  .  .  .

  - id: baba/group/lockedright
    title: GROUP IS LOCKEDRIGHT keeps a member from moving right only
    covers: [baba.group.property]
    board: |
      .      keke  .            .   .
      .      baba  .            .   .
      .      .     .            .   .
      KEKE   IS    GROUP        .   .
      GROUP  IS    LOCKEDRIGHT  .   .
      BABA   AND   KEKE         IS  YOU
    steps:
      - do: [right, left]
        expect:
          board: |
            keke  .     .  .  .
            .     baba  .  .  .

  - id: baba/group/lockedup
    title: GROUP IS LOCKEDUP keeps a member from moving up only
    covers: [baba.group.property]
    board: |
      .      .     .         .   .
      keke   baba  .         .   .
      .      .     .         .   .
      KEKE   IS    GROUP     .   .
      GROUP  IS    LOCKEDUP  .   .
      BABA   AND   KEKE      IS  YOU
    steps:
      - do: [up, down]
        expect:
          board: |
            .     .     .  .  .
            .     baba  .  .  .
            keke  .     .  .  .

  - id: baba/group/lockedleft
    title: GROUP IS LOCKEDLEFT keeps a member from moving left only
    covers: [baba.group.property]
    board: |
      .      keke  .           .   .
      .      baba  .           .   .
      .      .     .           .   .
      KEKE   IS    GROUP       .   .
      GROUP  IS    LOCKEDLEFT  .   .
      BABA   AND   KEKE        IS  YOU
    steps:
      - do: [left, right]
        expect:
          board: |
            .  .     keke  .  .
            .  baba  .     .  .

  - id: baba/group/lockeddown
    title: GROUP IS LOCKEDDOWN keeps a member from moving down only
    covers: [baba.group.property]
    board: |
      .      .     .           .   .
      keke   baba  .           .   .
      .      .     .           .   .
      KEKE   IS    GROUP       .   .
      GROUP  IS    LOCKEDDOWN  .   .
      BABA   AND   KEKE        IS  YOU
    steps:
      - do: [down, up]
        expect:
          board: |
            keke  .     .  .  .
            .     baba  .  .  .

  - id: baba/group/reverse
    title: GROUP IS REVERSE sends a member the opposite way
    covers: [baba.group.property]
    board: |
      .      keke  .        .   .
      .      baba  .        .   .
      .      .     .        .   .
      KEKE   IS    GROUP    .   .
      GROUP  IS    REVERSE  .   .
      BABA   AND   KEKE     IS  YOU
    steps:
      - do: right
        expect:
          board: |
            keke  .  .     .  .
            .     .  baba  .  .

  - id: baba/group/phantom
    title: GROUP IS PHANTOM lets a member walk into a wall
    covers: [baba.group.property]
    board: |
      keke   wall  .        .   .
      baba   wall  .        .   .
      .      .     .        .   .
      KEKE   IS    GROUP    .   .
      GROUP  IS    PHANTOM  .   .
      BABA   AND   KEKE     IS  YOU
      WALL   IS    STOP     .   .
    steps:
      - do: right
        expect:
          board: |
            .     keke+wall  .  .  .
            baba  wall       .  .  .

  - id: baba/group/sleep
    title: GROUP IS SLEEP keeps a member from walking
    covers: [baba.group.property]
    board: |
      keke   .    .      .   .
      baba   .    .      .   .
      .      .    .      .   .
      KEKE   IS   GROUP  .   .
      GROUP  IS   SLEEP  .   .
      BABA   AND  KEKE   IS  YOU
    steps:
      - do: right
        expect:
          board: |
            keke  .     .  .  .
            .     baba  .  .  .
