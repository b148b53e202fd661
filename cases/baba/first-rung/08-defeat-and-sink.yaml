suite: baba
versions: [448, 480]
cases:
  - id: baba/first-rung/defeat-destroys-you
    title: A YOU object that steps onto a DEFEAT object is destroyed, and the other remains
    covers: [baba.word.defeat]
    board: |
      baba   skull  .
      .      .      .
      BABA   IS     YOU
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/first-rung/defeat-is-not-an-ending
    title: The status stays playing after the last YOU object is defeated
    covers: [baba.basics.no-you, baba.word.defeat]
    board: |
      baba   skull  .
      .      .      .
      BABA   IS     YOU
      SKULL  IS     DEFEAT
    steps:
      - do: [right, right]
        expect:
          status: playing
          board: |
            .  skull  .

  - id: baba/first-rung/defeat-takes-only-toucher
    title: DEFEAT destroys only the YOU object that touches it
    covers: [baba.basics.any-player, baba.word.defeat]
    board: |
      baba   skull  .
      baba   .      .
      .      .      .
      BABA   IS     YOU
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .
            .  baba   .
      - do: right
        expect:
          board: |
            .  skull  .
            .  .      baba

  - id: baba/first-rung/defeat-takes-line-in-turn
    title: A DEFEAT object is not used up
    covers: [baba.word.defeat]
    board: |
      baba   baba  skull
      .      .     .
      BABA   IS    YOU
      SKULL  IS    DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  baba  skull
      - do: right
        expect:
          board: |
            .  .  skull

  - id: baba/first-rung/defeat-takes-pile
    title: DEFEAT destroys every YOU object of a pile
    covers: [baba.word.defeat, baba.basics.pile-up]
    board: |
      baba   baba  skull
      .      .     .
      BABA   IS    YOU
      SKULL  IS    DEFEAT
    steps:
      - do: [left, right, right]
        expect:
          board: |
            .  .  skull

  - id: baba/first-rung/defeat-spares-others
    title: DEFEAT does nothing to an object that is not YOU
    covers: [baba.word.defeat]
    board: |
      baba   rock  skull   .
      .      .     .       .
      BABA   IS    YOU     .
      ROCK   IS    PUSH    .
      SKULL  IS    DEFEAT  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock+skull  .
      - do: right
        expect:
          board: |
            .  .  skull  rock

  - id: baba/first-rung/you-is-defeat
    title: A YOU object that becomes DEFEAT destroys itself
    covers: [baba.word.defeat]
    board: |
      baba  BABA  .    IS  DEFEAT
      .     .     .    .   .
      BABA  IS    YOU  .   .
    steps:
      - do: right
        expect:
          board: |
            .  .  BABA  IS  DEFEAT

  - id: baba/first-rung/defeat-before-win
    title: An object that is WIN and DEFEAT defeats
    covers: [baba.destroy.order, baba.word.defeat]
    board: |
      baba  flag  .
      .     .     .
      BABA  IS    YOU
      FLAG  IS    WIN
      FLAG  IS    DEFEAT
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  flag  .

  - id: baba/first-rung/one-defeated-one-wins
    title: One YOU object wins although another is defeated in the same turn
    covers: [baba.basics.any-player]
    board: |
      baba   skull  .
      baba   flag   .
      .      .      .
      BABA   IS     YOU
      SKULL  IS     DEFEAT
      FLAG   IS     WIN
    steps:
      - do: right
        expect:
          status: won
          board: |
            .  skull      .
            .  baba+flag  .

  - id: baba/first-rung/pushable-defeat-is-harmless
    title: A DEFEAT object that is PUSH is pushed, not touched
    covers: [baba.word.push]
    board: |
      baba   skull  .
      .      .      .
      BABA   IS     YOU
      SKULL  IS     DEFEAT
      SKULL  IS     PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba  skull

  - id: baba/first-rung/sink-takes-both
    title: A YOU object and the SINK object it steps onto are both destroyed
    covers: [baba.word.sink]
    board: |
      baba   water  .
      .      .      .
      BABA   IS     YOU
      WATER  IS     SINK
    steps:
      - do: right
        expect:
          board: |
            .  .  .

  - id: baba/first-rung/sink-filled-by-push
    title: An object pushed onto a SINK object clears the way
    covers: [baba.word.sink]
    board: |
      baba   rock  water  .
      .      .     .      .
      BABA   IS    YOU    .
      ROCK   IS    PUSH   .
      WATER  IS    SINK   .
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
      - do: right
        expect:
          board: |
            .  .  baba  .

  - id: baba/first-rung/sink-takes-text
    title: Text sinks like any object
    covers: [baba.word.sink]
    board: |
      baba   ROCK  water
      .      .     .
      BABA   IS    YOU
      WATER  IS    SINK
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/first-rung/sink-is-per-tile
    title: Only the SINK object that is touched is destroyed
    covers: [baba.word.sink]
    board: |
      baba   water  water
      .      .      .
      BABA   IS     YOU
      WATER  IS     SINK
    steps:
      - do: right
        expect:
          board: |
            .  .  water

  - id: baba/first-rung/sink-takes-pile
    title: One SINK object takes a whole pile with it
    covers: [baba.word.sink, baba.basics.pile-up]
    board: |
      baba   baba  water
      .      .     .
      BABA   IS    YOU
      WATER  IS    SINK
    steps:
      - do: [left, right, right]
        expect:
          board: |
            .  .  .

  - id: baba/first-rung/sink-can-be-the-mover
    title: A SINK object that walks onto a plain object sinks with it
    covers: [baba.word.sink]
    board: |
      baba  .   rock
      .     .   .
      BABA  IS  YOU
      BABA  IS  SINK
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock
      - do: right
        expect:
          board: |
            .  .  .

  - id: baba/first-rung/sink-on-its-own-kind
    title: Two SINK objects of one kind sink each other
    covers: [baba.word.sink]
    board: |
      baba  .   baba  baba
      .     .   .     .
      BABA  IS  YOU   .
      BABA  IS  SINK  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .

  - id: baba/first-rung/sink-before-win
    title: An object that is WIN and SINK sinks
    covers: [baba.destroy.order, baba.word.sink]
    board: |
      baba  flag  .
      .     .     .
      BABA  IS    YOU
      FLAG  IS    WIN
      FLAG  IS    SINK
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  .  .
