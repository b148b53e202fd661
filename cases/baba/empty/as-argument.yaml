suite: baba
versions: [448, 480]
cases:
  - id: baba/empty/never-on-empty
    title: An object is NOT ON EMPTY, even when it stands alone
    covers: [baba.empty.argument-on]
    board: |
      keke  .    .      .      .     .
      .     .    .      .      .     .
      KEKE  ON   EMPTY  MAKE   ROCK  .
      KEKE  NOT  ON     EMPTY  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            keke+key  .  .  .  .  .

  - id: baba/empty/nextto-two-empties
    title: NEXTTO EMPTY AND EMPTY needs two empties
    covers: [baba.empty.argument-near]
    board: |
      .     keke    .      keke  tile   tile  tile
      KEKE  NEXTTO  EMPTY  AND   EMPTY  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            .  keke+key  .  keke  tile  tile  tile

  - id: baba/empty/facing-ignores-count
    title: One empty ahead satisfies FACING EMPTY AND EMPTY
    covers: [baba.empty.facing-count]
    evidence: quirks-0050
    board: |
      keke  .       wall   .    .      .   .
      .     .       .      .    .      .   .
      KEKE  FACING  EMPTY  AND  EMPTY  IS  FLAG
    steps:
      - do: wait
        expect:
          board: |
            flag  .  wall  .  .  .  .

  - id: baba/empty/facing-empty
    title: FACING EMPTY needs an empty ahead, not an object or the border
    covers: [baba.empty.argument-sight]
    contrasts: [baba.empty.facing-count]
    board: |
      keke  .       keke   rock  keke
      .     .       .      .     .
      KEKE  FACING  EMPTY  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            keke+key  .  keke  rock  keke

  - id: baba/empty/seeing-ignores-count
    title: One empty in sight satisfies SEEING EMPTY AND EMPTY
    covers: [baba.empty.seeing-count]
    evidence: quirks-0051
    board: |
      keke  .       wall   .    .      .   .
      .     .       .      .    .      .   .
      KEKE  SEEING  EMPTY  AND  EMPTY  IS  FLAG
      .     .       .      .    .      .   .
      WALL  IS      STOP   .    .      .   .
    steps:
      - do: wait
        expect:
          board: |
            flag  .  wall  .  .  .  .

  - id: baba/empty/seeing-empty
    title: SEEING EMPTY needs an empty between the object and the border
    covers: [baba.empty.argument-sight]
    contrasts: [baba.empty.seeing-count]
    board: |
      keke  tile    .      keke  tile
      .     .       .      .     .
      KEKE  SEEING  EMPTY  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            keke+key  tile  .  keke  tile

  - id: baba/empty/not-empty-beside-text
    title: Text satisfies NOT EMPTY in FACING, NEAR, NEXTTO and BESIDELEFT, but not in SEEING
    covers: [baba.empty.not-empty-argument]
    note: SEEING NOT EMPTY means the same as SEEING EMPTY, and the text blocks the key's view of any empty.
    evidence: quirks-0052
    board: |
      keke  WIN         .    .      .   .
      .     .           .    .      .   .
      me    WIN         .    .      .   .
      .     .           .    .      .   .
      box   WIN         .    .      .   .
      .     .           .    .      .   .
      key   WIN         .    .      .   .
      .     .           .    .      .   .
      bat   WIN         .    .      .   .
      .     .           .    .      .   .
      KEKE  FACING      NOT  EMPTY  IS  TURN
      ME    NEAR        NOT  EMPTY  IS  TURN
      BOX   NEXTTO      NOT  EMPTY  IS  TURN
      KEY   SEEING      NOT  EMPTY  IS  TURN
      BAT   BESIDELEFT  NOT  EMPTY  IS  TURN
    steps:
      - do: wait
        expect:
          board: |
            keke:down  WIN  .  .  .  .
            .          .    .  .  .  .
            me:down    WIN  .  .  .  .
            .          .    .  .  .  .
            box:down   WIN  .  .  .  .
            .          .    .  .  .  .
            key:right  WIN  .  .  .  .
            .          .    .  .  .  .
            bat:down   WIN  .  .  .  .

  - id: baba/empty/negated-noun-skips-text
    title: Text does not satisfy an ordinary negated noun
    covers: [baba.cond.own-tests]
    contrasts: [baba.empty.not-empty-argument]
    board: |
      keke  WIN     .    keke  rock  .
      .     .       .    .     .     .
      KEKE  FACING  NOT  FLAG  MAKE  KEY
    steps:
      - do: wait
        expect:
          board: |
            keke  WIN  .  keke+key  rock  .

  - id: baba/empty/facing-empty-after-a-step
    title: FACING EMPTY does not hold before an object, and holds before an empty
    covers: [baba.empty.argument-sight]
    board: |
      baba  .       rock   .   .
      .     .       .      .   .
      BABA  IS      YOU    .   .
      BABA  FACING  EMPTY  IS  WIN
    steps:
      - do: right
        expect:
          status: playing
      - do: right
        expect:
          status: won

  - id: baba/empty/player-is-not-on-empty
    title: A player that steps onto an empty is not ON EMPTY
    covers: [baba.empty.argument-on]
    board: |
      baba  .   .      .   .
      BABA  IS  YOU    .   .
      BABA  ON  EMPTY  IS  WIN
    steps:
      - do: right
        expect:
          status: playing
