suite: baba
versions: [448, 480]
cases:
  - id: baba/move/select-needs-landing
    title: A SELECT object goes from icon to icon, and not onto other tiles
    covers: [baba.move.select]
    board: |
      tile  level  level   keke
      .     .      .       .
      KEKE  IS     SELECT  .
    steps:
      - do: left
        expect:
          board: |
            tile  level  level+keke:left  .
      - do: [left, left]
        expect:
          board: |
            tile  level+keke  level  .

  - id: baba/move/select-ignores-obstacles
    title: A jump is not blocked, and neither pushes nor pulls
    covers: [baba.move.select, baba.move.attendant]
    board: |
      rock  cursor  level+box+wall  .
      .     .       .               .
      ROCK  IS      PULL            .
      BOX   IS      PUSH            .
      WALL  IS      STOP            .
    steps:
      - do: right
        expect:
          board: |
            rock  .  level+box+wall+cursor  .

  - id: baba/move/select-skips-hidden-icon
    title: A hidden icon is no landing
    covers: [baba.move.select]
    board: |
      cursor  level       .   .
      cursor  level+tile  .   .
      .       .           .   .
      LONELY  LEVEL       IS  HIDE
    steps:
      - do: right
        expect:
          board: |
            cursor  level              .  .
            .       level+tile+cursor  .  .

  - id: baba/move/select-icons-stay
    title: An icon that is SELECT does not jump
    covers: [baba.move.select]
    board: |
      level   level  .
      cursor  level  .
      .       .      .
      LEVEL   IS     SELECT
    steps:
      - do: right
        expect:
          board: |
            level  level         .
            .      level+cursor  .

  - id: baba/move/select-lands-on-transformed-icon
    title: An object that an icon has turned into is still a landing
    covers: [baba.move.select-landing]
    board: |
      cursor  level  .   .
      cursor  rock   .   .
      .       .      .   .
      LONELY  LEVEL  IS  ROCK
    steps:
      - do: right
        expect:
          board: |
            .       rock+cursor  .  .
            cursor  rock         .  .

  - id: baba/move/select-skips-new-icon
    title: An icon that another object has turned into is no landing
    covers: [baba.move.select-landing]
    board: |
      cursor  keke   .
      cursor  level  .
      .       .      .
      KEKE    IS     LEVEL
    steps:
      - do: right
        expect:
          board: |
            cursor  level         .
            .       level+cursor  .

  - id: baba/move/select-facing-carries-over
    title: A SELECT object after a reversed one jumps with the key but faces away
    covers: [baba.move.select-running-facing]
    board: |
      level   cursor  level
      level   keke    level
      .       .       .
      CURSOR  IS      REVERSE
      KEKE    IS      SELECT
    steps:
      - do: right
        expect:
          board: |
            level+cursor:left  .  level
            level              .  level+keke:left

  - id: baba/move/select-reversed-last
    title: A REVERSE SELECT object jumps against the key, and leaves earlier ones alone
    covers: [baba.move.select, baba.move.reverse]
    contrasts: [baba.move.select-running-facing]
    board: |
      level  cursor  level
      level  keke    level
      .      .       .
      KEKE   IS      REVERSE
      KEKE   IS      SELECT
    steps:
      - do: right
        expect:
          board: |
            level            .  level+cursor:right
            level+keke:left  .  level

  - id: baba/move/select-not-replayed
    title: BACK does not take back a jump
    covers: [baba.move.select, baba.move.back]
    board: |
      cursor  level  .
      baba    .      .
      .       .      .
      BABA    IS     YOU
      BABA    IS     BACK
      CURSOR  IS     BACK
    steps:
      - do: [right, right, right]
        expect:
          board: |
            .     level+cursor  .
            baba  .             .
