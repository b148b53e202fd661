suite: baba
versions: [448, 480]
cases:
  - id: baba/shift/removed-shifter-still-turns
    title: A shifter that BACK has removed still turns what is on its tile, to its last real facing
    covers: [baba.shift.removed-by-back]
    note: The replay would have turned the belt up again, but that turn is dropped with the belt.
    board: |
      key:up  .   .      .    .     .    .
      KEY     IS  BELT   .    .     .    .
      BELT    IS  SHIFT  AND  BACK  AND  LEFT
    steps:
      - do: wait
        expect:
          board: |
            belt:left  .  .  .  .  .  .
      - do: wait
        expect:
          board: |
            belt:left  .  .  .  .  .  .
      - do: wait
        expect:
          board: |
            key:left  .  .  .  .  .  .

  - id: baba/shift/removed-shifter-keeps-turn
    title: The source that BACK brings back takes the facing that TURN gave the removed shifter
    covers: [baba.shift.removed-by-back]
    board: |
      rock  .     .      .     .     .    .
      IDLE  ROCK  IS     BELT  .     .    .
      BELT  IS    SHIFT  AND   BACK  AND  TURN
    steps:
      - do: wait
        expect:
          board: |
            belt:left  .  .  .  .  .  .
      - do: up
        expect:
          board: |
            belt:up  .  .  .  .  .  .
      - do: up
        expect:
          board: |
            rock:up  .  .  .  .  .  .

  - id: baba/shift/removed-plain-object-turns-nothing
    title: The source that BACK brings back has its old facing if no shifter was removed
    covers: [baba.move.back-creation]
    contrasts: [baba.shift.removed-by-back]
    board: |
      key:up  .   .     .    .
      KEY     IS  BELT  .    .
      BELT    IS  BACK  AND  LEFT
    steps:
      - do: [wait, wait, wait]
        expect:
          board: |
            key:up  .  .  .  .
