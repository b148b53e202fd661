suite: baba
versions: [448, 480]
cases:
  - id: baba/words/you2
    title: A YOU2 object obeys the second set of keys, and not the first
    covers: [baba.word.you2]
    board: |
      keke  .   .
      .     .   .
      KEKE  IS  YOU2
    steps:
      - do: right
        expect:
          board: |
            keke  .  .
      - do: right2
        expect:
          board: |
            .  keke  .

  - id: baba/words/auto
    title: An AUTO object steps ahead, and stays at an obstacle
    covers: [baba.word.auto]
    board: |
      .     keke  .
      .     .     .
      KEKE  IS    AUTO
    steps:
      - do: right
        expect:
          board: |
            .  .  keke
      - do: right
        expect:
          board: |
            .  .  keke

  - id: baba/words/chill
    title: A CHILL object steps to one of its four neighbouring tiles
    covers: [baba.word.chill]
    board: |
      .     .     .
      .     keke  .
      .     .     .
      .     .     .
      KEKE  IS    CHILL
    steps:
      - do: right
        expect:
          $oneOf:
            - board: |
                .  keke  .
                .  .     .
                .  .     .
            - board: |
                .     .  .
                keke  .  .
                .     .  .
            - board: |
                .  .  .
                .  .  keke
                .  .  .
            - board: |
                .  .     .
                .  .     .
                .  keke  .

  - id: baba/words/nudgeright
    title: NUDGERIGHT moves an object one tile right each turn
    covers: [baba.word.nudgeright]
    board: |
      keke  .   .
      .     .   .
      KEKE  IS  NUDGERIGHT
    steps:
      - do: up
        expect:
          board: |
            .  keke  .

  - id: baba/words/nudgeup
    title: NUDGEUP moves an object one tile up each turn
    covers: [baba.word.nudgeup]
    board: |
      .     .   .
      .     .   .
      keke  .   .
      .     .   .
      KEKE  IS  NUDGEUP
    steps:
      - do: right
        expect:
          board: |
            .     .  .
            keke  .  .
            .     .  .

  - id: baba/words/nudgeleft
    title: NUDGELEFT moves an object one tile left each turn
    covers: [baba.word.nudgeleft]
    board: |
      .     .   keke
      .     .   .
      KEKE  IS  NUDGELEFT
    steps:
      - do: right
        expect:
          board: |
            .  keke  .

  - id: baba/words/nudgedown
    title: NUDGEDOWN moves an object one tile down each turn
    covers: [baba.word.nudgedown]
    board: |
      keke  .   .
      .     .   .
      .     .   .
      KEKE  IS  NUDGEDOWN
    steps:
      - do: right
        expect:
          board: |
            .     .  .
            keke  .  .

  - id: baba/words/shift
    title: A SHIFT object carries on whatever steps onto it
    covers: [baba.word.shift]
    board: |
      baba  belt  .
      .     .     .
      BABA  IS    YOU
      BELT  IS    SHIFT
    steps:
      - do: right
        expect:
          board: |
            .  belt  baba

  - id: baba/words/fall
    title: A FALL object drops until something solid is under it
    covers: [baba.word.fall]
    board: |
      rock  .   .
      .     .   .
      .     .   .
      ROCK  IS  FALL
    steps:
      - do: right
        expect:
          board: |
            .     .  .
            .     .  .
            rock  .  .

  - id: baba/words/fallright
    title: A FALLRIGHT object slides to the right edge
    covers: [baba.word.fallright]
    board: |
      rock  .   .
      .     .   .
      ROCK  IS  FALLRIGHT
    steps:
      - do: up
        expect:
          board: |
            .  .  rock

  - id: baba/words/fallup
    title: A FALLUP object rises to the top edge
    covers: [baba.word.fallup]
    board: |
      .     .   .
      .     .   .
      rock  .   .
      .     .   .
      ROCK  IS  FALLUP
    steps:
      - do: right
        expect:
          board: |
            rock  .  .
            .     .  .
            .     .  .

  - id: baba/words/fallleft
    title: A FALLLEFT object slides to the left edge
    covers: [baba.word.fallleft]
    board: |
      .     .   rock
      .     .   .
      ROCK  IS  FALLLEFT
    steps:
      - do: right
        expect:
          board: |
            rock  .  .

  - id: baba/words/tele
    title: A TELE object sends what steps onto it to the other one
    covers: [baba.word.tele]
    board: |
      baba  love  .     love
      .     .     .     .
      BABA  IS    YOU   .
      LOVE  IS    TELE  .
    steps:
      - do: right
        expect:
          board: |
            .  love  .  baba+love

  - id: baba/words/back
    title: A BACK object retraces its steps
    covers: [baba.word.back]
    note: >-
      In the turn that forms the rule Keke still moves. In the next, BACK takes that turn's own step back. Then it
      undoes one more turn each time.
    board: |
      baba  KEKE  .     IS  BACK
      keke  .     .     .   .
      .     .     .     .   .
      BABA  IS    YOU   .   .
      KEKE  IS    MOVE  .   .
    steps:
      - do: right
        expect:
          board: |
            .  baba  KEKE  IS  BACK
            .  keke  .     .   .
      - do: left
        expect:
          board: |
            baba  .     KEKE  IS  BACK
            .     keke  .     .   .
      - do: right
        expect:
          board: |
            .     baba  KEKE  IS  BACK
            keke  .     .     .   .

  - id: baba/words/select
    title: A SELECT object jumps onto a level icon, and nowhere else
    covers: [baba.word.select]
    board: |
      keke  level  .
      .     .      .
      KEKE  IS     SELECT
    steps:
      - do: right
        expect:
          board: |
            .  keke+level  .
      - do: right
        expect:
          board: |
            .  keke+level  .

  - id: baba/words/right
    title: RIGHT turns an object to face right
    covers: [baba.word.right]
    board: |
      keke:up  .   .
      .        .   .
      KEKE     IS  RIGHT
    steps:
      - do: up
        expect:
          board: |
            keke:right  .  .

  - id: baba/words/up
    title: UP turns an object to face up
    covers: [baba.word.up]
    board: |
      keke  .   .
      .     .   .
      KEKE  IS  UP
    steps:
      - do: right
        expect:
          board: |
            keke:up  .  .

  - id: baba/words/left
    title: LEFT turns an object to face left
    covers: [baba.word.left]
    board: |
      keke  .   .
      .     .   .
      KEKE  IS  LEFT
    steps:
      - do: right
        expect:
          board: |
            keke:left  .  .

  - id: baba/words/down
    title: DOWN turns an object to face down
    covers: [baba.word.down]
    board: |
      keke  .   .
      .     .   .
      KEKE  IS  DOWN
    steps:
      - do: right
        expect:
          board: |
            keke:down  .  .

  - id: baba/words/turn
    title: TURN turns an object clockwise each turn
    covers: [baba.word.turn]
    board: |
      keke  .   .
      .     .   .
      KEKE  IS  TURN
    steps:
      - do: right
        expect:
          board: |
            keke:down  .  .
      - do: right
        expect:
          board: |
            keke:left  .  .

  - id: baba/words/deturn
    title: DETURN turns an object anticlockwise each turn
    covers: [baba.word.deturn]
    board: |
      keke  .   .
      .     .   .
      KEKE  IS  DETURN
    steps:
      - do: right
        expect:
          board: |
            keke:up  .  .
      - do: right
        expect:
          board: |
            keke:left  .  .
