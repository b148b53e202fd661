suite: baba
versions: [448, 480]
cases:
  - id: baba/tele/eaten-text-pad
    title: TELE text that is about to be eaten sends nothing in 448, and sends in 480
    covers: [baba.tele.eaten-text, baba.tele.eaten-text-doomed]
    board: |
      A+tile+keke+rock  .    B+tile  .   .
      .                 .    .       .   .
      TEXT              ON   TILE    IS  TELE
      KEKE              EAT  TEXT    .   .
      KEKE              AND  TILE    IS  STILL
    steps:
      - do: wait
        expect:
          board: |
            tile+keke+rock  .  B+tile  .  .
        expect@480:
          board: |
            tile+keke  .  B+tile+rock  .  .

  - id: baba/tele/eaten-object-pad
    title: A TELE object other than text that is about to be eaten sends nothing in both versions
    covers: [baba.tele.doomed]
    contrasts: [baba.tele.eaten-text, baba.tele.eaten-text-doomed]
    board: |
      ice+keke+rock  .    ice
      ICE            IS   TELE
      KEKE           EAT  ICE
    steps:
      - do: wait
        expect:
          board: |
            keke+rock  .  ice

  - id: baba/tele/eaten-text-shifter
    title: SHIFT text that is about to be eaten turns nothing in 448, and turns its eater in 480
    covers: [baba.tele.eaten-text, baba.tele.eaten-text-doomed]
    board: |
      A:up+keke  .    .      .   .
      TEXT       ON   KEKE   IS  SHIFT
      KEKE       EAT  TEXT   .   .
      KEKE       IS   STILL  .   .
    steps:
      - do: wait
        expect:
          board: |
            keke:right  .  .  .  .
        expect@480:
          board: |
            keke:up  .  .  .  .
