suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/you2-ignores-first-keys
    title: A YOU2 object stays when the first keys move YOU
    covers: [baba.word.you]
    board: |
      keke  .   .
      baba  .   .
      .     .   .
      BABA  IS  YOU
      KEKE  IS  YOU2
    steps:
      - do: right
        expect:
          board: |
            keke  .     .
            .     baba  .

  - id: baba/second-rung/you2-no-fall-forward
    title: The first keys do not move a YOU2 object even when nothing is YOU
    covers: [baba.word.move]
    board: |
      .     keke  .
      me    .     .
      .     .     .
      KEKE  IS    YOU2
      ME    IS    MOVE
    steps:
      - do: left
        expect:
          board: |
            .  keke  .
            .  me    .

  - id: baba/second-rung/you2-and-you
    title: An object that is YOU and YOU2 takes one step
    covers: [baba.word.you]
    board: |
      baba  .   .
      .     .   .
      BABA  IS  YOU
      BABA  IS  YOU2
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/second-rung/you2-pushed-onto-win
    title: A YOU2 object that is pushed onto a WIN object wins
    covers: [baba.word.win]
    board: |
      baba  keke  flag
      .     .     .
      BABA  IS    YOU
      KEKE  IS    YOU2
      KEKE  IS    PUSH
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          board: |
            .  baba  keke+flag
          status: won

  - id: baba/second-rung/you2-is-win
    title: An object that is YOU2 and WIN wins
    covers: [baba.word.win]
    board: |
      keke  .   .
      .     .   .
      KEKE  IS  YOU2
      KEKE  IS  WIN
    steps:
      - do: up
        expect:
          board: |
            keke  .  .
          status: won

  - id: baba/second-rung/you2-pushed-onto-defeat
    title: A YOU2 object that is pushed onto a DEFEAT object is destroyed
    covers: [baba.word.defeat]
    board: |
      baba   keke  skull
      .      .     .
      BABA   IS    YOU
      KEKE   IS    YOU2
      KEKE   IS    PUSH
      SKULL  IS    DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  baba  skull

  - id: baba/second-rung/you2-defeat-walks-in
    title: A DEFEAT object that walks onto a YOU2 object destroys it
    covers: [baba.word.defeat, baba.word.move]
    board: |
      skull  keke  .
      .      .     .
      KEKE   IS    YOU2
      SKULL  IS    MOVE
      SKULL  IS    DEFEAT
    steps:
      - do: up
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/you2-not-turned
    title: The first keys do not turn a YOU2 object that is MOVE
    covers: [baba.word.move]
    board: |
      .     keke  .
      .     .     .
      KEKE  IS    YOU2
      KEKE  IS    MOVE
    steps:
      - do: left
        expect:
          board: |
            .  .  keke
