suite: baba
versions: [448, 480]
cases:
  - id: baba/fall/lower-id-falls-first
    title: Of two stacked solid fallers, the one with the lower ID falls first and farthest
    covers: [baba.fall.order]
    evidence: quirks-0160
    board: |
      keke:up+keke:down  .     .            wall@7  .
      .                  .     .            .       .
      KEKE@1             IS@3  FALLRIGHT@5  AND@8   STOP@9
      .                  .     .            .       .
      WALL@2             IS@4  STOP@6       .       .
    steps:
      - do: wait
        expect:
          board: |
            .  keke:down  keke:up  wall  .

  - id: baba/fall/earlier-rule-falls-first
    title: Between two kinds, the earlier rule falls first, whatever the IDs
    covers: [baba.fall.order]
    board: |
      keke+me  .   .
      .        .   .
      ME       IS  FALLRIGHT
      KEKE     IS  FALLRIGHT
      KEKE     IS  STOP
      ME       IS  STOP
    steps:
      - do: wait
        expect:
          board: |
            .  keke  me

  - id: baba/fall/down-before-right
    title: Falling down is settled before falling right
    covers: [baba.fall.order]
    evidence: quirks-0161
    board: |
      .     me    .          .    .
      keke  .     wall       .    .
      .     wall  .          .    .
      .     .     .          .    .
      KEKE  IS    FALLRIGHT  AND  STOP
      .     .     .          .    .
      ME    IS    FALL       AND  STOP
      .     .     .          .    .
      WALL  IS    STOP       .    .
    steps:
      - do: wait
        expect:
          board: |
            .     .   .     .  .
            keke  me  wall  .  .

  - id: baba/fall/right-before-up
    title: Falling right is settled before falling up
    covers: [baba.fall.order]
    board: |
      keke  .   wall
      .     me  .
      .     .   .
      ME    IS  FALLUP
      KEKE  IS  FALLRIGHT
      KEKE  IS  STOP
      ME    IS  STOP
      WALL  IS  STOP
    steps:
      - do: wait
        expect:
          board: |
            .  keke  wall
            .  me    .

  - id: baba/fall/up-before-left
    title: Falling up is settled before falling left
    covers: [baba.fall.order]
    board: |
      .     keke  .
      me    .     .
      .     .     .
      KEKE  IS    FALLLEFT
      ME    IS    FALLUP
      KEKE  IS    STOP
      ME    IS    STOP
    steps:
      - do: wait
        expect:
          board: |
            me  keke  .
            .   .     .

  - id: baba/fall/solid-row-closes-up
    title: A row of solid fallers ends packed together, though the rear ones are tried first
    covers: [baba.fall.sweeps]
    board: |
      keke  keke  keke       .  .
      .     .     .          .  .
      KEKE  IS    FALLRIGHT  .  .
      KEKE  IS    STOP       .  .
    steps:
      - do: wait
        expect:
          board: |
            .  .  keke  keke  keke

  - id: baba/fall/condition-not-retested
    title: An object falls all the way although its condition fails after the first tile
    covers: [baba.fall.sweeps]
    board: |
      keke+tile  .   .     .   .
      .          .   .     .   .
      KEKE       ON  TILE  IS  FALLRIGHT
    steps:
      - do: wait
        expect:
          board: |
            tile  .  .  .  keke

  - id: baba/fall/slides-down-stairs
    title: An object with two directions slides along both until it is cornered
    covers: [baba.fall.sweeps]
    board: |
      .     .     wall      wall
      wall  .     .         wall
      wall  wall  .         keke
      .     .     .         .
      KEKE  IS    FALLUP    .
      KEKE  IS    FALLLEFT  .
      WALL  IS    STOP      .
    steps:
      - do: wait
        expect:
          board: |
            keke  .     wall  wall
            wall  .     .     wall
            wall  wall  .     .

  - id: baba/fall/majority-falls
    title: Two FALL rules one way outweigh one the other way
    covers: [baba.move.opposites-cancel]
    board: |
      .     keke  .
      .     .     .
      KEKE  IS    FALLLEFT
      KEKE  IS    FALLRIGHT
      KEKE  IS    FALLLEFT
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .

  - id: baba/fall/cancelled-axis-leaves-other
    title: With FALL and FALLUP cancelled, an object still falls sideways
    covers: [baba.move.opposites-cancel]
    board: |
      .     .   .
      keke  .   .
      .     .   .
      .     .   .
      KEKE  IS  FALL
      KEKE  IS  FALLUP
      KEKE  IS  FALLRIGHT
    steps:
      - do: wait
        expect:
          board: |
            .  .  .
            .  .  keke
            .  .  .

  - id: baba/fall/rule-formed-by-first-fall
    title: A FALL rule formed by falling text acts in the same turn
    covers: [baba.fall.repeats]
    evidence: quirks-0162
    board: |
      .     .   FALLRIGHT+tile  .     .
      KEKE  IS  .               .     .
      .     .   wall            .     .
      keke  .   .               wall  .
      .     .   .               .     .
      TEXT  ON  TILE            IS    FALL
      .     .   .               .     .
      WALL  IS  STOP            .     .
    steps:
      - do: wait
        expect:
          board: |
            .     .   tile       .     .
            KEKE  IS  FALLRIGHT  .     .
            .     .   wall       .     .
            .     .   keke       wall  .

  - id: baba/fall/rule-formed-by-second-fall
    title: A FALL rule formed by the second round of falling waits for the next turn
    covers: [baba.fall.repeats]
    evidence: quirks-0163
    board: |
      .     .   .     .     FALL+tile  .  .     .   FALLRIGHT+ice
      TEXT  ON  ICE   IS    .          .  KEKE  IS  .
      .     .   .     .     wall       .  .     .   wall
      keke  .   .     wall  .          .  .     .   .
      .     .   .     .     .          .  .     .   .
      TEXT  ON  TILE  IS    FALL       .  .     .   .
      .     .   .     .     .          .  .     .   .
      WALL  IS  STOP  .     .          .  .     .   .
    steps:
      - do: wait
        expect:
          board: |
            .     .   .    .   tile  .  .     .   ice
            TEXT  ON  ICE  IS  FALL  .  KEKE  IS  FALLRIGHT
      - do: wait
        expect:
          board: |
            .     .   .     .     tile  .  .     .   ice
            TEXT  ON  ICE   IS    FALL  .  KEKE  IS  FALLRIGHT
            .     .   .     .     wall  .  .     .   wall
            .     .   keke  wall  .     .  .     .   .

  - id: baba/fall/no-second-direction
    title: An object that has fallen one way does not fall another way until the next turn
    covers: [baba.fall.one-direction]
    board: |
      keke+tile  .   .     .   ice
      .          .   .     .   .
      KEKE       ON  TILE  IS  FALLRIGHT
      KEKE       ON  ICE   IS  FALLLEFT
    steps:
      - do: wait
        expect:
          board: |
            tile  .  .  .  keke+ice
      - do: wait
        expect:
          board: |
            keke+tile  .  .  .  ice

  - id: baba/fall/same-direction-again
    title: An object falls on in the second stage when its way has cleared
    covers: [baba.fall.one-direction, baba.fall.repeats]
    note: Me is turned between the two stages, so it falls only in the second.
    board: |
      keke  .       me         .   .
      .     .       .          .   .
      ME    IS      LEFT       .   .
      ME    IS      STOP       .   .
      KEKE  IS      FALLRIGHT  .   .
      ME    FACING  LEFT       IS  FALL
    steps:
      - do: wait
        expect:
          board: |
            .  .  .   .  keke
            .  .  me  .  .

  - id: baba/fall/cancelled-entry-fixes-direction
    title: Even a cancelled fall in the first stage rules out another direction in the second
    covers: [baba.fall.one-direction]
    board: |
      keke  .       .       .   .
      .     .       .       .   .
      KEKE  IS      FALL    .   .
      KEKE  IS      FALLUP  .   .
      KEKE  IS      LEFT    .   .
      KEKE  FACING  LEFT    IS  FALLRIGHT
    steps:
      - do: wait
        expect:
          board: |
            keke:left  .  .  .  .
      - do: wait
        expect:
          board: |
            .  .  .  .  keke

  - id: baba/fall/down-and-up-cancel
    title: An object that is FALL and FALLUP stays in the air
    covers: [baba.move.opposites-cancel]
    board: |
      .     .  ROCK  IS  FALL
      rock  .  ROCK  IS  FALLUP
      .     .  .     .   .
    steps:
      - do: up
        expect:
          board: |
            .     .  ROCK  IS  FALL
            rock  .  ROCK  IS  FALLUP
            .     .  .     .   .
