suite: baba
versions: [448, 480]
cases:
  - id: baba/level/idle-effects-go-on
    title: END and DEFEAT with no player to meet let the later rules of the level act
    covers: [baba.level.rule-order, baba.level.move]
    board: |
      LEVEL  IS  END  AND  DEFEAT  AND  MOVE
    steps:
      - do: wait
        expect:
          status: playing
          level: { x: 0, y: 1 }

  - id: baba/level/other-verbs-go-on
    title: Eating the empties, an absent eater and HAS LEVEL let the later rules of the level act
    covers: [baba.level.rule-order, baba.level.move]
    board: |
      LEVEL  EAT  EMPTY
      .      .    .
      KEKE   EAT  LEVEL
      .      .    .
      KEKE   HAS  LEVEL
      .      .    .
      LEVEL  IS   MOVE
    steps:
      - do: wait
        expect:
          status: playing
          level: { x: 0, y: 1 }

  - id: baba/level/safe-effects-go-on
    title: In a SAFE level, MELT, OPEN and SINK let the later rules act
    covers: [baba.level.rule-order, baba.level.sink]
    note: SINK takes the text, but the rule table lasts to the end of the turn.
    board: |
      LEVEL  IS  SAFE  AND  MELT  AND  OPEN  AND  SINK  AND  MOVE
    steps:
      - do: wait
        expect:
          status: playing
          objects: []
          level: { x: 0, y: 1 }

  - id: baba/level/sink-on-other-layer-goes-on
    title: SINK with nothing on its layer lets the later rules of the level act
    covers: [baba.level.rule-order, baba.level.sink]
    board: |
      LEVEL  IS  FLOAT  AND  SINK  AND  MOVE
    steps:
      - do: wait
        expect:
          status: playing
          level: { x: 0, y: 1 }

  - id: baba/level/done-goes-on
    title: A level that is DONE still moves by a later rule
    covers: [baba.level.rule-order, baba.level.done]
    board: |
      LEVEL  IS  DONE  AND  MOVE
    steps:
      - do: wait
        expect:
          objects: []
          level: { x: 0, y: 1 }

  - id: baba/level/empty-goes-on
    title: LEVEL IS EMPTY dooms the level, but a later rule still moves it
    covers: [baba.level.rule-order, baba.level.vanish]
    board: |
      LEVEL  IS  EMPTY  AND  MOVE
    steps:
      - do: wait
        expect:
          status: destroyed
          level: { x: 0, y: 1 }

  - id: baba/level/hot-empties-stop-the-rules
    title: A level that melts on HOT empties does not move by a later rule
    covers: [baba.level.melt, baba.level.rule-order]
    board: |
      LEVEL  IS  MELT  AND  MOVE
      .      .   .     .    .
      EMPTY  IS  HOT   .    .
    steps:
      - do: wait
        expect:
          status: destroyed
          level: { x: 0, y: 0 }

  - id: baba/level/held-tele-goes-on
    title: TELE does nothing in a STILL level, and a later rule still turns it
    covers: [baba.level.tele, baba.level.turn]
    board: |
      baba   .   .      .    .     .    .
      LEVEL  IS  STILL  AND  TELE  AND  TURN
    steps:
      - do: wait
        expect:
          board: |
            baba  .  .  .  .  .  .
          level: { dir: left }

  - id: baba/level/doomed-level-stays-put
    title: A level that is doomed earlier in the turn does not move
    covers: [baba.loop.word, baba.level.rule-order]
    board: |
      baba   rock  .     IS   NOT   WORD
      .      .     .     .    .     .
      ROCK   IS    WORD  AND  PUSH  .
      .      .     .     .    .     .
      BABA   IS    YOU   .    .     .
      .      .     .     .    .     .
      LEVEL  IS    MOVE  .    .     .
    steps:
      - do: right
        expect:
          status: infinite-loop
          level: { x: 0, y: 0 }

  - id: baba/level/you-goes-on
    title: A level that is YOU, and meets nothing, still moves by a later rule
    covers: [baba.level.rule-order]
    board: |
      LEVEL  IS  YOU  AND  MOVE
    steps:
      - do: wait
        expect:
          status: playing
          level: { x: 0, y: 1 }
