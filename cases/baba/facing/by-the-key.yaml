suite: baba
versions: [448, 480]
cases:
  - id: baba/facing/blocked-player-turns
    title: A YOU object that is blocked turns to face the key
    covers: [baba.word.you]
    board: |
      baba  .   .
      BABA  IS  YOU
    steps:
      - do: up
        expect:
          board: |
            baba:up  .  .

  - id: baba/facing/boxed-in-mover-turns
    title: A MOVE object that is blocked both ways is turned around after any key
    covers: [baba.move.bounce]
    board: |
      wall  keke  wall
      KEKE  IS    MOVE
      WALL  IS    STOP
    steps:
      - do: up
        expect:
          board: |
            wall  keke:left  wall

  - id: baba/facing/belt-turns-arrival
    title: An object that a belt carries onto another belt takes that one's facing
    covers: [baba.shift.facing]
    board: |
      baba  belt  belt:down
      .     .     .
      BABA  IS    YOU
      BELT  IS    SHIFT
    steps:
      - do: right
        expect:
          board: |
            .  belt  belt+baba:down

  - id: baba/facing/new-belt-turns-what-is-on-it
    title: An object that ends its step on a belt takes the facing of the belt, though it is not carried
    covers: [baba.shift.facing]
    note: BELT IS SHIFT is formed by this very step, and so too late to move anything.
    board: |
      baba  .   baba  .   .
      belt  .   BELT  .   .
      .     .   .     IS  SHIFT
      .     .   .     .   .
      BABA  IS  YOU   .   .
    steps:
      - do: down
        expect:
          board: |
            .                .  .          .   .
            belt+baba:right  .  baba:down  .   .
            .                .  BELT       IS  SHIFT

  - id: baba/facing/drop-faces-as-the-player-did
    title: What a player drops faces the way of its last key
    covers: [baba.has.drop]
    board: |
      baba   .    .
      skull  .    .
      .      .    .
      BABA   IS   YOU
      BABA   HAS  KEY
      SKULL  IS   DEFEAT
    steps:
      - do: down
        expect:
          board: |
            .               .  .
            skull+key:down  .  .
