suite: baba
versions: [448, 480]
cases:
  - id: baba/change/all-then-noun
    title: With IS ALL before IS KEKE, a rock becomes a Keke in 448, and in 480 stays with one of everything and a second Keke
    covers: [baba.change.outcomes, baba.change.all-outcome]
    board: |
      rock  .   flag
      .     .   .
      ROCK  IS  ALL
      ROCK  IS  KEKE
    steps:
      - do: wait
        expect:
          board: |
            keke  .  flag
        expect@480:
          board: |
            rock+flag+keke*2  .  flag
      - do: undo
        expect:
          board: |
            rock  .  flag

  - id: baba/change/noun-then-all
    title: In 480 an IS ALL after IS KEKE finds the Keke there already
    covers: [baba.change.outcomes, baba.change.all-outcome]
    board: |
      rock  .   flag
      ROCK  IS  KEKE
      ROCK  IS  ALL
    steps:
      - do: wait
        expect:
          board: |
            keke  .  flag
        expect@480:
          board: |
            rock+flag+keke  .  flag

  - id: baba/change/all-tested-when
    title: The conditions of IS ALL are tested at the commit in 448, and at planning in 480
    covers: [baba.change.planned-first, baba.change.all-outcome]
    board: |
      keke  rock  .     .   .
      .     .     .     .   .
      KEKE  IS    FLAG  .   .
      ROCK  NEAR  KEKE  IS  ALL
    steps:
      - do: wait
        expect:
          board: |
            flag  rock  .  .  .
        expect@480:
          board: |
            flag  rock+flag+keke  .  .  .

  - id: baba/change/all-outranks-vanishing
    title: In 480 IS ALL keeps a source that is told to vanish
    covers: [baba.change.vanish, baba.change.all-outcome]
    board: |
      rock  .   flag  .    .    .
      .     .   .     .    .    .
      ROCK  IS  ALL   AND  NOT  ROCK
    steps:
      - do: wait
        expect:
          board: |
            .  .  flag  .  .  .
        expect@480:
          board: |
            rock+flag  .  flag  .  .  .

  - id: baba/change/false-all-keeps-nothing
    title: An IS ALL that does not hold does not keep the source
    covers: [baba.change.outcomes]
    board: |
      rock  .   .     .   .
      ROCK  ON  FLAG  IS  ALL
      ROCK  IS  KEKE  .   .
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .  .  .

  - id: baba/change/idle-all-keeps-source
    title: In 480 an IS ALL that finds nothing to make still keeps the source
    covers: [baba.change.outcomes, baba.change.all-outcome]
    board: |
      rock  .   .     .    .
      ROCK  IS  KEKE  AND  ALL
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .  .  .
        expect@480:
          board: |
            rock+keke  .  .  .  .

  - id: baba/change/all-source-is-fresh
    title: In 480 MAKE overlooks the source of IS ALL
    covers: [baba.change.make, baba.change.all-outcome]
    board: |
      rock  .     .
      ROCK  IS    ALL
      ROCK  MAKE  ROCK
    steps:
      - do: wait
        expect:
          board: |
            rock  .  .
        expect@480:
          board: |
            rock*2  .  .

  - id: baba/change/idle-all-leaves-no-step
    title: An IS ALL that makes nothing leaves no undo step
    covers: [baba.change.all, baba.undo.counted-turns]
    board: |
      rock  .   flag
      ROCK  IS  ALL
    steps:
      - do: [wait, wait]
        expect:
          board: |
            rock+flag  .  flag
      - do: undo
        expect:
          board: |
            rock  .  flag

  - id: baba/change/text-all-drops
    title: Text that is used up by IS ALL drops what it has in 448, and nothing in 480
    covers: [baba.change.text-is-all]
    board: |
      A+tile  .    flag  .   .
      .       .    .     .   .
      TEXT    ON   TILE  IS  ALL
      TEXT    HAS  BOX   .   .
    steps:
      - do: wait
        expect:
          board: |
            tile+flag+box*2  .  flag  .  .
        expect@480:
          board: |
            tile+flag+box  .  flag  .  .

  - id: baba/change/text-all-twice
    title: In 480 text stays if its second IS ALL finds nothing left to make
    covers: [baba.change.text-is-all, baba.change.all-outcome]
    board: |
      WIN+tile  .   flag  .   .    .    .
      .         .   .     .   .    .    .
      TEXT      ON  TILE  IS  ALL  AND  ALL
    steps:
      - do: wait
        expect:
          board: |
            tile+flag  .  flag  .  .  .  .
        expect@480:
          board: |
            WIN+tile+flag  .  flag  .  .  .  .

  - id: baba/change/all-rule-ends-identity
    title: In 480 no result carries on the identity of a kind that has an IS ALL rule, even a false one
    covers: [baba.change.identity]
    note: Baba remembers Keke, below it. If it finds that neighbour no more, it chooses the rock straight ahead.
    board: |
      baba:down  rock    .     .    .
      keke       .       .     .    .
      .          .       .     .    .
      BABA       IS      YOU   .    .
      BABA       FOLLOW  KEKE  AND  ROCK
      ROCK       IS      STOP  .    .
      KEKE       IS      ROCK  .    .
      KEKE       ON      TILE  IS   ALL
    steps:
      - do: right
        expect:
          board: |
            baba:down  rock  .  .  .
            rock       .     .  .  .
        expect@480:
          board: |
            baba:right  rock  .  .  .
            rock        .     .  .  .

  - id: baba/change/all-product-reverts
    title: What IS ALL makes is its own original in 448, and reverts to its source in 480
    covers: [baba.change.all, baba.change.all-original]
    board: |
      rock  .   .
      .     .   .
      ROCK  IS  ALL
      KEKE  IS  REVERT
    steps:
      - do: wait
        expect:
          board: |
            rock+keke  .  .
      - do: wait
        expect:
          board: |
            rock+keke  .  .
        expect@480:
          board: |
            rock*2  .  .

  - id: baba/change/all-product-has-old-original
    title: In 480 what IS ALL makes reverts to the original of its source
    covers: [baba.change.all-original]
    versions: [480]
    board: |
      box   .     .     .     .
      IDLE  BOX   IS    ROCK  .
      .     .     .     .     .
      ROCK  IS    ALL   .     .
      .     .     .     .     .
      NOT   IDLE  KEKE  IS    REVERT
    steps:
      - do: [wait, right]
        expect:
          board: |
            rock+box+keke  .  .  .  .
      - do: right
        expect:
          board: |
            rock+box*2  .  .  .  .

  - id: baba/change/all-product-of-empty-reverts
    title: In 480 what EMPTY IS ALL makes vanishes when it reverts
    covers: [baba.change.all-original]
    versions: [480]
    board: |
      .      tile   tile  tile  tile
      IDLE   EMPTY  IS    ALL   tile
      tile   tile   tile  tile  tile
      EMPTY  IS     UP    tile  tile
      tile   tile   tile  tile  tile
      NOT    IDLE   KEKE  IS    REVERT
    steps:
      - do: wait
        expect:
          board: |
            keke:up+tile:up  tile  tile  tile  tile
      - do: right
        expect:
          board: |
            tile  tile  tile  tile  tile

  - id: baba/change/all-product-has-no-source
    title: BACK just removes what IS ALL made, and does not bring its source back
    covers: [baba.change.text-is-all, baba.move.back-creation]
    versions: [480]
    board: |
      WIN+tile  .   .     .   .
      TEXT      ON  TILE  IS  ALL
      KEKE      IS  BACK  .   .
    steps:
      - do: [wait, wait]
        expect:
          board: |
            keke+tile  .  .  .  .
      - do: wait
        expect:
          board: |
            tile  .  .  .  .
      - do: wait
        expect:
          board: |
            tile  .  .  .  .

  - id: baba/change/all-product-is-newborn
    title: WEAK spares what IS ALL has just made
    covers: [baba.change.all]
    board: |
      rock  .   .
      ROCK  IS  ALL
      KEKE  IS  WEAK
    steps:
      - do: wait
        expect:
          board: |
            rock+keke  .  .
      - do: wait
        expect:
          board: |
            rock  .  .

  - id: baba/change/second-result-sees-source
    title: The second result of a transformation finds its source gone in 448, and still there in 480
    covers: [baba.change.outcomes, baba.change.source-last]
    board: |
      rock  .   .     .    .
      .     .   .     .    .
      ROCK  IS  KEKE  AND  FLAG
      FLAG  ON  ROCK  IS   UP
    steps:
      - do: wait
        expect:
          board: |
            keke+flag:right  .  .  .  .
        expect@480:
          board: |
            keke+flag:up  .  .  .  .
      - do: undo
        expect:
          board: |
            rock  .  .  .  .

  - id: baba/change/result-sees-vanishing-source
    title: In 480 a source that is told to vanish first is still there for its result
    covers: [baba.change.vanish, baba.change.source-last]
    board: |
      rock  .   .      .    .
      .     .   .      .    .
      ROCK  IS  EMPTY  AND  FLAG
      FLAG  ON  ROCK   IS   DOWN
    steps:
      - do: wait
        expect:
          board: |
            flag:right  .  .  .  .
        expect@480:
          board: |
            flag:down  .  .  .  .

  - id: baba/change/first-result-sees-source
    title: The first result of a transformation finds its source still there
    covers: [baba.change.outcomes]
    board: |
      rock  .   .     .    .
      ROCK  IS  FLAG  AND  KEKE
      .     .   .     .    .
      FLAG  ON  ROCK  IS   UP
    steps:
      - do: wait
        expect:
          board: |
            flag:up+keke:right  .  .  .  .

  - id: baba/change/text-spreads-onto-other-word
    title: MORE text keeps off any other text in 448, and in 480 only off its own word
    covers: [baba.change.more, baba.change.more-text]
    board: |
      A+grass  A+tile  B+grass  .   .     .
      .        .       .        .   .     .
      TEXT     ON      TILE     IS  MORE  .
      TEXT     ON      GRASS    IS  NOT   PUSH
    steps:
      - do: wait
        expect:
          board: |
            A+grass  A+tile  B+grass  .  .  .
            .        A       .        .  .  .
        expect@480:
          board: |
            A+grass  A+tile  A+B+grass  .  .  .
            .        A       .          .  .  .

  - id: baba/change/text-keeps-off-pushable-word
    title: MORE text keeps off another word that is PUSH
    covers: [baba.change.more]
    board: |
      WIN+tile  YOU  .     .   .
      .         .    .     .   .
      TEXT      ON   TILE  IS  MORE
    steps:
      - do: wait
        expect:
          board: |
            WIN+tile  YOU  .  .  .
            WIN       .    .  .  .
