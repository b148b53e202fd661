suite: baba
versions: [448, 480]
cases:
  - id: baba/change/revert-goes-first
    title: A REVERT rule stands first among the outcomes wherever it is written, so the result of another is a new object
    covers: [baba.change.identity]
    note: Baba no longer finds the neighbour it remembers, and so chooses the rock straight ahead.
    board: |
      baba:down  rock    .     .    .
      keke       .       .     .    .
      .          .       .     .    .
      BABA       IS      YOU   .    .
      BABA       FOLLOW  KEKE  AND  ROCK
      ROCK       IS      STOP  .    .
      KEKE       IS      ROCK  .    .
      KEKE       ON      TILE  IS   REVERT
    steps:
      - do: right
        expect:
          board: |
            baba:right  rock  .  .  .
            rock        .     .  .  .

  - id: baba/change/made-is-own-original
    title: What MAKE makes does not revert to its maker
    covers: [baba.change.revert, baba.word.make]
    board: |
      box   .    .       .
      IDLE  BOX  MAKE    KEY
      .     .    .       .
      KEY   IS   REVERT  .
    steps:
      - do: [wait, right]
        expect:
          board: |
            box+key  .  .  .

  - id: baba/change/all-hands-on-no-facing
    title: What an object with no facing makes by IS ALL has none either
    covers: [baba.change.all]
    board: |
      rock:none  .   flag
      ROCK       IS  ALL
    steps:
      - do: wait
        expect:
          board: |
            rock:none+flag:none  .  flag

  - id: baba/change/copy-keeps-floating
    title: A floating copy made by MORE does not change layer, and so stays with the carrier that picks it up
    covers: [baba.change.more, baba.word.hold]
    versions: [480]
    board: |
      keke  box   .      .     .     .    .
      BOX   IS    YOU    AND   HOLD  AND  FLOAT
      KEKE  IS    FLOAT  .     .     .    .
      IDLE  KEKE  IS     MORE  .     .    .
    steps:
      - do: [wait, right]
        expect:
          board: |
            keke  .  box+keke  .  .  .  .

  - id: baba/change/copy-stays-grounded
    title: A copy made by MORE that does not float stays with the carrier that picks it up
    covers: [baba.change.more, baba.word.hold]
    versions: [480]
    board: |
      keke  box   .    .     .
      BOX   IS    YOU  AND   HOLD
      .     .     .    .     .
      IDLE  KEKE  IS   MORE  .
    steps:
      - do: [wait, right]
        expect:
          board: |
            keke  .  box+keke  .  .

  - id: baba/change/made-floater-is-let-go
    title: What a floating carrier makes rises after it appears, and so is let go
    covers: [baba.change.make, baba.hold.release]
    versions: [480]
    board: |
      box   .    .      .     .     .    .
      BOX   IS   YOU    AND   HOLD  AND  FLOAT
      KEKE  IS   FLOAT  .     .     .    .
      IDLE  BOX  MAKE   KEKE  .     .    .
    steps:
      - do: [wait, right]
        expect:
          board: |
            keke  box  .  .  .  .  .
