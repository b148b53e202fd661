suite: baba
versions: [480]
cases:
  - id: baba/hold/carrier-melts-between-steps
    title: A passenger stays where its carrier was destroyed after the first step
    covers: [baba.hold.release, baba.hold.order]
    board: |
      box+rock  lava  .    .    .     .    .
      BOX       IS    YOU  AND  HOLD  AND  MELT
      LAVA      IS    HOT  .    .     .    .
    steps:
      - do: [wait, right]
        expect:
          board: |
            .  lava+rock  .  .  .  .  .

  - id: baba/hold/collected-passenger-returns-carried
    title: A passenger that is removed after the second step comes back from undo still carried
    covers: [baba.hold.undo]
    board: |
      box+rock  .     .     .    .
      BOX       IS    YOU   AND  HOLD
      NOT       IDLE  ROCK  IS   BONUS
    steps:
      - do: [wait, right, undo, right]
        expect:
          board: |
            .  box  .  .  .

  - id: baba/hold/sunk-passenger-returns-free
    title: A passenger that is destroyed on its carrier between the two steps comes back from undo free
    covers: [baba.hold.undo]
    board: |
      box+rock  .       .    .    .     .    .
      BOX       IS      YOU  AND  HOLD  AND  SAFE
      BOX       FACING  UP   IS   SINK  .    .
    steps:
      - do: [wait, up, undo, right]
        expect:
          board: |
            rock  box  .  .  .  .  .
