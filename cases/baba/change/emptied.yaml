suite: baba
versions: [448, 480]
cases:
  - id: baba/change/emptied-tile-stays-empty-in-tick
    title: A tile that IS EMPTY has cleared is not filled by a later repeat of the same tick
    covers: [baba.change.vanish, baba.level.auto]
    board: |
      rock   tile  tile   tile  tile
      ROCK   IS    EMPTY  tile  tile
      EMPTY  IS    KEKE   AND   UP
      LEVEL  IS    AUTO   AND   AUTO
    steps:
      - do: wait
        expect:
          board: |
            .  tile  tile  tile  tile
      - do: wait
        expect:
          board: |
            keke:up  tile  tile  tile  tile

  - id: baba/change/vanished-tile-is-filled-in-tick
    title: A tile that ROCK IS NOT ROCK has cleared is filled by the next repeat of the same tick
    covers: [baba.change.vanish, baba.level.auto, baba.empty.transform]
    board: |
      rock   tile  tile  tile  tile
      ROCK   IS    NOT   ROCK  tile
      EMPTY  IS    KEKE  AND   UP
      LEVEL  IS    AUTO  AND   AUTO
    steps:
      - do: wait
        expect:
          board: |
            keke:up  tile  tile  tile  tile

  - id: baba/change/filled-tile-is-filled-once-in-tick
    title: A tile that EMPTY IS KEKE has filled is not filled again in the same tick, though the Keke walks off
    covers: [baba.empty.transform, baba.level.auto]
    board: |
      .      tile  tile  tile  tile   tile  tile
      EMPTY  IS    KEKE  AND   RIGHT  tile  tile
      KEKE   IS    AUTO  tile  tile   tile  tile
      LEVEL  IS    AUTO  AND   AUTO   AND   AUTO
    steps:
      - do: wait
        expect:
          board: |
            .  tile  tile+keke  tile  tile  tile  tile

  - id: baba/change/ghost-counts-once
    title: A ghost is one object, even to a rule that is felt
    covers: [baba.change.vanish]
    versions: [448]
    contrasts: [baba.change.emptied-ghost]
    board: |
      rock  .        .     .       .      .   .
      ROCK  IS       KEKE  AND     EMPTY  .   .
      .     .        .     .       .      .   .
      KEKE  ON       ROCK  AND     ROCK   IS  RED
      .     .        .     .       .      .   .
      KEKE  FEELING  RED   FOLLOW  BABA   .   .
      baba  .        .     .       .      .   .
    steps:
      - do: wait
        expect:
          board: |
            keke:right  .  .  .  .  .  .

  - id: baba/change/ghost-of-each-source
    title: Each source leaves a ghost of its own
    covers: [baba.change.emptied-ghost]
    versions: [448]
    board: |
      rock  rock  .     .       .
      ROCK  IS    KEKE  AND     EMPTY
      .     .     .     .       .
      KEKE  ON    ROCK  FOLLOW  BABA
      baba  .     .     .       .
    steps:
      - do: wait
        expect:
          board: |
            keke:down  keke:down  .  .  .
