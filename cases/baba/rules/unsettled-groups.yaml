suite: baba
versions: [448, 480]
cases:
  - id: baba/rules/unsettled-groups-derive-nothing
    title: Complements that never settle leave no rule for the outsiders of a group
    covers: [baba.loop.complements]
    note: Baba would collect itself in the level's last turn if NOT GROUP IS BONUS reached it.
    board: |
      baba  NOT     .    GROUP  IS  GROUP2  AND  BONUS
      .     .       .    .      .   .       .    .
      NOT   GROUP2  IS   GROUP  .   .       .    .
      .     .       .    .      .   .       .    .
      BABA  IS      YOU  .      .   .       .    .
    steps:
      - do: right
        expect:
          status: infinite-loop
          bonus: false
