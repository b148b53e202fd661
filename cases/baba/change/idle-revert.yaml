suite: baba
versions: [480]
cases:
  - id: baba/change/idle-revert-yields
    title: In 480 a REVERT with nothing to revert to leaves the other transformations to apply
    covers: [baba.change.idle-revert]
    board: |
      rock  .   .       .    .
      ROCK  IS  REVERT  AND  KEKE
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .  .  .
