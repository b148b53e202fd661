suite: baba
versions: [480]
cases:
  - id: baba/fall/reverse-falls-up
    title: A REVERSE object falls the opposite way
    covers: [baba.fall.reverse]
    board: |
      .     .   .     .    .
      rock  .   .     .    .
      .     .   .     .    .
      .     .   .     .    .
      ROCK  IS  FALL  AND  REVERSE
    steps:
      - do: wait
        expect:
          board: |
            rock  .  .  .  .
            .     .  .  .  .

  - id: baba/fall/reversed-falls-last
    title: A reversed faller falls after the others of its direction
    covers: [baba.fall.reverse, baba.fall.order]
    note: Keke falls first, and so is the one that opens the door.
    board: |
      door  .    keke       rock  .
      ROCK  IS   FALLRIGHT  AND   REVERSE
      KEKE  IS   FALLLEFT   .     .
      KEKE  AND  ROCK       IS    OPEN
      DOOR  IS   SHUT       .     .
    steps:
      - do: wait
        expect:
          board: |
            rock  .  .  .  .

  - id: baba/fall/reversed-twice-falls-down
    title: Two REVERSE rules leave a fall as it is
    covers: [baba.word.fall]
    board: |
      .     .   .     .    .        .    .
      rock  .   .     .    .        .    .
      .     .   .     .    .        .    .
      ROCK  IS  FALL  AND  REVERSE  AND  REVERSE
    steps:
      - do: wait
        expect:
          board: |
            .     .  .  .  .  .  .
            .     .  .  .  .  .  .
            rock  .  .  .  .  .  .

  - id: baba/fall/reversed-fall-locked
    title: A reversed FALL is stopped by LOCKEDDOWN
    covers: [baba.fall.reverse, baba.locked.reverse]
    board: |
      .     .   .     .    .        .    .
      rock  .   .     .    .        .    .
      ROCK  IS  FALL  AND  REVERSE  AND  LOCKEDDOWN
    steps:
      - do: wait
        expect:
          board: |
            .     .  .  .  .  .  .
            rock  .  .  .  .  .  .

  - id: baba/fall/reversed-fall-not-locked-up
    title: A reversed FALL is not stopped by LOCKEDUP
    covers: [baba.fall.reverse, baba.locked.reverse]
    board: |
      .     .   .     .    .        .    .
      rock  .   .     .    .        .    .
      ROCK  IS  FALL  AND  REVERSE  AND  LOCKEDUP
    steps:
      - do: wait
        expect:
          board: |
            rock  .  .  .  .  .  .
            .     .  .  .  .  .  .
