suite: baba
versions: [448, 480]
cases:
  - id: baba/group/win
    title: GROUP IS WIN makes a member win
    covers: [baba.group.property]
    board: |
      baba   rock  flag
      .      .     .
      FLAG   IS    GROUP
      GROUP  IS    WIN
      BABA   IS    YOU
    steps:
      - do: right
        expect:
          status: playing
      - do: right
        expect:
          status: won

  - id: baba/group/end
    title: GROUP IS END makes a member end the game
    covers: [baba.group.property]
    board: |
      baba   rock  flag
      .      .     .
      FLAG   IS    GROUP
      GROUP  IS    END
      BABA   IS    YOU
    steps:
      - do: right
        expect:
          status: playing
      - do: right
        expect:
          status: ended

  - id: baba/group/done
    title: GROUP IS DONE removes a member
    covers: [baba.group.property]
    board: |
      keke   rock  .
      .      .     .
      KEKE   IS    GROUP
      GROUP  IS    DONE
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            .  rock  .

  - id: baba/group/bonus
    title: GROUP IS BONUS lets a member be collected
    covers: [baba.group.property]
    board: |
      baba   orb  .
      .      .    .
      ORB    IS   GROUP
      GROUP  IS   BONUS
      BABA   IS   YOU
    steps:
      - do: right
        expect:
          bonus: true
          board: |
            .  baba  .

  - id: baba/group/defeat
    title: GROUP IS DEFEAT makes a member destroy a player
    covers: [baba.group.property]
    board: |
      baba   skull  .
      baba   rock   .
      .      .      .
      SKULL  IS     GROUP
      GROUP  IS     DEFEAT
      BABA   IS     YOU
    steps:
      - do: right
        expect:
          board: |
            .  skull      .
            .  baba+rock  .

  - id: baba/group/sink
    title: GROUP IS SINK makes a member sink with what enters it
    covers: [baba.group.property]
    board: |
      baba   water  .
      baba   rock   .
      .      .      .
      WATER  IS     GROUP
      GROUP  IS     SINK
      BABA   IS     YOU
    steps:
      - do: right
        expect:
          board: |
            .  .          .
            .  baba+rock  .

  - id: baba/group/hot
    title: GROUP IS HOT makes a member melt things
    covers: [baba.group.property]
    board: |
      baba   lava  .      .    .
      baba   rock  .      .    .
      .      .     .      .    .
      LAVA   IS    GROUP  .    .
      GROUP  IS    HOT    .    .
      BABA   IS    YOU    AND  MELT
    steps:
      - do: right
        expect:
          board: |
            .  lava       .  .  .
            .  baba+rock  .  .  .

  - id: baba/group/melt
    title: GROUP IS MELT lets a member melt
    covers: [baba.group.property]
    board: |
      lava   ice   .      .    .
      lava   rock  .      .    .
      .      .     .      .    .
      ICE    IS    GROUP  .    .
      GROUP  IS    MELT   .    .
      LAVA   IS    YOU    AND  HOT
    steps:
      - do: right
        expect:
          board: |
            .  lava       .  .  .
            .  lava+rock  .  .  .

  - id: baba/group/open
    title: GROUP IS OPEN makes a member open a door
    covers: [baba.group.property]
    board: |
      key    door  .      .   .
      baba   door  .      .   .
      .      .     .      .   .
      KEY    IS    GROUP  .   .
      GROUP  IS    OPEN   .   .
      BABA   AND   KEY    IS  YOU
      DOOR   IS    SHUT   .   .
    steps:
      - do: right
        expect:
          board: |
            .  .          .  .  .
            .  baba+door  .  .  .

  - id: baba/group/shut
    title: GROUP IS SHUT lets a member be opened
    covers: [baba.group.property]
    board: |
      key    door  .      .    .
      key    rock  .      .    .
      .      .     .      .    .
      DOOR   IS    GROUP  .    .
      GROUP  IS    SHUT   .    .
      KEY    IS    YOU    AND  OPEN
    steps:
      - do: right
        expect:
          board: |
            .  .         .  .  .
            .  key+rock  .  .  .

  - id: baba/group/weak
    title: GROUP IS WEAK makes a member break under a visitor
    covers: [baba.group.property]
    board: |
      baba   box   .
      baba   rock  .
      .      .     .
      BOX    IS    GROUP
      GROUP  IS    WEAK
      BABA   IS    YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba       .
            .  baba+rock  .

  - id: baba/group/boom
    title: GROUP IS BOOM blows a member up with what is on its tile
    covers: [baba.group.property]
    board: |
      box+rock  rock  .
      .         .     .
      BOX       IS    GROUP
      GROUP     IS    BOOM
    steps:
      - do: wait
        expect:
          board: |
            .  rock  .

  - id: baba/group/safe
    title: GROUP IS SAFE keeps a member from being destroyed
    covers: [baba.group.property]
    board: |
      keke   skull  .       .   .
      baba   skull  .       .   .
      .      .      .       .   .
      KEKE   IS     GROUP   .   .
      GROUP  IS     SAFE    .   .
      BABA   AND    KEKE    IS  YOU
      SKULL  IS     DEFEAT  .   .
    steps:
      - do: right
        expect:
          board: |
            .  keke+skull  .  .  .
            .  skull       .  .  .

  - id: baba/group/float
    title: GROUP IS FLOAT lifts a member over water
    covers: [baba.group.property]
    board: |
      keke   water  .      .   .
      baba   water  .      .   .
      .      .      .      .   .
      KEKE   IS     GROUP  .   .
      GROUP  IS     FLOAT  .   .
      BABA   AND    KEKE   IS  YOU
      WATER  IS     SINK   .   .
    steps:
      - do: right
        expect:
          board: |
            .  keke+water  .  .  .
            .  .           .  .  .

  - id: baba/group/more
    title: GROUP IS MORE makes a member spread
    covers: [baba.group.property]
    board: |
      keke   .   rock
      .      .   .
      KEKE   IS  GROUP
      GROUP  IS  MORE
    steps:
      - do: wait
        expect:
          board: |
            keke  keke  rock
            keke  .     .

  - id: baba/group/revert
    title: GROUP IS REVERT turns a member back into what it was
    covers: [baba.group.property]
    board: |
      rock   box  .
      .      .    .
      KEKE   IS   GROUP
      GROUP  IS   REVERT
      ROCK   IS   KEKE
      BOX    IS   FLAG
    steps:
      - do: wait
        expect:
          board: |
            keke  flag  .
      - do: wait
        expect:
          board: |
            rock  flag  .

  - id: baba/group/word
    title: GROUP IS WORD lets a member stand in a sentence
    covers: [baba.group.property]
    board: |
      ROCK   IS  GROUP
      GROUP  IS  WORD
      .      .   .
      rock   IS  PUSH
      .      .   .
      flag   IS  WIN
    expect:
      rules: [rock is group, group is word, rock is push]

  - id: baba/group/broken
    title: GROUP IS BROKEN turns off a member's rules
    covers: [baba.group.property]
    board: |
      keke   .    .       .   .
      baba   .    .       .   .
      .      .    .       .   .
      KEKE   IS   GROUP   .   .
      GROUP  IS   BROKEN  .   .
      BABA   AND  KEKE    IS  YOU
    steps:
      - do: right
        expect:
          board: |
            keke  .     .  .  .
            .     baba  .  .  .

  - id: baba/group/power
    title: GROUP IS POWER makes a member a source of power
    covers: [baba.group.property]
    board: |
      baba     .     bolt   .
      .        .     .      .
      BOLT     IS    GROUP  .
      GROUP    IS    POWER  .
      POWERED  BABA  IS     YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  bolt  .

  - id: baba/group/hide
    title: GROUP IS HIDE keeps a member from being seen
    covers: [baba.group.property]
    board: |
      baba   rock    keke   key  .
      .      .       .      .    .
      ROCK   IS      GROUP  .    .
      GROUP  IS      HIDE   .    .
      BABA   SEEING  ROCK   IS   YOU
      KEKE   SEEING  KEY    IS   YOU
    steps:
      - do: down
        expect:
          board: |
            baba  rock  .     key  .
            .     .     keke  .    .

  - id: baba/group/inert-property
    title: An inert property given to a group is felt by its members
    covers: [baba.group.property]
    board: |
      keke   baba     .      .   .
      .      .        .      .   .
      KEKE   IS       GROUP  .   .
      GROUP  IS       RED    .   .
      ALL    FEELING  RED    IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .
