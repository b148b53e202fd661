suite: baba
versions: [448, 480]
cases:
  - id: baba/move/back-restores-word-object
    title: A word object that BACK brings back is read in the same turn
    covers: [baba.move.back-restores-word]
    board: |
      rock  IS    YOU   .     .
      .     .     .     .     .
      ROCK  IS    WORD  .     .
      IDLE  ROCK  IS    KEKE  .
      KEKE  IS    BACK  .     .
    steps:
      - do: wait
        expect:
          board: |
            keke  IS  YOU  .  .
          rules: [idle rock is keke, keke is back, rock is word]
      - do: [up, up]
        expect:
          board: |
            rock  IS  YOU  .  .
          rules: [idle rock is keke, keke is back, rock is word, rock is you]
      - do: down
        expect:
          board: |
            .     IS  YOU  .  .
            rock  .   .    .  .
          rules: [idle rock is keke, keke is back, rock is word]

  - id: baba/move/back-restores-watched-object
    title: A watched object that BACK brings back makes the rules stale
    covers: [baba.move.back-restores-word]
    board: |
      rock+flag  IS    PUSH  .     .
      .          .     .     .     .
      ROCK       ON    FLAG  IS    WORD
      IDLE       FLAG  IS    KEKE  .
      KEKE       IS    BACK  .     .
    steps:
      - do: wait
        expect:
          board: |
            keke+rock  IS  PUSH  .  .
          rules: [flag is back, idle flag is keke, keke is back, rock on flag is word]
      - do: [up, up]
        expect:
          board: |
            flag+rock  IS  PUSH  .  .
          rules: [flag is back, idle flag is keke, keke is back, rock is push, rock on flag is word]
      - do: up
        expect:
          board: |
            flag+rock  IS  PUSH  .  .
          rules: [flag is back, idle flag is keke, keke is back, rock is push, rock on flag is word]

  - id: baba/move/back-restores-later-word
    title: An object that was not yet WORD in the replayed turn comes back unread
    covers: [baba.move.back-creation]
    note: ROCK IS WORD is formed while the rock is Keke. No reading follows its return.
    board: |
      rock  IS    PUSH  .     .
      .     .     .     .     .
      ROCK  IS    .     WORD  baba
      IDLE  ROCK  IS    KEKE  .
      .     .     .     .     .
      KEKE  IS    BACK  .     .
      BABA  IS    YOU   .     .
    steps:
      - do: [wait, left, up]
        expect:
          board: |
            rock  IS  PUSH  .     .
            .     .   .     baba  .
            ROCK  IS  WORD  .     .
          rules: { $excludes: [rock is push] }
