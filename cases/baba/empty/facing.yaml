suite: baba
versions: [448, 480]
cases:
  - id: baba/empty/up-gives-facing
    title: What an UP empty makes faces up
    covers: [baba.empty.direction, baba.word.up]
    board: |
      tile   .     tile
      EMPTY  IS    UP
      EMPTY  MAKE  KEKE
    steps:
      - do: wait
        expect:
          board: |
            tile  keke:up  tile

  - id: baba/empty/last-direction-wins
    title: Of several direction rules the last one gives an empty's facing
    covers: [baba.empty.direction]
    note: An object would take the direction that is stated most often.
    board: |
      tile   .     tile
      EMPTY  IS    DOWN
      EMPTY  IS    DOWN
      EMPTY  IS    LEFT
      EMPTY  MAKE  KEKE
    steps:
      - do: wait
        expect:
          board: |
            tile  keke:left  tile

  - id: baba/empty/direction-is-tested-by-tile
    title: A conditional direction rule turns only the empties that meet it
    covers: [baba.empty.direction]
    board: |
      rock   .       tile  .     tile
      EMPTY  IS      DOWN  tile  tile
      EMPTY  MAKE    KEKE  tile  tile
      EMPTY  NEXTTO  ROCK  IS    RIGHT
    steps:
      - do: wait
        expect:
          board: |
            rock  keke:right  tile  keke:down  tile

  - id: baba/empty/sleep-leaves-no-facing
    title: A SLEEP empty takes no facing from a direction rule
    covers: [baba.empty.direction]
    board: |
      rock   .       tile  .     tile
      EMPTY  IS      UP    tile  tile
      EMPTY  NEXTTO  ROCK  IS    SLEEP
      EMPTY  FACING  UP    MAKE  KEKE
    steps:
      - do: wait
        expect:
          board: |
            rock  .  tile  keke  tile

  - id: baba/empty/facing-cannot-give-facing
    title: EMPTY FACING UP IS LEFT does not turn an empty that faces up
    covers: [baba.empty.facing-on-direction]
    board: |
      tile   .       tile  tile  tile
      EMPTY  IS      UP    tile  tile
      EMPTY  MAKE    KEKE  tile  tile
      EMPTY  FACING  UP    IS    LEFT
    steps:
      - do: wait
        expect:
          board: |
            tile  keke:up  tile  tile  tile

  - id: baba/empty/turn-does-nothing
    title: TURN does not turn an empty
    covers: [baba.empty.direction]
    board: |
      tile   .     tile
      EMPTY  IS    UP
      EMPTY  IS    TURN
      EMPTY  MAKE  KEKE
    steps:
      - do: wait
        expect:
          board: |
            tile  keke:up  tile

  - id: baba/empty/follow-faces-nearest
    title: Each empty faces the nearest object that it follows
    covers: [baba.empty.follow, baba.word.follow]
    board: |
      rock   .       .     .     .     rock
      EMPTY  FOLLOW  ROCK  tile  tile  tile
      EMPTY  MAKE    KEKE  tile  tile  tile
    steps:
      - do: wait
        expect:
          board: |
            rock  keke:left  keke:left  keke:right  keke:right  rock

  - id: baba/empty/follow-diagonal-is-vertical
    title: An empty faces a diagonal target vertically
    covers: [baba.empty.follow]
    board: |
      .      tile    .
      .      rock    .
      .      tile    .
      EMPTY  FOLLOW  ROCK
      EMPTY  MAKE    KEKE
    steps:
      - do: wait
        expect:
          board: |
            keke:down   tile  keke:down
            keke:right  rock  keke:left
            keke:up     tile  keke:up

  - id: baba/empty/follow-tie-goes-to-highest-id
    title: Between two targets at one distance an empty faces the one with the higher ID
    covers: [baba.empty.follow]
    board: |
      rock@2  .       rock@1
      EMPTY   FOLLOW  ROCK
      EMPTY   MAKE    KEKE
    steps:
      - do: wait
        expect:
          board: |
            rock  keke:left  rock

  - id: baba/empty/follow-text
    title: An empty can follow TEXT
    covers: [baba.empty.follow]
    board: |
      WIN    .       tile
      tile   tile    tile
      EMPTY  FOLLOW  TEXT
      EMPTY  MAKE    KEKE
    steps:
      - do: wait
        expect:
          board: |
            WIN  keke:left  tile

  - id: baba/empty/follow-sees-broken
    title: An empty follows a broken object
    covers: [baba.empty.follow]
    board: |
      rock   .       tile
      EMPTY  IS      UP
      EMPTY  FOLLOW  ROCK
      EMPTY  MAKE    KEKE
      ROCK   IS      BROKEN
    steps:
      - do: wait
        expect:
          board: |
            rock  keke:left  tile

  - id: baba/empty/follow-is-tested-by-tile
    title: A conditional FOLLOW turns only the empties that meet it
    covers: [baba.empty.follow]
    board: |
      rock   .       tile  .       tile
      EMPTY  IS      UP    tile    tile
      EMPTY  MAKE    KEKE  tile    tile
      EMPTY  NEXTTO  ROCK  FOLLOW  ROCK
    steps:
      - do: wait
        expect:
          board: |
            rock  keke:left  tile  keke:up  tile

  - id: baba/empty/sleep-does-not-follow
    title: A SLEEP empty takes no facing from FOLLOW
    covers: [baba.empty.follow]
    board: |
      rock   .       .     flag  tile
      EMPTY  FOLLOW  ROCK  tile  tile
      EMPTY  NEXTTO  FLAG  IS    SLEEP
      EMPTY  FACING  LEFT  MAKE  KEKE
    steps:
      - do: wait
        expect:
          board: |
            rock  keke  .  flag  tile

  - id: baba/empty/second-follow-is-ignored
    title: Only the first FOLLOW rule turns an empty
    covers: [baba.empty.follow-once]
    evidence: quirks-0033
    board: |
      rock   .       flag
      .      .       .
      EMPTY  FOLLOW  ROCK
      EMPTY  FOLLOW  FLAG
      EMPTY  IS      KEKE
    steps:
      - do: wait
        expect:
          board: |
            rock     keke:left  flag
            keke:up  keke:up    keke:left

  - id: baba/empty/direction-overwrites-follow
    title: Direction rules after a FOLLOW rule overwrite its facing
    covers: [baba.empty.follow-once]
    evidence: quirks-0034
    board: |
      rock   .       flag
      .      .       .
      EMPTY  FOLLOW  ROCK
      EMPTY  IS      UP
      EMPTY  IS      DOWN
      EMPTY  IS      KEKE
    steps:
      - do: wait
        expect:
          board: |
            rock       keke:down  flag
            keke:down  keke:down  keke:down

  - id: baba/empty/follow-without-target-leaves-next
    title: A FOLLOW rule that finds no object leaves the empty to the next one
    covers: [baba.empty.follow]
    contrasts: [baba.empty.follow-once]
    board: |
      rock   .       tile
      EMPTY  FOLLOW  FLAG
      EMPTY  FOLLOW  ROCK
      EMPTY  MAKE    KEKE
    steps:
      - do: wait
        expect:
          board: |
            rock  keke:left  tile

  - id: baba/empty/follow-empty-does-nothing
    title: EMPTY FOLLOW EMPTY leaves an empty's facing alone
    covers: [baba.empty.follow-empty]
    evidence: quirks-0035
    board: |
      rock   .       .      .
      .      .       .      .
      EMPTY  IS      UP     .
      EMPTY  FOLLOW  EMPTY  .
      EMPTY  IS      KEKE   .
    steps:
      - do: wait
        expect:
          board: |
            rock     keke:up  keke:up  keke:up
            keke:up  keke:up  keke:up  keke:up
            EMPTY    IS       UP       keke:up
            EMPTY    FOLLOW   EMPTY    keke:up
            EMPTY    IS       KEKE     keke:up

  - id: baba/empty/follow-level-does-nothing
    title: EMPTY FOLLOW LEVEL does not turn an empty toward a level icon
    covers: [baba.empty.follow-level]
    evidence: quirks-0036
    board: |
      level  .       .      .
      .      .       .      .
      EMPTY  IS      UP     .
      EMPTY  FOLLOW  LEVEL  .
      EMPTY  IS      KEKE   .
    steps:
      - do: wait
        expect:
          board: |
            level    keke:up  keke:up  keke:up
            keke:up  keke:up  keke:up  keke:up
            EMPTY    IS       UP       keke:up
            EMPTY    FOLLOW   LEVEL    keke:up
            EMPTY    IS       KEKE     keke:up

  - id: baba/empty/follow-overwrites-direction
    title: FOLLOW of an ordinary noun overwrites an earlier direction rule
    covers: [baba.empty.follow]
    contrasts: [baba.empty.follow-empty, baba.empty.follow-level]
    board: |
      rock   .       tile
      EMPTY  IS      UP
      EMPTY  FOLLOW  ROCK
      EMPTY  MAKE    KEKE
    steps:
      - do: wait
        expect:
          board: |
            rock  keke:left  tile

  - id: baba/empty/negated-direction-gives-no-facing
    title: EMPTY IS NOT UP does not make an empty face up
    covers: [baba.empty.direction]
    board: |
      .      box     tile  .   .
      EMPTY  NEXTTO  BOX   IS  ROCK
      .      .       .     .   .
      EMPTY  IS      LEFT  .   .
      .      .       .     .   .
      EMPTY  IS      NOT   UP  .
    steps:
      - do: wait
        expect:
          board: |
            rock:left  box  tile  .  .
