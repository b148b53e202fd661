suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/shut-is-no-obstacle
    title: SHUT neither blocks, harms nor transforms
    covers: [baba.word.shut]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    SHUT
      ROCK  IS    SHUT
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba+rock  .
      - do: right
        expect:
          board: |
            .  rock  baba

  - id: baba/second-rung/shut-is-pushed
    title: A SHUT object that is PUSH is pushed like any other
    covers: [baba.word.push]
    board: |
      baba  door  .
      BABA  IS    YOU
      DOOR  IS    SHUT
      DOOR  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba  door

  - id: baba/second-rung/shut-takes-no-pushed-object
    title: An object that is not OPEN is pushed onto a SHUT one, and both remain
    covers: [baba.word.push]
    board: |
      baba  key  door
      BABA  IS   YOU
      KEY   IS   PUSH
      DOOR  IS   SHUT
    steps:
      - do: right
        expect:
          board: |
            .  baba  door+key

  - id: baba/second-rung/shut-stop-blocks-a-key
    title: A door that is SHUT and STOP blocks a key that is not OPEN
    covers: [baba.word.push]
    board: |
      baba  key  door
      BABA  IS   YOU
      KEY   IS   PUSH
      DOOR  IS   SHUT
      DOOR  IS   STOP
    steps:
      - do: right
        expect:
          board: |
            baba  key  door

  - id: baba/second-rung/shut-turns-no-mover
    title: A MOVE object does not bounce off a SHUT object
    covers: [baba.word.move]
    board: |
      keke  door  .
      .     .     .
      KEKE  IS    MOVE
      DOOR  IS    SHUT
    steps:
      - do: [up, up]
        expect:
          board: |
            .  door  keke

  - id: baba/second-rung/shut-flag-wins
    title: A WIN object that is SHUT is reached and wins
    covers: [baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      FLAG  IS    SHUT
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/shut-does-not-protect
    title: A player that is SHUT is defeated by a skull that is SHUT too
    covers: [baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     SHUT
      SKULL  IS     SHUT
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/shut-is-no-subject
    title: SHUT IS PUSH does not make what is SHUT pushable
    covers: [baba.grammar.sentence]
    board: |
      baba  rock  .
      BABA  IS    YOU
      ROCK  IS    SHUT
      SHUT  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .
