suite: baba
versions: [480]
cases:
  - id: baba/hold/fetched-before-sink
    title: A passenger is fetched in time to sink
    covers: [baba.hold.order]
    board: |
      box+rock  water  .     .    .
      .         .      .     .    .
      BOX       IS     YOU   AND  HOLD
      WATER     IS     SINK  .    .
      BOX       IS     SAFE  .    .
    steps:
      - do: wait
        expect:
          board: |
            box+rock  water  .  .  .
      - do: right
        expect:
          board: |
            .  box  .  .  .
      - do: right
        expect:
          board: |
            .  .  box  .  .

  - id: baba/hold/fetched-in-time-to-win
    title: A carried YOU object wins where it is taken
    covers: [baba.hold.order]
    board: |
      box   baba  .     flag  .
      .     .     .     .     .
      BOX   IS    HOLD  AND   NUDGERIGHT
      FLAG  IS    WIN   .     .
      BABA  IS    YOU   .     .
    steps:
      - do: wait
        expect:
          board: |
            .  baba+box  .  flag  .
          status: playing
      - do: wait
        expect:
          board: |
            .  .  baba+box  flag  .
          status: playing
      - do: wait
        expect:
          board: |
            .  .  .  baba+box+flag  .
          status: won

  - id: baba/hold/made-object-picked-up
    title: What MAKE makes on a carrier is picked up in the same turn
    covers: [baba.hold.order]
    board: |
      box   .    .     .     .
      .     .    .     .     .
      BOX   IS   YOU   AND   HOLD
      IDLE  BOX  MAKE  ROCK  .
    steps:
      - do: wait
        expect:
          board: |
            box+rock  .  .  .  .
      - do: right
        expect:
          board: |
            .  box+rock  .  .  .
      - do: right
        expect:
          board: |
            .  .  box+rock  .  .

  - id: baba/hold/more-spreads-before-fetch
    title: A passenger that is MORE spreads from its old tile
    covers: [baba.hold.order]
    board: |
      tile      wall  .     .    .
      box+rock  .     .     .    .
      wall      wall  .     .    .
      BOX       IS    YOU   AND  HOLD
      NOT       IDLE  ROCK  IS   MORE
      WALL      IS    STOP  .    .
    steps:
      - do: [wait, right]
        expect:
          board: |
            tile+rock  wall           .  .  .
            .          box+rock+rock  .  .  .

  - id: baba/hold/chain-of-carriers
    title: A carrier that is fetched after its own passenger brings it in the second step
    covers: [baba.hold.order]
    note: The key is the cup's passenger, and the cup is the box's.
    board: |
      baba  key+cup+box  .     .    .
      BABA  IS           YOU   AND  FLOAT
      BOX   IS           HOLD  AND  PUSH
      CUP   IS           HOLD  .    .
    steps:
      - do: [wait, right]
        expect:
          board: |
            .  baba  key+cup+box  .  .

  - id: baba/hold/undo-keeps-carrying
    title: After an undo a passenger is still carried
    covers: [baba.word.hold, baba.hold.undo]
    board: |
      box+rock  .   .    .    .
      .         .   .    .    .
      BOX       IS  YOU  AND  HOLD
    steps:
      - do: [wait, right, right]
        expect:
          board: |
            .  .  box+rock  .  .
      - do: undo
        expect:
          board: |
            .  box+rock  .  .  .
      - do: right
        expect:
          board: |
            .  .  box+rock  .  .

  - id: baba/hold/undo-of-picking-up
    title: Undoing the step that picked something up lets go of it
    covers: [baba.hold.undo]
    board: |
      box  rock  .    .    .
      .    .     .    .    .
      BOX  IS    YOU  AND  HOLD
    steps:
      - do: [right, undo, down]
        expect:
          board: |
            .    rock  .  .  .
            box  .     .  .  .

  - id: baba/hold/picking-up-is-no-undo-step
    title: A wait on which something is merely picked up cannot be undone
    covers: [baba.hold.undo]
    board: |
      baba+box  .   .
      .         .   .
      BABA      IS  YOU
      BOX       IS  HOLD
    steps:
      - do: wait
        expect:
          board: |
            baba+box  .  .
      - do: undo
        expect:
          board: |
            baba+box  .  .
      - do: right
        expect:
          board: |
            baba+box  .  .

  - id: baba/hold/restored-is-not-carried
    title: A passenger that undo brings back is no longer carried
    covers: [baba.hold.undo]
    board: |
      .     box+rock  tile  .    .
      .     .         .     .    .
      .     .         .     .    .
      BOX   IS        YOU   AND  HOLD
      ROCK  ON        TILE  IS   WEAK
    steps:
      - do: [wait, right]
        expect:
          board: |
            .  .  box+tile  .  .
      - do: undo
        expect:
          board: |
            .  box+rock  tile  .  .
      - do: left
        expect:
          board: |
            box  rock  tile  .  .

  - id: baba/hold/undo-of-letting-go
    title: Undoing the step on which a passenger was let go makes it carried again
    covers: [baba.hold.undo, baba.hold.stuck]
    board: |
      .     box+rock  .            .    .
      BOX   IS        YOU          AND  HOLD
      ROCK  IS        LOCKEDRIGHT  .    .
    steps:
      - do: [wait, right, undo, left]
        expect:
          board: |
            box+rock  .  .  .  .
