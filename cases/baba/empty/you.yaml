suite: baba
versions: [448, 480]
cases:
  - id: baba/empty/you-pushes
    title: An empty that is YOU pushes the object ahead of it
    covers: [baba.empty.you, baba.word.empty]
    board: |
      .      rock  .
      .      .     .
      EMPTY  IS    YOU
      ROCK   IS    PUSH
    steps:
      - do: wait
        expect:
          board: |
            .  rock  .
      - do: right
        expect:
          board: |
            .  .  rock

  - id: baba/empty/you-needs-an-empty-behind
    title: Only an object with an empty behind it is pushed
    covers: [baba.empty.you]
    note: The border is no empty, and neither is a tile with an object on it.
    board: |
      rock   .     .
      tile   rock  .
      .      rock  .
      .      .     .
      EMPTY  IS    YOU
      ROCK   IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            rock  .     .
            tile  rock  .
            .     .     rock

  - id: baba/empty/you-push-is-blocked
    title: An empty cannot push an object into a wall
    covers: [baba.empty.you]
    board: |
      .      rock  wall
      .      rock  .
      .      .     .
      EMPTY  IS    YOU
      ROCK   IS    PUSH
      WALL   IS    STOP
    steps:
      - do: right
        expect:
          board: |
            .  rock  wall
            .  .     rock

  - id: baba/empty/you-passes-loose-object
    title: An empty pushes text, but steps onto an object that is not PUSH without moving it
    covers: [baba.empty.you]
    board: |
      .      rock  .
      .      KEY   .
      .      .     .
      EMPTY  IS    YOU
    steps:
      - do: left
        expect:
          board: |
            .    rock  .
            KEY  .     .

  - id: baba/empty/you-pulls
    title: An empty that is YOU pulls the object behind it
    covers: [baba.empty.you]
    board: |
      rock   .   .
      .      .   .
      EMPTY  IS  YOU
      ROCK   IS  PULL
    steps:
      - do: right
        expect:
          board: |
            .  rock  .

  - id: baba/empty/you-swaps
    title: An empty that is YOU and SWAP changes places with the object ahead
    covers: [baba.empty.you]
    board: |
      .      rock  tile  .    .
      .      .     .     .    .
      EMPTY  IS    YOU   AND  SWAP
    steps:
      - do: right
        expect:
          board: |
            rock  .  tile  .  .

  - id: baba/empty/phantom-pushes-nothing
    title: A PHANTOM empty pushes nothing
    covers: [baba.empty.you, baba.word.phantom]
    board: |
      flag   .       rock  .   .
      .      .       .     .   .
      tile   .       rock  .   .
      .      .       .     .   .
      EMPTY  IS      YOU   .   .
      ROCK   IS      PUSH  .   .
      EMPTY  NEXTTO  FLAG  IS  PHANTOM
    steps:
      - do: right
        expect:
          board: |
            flag  .  rock  .     .
            .     .  .     .     .
            tile  .  .     rock  .

  - id: baba/empty/you2-takes-second-keys
    title: An empty that is YOU2 moves with the second keys only
    covers: [baba.empty.you, baba.word.you2]
    board: |
      .      rock  .
      .      .     .
      EMPTY  IS    YOU2
      ROCK   IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  rock  .
      - do: right2
        expect:
          board: |
            .  .  rock

  - id: baba/empty/you-takes-second-keys
    title: With no YOU2, the second keys move an empty that is YOU
    covers: [baba.empty.you]
    board: |
      .      rock  .
      .      .     .
      EMPTY  IS    YOU
      ROCK   IS    PUSH
    steps:
      - do: right2
        expect:
          board: |
            .  .  rock

  - id: baba/empty/you2-rule-ends-fallback
    title: EMPTY IS YOU2 takes the second keys from YOU even where it holds for no empty
    covers: [baba.empty.you2-fallback]
    board: |
      baba   .     .     .   .
      .      .     .     .   .
      BABA   IS    YOU   .   .
      EMPTY  NEAR  FLAG  IS  YOU2
    steps:
      - do: right2
        expect:
          board: |
            baba  .  .  .  .
      - do: right
        expect:
          board: |
            .  baba  .  .  .

  - id: baba/empty/cancelled-you2-keeps-fallback
    title: A cancelled EMPTY IS YOU2 leaves the second keys to YOU
    covers: [baba.empty.you2-fallback]
    board: |
      baba   .   .     .
      .      .   .     .
      BABA   IS  YOU   .
      EMPTY  IS  YOU2  .
      EMPTY  IS  NOT   YOU2
    steps:
      - do: right2
        expect:
          board: |
            .  baba  .  .

  - id: baba/empty/sleep-stops-you
    title: A SLEEP empty ignores the keys
    covers: [baba.empty.held-back, baba.word.sleep]
    board: |
      flag   .       rock  .   .
      .      .       .     .   .
      tile   .       rock  .   .
      .      .       .     .   .
      EMPTY  IS      YOU   .   .
      ROCK   IS      PUSH  .   .
      EMPTY  NEXTTO  FLAG  IS  SLEEP
    steps:
      - do: right
        expect:
          board: |
            flag  .  rock  .     .
            .     .  .     .     .
            tile  .  .     rock  .

  - id: baba/empty/still-stops-you
    title: A STILL empty ignores the keys
    covers: [baba.empty.held-back, baba.word.still]
    board: |
      flag   .       rock  .   .
      .      .       .     .   .
      tile   .       rock  .   .
      .      .       .     .   .
      EMPTY  IS      YOU   .   .
      ROCK   IS      PUSH  .   .
      EMPTY  NEXTTO  FLAG  IS  STILL
    steps:
      - do: right
        expect:
          board: |
            flag  .  rock  .     .
            .     .  .     .     .
            tile  .  .     rock  .

  - id: baba/empty/locked-stops-you-one-way
    title: A LOCKED empty ignores the key of that direction only
    covers: [baba.empty.held-back]
    board: |
      .      rock  .     .    .
      .      .     .     .    .
      ROCK   IS    PUSH  .    .
      EMPTY  IS    YOU   AND  LOCKEDRIGHT
    steps:
      - do: right
        expect:
          board: |
            .  rock  .  .  .
      - do: left
        expect:
          board: |
            rock  .  .  .  .

  - id: baba/empty/reverse-turns-step-around
    title: A REVERSE empty steps against the key
    covers: [baba.empty.reverse]
    board: |
      .      rock  .     .    .
      .      .     .     .    .
      ROCK   IS    PUSH  .    .
      EMPTY  IS    YOU   AND  REVERSE
    steps:
      - do: right
        expect:
          board: |
            rock  .  .  .  .

  - id: baba/empty/double-reverse-cancels
    title: An empty that is REVERSE twice steps with the key
    covers: [baba.empty.reverse]
    board: |
      .      rock  .        .    .
      .      .     .        .    .
      EMPTY  IS    YOU      .    .
      ROCK   IS    PUSH     .    .
      EMPTY  IS    REVERSE  AND  REVERSE
    steps:
      - do: right
        expect:
          board: |
            .  .  rock  .  .

  - id: baba/empty/broken-has-no-rules
    title: A BROKEN empty is not YOU
    versions: [448]
    covers: [baba.empty.broken]
    advisory: true
    note: In the May 2021 build no empty moves while there is a BROKEN rule, and 448 may do the same.
    board: |
      flag   .       rock  .   .
      .      .       .     .   .
      tile   .       rock  .   .
      .      .       .     .   .
      EMPTY  IS      YOU   .   .
      ROCK   IS      PUSH  .   .
      EMPTY  NEXTTO  FLAG  IS  BROKEN
    steps:
      - do: right
        expect:
          board: |
            flag  .  rock  .     .
            .     .  .     .     .
            tile  .  .     rock  .

  - id: baba/empty/enlisted-after-an-object
    title: Empties move although an earlier rule has enlisted an object
    covers: [baba.empty.you]
    board: |
      .      rock        .     .   .
      baba   .           .     .   .
      BABA   IS          YOU   .   .
      .      .           .     .   .
      EMPTY  BESIDELEFT  ROCK  IS  YOU
      .      .           .     .   .
      ROCK   IS          PUSH  .   .
    steps:
      - do: right
        expect:
          board: |
            .  .     rock  .  .
            .  baba  .     .  .

  - id: baba/empty/reversed-empty-pushes-back
    title: An empty that is YOU by one rule and REVERSE by another pushes against the key
    covers: [baba.empty.reverse]
    board: |
      .      rock  .
      ROCK   IS    PUSH
      EMPTY  IS    YOU
      EMPTY  IS    REVERSE
    steps:
      - do: right
        expect:
          board: |
            rock  .  .
