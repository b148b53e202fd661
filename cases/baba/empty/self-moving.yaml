suite: baba
versions: [448, 480]
cases:
  - id: baba/empty/move-pushes
    title: A MOVE empty pushes the way it faces, every turn
    covers: [baba.empty.move]
    board: |
      .      rock  .     .    .
      .      .     .     .    .
      ROCK   IS    PUSH  .    .
      EMPTY  IS    MOVE  AND  RIGHT
    steps:
      - do: wait
        expect:
          board: |
            .  .  rock  .  .

  - id: baba/empty/move-bounces
    title: A blocked MOVE empty pushes the opposite way
    covers: [baba.empty.move]
    board: |
      .      rock    .      wall  .
      .      .       .      .     .
      EMPTY  IS      RIGHT  .     .
      ROCK   IS      PUSH   .     .
      WALL   IS      STOP   .     .
      EMPTY  NEXTTO  WALL   IS    MOVE
    steps:
      - do: wait
        expect:
          board: |
            rock  .  .  wall  .

  - id: baba/empty/auto-does-not-bounce
    title: A blocked AUTO empty does not try the opposite way
    covers: [baba.empty.move, baba.word.auto]
    board: |
      .      rock    .      wall  .
      .      .       .      .     .
      wall   .       rock   .     .
      .      .       .      .     .
      EMPTY  IS      RIGHT  .     .
      ROCK   IS      PUSH   .     .
      WALL   IS      STOP   .     .
      EMPTY  NEXTTO  WALL   IS    AUTO
    steps:
      - do: wait
        expect:
          board: |
            .     rock  .  wall  .
            .     .     .  .     .
            wall  .     .  rock  .

  - id: baba/empty/locked-prevents-bounce
    title: A blocked MOVE empty does not bounce into its LOCKED direction
    covers: [baba.empty.move]
    board: |
      .      rock    .      wall  .
      .      .       .      .     .
      wall   .       rock   .     .
      .      .       .      .     .
      ROCK   IS      PUSH   .     .
      WALL   IS      STOP   .     .
      EMPTY  IS      RIGHT  AND   LOCKEDLEFT
      EMPTY  NEXTTO  WALL   IS    MOVE
    steps:
      - do: wait
        expect:
          board: |
            .     rock  .  wall  .
            .     .     .  .     .
            wall  .     .  rock  .

  - id: baba/empty/auto-ignores-locked
    title: An AUTO empty steps the way it is LOCKED
    covers: [baba.locked.self-movers]
    board: |
      .      rock  .      .    .
      .      .     .      .    .
      ROCK   IS    PUSH   .    .
      EMPTY  IS    AUTO   .    .
      EMPTY  IS    RIGHT  AND  LOCKEDRIGHT
    steps:
      - do: wait
        expect:
          board: |
            .  .  rock  .  .

  - id: baba/empty/still-stops-auto
    title: A STILL empty does not step by AUTO
    covers: [baba.empty.held-back]
    contrasts: [baba.locked.self-movers]
    board: |
      flag   .       rock  .    .
      .      .       .     .    .
      tile   .       rock  .    .
      .      .       .     .    .
      ROCK   IS      PUSH  .    .
      EMPTY  IS      AUTO  AND  RIGHT
      EMPTY  NEXTTO  FLAG  IS   STILL
    steps:
      - do: wait
        expect:
          board: |
            flag  .  rock  .     .
            .     .  .     .     .
            tile  .  .     rock  .

  - id: baba/empty/chill-keeps-facing
    title: A CHILL empty that has a facing always steps that way
    versions: [448]
    covers: [baba.empty.chill-facing]
    evidence: quirks-0044
    board: |
      .      rock  .      .    .
      .      .     .      .    .
      EMPTY  IS    CHILL  AND  RIGHT
      .      .     .      .    .
      ROCK   IS    PUSH   .    .
    steps:
      - do: wait
        expect:
          board: |
            .  .  rock  .  .
      - do: wait
        expect:
          board: |
            .  .  .  rock  .

  - id: baba/empty/chill-without-facing-is-random
    title: A CHILL empty with no facing steps a random way
    covers: [baba.empty.move]
    contrasts: [baba.empty.chill-facing]
    board: |
      tile   tile  tile   tile  tile
      tile   tile  rock   tile  tile
      tile   rock  .      rock  tile
      tile   tile  rock   tile  tile
      tile   tile  tile   tile  tile
      EMPTY  IS    CHILL  tile  tile
      ROCK   IS    PUSH   tile  tile
    steps:
      - do: wait
        expect:
          $oneOf:
            - board: |
                tile  tile  tile  tile  tile
                tile  tile  rock  tile  tile
                tile  rock  .     .     rock+tile
            - board: |
                tile       tile  tile  tile  tile
                tile       tile  rock  tile  tile
                rock+tile  .     .     rock  tile
            - board: |
                tile  tile  rock+tile  tile  tile
                tile  tile  .          tile  tile
            - board: |
                tile  tile  tile       tile  tile
                tile  tile  rock       tile  tile
                tile  rock  .          rock  tile
                tile  tile  .          tile  tile
                tile  tile  rock+tile  tile  tile

  - id: baba/empty/nudge-right
    title: A NUDGERIGHT empty pushes to the right, whatever it faces
    covers: [baba.empty.nudge, baba.word.nudgeright]
    board: |
      .      rock  .           .    .
      .      .     .           .    .
      ROCK   IS    PUSH        .    .
      EMPTY  IS    NUDGERIGHT  AND  LEFT
    steps:
      - do: wait
        expect:
          board: |
            .  .  rock  .  .

  - id: baba/empty/nudge-left
    title: A NUDGELEFT empty pushes to the left
    covers: [baba.empty.nudge, baba.word.nudgeleft]
    board: |
      .      rock  .
      .      .     .
      ROCK   IS    PUSH
      EMPTY  IS    NUDGELEFT
    steps:
      - do: wait
        expect:
          board: |
            rock  .  .

  - id: baba/empty/nudge-up
    title: A NUDGEUP empty pushes upward
    covers: [baba.empty.nudge, baba.word.nudgeup]
    board: |
      .      .   .
      rock   .   .
      .      .   .
      ROCK   IS  PUSH
      EMPTY  IS  NUDGEUP
    steps:
      - do: wait
        expect:
          board: |
            rock  .  .
            .     .  .

  - id: baba/empty/nudge-down
    title: A NUDGEDOWN empty pushes downward
    covers: [baba.empty.nudge, baba.word.nudgedown]
    board: |
      .      .   .
      rock   .   .
      .      .   .
      ROCK   IS  PUSH
      EMPTY  IS  NUDGEDOWN
    steps:
      - do: wait
        expect:
          board: |
            .     .  .
            .     .  .
            rock  .  .

  - id: baba/empty/locked-stops-nudge
    title: An empty is not nudged the way it is LOCKED
    covers: [baba.empty.held-back]
    board: |
      flag   .       rock        .   .
      .      .       .           .   .
      tile   .       rock        .   .
      .      .       .           .   .
      EMPTY  IS      NUDGERIGHT  .   .
      ROCK   IS      PUSH        .   .
      EMPTY  NEXTTO  FLAG        IS  LOCKEDRIGHT
    steps:
      - do: wait
        expect:
          board: |
            flag  .  rock  .     .
            .     .  .     .     .
            tile  .  .     rock  .

  - id: baba/empty/fear-pushes-away
    title: An empty that fears its neighbour pushes away from it
    covers: [baba.empty.fear, baba.word.fear]
    board: |
      flag   .     rock  .
      tile   .     rock  .
      EMPTY  FEAR  FLAG  tile
      ROCK   IS    PUSH  tile
    steps:
      - do: wait
        expect:
          board: |
            flag  .  .     rock
            tile  .  rock  .

  - id: baba/empty/locked-stops-fear
    title: An empty does not flee the way it is LOCKED
    covers: [baba.empty.held-back]
    board: |
      .      rock  .            flag  .     rock  .
      EMPTY  FEAR  FLAG         tile  tile  tile  tile
      EMPTY  IS    LOCKEDRIGHT  tile  tile  tile  tile
      ROCK   IS    PUSH         tile  tile  tile  tile
    steps:
      - do: wait
        expect:
          board: |
            rock  .  .  flag  .  rock  .

  - id: baba/empty/sleep-stops-fear
    title: A SLEEP empty does not flee, where another takes one step in 448 and one for each FEAR rule in 480
    covers: [baba.empty.held-back, baba.empty.fear-steps]
    board: |
      flag   .       rock  .     tile
      tile   tile    tile  tile  tile
      key    .       rock  .     tile
      ROCK   IS      PUSH  tile  tile
      EMPTY  FEAR    FLAG  AND   KEY
      EMPTY  NEXTTO  KEY   IS    SLEEP
    steps:
      - do: wait
        expect:
          board: |
            flag  .     .     rock  tile
            tile  tile  tile  tile  tile
            key   .     rock  .     tile
        expect@480:
          board: |
            flag  .     .     .     rock+tile
            tile  tile  tile  tile  tile
            key   .     rock  .     tile

  - id: baba/empty/further-steps-are-lost
    title: An empty that is AUTO twice takes one step
    covers: [baba.empty.one-tile]
    evidence: quirks-0032
    board: |
      flag   .       rock  .   .     .    .     .    .
      .      .       .     .   .     .    .     .    .
      ROCK   IS      PUSH  .   .     .    .     .    .
      .      .       .     .   .     .    .     .    .
      EMPTY  NEXTTO  FLAG  IS  AUTO  AND  AUTO  AND  RIGHT
    steps:
      - do: wait
        expect:
          board: |
            flag  .  .  rock  .  .  .  .  .

  - id: baba/empty/only-first-rule-enlists
    title: Of two rules that move empties in one phase only the first is used, in 480 because they have the same place
    covers: [baba.empty.first-rule-only, baba.empty.same-place]
    note: In 448, MOVE and AUTO share a phase. The empties near the key are enlisted, so those near the box are not.
    evidence: quirks-0194
    board: |
      key    .     rock   .   .
      .      .     .      .   .
      .      .     .      .   .
      box    .     rock   .   .
      .      .     .      .   .
      EMPTY  IS    RIGHT  .   .
      .      .     .      .   .
      EMPTY  NEAR  KEY    IS  MOVE
      .      .     .      .   .
      EMPTY  NEAR  BOX    IS  AUTO
      .      .     .      .   .
      ROCK   IS    PUSH   .   .
    steps:
      - do: wait
        expect:
          board: |
            key  .  .     rock  .
            .    .  .     .     .
            .    .  .     .     .
            box  .  rock  .     .

  - id: baba/empty/each-phase-starts-afresh
    title: An empty that moved as YOU is nudged from where it began
    covers: [baba.empty.one-tile]
    note: >-
      Empties push Baba up, Baba walks back by its reversed MOVE, and the nudge pushes it up again. The upper sentence
      is pushed once in each of the two phases.
    evidence: quirks-0031
    board: |
      .      .   .     .    .        .    .        .  .
      .      .   .     .    .        .    .        .  .
      .      .   .     .    .        .    .        .  .
      .      .   .     .    .        .    .        .  baba
      .      .   .     .    .        .    .        .  .
      .      .   .     .    .        .    .        .  .
      .      .   .     .    .        .    .        .  .
      BABA   IS  MOVE  AND  PUSH     AND  REVERSE  .  .
      .      .   .     .    .        .    .        .  .
      EMPTY  IS  YOU   AND  NUDGEUP  .    .        .  .
    steps:
      - do: up
        expect:
          board: |
            .     .   .     .    .     .    .        .  .
            .     .   .     .    .     .    .        .  .
            .     .   .     .    .     .    .        .  baba
            .     .   .     .    .     .    .        .  .
            .     .   .     .    .     .    .        .  .
            BABA  IS  MOVE  AND  PUSH  AND  REVERSE  .  .
            .     .   .     .    .     .    .        .  .
            .     .   .     .    .     .    .        .  .

  - id: baba/empty/two-phases-push-twice
    title: The tile that a pushed object leaves pushes it again in a later phase
    covers: [baba.empty.one-tile]
    board: |
      .      rock  .     .    .
      .      .     .     .    .
      ROCK   IS    PUSH  .    .
      EMPTY  IS    YOU   AND  NUDGERIGHT
    steps:
      - do: right
        expect:
          board: |
            .  .  .  rock  .

  - id: baba/empty/idle-first-rule-leaves-second
    title: A rule that moves no empty leaves the phase to the next rule
    covers: [baba.empty.move]
    contrasts: [baba.empty.one-tile]
    board: |
      box    .       rock   .   .
      .      .       .      .   .
      EMPTY  IS      RIGHT  .   .
      ROCK   IS      PUSH   .   .
      EMPTY  NEXTTO  KEY    IS  MOVE
      EMPTY  NEXTTO  BOX    IS  AUTO
    steps:
      - do: wait
        expect:
          board: |
            box  .  .  rock  .

  - id: baba/empty/nudged-empty-pushes-on-any-key
    title: A NUDGERIGHT empty pushes a rock to the right, whichever key is pressed
    covers: [baba.empty.nudge]
    board: |
      .      rock  .
      ROCK   IS    PUSH
      EMPTY  IS    NUDGERIGHT
    steps:
      - do: up
        expect:
          board: |
            .  .  rock

  - id: baba/empty/facing-empty-pushes-on-any-key
    title: An empty that is RIGHT and MOVE pushes a rock to the right, whichever key is pressed
    covers: [baba.empty.move]
    board: |
      .      rock  tile
      ROCK   IS    PUSH
      EMPTY  IS    RIGHT
      EMPTY  IS    MOVE
    steps:
      - do: up
        expect:
          board: |
            .  .  tile+rock

  - id: baba/empty/afraid-empty-pushes-on-any-key
    title: An empty that fears Keke pushes a rock away from it, whichever key is pressed
    covers: [baba.empty.fear]
    board: |
      keke   .     rock  tile
      ROCK   IS    PUSH  tile
      EMPTY  FEAR  KEKE  tile
    steps:
      - do: up
        expect:
          board: |
            keke  .  .  tile+rock
