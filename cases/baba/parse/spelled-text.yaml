suite: baba
versions: [448, 480]
cases:
  - id: baba/parse/spelled-text-is-not-guarded
    title: X IS X does not guard against a TEXT that is only spelled
    covers: [baba.parse.spelled-text-unknown]
    board: |
      baba  .   .     .  .  .
      BABA  IS  BABA  .  .  .
      .     .   .     .  .  .
      BABA  IS  T     E  X  T
    steps:
      - do: wait
        expect:
          board: |
            BABA  .  .  .  .  .

  - id: baba/parse/spelled-text-is-guarded-when-known
    title: With the word TEXT in the level, X IS X guards against a spelled TEXT
    covers: [baba.change.protection]
    contrasts: [baba.parse.spelled-text-unknown]
    board: |
      baba  .   .     .  .  TEXT
      BABA  IS  BABA  .  .  .
      .     .   .     .  .  .
      BABA  IS  T     E  X  T
    steps:
      - do: wait
        expect:
          board: |
            baba  .  .  .  .  TEXT

  - id: baba/parse/empty-does-not-follow-spelled-text
    title: An empty does not FOLLOW a TEXT that is only spelled
    covers: [baba.parse.spelled-text-unknown]
    note: Following the text below it would make the empty face down, and so STOP.
    board: |
      baba   .       .     .   .     .
      .      .       .     .   .     .
      EMPTY  FOLLOW  T     E   X     T
      .      .       .     .   .     .
      EMPTY  FACING  DOWN  IS  STOP  .
      BABA   IS      YOU   .   .     .
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .  .

  - id: baba/parse/empty-follows-known-text
    title: With the word TEXT in the level, an empty follows a spelled TEXT
    covers: [baba.empty.follow]
    contrasts: [baba.parse.spelled-text-unknown]
    board: |
      baba   .       .     .   .     .
      .      .       .     .   .     .
      EMPTY  FOLLOW  T     E   X     T
      .      .       .     .   .     .
      EMPTY  FACING  DOWN  IS  STOP  .
      BABA   IS      YOU   .   .     TEXT
    steps:
      - do: right
        expect:
          board: |
            baba  .  .  .  .  .
