suite: baba
versions: [480]
cases:
  - id: baba/locked/reverse-turns-locked-around
    title: REVERSE turns a player's LOCKED around
    covers: [baba.locked.reverse]
    board: |
      .     baba  .    .    .        .    .
      .     .     .    .    .        .    .
      BABA  IS    YOU  AND  REVERSE  AND  LOCKEDRIGHT
    steps:
      - do: right
        expect:
          board: |
            baba:right  .  .  .  .  .  .
      - do: left
        expect:
          board: |
            baba:left  .  .  .  .  .  .
      - do: left
        expect:
          board: |
            baba:left  .  .  .  .  .  .

  - id: baba/locked/reversed-lock-of-the-pushed
    title: REVERSE turns the LOCKED of a pushed object around
    covers: [baba.locked.reverse, baba.locked.pushed]
    board: |
      baba  rock  .     .    .        .    .
      .     .     .     .    .        .    .
      BABA  IS    YOU   .    .        .    .
      ROCK  IS    PUSH  AND  REVERSE  AND  LOCKEDLEFT
    steps:
      - do: right
        expect:
          board: |
            baba  rock  .  .  .  .  .

  - id: baba/locked/reversed-lock-frees-the-pushed
    title: A REVERSE object is pushed in the direction that its LOCKED names
    covers: [baba.locked.reverse]
    board: |
      baba  rock  .     .    .        .    .
      BABA  IS    YOU   .    .        .    .
      ROCK  IS    PUSH  AND  REVERSE  AND  LOCKEDRIGHT
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  .  .  .  .

  - id: baba/locked/reversed-twice
    title: Two REVERSE rules leave LOCKED as it is
    covers: [baba.locked.pushed]
    board: |
      baba  rock  .        .    .
      BABA  IS    YOU      .    .
      ROCK  IS    PUSH     AND  LOCKEDRIGHT
      ROCK  IS    REVERSE  AND  REVERSE
    steps:
      - do: right
        expect:
          board: |
            baba  rock  .  .  .

  - id: baba/locked/reversed-lock-of-the-pulled
    title: REVERSE turns the LOCKED of a pulled object around
    covers: [baba.locked.reverse, baba.locked.pulled]
    board: |
      rock  baba  .     .    .        .    .
      BABA  IS    YOU   .    .        .    .
      ROCK  IS    PULL  AND  REVERSE  AND  LOCKEDLEFT
    steps:
      - do: right
        expect:
          board: |
            rock  .  baba  .  .  .  .

  - id: baba/locked/reversed-lock-of-the-level
    title: REVERSE turns the whole level's LOCKED around, so that the key's direction is the one that counts
    covers: [baba.locked.reverse, baba.level.still-facing]
    board: |
      rock   .   .    .    .        .    .
      .      .   .    .    .        .    .
      LEVEL  IS  YOU  AND  REVERSE  AND  LOCKEDRIGHT
    steps:
      - do: right
        expect:
          board: |
            rock  .  .  .  .  .  .
          level: { x: 0, y: 0 }
      - do: left
        expect:
          board: |
            rock  .  .  .  .  .  .
          level: { x: 1, y: 0 }
