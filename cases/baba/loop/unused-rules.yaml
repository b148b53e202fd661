suite: baba
versions: [448, 480]
cases:
  - id: baba/loop/colour-rule-loops
    title: A colour rule whose tests nest too deep ends in an infinite loop, though nothing uses it
    covers: [baba.loop.unused-rule]
    note: The stacks give 80 rules, each of which feels the next.
    board: |
      ROCK*4  FEELING*4  RED  IS  RED*5
      rock    .          .    .   .
      .       .          .    .   .
      ROCK    IS         RED  .   .
    steps:
      - do: wait
        expect:
          status: infinite-loop
      - do: undo
        expect:
          status: playing

  - id: baba/loop/phantom-rule-loops
    title: A PHANTOM rule whose tests nest too deep loops, though its object never moves
    covers: [baba.loop.unused-rule]
    board: |
      ROCK*4  FEELING*4  PHANTOM  IS  PHANTOM*5
      rock    .          .        .   .
      .       .          .        .   .
      ROCK    IS         PHANTOM  .   .
    steps:
      - do: wait
        expect:
          status: infinite-loop

  - id: baba/loop/unused-rule-is-not-tested
    title: The same rules with BEST, which the game never looks up, do not loop
    covers: [baba.word.best]
    contrasts: [baba.loop.unused-rule]
    board: |
      ROCK*4  FEELING*4  BEST  IS  BEST*5
      rock    .          .     .   .
      .       .          .     .   .
      ROCK    IS         BEST  .   .
    steps:
      - do: wait
        expect:
          status: playing

  - id: baba/loop/negative-level-rule-loops
    title: A negative rule about LEVEL is tested for the whole level, and can loop
    versions: [448]
    covers: [baba.loop.unused-rule]
    note: The second POWERED forgets that LEVEL IS POWER is being tested.
    board: |
      LEVEL    IS   POWER    .      .   .    .
      POWERED  AND  POWERED  LEVEL  IS  NOT  POWER
    steps:
      - do: wait
        expect:
          status: infinite-loop

  - id: baba/loop/level-as-target-loops
    title: A rule with LEVEL as its target is tested for the whole level, and can loop
    versions: [448]
    covers: [baba.loop.unused-rule]
    board: |
      NOT      POWERED  AND  POWERED  LEVEL  IS  POWER
      .        .        .    .        .      .   .
      POWERED  ROCK     IS   LEVEL    .      .   .
    steps:
      - do: wait
        expect:
          status: infinite-loop
