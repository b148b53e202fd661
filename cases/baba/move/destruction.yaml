suite: baba
versions: [448, 480]
cases:
  - id: baba/move/destroyed-while-moving
    title: A key, an eater and a WEAK mover all do their work during movement
    covers: [baba.move.destruction]
    evidence: quirks-0157
    board: |
      key   door  .     .    .     .   .
      me    wall  .     .    .     .   .
      box   wall  .     .    .     .   .
      .     .     .     .    .     .   .
      KEY   AND   ME    AND  BOX   IS  AUTO
      .     .     .     .    .     .   .
      KEY   IS    OPEN  .    .     .   .
      .     .     .     .    .     .   .
      DOOR  IS    SHUT  AND  STOP  .   .
      .     .     .     .    .     .   .
      ME    EAT   WALL  .    .     .   .
      .     .     .     .    .     .   .
      WALL  IS    STOP  .    .     .   .
      .     .     .     .    .     .   .
      BOX   IS    WEAK  .    .     .   .
    steps:
      - do: wait
        expect:
          board: |
            .  .     .  .  .  .  .
            .  me    .  .  .  .  .
            .  wall  .  .  .  .  .

  - id: baba/move/weak-empty-crushed
    title: A step onto a WEAK empty destroys it
    covers: [baba.move.destruction]
    evidence: quirks-0158
    board: |
      baba   .    .
      .      .    .
      BABA   IS   YOU
      EMPTY  IS   WEAK
      EMPTY  HAS  KEY
      EMPTY  IS   UP
    steps:
      - do: right
        expect:
          board: |
            .  baba+key  .

  - id: baba/move/eats-instead-of-pushing
    title: An eater eats a PUSH or STOP object instead of pushing it or stopping
    covers: [baba.move.eat-first]
    evidence: quirks-0159
    board: |
      baba  rock  wall  .    .
      .     .     .     .    .
      BABA  IS    YOU   .    .
      .     .     .     .    .
      BABA  EAT   ROCK  AND  WALL
      .     .     .     .    .
      ROCK  IS    PUSH  .    .
      .     .     .     .    .
      WALL  IS    STOP  .    .
    steps:
      - do: right
        expect:
          board: |
            .  baba  wall  .  .
      - do: right
        expect:
          board: |
            .  .  baba  .  .

  - id: baba/move/one-key-two-doors
    title: One key opens one of two stacked doors
    covers: [baba.move.unlock]
    board: |
      key   door*2  .
      .     .       .
      KEY   IS      YOU
      KEY   IS      OPEN
      DOOR  IS      SHUT
      DOOR  IS      STOP
    steps:
      - do: right
        expect:
          board: |
            .  door  .

  - id: baba/move/two-keys-one-door
    title: Of two keys that enter one door, the second survives
    covers: [baba.move.unlock]
    board: |
      key*2  door  .
      .      .     .
      KEY    IS    YOU
      KEY    IS    OPEN
      DOOR   IS    SHUT
      DOOR   IS    STOP
    steps:
      - do: right
        expect:
          board: |
            .  key  .

  - id: baba/move/door-walks-into-key
    title: A SHUT mover is unlocked by a solid OPEN object
    covers: [baba.move.unlock]
    board: |
      door  key  .
      .     .    .
      DOOR  IS   YOU
      DOOR  IS   SHUT
      KEY   IS   OPEN
      KEY   IS   STOP
    steps:
      - do: right
        expect:
          board: |
            .  .  .

  - id: baba/move/safe-key-walks-on
    title: A SAFE key opens a door and takes its place
    covers: [baba.move.unlock]
    board: |
      key   door  .
      .     .     .
      KEY   IS    YOU
      KEY   IS    OPEN
      KEY   IS    SAFE
      DOOR  IS    SHUT
      DOOR  IS    STOP
    steps:
      - do: right
        expect:
          board: |
            .  key  .

  - id: baba/move/safe-door-takes-key
    title: A SAFE door destroys the key and stays
    covers: [baba.move.unlock]
    board: |
      key   door  .
      .     .     .
      KEY   IS    YOU
      KEY   IS    OPEN
      DOOR  IS    SHUT
      DOOR  IS    STOP
      DOOR  IS    SAFE
    steps:
      - do: right
        expect:
          board: |
            .  door  .

  - id: baba/move/both-safe-block
    title: A SAFE door blocks a SAFE key
    covers: [baba.move.unlock]
    board: |
      key   .   door
      .     .   .
      KEY   IS  YOU
      KEY   IS  OPEN
      KEY   IS  SAFE
      DOOR  IS  SHUT
      DOOR  IS  STOP
      DOOR  IS  SAFE
    steps:
      - do: [right, right]
        expect:
          board: |
            .  key  door

  - id: baba/move/floating-key-blocked
    title: A door blocks a key on the other layer
    covers: [baba.move.unlock]
    board: |
      key   .   door
      .     .   .
      KEY   IS  YOU
      KEY   IS  OPEN
      KEY   IS  FLOAT
      DOOR  IS  SHUT
      DOOR  IS  STOP
    steps:
      - do: [right, right]
        expect:
          board: |
            .  key  door

  - id: baba/move/open-and-shut-mover
    title: A mover that is both OPEN and SHUT opens a SHUT object, but is blocked by an OPEN one
    covers: [baba.move.unlock]
    board: |
      baba  door  key
      .     .     .
      BABA  IS    YOU
      BABA  IS    OPEN
      BABA  IS    SHUT
      BABA  IS    SAFE
      DOOR  IS    SHUT
      DOOR  IS    STOP
      KEY   IS    OPEN
      KEY   IS    STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba  key
      - do: right
        expect:
          board: |
            .  baba  key

  - id: baba/move/spent-key-eats-nothing
    title: A key that is spent on a door does not eat what lies on top of the door
    covers: [baba.move.unlock, baba.move.eat]
    note: Contacts are settled in the order of the tile. The lower rock comes before its door, so it is eaten first.
    board: |
      key   door+rock  .
      key   rock+door  .
      .     .          .
      KEY   IS         YOU
      KEY   IS         OPEN
      KEY   EAT        ROCK
      DOOR  IS         SHUT
    steps:
      - do: right
        expect:
          board: |
            .  rock  .
            .  .     .

  - id: baba/move/pushed-eater
    title: A pushed object eats the wall it is pushed into
    covers: [baba.move.eat]
    board: |
      baba  box  wall
      .     .    .
      BABA  IS   YOU
      BOX   IS   PUSH
      BOX   EAT  WALL
      WALL  IS   STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba  box

  - id: baba/move/eats-in-passing
    title: A double mover eats on the tile that it only passes through
    covers: [baba.move.eat]
    board: |
      keke  rock  .
      .     .     .
      KEKE  IS    MOVE
      KEKE  IS    MOVE
      KEKE  EAT   ROCK
    steps:
      - do: wait
        expect:
          board: |
            .  .  keke

  - id: baba/move/safe-food-is-pushed
    title: A SAFE object is pushed, not eaten
    covers: [baba.move.eat]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      BABA  EAT   ROCK
      ROCK  IS    PUSH
      ROCK  IS    SAFE
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock

  - id: baba/move/floating-food-is-pushed
    title: An object on the other layer is pushed, not eaten
    covers: [baba.move.eat]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      BABA  EAT   ROCK
      ROCK  IS    PUSH
      ROCK  IS    FLOAT
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock

  - id: baba/move/blocked-eater-eats-nothing
    title: An eater does not eat on a tile that it cannot enter
    covers: [baba.move.eat]
    board: |
      baba  rock  rock+wall
      .     .     .
      BABA  IS    YOU
      BABA  EAT   ROCK
      WALL  IS    STOP
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba  rock+wall

  - id: baba/move/prey-escapes-in-same-pass
    title: An object that steps away in the same pass is not eaten
    covers: [baba.move.contact-void]
    board: |
      keke  me   .
      .     .    .
      KEKE  IS   MOVE
      ME    IS   MOVE
      KEKE  EAT  ME
    steps:
      - do: wait
        expect:
          board: |
            .  keke  me

  - id: baba/move/key-and-door-cross
    title: A key and a door that walk into each other pass unharmed
    covers: [baba.move.contact-void]
    board: |
      key   door:left  .
      .     .          .
      KEY   IS         MOVE
      DOOR  IS         MOVE
      KEY   IS         OPEN
      DOOR  IS         SHUT
    steps:
      - do: wait
        expect:
          board: |
            door  key  .

  - id: baba/move/prey-caught-from-earlier-pass
    title: An eater that has to push catches an object that stepped away a pass before
    covers: [baba.move.contact-void]
    board: |
      keke  box+me  .
      .     .       .
      KEKE  IS      MOVE
      ME    IS      MOVE
      KEKE  EAT     ME
      BOX   IS      PUSH
    steps:
      - do: wait
        expect:
          board: |
            .  keke  box

  - id: baba/move/player-ahead-escapes
    title: A player escapes the eater behind it when one key moves both
    covers: [baba.move.contact-void]
    board: |
      keke  baba  .
      .     .     .
      BABA  IS    YOU
      KEKE  IS    YOU
      KEKE  EAT   BABA
    steps:
      - do: right
        expect:
          board: |
            .  keke  baba
