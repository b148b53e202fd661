suite: baba
versions: [448, 480]
cases:
  - id: baba/empty/all-leaves-empty-out
    title: ALL does not cover EMPTY
    covers: [baba.empty.not-ordinary]
    board: |
      baba  .   rock
      .     .   .
      BABA  IS  YOU
      ALL   IS  STOP
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba  rock

  - id: baba/empty/negated-noun-leaves-empty-out
    title: NOT BABA does not cover EMPTY
    covers: [baba.empty.not-ordinary]
    board: |
      baba  .     rock  .
      .     .     .     .
      BABA  IS    YOU   .
      NOT   BABA  IS    STOP
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba  rock  .

  - id: baba/empty/not-all-covers-empty
    title: NOT ALL covers EMPTY
    covers: [baba.empty.not-ordinary]
    board: |
      baba  rock  .    .
      .     .     .    .
      BABA  IS    YOU  .
      NOT   ALL   IS   STOP
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba+rock  .  .

  - id: baba/empty/not-empty-covers-objects
    title: NOT EMPTY as a subject covers the ordinary nouns
    covers: [baba.empty.not-ordinary]
    board: |
      baba  .      rock  .
      .     .      .     .
      BABA  IS     YOU   .
      NOT   EMPTY  IS    STOP
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba  rock  .

  - id: baba/empty/mimics-object
    title: EMPTY MIMIC WALL gives the empties the wall's rules
    covers: [baba.empty.derived]
    board: |
      baba   tile   .
      .      .      .
      BABA   IS     YOU
      WALL   IS     STOP
      EMPTY  MIMIC  WALL
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba+tile  .

  - id: baba/empty/joins-group
    title: EMPTY IS GROUP gives the empties the group's rules
    covers: [baba.empty.derived]
    board: |
      baba   tile  .
      .      .     .
      BABA   IS    YOU
      EMPTY  IS    GROUP
      GROUP  IS    STOP
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba+tile  .

  - id: baba/empty/has-and-make-empty-give-nothing
    title: HAS EMPTY and MAKE EMPTY create nothing
    covers: [baba.empty.as-target]
    board: |
      baba  rock  .
      .     .     .
      ROCK  IS    WEAK
      ROCK  HAS   EMPTY
      BABA  IS    YOU
      BABA  MAKE  EMPTY
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/empty/object-does-not-follow-empty
    title: FOLLOW EMPTY does not turn an object
    covers: [baba.empty.as-target]
    board: |
      .     keke    tile
      tile  tile    tile
      KEKE  FOLLOW  EMPTY
      KEKE  IS      MOVE
    steps:
      - do: wait
        expect:
          board: |
            .  .  keke+tile

  - id: baba/empty/fear-counts-border
    title: An object that fears EMPTY flees from the border
    covers: [baba.empty.fear-border]
    evidence: quirks-0049
    board: |
      tile     .     .
      keke:up  tile  .
      tile     .     .
      .        .     .
      KEKE     FEAR  EMPTY
    steps:
      - do: wait
        expect:
          board: |
            tile  .          .
            .     keke+tile  .

  - id: baba/empty/fear-flees-empty
    title: An object that fears EMPTY flees from an empty beside it
    covers: [baba.empty.feared]
    contrasts: [baba.empty.fear-border]
    board: |
      tile  tile  tile
      .     keke  tile
      tile  tile  tile
      KEKE  FEAR  EMPTY
    steps:
      - do: wait
        expect:
          board: |
            tile  tile  tile
            .     .     keke+tile

  - id: baba/empty/power-needs-an-empty
    title: EMPTY IS POWER gives power once there is an empty
    covers: [baba.empty.power, baba.word.power]
    board: |
      baba     tile  tile   tile
      keke     tile  tile   tile
      BABA     IS    YOU    tile
      EMPTY    IS    POWER  tile
      POWERED  KEKE  IS     MOVE
    steps:
      - do: wait
        expect:
          board: |
            baba  tile  tile  tile
            keke  tile  tile  tile
      - do: right
        expect:
          board: |
            .  baba+tile  tile  tile
            .  keke+tile  tile  tile

  - id: baba/empty/power-is-tested-by-tile
    title: A conditional EMPTY IS POWER needs one empty that meets it
    covers: [baba.empty.power]
    board: |
      rock+tile  tile    tile  tile  .
      keke       tile    tile  tile  tile
      ROCK       IS      MOVE  tile  tile
      POWERED    KEKE    MAKE  KEY   tile
      EMPTY      NEXTTO  ROCK  IS    POWER
    steps:
      - do: [wait, wait]
        expect:
          board: |
            tile  tile  rock+tile  tile  .
            keke  tile  tile       tile  tile
      - do: wait
        expect:
          board: |
            tile      tile  tile  rock+tile  .
            keke+key  tile  tile  tile       tile

  - id: baba/empty/flees-the-one-empty
    title: An object flees from the only empty beside it
    covers: [baba.empty.feared]
    board: |
      tile  tile  tile
      .     keke  tile
      tile  tile  tile
      KEKE  FEAR  EMPTY
    steps:
      - do: up
        expect:
          board: |
            tile  tile  tile
            .     .     tile+keke

  - id: baba/empty/empty-powers-a-player
    title: EMPTY IS POWER lets a POWERED player move
    covers: [baba.empty.power]
    board: |
      baba     .      .   .
      POWERED  BABA   IS  YOU
      .        EMPTY  IS  POWER
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
