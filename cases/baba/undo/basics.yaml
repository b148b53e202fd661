suite: baba
versions: [448, 480]
cases:
  - id: baba/undo/one-step
    title: An undo takes back one step
    covers: [baba.undo.one-turn]
    board: |
      baba  .   .
      .     .   .
      BABA  IS  YOU
    steps:
      - do: [right, right, undo]
        expect:
          board: |
            .  baba  .

  - id: baba/undo/to-the-start
    title: Each further undo takes back one more turn
    covers: [baba.undo.one-turn]
    board: |
      baba  .   .
      .     .   .
      BABA  IS  YOU
    steps:
      - do: [right, right, down, undo, undo]
        expect:
          board: |
            .  baba  .
      - do: undo
        expect:
          board: |
            baba  .  .

  - id: baba/undo/facing
    title: An undo restores facing
    covers: [baba.undo.one-turn]
    board: |
      baba:up  .   .
      .        .   .
      BABA     IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba:right  .
      - do: undo
        expect:
          board: |
            baba:up  .  .

  - id: baba/undo/push
    title: An undo takes back the pusher and the pushed together
    covers: [baba.undo.one-turn]
    board: |
      baba  rock  rock  .  .
      .     .     .     .  .
      BABA  IS    YOU   .  .
      ROCK  IS    PUSH  .  .
    steps:
      - do: [right, right, undo]
        expect:
          board: |
            .  baba  rock  rock  .

  - id: baba/undo/several-steps-in-a-turn
    title: An undo takes back all the steps of one turn
    covers: [baba.undo.one-turn]
    board: |
      baba  .   .     .  .
      .     .   .     .  .
      BABA  IS  YOU   .  .
      BABA  IS  MOVE  .  .
    steps:
      - do: [right, right, undo]
        expect:
          board: |
            .  .  baba  .  .

  - id: baba/undo/bounce
    title: After an undo a MOVE object heads the way it did before it bounced
    covers: [baba.undo.one-turn]
    board: |
      .     keke  .
      .     .     .
      KEKE  IS    MOVE
    steps:
      - do: [right, right]
        expect:
          board: |
            .  keke:left  .
      - do: undo
        expect:
          board: |
            .  .  keke:right

  - id: baba/undo/teleport-and-fall
    title: An undo takes back a teleport and a fall
    covers: [baba.undo.one-turn]
    board: |
      baba  love  .     love
      wall  .     .     .
      .     .     .     .
      BABA  IS    YOU   .
      LOVE  IS    TELE  .
      BABA  IS    FALL  .
      WALL  IS    STOP  .
    steps:
      - do: right
        expect:
          board: |
            .     love  .     love
            wall  .     .     .
            .     .     .     .
            BABA  IS    YOU   .
            LOVE  IS    TELE  .
            BABA  IS    FALL  .
            WALL  IS    STOP  baba
      - do: undo
        expect:
          board: |
            baba  love  .  love

  - id: baba/undo/new-branch
    title: Turns that were undone are gone for good
    covers: [baba.undo.one-turn]
    board: |
      .     baba  .
      .     .     .
      BABA  IS    YOU
    steps:
      - do: [right, undo, left]
        expect:
          board: |
            baba  .  .
      - do: [undo, undo]
        expect:
          board: |
            .  baba  .

  - id: baba/undo/at-the-start
    title: An undo before the first turn changes nothing
    covers: [baba.undo.empty-history]
    board: |
      baba  .   .
      .     .   .
      BABA  IS  YOU
    steps:
      - do: undo
        expect:
          status: playing
          board: |
            baba  .  .
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/undo/past-the-start
    title: Spare undos are not saved up
    covers: [baba.undo.empty-history]
    board: |
      baba  .   .
      .     .   .
      BABA  IS  YOU
    steps:
      - do: [right, undo, undo, undo, right]
        expect:
          board: |
            .  baba  .

  - id: baba/undo/rule-unmade
    title: An undo unmakes a rule that the turn made
    covers: [baba.undo.rules]
    board: |
      baba  KEKE  .    IS  YOU
      keke  .     .    .   .
      .     .     .    .   .
      BABA  IS    YOU  .   .
    steps:
      - do: [right, undo, down]
        expect:
          board: |
            .          KEKE  .  IS  YOU
            baba+keke  .     .  .   .

  - id: baba/undo/rule-remade
    title: An undo gives back the YOU that the turn took away
    covers: [baba.undo.rules]
    board: |
      .     baba  .
      BABA  IS    YOU
      .     .     .
    steps:
      - do: [down, undo, right]
        expect:
          board: |
            .  .  baba

  - id: baba/undo/listed-rules
    title: The listed rules follow an undo at once
    covers: [baba.undo.rules]
    board: |
      baba  ROCK  .    IS  PUSH
      .     .     .    .   .
      BABA  IS    YOU  .   .
    steps:
      - do: right
        expect:
          rules: [baba is you, rock is push]
      - do: undo
        expect:
          rules: [baba is you]

  - id: baba/undo/sunk-text-reads-again
    title: Text that an undo brings back is read again
    covers: [baba.undo.rules, baba.undo.restores]
    board: |
      ROCK   IS  PUSH+water
      .      .   .
      WATER  IS  SINK
    steps:
      - do: wait
        expect:
          rules: [water is sink]
      - do: undo
        expect:
          rules: [rock is push, water is sink]

  - id: baba/undo/made-text-stops-reading
    title: Text that an undo takes away is no longer read
    covers: [baba.undo.rules, baba.undo.restores]
    board: |
      keke  IS    PUSH
      .     .     .
      KEKE  MAKE  TEXT
    steps:
      - do: wait
        expect:
          rules: [keke is push, keke make text]
      - do: undo
        expect:
          rules: [keke make text]

  - id: baba/undo/sunk-word-object-reads-again
    title: A WORD object that an undo brings back is read again
    covers: [baba.undo.rules, baba.word.word]
    board: |
      rock+water  IS  PUSH
      .           .   .
      ROCK        IS  WORD
      WATER       IS  SINK
    steps:
      - do: wait
        expect:
          rules: [rock is word, water is sink]
      - do: undo
        expect:
          rules: [rock is push, rock is word, water is sink]

  - id: baba/undo/no-movement
    title: Nothing moves by itself during an undo
    covers: [baba.undo.no-effects]
    board: |
      keke  .   .     .
      .     .   .     .
      KEKE  IS  MOVE  .
    steps:
      - do: [right, right, undo]
        expect:
          board: |
            .  keke  .  .

  - id: baba/undo/no-overlap
    title: An overlap that an undo restores is not judged
    covers: [baba.undo.no-effects, baba.undo.restores]
    board: |
      rock+water  .   .
      .           .   .
      WATER       IS  SINK
    steps:
      - do: wait
        expect:
          board: |
            .  .  .
      - do: undo
        expect:
          board: |
            rock+water  .  .

  - id: baba/undo/no-direction-property
    title: A restored object keeps its old facing, whatever its rules say
    covers: [baba.undo.no-effects]
    board: |
      keke+water  .   .
      .           .   .
      WATER       IS  SINK
      KEKE        IS  UP
    steps:
      - do: wait
        expect:
          board: |
            .  .  .
      - do: undo
        expect:
          board: |
            keke:right+water  .  .
