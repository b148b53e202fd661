suite: baba
versions: [448, 480]
cases:
  - id: baba/destroy/sink
    title: SINK takes only what is on its own layer
    covers: [baba.destroy.layers]
    board: |
      water+rock+keke  .    .     .   .
      .                .    .     .   .
      WATER            IS   SINK  .   .
      WATER            AND  ROCK  IS  FLOAT
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .  .  .

  - id: baba/destroy/boom
    title: A blast takes only what is on its own layer
    covers: [baba.destroy.layers]
    board: |
      box+rock+keke  .    .     .   .
      .              .    .     .   .
      BOX            IS   BOOM  .   .
      BOX            AND  ROCK  IS  FLOAT
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .  .  .

  - id: baba/destroy/weak
    title: A WEAK object breaks only under an object of its own layer
    covers: [baba.destroy.layers]
    board: |
      vase+rock  vase+keke  .     .   .
      .          .          .     .   .
      VASE       IS         WEAK  .   .
      VASE       AND        ROCK  IS  FLOAT
    steps:
      - do: wait
        expect:
          board: |
            rock  vase+keke  .  .  .

  - id: baba/destroy/melt
    title: HOT melts only what is on its own layer
    covers: [baba.destroy.layers]
    board: |
      ice+lava  ice+fire  .     .   .
      .         .         .     .   .
      ICE       IS        MELT  .   .
      LAVA      AND       FIRE  IS  HOT
      ICE       AND       LAVA  IS  FLOAT
    steps:
      - do: wait
        expect:
          board: |
            lava  ice+fire  .  .  .

  - id: baba/destroy/defeat
    title: DEFEAT takes only a player on its own layer
    covers: [baba.destroy.layers]
    board: |
      baba   fire  skull  .    .
      .      .     .      .    .
      BABA   IS    YOU    AND  FLOAT
      FIRE   AND   SKULL  IS   DEFEAT
      SKULL  IS    FLOAT  .    .
    steps:
      - do: right
        expect:
          board: |
            .  baba+fire  skull  .  .
      - do: right
        expect:
          board: |
            .  fire  skull  .  .

  - id: baba/destroy/unlock
    title: OPEN and SHUT meet only on one layer
    covers: [baba.destroy.layers]
    board: |
      key+door  key+gate  .     .   .
      .         .         .     .   .
      KEY       IS        OPEN  .   .
      DOOR      AND       GATE  IS  SHUT
      KEY       AND       DOOR  IS  FLOAT
    steps:
      - do: wait
        expect:
          board: |
            .  key+gate  .  .  .

  - id: baba/destroy/eat
    title: An eater takes only what is on its own layer
    covers: [baba.destroy.layers]
    board: |
      keke+rock+box  .    .     .    .
      .              .    .     .    .
      KEKE           EAT  ROCK  AND  BOX
      KEKE           AND  ROCK  IS   FLOAT
    steps:
      - do: wait
        expect:
          board: |
            keke+box  .  .  .  .

  - id: baba/destroy/win
    title: A player wins only on its own layer
    covers: [baba.destroy.layers]
    board: |
      baba  flag  star   .    .
      .     .     .      .    .
      BABA  IS    YOU    AND  FLOAT
      FLAG  AND   STAR   IS   WIN
      STAR  IS    FLOAT  .    .
    steps:
      - do: right
        expect:
          status: playing
      - do: right
        expect:
          status: won

  - id: baba/destroy/end
    title: A player ends the level only on its own layer
    covers: [baba.destroy.layers]
    board: |
      baba  flag  star   .   .
      .     .     .      .   .
      BABA  IS    YOU    .   .
      FLAG  AND   STAR   IS  END
      FLAG  IS    FLOAT  .   .
    steps:
      - do: right
        expect:
          status: playing
      - do: right
        expect:
          status: ended

  - id: baba/destroy/bonus
    title: A player collects only a bonus on its own layer
    covers: [baba.destroy.layers]
    board: |
      baba  orb  gem    .   .
      .     .    .      .   .
      BABA  IS   YOU    .   .
      ORB   AND  GEM    IS  BONUS
      ORB   IS   FLOAT  .   .
    steps:
      - do: right
        expect:
          bonus: false
          board: |
            .  baba+orb  gem  .  .
      - do: right
        expect:
          bonus: true
          board: |
            .  orb  baba  .  .
