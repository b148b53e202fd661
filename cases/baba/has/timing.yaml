suite: baba
versions: [448, 480]
cases:
  - id: baba/has/drop-is-not-transformed
    title: An object dropped during movement is not transformed until the next turn
    covers: [baba.has.spawn-immune]
    evidence: quirks-0013
    board: |
      baba  .    .     .     .
      .     .    .     .     .
      BABA  IS   YOU   AND   WEAK
      .     .    .     .     .
      BABA  HAS  KEKE  .     .
      .     .    .     .     .
      KEKE  IS   NOT   KEKE  .
    steps:
      - do: left
        expect:
          board: |
            keke  .  .  .  .
      - do: wait
        expect:
          board: |
            .  .  .  .  .

  - id: baba/has/old-object-is-transformed
    title: An object that was there before the turn is transformed in it
    covers: [baba.change.vanish]
    contrasts: [baba.has.spawn-immune]
    board: |
      baba  keke  .    .     .
      .     .     .    .     .
      BABA  IS    YOU  AND   WEAK
      KEKE  IS    NOT  KEKE  .
    steps:
      - do: left
        expect:
          board: |
            .  .  .  .  .

  - id: baba/has/drop-is-spared-by-weak
    title: A WEAK object dropped on another object lasts until the next turn
    covers: [baba.has.spawn-immune]
    evidence: quirks-0014
    board: |
      baba+tile  .    .     .    .
      .          .    .     .    .
      BABA       IS   YOU   AND  WEAK
      .          .    .     .    .
      BABA       HAS  KEKE  .    .
      .          .    .     .    .
      KEKE       IS   WEAK  .    .
    steps:
      - do: left
        expect:
          board: |
            keke+tile  .  .  .  .
      - do: wait
        expect:
          board: |
            tile  .  .  .  .

  - id: baba/has/drop-is-done
    title: DONE removes a dropped object in the turn it appears
    covers: [baba.has.drop-is-live, baba.destroy.done]
    contrasts: [baba.has.spawn-immune]
    evidence: quirks-0015
    note: >-
      The community wiki says that a drop ignores every rule in its first turn. Only transformation and WEAK spare it.
    board: |
      baba  .    .     .    .
      .     .    .     .    .
      BABA  IS   YOU   AND  WEAK
      .     .    .     .    .
      BABA  HAS  KEKE  .    .
      .     .    .     .    .
      KEKE  IS   DONE  .    .
    steps:
      - do: left
        expect:
          board: |
            .  .  .  .  .
      - do: wait
        expect:
          board: |
            .  .  .  .  .

  - id: baba/has/later-rule-sees-drop
    title: A conditional HAS rule sees what an earlier HAS rule has just dropped
    covers: [baba.has.chain-order]
    evidence: quirks-0021
    board: |
      baba  box  .     .    .
      .     .    .     .    .
      BABA  IS   YOU   .    .
      .     .    .     .    .
      BOX   IS   SINK  .    .
      .     .    .     .    .
      BOX   HAS  KEY   .    .
      .     .    .     .    .
      BOX   ON   KEY   HAS  ROCK
    steps:
      - do: right
        expect:
          board: |
            .  key+rock  .  .  .

  - id: baba/has/earlier-rule-misses-drop
    title: A conditional HAS rule does not see what a later HAS rule will drop
    covers: [baba.has.conditional]
    contrasts: [baba.has.chain-order]
    evidence: quirks-0022
    board: |
      baba  box  .     .    .
      .     .    .     .    .
      BABA  IS   YOU   .    .
      .     .    .     .    .
      BOX   IS   SINK  .    .
      .     .    .     .    .
      BOX   ON   KEY   HAS  ROCK
      .     .    .     .    .
      BOX   HAS  KEY   .    .
    steps:
      - do: right
        expect:
          board: |
            .  key  .  .  .

  - id: baba/has/condition-at-destruction
    title: The condition of a HAS rule is tested where the object is destroyed
    covers: [baba.has.conditional]
    evidence: quirks-0184
    board: |
      baba  box  tile  .    .
      baba  box  rock  .    .
      .     .    .     .    .
      BABA  IS   YOU   .    .
      .     .    .     .    .
      BOX   IS   PUSH  AND  WEAK
      .     .    .     .    .
      BOX   ON   TILE  HAS  KEY
    steps:
      - do: right
        expect:
          board: |
            .  baba  key+tile  .  .
            .  baba  rock      .  .

  - id: baba/has/eaten-see-each-other
    title: Objects eaten by overlap all drop while the others are still there
    covers: [baba.has.conditional]
    advisory: true
    note: The builds before and after 448 do so. In the only copy of 448 itself, the second rock no longer sees the first.
    evidence: quirks-0192
    board: |
      baba+rock*2  .    .     .    .
      .            .    .     .    .
      BABA         EAT  ROCK  .    .
      .            .    .     .    .
      ROCK         ON   ROCK  HAS  KEY
    steps:
      - do: wait
        expect:
          board: |
            baba+key*2  .  .  .  .

  - id: baba/has/sunk-one-by-one
    title: The second of two sunk objects no longer sees the first
    covers: [baba.has.conditional, baba.has.drops-together]
    evidence: quirks-0193
    board: |
      baba+rock*2  .   .     .    .
      .            .   .     .    .
      BABA         IS  SINK  .    .
      .            .   .     .    .
      ROCK         ON  ROCK  HAS  KEY
    steps:
      - do: wait
        expect:
          board: |
            key  .  .  .  .

  - id: baba/has/weak-see-each-other
    title: WEAK objects all drop while the others are still there
    covers: [baba.has.drops-together]
    board: |
      rock*2  .   .     .    .
      .       .   .     .    .
      ROCK    IS  WEAK  .    .
      ROCK    ON  ROCK  HAS  KEY
    steps:
      - do: wait
        expect:
          board: |
            key*2  .  .  .  .

  - id: baba/has/melted-see-each-other
    title: Melted objects all drop while the others are still there
    covers: [baba.has.drops-together]
    board: |
      rock*2+lava  .   .     .    .
      .            .   .     .    .
      LAVA         IS  HOT   .    .
      ROCK         IS  MELT  .    .
      ROCK         ON  ROCK  HAS  KEY
    steps:
      - do: wait
        expect:
          board: |
            key*2+lava  .  .  .  .

  - id: baba/has/defeated-one-by-one
    title: The second of two defeated players no longer sees the first
    covers: [baba.has.drops-together]
    board: |
      baba*2+skull  .   .       .    .
      .             .   .       .    .
      BABA          IS  YOU     .    .
      SKULL         IS  DEFEAT  .    .
      BABA          ON  BABA    HAS  KEY
    steps:
      - do: wait
        expect:
          board: |
            key+skull  .  .  .  .

  - id: baba/has/sinker-goes-last
    title: A SINK object is destroyed after what it sinks
    covers: [baba.has.drops-together, baba.word.sink]
    board: |
      water+rock  .   .      .    .
      .           .   .      .    .
      WATER       IS  SINK   .    .
      ROCK        ON  WATER  HAS  KEY
      WATER       ON  ROCK   HAS  BOX
    steps:
      - do: wait
        expect:
          board: |
            key  .  .  .  .

  - id: baba/has/weak-twice
    title: An object that is WEAK twice drops twice
    covers: [baba.has.drops-twice]
    board: |
      box+tile  .    .     .    .
      .         .    .     .    .
      BOX       IS   WEAK  AND  WEAK
      BOX       HAS  KEY   .    .
    steps:
      - do: wait
        expect:
          board: |
            key*2+tile  .  .  .  .

  - id: baba/has/weak-under-two
    title: A WEAK object under two others drops once
    covers: [baba.has.drop]
    contrasts: [baba.has.drops-twice]
    board: |
      box+tile+rock  .    .
      .              .    .
      BOX            IS   WEAK
      BOX            HAS  KEY
    steps:
      - do: wait
        expect:
          board: |
            key+rock+tile  .  .

  - id: baba/has/melted-by-two-rules
    title: A MELT object drops once for each HOT rule that touches it
    covers: [baba.has.drops-twice]
    board: |
      ice+lava+fire  .    .     .   .
      .              .    .     .   .
      ICE            IS   MELT  .   .
      LAVA           AND  FIRE  IS  HOT
      ICE            HAS  KEY   .   .
    steps:
      - do: wait
        expect:
          board: |
            fire+key*2+lava  .  .  .  .

  - id: baba/has/melted-by-two-objects
    title: Two HOT objects under one rule make a MELT object drop once
    covers: [baba.has.drop]
    board: |
      ice+lava*2  .    .
      .           .    .
      ICE         IS   MELT
      LAVA        IS   HOT
      ICE         HAS  KEY
    steps:
      - do: wait
        expect:
          board: |
            key+lava*2  .  .

  - id: baba/has/melt-twice
    title: An object that is MELT twice drops twice
    covers: [baba.has.drops-twice]
    board: |
      ice+lava  .    .     .    .
      .         .    .     .    .
      ICE       IS   MELT  AND  MELT
      LAVA      IS   HOT   .    .
      ICE       HAS  KEY   .    .
    steps:
      - do: wait
        expect:
          board: |
            key*2+lava  .  .  .  .

  - id: baba/has/eaten-twice
    title: An object with two eaters drops once
    covers: [baba.has.condemned-twice]
    board: |
      box+keke*2  .    .
      .           .    .
      KEKE        EAT  BOX
      BOX         HAS  KEY
    steps:
      - do: wait
        expect:
          board: |
            keke*2+key  .  .

  - id: baba/has/defeated-twice
    title: A player that is YOU twice is defeated, and drops, once
    covers: [baba.has.condemned-twice]
    board: |
      baba+skull  .    .       .    .
      .           .    .       .    .
      BABA        IS   YOU     AND  YOU
      SKULL       IS   DEFEAT  .    .
      BABA        HAS  KEY     .    .
    steps:
      - do: wait
        expect:
          board: |
            key+skull  .  .  .  .

  - id: baba/has/blasted-twice
    title: An object in two blasts drops once
    covers: [baba.has.condemned-twice]
    board: |
      box+rock*2  .    .
      .           .    .
      ROCK        IS   BOOM
      BOX         HAS  KEY
    steps:
      - do: wait
        expect:
          board: |
            key  .  .

  - id: baba/has/twice-defeated-player-drops-once
    title: A player that two rules make YOU drops once when it walks into DEFEAT
    covers: [baba.has.condemned-twice]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     YOU
      BABA   HAS    KEY
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull+key  .
