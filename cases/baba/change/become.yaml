suite: baba
versions: [480]
cases:
  - id: baba/change/become-noun
    title: ROCK BECOME KEKE turns each rock into a Keke, facing as it did, and an undo turns it back
    covers: [baba.word.become]
    board: |
      rock:up  .       rock:left
      .        .       .
      ROCK     BECOME  KEKE
    steps:
      - do: wait
        expect:
          board: |
            keke:up  .  keke:left
      - do: undo
        expect:
          board: |
            rock:up  .  rock:left

  - id: baba/change/become-text
    title: ROCK BECOME TEXT gives the word ROCK
    covers: [baba.word.become]
    board: |
      rock  .       .
      .     .       .
      ROCK  BECOME  TEXT
    steps:
      - do: wait
        expect:
          board: |
            ROCK  .  .

  - id: baba/change/become-empty
    title: ROCK BECOME EMPTY removes the rock
    covers: [baba.word.become, baba.change.vanish]
    board: |
      rock  keke    .
      .     .       .
      ROCK  BECOME  EMPTY
      KEKE  BECOME  FLAG
    steps:
      - do: wait
        expect:
          board: |
            .  flag  .
      - do: wait
        expect:
          board: |
            .  flag  .

  - id: baba/change/become-icon
    title: ROCK BECOME LEVEL gives a level icon, and leaves the whole level alone
    covers: [baba.word.become]
    board: |
      rock  .       .
      ROCK  BECOME  LEVEL
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            level  .  .

  - id: baba/change/become-two-things
    title: BECOME with AND gives both objects
    covers: [baba.word.become]
    board: |
      rock  .       .     .    .
      ROCK  BECOME  KEKE  AND  FLAG
    steps:
      - do: wait
        expect:
          board: |
            keke+flag  .  .  .  .

  - id: baba/change/become-conditional
    title: A conditional BECOME takes only the objects that meet the condition
    covers: [baba.word.become]
    board: |
      rock  rock+tile  .     .       .
      .     .          .     .       .
      ROCK  ON         TILE  BECOME  KEKE
    steps:
      - do: wait
        expect:
          board: |
            rock  keke+tile  .  .  .

  - id: baba/change/pushed-then-become
    title: An object that is pushed becomes the other where it arrives, and is PUSH no more
    covers: [baba.word.become]
    board: |
      baba  rock    .     .
      BABA  IS      YOU   .
      ROCK  IS      PUSH  .
      ROCK  BECOME  KEKE  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  keke  .
      - do: right
        expect:
          board: |
            .  .  baba+keke  .

  - id: baba/change/become-not-other
    title: ROCK BECOME NOT KEKE does nothing by itself
    covers: [baba.word.become]
    board: |
      rock  keke    .     .
      ROCK  BECOME  NOT   KEKE
      KEKE  BECOME  FLAG  .
    steps:
      - do: wait
        expect:
          board: |
            rock  flag  .  .

  - id: baba/change/become-negated-subject
    title: NOT BABA BECOME KEKE takes the other objects, and no text
    covers: [baba.word.become, baba.rules.not-subject]
    board: |
      baba  rock  flag    .
      .     .     .       .
      NOT   BABA  BECOME  KEKE
    steps:
      - do: wait
        expect:
          board: |
            baba  keke  keke  .

  - id: baba/change/become-chain
    title: A chain of BECOME and IS advances one link a turn
    covers: [baba.word.become, baba.change.transform]
    board: |
      rock  .       .
      ROCK  BECOME  KEKE
      KEKE  IS      FLAG
      FLAG  BECOME  BOX
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .
      - do: wait
        expect:
          board: |
            flag  .  .
      - do: wait
        expect:
          board: |
            box  .  .

  - id: baba/change/become-drops-nothing
    title: What BECOMEs something drops nothing, and SAFE does not prevent it
    covers: [baba.word.become, baba.change.outcomes]
    board: |
      rock  .       .
      ROCK  BECOME  KEKE
      ROCK  HAS     KEY
      ROCK  IS      SAFE
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .

  - id: baba/change/become-then-revert
    title: The result of BECOME reverts to its source
    covers: [baba.word.become, baba.change.revert]
    board: |
      rock  .       .
      ROCK  BECOME  KEKE
      KEKE  IS      REVERT
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .
      - do: wait
        expect:
          board: |
            rock  .  .

  - id: baba/change/revert-overrides-become
    title: REVERT overrides BECOME
    covers: [baba.change.revert]
    board: |
      rock  .       .
      ROCK  IS      KEKE
      KEKE  BECOME  FLAG
      KEKE  IS      REVERT
    steps:
      - do: [wait, wait]
        expect:
          board: |
            rock  .  .

  - id: baba/change/empty-becomes
    title: EMPTY BECOME KEKE fills the empties, and an undo clears them
    covers: [baba.word.become, baba.empty.transform]
    board: |
      .      tile    .
      EMPTY  BECOME  KEKE
      EMPTY  IS      UP
    steps:
      - do: wait
        expect:
          board: |
            keke:up  tile  keke:up
      - do: undo
        expect:
          board: |
            .  tile  .

  - id: baba/change/become-in-table-order
    title: BECOME takes its place among the IS rules, so as the first it hands on the identity
    covers: [baba.word.become, baba.change.identity]
    note: Baba remembers Keke, below it. The key turns Baba to the other rock, and FOLLOW turns it back.
    board: |
      baba:down  rock    .     .    .
      keke       .       .     .    .
      .          .       .     .    .
      BABA       IS      YOU   .    .
      BABA       FOLLOW  KEKE  AND  ROCK
      ROCK       IS      STOP  .    .
      KEKE       BECOME  ROCK  .    .
      KEKE       ON      TILE  IS   BOX
    steps:
      - do: right
        expect:
          board: |
            baba:down  rock  .  .  .
            rock       .     .  .  .

  - id: baba/change/become-itself-keeps-the-kind
    title: ROCK BECOME ROCK protects nothing, and beside ROCK IS KEKE gives both
    covers: [baba.become.itself]
    board: |
      rock  .       .
      .     .       .
      ROCK  BECOME  ROCK
      ROCK  IS      KEKE
    steps:
      - do: wait
        expect:
          board: |
            rock+keke  .  .
      - do: wait
        expect:
          board: |
            rock+keke*2  .  .

  - id: baba/change/become-itself-is-new
    title: The rock that a rock becomes is new, and so is turned twice
    covers: [baba.become.itself]
    board: |
      rock  .       .
      .     .       .
      ROCK  BECOME  ROCK
      ROCK  IS      TURN
    steps:
      - do: wait
        expect:
          board: |
            rock:left  .  .
      - do: wait
        expect:
          board: |
            rock:right  .  .
      - do: undo
        expect:
          board: |
            rock:left  .  .

  - id: baba/change/become-itself-leaves-a-step
    title: A turn in which an object only becomes itself leaves an undo step
    covers: [baba.become.itself, baba.undo.counted-turns]
    board: |
      baba  .       .
      rock  .       .
      BABA  IS      YOU
      ROCK  BECOME  ROCK
    steps:
      - do: [right, wait, undo]
        expect:
          board: |
            .  baba  .
      - do: undo
        expect:
          board: |
            baba  .  .

  - id: baba/change/become-not-itself
    title: ROCK BECOME NOT ROCK removes the rock
    covers: [baba.become.itself]
    board: |
      rock  .       .    .
      .     .       .    .
      ROCK  BECOME  NOT  ROCK
    steps:
      - do: wait
        expect:
          board: |
            .  .  .  .
      - do: undo
        expect:
          board: |
            rock  .  .  .

  - id: baba/change/text-becomes-text
    title: TEXT BECOME TEXT turns all text into the word TEXT
    covers: [baba.become.itself]
    board: |
      BABA  .       rock
      .     .       .
      TEXT  BECOME  TEXT
    steps:
      - do: wait
        expect:
          board: |
            TEXT  .     rock
            .     .     .
            TEXT  TEXT  TEXT
          rules: []

  - id: baba/change/empty-becomes-empty
    title: EMPTY BECOME EMPTY does nothing, and does not keep the empties from filling
    covers: [baba.become.itself, baba.empty.transform]
    board: |
      .      tile    tile
      EMPTY  BECOME  EMPTY
      EMPTY  IS      KEKE
      EMPTY  IS      UP
    steps:
      - do: wait
        expect:
          board: |
            keke:up  tile  tile

  - id: baba/change/become-all
    title: BECOME ALL acts as IS ALL and also gives one of every noun, and the source stays
    covers: [baba.become.all]
    board: |
      rock  .       keke  .  flag
      .     .       .     .  .
      ROCK  BECOME  ALL   .  .
    steps:
      - do: wait
        expect:
          board: |
            rock*2+keke*2+flag*2  .  keke  .  flag
      - do: undo
        expect:
          board: |
            rock  .  keke  .  flag

  - id: baba/change/become-group
    title: BECOME GROUP gives one object of each member
    covers: [baba.become.all]
    board: |
      rock  .       .
      .     .       .
      ROCK  BECOME  GROUP
      KEKE  IS      GROUP
      FLAG  IS      GROUP
    steps:
      - do: wait
        expect:
          board: |
            keke+flag  .  .

  - id: baba/change/become-all-with-is-not
    title: IS NOT KEKE takes only one of the two Kekes out of BECOME ALL
    covers: [baba.become.all]
    board: |
      rock  .       .    .     FLAG
      ROCK  BECOME  ALL  .     .
      ROCK  IS      NOT  KEKE  .
    steps:
      - do: wait
        expect:
          board: |
            rock*2+flag*2+keke  .  .  .  FLAG

  - id: baba/change/become-all-with-become-not
    title: BECOME NOT KEKE takes only the other Keke out of BECOME ALL
    covers: [baba.become.all]
    board: |
      rock  .       .    .     FLAG
      ROCK  BECOME  ALL  .     .
      ROCK  BECOME  NOT  KEKE  .
    steps:
      - do: wait
        expect:
          board: |
            rock*2+flag*2+keke  .  .  .  FLAG

  - id: baba/change/all-become
    title: ALL BECOME KEKE makes one Keke of each object
    covers: [baba.word.become]
    contrasts: [baba.become.all]
    board: |
      rock  keke    flag
      .     .       .
      ALL   BECOME  KEKE
    steps:
      - do: wait
        expect:
          board: |
            keke  keke  keke

  - id: baba/change/level-becomes-noun
    title: LEVEL BECOME ROCK transforms the whole level
    covers: [baba.word.become, baba.level.transform]
    contrasts: [baba.become.level]
    board: |
      LEVEL  BECOME  ROCK
    steps:
      - do: wait
        expect:
          status: transformed
          into: [rock]

  - id: baba/change/level-becomes-level
    title: LEVEL BECOME LEVEL reverts the whole level
    covers: [baba.become.level]
    board: |
      rock   .       .
      .      .       .
      LEVEL  BECOME  LEVEL
    steps:
      - do: wait
        expect:
          status: transformed
          into: [revert]

  - id: baba/change/level-becomes-level-and-more
    title: LEVEL BECOME LEVEL overrides the other results, even earlier ones
    covers: [baba.become.level]
    board: |
      LEVEL  BECOME  ROCK  AND  LEVEL  AND  KEKE
    steps:
      - do: wait
        expect:
          status: transformed
          into: [revert]

  - id: baba/change/level-becomes-though-protected
    title: LEVEL IS LEVEL does not prevent LEVEL BECOME ROCK
    covers: [baba.become.level, baba.level.protection]
    board: |
      level  .       .
      .      .       .
      LEVEL  BECOME  ROCK
      LEVEL  IS      LEVEL
    steps:
      - do: wait
        expect:
          status: transformed
          into: [rock]
          board: |
            rock  .  .

  - id: baba/change/level-becomes-empty
    title: LEVEL BECOME EMPTY removes the icons, and does nothing to the whole level
    covers: [baba.become.level]
    board: |
      level  rock    .
      .      .       .
      LEVEL  BECOME  EMPTY
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            .  rock  .
      - do: wait
        expect:
          status: playing

  - id: baba/change/level-becomes-not-level
    title: LEVEL BECOME NOT LEVEL destroys the whole level
    covers: [baba.level.vanish, baba.word.become]
    board: |
      LEVEL  BECOME  NOT  LEVEL
    steps:
      - do: wait
        expect:
          status: destroyed

  - id: baba/change/level-becomes-all
    title: LEVEL BECOME ALL transforms the whole level into each ordinary noun, once
    covers: [baba.become.all, baba.level.transform]
    board: |
      rock   keke    .
      .      .       .
      LEVEL  BECOME  ALL
    steps:
      - do: wait
        expect:
          status: transformed
          into: [keke, rock]
