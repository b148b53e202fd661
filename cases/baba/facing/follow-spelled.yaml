suite: baba
versions: [448, 480]
cases:
  - id: baba/facing/spelled-text-is-not-followed
    title: FOLLOW does nothing while its target is a TEXT that is only spelled
    covers: [baba.parse.spelled-text-unknown]
    board: |
      keke:up  .       .  .  .  .
      KEKE     FOLLOW  T  E  X  T
    steps:
      - do: wait
        expect:
          board: |
            keke:up  .  .  .  .  .
