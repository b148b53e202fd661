suite: baba
versions: [448, 480]
cases:
  - id: baba/move/giving-up-wakes-nobody
    title: A mover that gives up does not make the others try again
    covers: [baba.move.ranks, baba.move.bounce]
    note: Starting afresh, the second would turn around twice.
    board: |
      wall  keke  wall  .   .
      wall  me    wall  .   .
      KEKE  AND   ME    IS  MOVE
      .     .     .     .   .
      WALL  IS    STOP  .   .
    steps:
      - do: wait
        expect:
          board: |
            wall  keke:left  wall  .  .
            wall  me:left    wall  .  .

  - id: baba/move/pusher-waits-for-the-blocked
    title: A pusher whose way is blocked by another mover turns around with it
    covers: [baba.move.ranks, baba.move.bounce]
    board: |
      .     keke  box   me  wall
      KEKE  AND   ME    IS  MOVE
      .     .     .     .   .
      ME    AND   WALL  IS  STOP
      .     .     .     .   .
      BOX   IS    PUSH  .   .
    steps:
      - do: wait
        expect:
          board: |
            keke:left  box  me:left  .  wall

  - id: baba/move/last-try-after-turning
    title: A mover that is blocked after turning around tries once more when the way clears
    covers: [baba.move.ranks, baba.move.bounce]
    board: |
      .     .   .     keke  keke@1
      KEKE  IS  MOVE  AND   STOP
    steps:
      - do: wait
        expect:
          board: |
            .  .  keke:left  keke:left  .

  - id: baba/move/fear-tie-goes-by-facing
    title: Between two threats, an object that faces up flees up
    covers: [baba.move.fear-tie]
    board: |
      .     .        .
      rock  keke:up  rock
      .     .        .
      KEKE  FEAR     ROCK
    steps:
      - do: wait
        expect:
          board: |
            .     keke  .
            rock  .     rock

  - id: baba/move/unknown-kind-does-not-eat
    title: Text eats nothing in movement while the noun TEXT is unknown
    covers: [baba.move.unknown-kind]
    note: NOT ALL gives text the rule without the word TEXT being in the level.
    board: |
      baba:up  KEKE  wall  .
      .        .     .     .
      BABA     IS    YOU   .
      .        .     .     .
      WALL     IS    STOP  .
      .        .     .     .
      NOT      ALL   EAT   WALL
    steps:
      - do: right
        expect:
          board: |
            baba:right  KEKE  wall  .

  - id: baba/move/push-results-by-direction
    title: A push that fails in one direction does not keep the object from being pushed in another
    covers: [baba.move.push]
    board: |
      .     me:down  .     .   .
      keke  rock     wall  .   .
      .     .        .     .   .
      KEKE  AND      ME    IS  AUTO
      .     .        .     .   .
      ROCK  IS       PUSH  .   .
      .     .        .     .   .
      WALL  IS       STOP  .   .
    steps:
      - do: wait
        expect:
          board: |
            .     .     .     .  .
            keke  me    wall  .  .
            .     rock  .     .  .
