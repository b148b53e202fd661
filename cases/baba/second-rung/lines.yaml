suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/above-adjacent
    title: ABOVE ROCK holds with a rock just below the subject, until it steps out of line
    covers: [baba.word.above]
    board: |
      baba  .      .     .   .
      rock  .      .     .   .
      .     .      .     .   .
      BABA  ABOVE  ROCK  IS  YOU
    steps:
      - do: [right, right]
        expect:
          board: |
            .     baba  .  .  .
            rock  .     .  .  .

  - id: baba/second-rung/above-far
    title: ABOVE holds at any distance
    covers: [baba.word.above]
    board: |
      baba  .      .     .   .
      .     .      .     .   .
      .     .      .     .   .
      .     .      .     .   .
      rock  .      .     .   .
      .     .      .     .   .
      BABA  ABOVE  ROCK  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            .     .     .  .  .
            .     .     .  .  .
            .     .     .  .  .
            rock  .     .  .  .

  - id: baba/second-rung/above-wrong-side
    title: ABOVE does not hold with the rock on the opposite side
    covers: [baba.word.above]
    board: |
      rock  .      .     .   .
      baba  .      .     .   .
      .     .      .     .   .
      BABA  ABOVE  ROCK  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            rock  .  .  .  .
            baba  .  .  .  .

  - id: baba/second-rung/above-out-of-line
    title: ABOVE does not hold with the rock out of line
    covers: [baba.word.above]
    board: |
      baba  .      .     .   .
      .     rock   .     .   .
      .     .      .     .   .
      BABA  ABOVE  ROCK  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            baba  .     .  .  .
            .     rock  .  .  .

  - id: baba/second-rung/above-through-a-wall
    title: A STOP object in between does not matter to ABOVE
    covers: [baba.cond.line]
    board: |
      baba  .      .     .   .
      wall  .      .     .   .
      rock  .      .     .   .
      .     .      .     .   .
      BABA  ABOVE  ROCK  IS  YOU
      WALL  IS     STOP  .   .
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            wall  .     .  .  .
            rock  .     .  .  .

  - id: baba/second-rung/above-own-tile
    title: A rock on the subject's own tile does not count for ABOVE
    covers: [baba.word.above]
    board: |
      baba  rock   .     .   .
      rock  .      .     .   .
      .     .      .     .   .
      BABA  ABOVE  ROCK  IS  YOU
    steps:
      - do: [right, right]
        expect:
          board: |
            .     baba+rock  .  .  .
            rock  .          .  .  .

  - id: baba/second-rung/above-word
    title: The word ROCK does not count for ABOVE ROCK
    covers: [baba.word.above]
    board: |
      baba  .      .     .   .
      ROCK  .      .     .   .
      .     .      .     .   .
      BABA  ABOVE  ROCK  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            baba  .  .  .  .
            ROCK  .  .  .  .

  - id: baba/second-rung/above-own-kind
    title: BABA ABOVE BABA holds for only one of two in a line
    covers: [baba.word.above]
    board: |
      baba  .      .     .   .
      baba  .      .     .   .
      .     .      .     .   .
      BABA  ABOVE  BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            baba  .     .  .  .

  - id: baba/second-rung/below-adjacent
    title: BELOW ROCK holds with a rock just above the subject, until it steps out of line
    covers: [baba.word.below]
    board: |
      rock  .      .     .   .
      baba  .      .     .   .
      .     .      .     .   .
      BABA  BELOW  ROCK  IS  YOU
    steps:
      - do: [right, right]
        expect:
          board: |
            rock  .     .  .  .
            .     baba  .  .  .

  - id: baba/second-rung/below-far
    title: BELOW holds at any distance
    covers: [baba.word.below]
    board: |
      rock  .      .     .   .
      .     .      .     .   .
      .     .      .     .   .
      .     .      .     .   .
      baba  .      .     .   .
      .     .      .     .   .
      BABA  BELOW  ROCK  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            rock  .     .  .  .
            .     .     .  .  .
            .     .     .  .  .
            .     .     .  .  .
            .     baba  .  .  .

  - id: baba/second-rung/below-wrong-side
    title: BELOW does not hold with the rock on the opposite side
    covers: [baba.word.below]
    board: |
      baba  .      .     .   .
      rock  .      .     .   .
      .     .      .     .   .
      BABA  BELOW  ROCK  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            baba  .  .  .  .
            rock  .  .  .  .

  - id: baba/second-rung/below-out-of-line
    title: BELOW does not hold with the rock out of line
    covers: [baba.word.below]
    board: |
      .     rock   .     .   .
      baba  .      .     .   .
      .     .      .     .   .
      BABA  BELOW  ROCK  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     rock  .  .  .
            baba  .     .  .  .

  - id: baba/second-rung/below-through-a-wall
    title: A STOP object in between does not matter to BELOW
    covers: [baba.cond.line]
    board: |
      rock  .      .     .   .
      wall  .      .     .   .
      baba  .      .     .   .
      .     .      .     .   .
      BABA  BELOW  ROCK  IS  YOU
      WALL  IS     STOP  .   .
    steps:
      - do: right
        expect:
          board: |
            rock  .     .  .  .
            wall  .     .  .  .
            .     baba  .  .  .

  - id: baba/second-rung/below-own-tile
    title: A rock on the subject's own tile does not count for BELOW
    covers: [baba.word.below]
    board: |
      rock  .      .     .   .
      baba  rock   .     .   .
      .     .      .     .   .
      BABA  BELOW  ROCK  IS  YOU
    steps:
      - do: [right, right]
        expect:
          board: |
            rock  .          .  .  .
            .     baba+rock  .  .  .

  - id: baba/second-rung/below-word
    title: The word ROCK does not count for BELOW ROCK
    covers: [baba.word.below]
    board: |
      ROCK  .      .     .   .
      baba  .      .     .   .
      .     .      .     .   .
      BABA  BELOW  ROCK  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            ROCK  .  .  .  .
            baba  .  .  .  .

  - id: baba/second-rung/below-own-kind
    title: BABA BELOW BABA holds for only one of two in a line
    covers: [baba.word.below]
    board: |
      baba  .      .     .   .
      baba  .      .     .   .
      .     .      .     .   .
      BABA  BELOW  BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            baba  .     .  .  .
            .     baba  .  .  .

  - id: baba/second-rung/besideleft-adjacent
    title: BESIDELEFT ROCK holds with a rock just to the right of the subject, until it steps out of line
    covers: [baba.word.besideleft]
    board: |
      baba  rock        .     .   .
      .     .           .     .   .
      .     .           .     .   .
      .     .           .     .   .
      BABA  BESIDELEFT  ROCK  IS  YOU
    steps:
      - do: [down, down]
        expect:
          board: |
            .     rock  .  .  .
            baba  .     .  .  .
            .     .     .  .  .

  - id: baba/second-rung/besideleft-far
    title: BESIDELEFT holds at any distance
    covers: [baba.word.besideleft]
    board: |
      baba  .           .     .   rock
      .     .           .     .   .
      .     .           .     .   .
      BABA  BESIDELEFT  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     .  .  .  rock
            baba  .  .  .  .

  - id: baba/second-rung/besideleft-wrong-side
    title: BESIDELEFT does not hold with the rock on the opposite side
    covers: [baba.word.besideleft]
    board: |
      rock  baba        .     .   .
      .     .           .     .   .
      .     .           .     .   .
      BABA  BESIDELEFT  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            rock  baba  .  .  .
            .     .     .  .  .

  - id: baba/second-rung/besideleft-out-of-line
    title: BESIDELEFT does not hold with the rock out of line
    covers: [baba.word.besideleft]
    board: |
      baba  .           .     .   .
      .     rock        .     .   .
      .     .           .     .   .
      BABA  BESIDELEFT  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .     .  .  .
            .     rock  .  .  .

  - id: baba/second-rung/besideleft-through-a-wall
    title: A STOP object in between does not matter to BESIDELEFT
    covers: [baba.cond.line]
    board: |
      baba  wall        rock  .   .
      .     .           .     .   .
      .     .           .     .   .
      BABA  BESIDELEFT  ROCK  IS  YOU
      WALL  IS          STOP  .   .
    steps:
      - do: down
        expect:
          board: |
            .     wall  rock  .  .
            baba  .     .     .  .

  - id: baba/second-rung/besideleft-own-tile
    title: A rock on the subject's own tile does not count for BESIDELEFT
    covers: [baba.word.besideleft]
    board: |
      baba  rock        .     .   .
      rock  .           .     .   .
      .     .           .     .   .
      .     .           .     .   .
      BABA  BESIDELEFT  ROCK  IS  YOU
    steps:
      - do: [down, down]
        expect:
          board: |
            .          rock  .  .  .
            baba+rock  .     .  .  .
            .          .     .  .  .

  - id: baba/second-rung/besideleft-word
    title: The word ROCK does not count for BESIDELEFT ROCK
    covers: [baba.word.besideleft]
    board: |
      baba  ROCK        .     .   .
      .     .           .     .   .
      .     .           .     .   .
      BABA  BESIDELEFT  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  ROCK  .  .  .
            .     .     .  .  .

  - id: baba/second-rung/besideleft-own-kind
    title: BABA BESIDELEFT BABA holds for only one of two in a line
    covers: [baba.word.besideleft]
    board: |
      baba  baba        .     .   .
      .     .           .     .   .
      .     .           .     .   .
      BABA  BESIDELEFT  BABA  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     baba  .  .  .
            baba  .     .  .  .

  - id: baba/second-rung/besideright-adjacent
    title: BESIDERIGHT ROCK holds with a rock just to the left of the subject, until it steps out of line
    covers: [baba.word.besideright]
    board: |
      rock  baba         .     .   .
      .     .            .     .   .
      .     .            .     .   .
      .     .            .     .   .
      BABA  BESIDERIGHT  ROCK  IS  YOU
    steps:
      - do: [down, down]
        expect:
          board: |
            rock  .     .  .  .
            .     baba  .  .  .
            .     .     .  .  .

  - id: baba/second-rung/besideright-far
    title: BESIDERIGHT holds at any distance
    covers: [baba.word.besideright]
    board: |
      rock  .            .     .   baba
      .     .            .     .   .
      .     .            .     .   .
      BABA  BESIDERIGHT  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            rock  .  .  .  .
            .     .  .  .  baba

  - id: baba/second-rung/besideright-wrong-side
    title: BESIDERIGHT does not hold with the rock on the opposite side
    covers: [baba.word.besideright]
    board: |
      baba  rock         .     .   .
      .     .            .     .   .
      .     .            .     .   .
      BABA  BESIDERIGHT  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  rock  .  .  .
            .     .     .  .  .

  - id: baba/second-rung/besideright-out-of-line
    title: BESIDERIGHT does not hold with the rock out of line
    covers: [baba.word.besideright]
    board: |
      .     baba         .     .   .
      rock  .            .     .   .
      .     .            .     .   .
      BABA  BESIDERIGHT  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     baba  .  .  .
            rock  .     .  .  .

  - id: baba/second-rung/besideright-through-a-wall
    title: A STOP object in between does not matter to BESIDERIGHT
    covers: [baba.cond.line]
    board: |
      rock  wall         baba  .   .
      .     .            .     .   .
      .     .            .     .   .
      BABA  BESIDERIGHT  ROCK  IS  YOU
      WALL  IS           STOP  .   .
    steps:
      - do: down
        expect:
          board: |
            rock  wall  .     .  .
            .     .     baba  .  .

  - id: baba/second-rung/besideright-own-tile
    title: A rock on the subject's own tile does not count for BESIDERIGHT
    covers: [baba.word.besideright]
    board: |
      rock  baba         .     .   .
      .     rock         .     .   .
      .     .            .     .   .
      .     .            .     .   .
      BABA  BESIDERIGHT  ROCK  IS  YOU
    steps:
      - do: [down, down]
        expect:
          board: |
            rock  .          .  .  .
            .     baba+rock  .  .  .
            .     .          .  .  .

  - id: baba/second-rung/besideright-word
    title: The word ROCK does not count for BESIDERIGHT ROCK
    covers: [baba.word.besideright]
    board: |
      ROCK  baba         .     .   .
      .     .            .     .   .
      .     .            .     .   .
      BABA  BESIDERIGHT  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            ROCK  baba  .  .  .
            .     .     .  .  .

  - id: baba/second-rung/besideright-own-kind
    title: BABA BESIDERIGHT BABA holds for only one of two in a line
    covers: [baba.word.besideright]
    board: |
      baba  baba         .     .   .
      .     .            .     .   .
      .     .            .     .   .
      BABA  BESIDERIGHT  BABA  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .     .  .  .
            .     baba  .  .  .

  - id: baba/second-rung/above-another-kind
    title: An object of another kind does not count for ABOVE ROCK
    covers: [baba.word.above]
    board: |
      baba  .      .     rock  .
      .     key    .     .     .
      .     .      .     .     .
      BABA  IS     YOU   .     .
      BABA  ABOVE  ROCK  IS    WIN
    steps:
      - do: right
        expect:
          status: playing

  - id: baba/second-rung/below-another-kind
    title: An object of another kind does not count for BELOW ROCK
    covers: [baba.word.below]
    board: |
      .     key    .     rock  .
      baba  .      .     .     .
      .     .      .     .     .
      BABA  IS     YOU   .     .
      BABA  BELOW  ROCK  IS    WIN
    steps:
      - do: right
        expect:
          status: playing

  - id: baba/second-rung/besideleft-another-kind
    title: An object of another kind does not count for BESIDELEFT ROCK
    covers: [baba.word.besideleft]
    board: |
      baba  .           key   .   .
      rock  .           .     .   .
      .     .           .     .   .
      BABA  IS          YOU   .   .
      BABA  BESIDELEFT  ROCK  IS  WIN
    steps:
      - do: right
        expect:
          status: playing

  - id: baba/second-rung/besideright-another-kind
    title: An object of another kind does not count for BESIDERIGHT ROCK
    covers: [baba.word.besideright]
    board: |
      key   baba         .     .   .
      rock  .            .     .   .
      .     .            .     .   .
      BABA  IS           YOU   .   .
      BABA  BESIDERIGHT  ROCK  IS  WIN
    steps:
      - do: right
        expect:
          status: playing
