suite: baba
versions: [448, 480]
cases:
  - id: baba/first-rung/push-moves-object
    title: A PUSH object moves one tile ahead of the object that walks into it
    covers: [baba.word.push]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock

  - id: baba/first-rung/push-left
    title: A PUSH object can be pushed to the left
    covers: [baba.word.push]
    board: |
      .     rock  baba
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PUSH
    steps:
      - do: left
        expect:
          board: |
            rock  baba  .

  - id: baba/first-rung/push-up
    title: A PUSH object can be pushed up
    covers: [baba.word.push]
    board: |
      .     .   .
      rock  .   .
      baba  .   .
      .     .   .
      BABA  IS  YOU
      ROCK  IS  PUSH
    steps:
      - do: up
        expect:
          board: |
            rock  .  .
            baba  .  .
            .     .  .

  - id: baba/first-rung/push-down
    title: A PUSH object can be pushed down
    covers: [baba.word.push]
    board: |
      baba  .   .
      rock  .   .
      .     .   .
      BABA  IS  YOU
      ROCK  IS  PUSH
    steps:
      - do: down
        expect:
          board: |
            .     .  .
            baba  .  .
            rock  .  .

  - id: baba/first-rung/pushed-object-is-left-behind
    title: A PUSH object does not follow its pusher back
    covers: [baba.word.push]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PUSH
    steps:
      - do: [right, left]
        expect:
          board: |
            baba  .  rock

  - id: baba/first-rung/push-chain
    title: A line of PUSH objects moves as one
    covers: [baba.basics.push-chain]
    board: |
      baba  rock  rock  rock  .
      .     .     .     .     .
      BABA  IS    YOU   .     .
      ROCK  IS    PUSH  .     .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  rock  rock

  - id: baba/first-rung/push-chain-of-kinds
    title: A pushed line can mix kinds and text
    covers: [baba.basics.push-chain, baba.base.text-push]
    board: |
      baba  rock  WIN   box  .
      .     .     .     .    .
      BABA  IS    YOU   .    .
      ROCK  IS    PUSH  .    .
      BOX   IS    PUSH  .    .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  WIN  box

  - id: baba/first-rung/push-ends-at-gap
    title: A push does not reach across a gap
    covers: [baba.word.push]
    board: |
      baba  rock  .     rock  .
      .     .     .     .     .
      BABA  IS    YOU   .     .
      ROCK  IS    PUSH  .     .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  rock  .

  - id: baba/first-rung/edge-blocks-push
    title: A PUSH object against the edge blocks its pusher
    covers: [baba.word.push, baba.border.blocks]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PUSH
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba  rock

  - id: baba/first-rung/stop-blocks-push
    title: A PUSH object against a STOP object blocks its pusher
    covers: [baba.word.push, baba.word.stop]
    board: |
      baba  rock  .     wall  .
      .     .     .     .     .
      BABA  IS    YOU   .     .
      ROCK  IS    PUSH  .     .
      WALL  IS    STOP  .     .
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba  rock  wall  .

  - id: baba/first-rung/blocked-chain-stays-whole
    title: No part of a line moves when its far end is blocked
    covers: [baba.basics.push-chain]
    board: |
      baba  .   rock  rock  wall
      .     .   .     .     .
      BABA  IS  YOU   .     .
      ROCK  IS  PUSH  .     .
      WALL  IS  STOP  .     .
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba  rock  rock  wall

  - id: baba/first-rung/push-over-plain-object
    title: A pushed object slides over an object with no rule
    covers: [baba.word.push, baba.basics.no-rule]
    board: |
      baba  rock  tile  .
      .     .     .     .
      BABA  IS    YOU   .
      ROCK  IS    PUSH  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock+tile  .
      - do: right
        expect:
          board: |
            .  .  baba+tile  rock

  - id: baba/first-rung/push-beats-stop
    title: An object that is PUSH and STOP is pushed
    covers: [baba.basics.push-over-stop]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    STOP
      ROCK  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock

  - id: baba/first-rung/two-pushers-two-rows
    title: Each YOU object pushes what is in front of it
    covers: [baba.word.push, baba.basics.every-you]
    board: |
      baba  rock  .
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock
            .  baba  rock

  - id: baba/first-rung/pile-pushes-one-tile
    title: Two YOU objects on one tile push an object one tile, not two
    covers: [baba.word.push, baba.basics.every-you]
    board: |
      baba  baba  .     rock  .  .
      .     .     .     .     .  .
      BABA  IS    YOU   .     .  .
      ROCK  IS    PUSH  .     .  .
    steps:
      - do: [left, right, right, right]
        expect:
          board: |
            .  .  .  baba*2  rock  .

  - id: baba/first-rung/pushable-you-line
    title: YOU objects that are also PUSH move one tile each in a line
    covers: [baba.basics.solid-line]
    note: The one in front walks off by itself, so nothing is left to push.
    board: |
      baba  baba  .     .
      .     .     .     .
      BABA  IS    YOU   .
      BABA  IS    PUSH  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  baba  .

  - id: baba/first-rung/pushable-you-do-not-pile
    title: YOU objects that are also PUSH queue at an edge
    covers: [baba.basics.solid-line]
    board: |
      baba  .   baba
      .     .   .
      BABA  IS  YOU
      BABA  IS  PUSH
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba  baba

  - id: baba/first-rung/push-onto-leaving-you
    title: An object can be pushed onto the tile that another YOU object leaves
    covers: [baba.word.push, baba.basics.every-you]
    board: |
      baba  rock  baba  .
      .     .     .     .
      BABA  IS    YOU   .
      ROCK  IS    PUSH  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  baba

  - id: baba/first-rung/push-onto-blocked-you
    title: An object can be pushed onto a YOU object that is blocked and not solid
    covers: [baba.word.push, baba.basics.pile-up]
    board: |
      baba  rock  baba
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba  baba+rock
