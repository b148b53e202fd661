suite: baba
versions: [448, 480]
cases:
  - id: baba/empty/filled-by-outcome-or-tile
    title: Empties are filled outcome by outcome in 448, and tile by tile in 480
    covers: [baba.empty.transform, baba.empty.by-tile]
    note: In 480 the first flag appears while there is only one Keke.
    board: |
      .      rock     .     .    .     .    .
      .      .        .     .    .     .    .
      .      .        .     .    .     .    .
      EMPTY  NEXTTO   ROCK  IS   KEKE  AND  FLAG
      EMPTY  IS       UP    .    .     .    .
      FLAG   WITHOUT  KEKE  AND  KEKE  IS   LEFT
    steps:
      - do: wait
        expect:
          board: |
            keke:up+flag:up  rock             keke:up+flag:up  .  .  .  .
            .                keke:up+flag:up  .                .  .  .  .
        expect@480:
          board: |
            keke:up+flag:left  rock             keke:up+flag:up  .  .  .  .
            .                  keke:up+flag:up  .                .  .  .  .

  - id: baba/empty/second-keke-sees-flag
    title: In 480 the Keke of the second tile finds the flag of the first
    covers: [baba.empty.transform, baba.empty.by-tile]
    board: |
      .      rock     .     .   .     .    .
      .      .        .     .   .     .    .
      .      .        .     .   .     .    .
      EMPTY  NEXTTO   ROCK  IS  KEKE  AND  FLAG
      EMPTY  IS       UP    .   .     .    .
      KEKE   WITHOUT  FLAG  IS  DOWN  .    .
    steps:
      - do: wait
        expect:
          board: |
            keke:down+flag:up  rock               keke:down+flag:up  .  .  .  .
            .                  keke:down+flag:up  .                  .  .  .  .
        expect@480:
          board: |
            keke:down+flag:up  rock             keke:up+flag:up  .  .  .  .
            .                  keke:up+flag:up  .                .  .  .  .
      - do: undo
        expect:
          board: |
            .  rock  .  .  .  .  .
            .  .     .  .  .  .  .

  - id: baba/empty/all-faces-as-empty
    title: What EMPTY IS ALL makes has no facing in 448, and that of the empty in 480
    covers: [baba.empty.all-no-facing, baba.empty.all-facing]
    board: |
      flag   .       .     .   .
      .      .       .     .   .
      EMPTY  NEAR    FLAG  IS  ALL
      EMPTY  FOLLOW  FLAG  .   .
    steps:
      - do: wait
        expect:
          board: |
            flag       flag:none  .  .  .
            flag:none  flag:none  .  .  .
        expect@480:
          board: |
            flag     flag:left  .  .  .
            flag:up  flag:up    .  .  .
      - do: undo
        expect:
          board: |
            flag  .  .  .  .
            .     .  .  .  .

  - id: baba/empty/all-faces-one-random-way
    title: In 480 all that an empty with no facing makes by ALL faces one way, drawn at random
    covers: [baba.empty.all-facing]
    versions: [480]
    board: |
      .      tile  rock
      EMPTY  IS    ALL
    steps:
      - do: wait
        expect:
          $oneOf:
            - board: |
                tile:right+rock:right  tile  rock
            - board: |
                tile:up+rock:up  tile  rock
            - board: |
                tile:left+rock:left  tile  rock
            - board: |
                tile:down+rock:down  tile  rock

  - id: baba/empty/all-leaves-out-forbidden
    title: EMPTY IS NOT ROCK is ignored by EMPTY IS ALL in 448, and obeyed in 480
    covers: [baba.empty.all-ignores-not, baba.empty.all-respects-not]
    board: |
      flag   .     .     .    .    .
      .      .     .     .    .    .
      EMPTY  NEAR  FLAG  IS   ALL  .
      EMPTY  IS    UP    AND  NOT  ROCK
    steps:
      - do: wait
        expect:
          board: |
            flag       flag+rock  .  .  .  .
            flag+rock  flag+rock  .  .  .  .
        expect@480:
          board: |
            flag  flag  .  .  .  .
            flag  flag  .  .  .  .

  - id: baba/empty/not-all-by-level-or-tile
    title: EMPTY NEAR ROCK IS NOT ALL stops every tile in 448, and only those near a rock in 480
    covers: [baba.empty.not-all-asks-level, baba.empty.all-respects-not]
    board: |
      .      flag    tile  tile  .    tile
      EMPTY  IS      ALL   AND   UP   tile
      EMPTY  NEXTTO  FLAG  IS    NOT  ALL
    steps:
      - do: wait
        expect:
          board: |
            .  flag  tile  tile  .  tile
        expect@480:
          board: |
            .  flag  tile  tile  flag:up+tile:up  tile

  - id: baba/empty/one-fill-stops-no-other
    title: In 480 what EMPTY IS ALL makes on one tile does not stop the next
    covers: [baba.empty.not-all-asks-level, baba.empty.all]
    board: |
      .      tile    .     tile  tile  tile
      EMPTY  IS      ALL   tile  tile  tile
      EMPTY  NEXTTO  FLAG  IS    NOT   ALL
      EMPTY  IS      UP    tile  tile  tile
    steps:
      - do: wait
        expect:
          board: |
            flag+tile  tile  .  tile  tile  tile
        expect@480:
          board: |
            flag+tile  tile  flag+tile  tile  tile  tile

  - id: baba/empty/all-forbidden-on-one-tile
    title: In 480 a conditional EMPTY IS NOT KEKE keeps the Keke off only the tiles where it holds
    covers: [baba.empty.all-respects-not]
    versions: [480]
    board: |
      .      flag    tile  .    tile  tile
      EMPTY  IS      ALL   AND  UP    tile
      EMPTY  NEXTTO  FLAG  IS   NOT   KEKE
    steps:
      - do: wait
        expect:
          board: |
            flag+tile  flag  tile  flag+tile+keke  tile  tile

  - id: baba/empty/all-skips-earlier-outcome
    title: In 480 EMPTY IS ALL skips the noun that an earlier outcome has put on the tile
    covers: [baba.empty.all]
    versions: [480]
    board: |
      .      tile  tile  tile  tile
      EMPTY  IS    KEKE  AND   ALL
      EMPTY  IS    UP    tile  tile
    steps:
      - do: wait
        expect:
          board: |
            keke+tile  tile  tile  tile  tile

  - id: baba/empty/all-before-other-outcome
    title: In 480 an outcome after EMPTY IS ALL still fills the tile
    covers: [baba.empty.all, baba.empty.transform]
    versions: [480]
    board: |
      .      tile  tile  tile  tile
      EMPTY  IS    ALL   AND   KEKE
      EMPTY  IS    UP    tile  tile
    steps:
      - do: wait
        expect:
          board: |
            keke*2+tile  tile  tile  tile  tile
