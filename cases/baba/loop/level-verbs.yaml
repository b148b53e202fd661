suite: baba
versions: [448]
cases:
  - id: baba/loop/level-has-loops
    title: A rule LEVEL HAS is tested for the whole level, and can loop
    covers: [baba.loop.unused-rule]
    board: |
      NOT      POWERED  AND  POWERED  LEVEL  IS  POWER
      .        .        .    .        .      .   .
      POWERED  LEVEL    HAS  ROCK     .      .   .
    steps:
      - do: wait
        expect:
          status: infinite-loop
