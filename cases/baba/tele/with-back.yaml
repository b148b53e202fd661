suite: baba
versions: [448, 480]
cases:
  - id: baba/tele/restored-object-floats-at-once
    title: A FLOAT object that BACK brings back is above the pad in the same turn
    covers: [baba.move.back-creation, baba.tele.pair]
    board: |
      rock+ice  .     ice    .     .
      IDLE      ROCK  IS     KEKE  .
      KEKE      IS    BACK   AND   FLOAT
      ROCK      IS    FLOAT  .     .
      ICE       IS    TELE   .     .
    steps:
      - do: [wait, up, up]
        expect:
          board: |
            ice+rock  .  ice  .  .

  - id: baba/tele/removed-pad-is-no-destination
    title: A pad that BACK has just removed is no destination
    covers: [baba.tele.pair, baba.move.back-creation]
    board: |
      keke  .     ice    .    rock
      IDLE  ROCK  IS     ICE  .
      ICE   IS    TELE   AND  BACK
      KEKE  IS    YOU    .    .
      ROCK  IS    STILL  .    .
    steps:
      - do: [wait, right, right]
        expect:
          board: |
            .  .  ice+keke  .  rock
