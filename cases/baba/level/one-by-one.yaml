suite: baba
versions: [448, 480]
cases:
  - id: baba/level/hot-spares-the-last
    title: A HOT level spares an object that the death of another has made SAFE
    covers: [baba.level.kills-one-by-one]
    board: |
      keke   keke     .     .   .
      LEVEL  IS       HOT   .   .
      KEKE   IS       MELT  .   .
      KEKE   WITHOUT  KEKE  IS  SAFE
    steps:
      - do: wait
        expect:
          board: |
            .  keke  .  .  .
      - do: wait
        expect:
          board: |
            .  keke  .  .  .

  - id: baba/level/defeat-spares-the-last
    title: A DEFEAT level spares a player that the death of another has made SAFE
    covers: [baba.level.kills-one-by-one]
    board: |
      keke   keke     .       .   .
      LEVEL  IS       DEFEAT  .   .
      KEKE   IS       YOU     .   .
      KEKE   WITHOUT  KEKE    IS  SAFE
    steps:
      - do: wait
        expect:
          board: |
            .  keke  .  .  .
      - do: undo
        expect:
          board: |
            keke  keke  .  .  .

  - id: baba/level/defeat-loses-its-layer
    title: A DEFEAT level that a drop makes FLOAT spares the other players
    covers: [baba.level.kills-one-by-one]
    board: |
      baba   baba  baba    .   .
      LEVEL  IS    DEFEAT  .   .
      BABA   IS    YOU     .   .
      BABA   HAS   KEY     .   .
      LEVEL  NEAR  KEY     IS  FLOAT
    steps:
      - do: wait
        expect:
          board: |
            key  baba  baba  .  .

  - id: baba/level/eat-chooses-first
    title: LEVEL EAT chooses all its victims before it destroys any
    covers: [baba.level.eats]
    contrasts: [baba.level.kills-one-by-one]
    board: |
      keke   keke     .     .   .
      LEVEL  EAT      KEKE  .   .
      .      .        .     .   .
      KEKE   WITHOUT  KEKE  IS  SAFE
    steps:
      - do: wait
        expect:
          board: |
            .  .  .  .  .
