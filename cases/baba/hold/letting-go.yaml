suite: baba
versions: [480]
cases:
  - id: baba/hold/still-is-left
    title: A STILL passenger is let go where it stands
    covers: [baba.hold.stuck]
    board: |
      box+rock  .   .      .    .
      .         .   .      .    .
      BOX       IS  YOU    AND  HOLD
      ROCK      IS  STILL  .    .
    steps:
      - do: wait
        expect:
          board: |
            box+rock  .  .  .  .
      - do: right
        expect:
          board: |
            rock  box  .  .  .
      - do: left
        expect:
          board: |
            box+rock  .  .  .  .
      - do: right
        expect:
          board: |
            rock  box  .  .  .

  - id: baba/hold/locked-is-left-that-way
    title: A LOCKED passenger is carried in other directions, and let go in its own
    covers: [baba.hold.stuck]
    board: |
      .     box+rock  .            .    .
      .     .         .            .    .
      .     .         .            .    .
      BOX   IS        YOU          AND  HOLD
      ROCK  IS        LOCKEDRIGHT  .    .
    steps:
      - do: wait
        expect:
          board: |
            .  box+rock  .  .  .
      - do: left
        expect:
          board: |
            box+rock  .  .  .  .
      - do: right
        expect:
          board: |
            rock  box  .  .  .
      - do: down
        expect:
          board: |
            rock  .    .  .  .
            .     box  .  .  .

  - id: baba/hold/locked-carried-diagonally
    title: LOCKED does not hold a passenger whose carrier is in neither its row nor its column
    covers: [baba.hold.stuck]
    board: |
      .         tile  .            .    .
      box+rock  .     .            .    .
      .         .     .            .    .
      BOX       IS    YOU          AND  HOLD
      NOT       IDLE  BOX          IS   NUDGEDOWN
      ROCK      IS    LOCKEDRIGHT  AND  LOCKEDDOWN
    steps:
      - do: [wait, right]
        expect:
          board: |
            .  tile      .  .  .
            .  .         .  .  .
            .  box+rock  .  .  .

  - id: baba/hold/locked-vertically
    title: A passenger that is LOCKEDDOWN is let go by a carrier that goes down
    covers: [baba.hold.stuck]
    board: |
      box+rock  .   .           .    .
      .         .   .           .    .
      BOX       IS  YOU         AND  HOLD
      ROCK      IS  LOCKEDDOWN  .    .
    steps:
      - do: [wait, down]
        expect:
          board: |
            rock  .  .  .  .
            box   .  .  .  .

  - id: baba/hold/own-layer-changes
    title: A passenger that begins to float is let go
    covers: [baba.hold.release]
    board: |
      box+rock  .     .     .    .
      .         .     .     .    .
      BOX       IS    YOU   AND  HOLD
      NOT       IDLE  ROCK  IS   FLOAT
    steps:
      - do: wait
        expect:
          board: |
            box+rock  .  .  .  .
      - do: right
        expect:
          board: |
            rock  box  .  .  .
      - do: right
        expect:
          board: |
            rock  .  box  .  .

  - id: baba/hold/released-before-the-move-phase
    title: A passenger whose layer changes as the turn begins is free by the MOVE phase
    covers: [baba.hold.release]
    board: |
      box+keke  rock  .     .   .      .    .
      BOX       IS    HOLD  .   .      .    .
      NOT       IDLE  KEKE  IS  FLOAT  AND  MOVE
    steps:
      - do: [wait, up]
        expect:
          board: |
            box  rock+keke  .  .  .  .  .

  - id: baba/hold/not-released-for-the-you-phase
    title: A passenger whose layer changes as the turn begins is still carried in the YOU phase
    covers: [baba.hold.release, baba.hold.no-own-steps]
    board: |
      box+baba  .     .     .   .
      BOX       IS    HOLD  .   .
      BABA      IS    YOU   .   .
      NOT       IDLE  BABA  IS  FLOAT
    steps:
      - do: [wait, right]
        expect:
          board: |
            box+baba  .  .  .  .
      - do: right
        expect:
          board: |
            box  baba  .  .  .

  - id: baba/hold/carrier-no-longer-hold
    title: A passenger is let go when its carrier is no longer HOLD
    covers: [baba.hold.release]
    board: |
      box+rock  .    .    .
      .         .    .    .
      BOX       IS   YOU  .
      IDLE      BOX  IS   HOLD
    steps:
      - do: wait
        expect:
          board: |
            box+rock  .  .  .
      - do: right
        expect:
          board: |
            rock  box  .  .
      - do: right
        expect:
          board: |
            rock  .  box  .

  - id: baba/hold/rule-broken
    title: A passenger can walk again in the turn after the last HOLD rule is broken
    covers: [baba.hold.release]
    board: |
      box+baba  .     .     .   .
      .         keke  .     .   .
      BOX       IS    HOLD  .   .
      .         .     .     .   .
      BABA      AND   KEKE  IS  YOU
    steps:
      - do: [wait, down, right]
        expect:
          board: |
            box  baba  .     .     .
            .    .     .     .     .
            BOX  .     keke  HOLD  .
            .    IS    .     .     .

  - id: baba/hold/carrier-changes-layer
    title: A carrier that begins to float takes its passenger one last step
    covers: [baba.hold.release]
    board: |
      box+rock  tile  .     .    .
      .         .     .     .    .
      BOX       IS    YOU   AND  HOLD
      BOX       ON    TILE  IS   FLOAT
    steps:
      - do: wait
        expect:
          board: |
            box+rock  tile  .  .  .
      - do: right
        expect:
          board: |
            .  box+rock+tile  .  .  .
      - do: right
        expect:
          board: |
            .  rock+tile  box  .  .

  - id: baba/hold/carrier-destroyed
    title: A passenger whose carrier is destroyed on the way stays behind
    covers: [baba.hold.release]
    board: |
      box+rock  door  .     .    .     .    .
      BOX       IS    YOU   AND  HOLD  AND  OPEN
      DOOR      IS    SHUT  .    .     .    .
    steps:
      - do: [wait, right]
        expect:
          board: |
            rock  .  .  .  .  .  .

  - id: baba/hold/transformed-passenger
    title: A passenger that is transformed after its carrier has left is not fetched
    covers: [baba.word.hold]
    board: |
      box+rock  tile  .     .    .
      .         .     .     .    .
      BOX       IS    YOU   AND  HOLD
      ROCK      ON    TILE  IS   KEKE
    steps:
      - do: wait
        expect:
          board: |
            box+rock  tile  .  .  .
      - do: right
        expect:
          board: |
            .  box+rock+tile  .  .  .
      - do: right
        expect:
          board: |
            .  keke  box+tile  .  .
      - do: right
        expect:
          board: |
            .  keke  .  box+tile  .

  - id: baba/hold/made-floating-is-let-go
    title: A FLOAT object that MAKE makes on a floating carrier is let go at once
    covers: [baba.hold.release, baba.hold.order]
    board: |
      box   .    .     .     .
      BOX   IS   YOU   AND   HOLD
      BOX   AND  ROCK  IS    FLOAT
      IDLE  BOX  MAKE  ROCK  .
    steps:
      - do: [wait, right]
        expect:
          board: |
            rock  box  .  .  .
