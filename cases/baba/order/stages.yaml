suite: baba
versions: [448, 480]
cases:
  - id: baba/order/transform-tele-fall
    title: An object is transformed, then teleported, then falls, all in one turn
    covers: [baba.order.after-movement]
    evidence: quirks-0144
    board: |
      baba  ice  wall       ice  .     .  wall
      .     .    .          .    .     .  .
      BABA  IS   YOU        .    .     .  .
      .     .    .          .    .     .  .
      BABA  ON   ICE        IS   KEKE  .  .
      .     .    .          .    .     .  .
      ICE   IS   TELE       .    .     .  .
      .     .    .          .    .     .  .
      KEKE  IS   FALLRIGHT  .    .     .  .
      .     .    .          .    .     .  .
      WALL  IS   STOP       .    .     .  .
    steps:
      - do: right
        expect:
          board: |
            .  ice  wall  ice  .  keke  wall

  - id: baba/order/follow-before-tele
    title: A follower faces where its target stood before being teleported
    covers: [baba.order.after-movement]
    board: |
      flag+ice  .       keke:up  .  ice
      .         .       .        .  .
      KEKE      FOLLOW  FLAG     .  .
      ICE       IS      TELE     .  .
    steps:
      - do: wait
        expect:
          board: |
            ice  .  keke:left  .  flag+ice
      - do: wait
        expect:
          board: |
            flag+ice  .  keke:right  .  ice

  - id: baba/order/tele-before-select
    title: A cursor is teleported first, and jumps from where it arrives
    covers: [baba.order.after-movement]
    board: |
      cursor+ice  .   ice   level
      .           .   .     .
      ICE         IS  TELE  .
    steps:
      - do: right
        expect:
          board: |
            ice  .  ice  level+cursor

  - id: baba/order/select-before-fall
    title: A cursor that falls to the side of an icon jumps only in the next turn
    covers: [baba.order.after-movement]
    board: |
      cursor  .      .
      .       level  .
      CURSOR  IS     FALL
    steps:
      - do: right
        expect:
          board: |
            .       .      .
            cursor  level  .
      - do: right
        expect:
          board: |
            .  .             .
            .  level+cursor  .

  - id: baba/order/fall-after-tele
    title: An object that falls onto a pad is teleported only in the next turn
    covers: [baba.order.after-movement]
    board: |
      keke  .   ice
      .     .   ice
      .     .   .
      KEKE  IS  FALLRIGHT
      ICE   IS  TELE
    steps:
      - do: wait
        expect:
          board: |
            .  .  keke+ice
            .  .  ice
      - do: wait
        expect:
          board: |
            .  .  ice
            .  .  keke+ice

  - id: baba/order/direction-after-shift-facing
    title: A direction property overrides the facing that a belt gives
    covers: [baba.order.direction-properties]
    board: |
      keke+belt:up  .   .
      .             .   .
      BELT          IS  SHIFT
      KEKE          IS  LEFT
    steps:
      - do: wait
        expect:
          board: |
            keke:left+belt  .  .

  - id: baba/order/fall-before-effects
    title: An object that lands in water sinks in the same turn
    covers: [baba.order.after-movement]
    board: |
      keke   .   water
      .      .   .
      KEKE   IS  FALLRIGHT
      WATER  IS  SINK
    steps:
      - do: wait
        expect:
          board: |
            .  .  .

  - id: baba/order/rule-from-transformation
    title: A rule formed by a transformation acts on the later stages of that turn
    covers: [baba.order.rereads]
    evidence: quirks-0145
    board: |
      keke+tile  IS  TURN  .   .
      .          .   .     .   .
      keke       .   .     .   .
      .          .   .     .   .
      KEKE       ON  TILE  IS  TEXT
    steps:
      - do: wait
        expect:
          board: |
            KEKE+tile  IS  TURN  .  .
            .          .   .     .  .
            keke:down  .   .     .  .

  - id: baba/order/rule-from-fall
    title: A rule formed by falling text acts on the later stages of that turn
    covers: [baba.order.rereads]
    evidence: quirks-0146
    board: |
      keke  .     .     TURN+tile  .
      .     KEKE  IS    .          .
      .     .     .     wall       .
      .     .     .     .          .
      TEXT  ON    TILE  IS         FALL
      .     .     .     .          .
      WALL  IS    STOP  .          .
    steps:
      - do: wait
        expect:
          board: |
            keke:down  .     .   tile  .
            .          KEKE  IS  TURN  .

  - id: baba/order/tele-rule-from-push
    title: A TELE rule formed by a push acts in the same turn
    covers: [baba.order.rereads]
    board: |
      baba      ICE  .    IS  TELE
      keke+ice  .    ice  .   .
      .         .    .    .   .
      BABA      IS   YOU  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ICE       IS  TELE
            ice  .     keke+ice  .   .

  - id: baba/order/fall-rule-from-tele
    title: A FALL rule formed by teleported text acts in the same turn
    covers: [baba.order.rereads]
    board: |
      KEKE  IS  ice   .  FALLRIGHT+ice
      keke  .   .     .  .
      .     .   .     .  .
      ICE   IS  TELE  .  .
    steps:
      - do: wait
        expect:
          board: |
            KEKE  IS  FALLRIGHT+ice  .  ice
            .     .   .              .  keke

  - id: baba/order/transformation-from-tele-waits
    title: A transformation rule formed by teleported text acts in the next turn
    covers: [baba.order.late-rule]
    board: |
      KEKE  IS  ice   .  ROCK+ice
      keke  .   .     .  .
      .     .   .     .  .
      ICE   IS  TELE  .  .
    steps:
      - do: wait
        expect:
          board: |
            KEKE  IS  ROCK+ice  .  ice
            keke  .   .         .  .
      - do: wait
        expect:
          board: |
            KEKE  IS  ice  .  ROCK+ice
            rock  .   .    .  .

  - id: baba/order/rule-from-effect-waits
    title: A rule formed by an end-of-turn effect is listed at once, but acts in the next turn
    covers: [baba.order.late-rule, baba.order.rereads]
    board: |
      keke  IS    TURN
      .     .     .
      KEKE  MAKE  TEXT
    steps:
      - do: wait
        expect:
          rules: [keke make text, keke is turn right]
          board: |
            keke:right+KEKE  IS  TURN
      - do: wait
        expect:
          board: |
            keke:down+KEKE  IS  TURN

  - id: baba/order/sunk-rule-still-wins
    title: A WIN rule whose text sinks still wins in that turn
    covers: [baba.order.rereads]
    board: |
      baba   flag  .
      .      .     .
      FLAG   IS    WIN+water
      .      .     .
      BABA   IS    YOU
      WATER  IS    SINK
    steps:
      - do: right
        expect:
          status: won
          board: |
            .     baba+flag  .
            .     .          .
            FLAG  IS         .
