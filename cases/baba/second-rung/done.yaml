suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/done-leaves
    title: Every object that is DONE leaves the board, and its word stays
    covers: [baba.word.done]
    board: |
      baba  ROCK  .     IS  DONE
      rock  .     rock  .   .
      BABA  IS    YOU   .   .
    steps:
      - do: right
        expect:
          board: |
            .  baba  ROCK  IS  DONE
            .  .     .     .   .

  - id: baba/second-rung/done-only-its-noun
    title: DONE takes only its own noun, and play goes on
    covers: [baba.word.done]
    board: |
      baba  ROCK  .    IS  DONE
      rock  box   .    .   .
      BABA  IS    YOU  .   .
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba  ROCK  IS  DONE
            .  box   .     .   .

  - id: baba/second-rung/done-player
    title: A player that is DONE leaves, which ends nothing
    covers: [baba.word.done]
    board: |
      baba  BABA  .    IS  DONE
      .     .     .    .   .
      BABA  IS    YOU  .   .
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  .  BABA  IS  DONE

  - id: baba/second-rung/done-blocks-first
    title: A DONE object still blocks in the turn in which it leaves
    covers: [baba.word.done, baba.word.stop]
    board: |
      baba  rock  .
      BABA  IS    YOU
      ROCK  IS    DONE
      ROCK  IS    STOP
    steps:
      - do: right
        expect:
          board: |
            baba  .  .

  - id: baba/second-rung/done-pushes-first
    title: A DONE object moves and pushes before it leaves
    covers: [baba.word.done]
    board: |
      rock  box  .
      ROCK  IS   MOVE
      ROCK  IS   DONE
      BOX   IS   PUSH
    steps:
      - do: right
        expect:
          board: |
            .  .  box

  - id: baba/second-rung/done-before-sink
    title: A DONE object is gone before it can sink anything
    covers: [baba.destroy.order]
    board: |
      baba  rock  .
      BABA  IS    YOU
      ROCK  IS    DONE
      ROCK  IS    SINK
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/second-rung/done-before-win
    title: A DONE object is gone before it can be won
    covers: [baba.destroy.order]
    board: |
      baba  rock  .
      BABA  IS    YOU
      ROCK  IS    DONE
      ROCK  IS    WIN
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba  .

  - id: baba/second-rung/done-takes-results
    title: What has just become a DONE kind leaves in the same turn
    covers: [baba.word.done]
    board: |
      baba  BOX  .     IS  ROCK
      box   .    .     .   .
      BABA  IS   YOU   .   .
      ROCK  IS   DONE  .   .
    steps:
      - do: right
        expect:
          board: |
            .  baba  BOX  IS  ROCK
            .  .     .    .   .
