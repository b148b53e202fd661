suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/near-on-four-sides
    title: NEAR holds on each of the four sides
    covers: [baba.word.near]
    board: |
      .     baba  .     .   .
      baba  rock  baba  .   .
      .     baba  .     .   .
      .     .     .     .   .
      BABA  NEAR  ROCK  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  .          baba  .     .
            .  rock+baba  .     baba  .
            .  .          baba  .     .

  - id: baba/second-rung/near-at-the-corners
    title: NEAR holds at the four corners
    covers: [baba.word.near]
    board: |
      baba  .     baba  .   .
      .     rock  .     .   .
      baba  .     baba  .   .
      .     .     .     .   .
      BABA  NEAR  ROCK  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  baba  .
            .  rock  .  .     .
            .  baba  .  baba  .

  - id: baba/second-rung/near-ends-at-two-tiles
    title: NEAR no longer holds two tiles away
    covers: [baba.word.near]
    board: |
      rock  baba  .     .   .
      .     .     .     .   .
      BABA  NEAR  ROCK  IS  YOU
    steps:
      - do: [right, right]
        expect:
          board: |
            rock  .  baba  .  .

  - id: baba/second-rung/near-on-own-tile
    title: NEAR holds for an object on the subject's own tile
    covers: [baba.word.near]
    board: |
      baba  rock  .     .   .
      .     .     .     .   .
      BABA  NEAR  ROCK  IS  YOU
    steps:
      - do: [right, right]
        expect:
          board: |
            .  rock  baba  .  .

  - id: baba/second-rung/near-is-not-itself
    title: BABA NEAR BABA needs a second Baba
    covers: [baba.cond.claiming]
    board: |
      baba  baba  .     .   baba
      .     .     .     .   .
      BABA  NEAR  BABA  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     .     .  .  baba
            baba  baba  .  .  .

  - id: baba/second-rung/near-is-not-the-word
    title: Neither the word ROCK nor another object counts for NEAR ROCK
    covers: [baba.word.near]
    board: |
      ROCK  baba  box   .   rock
      .     .     .     .   .
      BABA  NEAR  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            ROCK  baba  box  .  rock

  - id: baba/second-rung/near-after-a-step
    title: NEAR is tested again after the movement
    covers: [baba.word.near]
    board: |
      baba  .     rock  .   .
      .     .     .     .   .
      BABA  IS    YOU   .   .
      BABA  NEAR  ROCK  IS  WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/near-does-not-wrap
    title: NEAR does not reach across the edge of the board
    covers: [baba.word.near]
    board: |
      baba  .     .     .   rock
      .     .     .     .   rock
      .     .     .     .   .
      BABA  NEAR  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .  .  .  rock
            .     .  .  .  rock

  - id: baba/second-rung/nextto-on-four-sides
    title: NEXTTO holds on each of the four sides
    covers: [baba.word.nextto]
    board: |
      .     baba    .     .   .
      baba  rock    baba  .   .
      .     baba    .     .   .
      .     .       .     .   .
      BABA  NEXTTO  ROCK  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  .          baba  .     .
            .  rock+baba  .     baba  .
            .  .          baba  .     .

  - id: baba/second-rung/nextto-at-the-corners
    title: NEXTTO does not hold at the four corners
    covers: [baba.word.nextto]
    board: |
      baba  .       baba  .   .
      .     rock    .     .   .
      baba  .       baba  .   .
      .     .       .     .   .
      BABA  NEXTTO  ROCK  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            baba  .     baba  .  .
            .     rock  .     .  .
            baba  .     baba  .  .

  - id: baba/second-rung/nextto-ends-at-two-tiles
    title: NEXTTO no longer holds two tiles away
    covers: [baba.word.nextto]
    board: |
      rock  baba    .     .   .
      .     .       .     .   .
      BABA  NEXTTO  ROCK  IS  YOU
    steps:
      - do: [right, right]
        expect:
          board: |
            rock  .  baba  .  .

  - id: baba/second-rung/nextto-on-own-tile
    title: NEXTTO does not hold for an object on the subject's own tile
    covers: [baba.word.nextto]
    board: |
      baba  rock    .     .   .
      .     .       .     .   .
      BABA  NEXTTO  ROCK  IS  YOU
    steps:
      - do: [right, right]
        expect:
          board: |
            .  rock+baba  .  .  .

  - id: baba/second-rung/nextto-is-not-itself
    title: BABA NEXTTO BABA needs a second Baba
    covers: [baba.cond.claiming]
    board: |
      baba  baba    .     .   baba
      .     .       .     .   .
      BABA  NEXTTO  BABA  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     .     .  .  baba
            baba  baba  .  .  .

  - id: baba/second-rung/nextto-is-not-the-word
    title: Neither the word ROCK nor another object counts for NEXTTO ROCK
    covers: [baba.word.nextto]
    board: |
      ROCK  baba    box   .   rock
      .     .       .     .   .
      BABA  NEXTTO  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            ROCK  baba  box  .  rock

  - id: baba/second-rung/nextto-after-a-step
    title: NEXTTO is tested again after the movement
    covers: [baba.word.nextto]
    board: |
      baba  .       rock  .   .
      .     .       .     .   .
      BABA  IS      YOU   .   .
      BABA  NEXTTO  ROCK  IS  WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/nextto-does-not-wrap
    title: NEXTTO does not reach across the edge of the board
    covers: [baba.word.nextto]
    board: |
      baba  .       .     .   rock
      .     .       .     .   rock
      .     .       .     .   .
      BABA  NEXTTO  ROCK  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            baba  .  .  .  rock
            .     .  .  .  rock
