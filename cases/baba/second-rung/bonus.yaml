suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/bonus-collected
    title: A player collects a BONUS object, and play goes on
    covers: [baba.word.bonus]
    board: |
      baba  orb  .
      BABA  IS   YOU
      ORB   IS   BONUS
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba  .
      - do: right
        expect:
          board: |
            .  .  baba

  - id: baba/second-rung/bonus-only-touched
    title: Only the BONUS object that is touched goes
    covers: [baba.word.bonus]
    board: |
      baba  orb  orb
      BABA  IS   YOU
      ORB   IS   BONUS
    steps:
      - do: right
        expect:
          board: |
            .  baba  orb

  - id: baba/second-rung/bonus-needs-player
    title: An object that is not YOU leaves a BONUS object lying
    covers: [baba.word.bonus]
    board: |
      baba  box  orb
      BABA  IS   YOU
      ORB   IS   BONUS
      BOX   IS   PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba  box+orb

  - id: baba/second-rung/bonus-itself
    title: A player that is BONUS collects itself
    covers: [baba.word.bonus]
    board: |
      baba  BABA  .    IS  BONUS
      .     .     .    .   .
      BABA  IS    YOU  .   .
    steps:
      - do: right
        expect:
          board: |
            .  .  BABA  IS  BONUS

  - id: baba/second-rung/bonus-and-win
    title: An object that is BONUS and WIN is collected and wins
    covers: [baba.destroy.endings]
    board: |
      baba  orb  .
      BABA  IS   YOU
      ORB   IS   BONUS
      ORB   IS   WIN
    steps:
      - do: right
        expect:
          status: won
          board: |
            .  baba  .

  - id: baba/second-rung/bonus-after-defeat
    title: A player that is defeated there collects nothing
    covers: [baba.destroy.order]
    board: |
      baba  orb  .
      BABA  IS   YOU
      ORB   IS   BONUS
      ORB   IS   DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  orb  .

  - id: baba/second-rung/bonus-pushed-away
    title: A BONUS object that is PUSH is pushed, and not collected
    covers: [baba.word.push]
    board: |
      baba  orb  .
      BABA  IS   YOU
      ORB   IS   BONUS
      ORB   IS   PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba  orb

  - id: baba/second-rung/bonus-walks-in
    title: A BONUS object that walks onto the player is collected
    covers: [baba.word.bonus]
    board: |
      orb   baba  wall
      BABA  IS    YOU
      ORB   IS    BONUS
      ORB   IS    MOVE
      WALL  IS    STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba  wall
