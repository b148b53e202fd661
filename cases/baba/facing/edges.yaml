suite: baba
versions: [448, 480]
cases:
  - id: baba/facing/follow-crowd-last-wins
    title: Of many candidates that are equally near, FOLLOW faces the one with the highest ID
    covers: [baba.facing.follow]
    note: Four rocks are two tiles away, and the one to the right comes last.
    board: |
      rock  .       .        .  rock
      .     .       rock     .  .
      rock  .       .        .  .
      rock  .       keke:up  .  rock
      rock  .       .        .  .
      rock  .       rock     .  .
      rock  .       .        .  .
      rock  .       .        .  rock
      KEKE  FOLLOW  ROCK     .  .
    expect:
      board: |
        rock  .  .           .  rock
        .     .  rock        .  .
        rock  .  .           .  .
        rock  .  keke:right  .  rock
