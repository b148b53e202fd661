suite: baba
versions: [448, 480]
cases:
  - id: baba/level/chill-wanders
    title: A CHILL level stays put in 448, and in 480 faces a random way and goes one tile that way
    covers: [baba.level.still-chill-wait, baba.level.chill]
    board: |
      LEVEL  IS  CHILL
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 0, dir: down }
        expect@480:
          $oneOf:
            - level: { x: 1, y: 0, dir: right }
            - level: { x: 0, y: -1, dir: up }
            - level: { x: -1, y: 0, dir: left }
            - level: { x: 0, y: 1, dir: down }
      - do: undo
        expect:
          level: { x: 0, y: 0, dir: down }

  - id: baba/level/sleeping-chill-only-turns
    title: In 480 a CHILL level that is SLEEP does not move
    covers: [baba.level.chill]
    versions: [480]
    board: |
      LEVEL  IS  CHILL  AND  SLEEP
    steps:
      - do: [wait, wait, wait]
        expect:
          level: { x: 0, y: 0 }

  - id: baba/level/still-chill-leaves-no-step
    title: In 480 a CHILL level that is STILL does not move, and its new facing leaves no undo step
    covers: [baba.level.chill, baba.undo.counted-turns]
    versions: [480]
    board: |
      baba   .   .      .    .
      BABA   IS  YOU    .    .
      LEVEL  IS  CHILL  AND  STILL
    steps:
      - do: [right, wait]
        expect:
          level: { x: 0, y: 0 }
      - do: undo
        expect:
          level: { x: 0, y: 0, dir: down }
          board: |
            baba  .  .  .  .
