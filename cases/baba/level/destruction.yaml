suite: baba
versions: [448, 480]
cases:
  - id: baba/level/weak-breaks-on-own-text
    title: A WEAK level is destroyed by its own sentence, and its later rules still act
    covers: [baba.level.weak]
    board: |
      LEVEL  IS  WEAK  AND  MOVE
    steps:
      - do: wait
        expect:
          status: destroyed
          objects: []
          level: { x: 0, y: 1 }

  - id: baba/level/weak-needs-object-on-layer
    title: A floating WEAK level lasts until something floats
    covers: [baba.level.weak, baba.level.float]
    board: |
      rock   .     .     .      .
      .      .     .     .      .
      IDLE   ROCK  IS    FLOAT  .
      LEVEL  IS    WEAK  AND    FLOAT
    steps:
      - do: right
        expect:
          status: playing
      - do: wait
        expect:
          status: destroyed

  - id: baba/level/safe-weak-harms-nothing
    title: A SAFE WEAK level survives and destroys nothing
    covers: [baba.level.weak]
    board: |
      rock   .   .     .    .     .    .
      .      .   .     .    .     .    .
      LEVEL  IS  WEAK  AND  SAFE  AND  MOVE
    steps:
      - do: wait
        expect:
          status: playing
          level: { x: 0, y: 1 }
          board: |
            rock  .  .  .  .  .  .

  - id: baba/level/sink-goes-with-own-text
    title: A SINK level is destroyed by its own sentence, and its later rules do not act
    covers: [baba.level.sink]
    board: |
      LEVEL  IS  SINK  AND  MOVE
    steps:
      - do: wait
        expect:
          status: destroyed
          level: { x: 0, y: 0 }

  - id: baba/level/sink-needs-object-on-layer
    title: A floating SINK level lasts until something floats
    covers: [baba.level.sink]
    board: |
      rock   .     .     .      .
      .      .     .     .      .
      IDLE   ROCK  IS    FLOAT  .
      LEVEL  IS    SINK  AND    FLOAT
    steps:
      - do: right
        expect:
          status: playing
      - do: wait
        expect:
          status: destroyed

  - id: baba/level/safe-sink-destroys-objects
    title: A SAFE SINK level destroys every object on its layer that is not SAFE
    covers: [baba.level.sink]
    board: |
      rock   key  box    .    .
      .      .    .      .    .
      TEXT   IS   FLOAT  .    .
      KEY    IS   SAFE   .    .
      BOX    HAS  KEKE   .    .
      LEVEL  IS   SINK   AND  SAFE
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            .  key  keke  .  .

  - id: baba/level/boom-goes-with-own-text
    title: A BOOM level is destroyed by its own sentence
    covers: [baba.level.sink]
    board: |
      LEVEL  IS  BOOM
    steps:
      - do: wait
        expect:
          status: destroyed

  - id: baba/level/safe-boom-destroys-objects
    title: A SAFE BOOM level destroys every object, text included
    covers: [baba.level.sink]
    board: |
      rock   .   .     .    .
      .      .   .     .    .
      LEVEL  IS  BOOM  AND  SAFE
    steps:
      - do: wait
        expect:
          status: playing
          objects: []

  - id: baba/level/done-clears-board
    title: LEVEL IS DONE removes everything, with no drops, and play goes on
    covers: [baba.level.done]
    board: |
      rock   .    .      .    .
      .      .    .      .    .
      LEVEL  IS   DONE   .    .
      ROCK   HAS  KEY    .    .
      ROCK   IS   FLOAT  AND  SAFE
    steps:
      - do: wait
        expect:
          status: playing
          objects: []
      - do: undo
        expect:
          board: |
            rock  .  .  .  .

  - id: baba/level/tele-scatters-own-layer
    title: A TELE level leaves the other layer alone, so its floating sentences survive
    covers: [baba.level.tele]
    note: The rock may land on any tile.
    board: |
      rock   .   .
      LEVEL  IS  TELE
      TEXT   IS  FLOAT
    steps:
      - do: wait
        expect:
          rules: [level is tele, text is float]

  - id: baba/level/still-stops-tele
    title: A STILL level teleports nothing
    covers: [baba.level.tele]
    board: |
      baba   .   .     .    .
      .      .   .     .    .
      BABA   IS  YOU   .    .
      LEVEL  IS  TELE  AND  STILL
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .

  - id: baba/level/chill-does-nothing
    title: CHILL neither moves nor turns the whole level
    versions: [448]
    covers: [baba.level.still-chill-wait]
    board: |
      LEVEL  IS  CHILL  AND  NUDGERIGHT
    steps:
      - do: [wait, wait, wait]
        expect:
          level: { x: 3, y: 0, dir: down }

  - id: baba/level/properties-without-effect
    title: SWAP, PHANTOM, MORE, BACK, WORD and SELECT do nothing to the whole level
    covers: [baba.level.inert]
    board: |
      baba   .   .     .    .        .    .
      .      .   .     .    .        .    .
      BABA   IS  YOU   .    .        .    .
      LEVEL  IS  MOVE  .    .        .    .
      LEVEL  IS  SWAP  AND  PHANTOM  AND  MORE
      LEVEL  IS  BACK  AND  WORD     AND  SELECT
    steps:
      - do: [left, right, wait]
        expect:
          level: { x: 0, y: 3, dir: down }
          board: |
            .  baba  .  .  .  .  .

  - id: baba/level/verbs-without-effect
    title: The whole level does not MAKE, FEAR or FOLLOW
    covers: [baba.level.inert]
    board: |
      baba   .       .
      .      .       .
      BABA   IS      YOU
      LEVEL  MAKE    KEY
      LEVEL  FEAR    BABA
      LEVEL  FOLLOW  BABA
    steps:
      - do: right
        expect:
          level: { x: 0, y: 0, dir: down }
          board: |
            .  baba  .

  - id: baba/level/destroyed-level-drops-nothing
    title: A destroyed level drops nothing, and neither do its objects
    covers: [baba.level.inert]
    board: |
      rock   .    .
      .      .    .
      LEVEL  IS   WEAK
      LEVEL  HAS  KEY
      ROCK   HAS  KEY
    steps:
      - do: wait
        expect:
          status: destroyed
          objects: []

  - id: baba/level/has-empty-is-harmless
    title: LEVEL HAS EMPTY does not doom the level as LEVEL IS EMPTY does
    covers: [baba.level.inert]
    board: |
      baba   .    .
      BABA   IS   YOU
      .      .    .
      LEVEL  HAS  EMPTY
    steps:
      - do: right
        expect:
          board: |
            .  baba  .
          status: playing

  - id: baba/level/weak-level-breaks-on-a-key
    title: LEVEL IS WEAK destroys the level on the first key
    covers: [baba.level.weak]
    board: |
      LEVEL  IS  WEAK
    steps:
      - do: up
        expect:
          status: destroyed

  - id: baba/level/level-sinks-on-a-key
    title: LEVEL IS SINK destroys the level on the first key
    covers: [baba.level.sink]
    board: |
      LEVEL  IS  SINK
    steps:
      - do: up
        expect:
          status: destroyed

  - id: baba/level/done-level-empties-on-a-key
    title: LEVEL IS DONE clears the board on the first key, and play goes on
    covers: [baba.level.done]
    board: |
      rock   .   .
      LEVEL  IS  DONE
    steps:
      - do: up
        expect:
          status: playing
          objects: []
