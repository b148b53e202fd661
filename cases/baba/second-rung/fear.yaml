suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/fear-from-above
    title: An object flees straight away from a threat above it
    covers: [baba.move.fear]
    board: |
      rock  .     .
      keke  .     .
      .     .     .
      .     .     .
      KEKE  FEAR  ROCK
    steps:
      - do: left
        expect:
          board: |
            rock  .  .
            .     .  .
            keke  .  .

  - id: baba/second-rung/fear-one-step
    title: An object stops fleeing once the threat is two tiles away
    covers: [baba.move.fear]
    board: |
      rock  keke  .     .
      .     .     .     .
      KEKE  FEAR  ROCK  .
    steps:
      - do: [up, up]
        expect:
          board: |
            rock  .  keke  .

  - id: baba/second-rung/fear-not-diagonal
    title: A threat on a diagonal frightens nobody
    covers: [baba.move.fear]
    board: |
      rock  .     .
      .     keke  .
      .     .     .
      .     .     .
      KEKE  FEAR  ROCK
    steps:
      - do: up
        expect:
          board: |
            rock  .     .
            .     keke  .
            .     .     .

  - id: baba/second-rung/fear-one-way
    title: The feared object does not flee in turn
    covers: [baba.word.fear]
    board: |
      .     rock  keke  .
      .     .     .     .
      KEKE  FEAR  ROCK  .
    steps:
      - do: up
        expect:
          board: |
            .  rock  .  keke

  - id: baba/second-rung/fear-pushes
    title: A fleeing object pushes
    covers: [baba.word.fear, baba.word.push]
    board: |
      rock  keke  box   .
      .     .     .     .
      KEKE  FEAR  ROCK  .
      BOX   IS    PUSH  .
    steps:
      - do: up
        expect:
          board: |
            rock  .  keke  box

  - id: baba/second-rung/fear-cornered
    title: An object with a wall behind it does not dodge aside
    covers: [baba.move.fear, baba.word.stop]
    board: |
      .     .     .
      rock  keke  wall
      .     .     .
      .     .     .
      KEKE  FEAR  ROCK
      WALL  IS    STOP
    steps:
      - do: up
        expect:
          board: |
            .     .     .
            rock  keke  wall
            .     .     .

  - id: baba/second-rung/fear-between-two
    title: Between two threats, an object flees to its right hand
    covers: [baba.move.fear-tie]
    board: |
      .     .     .
      rock  keke  rock
      .     .     .
      .     .     .
      KEKE  FEAR  ROCK
    steps:
      - do: up
        expect:
          board: |
            .     .     .
            rock  .     rock
            .     keke  .

  - id: baba/second-rung/fear-not-on-its-own-tile
    title: A threat on the very tile of an object does not frighten it
    covers: [baba.word.you]
    board: |
      baba  keke  .
      .     .     .
      BABA  IS    YOU
      KEKE  FEAR  BABA
    steps:
      - do: right
        expect:
          board: |
            .  baba+keke  .
