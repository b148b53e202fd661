suite: baba
versions: [448, 480]
cases:
  - id: baba/first-rung/melt-on-hot
    title: A MELT object that steps onto a HOT object is destroyed, and the other remains
    covers: [baba.word.hot, baba.word.melt]
    board: |
      baba  lava  .
      .     .     .
      BABA  IS    YOU
      LAVA  IS    HOT
      BABA  IS    MELT
    steps:
      - do: right
        expect:
          board: |
            .  lava  .

  - id: baba/first-rung/hot-needs-melt
    title: HOT destroys a pushed MELT object, and spares a pusher that is not MELT
    covers: [baba.word.hot, baba.word.melt]
    evidence: reports-0004
    board: |
      BABA@1   IS@2   YOU@3    .  .
      LAVA@4   IS@5   HOT@6    .  .
      ROCK@7   IS@8   MELT@9   .  .
      ROCK@10  IS@11  PUSH@12  .  .
      baba     rock   lava     .  .
    steps:
      - do: right
        expect:
          board: |
            BABA  IS    YOU   .  .
            LAVA  IS    HOT   .  .
            ROCK  IS    MELT  .  .
            ROCK  IS    PUSH  .  .
            .     baba  lava  .  .
      - do: right
        expect:
          board: |
            BABA  IS  YOU        .  .
            LAVA  IS  HOT        .  .
            ROCK  IS  MELT       .  .
            ROCK  IS  PUSH       .  .
            .     .   baba+lava  .  .

  - id: baba/first-rung/melt-needs-hot
    title: A MELT object is unharmed by an object that is not HOT
    covers: [baba.word.melt]
    board: |
      baba  lava  fire
      .     .     .
      BABA  IS    YOU
      FIRE  IS    HOT
      BABA  IS    MELT
    steps:
      - do: right
        expect:
          board: |
            .  baba+lava  fire
      - do: right
        expect:
          board: |
            .  lava  fire

  - id: baba/first-rung/hot-can-be-the-mover
    title: A HOT object melts what it walks onto
    covers: [baba.word.hot]
    board: |
      baba  ice  ice
      .     .    .
      BABA  IS   YOU
      BABA  IS   HOT
      ICE   IS   MELT
    steps:
      - do: right
        expect:
          board: |
            .  baba  ice
      - do: right
        expect:
          board: |
            .  .  baba

  - id: baba/first-rung/hot-and-melt-at-once
    title: An object that becomes both HOT and MELT melts by itself
    covers: [baba.word.hot, baba.word.melt]
    board: |
      baba  ICE  .     IS  HOT
      ice   .    .     .   .
      .     .    .     .   .
      BABA  IS   YOU   .   .
      ICE   IS   MELT  .   .
    steps:
      - do: right
        expect:
          board: |
            .  baba  ICE  IS  HOT
            .  .     .    .   .

  - id: baba/first-rung/melt-takes-pile
    title: A HOT object melts a whole pile
    covers: [baba.word.hot, baba.basics.pile-up]
    board: |
      baba  baba  lava
      .     .     .
      BABA  IS    YOU
      LAVA  IS    HOT
      BABA  IS    MELT
    steps:
      - do: [left, right, right]
        expect:
          board: |
            .  .  lava

  - id: baba/first-rung/melt-before-win
    title: A MELT player melts on an object that is WIN and HOT
    covers: [baba.destroy.order, baba.word.melt]
    board: |
      baba  flag  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    MELT
      FLAG  IS    HOT
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  flag  .

  - id: baba/first-rung/sink-before-melt
    title: A MELT object sinks in an object that is HOT and SINK, and takes it along
    covers: [baba.destroy.order]
    board: |
      baba  lava  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    MELT
      LAVA  IS    HOT
      LAVA  IS    SINK
    steps:
      - do: right
        expect:
          board: |
            .  .  .

  - id: baba/first-rung/melt-before-defeat
    title: A DEFEAT object that melts does not defeat
    covers: [baba.destroy.order]
    board: |
      baba   skull  .
      .      .      .
      BABA   IS     YOU
      BABA   IS     HOT
      SKULL  IS     MELT
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  baba  .
