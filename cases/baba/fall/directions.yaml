suite: baba
versions: [448, 480]
cases:
  - id: baba/fall/first-of-two-entries-counts
    title: An object with two directions keeps the first for the second stage
    covers: [baba.fall.one-direction]
    note: The wall stops being STOP between the two stages, when UP turns it.
    board: |
      rock  wall    .      .    .
      ROCK  IS      FALL   AND  FALLRIGHT
      WALL  FACING  RIGHT  IS   STOP
      WALL  IS      UP     .    .
    steps:
      - do: wait
        expect:
          board: |
            rock  wall  .  .  .

  - id: baba/fall/phantoms-stop-on-every-side
    title: A PHANTOM faller stops on the border, whichever way it falls
    covers: [baba.border.destroys, baba.move.phantom]
    board: |
      rock  key  box       .    .
      ROCK  IS   FALL      AND  PHANTOM
      KEY   IS   FALLUP    AND  PHANTOM
      BOX   IS   FALLLEFT  AND  PHANTOM
    steps:
      - do: wait
        expect:
          board: |
            .  .  .  .  .
          status: playing

  - id: baba/fall/reversed-takes-place-of-new-direction
    title: A reversed FALLUP is settled with the falls down, before those to the right
    covers: [baba.fall.reverse, baba.fall.order]
    versions: [480]
    board: |
      .     rock  .          .    .        .    .
      keke  .     .          .    .        .    .
      KEKE  IS    FALLRIGHT  .    .        .    .
      ROCK  IS    FALLUP     AND  REVERSE  AND  STOP
    steps:
      - do: wait
        expect:
          board: |
            .     .     .  .  .  .  .
            keke  rock  .  .  .  .  .
