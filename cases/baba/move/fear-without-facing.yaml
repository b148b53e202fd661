suite: baba
versions: [448, 480]
cases:
  - id: baba/move/no-facing-flees-down-first
    title: A STOP object with no facing tries down first, though right is free
    covers: [baba.move.fear-no-facing]
    board: |
      .     flag       .     .  .
      flag  rock:none  .     .  .
      .     .          .     .  .
      ROCK  FEAR       FLAG  .  .
      ROCK  IS         STOP  .  .
    steps:
      - do: wait
        expect:
          board: |
            .     flag       .  .  .
            flag  .          .  .  .
            .     rock:down  .  .  .

  - id: baba/move/no-facing-flees-up-next
    title: A STOP object with no facing tries up after down
    covers: [baba.move.fear-no-facing]
    board: |
      .     .          .     .  .
      flag  rock:none  .     .  .
      .     flag       .     .  .
      ROCK  FEAR       FLAG  .  .
      ROCK  IS         STOP  .  .
    steps:
      - do: wait
        expect:
          board: |
            .     rock:up  .  .  .
            flag  .        .  .  .

  - id: baba/move/no-facing-never-flees-right
    title: A STOP object with no facing stays if its only way out is right
    covers: [baba.move.fear-no-facing]
    board: |
      .     flag       .
      flag  rock:none  .
      .     flag       .
      ROCK  FEAR       FLAG
      ROCK  IS         STOP
    steps:
      - do: wait
        expect:
          board: |
            .     flag       .
            flag  rock:none  .

  - id: baba/move/facing-right-flees-right
    title: A STOP object that faces right flees that way first
    covers: [baba.move.fear-tie]
    contrasts: [baba.move.fear-no-facing]
    board: |
      .     flag  .
      flag  rock  .
      .     .     .
      ROCK  FEAR  FLAG
      ROCK  IS    STOP
    steps:
      - do: wait
        expect:
          board: |
            .     flag  .
            flag  .     rock:right

  - id: baba/move/no-facing-one-threat
    title: With one threat, an object with no facing flees straight from it
    covers: [baba.move.fear]
    contrasts: [baba.move.fear-no-facing]
    board: |
      flag  rock:none  .
      ROCK  FEAR       FLAG
    steps:
      - do: wait
        expect:
          board: |
            flag  .  rock:right
