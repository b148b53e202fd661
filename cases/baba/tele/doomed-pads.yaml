suite: baba
versions: [448, 480]
cases:
  - id: baba/tele/weak-pad-sends-nothing
    title: A WEAK pad breaks under its passenger instead of sending it
    covers: [baba.tele.destroyed-first]
    evidence: quirks-0018
    board: |
      baba  ice  .     .    ice
      .     .    .     .    .
      BABA  IS   YOU   .    .
      .     .    .     .    .
      ICE   IS   TELE  AND  WEAK
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  ice

  - id: baba/tele/safe-weak-pad-sends
    title: A WEAK pad that is SAFE sends its passenger
    covers: [baba.tele.survivor]
    contrasts: [baba.tele.doomed]
    board: |
      baba  ice  .     ice
      .     .    .     .
      BABA  IS   YOU   .
      ICE   IS   TELE  .
      ICE   IS   WEAK  .
      ICE   IS   SAFE  .
    steps:
      - do: right
        expect:
          board: |
            .  ice  .  baba+ice

  - id: baba/tele/melting-pad-receives
    title: A pad that is about to melt still receives, and does not send the lava
    covers: [baba.tele.destroyed-first]
    evidence: quirks-0019
    board: |
      baba  ice  .     .   ice+lava
      .     .    .     .   .
      BABA  IS   YOU   .   .
      .     .    .     .   .
      ICE   IS   TELE  .   .
      .     .    .     .   .
      ICE   ON   LAVA  IS  MELT
      .     .    .     .   .
      LAVA  IS   HOT   .   .
    steps:
      - do: right
        expect:
          board: |
            .  ice  .  .  baba+lava

  - id: baba/tele/sinking-passenger
    title: A SINK passenger sinks the pad instead of being sent
    covers: [baba.tele.destroyed-first]
    evidence: quirks-0020
    board: |
      baba  ice  .     .    ice
      .     .    .     .    .
      BABA  IS   YOU   AND  SINK
      .     .    .     .    .
      ICE   IS   TELE  .    .
    steps:
      - do: right
        expect:
          board: |
            .  .  .  .  ice

  - id: baba/tele/eaten-pad
    title: A pad that is about to be eaten sends nothing
    covers: [baba.tele.doomed]
    board: |
      keke+ice  .    ice
      .         .    .
      ICE       IS   TELE
      KEKE      EAT  ICE
    steps:
      - do: wait
        expect:
          board: |
            keke  .  ice

  - id: baba/tele/defeated-pad
    title: A YOU pad that is about to be defeated sends nothing
    covers: [baba.tele.destroyed-first]
    board: |
      skull+ice  .   ice
      .          .   .
      ICE        IS  TELE
      ICE        IS  YOU
      SKULL      IS  DEFEAT
    steps:
      - do: wait
        expect:
          board: |
            skull  .  ice

  - id: baba/tele/defeated-second-player-pad
    title: A YOU2 pad that is about to be defeated sends nothing
    covers: [baba.tele.destroyed-first]
    board: |
      skull+ice  .   ice
      .          .   .
      ICE        IS  TELE
      ICE        IS  YOU2
      SKULL      IS  DEFEAT
    steps:
      - do: wait
        expect:
          board: |
            skull  .  ice

  - id: baba/tele/shut-pad
    title: A SHUT pad under a key sends nothing
    covers: [baba.tele.doomed]
    board: |
      key+keke+ice  .   ice
      .             .   .
      ICE           IS  TELE
      ICE           IS  SHUT
      KEY           IS  OPEN
    steps:
      - do: wait
        expect:
          board: |
            keke  .  ice

  - id: baba/tele/open-pad
    title: An OPEN pad under a door sends nothing
    covers: [baba.tele.doomed]
    board: |
      door+keke+ice  .   ice
      .              .   .
      ICE            IS  TELE
      ICE            IS  OPEN
      DOOR           IS  SHUT
    steps:
      - do: wait
        expect:
          board: |
            keke  .  ice

  - id: baba/tele/self-melting-pad
    title: A pad that is both HOT and MELT sends nothing
    covers: [baba.tele.destroyed-first]
    board: |
      keke+ice  .   ice
      .         .   .
      ICE       IS  TELE
      ICE       IS  HOT
      ICE       IS  MELT
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .

  - id: baba/tele/threat-on-other-layer
    title: A pad works under a floating object that would otherwise destroy it
    covers: [baba.tele.survivor]
    board: |
      keke+lava+ice  .   ice
      .              .   .
      ICE            IS  TELE
      ICE            IS  MELT
      LAVA           IS  HOT
      LAVA           IS  SINK
      LAVA           IS  FLOAT
    steps:
      - do: wait
        expect:
          board: |
            lava+ice  .  keke+ice

  - id: baba/tele/floating-eater-stops-pad
    title: An eater on the other layer stops a pad, although it never eats it
    covers: [baba.tele.doomed]
    board: |
      keke+me+ice  .    ice
      baba         .    .
      .            .    .
      BABA         IS   YOU
      ICE          IS   TELE
      ME           EAT  ICE
      ME           IS   FLOAT
    steps:
      - do: right
        expect:
          board: |
            keke+me+ice  .     ice
            .            baba  .

  - id: baba/tele/harmless-hazards
    title: A pad that is not YOU, MELT or SHUT sends a passenger that is DEFEAT, HOT and OPEN
    covers: [baba.tele.survivor]
    board: |
      skull+ice  .   ice
      .          .   .
      ICE        IS  TELE
      SKULL      IS  DEFEAT
      SKULL      IS  HOT
      SKULL      IS  OPEN
    steps:
      - do: wait
        expect:
          board: |
            ice  .  skull+ice

  - id: baba/tele/sink-pad-sends-first
    title: A SINK pad sends its passenger, which sinks with the far pad
    covers: [baba.tele.destroyed-after]
    evidence: quirks-0168
    board: |
      baba  ice  .     .    ice
      .     .    .     .    .
      BABA  IS   YOU   .    .
      .     .    .     .    .
      ICE   IS   TELE  AND  SINK
    steps:
      - do: right
        expect:
          board: |
            .  ice  .  .  .

  - id: baba/tele/done-pad-sends-first
    title: A pad that would be DONE under its passenger sends it first
    covers: [baba.tele.destroyed-after]
    evidence: quirks-0169
    board: |
      baba  ice  .     .   ice
      .     .    .     .   .
      BABA  IS   YOU   .   .
      .     .    .     .   .
      ICE   IS   TELE  .   .
      .     .    .     .   .
      ICE   ON   BABA  IS  DONE
    steps:
      - do: right
        expect:
          board: |
            .  ice  .  .  baba

  - id: baba/tele/bonus-pad-sends-first
    title: A BONUS pad sends its passenger, which collects the far pad
    covers: [baba.tele.destroyed-after]
    evidence: quirks-0170
    board: |
      baba  ice  .     .    ice
      .     .    .     .    .
      BABA  IS   YOU   .    .
      .     .    .     .    .
      ICE   IS   TELE  AND  BONUS
    steps:
      - do: right
        expect:
          board: |
            .  ice  .  .  baba

  - id: baba/tele/boom-pad-sends-first
    title: A pad that would explode under its passenger sends it first
    covers: [baba.tele.destroyed-after]
    board: |
      keke+ice  .   ice   .   .
      .         .   .     .   .
      ICE       IS  TELE  .   .
      KEKE      IS  SAFE  .   .
      ICE       ON  KEKE  IS  BOOM
    steps:
      - do: wait
        expect:
          board: |
            ice  .  keke  .  .

  - id: baba/tele/pad-does-not-eat-itself
    title: A lone pad that eats its own kind is not about to die, and sends
    covers: [baba.tele.pair]
    board: |
      keke+ice  .    ice
      ICE       IS   TELE
      .         .    .
      ICE       EAT  ICE
    steps:
      - do: wait
        expect:
          board: |
            ice  .  ice+keke

  - id: baba/tele/open-pad-sends
    title: An OPEN pad with nothing SHUT on its tile sends
    covers: [baba.tele.pair]
    board: |
      keke+ice  .   ice   .    .
      ICE       IS  TELE  AND  OPEN
    steps:
      - do: wait
        expect:
          board: |
            ice  .  ice+keke  .  .

  - id: baba/tele/one-sinker-among-passengers
    title: One SINK object among those on a pad keeps it from sending any
    covers: [baba.tele.destroyed-first]
    board: |
      keke+water+ice  .   ice
      ICE             IS  TELE
      .               .   .
      WATER           IS  SINK
    steps:
      - do: wait
        expect:
          board: |
            .  .  ice

  - id: baba/tele/player-breaks-a-weak-pad
    title: A pad that is TELE by one rule and WEAK by another breaks under the player, who stays
    covers: [baba.tele.destroyed-first]
    board: |
      baba  love  .     love
      .     .     .     .
      BABA  IS    YOU   .
      LOVE  IS    TELE  .
      LOVE  IS    WEAK  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  love
