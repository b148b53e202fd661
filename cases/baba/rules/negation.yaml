suite: baba
versions: [448, 480]
cases:
  - id: baba/rules/not-subject-covers-others
    title: NOT BABA stands for the other objects, but not for text or level icons
    covers: [baba.rules.not-subject, baba.word.not]
    board: |
      baba  keke  rock  KEY  level
      .     .     .     .    .
      NOT   BABA  IS    YOU  .
    steps:
      - do: down
        expect:
          board: |
            baba  .     .     KEY  level
            .     keke  rock  .    .

  - id: baba/rules/not-text-subject
    title: NOT TEXT stands for every ordinary noun
    covers: [baba.rules.not-subject]
    board: |
      baba  keke  KEY  level
      .     .     .    .
      NOT   TEXT  IS   YOU
    steps:
      - do: down
        expect:
          board: |
            .     .     KEY  level
            baba  keke  .    .

  - id: baba/rules/not-level-subject
    title: NOT LEVEL stands for every ordinary noun, and not for text
    covers: [baba.rules.not-subject]
    board: |
      baba  keke   KEY  level
      .     .      .    .
      NOT   LEVEL  IS   YOU
    steps:
      - do: down
        expect:
          board: |
            .     .     KEY  level
            baba  keke  .    .

  - id: baba/rules/not-subject-with-condition
    title: Each noun that NOT X stands for gets the condition
    covers: [baba.rules.not-subject]
    board: |
      baba+tile  keke+tile  keke  .     .   .
      .          .          .     .     .   .
      NOT        BABA       ON    TILE  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba+tile  tile  keke  .  .  .
            .          keke  .     .  .  .

  - id: baba/rules/two-not-subjects
    title: NOT BABA AND NOT KEKE covers each of the two once and the rest twice
    covers: [baba.rules.not-subject]
    board: |
      baba  .     .    .    .     .   .
      keke  .     .    .    .     .   .
      rock  .     .    .    .     .   .
      .     .     .    .    .     .   .
      NOT   BABA  AND  NOT  KEKE  IS  MOVE
    steps:
      - do: wait
        expect:
          board: |
            .  baba  .     .  .  .  .
            .  keke  .     .  .  .  .
            .  .     rock  .  .  .  .

  - id: baba/rules/not-target-transforms-nothing
    title: IS NOT a noun does not turn an object into the other nouns
    covers: [baba.rules.not-target]
    board: |
      baba  keke  rock  .    .    .
      .     .     .     .    .    .
      BABA  IS    YOU   AND  NOT  KEKE
    steps:
      - do: down
        expect:
          board: |
            .     keke  rock  .  .  .
            baba  .     .     .  .  .

  - id: baba/rules/cancel-every-copy
    title: One negative rule cancels every copy of a rule, before it or after it
    covers: [baba.rules.cancel]
    board: |
      baba  keke  .     .    .
      .     .     .     .    .
      BABA  IS    YOU   .    .
      BABA  IS    NOT   YOU  .
      BABA  AND   KEKE  IS   YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .     .  .  .
            .     keke  .  .  .

  - id: baba/rules/cancel-conditional
    title: A conditional negative rule cancels only where it holds
    covers: [baba.rules.cancel]
    board: |
      baba+tile  baba  .     .   .    .
      .          .     .     .   .    .
      BABA       IS    YOU   .   .    .
      BABA       ON    TILE  IS  NOT  YOU
    steps:
      - do: down
        expect:
          board: |
            baba+tile  .     .  .  .  .
            .          baba  .  .  .  .

  - id: baba/rules/cancel-needs-all-conditions
    title: A negative rule with two conditions cancels only where both hold
    covers: [baba.rules.cancel]
    board: |
      baba+tile+key  baba+tile  baba+key  baba  .   .    .   .    .
      .              .          .         .     .   .    .   .    .
      BABA           IS         YOU       .     .   .    .   .    .
      BABA           ON         TILE      AND   ON  KEY  IS  NOT  YOU
    steps:
      - do: down
        expect:
          board: |
            baba+tile+key  tile  key   .     .  .  .  .  .
            .              baba  baba  baba  .  .  .  .  .

  - id: baba/rules/cancel-three-conditions
    title: A negative rule with three conditions fails to cancel if any one is false
    covers: [baba.rules.cancel]
    board: |
      baba+tile+key  baba+key  baba+tile  baba+tile+key+box  .   .    .    .    .   .    .   .    .
      .              .         .          .                  .   .    .    .    .   .    .   .    .
      BABA           IS        YOU        .                  .   .    .    .    .   .    .   .    .
      BABA           ON        TILE       AND                ON  KEY  AND  NOT  ON  BOX  IS  NOT  YOU
    steps:
      - do: down
        expect:
          board: |
            baba+tile+key  key   tile  tile+key+box  .  .  .  .  .  .  .  .  .
            .              baba  baba  baba          .  .  .  .  .  .  .  .  .

  - id: baba/rules/cancel-by-either-rule
    title: Each of two conditional negative rules cancels by itself
    covers: [baba.rules.cancel]
    board: |
      baba+tile  baba+key  baba  .   .    .
      .          .         .     .   .    .
      BABA       IS        YOU   .   .    .
      BABA       ON        TILE  IS  NOT  YOU
      BABA       ON        KEY   IS  NOT  YOU
    steps:
      - do: down
        expect:
          board: |
            baba+tile  baba+key  .     .  .  .
            .          .         baba  .  .  .

  - id: baba/rules/cancel-keeps-own-condition
    title: A rule keeps its own condition beside the one that cancels it
    covers: [baba.rules.cancel]
    board: |
      baba+tile  baba+tile+key  baba  .   .    .
      .          .              .     .   .    .
      BABA       ON             TILE  IS  YOU  .
      BABA       ON             KEY   IS  NOT  YOU
    steps:
      - do: down
        expect:
          board: |
            tile  baba+tile+key  baba  .  .  .
            baba  .              .     .  .  .

  - id: baba/rules/cancel-same-verb-only
    title: A negative rule cancels only its own verb
    covers: [baba.rules.cancel]
    board: |
      keke  .     .     .     .
      .     .     .     .     .
      KEKE  MAKE  ROCK  AND   KEY
      KEKE  HAS   NOT   ROCK  .
      KEKE  MAKE  NOT   KEY   .
    steps:
      - do: wait
        expect:
          board: |
            keke+rock  .  .  .  .

  - id: baba/rules/cancel-through-not-subject
    title: NOT X cancels through the nouns it stands for
    covers: [baba.rules.cancel, baba.rules.not-subject]
    board: |
      baba  keke  .     .    .
      .     .     .     .    .
      BABA  AND   KEKE  IS   YOU
      NOT   BABA  IS    NOT  YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  .  .  .
            baba  .     .  .  .

  - id: baba/rules/cancel-struck-not-feeling
    title: NOT FEELING a property cancels nothing in a rule that negates that property
    covers: [baba.rules.cancel-feeling]
    board: |
      baba  .    .        .    .   .    .
      .     .    .        .    .   .    .
      BABA  IS   YOU      .    .   .    .
      BABA  NOT  FEELING  YOU  IS  NOT  YOU
    steps:
      - do: down
        expect:
          status: playing
          board: |
            .     .  .  .  .  .  .
            baba  .  .  .  .  .  .

  - id: baba/rules/cancel-struck-keeps-other-conditions
    title: The other conditions still cancel once NOT FEELING is struck
    covers: [baba.rules.cancel-feeling]
    board: |
      baba+tile  baba  .        .    .    .   .     .   .    .
      .          .     .        .    .    .   .     .   .    .
      BABA       IS    YOU      .    .    .   .     .   .    .
      BABA       NOT   FEELING  YOU  AND  ON  TILE  IS  NOT  YOU
    steps:
      - do: down
        expect:
          status: playing
          board: |
            baba+tile  .     .  .  .  .  .  .  .  .
            .          baba  .  .  .  .  .  .  .  .

  - id: baba/rules/cancel-struck-keeps-other-arguments
    title: The other arguments of NOT FEELING still cancel once the property is struck
    covers: [baba.rules.cancel-feeling]
    board: |
      baba+tile  baba  .        .    .    .    .   .    .
      .          .     .        .    .    .    .   .    .
      BABA       IS    YOU      .    .    .    .   .    .
      BABA       ON    TILE     IS   RED  .    .   .    .
      BABA       NOT   FEELING  YOU  AND  RED  IS  NOT  YOU
    steps:
      - do: down
        expect:
          status: playing
          board: |
            tile  baba  .  .  .  .  .  .  .
            baba  .     .  .  .  .  .  .  .

  - id: baba/rules/cancel-feeling-other-property
    title: FEELING another property cancels like any condition
    covers: [baba.rules.cancel]
    board: |
      baba+tile  baba     .     .   .    .
      .          .        .     .   .    .
      BABA       IS       YOU   .   .    .
      BABA       ON       TILE  IS  RED  .
      BABA       FEELING  RED   IS  NOT  YOU
    steps:
      - do: down
        expect:
          status: playing
          board: |
            baba+tile  .     .  .  .  .
            .          baba  .  .  .  .

  - id: baba/rules/outright-after-conditional-denial
    title: A rule is cancelled outright although an earlier denial of it does not hold
    covers: [baba.rules.cancel]
    board: |
      baba  wall  .     .     .
      BABA  IS    YOU   .     .
      .     .     .     .     .
      WALL  IS    PUSH  .     .
      .     .     .     .     .
      IDLE  WALL  IS    NOT   PUSH
      .     .     .     .     .
      WALL  IS    NOT   PUSH  .
    steps:
      - do: right
        expect:
          board: |
            .  baba+wall  .  .  .

  - id: baba/rules/denial-with-a-prefix
    title: A denial with a prefix cancels the rule where the prefix is true
    covers: [baba.rules.cancel]
    board: |
      baba    rock       .     .    .
      baba    rock+tile  .     .    .
      BABA    IS         YOU   .    .
      .       .          .     .    .
      ROCK    IS         PUSH  .    .
      .       .          .     .    .
      LONELY  ROCK       IS    NOT  PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .     .  .
            .  baba+tile  rock  .  .

  - id: baba/rules/facing-is-not-struck
    title: Only FEELING loses the property that its rule denies, so FACING UP IS NOT UP is no paradox
    covers: [baba.rules.cancel]
    board: |
      baba  .       .   .   .    .
      BABA  IS      UP  .   .    .
      .     .       .   .   .    .
      BABA  FACING  UP  IS  NOT  UP
    steps:
      - do: wait
        expect:
          board: |
            baba:up  .  .  .  .  .
          status: playing

  - id: baba/rules/paradox-ignores-other-conditions
    title: Denying a felt property is an infinite loop even if another condition of the denial is false
    covers: [baba.rules.cancel-feeling, baba.loop.crash]
    board: |
      baba  .     .        .    .   .    .
      BABA  IS    YOU      .    .   .    .
      .     .     .        .    .   .    .
      IDLE  BABA  FEELING  YOU  IS  NOT  YOU
    steps:
      - do: right
        expect:
          status: infinite-loop

  - id: baba/rules/negated-subject-does-not-stop
    title: NOT ROCK IS STOP makes the wall STOP, but not the rock
    covers: [baba.rules.not-subject]
    board: |
      baba  rock  wall  .
      BABA  IS    YOU   .
      .     .     .     .
      NOT   ROCK  IS    STOP
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba+rock  wall  .
