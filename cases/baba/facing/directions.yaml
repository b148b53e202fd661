suite: baba
versions: [448, 480]
cases:
  - id: baba/facing/applies-after-movement
    title: A direction property turns an object after it has moved, and not at level start
    covers: [baba.order.direction-properties, baba.facing.timing]
    board: |
      keke  .   .
      .     .   .
      .     .   .
      KEKE  IS  MOVE
      KEKE  IS  DOWN
    expect:
      board: |
        keke:right  .  .
    steps:
      - do: wait
        expect:
          board: |
            .  keke:down  .
            .  .          .
      - do: wait
        expect:
          board: |
            .  .          .
            .  keke:down  .

  - id: baba/facing/most-frequent-wins
    title: The direction that is stated most often wins from every facing
    covers: [baba.order.direction-properties]
    board: |
      keke  keke:up  keke:left  keke:down  keke:none
      .     .        .          .          .
      KEKE  IS       DOWN       .          .
      KEKE  IS       UP         .          .
      KEKE  IS       DOWN       .          .
    steps:
      - do: wait
        expect:
          board: |
            keke:down  keke:down  keke:down  keke:down  keke:down

  - id: baba/facing/tie-has-no-fixed-winner
    title: Of two directions stated once each, neither has a fixed priority
    covers: [baba.order.direction-properties]
    evidence: quirks-0147
    board: |
      keke  keke:left  me:left  me   .
      .     .          .        .    .
      KEKE  IS         RIGHT    AND  UP
      ME    IS         LEFT     AND  DOWN
    steps:
      - do: wait
        expect:
          board: |
            keke:up  keke:up  me:down  me:down  .

  - id: baba/facing/tie-up-down
    title: An object that is UP and DOWN flips every turn
    covers: [baba.order.direction-properties]
    board: |
      keke  keke:up  keke:left  keke:down
      .     .        .          .
      KEKE  IS       UP         .
      KEKE  IS       DOWN       .
    steps:
      - do: wait
        expect:
          board: |
            keke:down  keke:down  keke:up  keke:up
      - do: wait
        expect:
          board: |
            keke:up  keke:up  keke:down  keke:down

  - id: baba/facing/tie-left-right
    title: Under LEFT and RIGHT, an object takes the first of them clockwise from its facing
    covers: [baba.order.direction-properties]
    board: |
      keke  keke:up  keke:left  keke:down
      .     .        .          .
      KEKE  IS       LEFT       .
      KEKE  IS       RIGHT      .
    steps:
      - do: wait
        expect:
          board: |
            keke:left  keke:right  keke:right  keke:left

  - id: baba/facing/tie-right-down
    title: Under RIGHT and DOWN, only an object that faces right turns down
    covers: [baba.order.direction-properties]
    board: |
      keke  keke:up  keke:left  keke:down
      .     .        .          .
      KEKE  IS       RIGHT      .
      KEKE  IS       DOWN       .
    steps:
      - do: wait
        expect:
          board: |
            keke:down  keke:right  keke:right  keke:right

  - id: baba/facing/tie-left-up
    title: Under LEFT and UP, only an object that faces left turns up
    covers: [baba.order.direction-properties]
    board: |
      keke  keke:up  keke:left  keke:down
      .     .        .          .
      KEKE  IS       LEFT       .
      KEKE  IS       UP         .
    steps:
      - do: wait
        expect:
          board: |
            keke:left  keke:left  keke:up  keke:left

  - id: baba/facing/tie-of-all-four
    title: An object that has all four directions turns clockwise, unless it has no facing
    covers: [baba.order.direction-properties, baba.facing.five]
    board: |
      keke  keke:up  keke:left  keke:down  keke:none
      .     .        .          .          .
      KEKE  IS       RIGHT      .          .
      KEKE  IS       UP         .          .
      KEKE  IS       LEFT       .          .
      KEKE  IS       DOWN       .          .
    steps:
      - do: wait
        expect:
          board: |
            keke:down  keke:right  keke:up  keke:left  keke:none

  - id: baba/facing/tie-skips-rarer-direction
    title: In a tie, a direction that is stated less often is passed over
    covers: [baba.order.direction-properties]
    board: |
      keke  keke:up  keke:left  keke:down
      .     .        .          .
      KEKE  IS       LEFT       .
      KEKE  IS       LEFT       .
      KEKE  IS       DOWN       .
      KEKE  IS       DOWN       .
      KEKE  IS       UP         .
      KEKE  IS       RIGHT      .
    steps:
      - do: wait
        expect:
          board: |
            keke:down  keke:down  keke:down  keke:left

  - id: baba/facing/still-sleeper-is-turned
    title: Direction properties and TURN act on an object that is STILL and SLEEP
    covers: [baba.order.direction-properties, baba.facing.turn]
    board: |
      keke  .   .
      .     .   .
      KEKE  IS  STILL
      KEKE  IS  SLEEP
      KEKE  IS  DOWN
      KEKE  IS  TURN
    steps:
      - do: wait
        expect:
          board: |
            keke:left  .  .

  - id: baba/facing/turn-after-direction
    title: TURN acts after the direction properties
    covers: [baba.order.direction-properties, baba.facing.turn]
    evidence: quirks-0148
    board: |
      keke:down  .   .     .    .
      .          .   .     .    .
      KEKE       IS  TURN  AND  UP
    steps:
      - do: wait
        expect:
          board: |
            keke:right  .  .  .  .

  - id: baba/facing/turn-tested-with-new-facing
    title: A condition on TURN sees the facing that a direction property has just given
    covers: [baba.facing.turn]
    board: |
      keke:left  .       .   .   .
      .          .       .   .   .
      KEKE       IS      UP  .   .
      KEKE       FACING  UP  IS  TURN
    steps:
      - do: wait
        expect:
          board: |
            keke:right  .  .  .  .

  - id: baba/facing/turn-each-facing
    title: TURN turns a quarter clockwise, from right if there is no facing
    covers: [baba.facing.turn]
    board: |
      keke  keke:up  keke:left  keke:down  keke:none
      .     .        .          .          .
      KEKE  IS       TURN       .          .
    steps:
      - do: wait
        expect:
          board: |
            keke:down  keke:right  keke:up  keke:left  keke:down

  - id: baba/facing/deturn-each-facing
    title: DETURN turns a quarter the other way, from right if there is no facing
    covers: [baba.facing.turn]
    board: |
      keke  keke:up  keke:left  keke:down  keke:none
      .     .        .          .          .
      KEKE  IS       DETURN     .          .
    steps:
      - do: wait
        expect:
          board: |
            keke:up  keke:left  keke:down  keke:right  keke:up

  - id: baba/facing/turns-add-up
    title: TURN and DETURN rules add up and cancel
    covers: [baba.facing.turn]
    board: |
      keke  me:none  .
      .     .        .
      KEKE  IS       TURN
      KEKE  IS       TURN
      ME    IS       TURN
      ME    IS       DETURN
    steps:
      - do: wait
        expect:
          board: |
            keke:left  me:none  .

  - id: baba/facing/transformed-turns-twice
    title: An object is turned twice by TURN in the turn of its transformation
    covers: [baba.facing.timing]
    evidence: quirks-0134
    note: It is turned once as it appears and once with everything else.
    board: |
      keke  .   .
      .     .   .
      KEKE  IS  ME
      ME    IS  TURN
    steps:
      - do: wait
        expect:
          board: |
            me:left  .  .
      - do: wait
        expect:
          board: |
            me:up  .  .

  - id: baba/facing/created-objects-face-their-rule
    title: Objects from HAS and MAKE appear facing as their rules say
    covers: [baba.facing.spawn]
    evidence: quirks-0135
    board: |
      baba  box   .
      .     .     .
      BABA  IS    YOU
      BABA  MAKE  ROCK
      ROCK  IS    LEFT
      BOX   IS    WEAK
      BOX   HAS   KEY
      KEY   IS    UP
    steps:
      - do: right
        expect:
          board: |
            .  baba+key:up+rock:left  .

  - id: baba/facing/no-facing-faces-nothing
    title: An object or an empty with no facing faces none of its neighbours
    covers: [baba.facing.five]
    evidence: quirks-0133
    board: |
      .      rock            .     .   .
      rock   keke:none+rock  rock  .   .
      .      rock            .     .   .
      .      .               .     .   .
      KEKE   FACING          ROCK  IS  FLAG
      EMPTY  FACING          ROCK  IS  FLAG
    steps:
      - do: wait
        expect:
          board: |
            .     rock            .     .  .
            rock  keke:none+rock  rock  .  .
            .     rock            .     .  .

  - id: baba/facing/no-facing-fails-negation
    title: With no facing, NOT FACING a noun is false in 448 and true in 480
    covers: [baba.facing.five, baba.cond.not-facing, baba.cond.not-facing-no-facing]
    board: |
      keke:none  keke  .       .     .   .
      .          .     .       .     .   .
      KEKE       NOT   FACING  ROCK  IS  TURN
    steps:
      - do: wait
        expect:
          board: |
            keke:none  keke:down  .  .  .  .
        expect@480:
          board: |
            keke:down  keke:down  .  .  .  .
