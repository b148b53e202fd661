suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/make-where-it-arrives
    title: A maker makes its object where it ends the turn
    covers: [baba.word.make]
    board: |
      baba  .     .
      BABA  IS    YOU
      BABA  MAKE  ROCK
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/make-trail
    title: What is made stays behind
    covers: [baba.word.make]
    board: |
      baba  .     .
      BABA  IS    YOU
      BABA  MAKE  ROCK
    steps:
      - do: [right, right]
        expect:
          board: |
            .  rock  baba+rock

  - id: baba/second-rung/make-once
    title: Nothing is made where there is one already
    covers: [baba.change.make]
    board: |
      baba  .     .
      BABA  IS    YOU
      BABA  MAKE  ROCK
    steps:
      - do: [left, left]
        expect:
          board: |
            baba+rock  .  .

  - id: baba/second-rung/make-standing-still
    title: An object makes without moving
    covers: [baba.word.make]
    board: |
      baba  .     box
      BABA  IS    YOU
      BOX   MAKE  KEY
    steps:
      - do: right
        expect:
          board: |
            .  baba  box+key

  - id: baba/second-rung/make-every-maker
    title: Every maker makes its own
    covers: [baba.word.make]
    board: |
      baba  .     box  box
      BABA  IS    YOU  .
      BOX   MAKE  KEY  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  box+key  box+key

  - id: baba/second-rung/make-two-rules
    title: Two MAKE rules make two things
    covers: [baba.change.make]
    board: |
      baba  .     .
      BABA  IS    YOU
      BABA  MAKE  ROCK
      BABA  MAKE  KEY
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock+key  .

  - id: baba/second-rung/make-in-time-to-win
    title: What is made is in time to win
    covers: [baba.change.make, baba.word.win]
    board: |
      baba  .     .
      BABA  IS    YOU
      BABA  MAKE  FLAG
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/make-too-late-to-defeat
    title: What is made comes after DEFEAT, and so is harmless in that turn
    covers: [baba.destroy.order, baba.change.make]
    board: |
      baba   .     .
      BABA   IS    YOU
      BABA   MAKE  SKULL
      SKULL  IS    DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  baba+skull  .
      - do: right
        expect:
          board: |
            .  skull  baba+skull

  - id: baba/second-rung/made-mover-goes-as-its-maker-faced
    title: A MOVE object that is made walks off the way its maker faced
    covers: [baba.change.make]
    board: |
      baba  .     .
      .     .     .
      .     .     .
      .     .     .
      BABA  IS    YOU
      BABA  MAKE  KEKE
      KEKE  IS    MOVE
    steps:
      - do: [down, right]
        expect:
          board: |
            .     .          .
            .     baba+keke  .
            keke  .          .
