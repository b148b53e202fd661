suite: baba
versions: [448, 480]
cases:
  - id: baba/first-rung/make-stop
    title: A STOP rule made by a push blocks from the next turn
    covers: [baba.basics.rules-follow-text, baba.word.stop]
    board: |
      baba  WALL  .    IS  STOP
      .     wall  .    .   .
      .     .     .    .   .
      BABA  IS    YOU  .   .
    steps:
      - do: [right, down]
        expect:
          board: |
            .  baba  WALL  IS  STOP
            .  wall  .     .   .

  - id: baba/first-rung/break-stop
    title: A STOP rule broken by a push no longer blocks
    covers: [baba.basics.rules-follow-text]
    board: |
      baba  WALL  .
      wall  IS    .
      .     STOP  .
      .     .     .
      BABA  IS    YOU
    steps:
      - do: [right, left, down]
        expect:
          board: |
            .          .   WALL
            baba+wall  IS  .

  - id: baba/first-rung/make-push
    title: A PUSH rule made by a push works from the next turn
    covers: [baba.basics.rules-follow-text, baba.word.push]
    board: |
      baba  ROCK  .    IS  PUSH
      .     rock  .    .   .
      .     .     .    .   .
      BABA  IS    YOU  .   .
    steps:
      - do: [right, down]
        expect:
          board: |
            .  .     ROCK  IS  PUSH
            .  baba  .     .   .
            .  rock  .     .   .

  - id: baba/first-rung/break-you
    title: Breaking BABA IS YOU leaves nothing to move, and the level goes on
    covers: [baba.basics.rules-follow-text, baba.basics.no-you]
    board: |
      .     baba  .
      BABA  IS    YOU
      .     .     .
    steps:
      - do: down
        expect:
          status: playing
          board: |
            .     .     .
            BABA  baba  YOU
            .     IS    .
      - do: up
        expect:
          status: playing
          board: |
            .     .     .
            BABA  baba  YOU
            .     IS    .

  - id: baba/first-rung/new-you-moves-next-turn
    title: A new YOU object does not move in the turn that makes it YOU
    covers: [baba.basics.rules-follow-text, baba.order.late-rule]
    board: |
      baba  KEKE  .    IS  YOU
      keke  .     .    .   .
      .     .     .    .   .
      BABA  IS    YOU  .   .
    steps:
      - do: right
        expect:
          board: |
            .     baba  KEKE  IS  YOU
            keke  .     .     .   .
      - do: down
        expect:
          board: |
            .     .     KEKE  IS  YOU
            .     baba  .     .   .
            keke  .     .     .   .

  - id: baba/first-rung/hand-over-you
    title: Pushing one noun in place of another hands YOU over
    covers: [baba.basics.rules-follow-text]
    board: |
      baba  .   keke
      KEKE  .   .
      BABA  IS  YOU
      .     .   .
    steps:
      - do: down
        expect:
          board: |
            .     .   keke
            baba  .   .
            KEKE  IS  YOU
            BABA  .   .
      - do: left
        expect:
          board: |
            .     keke  .
            baba  .     .
            KEKE  IS    YOU
            BABA  .     .

  - id: baba/first-rung/spare-sentence-keeps-rule
    title: A rule written twice survives the loss of one sentence
    covers: [baba.basics.rules-follow-text]
    board: |
      .     baba  .
      BABA  IS    YOU
      .     .     .
      .     .     .
      BABA  IS    YOU
    steps:
      - do: [down, up]
        expect:
          board: |
            .     baba  .
            BABA  .     YOU
            .     IS    .

  - id: baba/first-rung/stop-holds-while-broken
    title: A rule still blocks in the very step that breaks it
    covers: [baba.basics.rules-follow-text]
    board: |
      baba  WALL  .
      .     IS    .
      .     STOP  .
      baba  wall  .
      .     .     .
      BABA  IS    YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  WALL
            .     IS    .
            .     STOP  .
            baba  wall  .

  - id: baba/first-rung/make-column-rule
    title: A push can complete a sentence that reads downward
    covers: [baba.basics.rules-follow-text, baba.basics.reading]
    board: |
      baba  KEKE  .
      .     .     IS
      keke  .     YOU
      .     .     .
      BABA  IS    YOU
    steps:
      - do: [right, up]
        expect:
          board: |
            .     baba  KEKE
            keke  .     IS
            .     .     YOU

  - id: baba/first-rung/push-transforms
    title: WALL IS FLAG, made by a push, turns the wall into a flag in that turn
    covers: [baba.change.transform, baba.word.is]
    evidence: reports-0009
    board: |
      BABA@1  IS@2  YOU@3  .       .
      .       .     .      .       .
      WALL@4  IS@5  .      FLAG@6  baba@7
      wall    .     .      .       .
    steps:
      - do: left
        expect:
          board: |
            BABA  IS  YOU   .     .
            .     .   .     .     .
            WALL  IS  FLAG  baba  .
            flag  .   .     .     .

  - id: baba/first-rung/self-rule-protects
    title: ROCK IS ROCK keeps rocks from becoming walls
    covers: [baba.change.protection]
    evidence: reports-0007
    board: |
      baba  ROCK@1  .       IS@2    ROCK@3  .
      .     .       IS@4    .       .       .
      .     .       WALL@5  .       .       .
      .     .       .       BABA@6  IS@7    YOU@8
      rock  .       .       .       .       .
    steps:
      - do: right
        expect:
          board: |
            .  baba  ROCK  IS  ROCK  .
