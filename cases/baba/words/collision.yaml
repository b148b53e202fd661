suite: baba
versions: [448, 480]
cases:
  - id: baba/words/pull
    title: A PULL object follows the object that walks away from it
    covers: [baba.word.pull]
    board: |
      rock  baba  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    PULL
    steps:
      - do: right
        expect:
          board: |
            .  rock  baba

  - id: baba/words/swap
    title: A SWAP object changes places with the object that walks into it
    covers: [baba.word.swap]
    board: |
      baba  keke  .
      .     .     .
      BABA  IS    YOU
      KEKE  IS    SWAP
    steps:
      - do: right
        expect:
          board: |
            keke  baba  .

  - id: baba/words/still
    title: A STILL object cannot be pushed
    covers: [baba.word.still]
    board: |
      baba  .   rock   .
      .     .   .      .
      BABA  IS  YOU    .
      ROCK  IS  PUSH   .
      ROCK  IS  STILL  .
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba  rock  .

  - id: baba/words/lockedright
    title: LOCKEDRIGHT forbids steps to the right only
    covers: [baba.word.lockedright]
    board: |
      .     baba  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    LOCKEDRIGHT
    steps:
      - do: right
        expect:
          board: |
            .  baba  .
      - do: left
        expect:
          board: |
            baba  .  .

  - id: baba/words/lockedup
    title: LOCKEDUP forbids steps up only
    covers: [baba.word.lockedup]
    board: |
      .     .   .
      baba  .   .
      .     .   .
      BABA  IS  YOU
      BABA  IS  LOCKEDUP
    steps:
      - do: up
        expect:
          board: |
            .     .  .
            baba  .  .
      - do: down
        expect:
          board: |
            .     .  .
            .     .  .
            baba  .  .

  - id: baba/words/lockedleft
    title: LOCKEDLEFT forbids steps to the left only
    covers: [baba.word.lockedleft]
    board: |
      .     baba  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    LOCKEDLEFT
    steps:
      - do: left
        expect:
          board: |
            .  baba  .
      - do: right
        expect:
          board: |
            .  .  baba

  - id: baba/words/lockeddown
    title: LOCKEDDOWN forbids steps down only
    covers: [baba.word.lockeddown]
    board: |
      .     .   .
      baba  .   .
      .     .   .
      BABA  IS  YOU
      BABA  IS  LOCKEDDOWN
    steps:
      - do: down
        expect:
          board: |
            .     .  .
            baba  .  .
      - do: up
        expect:
          board: |
            baba  .  .
            .     .  .

  - id: baba/words/reverse
    title: A REVERSE object steps against the key
    covers: [baba.word.reverse]
    board: |
      .     baba  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    REVERSE
    steps:
      - do: right
        expect:
          board: |
            baba  .  .

  - id: baba/words/phantom
    title: A PHANTOM object walks into a STOP object
    covers: [baba.word.phantom]
    board: |
      baba  wall  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    PHANTOM
      WALL  IS    STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba+wall  .

  - id: baba/words/sleep
    title: A SLEEP object ignores the keys
    covers: [baba.word.sleep]
    board: |
      baba  .   .
      keke  .   .
      .     .   .
      BABA  IS  YOU
      KEKE  IS  YOU
      KEKE  IS  SLEEP
    steps:
      - do: right
        expect:
          board: |
            .     baba  .
            keke  .     .
