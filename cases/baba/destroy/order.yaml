suite: baba
versions: [448, 480]
cases:
  - id: baba/destroy/done-defeat-and-win
    title: DONE comes before SINK, and DEFEAT before WIN
    covers: [baba.destroy.order]
    evidence: quirks-0178
    board: |
      baba   flag  keke+water  .    .
      .      .     .           .    .
      BABA   IS    YOU         .    .
      .      .     .           .    .
      FLAG   IS    WIN         AND  DEFEAT
      .      .     .           .    .
      KEKE   IS    DONE        .    .
      .      .     .           .    .
      WATER  IS    SINK        .    .
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  flag  water  .  .

  - id: baba/destroy/done-before-more
    title: A DONE object does not spread
    covers: [baba.destroy.order]
    board: |
      rock  .   .     .    .
      .     .   .     .    .
      ROCK  IS  MORE  AND  DONE
    steps:
      - do: wait
        expect:
          board: |
            .  .  .  .  .

  - id: baba/destroy/more-before-sink
    title: An object spreads before it sinks
    covers: [baba.destroy.order]
    board: |
      rock+water  .   .
      .           .   .
      ROCK        IS  MORE
      WATER       IS  SINK
    steps:
      - do: wait
        expect:
          board: |
            .     rock  .
            rock  .     .

  - id: baba/destroy/sink-before-boom
    title: A BOOM object that sinks does not explode
    covers: [baba.destroy.order]
    board: |
      rock+water  keke  .     .    .
      .           .     .     .    .
      ROCK        IS    BOOM  AND  BOOM
      WATER       IS    SINK  .    .
    steps:
      - do: wait
        expect:
          board: |
            .  keke  .  .  .

  - id: baba/destroy/sink-before-weak
    title: A WEAK object takes a SINK object with it
    covers: [baba.destroy.order]
    evidence: quirks-0177
    note: The community wiki puts WEAK first, which would leave the water.
    board: |
      rock+water  .   .
      .           .   .
      ROCK        IS  WEAK
      WATER       IS  SINK
    steps:
      - do: wait
        expect:
          board: |
            .  .  .

  - id: baba/destroy/boom-before-weak
    title: A WEAK object explodes before it breaks
    covers: [baba.destroy.order]
    board: |
      rock+tile  .   .     .    .
      .          .   .     .    .
      ROCK       IS  BOOM  AND  WEAK
    steps:
      - do: wait
        expect:
          board: |
            .  .  .  .  .

  - id: baba/destroy/weak-before-melt
    title: A HOT object that is WEAK breaks before it melts anything
    covers: [baba.destroy.order]
    board: |
      ice+lava  .   .     .    .
      .         .   .     .    .
      LAVA      IS  HOT   AND  WEAK
      ICE       IS  MELT  .    .
    steps:
      - do: wait
        expect:
          board: |
            ice  .  .  .  .

  - id: baba/destroy/weak-before-defeat
    title: A DEFEAT object that is WEAK breaks before it defeats
    covers: [baba.destroy.order]
    board: |
      baba   skull  .       .    .
      .      .      .       .    .
      BABA   IS     YOU     .    .
      SKULL  IS     DEFEAT  AND  WEAK
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .

  - id: baba/destroy/defeat-before-unlock
    title: An OPEN player is defeated before it opens anything by overlap
    covers: [baba.destroy.order]
    board: |
      baba+door  .   .     .    .
      .          .   .     .    .
      BABA       IS  YOU   AND  OPEN
      DOOR       IS  SHUT  AND  DEFEAT
    steps:
      - do: wait
        expect:
          board: |
            door  .  .  .  .

  - id: baba/destroy/unlock-before-eat
    title: A key opens a door by overlap before it is eaten
    covers: [baba.destroy.order]
    board: |
      key+door  .    .
      .         .    .
      KEY       IS   OPEN
      DOOR      IS   SHUT
      DOOR      EAT  KEY
    steps:
      - do: wait
        expect:
          board: |
            .  .  .

  - id: baba/destroy/eat-before-make
    title: An eaten object makes nothing
    covers: [baba.destroy.order]
    board: |
      keke+rock  .     .
      .          .     .
      KEKE       EAT   ROCK
      ROCK       MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .

  - id: baba/destroy/made-too-late-to-defeat
    title: What MAKE creates does not defeat until the next turn
    covers: [baba.destroy.order]
    board: |
      baba   .     .
      .      .     .
      BABA   IS    YOU
      BABA   MAKE  SKULL
      SKULL  IS    DEFEAT
    steps:
      - do: wait
        expect:
          board: |
            baba+skull  .  .
      - do: wait
        expect:
          board: |
            skull  .  .

  - id: baba/destroy/make-before-win
    title: What MAKE creates is in time to win
    covers: [baba.destroy.order]
    evidence: quirks-0179
    board: |
      baba  .     .
      .     .     .
      BABA  IS    YOU
      BABA  MAKE  FLAG
      FLAG  IS    WIN
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/destroy/drop-meets-later-effect
    title: What one effect drops is subject to the later effects
    covers: [baba.destroy.order]
    board: |
      baba   box  .
      .      .    .
      BABA   IS   YOU
      BOX    IS   WEAK
      BOX    HAS  SKULL
      SKULL  IS   DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/destroy/drop-misses-earlier-effect
    title: What one effect drops escapes the earlier effects until the next turn
    covers: [baba.destroy.order]
    board: |
      baba   box  .
      .      .    .
      BABA   IS   YOU
      BOX    IS   WEAK
      BOX    HAS  WATER
      WATER  IS   SINK
    steps:
      - do: right
        expect:
          board: |
            .  baba+water  .
      - do: wait
        expect:
          board: |
            .  .  .

  - id: baba/destroy/condition-sees-earlier-effect
    title: A condition sees the board as the earlier effects left it
    covers: [baba.destroy.order, baba.order.condition-refresh]
    board: |
      baba  vase     .     .   .
      .     .        .     .   .
      BABA  IS       YOU   .   .
      VASE  IS       WEAK  .   .
      BABA  WITHOUT  VASE  IS  WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/destroy/fall-unlocks-and-eats
    title: A falling object opens and eats on its way
    covers: [baba.destroy.fall]
    evidence: quirks-0180
    board: |
      key   .    door  .    .
      me    .    rock  .    .
      .     .    .     .    .
      KEY   AND  ME    IS   FALLRIGHT
      .     .    .     .    .
      KEY   IS   OPEN  .    .
      .     .    .     .    .
      DOOR  IS   SHUT  AND  STOP
      .     .    .     .    .
      ME    EAT  ROCK  .    .
    steps:
      - do: wait
        expect:
          board: |
            .  .  .  .  .
            .  .  .  .  me

  - id: baba/destroy/done-is-no-destruction
    title: A DONE object drops nothing, and SAFE does not keep it
    covers: [baba.destroy.done]
    evidence: quirks-0181
    board: |
      keke  .    .     .    .
      .     .    .     .    .
      KEKE  IS   DONE  AND  SAFE
      .     .    .     .    .
      KEKE  HAS  KEY   .    .
    steps:
      - do: wait
        expect:
          board: |
            .  .  .  .  .

  - id: baba/destroy/done-spares-the-rest-of-its-tile
    title: A DONE object leaves alone, and the player on its tile stays
    covers: [baba.destroy.done]
    board: |
      baba  rock  .
      BABA  IS    YOU
      ROCK  IS    DONE
    steps:
      - do: right
        expect:
          board: |
            .  baba  .
