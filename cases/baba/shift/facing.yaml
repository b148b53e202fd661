suite: baba
versions: [448, 480]
cases:
  - id: baba/shift/turns-on-arrival
    title: An object that is carried onto another belt faces with that belt at once
    covers: [baba.shift.facing]
    board: |
      keke+belt  belt:down  .
      .          .          .
      .          .          .
      BELT       IS         SHIFT
    steps:
      - do: wait
        expect:
          board: |
            belt  keke:down+belt  .
            .     .               .

  - id: baba/shift/turns-after-teleport
    title: An object that is teleported onto a belt is turned but not yet carried
    covers: [baba.shift.facing, baba.order.after-movement]
    board: |
      keke+ice  .   ice+belt:down
      .         .   .
      .         .   .
      ICE       IS  TELE
      BELT      IS  SHIFT
      ICE       IS  STILL
      BELT      IS  STILL
    steps:
      - do: wait
        expect:
          board: |
            ice  .  keke:down+ice+belt
            .    .  .

  - id: baba/shift/turns-still-sleeping-reversed
    title: A belt turns an object that is STILL, SLEEP and REVERSE
    covers: [baba.shift.facing]
    board: |
      keke+belt:up  .   .
      .             .   .
      BELT          IS  SHIFT
      KEKE          IS  STILL
      KEKE          IS  SLEEP
      KEKE          IS  REVERSE
    steps:
      - do: wait
        expect:
          board: |
            keke:up+belt  .  .

  - id: baba/shift/turns-own-layer-only
    title: A belt does not turn an object on the other layer
    covers: [baba.shift.facing]
    board: |
      keke+me+belt:up  .   .
      .                .   .
      BELT             IS  SHIFT
      KEKE             IS  FLOAT
    steps:
      - do: wait
        expect:
          board: |
            keke:right+me:up+belt  .  .

  - id: baba/shift/doomed-shifter-does-not-turn
    title: A shifter that is about to be defeated does not turn what it stands on
    covers: [baba.shift.doomed]
    evidence: quirks-0016
    board: |
      baba   skull:up  .       .    .
      .      .         .       .    .
      BABA   IS        YOU     AND  SHIFT
      SKULL  IS        DEFEAT  AND  STILL
    steps:
      - do: right
        expect:
          board: |
            .  skull:up  .  .  .

  - id: baba/shift/safe-shifter-turns
    title: A shifter that is in no danger turns what it stands on
    covers: [baba.shift.facing]
    contrasts: [baba.shift.doomed]
    evidence: quirks-0017
    board: |
      baba   skull:up  .      .    .
      .      .         .      .    .
      BABA   IS        YOU    AND  SHIFT
      .      .         .      .    .
      SKULL  IS        STILL  .    .
    steps:
      - do: right
        expect:
          board: |
            .  baba+skull:right  .  .  .

  - id: baba/shift/weak-belt-does-not-turn
    title: A WEAK belt does not turn the object that is about to break it
    covers: [baba.shift.doomed]
    board: |
      keke+belt  ice:down  .
      .          .         .
      .          .         .
      BELT       IS        SHIFT
      ICE        IS        SHIFT
      ICE        IS        WEAK
    steps:
      - do: wait
        expect:
          board: |
            belt  keke:right  .
            .     .           .

  - id: baba/shift/doomed-belt-still-carries
    title: A belt that is about to melt still carries its passenger
    covers: [baba.shift.carries]
    board: |
      keke+belt  .   .
      .          .   .
      BELT       IS  SHIFT
      BELT       IS  HOT
      BELT       IS  MELT
    steps:
      - do: wait
        expect:
          board: |
            .  keke  .

  - id: baba/shift/turning-is-undone
    title: An undo takes back the facing that a shifter gave
    covers: [baba.shift.facing, baba.undo.one-turn]
    board: |
      baba   skull:up  .      .    .
      BABA   IS        YOU    AND  SHIFT
      .      .         .      .    .
      SKULL  IS        STILL  .    .
    steps:
      - do: [right, undo]
        expect:
          board: |
            baba  skull:up  .  .  .
