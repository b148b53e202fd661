suite: baba
versions: [448, 480]
cases:
  - id: baba/move/ten-thousand-shoves
    title: 25 movers behind a stack of 400 make an infinite loop
    covers: [baba.loop.push]
    board: |
      baba*25  rock*400  .
      BABA     IS        YOU
      ROCK     IS        PUSH
    steps:
      - do: right
        expect:
          status: infinite-loop
      - do: undo
        expect:
          board: |
            baba*6  rock*6  .
          status: playing

  - id: baba/move/one-shove-short
    title: 33 movers behind a stack of 303 make 9999 shoves, and play goes on
    covers: [baba.move.push, baba.limit.six-per-tile]
    board: |
      baba*33  rock*303  .
      BABA     IS        YOU
      ROCK     IS        PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba*6  rock*6
          status: playing

  - id: baba/move/onward-shove-counts
    title: One more object beyond the stack makes the ten-thousandth shove
    covers: [baba.loop.push]
    board: |
      baba*33  rock*303  box   .
      BABA     IS        YOU   .
      ROCK     IS        PUSH  .
      BOX      IS        PUSH  .
    steps:
      - do: right
        expect:
          status: infinite-loop

  - id: baba/move/drags-count-with-shoves
    title: The drags of one phase and the shoves of the next add up
    covers: [baba.loop.push]
    board: |
      rock*100  baba*50  .     .  .
      keke*20   box*250  .     .  .
      BABA      IS       YOU   .  .
      KEKE      IS       MOVE  .  .
      ROCK      IS       PULL  .  .
      BOX       IS       PUSH  .  .
    steps:
      - do: wait
        expect:
          board: |
            rock*6  baba*6  .      .  .
            .       keke*6  box*6  .  .
          status: playing
      - do: restart
        expect:
          board: |
            rock*100  baba*50  .  .  .
          status: playing
      - do: right
        expect:
          status: infinite-loop

  - id: baba/move/fifteen-thousand-attempts
    title: 200 walled-in objects with 72 MOVE rules are too complex
    covers: [baba.limit.movement-attempts]
    incidental: [baba.move.late-no-bounce]
    board: |
      wall    keke*200  wall
      KEKE*6  IS*6      MOVE+MOVE
      WALL    IS        STOP
    steps:
      - do: wait
        expect:
          status: too-complex
      - do: undo
        expect:
          board: |
            wall  keke*6  wall
          status: playing

  - id: baba/move/one-attempt-short
    title: With 14999 attempts play goes on
    covers: [baba.move.bounce, baba.move.late-no-bounce]
    board: |
      wall       keke*199+rock*18  wall
      rock+rock  .                 .
      KEKE*6     IS*6              MOVE+MOVE
      ROCK       IS                MOVE
      WALL       IS                STOP
    steps:
      - do: wait
        expect:
          board: |
            wall  keke*6+rock*6  wall
            .     rock+rock      .
          status: playing

  - id: baba/move/attempts-add-up-over-phases
    title: One step of YOU brings 14999 attempts of MOVE to the limit
    covers: [baba.limit.movement-attempts]
    incidental: [baba.move.late-no-bounce]
    board: |
      wall       keke*199+rock*18  wall
      rock+rock  baba              .
      KEKE*6     IS*6              MOVE+MOVE
      ROCK       IS                MOVE
      WALL       IS                STOP
      BABA       IS                YOU
    steps:
      - do: wait
        expect:
          board: |
            wall  keke*6+rock*6   wall
            .     baba+rock+rock  .
          status: playing
      - do: [right, undo, restart, right]
        expect:
          status: too-complex

  - id: baba/move/blocked-auto-makes-three-attempts
    title: 300 blocked objects with 48 AUTO rules are too complex
    covers: [baba.limit.movement-attempts]
    board: |
      keke*300  wall  .
      KEKE*4    IS*4  AUTO*3
      WALL      IS    STOP
    steps:
      - do: wait
        expect:
          status: too-complex
