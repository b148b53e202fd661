suite: baba
versions: [448, 480]
cases:
  - id: baba/shift/second-step-follows-new-facing
    title: An object that is pulled aside on its first shifted step takes the second that way
    covers: [baba.shift.several, baba.pull.moving-object]
    board: |
      rock+belt      .   .      .    .
      keke+ice:down  .   .      .    .
      .              .   .      .    .
      .              .   .      .    .
      BELT           IS  SHIFT  AND  SHIFT
      ICE            IS  SHIFT  .    .
      ROCK           IS  PULL   .    .
    steps:
      - do: wait
        expect:
          board: |
            belt            .  .  .  .
            ice             .  .  .  .
            keke+rock:down  .  .  .  .
