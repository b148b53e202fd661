suite: baba
versions: [448, 480]
cases:
  - id: baba/tele/back-and-forth
    title: An object that stays on a pad is teleported every turn, and keeps its facing
    covers: [baba.tele.pair]
    board: |
      keke:up+ice  .   ice
      .            .   .
      ICE          IS  TELE
    steps:
      - do: wait
        expect:
          board: |
            ice  .  keke:up+ice
      - do: wait
        expect:
          board: |
            keke:up+ice  .  ice

  - id: baba/tele/passengers-trade-places
    title: Objects on two pads trade places
    covers: [baba.tele.pair]
    board: |
      keke+ice  .   me+ice
      .         .   .
      ICE       IS  TELE
    steps:
      - do: wait
        expect:
          board: |
            me+ice  .  keke+ice

  - id: baba/tele/other-kind-is-no-destination
    title: A pad sends nothing when the only other pad is of another kind
    covers: [baba.tele.pair]
    board: |
      baba   ice  .     water
      .      .    .     .
      BABA   IS   YOU   .
      ICE    IS   TELE  .
      WATER  IS   TELE  .
    steps:
      - do: right
        expect:
          board: |
            .  baba+ice  .  water

  - id: baba/tele/own-layer-only
    title: A pad sends only objects on its own layer
    covers: [baba.tele.pair]
    board: |
      keke+me+ice  .   ice
      .            .   .
      ICE          IS  TELE
      KEKE         IS  FLOAT
    steps:
      - do: wait
        expect:
          board: |
            keke+ice  .  me+ice

  - id: baba/tele/destination-on-other-layer
    title: The destination may be on the other layer
    covers: [baba.tele.pair]
    board: |
      keke+ice  .   ice+tile  .   .
      .         .   .         .   .
      ICE       IS  TELE      .   .
      TILE      IS  STILL     .   .
      ICE       ON  TILE      IS  FLOAT
    steps:
      - do: wait
        expect:
          board: |
            ice  .  keke+ice+tile  .  .

  - id: baba/tele/into-a-wall
    title: A wall on the destination does not stop a teleport
    covers: [baba.tele.pair]
    board: |
      keke+ice  .   ice+wall
      .         .   .
      ICE       IS  TELE
      WALL      IS  STOP
      WALL      IS  STILL
    steps:
      - do: wait
        expect:
          board: |
            ice  .  keke+ice+wall

  - id: baba/tele/own-kind-stays
    title: A pad does not send an object of its own kind, even one that is not TELE
    covers: [baba.tele.pair]
    board: |
      keke+ice:up+ice  .       ice:up  .   .
      .                .       .       .   .
      ICE              FACING  UP      IS  TELE
    steps:
      - do: wait
        expect:
          board: |
            ice*2  .  keke+ice  .  .

  - id: baba/tele/repeated-rule-sends-once
    title: A repeated TELE rule does not send an object back again
    covers: [baba.tele.pair]
    board: |
      keke+ice  .   ice
      .         .   .
      ICE       IS  TELE
      ICE       IS  TELE
    steps:
      - do: wait
        expect:
          board: |
            ice  .  keke+ice

  - id: baba/tele/three-pads
    title: Among three pads, the destination is either of the other two
    covers: [baba.tele.random]
    board: |
      keke+ice  .   ice   .  ice
      .         .   .     .  .
      ICE       IS  TELE  .  .
    steps:
      - do: wait
        expect:
          $oneOf:
            - board: |
                ice  .  keke+ice  .  ice
            - board: |
                ice  .  ice  .  keke+ice

  - id: baba/tele/first-rule-wins
    title: On stacked pads of two kinds, the earlier rule takes the passenger and the other pad
    covers: [baba.tele.first-rule]
    evidence: quirks-0164
    note: >-
      The ice sends Baba and the water. That water is then a pad on the far ice, and sends it on to the other water.
    board: |
      baba   ice+water  .     ice  .  water
      .      .          .     .    .  .
      BABA   IS         YOU   .    .  .
      ICE    IS         TELE  .    .  .
      WATER  IS         TELE  .    .  .
    steps:
      - do: right
        expect:
          board: |
            .  ice  .  baba+water  .  ice+water

  - id: baba/tele/first-rule-wins-exchanged
    title: With the two TELE rules exchanged, the other pad takes the passenger
    covers: [baba.tele.first-rule]
    evidence: quirks-0165
    board: |
      baba   ice+water  .     ice  .  water
      .      .          .     .    .  .
      BABA   IS         YOU   .    .  .
      WATER  IS         TELE  .    .  .
      ICE    IS         TELE  .    .  .
    steps:
      - do: right
        expect:
          board: |
            .  water  .  ice+water  .  baba+ice

  - id: baba/tele/listed-before-follow
    title: A pad that FOLLOW turns out of its condition still works in that turn
    covers: [baba.tele.listed-early]
    board: |
      .     .       keke+ice  .   ice
      baba  .       .         .   .
      .     .       .         .   .
      BABA  IS      YOU       .   .
      ICE   FOLLOW  BABA      .   .
      ICE   FACING  LEFT      IS  TELE
    steps:
      - do: right
        expect:
          board: |
            .  .     ice:down  .  keke+ice
            .  baba  .         .  .

  - id: baba/tele/rewound-object-stays
    title: An object that BACK returns onto a pad is not teleported
    covers: [baba.tele.back-passenger]
    evidence: quirks-0166
    board: |
      baba+ice  .     .     .     .  ice
      .         .     .     .     .  .
      BABA      IS    YOU   .     .  .
      .         .     .     .     .  .
      ICE       IS    TELE  .     .  .
      .         .     .     .     .  .
      IDLE      BABA  IS    BACK  .  .
    steps:
      - do: [right, right, wait, wait, wait, wait]
        expect:
          board: |
            ice  baba  .  .  .  ice
      - do: wait
        expect:
          board: |
            baba+ice  .  .  .  .  ice

  - id: baba/tele/bystander-of-rewound-object
    title: An object is teleported from a pad on which BACK has just put another
    covers: [baba.tele.back-passenger]
    board: |
      keke+ice  .   .     ice  .  .  baba
      .         .   .     .    .  .  .
      BABA      IS  YOU   .    .  .  .
      KEKE      IS  MOVE  .    .  .  .
      KEKE      IS  BACK  .    .  .  .
      ICE       IS  TELE  .    .  .  .
    steps:
      - do: [left, left]
        expect:
          board: |
            ice  keke  .  ice  baba  .  .
      - do: left
        expect:
          board: |
            keke+baba+ice  .  .  ice  .  .  .

  - id: baba/tele/pad-under-back
    title: A pad that is BACK still teleports
    covers: [baba.tele.back-pad]
    evidence: quirks-0167
    board: |
      baba  .   ice   .    .     ice
      .     .   .     .    .     .
      BABA  IS  YOU   .    .     .
      .     .   .     .    .     .
      ICE   IS  TELE  AND  BACK  .
    steps:
      - do: [right, right]
        expect:
          board: |
            .  .  ice  .  .  baba+ice

  - id: baba/tele/player-arrives-on-one-of-two
    title: A player that steps onto one of three pads arrives on either of the others
    covers: [baba.tele.random]
    board: |
      baba  love  love  love
      .     .     .     .
      BABA  IS    YOU   .
      LOVE  IS    TELE  .
    steps:
      - do: right
        expect:
          $oneOf:
            - board: |
                .  love  love+baba  love
            - board: |
                .  love  love  love+baba
