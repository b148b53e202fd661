suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/more-four-ways
    title: A MORE object is copied onto its four neighbours, and not onto the corners
    covers: [baba.word.more]
    board: |
      .     .     .
      .     rock  .
      .     .     .
      ROCK  IS    MORE
    steps:
      - do: right
        expect:
          board: |
            .     rock  .
            rock  rock  rock
            .     rock  .

  - id: baba/second-rung/more-one-tile-a-turn
    title: Copies spread only from the next turn, and never onto their own kind
    covers: [baba.change.more]
    board: |
      rock  .   .
      ROCK  IS  MORE
    steps:
      - do: right
        expect:
          board: |
            rock  rock  .
      - do: right
        expect:
          board: |
            rock  rock  rock

  - id: baba/second-rung/more-one-between-two
    title: Two sources put one copy on the tile between them
    covers: [baba.change.more]
    board: |
      rock  .   rock
      ROCK  IS  MORE
    steps:
      - do: right
        expect:
          board: |
            rock  rock  rock

  - id: baba/second-rung/more-not-into-stop
    title: A STOP object keeps copies out
    covers: [baba.change.more]
    board: |
      rock  wall  .
      ROCK  IS    MORE
      WALL  IS    STOP
    steps:
      - do: right
        expect:
          board: |
            rock  wall  .

  - id: baba/second-rung/more-does-not-push
    title: A PUSH object keeps copies out, and is not pushed
    covers: [baba.change.more]
    board: |
      rock  box  .
      ROCK  IS   MORE
      BOX   IS   PUSH
    steps:
      - do: right
        expect:
          board: |
            rock  box  .

  - id: baba/second-rung/more-onto-plain-object
    title: A copy appears on a tile with an object that is not solid
    covers: [baba.change.more]
    board: |
      rock  tile  .
      ROCK  IS    MORE
    steps:
      - do: right
        expect:
          board: |
            rock  rock+tile  .

  - id: baba/second-rung/more-after-moving
    title: An object spreads from where its step takes it
    covers: [baba.word.more]
    board: |
      baba  .   .
      BABA  IS  YOU
      BABA  IS  MORE
    steps:
      - do: right
        expect:
          board: |
            baba  baba  baba

  - id: baba/second-rung/more-copy-sinks
    title: A copy sinks in the turn in which it appears
    covers: [baba.destroy.order, baba.change.more]
    board: |
      rock   water  .
      ROCK   IS     MORE
      WATER  IS     SINK
    steps:
      - do: right
        expect:
          board: |
            rock  .  .
