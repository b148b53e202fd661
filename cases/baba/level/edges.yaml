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

  - id: baba/level/has-empty-is-harmless
    title: LEVEL HAS EMPTY does not doom the level as LEVEL IS EMPTY does
    covers: [baba.level.inert]
    board: |
      baba   .    .
      BABA   IS   YOU
      .      .    .
      LEVEL  HAS  EMPTY
    steps:
      - do: right
        expect:
          board: |
            .  baba  .
          status: playing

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

  - id: baba/level/one-broken-rule-suffices
    title: One BROKEN rule that holds breaks the level, whatever the others say
    covers: [baba.level.broken]
    board: |
      baba   .      .      .       .
      BABA   IS     YOU    .       .
      .      .      .      .       .
      IDLE   LEVEL  IS     BROKEN  .
      .      .      .      .       .
      NOT    IDLE   LEVEL  IS      BROKEN
      .      .      .      .       .
      LEVEL  IS     MOVE   .       .
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .
          level: { x: 0, y: 0 }

  - id: baba/level/facing-a-noun
    title: The whole level faces no object, though one is on the board
    covers: [baba.level.subject-facing]
    board: |
      baba   .       belt  .   .
      BABA   IS      YOU   .   .
      .      .       .     .   .
      LEVEL  FACING  BELT  IS  MOVE
    steps:
      - do: right
        expect:
          board: |
            .  baba  belt  .  .
          level: { x: 0, y: 0 }

  - id: baba/level/not-above-reuses
    title: In LEVEL NOT ABOVE, a negated noun may use the object that another argument claimed
    covers: [baba.level.above-object]
    board: |
      baba   .    .      .     .    .    .     .   .
      BABA   IS   YOU    .     .    .    .     .   .
      .      .    .      .     .    .    .     .   .
      LEVEL  NOT  ABOVE  BABA  AND  NOT  TEXT  IS  MOVE
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .  .  .  .  .
          level: { x: 0, y: 0 }

  - id: baba/level/not-below-does-not-reuse
    title: In LEVEL NOT BELOW a negated noun needs an object of its own, which for NOT TEXT may be text only in 480
    covers: [baba.level.above-object, baba.level.not-text]
    board: |
      baba   .    .      .     .    .    .     .   .
      LEVEL  NOT  BELOW  BABA  AND  NOT  TEXT  IS  MOVE
    steps:
      - do: wait
        expect:
          level: { x: 0, y: 1 }
        expect@480:
          level: { x: 0, y: 0 }

  - id: baba/level/above-does-not-reuse
    title: In LEVEL ABOVE a negated noun needs an object of its own, which for NOT TEXT may be text only in 480
    covers: [baba.level.above-object, baba.level.not-text]
    board: |
      baba   .      .     .    .    .     .   .
      BABA   IS     YOU   .    .    .     .   .
      .      .      .     .    .    .     .   .
      LEVEL  ABOVE  BABA  AND  NOT  TEXT  IS  MOVE
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .  .  .  .
          level: { x: 0, y: 0 }
        expect@480:
          board: |
            .  baba  .  .  .  .  .  .
          level: { x: 0, y: 1 }

  - id: baba/level/all-done-with-only-text
    title: ALL IS DONE does not finish a level that holds only text
    covers: [baba.level.all-done]
    board: |
      ALL    IS  DONE
      .      .   .
      LEVEL  IS  MOVE
    steps:
      - do: wait
        expect:
          status: playing
          level: { x: 0, y: 1 }

  - id: baba/level/shift-overrides-belt
    title: An object on a belt in a level that is SHIFT goes the way of the level
    covers: [baba.level.shift]
    note: It tries both steps in one round, and the later one decides.
    board: |
      rock+belt  .   .
      .          .   .
      .          .   .
      LEVEL      IS  SHIFT
      BELT       IS  SHIFT
    steps:
      - do: wait
        expect:
          board: |
            .          .   .
            rock+belt  .   .
            .          .   .
            LEVEL      IS  SHIFT
            BELT       IS  SHIFT

  - id: baba/level/reversed-you-waits
    title: A level that is YOU and REVERSE does not move on a wait
    covers: [baba.level.you, baba.level.reverse]
    board: |
      LEVEL  IS  YOU  AND  REVERSE
    steps:
      - do: [up, wait]
        expect:
          level: { x: 0, y: 1, dir: down }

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
