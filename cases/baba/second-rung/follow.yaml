suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/follow-moves-nothing
    title: FOLLOW does not move an object
    covers: [baba.word.follow]
    board: |
      rock  .       keke
      .     .       .
      KEKE  FOLLOW  ROCK
    steps:
      - do: [up, up]
        expect:
          board: |
            rock  .  keke

  - id: baba/second-rung/follow-from-the-start
    title: A MOVE follower takes its very first step toward its target
    covers: [baba.word.follow]
    board: |
      rock  .       keke  .
      .     .       .     .
      KEKE  IS      MOVE  .
      KEKE  FOLLOW  ROCK  .
    steps:
      - do: up
        expect:
          board: |
            rock  keke  .  .

  - id: baba/second-rung/follow-nearest
    title: A MOVE follower goes toward the nearest target
    covers: [baba.facing.follow]
    board: |
      rock  .       keke  .  .  rock
      .     .       .     .  .  .
      KEKE  IS      MOVE  .  .  .
      KEKE  FOLLOW  ROCK  .  .  .
    steps:
      - do: up
        expect:
          board: |
            rock  keke  .  .  .  rock

  - id: baba/second-rung/follow-diagonal
    title: A MOVE follower goes vertically toward a target on a diagonal
    covers: [baba.facing.follow]
    board: |
      keke  .       .
      .     rock    .
      .     .       .
      KEKE  IS      MOVE
      KEKE  FOLLOW  ROCK
    steps:
      - do: up
        expect:
          board: |
            .     .     .
            keke  rock  .

  - id: baba/second-rung/follow-longer-axis
    title: A MOVE follower goes along the row when its target is farther that way
    covers: [baba.facing.follow]
    board: |
      .     .       keke
      rock  .       .
      .     .       .
      KEKE  IS      MOVE
      KEKE  FOLLOW  ROCK
    steps:
      - do: up
        expect:
          board: |
            .     keke  .
            rock  .     .

  - id: baba/second-rung/follow-turns-after-moving
    title: A MOVE follower steps toward where its target stood before the key
    covers: [baba.facing.timing]
    board: |
      .     .       .
      .     keke    baba
      .     .       .
      .     .       .
      BABA  IS      YOU
      KEKE  IS      MOVE
      KEKE  FOLLOW  BABA
    steps:
      - do: down
        expect:
          board: |
            .  .  .
            .  .  keke
            .  .  baba

  - id: baba/second-rung/follow-no-target
    title: A MOVE follower with no target goes on as it faces
    covers: [baba.facing.follow]
    board: |
      keke  .       .
      .     .       .
      KEKE  IS      MOVE
      KEKE  FOLLOW  ROCK
    steps:
      - do: [up, up]
        expect:
          board: |
            .  .  keke

  - id: baba/second-rung/follow-own-tile-ignored
    title: A MOVE follower walks on from the tile of its only target
    covers: [baba.facing.follow]
    board: |
      .     rock    keke
      .     .       .
      KEKE  IS      MOVE
      KEKE  FOLLOW  ROCK
    steps:
      - do: [up, up]
        expect:
          board: |
            keke  rock  .

  - id: baba/second-rung/follow-player-obeys-keys
    title: A player that follows something goes the way of the key
    covers: [baba.word.follow, baba.word.you]
    board: |
      rock  baba    .
      .     .       .
      BABA  IS      YOU
      BABA  FOLLOW  ROCK
    steps:
      - do: right
        expect:
          board: |
            rock  .  baba
