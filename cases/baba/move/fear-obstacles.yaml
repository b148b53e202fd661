suite: baba
versions: [480]
cases:
  - id: baba/move/fear-avoids-the-border
    title: Between two threats, an object does not flee into the border
    covers: [baba.move.fear-obstacles]
    board: |
      rock  keke:up  rock
      .     .        .
      .     .        .
      KEKE  FEAR     ROCK
    steps:
      - do: wait
        expect:
          board: |
            rock  .          rock
            .     keke:down  .

  - id: baba/move/fear-avoids-the-unpushable
    title: Between two threats, an object does not flee toward what it cannot push
    covers: [baba.move.fear-obstacles]
    board: |
      .     box      .
      rock  keke:up  rock
      .     .        .
      .     .        .
      KEKE  FEAR     ROCK
      BOX   IS       PUSH
    steps:
      - do: wait
        expect:
          board: |
            .     box        .
            rock  .          rock
            .     keke:down  .

  - id: baba/move/fear-pushes-the-pushable
    title: Between two threats, an object flees toward what it can push
    covers: [baba.move.fear-tie]
    board: |
      rock  keke:down  rock
      .     box        .
      .     .          .
      KEKE  FEAR       ROCK
      BOX   IS         PUSH
    steps:
      - do: wait
        expect:
          board: |
            rock  .     rock
            .     keke  .
            .     box   .

  - id: baba/move/fear-tests-first-pushable
    title: FEAR tests only the first pushable thing, so a second one can still block the flight
    covers: [baba.move.fear-tie]
    note: The box is a PHANTOM, which passes the push test. The key fails it when Keke tries the step.
    board: |
      .     .          .        .   .
      rock  keke:down  rock     .   .
      .     box+key    .        .   .
      .     wall       .        .   .
      KEKE  FEAR       ROCK     .   .
      BOX   AND        KEY      IS  PUSH
      .     .          .        .   .
      BOX   IS         PHANTOM  .   .
      WALL  IS         STOP     .   .
    steps:
      - do: wait
        expect:
          board: |
            .     .          .     .  .
            rock  keke:down  rock  .  .

  - id: baba/move/fear-no-test-at-a-wall
    title: FEAR makes no push test where there is a wall, so no failure is remembered
    covers: [baba.move.fear-tie, baba.pull.follows]
    board: |
      .     skull  .         .          .     .
      wall  keke   wall+box  baba+belt  .     .
      .     skull  .         .          .     .
      KEKE  FEAR   SKULL     .          .     .
      WALL  AND    BABA      IS         STOP  .
      BOX   IS     PUSH      AND        PULL  .
      BELT  IS     SHIFT     .          .     .
    steps:
      - do: wait
        expect:
          board: |
            .     skull  .     .         .     .
            wall  keke   wall  belt+box  baba  .
