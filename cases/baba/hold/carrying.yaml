suite: baba
versions: [480]
cases:
  - id: baba/hold/takes-passenger-along
    title: A HOLD object takes along what it has picked up
    covers: [baba.word.hold]
    board: |
      box+rock  .   .    .    .
      BOX       IS  YOU  AND  HOLD
    steps:
      - do: [wait, right]
        expect:
          board: |
            .  box+rock  .  .  .
      - do: right
        expect:
          board: |
            .  .  box+rock  .  .

  - id: baba/hold/picks-up-on-the-way
    title: A HOLD object picks up what it walks onto
    covers: [baba.word.hold]
    board: |
      box  rock  .    .    .
      BOX  IS    YOU  AND  HOLD
    steps:
      - do: [right, right]
        expect:
          board: |
            .  .  box+rock  .  .

  - id: baba/hold/passenger-keeps-facing
    title: A passenger keeps its facing
    covers: [baba.word.hold]
    board: |
      box+rock:up  .   .    .    .
      BOX          IS  YOU  AND  HOLD
    steps:
      - do: [wait, right]
        expect:
          board: |
            .  box+rock:up  .  .  .

  - id: baba/hold/other-layer-is-left
    title: A HOLD object does not pick up what is on the other layer
    covers: [baba.word.hold]
    board: |
      box+rock+key  .   .      .    .
      BOX           IS  YOU    AND  HOLD
      KEY           IS  FLOAT  .    .
    steps:
      - do: [wait, right]
        expect:
          board: |
            key  box+rock  .  .  .

  - id: baba/hold/floating-carrier
    title: A floating HOLD object picks up what floats
    covers: [baba.word.hold]
    board: |
      box+rock+key  .    .    .    .
      BOX           IS   YOU  AND  HOLD
      BOX           AND  KEY  IS   FLOAT
    steps:
      - do: [wait, right]
        expect:
          board: |
            rock  box+key  .  .  .

  - id: baba/hold/pushed-carrier
    title: A HOLD object that is pushed takes its passenger along
    covers: [baba.word.hold, baba.word.push]
    board: |
      baba  box+key  .     .    .
      BABA  IS       YOU   .    .
      BOX   IS       HOLD  AND  PUSH
    steps:
      - do: [wait, right]
        expect:
          board: |
            .  baba  box+key  .  .

  - id: baba/hold/fetched-past-a-wall
    title: Neither distance nor a wall keeps a passenger from being fetched
    covers: [baba.word.hold]
    board: |
      box+key  wall  tile  .    .           .    .
      NOT      IDLE  BOX   IS   NUDGERIGHT  AND  NUDGERIGHT
      BOX      IS    HOLD  AND  PHANTOM     .    .
      WALL     IS    STOP  .    .           .    .
    steps:
      - do: [wait, up]
        expect:
          board: |
            .  wall  tile+box+key  .  .  .  .

  - id: baba/hold/falling-carrier
    title: A HOLD object that falls takes its passenger along
    covers: [baba.word.hold, baba.word.fall]
    board: |
      box+key  .     .     .   .
      .        .     .     .   .
      .        .     .     .   .
      NOT      IDLE  BOX   IS  FALL
      BOX      IS    HOLD  .   .
    steps:
      - do: [wait, up]
        expect:
          board: |
            .        .  .  .  .
            .        .  .  .  .
            box+key  .  .  .  .

  - id: baba/hold/carries-text-into-a-sentence
    title: Text that is carried into line makes a rule
    covers: [baba.word.hold]
    board: |
      box+ROCK  .   IS   WIN  .
      .         .   .    .    .
      BOX       IS  YOU  AND  HOLD
    steps:
      - do: [wait, right]
        expect:
          board: |
            .  box+ROCK  IS  WIN  .
          rules: [box is you, box is hold, rock is win]

  - id: baba/hold/two-subjects
    title: Each subject of an AND carries
    covers: [baba.word.hold, baba.grammar.and]
    board: |
      box+rock  .    .    .   .    .    .
      cup+key   .    .    .   .    .    .
      BOX       AND  CUP  IS  YOU  AND  HOLD
    steps:
      - do: [wait, right]
        expect:
          board: |
            .  box+rock  .  .  .  .  .
            .  cup+key   .  .  .  .  .

  - id: baba/hold/not-hold-cancels
    title: X IS NOT HOLD cancels X IS HOLD
    covers: [baba.word.hold]
    board: |
      box+rock  .    .    .     .    .    .
      cup+key   .    .    .     .    .    .
      BOX       AND  CUP  IS    YOU  AND  HOLD
      CUP       IS   NOT  HOLD  .    .    .
    steps:
      - do: [wait, right]
        expect:
          board: |
            .    box+rock  .  .  .  .  .
            key  cup       .  .  .  .  .

  - id: baba/hold/negated-subject
    title: NOT X IS HOLD makes the other nouns carriers
    covers: [baba.word.hold]
    board: |
      box+rock  .     .    .
      BOX       IS    YOU  .
      NOT       ROCK  IS   HOLD
    steps:
      - do: [wait, right]
        expect:
          board: |
            .  box+rock  .  .

  - id: baba/hold/empty-does-not-carry
    title: An empty that is HOLD picks nothing up
    covers: [baba.word.you]
    board: |
      baba   .   .
      BABA   IS  YOU
      EMPTY  IS  HOLD
    steps:
      - do: [right, right]
        expect:
          board: |
            .  .  baba

  - id: baba/hold/icon-carries
    title: A level icon carries like any object
    covers: [baba.word.hold]
    board: |
      level  rock    .      .   .     .    .
      LEVEL  FACING  RIGHT  IS  HOLD  AND  MOVE
    steps:
      - do: [wait, wait]
        expect:
          board: |
            .  .  level+rock  .  .  .  .
      - do: wait
        expect:
          board: |
            .  .  .  level+rock  .  .  .
      - do: undo
        expect:
          board: |
            .  .  level+rock  .  .  .  .

  - id: baba/hold/left-behind-at-the-start
    title: What starts on a HOLD object is left behind in the first turn
    covers: [baba.hold.begins-late]
    board: |
      box+rock  .   .    .    .
      .         .   .    .    .
      BOX       IS  YOU  AND  HOLD
    steps:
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
            .  box+rock  .  .  .

  - id: baba/hold/walks-off-at-the-start
    title: What starts on a HOLD object can walk off it once
    covers: [baba.hold.begins-late, baba.hold.no-own-steps]
    board: |
      baba+box  .   .
      .         .   .
      BABA      IS  YOU
      BOX       IS  HOLD
    steps:
      - do: right
        expect:
          board: |
            box  baba  .
      - do: left
        expect:
          board: |
            baba+box  .  .
      - do: right
        expect:
          board: |
            baba+box  .  .
