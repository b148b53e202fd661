suite: baba
versions: [448, 480]
cases:
  - id: baba/start/word-loop-keeps-rules
    title: A level that starts in a WORD loop still obeys its rules for one turn
    covers: [baba.loop.start-keeps-rules]
    board: |
      LEVEL  IS  YOU   .     .
      .      .   .     .     .
      rock   IS  NOT   WORD  .
      .      .   .     .     .
      ROCK   IS  WORD  .     .
    steps:
      - do: up
        expect:
          status: infinite-loop
          level: { x: 0, y: -1, dir: up }

  - id: baba/start/word-loop-keeps-players
    title: A player in a level that starts in a WORD loop still pushes the level
    covers: [baba.loop.start-keeps-rules]
    board: |
      baba   .   .     .     .
      BABA   IS  YOU   .     .
      LEVEL  IS  PUSH  .     .
      rock   IS  NOT   WORD  .
      ROCK   IS  WORD  .     .
    steps:
      - do: left
        expect:
          status: infinite-loop
          level: { x: -1, y: 0 }

  - id: baba/start/early-loop-is-forgotten
    title: A loop met while the start works out what is hidden does not doom the level
    covers: [baba.loop.start-doom-forgotten]
    note: The Kekes, whose membership runs away, are rocks before the first turn asks about it.
    board: |
      keke  baba     keke   .   .
      .     .        .      .   .
      KEKE  WITHOUT  GROUP  IS  GROUP
      .     .        .      .   .
      BABA  NEAR     GROUP  IS  HIDE
      .     .        .      .   .
      KEKE  IS       ROCK   .   .
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            rock  baba  rock  .  .

  - id: baba/start/last-loop-is-kept
    title: A loop in the last reading of the start dooms the level, even if the first turn ends it
    covers: [baba.basics.start, baba.loop.word]
    contrasts: [baba.loop.start-doom-forgotten]
    board: |
      rock  IS  NOT   WORD  .
      .     .   .     .     .
      ROCK  IS  WORD  AND   BOX
    expect:
      status: playing
    steps:
      - do: wait
        expect:
          status: infinite-loop

  - id: baba/start/doom-survives-undo
    title: An undo before the first turn does not lift the doom of the start
    covers: [baba.basics.start, baba.undo.empty-history]
    board: |
      rock  IS  NOT   WORD  .
      .     .   .     .     .
      ROCK  IS  WORD  AND   DONE
    steps:
      - do: [undo, wait]
        expect:
          status: infinite-loop
