suite: baba
versions: [448, 480]
cases:
  - id: baba/facing/follow-only-turns
    title: A follower turns after its target has moved, and stays where it is
    covers: [baba.facing.follow, baba.facing.timing]
    board: |
      baba  .       .
      .     .       keke
      .     .       .
      BABA  IS      YOU
      KEKE  FOLLOW  BABA
    steps:
      - do: right
        expect:
          board: |
            .  baba  .
            .  .     keke:up

  - id: baba/facing/follows-nearest
    title: A follower faces the nearest target, counting steps along rows and columns
    covers: [baba.facing.follow]
    note: The flag on the left is three steps away, and the one below is four.
    board: |
      flag  .       .     keke  .  .
      .     .       .     .     .  .
      .     .       .     .     .  flag
      .     .       .     .     .  .
      KEKE  FOLLOW  FLAG  .     .  .
    steps:
      - do: wait
        expect:
          board: |
            flag  .  .  keke:left  .  .

  - id: baba/facing/diagonal-is-vertical
    title: A target on a diagonal is faced vertically, and one farther along the row horizontally
    covers: [baba.facing.follow]
    board: |
      keke:up  keke:up  .
      .        .        flag
      .        .        .
      KEKE     FOLLOW   FLAG
    steps:
      - do: wait
        expect:
          board: |
            keke:right  keke:down  .

  - id: baba/facing/tie-goes-to-higher-id
    title: Of two equally distant targets, a follower faces the one with the higher ID
    covers: [baba.facing.follow]
    board: |
      flag  .       keke:up  .  flag
      .     .       .        .  .
      KEKE  FOLLOW  FLAG     .  .
    steps:
      - do: wait
        expect:
          board: |
            flag  .  keke:right  .  flag

  - id: baba/facing/tie-goes-to-later-rule
    title: Of two equally distant targets of two kinds, a follower faces that of the later rule
    covers: [baba.facing.follow]
    board: |
      rock  .       keke:up  .  flag
      .     .       .        .  .
      KEKE  FOLLOW  FLAG     .  .
      KEKE  FOLLOW  ROCK     .  .
    steps:
      - do: wait
        expect:
          board: |
            rock  .  keke:left  .  flag

  - id: baba/facing/own-tile-ignored
    title: A target on the follower's own tile is ignored
    covers: [baba.facing.follow]
    board: |
      flag  .       keke+flag
      .     .       .
      KEKE  FOLLOW  FLAG
    steps:
      - do: wait
        expect:
          board: |
            flag  .  keke:left+flag

  - id: baba/facing/no-target-keeps-facing
    title: A follower keeps its facing when it has no target, and an empty is none
    covers: [baba.facing.follow]
    board: |
      flag  keke:up  me:up
      .     .        .
      KEKE  FOLLOW   ROCK
      KEKE  FOLLOW   EMPTY
      ME    FOLLOW   FLAG
    steps:
      - do: wait
        expect:
          board: |
            flag  keke:up  me:left

  - id: baba/facing/still-sleeper-follows
    title: A follower turns although it is STILL and SLEEP
    covers: [baba.facing.follow]
    board: |
      flag  .       keke
      .     .       .
      KEKE  FOLLOW  FLAG
      KEKE  IS      STILL
      KEKE  IS      SLEEP
    steps:
      - do: wait
        expect:
          board: |
            flag  .  keke:left

  - id: baba/facing/mover-chases
    title: A MOVE follower steps first and turns afterwards
    covers: [baba.facing.follow, baba.facing.timing]
    board: |
      keke  .       .
      .     .       flag
      .     .       .
      KEKE  FOLLOW  FLAG
      KEKE  IS      MOVE
    steps:
      - do: wait
        expect:
          board: |
            .  keke:down  .
            .  .          flag
      - do: wait
        expect:
          board: |
            .  .           .
            .  keke:right  flag

  - id: baba/facing/adjacent-ahead
    title: Among adjacent targets, the one ahead is preferred
    covers: [baba.facing.follow-adjacent]
    board: |
      .     flag       .
      flag  keke:left  flag
      .     flag       .
      .     .          .
      keke  .          .
      .     .          .
      KEKE  FOLLOW     FLAG
    steps:
      - do: wait
        expect:
          board: |
            .        flag       .
            flag     keke:left  flag
            .        flag       .
            .        .          .
            keke:up  .          .

  - id: baba/facing/adjacent-left-hand
    title: With no adjacent target ahead, the one on the left hand is preferred
    covers: [baba.facing.follow-adjacent]
    board: |
      .     flag    .
      flag  keke    .
      .     flag    .
      .     .       .
      KEKE  FOLLOW  FLAG
    steps:
      - do: wait
        expect:
          board: |
            .     flag     .
            flag  keke:up  .

  - id: baba/facing/adjacent-right-hand
    title: An adjacent target on the right hand is preferred to one behind
    covers: [baba.facing.follow-adjacent]
    board: |
      .     flag       .
      .     keke:left  flag
      .     .          .
      KEKE  FOLLOW     FLAG
    steps:
      - do: wait
        expect:
          board: |
            .  flag     .
            .  keke:up  flag

  - id: baba/facing/adjacent-behind
    title: An adjacent target behind is preferred to a distant one ahead
    covers: [baba.facing.follow-adjacent]
    board: |
      flag  keke    .     flag
      .     .       .     .
      KEKE  FOLLOW  FLAG  .
    steps:
      - do: wait
        expect:
          board: |
            flag  keke:left  .  flag

  - id: baba/facing/adjacent-without-facing
    title: A follower with no facing prefers the target above
    covers: [baba.facing.follow-adjacent, baba.facing.five]
    board: |
      .     flag       .
      flag  keke:none  flag
      .     flag       .
      .     .          .
      KEKE  FOLLOW     FLAG
    steps:
      - do: wait
        expect:
          board: |
            .     flag     .
            flag  keke:up  flag

  - id: baba/facing/adjacent-without-facing-below
    title: A follower with no facing prefers the target below to those beside it
    covers: [baba.facing.follow-adjacent, baba.facing.five]
    board: |
      flag  keke:none  flag
      .     flag       .
      .     .          .
      KEKE  FOLLOW     FLAG
    steps:
      - do: wait
        expect:
          board: |
            flag  keke:down  flag

  - id: baba/facing/remembers-neighbour
    title: A follower that is turned toward another neighbour turns back to the one it remembers
    covers: [baba.facing.follow-adjacent]
    board: |
      flag  .       .
      keke  flag    .
      .     .       .
      baba  .       .
      .     .       .
      KEKE  FOLLOW  FLAG
      KEKE  IS      YOU
      KEKE  IS      STILL
      BABA  IS      YOU
    steps:
      - do: up
        expect:
          board: |
            flag        .     .
            keke:right  flag  .
            baba        .     .
            .           .     .

  - id: baba/facing/forgets-distant-target
    title: A follower forgets a neighbour that has gone out of reach
    covers: [baba.facing.follow-adjacent]
    note: When both Babas return, the upper one is ahead and the one followed at first has no claim.
    board: |
      baba  .       .
      keke  baba@1  .
      .     .       .
      BABA  IS      YOU
      KEKE  FOLLOW  BABA
    steps:
      - do: right
        expect:
          board: |
            .        baba  .
            keke:up  .     baba
      - do: left
        expect:
          board: |
            baba     .     .
            keke:up  baba  .

  - id: baba/facing/follow-crowd-last-wins
    title: Of many candidates that are equally near, FOLLOW faces the one with the highest ID
    covers: [baba.facing.follow]
    note: Four rocks are two tiles away, and the one to the right comes last.
    board: |
      rock  .       .        .  rock
      .     .       rock     .  .
      rock  .       .        .  .
      rock  .       keke:up  .  rock
      rock  .       .        .  .
      rock  .       rock     .  .
      rock  .       .        .  .
      rock  .       .        .  rock
      KEKE  FOLLOW  ROCK     .  .
    expect:
      board: |
        rock  .  .           .  rock
        .     .  rock        .  .
        rock  .  .           .  .
        rock  .  keke:right  .  rock
