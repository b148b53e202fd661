suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/back-first-turn
    title: A BACK object moves as usual in the first turn
    covers: [baba.word.you]
    board: |
      baba  .   .
      .     .   .
      BABA  IS  YOU
      BABA  IS  BACK
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/second-rung/back-second-turn
    title: In the second turn BACK takes back the step of that very turn
    covers: [baba.word.back]
    board: |
      baba  .   .
      .     .   .
      .     .   .
      BABA  IS  YOU
      BABA  IS  BACK
    steps:
      - do: [right, down]
        expect:
          board: |
            .  baba  .
            .  .     .

  - id: baba/second-rung/back-third-turn
    title: In the third turn BACK takes back the first, wherever the key led
    covers: [baba.word.back]
    board: |
      baba  .   .
      .     .   .
      .     .   .
      BABA  IS  YOU
      BABA  IS  BACK
    steps:
      - do: [right, right, down]
        expect:
          board: |
            baba  .  .
            .     .  .

  - id: baba/second-rung/back-history-runs-out
    title: A BACK object moves freely once the history has run out
    covers: [baba.move.back]
    board: |
      keke  .   .     .
      .     .   .     .
      KEKE  IS  MOVE  .
      KEKE  IS  BACK  .
    steps:
      - do: [up, up, up, up, up]
        expect:
          board: |
            .  .  keke  .

  - id: baba/second-rung/back-own-noun-only
    title: What a BACK object has pushed stays where it is
    covers: [baba.word.back, baba.word.push]
    board: |
      baba  rock  .     .  .
      .     .     .     .  .
      BABA  IS    YOU   .  .
      BABA  IS    BACK  .  .
      ROCK  IS    PUSH  .  .
    steps:
      - do: [right, right, right]
        expect:
          board: |
            baba  .  .  rock  .

  - id: baba/second-rung/back-pushed-object
    title: A pushed BACK object returns, though its pusher is in the way
    covers: [baba.word.back, baba.word.push]
    board: |
      baba  rock  .     .
      .     .     .     .
      BABA  IS    YOU   .
      ROCK  IS    PUSH  .
      ROCK  IS    BACK  .
    steps:
      - do: [right, right]
        expect:
          board: |
            .  .  baba+rock  .

  - id: baba/second-rung/back-before-win
    title: A step that BACK takes back does not win
    covers: [baba.word.back]
    board: |
      baba  .   flag
      .     .   .
      BABA  IS  YOU
      BABA  IS  BACK
      FLAG  IS  WIN
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba  flag
          status: playing

  - id: baba/second-rung/back-not-revived
    title: BACK does not bring back an object that has been destroyed
    covers: [baba.word.sink]
    board: |
      keke   water  .
      baba   .      .
      .      .      .
      BABA   IS     YOU
      KEKE   IS     MOVE
      KEKE   IS     BACK
      WATER  IS     SINK
    steps:
      - do: [right, right, left]
        expect:
          board: |
            .  .     .
            .  baba  .
