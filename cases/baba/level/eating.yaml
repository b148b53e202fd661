suite: baba
versions: [448, 480]
cases:
  - id: baba/level/eat-ignores-layers
    title: A grounded level eats a floating object
    covers: [baba.level.eat-float]
    evidence: quirks-0073
    board: |
      keke   .    .
      .      .    .
      LEVEL  EAT  KEKE
      KEKE   IS   FLOAT
    steps:
      - do: wait
        expect:
          board: |
            .  .  .

  - id: baba/level/eat-destroys-every-one
    title: LEVEL EAT KEKE destroys every Keke, with its drops
    covers: [baba.level.eats]
    contrasts: [baba.level.eat-float]
    board: |
      keke   rock  keke
      .      .     .
      LEVEL  EAT   KEKE
      KEKE   HAS   KEY
    steps:
      - do: wait
        expect:
          board: |
            key  rock  key

  - id: baba/level/eat-spares-safe
    title: The level does not eat a SAFE object
    covers: [baba.level.eats]
    board: |
      keke   rock  .     .    .
      .      .     .     .    .
      ROCK   IS    SAFE  .    .
      LEVEL  EAT   KEKE  AND  ROCK
    steps:
      - do: wait
        expect:
          board: |
            .  rock  .  .  .

  - id: baba/level/eat-text
    title: LEVEL EAT TEXT destroys all text
    covers: [baba.level.eats]
    board: |
      rock   .    .
      .      .    .
      LEVEL  EAT  TEXT
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            rock  .  .
            .     .  .
            .     .  .

  - id: baba/level/eat-sees-broken
    title: The level eats a broken object
    covers: [baba.level.eats]
    board: |
      keke   .    .
      .      .    .
      LEVEL  EAT  KEKE
      KEKE   IS   BROKEN
    steps:
      - do: wait
        expect:
          board: |
            .  .  .

  - id: baba/level/eat-group
    title: LEVEL EAT GROUP destroys the objects of every member
    covers: [baba.level.eats]
    board: |
      keke   rock  key
      .      .     .
      LEVEL  EAT   GROUP
      KEKE   IS    GROUP
      KEY    IS    GROUP
    steps:
      - do: wait
        expect:
          board: |
            .  rock  .

  - id: baba/level/eat-empty-ignores-safe
    title: LEVEL EAT EMPTY destroys every empty, even a SAFE one
    covers: [baba.level.eats]
    board: |
      .      rock  .
      LEVEL  EAT   EMPTY
      EMPTY  HAS   KEY
      EMPTY  IS    SAFE
      EMPTY  IS    RIGHT
    steps:
      - do: wait
        expect:
          board: |
            key  rock  key

  - id: baba/level/eat-level-with-icon
    title: LEVEL EAT LEVEL destroys the level if it holds a level icon
    covers: [baba.level.eats-level]
    board: |
      level  .    .
      .      .    .
      LEVEL  EAT  LEVEL
    steps:
      - do: wait
        expect:
          status: destroyed

  - id: baba/level/eat-level-without-icon
    title: LEVEL EAT LEVEL does nothing without a level icon
    covers: [baba.level.eats-level]
    board: |
      LEVEL  EAT  LEVEL
      LEVEL  IS   MOVE
    steps:
      - do: wait
        expect:
          status: playing
          level: { x: 0, y: 1 }

  - id: baba/level/safe-level-eats-icons
    title: A SAFE level that eats LEVEL destroys its icons
    covers: [baba.level.eats-level]
    note: NOT LONELY is true for the whole level and false for the icon.
    board: |
      level  .       .      .   .
      .      .       .      .   .
      LEVEL  EAT     LEVEL  .   .
      NOT    LONELY  LEVEL  IS  SAFE
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            .  .  .  .  .

  - id: baba/level/eaten-ignores-layers
    title: A floating object eats a grounded level
    covers: [baba.level.eaten-float]
    evidence: quirks-0074
    board: |
      keke  .    .
      .     .    .
      KEKE  EAT  LEVEL
      KEKE  IS   FLOAT
    steps:
      - do: wait
        expect:
          status: destroyed

  - id: baba/level/eaten-by-any-object
    title: KEKE EAT LEVEL destroys the level unless it is SAFE
    covers: [baba.level.eaten]
    contrasts: [baba.level.eaten-float]
    board: |
      keke  .      .      .
      .     .      .      .
      KEKE  EAT    LEVEL  .
      IDLE  LEVEL  IS     SAFE
    steps:
      - do: wait
        expect:
          status: playing
      - do: right
        expect:
          status: destroyed

  - id: baba/level/eaten-needs-an-eater
    title: X EAT LEVEL needs an object for which it holds
    covers: [baba.level.eaten]
    board: |
      keke  .   rock  .    .
      .     .   .     .    .
      KEKE  IS  MOVE  .    .
      KEKE  ON  ROCK  EAT  LEVEL
    steps:
      - do: wait
        expect:
          status: playing
      - do: wait
        expect:
          status: destroyed

  - id: baba/level/negated-noun-eats-through-copies
    title: NOT KEKE EAT LEVEL needs an object of another kind
    covers: [baba.level.eaten]
    board: |
      keke  .     .     .
      .     .     .     .
      IDLE  KEKE  MAKE  ROCK
      NOT   KEKE  EAT   LEVEL
    steps:
      - do: [right, wait]
        expect:
          status: playing
          board: |
            keke+rock  .  .  .
      - do: right
        expect:
          status: destroyed

  - id: baba/level/text-does-not-eat-level
    title: TEXT EAT LEVEL does nothing in 448, and destroys the level in 480
    covers: [baba.level.eaten, baba.level.text-eats]
    board: |
      TEXT   EAT  LEVEL
      LEVEL  IS   MOVE
    steps:
      - do: wait
        expect:
          status: playing
          level: { x: 0, y: 1 }
        expect@480:
          status: destroyed
          level: { x: 0, y: 0 }

  - id: baba/level/eaten-by-empty
    title: EMPTY EAT LEVEL destroys the level once there is an empty
    covers: [baba.level.eaten]
    board: |
      baba   tile  tile
      BABA   IS    YOU
      EMPTY  EAT   LEVEL
    steps:
      - do: wait
        expect:
          status: playing
      - do: right
        expect:
          status: destroyed

  - id: baba/level/empty-eats-before-level-rules
    title: An empty on the level's layer eats it before any rule of the level acts, unless the level is SAFE
    covers: [baba.level.eaten, baba.level.rule-order]
    board: |
      .      .      .      .
      LEVEL  IS     MOVE   .
      EMPTY  EAT    LEVEL  .
      IDLE   LEVEL  IS     SAFE
    steps:
      - do: wait
        expect:
          status: playing
          level: { x: 0, y: 1 }
      - do: right
        expect:
          status: destroyed
          level: { x: 0, y: 1 }

  - id: baba/level/floating-empty-eats-in-rule-order
    title: A floating empty eats a grounded level too, but only when its rule's turn comes
    covers: [baba.level.eaten-float]
    board: |
      .      .    .
      LEVEL  IS   MOVE
      EMPTY  EAT  LEVEL
      EMPTY  IS   FLOAT
    steps:
      - do: wait
        expect:
          status: destroyed
          level: { x: 0, y: 1 }

  - id: baba/level/level-eats-rocks-on-a-key
    title: LEVEL EAT ROCK takes every rock, and nothing else
    covers: [baba.level.eats]
    board: |
      rock   key  rock
      LEVEL  EAT  ROCK
    steps:
      - do: up
        expect:
          board: |
            .  key  .

  - id: baba/level/rock-eats-level-on-a-key
    title: ROCK EAT LEVEL destroys a level that holds a rock
    covers: [baba.level.eaten]
    board: |
      rock  .    .
      ROCK  EAT  LEVEL
    steps:
      - do: up
        expect:
          status: destroyed

  - id: baba/level/level-eats-itself-on-a-key
    title: LEVEL EAT LEVEL destroys a level that holds an icon on the first key
    covers: [baba.level.eats-level]
    board: |
      level  .    .
      LEVEL  EAT  LEVEL
    steps:
      - do: up
        expect:
          status: destroyed
