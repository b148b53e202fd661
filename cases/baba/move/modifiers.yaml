suite: baba
versions: [448, 480]
cases:
  - id: baba/move/reversed-you
    title: A REVERSE YOU object faces the key and pushes the other way
    covers: [baba.move.reverse]
    board: |
      .     box  baba     .
      .     .    .        .
      BABA  IS   YOU      .
      BABA  IS   REVERSE  .
      BOX   IS   PUSH     .
    steps:
      - do: right
        expect:
          board: |
            box:left  baba:right  .  .

  - id: baba/move/reversed-twice
    title: Two REVERSE rules cancel
    covers: [baba.move.reverse]
    board: |
      .     baba  .
      .     keke  .
      .     .     .
      BABA  IS    YOU
      KEKE  IS    YOU
      BABA  IS    REVERSE
      BABA  IS    REVERSE
      KEKE  IS    REVERSE
    steps:
      - do: right
        expect:
          board: |
            .     .  baba
            keke  .  .

  - id: baba/move/reversed-mover-bounces
    title: A REVERSE MOVE object backs into a wall, turns around and backs away
    covers: [baba.move.reverse]
    board: |
      wall  .   keke
      .     .   .
      KEKE  IS  MOVE
      KEKE  IS  REVERSE
      WALL  IS  STOP
    steps:
      - do: wait
        expect:
          board: |
            wall  keke:right  .
      - do: wait
        expect:
          board: |
            wall  .  keke:left

  - id: baba/move/reversed-nudge
    title: REVERSE turns a nudge around
    covers: [baba.move.reverse]
    board: |
      .     .   .
      keke  .   .
      .     .   .
      .     .   .
      KEKE  IS  NUDGEDOWN
      KEKE  IS  REVERSE
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .
            .     .  .
            .     .  .

  - id: baba/move/reversed-fear
    title: A frightened REVERSE object backs onto what it fears
    covers: [baba.move.reverse]
    board: |
      rock  keke  .
      .     .     .
      KEKE  FEAR  ROCK
      KEKE  IS    REVERSE
    steps:
      - do: wait
        expect:
          board: |
            rock+keke:right  .  .

  - id: baba/move/phantom-does-not-push
    title: A PHANTOM mover walks through PUSH and PULL objects
    covers: [baba.move.phantom]
    board: |
      baba  box  rock
      .     .    .
      BABA  IS   YOU
      BABA  IS   PHANTOM
      BOX   IS   PUSH
      ROCK  IS   PULL
    steps:
      - do: right
        expect:
          board: |
            .  baba+box  rock
      - do: right
        expect:
          board: |
            .  box  baba+rock

  - id: baba/move/phantom-obstacles-stay-solid
    title: A PHANTOM object is pushed, and a PHANTOM wall blocks
    covers: [baba.move.phantom]
    board: |
      baba  wall  .
      baba  box   .
      .     .     .
      BABA  IS    YOU
      WALL  IS    STOP
      WALL  IS    PHANTOM
      BOX   IS    PUSH
      BOX   IS    PHANTOM
    steps:
      - do: right
        expect:
          board: |
            baba  wall  .
            .     baba  box

  - id: baba/move/phantom-pushed-into-wall
    title: A PHANTOM object is pushed into a wall
    covers: [baba.move.phantom]
    board: |
      baba  box  wall
      .     .    .
      BABA  IS   YOU
      BOX   IS   PUSH
      BOX   IS   PHANTOM
      WALL  IS   STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba  box+wall

  - id: baba/move/phantom-eats-nothing-in-passing
    title: A PHANTOM mover does not eat on a tile that it passes through
    covers: [baba.move.phantom]
    board: |
      keke  rock  .
      .     .     .
      KEKE  IS    MOVE
      KEKE  IS    MOVE
      KEKE  IS    PHANTOM
      KEKE  EAT   ROCK
    steps:
      - do: wait
        expect:
          board: |
            .  rock  keke

  - id: baba/move/phantom-swapper-swaps-only-swap
    title: A PHANTOM SWAP mover swaps only with objects that are SWAP themselves
    covers: [baba.move.phantom]
    board: |
      baba  rock+key  .
      .     .         .
      BABA  IS        YOU
      BABA  IS        PHANTOM
      BABA  IS        SWAP
      KEY   IS        SWAP
    steps:
      - do: right
        expect:
          board: |
            key  baba+rock  .

  - id: baba/move/swapped-onto-border
    title: An object swapped with a PHANTOM mover that comes back from the border is lost there
    covers: [baba.move.phantom, baba.border.destroys]
    board: |
      baba+rock  .   .
      .          .   .
      BABA       IS  YOU
      BABA       IS  PHANTOM
      BABA       IS  NUDGERIGHT
      ROCK       IS  SWAP
    steps:
      - do: left
        expect:
          board: |
            baba  .  .

  - id: baba/move/sleeping-you-does-not-turn
    title: A SLEEP YOU object neither moves nor turns
    covers: [baba.move.sleep]
    board: |
      .     baba  .
      .     keke  .
      .     .     .
      BABA  IS    YOU
      KEKE  IS    YOU
      BABA  IS    SLEEP
    steps:
      - do: left
        expect:
          board: |
            .     baba:right  .
            keke  .           .

  - id: baba/move/sleeping-self-movers
    title: MOVE, AUTO, CHILL and NUDGE leave a SLEEP object as it is
    covers: [baba.move.sleep]
    board: |
      keke  .   .
      me    .   .
      .     .   .
      KEKE  IS  MOVE
      KEKE  IS  AUTO
      KEKE  IS  CHILL
      KEKE  IS  NUDGERIGHT
      KEKE  IS  SLEEP
      ME    IS  MOVE
    steps:
      - do: wait
        expect:
          board: |
            keke:right  .   .
            .           me  .

  - id: baba/move/sleeper-is-not-afraid
    title: A SLEEP object neither flees nor turns away
    covers: [baba.move.sleep]
    board: |
      .     keke  rock   me  .
      .     .     .      .   .
      KEKE  FEAR  ROCK   .   .
      ME    FEAR  ROCK   .   .
      KEKE  IS    SLEEP  .   .
    steps:
      - do: wait
        expect:
          board: |
            .  keke:right  rock  .  me

  - id: baba/move/sleeper-is-carried
    title: A SLEEP object is pushed, shifted, teleported and dropped
    covers: [baba.move.sleep]
    board: |
      baba  box  belt   ice  .          ice  .  .
      .     .    .      .    .          .    .  .
      BABA  IS   YOU    .    .          .    .  .
      BOX   IS   SLEEP  .    .          .    .  .
      BOX   IS   PUSH   .    .          .    .  .
      BELT  IS   SHIFT  .    .          .    .  .
      ICE   IS   TELE   .    .          .    .  .
      BOX   ON   ICE    IS   FALLRIGHT  .    .  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  belt  ice  .  ice  .  box
