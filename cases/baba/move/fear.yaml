suite: baba
versions: [448, 480]
cases:
  - id: baba/move/flees-each-way
    title: An object flees straight away from a feared neighbour, on whichever side it is
    covers: [baba.move.fear]
    board: |
      .     .     .     .     .
      .     .     keke  .     .
      .     keke  rock  keke  .
      .     .     keke  .     .
      .     .     .     .     .
      .     .     .     .     .
      KEKE  FEAR  ROCK  .     .
    steps:
      - do: wait
        expect:
          board: |
            .          .  keke:up    .  .
            .          .  .          .  .
            keke:left  .  rock       .  keke:right
            .          .  .          .  .
            .          .  keke:down  .  .

  - id: baba/move/only-four-neighbours
    title: A feared object on a diagonal, two tiles away or on the same tile frightens nobody
    covers: [baba.move.fear]
    board: |
      keke  .     .     .  keke+rock
      .     rock  keke  .  .
      .     .     .     .  .
      .     keke  .     .  .
      .     .     .     .  .
      KEKE  FEAR  ROCK  .  .
    steps:
      - do: wait
        expect:
          board: |
            keke  .     .  .     keke+rock
            .     rock  .  keke  .

  - id: baba/move/two-nouns-two-steps
    title: Two feared nouns on one tile give two steps
    covers: [baba.move.fear]
    board: |
      rock+skull  keke  .      .  .
      .           .     .      .  .
      KEKE        FEAR  ROCK   .  .
      KEKE        FEAR  SKULL  .  .
    steps:
      - do: wait
        expect:
          board: |
            rock+skull  .  .  keke  .

  - id: baba/move/two-objects-one-step
    title: Two objects of one feared kind give one step
    covers: [baba.move.fear]
    board: |
      rock*2  keke  .     .
      .       .     .     .
      KEKE    FEAR  ROCK  .
    steps:
      - do: wait
        expect:
          board: |
            rock*2  .  keke  .

  - id: baba/move/repeated-rule-two-steps
    title: A repeated FEAR rule gives two steps
    covers: [baba.move.fear]
    board: |
      rock  keke  .     .  .
      .     .     .     .  .
      KEKE  FEAR  ROCK  .  .
      KEKE  FEAR  ROCK  .  .
    steps:
      - do: wait
        expect:
          board: |
            rock  .  .  keke  .

  - id: baba/move/cornered-does-not-dodge
    title: An object with one threat faces away from it, and does not look for a way around a wall
    covers: [baba.move.fear]
    board: |
      wall  keke  rock
      .     .     .
      .     .     .
      KEKE  FEAR  ROCK
      WALL  IS    STOP
    steps:
      - do: wait
        expect:
          board: |
            wall  keke:left  rock
            .     .          .

  - id: baba/move/fears-text
    title: FEAR TEXT flees from any word
    covers: [baba.move.fear]
    board: |
      FLAG  keke  .
      .     .     .
      KEKE  FEAR  TEXT
    steps:
      - do: wait
        expect:
          board: |
            FLAG  .  keke

  - id: baba/move/fears-own-kind
    title: Two objects that fear their own kind flee from each other
    covers: [baba.move.fear]
    board: |
      .     keke  keke  .
      .     .     .     .
      KEKE  FEAR  KEKE  .
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .  keke

  - id: baba/move/negated-noun-frightens-nobody
    title: FEAR NOT ROCK does not make an object fear the other nouns
    covers: [baba.move.fear]
    board: |
      .     keke  flag  me    .
      .     .     .     .     .
      KEKE  FEAR  NOT   ROCK  .
      ME    FEAR  FLAG  .     .
    steps:
      - do: wait
        expect:
          board: |
            .  keke  flag  .  me

  - id: baba/move/tie-goes-ahead
    title: Between two threats, an object runs ahead if it can
    covers: [baba.move.fear-tie]
    board: |
      rock  .     .
      keke  .     .
      rock  .     .
      .     .     .
      KEKE  FEAR  ROCK
    steps:
      - do: wait
        expect:
          board: |
            rock  .     .
            .     keke  .
            rock  .     .

  - id: baba/move/tie-goes-right-hand
    title: With threats ahead and behind, an object takes its right hand
    covers: [baba.move.fear-tie]
    board: |
      .     .     .
      rock  keke  rock
      .     .     .
      .     .     .
      KEKE  FEAR  ROCK
    steps:
      - do: wait
        expect:
          board: |
            .     .          .
            rock  .          rock
            .     keke:down  .

  - id: baba/move/tie-goes-left-hand
    title: With threats ahead and behind and a wall on its right hand, an object takes its left hand
    covers: [baba.move.fear-tie]
    board: |
      .     .     .
      rock  keke  rock
      .     wall  .
      .     .     .
      KEKE  FEAR  ROCK
      WALL  IS    STOP
    steps:
      - do: wait
        expect:
          board: |
            .     keke:up  .
            rock  .        rock

  - id: baba/move/tie-goes-behind
    title: With threats on three sides, an object goes back
    covers: [baba.move.fear-tie]
    board: |
      .     rock  .
      .     keke  rock
      .     rock  .
      .     .     .
      KEKE  FEAR  ROCK
    steps:
      - do: wait
        expect:
          board: |
            .          rock  .
            keke:left  .     rock

  - id: baba/move/surrounded-stays
    title: An object with a threat on every side stays as it is
    covers: [baba.move.fear-tie]
    board: |
      .     rock  .     .     .
      rock  keke  rock  keke  .
      .     rock  .     .     .
      .     .     .     .     .
      KEKE  FEAR  ROCK  .     .
    steps:
      - do: wait
        expect:
          board: |
            .     rock        .     .  .
            rock  keke:right  rock  .  keke

  - id: baba/move/tie-of-two-runs-through
    title: When the tied tiles score two, an object runs ahead through its threat
    covers: [baba.move.fear-tie]
    board: |
      rock  keke  rock  .
      .     .     .     .
      .     .     .     .
      KEKE  FEAR  ROCK  .
      KEKE  FEAR  ROCK  .
    steps:
      - do: wait
        expect:
          board: |
            rock  .  rock  keke
            .     .  .     .

  - id: baba/move/flees-lesser-threat
    title: An object flees from a lesser threat on its left hand, as far as the greater one would send it
    covers: [baba.move.fear-last-threat]
    board: |
      .           rock  .      .
      rock+skull  keke  .      .
      .           .     .      .
      .           .     .      .
      .           .     .      .
      KEKE        FEAR  ROCK   .
      KEKE        FEAR  SKULL  .
    steps:
      - do: wait
        expect:
          board: |
            .           rock  .  .
            rock+skull  .     .  .
            .           .     .  .
            .           keke  .  .

  - id: baba/move/flees-greater-threat
    title: An object flees from the greater threat when that is on its left hand
    covers: [baba.move.fear]
    contrasts: [baba.move.fear-last-threat]
    board: |
      .     rock+skull  .      .
      rock  keke        .      .
      .     .           .      .
      .     .           .      .
      .     .           .      .
      KEKE  FEAR        ROCK   .
      KEKE  FEAR        SKULL  .
    steps:
      - do: wait
        expect:
          board: |
            .     rock+skull  .  .
            rock  .           .  .
            .     .           .  .
            .     keke        .  .

  - id: baba/move/lesser-threat-ahead
    title: A lesser threat ahead outranks a greater one on the right hand
    covers: [baba.move.fear-last-threat]
    board: |
      .     .     keke        rock
      .     .     rock+skull  .
      .     .     .           .
      KEKE  FEAR  ROCK        .
      KEKE  FEAR  SKULL       .
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .  rock

  - id: baba/move/lesser-threat-without-facing
    title: An object with no facing ranks its threats as if it faced right
    covers: [baba.move.fear-last-threat, baba.facing.five]
    board: |
      .           .          .      .
      .           .          .      .
      rock+skull  keke:none  .      .
      .           rock       .      .
      .           .          .      .
      KEKE        FEAR       ROCK   .
      KEKE        FEAR       SKULL  .
    steps:
      - do: wait
        expect:
          board: |
            .           keke  .  .
            .           .     .  .
            rock+skull  .     .  .

  - id: baba/move/fear-tie-goes-by-facing
    title: Between two threats, an object that faces up flees up
    covers: [baba.move.fear-tie]
    board: |
      .     .        .
      rock  keke:up  rock
      .     .        .
      KEKE  FEAR     ROCK
    steps:
      - do: wait
        expect:
          board: |
            .     keke  .
            rock  .     rock
