suite: baba
versions: [480]
cases:
  - id: baba/hold/turned-but-stays
    title: A carried YOU object turns to the key and takes no step
    covers: [baba.hold.no-own-steps]
    board: |
      baba+box  .   .
      .         .   .
      .         .   .
      BABA      IS  YOU
      BOX       IS  HOLD
    steps:
      - do: wait
        expect:
          board: |
            baba:right+box  .  .
      - do: right
        expect:
          board: |
            baba:right+box  .  .
      - do: down
        expect:
          board: |
            baba:down+box  .  .

  - id: baba/hold/does-not-push
    title: A carried mover pushes nothing
    covers: [baba.hold.no-own-steps]
    board: |
      keke  box  rock  .
      .     .    .     .
      KEKE  IS   MOVE  .
      BOX   IS   HOLD  .
      ROCK  IS   PUSH  .
    steps:
      - do: wait
        expect:
          board: |
            .  box+keke  rock  .
      - do: wait
        expect:
          board: |
            .  box+keke  rock  .
      - do: wait
        expect:
          board: |
            .  box+keke  rock  .

  - id: baba/hold/does-not-bounce
    title: A carried MOVE object does not turn around at a wall
    covers: [baba.hold.no-own-steps]
    board: |
      keke  box  wall
      KEKE  IS   MOVE
      BOX   IS   HOLD
      WALL  IS   STOP
    steps:
      - do: [wait, wait]
        expect:
          board: |
            .  box+keke:right  wall

  - id: baba/hold/weak-does-not-break
    title: A carried WEAK mover is not broken by a wall
    covers: [baba.hold.no-own-steps]
    note: It is WEAK only while it faces the wall, and UP turns it away before overlaps are judged.
    board: |
      box+baba:up  wall    .     .    .
      BOX          IS      HOLD  .    .
      BABA         IS      YOU   AND  UP
      BABA         FACING  WALL  IS   WEAK
      WALL         IS      STOP  .    .
    steps:
      - do: [wait, right]
        expect:
          board: |
            box+baba:up  wall  .  .  .

  - id: baba/hold/not-shifted
    title: A carried object is not shifted, and so pushes nothing
    covers: [baba.hold.no-own-steps]
    board: |
      keke  belt  rock  .
      KEKE  IS    YOU   .
      BELT  IS    HOLD  .
      IDLE  BELT  IS    SHIFT
      ROCK  IS    PUSH  .
    steps:
      - do: [right, wait]
        expect:
          board: |
            .  belt+keke  rock  .

  - id: baba/hold/pushed-and-fetched
    title: A passenger that is pushed off its carrier is fetched back
    covers: [baba.hold.returns]
    board: |
      baba  box+rock  .     .
      .     .         .     .
      BABA  IS        YOU   .
      ROCK  IS        PUSH  .
      BOX   IS        HOLD  .
    steps:
      - do: wait
        expect:
          board: |
            baba  box+rock:right  .  .
      - do: right
        expect:
          board: |
            .  baba+box+rock:right  .  .
      - do: right
        expect:
          board: |
            .  baba+box+rock:right  .  .

  - id: baba/hold/pushes-before-it-is-fetched
    title: A passenger that is pushed pushes what is beyond it, and is then fetched back
    covers: [baba.hold.returns]
    board: |
      baba  box+rock  key   .   .
      BABA  IS        YOU   .   .
      ROCK  AND       KEY   IS  PUSH
      BOX   IS        HOLD  .   .
    steps:
      - do: [wait, right]
        expect:
          board: |
            .  baba+box+rock  .  key  .

  - id: baba/hold/falls-and-is-fetched
    title: A passenger that falls is fetched back
    covers: [baba.hold.returns]
    board: |
      box+rock  .     baba  .
      .         .     .     .
      .         .     .     .
      .         .     .     .
      IDLE      ROCK  IS    FALL
      BOX       IS    HOLD  .
      BABA      IS    YOU   .
    steps:
      - do: left
        expect:
          board: |
            box+rock  baba  .  .
      - do: wait
        expect:
          board: |
            box+rock  baba  .  .
      - do: left
        expect:
          board: |
            baba+box+rock  .  .  .

  - id: baba/hold/teleported-and-taken-over
    title: A passenger that is teleported to another carrier is taken over by it
    covers: [baba.hold.which]
    board: |
      baba  box  .     .    box
      .     .    .     .    .
      BOX   IS   HOLD  AND  TELE
      BABA  IS   YOU   .    .
    steps:
      - do: right
        expect:
          board: |
            .  box  .  .  baba+box
      - do: right
        expect:
          board: |
            .  baba+box  .  .  box
      - do: wait
        expect:
          board: |
            .  box  .  .  baba+box

  - id: baba/hold/blocks-where-it-was
    title: A solid passenger blocks on its old tile until the end of the turn
    covers: [baba.hold.returns, baba.word.stop]
    board: |
      keke:up  box+wall  .     .    .
      BOX      IS        YOU   AND  HOLD
      NOT      IDLE      KEKE  IS   NUDGERIGHT
      WALL     IS        STOP  .    .
    steps:
      - do: [wait, right]
        expect:
          board: |
            keke  .  box+wall  .  .

  - id: baba/hold/stacked-carriers-cannot-walk
    title: Two stacked HOLD objects carry each other, and neither can walk
    covers: [baba.hold.which, baba.hold.no-own-steps]
    board: |
      box+keke  .   .     .    .
      .         .   .     .    .
      BOX       IS  HOLD  AND  YOU
      KEKE      IS  HOLD  AND  YOU
    steps:
      - do: wait
        expect:
          board: |
            box+keke  .  .  .  .
      - do: right
        expect:
          board: |
            box+keke  .  .  .  .
      - do: right
        expect:
          board: |
            box+keke  .  .  .  .

  - id: baba/hold/last-carrier-gets-passengers
    title: Of two stacked carriers, the one with the later rule gets the passenger
    covers: [baba.hold.which, baba.hold.stuck]
    note: All three part, and neither carrier can be fetched to the other.
    board: |
      box+cup+key  .     .     .    .
      .            .     .     .    .
      CUP          IS    HOLD  AND  STILL
      BOX          IS    HOLD  AND  LOCKEDUP
      NOT          IDLE  BOX   IS   FALL
      NOT          IDLE  KEY   IS   FALLRIGHT
    steps:
      - do: [wait, up]
        expect:
          board: |
            cup      .  .  .  .
            box+key  .  .  .  .

  - id: baba/hold/transformed-carrier-keeps-passenger
    title: A carrier that becomes another HOLD object keeps its passenger
    covers: [baba.word.hold, baba.change.identity]
    board: |
      box+rock  tile  .     .    .
      .         .     .     .    .
      BOX       IS    HOLD  AND  YOU
      BOX       ON    TILE  IS   CUP
      CUP       IS    HOLD  AND  YOU
    steps:
      - do: wait
        expect:
          board: |
            box+rock  tile  .  .  .
      - do: right
        expect:
          board: |
            .  cup+rock+tile  .  .  .
      - do: right
        expect:
          board: |
            .  .  cup+rock+tile  .  .
