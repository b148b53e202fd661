suite: baba
versions: [448, 480]
cases:
  - id: baba/change/every-object
    title: A transformation takes every object of its kind
    covers: [baba.change.transform]
    board: |
      baba  KEKE  .     IS  ROCK
      keke  .     keke  .   .
      .     .     .     .   .
      BABA  IS    YOU   .   .
    steps:
      - do: right
        expect:
          board: |
            .     baba  KEKE  IS  ROCK
            rock  .     rock  .   .

  - id: baba/change/lasts
    title: A transformation is not reversed when its rule is broken
    covers: [baba.change.transform]
    board: |
      baba  KEKE  .     .
      .     .     IS    .
      keke  .     ROCK  .
      .     .     .     .
      BABA  IS    YOU   .
    steps:
      - do: [right, right]
        expect:
          board: |
            .     .  baba  KEKE
            .     .  IS    .
            rock  .  ROCK  .

  - id: baba/change/keeps-facing
    title: The result faces as its source did
    covers: [baba.change.outcomes]
    board: |
      baba     KEKE  .    IS  ROCK
      keke:up  .     .    .   .
      .        .     .    .   .
      BABA     IS    YOU  .   .
    steps:
      - do: right
        expect:
          board: |
            .        baba  KEKE  IS  ROCK
            rock:up  .     .     .   .

  - id: baba/change/once-a-turn
    title: A chain of transformations advances one link a turn
    covers: [baba.change.transform]
    evidence: quirks-0171
    board: |
      keke  .   .
      .     .   .
      KEKE  IS  ME
      ME    IS  ROCK
    steps:
      - do: wait
        expect:
          board: |
            me  .  .
      - do: wait
        expect:
          board: |
            rock  .  .

  - id: baba/change/exchange
    title: Two kinds that turn into each other change places
    covers: [baba.change.transform, baba.change.planned-first]
    board: |
      keke  rock  .
      .     .     .
      KEKE  IS    ROCK
      ROCK  IS    KEKE
    steps:
      - do: right
        expect:
          board: |
            rock  keke  .

  - id: baba/change/two-results
    title: An object with two transformation rules becomes both things
    covers: [baba.change.outcomes]
    board: |
      baba  KEKE  .    IS  ROCK  AND  BOX
      keke  .     .    .   .     .    .
      .     .     .    .   .     .    .
      BABA  IS    YOU  .   .     .    .
    steps:
      - do: right
        expect:
          board: |
            .         baba  KEKE  IS  ROCK  AND  BOX
            box+rock  .     .     .   .     .    .

  - id: baba/change/repeated-rule
    title: A transformation rule written twice gives two objects
    covers: [baba.change.outcomes]
    board: |
      keke  .   .
      .     .   .
      KEKE  IS  ROCK
      KEKE  IS  ROCK
    steps:
      - do: right
        expect:
          board: |
            rock*2  .  .

  - id: baba/change/conditional
    title: A conditional transformation takes only the objects that meet the condition
    covers: [baba.change.outcomes]
    board: |
      baba  tile  .     .   .
      baba  .     .     .   .
      .     .     .     .   .
      BABA  IS    YOU   .   .
      BABA  ON    TILE  IS  KEKE
    steps:
      - do: right
        expect:
          board: |
            .  keke+tile  .  .  .
            .  baba       .  .  .

  - id: baba/change/planned-on-one-board
    title: A condition still sees an object that is transformed in the same turn
    covers: [baba.change.planned-first]
    board: |
      keke  me    .     .   .
      .     .     .     .   .
      KEKE  NEAR  ME    IS  ROCK
      ME    NEAR  KEKE  IS  BOX
    steps:
      - do: right
        expect:
          board: |
            rock  box  .  .  .

  - id: baba/change/no-drop-and-no-safe
    title: A transformed object drops nothing, and SAFE does not prevent it
    covers: [baba.change.outcomes]
    board: |
      keke  .    .
      .     .    .
      KEKE  IS   ROCK
      KEKE  IS   SAFE
      KEKE  HAS  KEY
    steps:
      - do: right
        expect:
          board: |
            rock  .  .

  - id: baba/change/result-acts-at-once
    title: The result has its own kind's overlap effects in the same turn
    covers: [baba.change.outcomes]
    board: |
      baba  KEKE  .    IS  FLAG
      baba  keke  .    .   .
      .     .     .    .   .
      BABA  IS    YOU  .   .
      FLAG  IS    WIN  .   .
    steps:
      - do: right
        expect:
          status: won

  - id: baba/change/result-is-not-spared-by-weak
    title: WEAK destroys the result of a transformation in the turn it appears
    covers: [baba.change.outcomes, baba.word.weak]
    board: |
      keke+tile  .   .
      .          .   .
      KEKE       IS  VASE
      VASE       IS  WEAK
    steps:
      - do: right
        expect:
          board: |
            tile  .  .

  - id: baba/change/into-level-icon
    title: A IS LEVEL turns an object into a level icon
    covers: [baba.change.outcomes]
    board: |
      keke  .   .
      .     .   .
      KEKE  IS  LEVEL
    steps:
      - do: right
        expect:
          status: playing
          board: |
            level  .  .

  - id: baba/change/into-text
    title: A IS TEXT turns an object into its own word
    covers: [baba.change.text]
    board: |
      baba  KEKE  .    IS  TEXT
      keke  .     .    .   .
      .     .     .    .   .
      BABA  IS    YOU  .   .
    steps:
      - do: right
        expect:
          board: |
            .     baba  KEKE  IS  TEXT
            KEKE  .     .     .   .

  - id: baba/change/text-into-objects
    title: TEXT IS ROCK turns words and letters into rocks, its own sentence too
    covers: [baba.change.text]
    board: |
      WIN   .   Q
      TEXT  IS  ROCK
    steps:
      - do: right
        expect:
          board: |
            rock  .     rock
            rock  rock  rock

  - id: baba/change/new-text-transforms-next-turn
    title: A transformation rule that a transformation completes acts in the next turn
    covers: [baba.order.late-rule, baba.change.text]
    board: |
      keke       IS    ROCK  .
      .          .     .     .
      keke+tile  .     .     .
      .          .     .     .
      LONELY     KEKE  IS    TEXT
    steps:
      - do: wait
        expect:
          board: |
            KEKE       IS  ROCK  .
            .          .   .     .
            keke+tile  .   .     .
      - do: wait
        expect:
          board: |
            KEKE       IS  ROCK  .
            .          .   .     .
            rock+tile  .   .     .

  - id: baba/change/results-in-rule-order
    title: Results get their IDs in the order of their subjects' rules
    covers: [baba.change.planned-first, baba.id.creation-order]
    note: The door spends the first key on its tile, which is the one that came from ME.
    board: |
      keke:up+me:down+door  .   .
      .                     .   .
      ME                    IS  KEY
      KEKE                  IS  KEY
      KEY                   IS  OPEN
      DOOR                  IS  SHUT
    steps:
      - do: wait
        expect:
          board: |
            key:up  .  .

  - id: baba/change/cancelled-rule-sets-order
    title: A cancelled transformation rule still gives its subject an early place
    covers: [baba.change.planned-first]
    note: KEKE IS BOX does nothing, but puts Keke's key ahead of the other, so the door spends that one.
    board: |
      keke:up+me:down+door  .   .     .
      .                     .   .     .
      KEKE                  IS  BOX   .
      ME                    IS  KEY   .
      KEKE                  IS  KEY   .
      .                     .   .     .
      KEKE                  IS  NOT   BOX
      KEY                   IS  OPEN  .
      DOOR                  IS  SHUT  .
    steps:
      - do: wait
        expect:
          board: |
            key:down  .  .  .

  - id: baba/change/property-rule-sets-no-order
    title: A rule that gives a property does not give its subject an early place
    covers: [baba.change.planned-first]
    board: |
      keke:up+me:down+door  .   .
      .                     .   .
      KEKE                  IS  STOP
      ME                    IS  KEY
      KEKE                  IS  KEY
      KEY                   IS  OPEN
      DOOR                  IS  SHUT
    steps:
      - do: wait
        expect:
          board: |
            key:up  .  .

  - id: baba/change/first-result-keeps-identity
    title: A follower goes on following the result of its neighbour's first transformation rule
    covers: [baba.change.identity]
    note: Baba remembers Keke, below it. The key turns Baba to the other rock, and FOLLOW turns it back.
    board: |
      baba:down  rock    .     .    .
      keke       .       .     .    .
      .          .       .     .    .
      BABA       IS      YOU   .    .
      BABA       FOLLOW  KEKE  AND  ROCK
      ROCK       IS      STOP  .    .
      KEKE       IS      ROCK  .    .
      KEKE       ON      TILE  IS   BOX
    steps:
      - do: right
        expect:
          board: |
            baba:down  rock  .  .  .
            rock       .     .  .  .

  - id: baba/change/later-result-is-new
    title: The result of a later rule is a new object, even if the first rule did not hold
    covers: [baba.change.identity]
    note: Baba no longer finds the neighbour it remembers, and so chooses the rock straight ahead.
    board: |
      baba:down  rock    .     .    .
      keke       .       .     .    .
      .          .       .     .    .
      BABA       IS      YOU   .    .
      BABA       FOLLOW  KEKE  AND  ROCK
      ROCK       IS      STOP  .    .
      KEKE       ON      TILE  IS   BOX
      KEKE       IS      ROCK  .    .
    steps:
      - do: right
        expect:
          board: |
            baba:right  rock  .  .  .
            rock        .     .  .  .
