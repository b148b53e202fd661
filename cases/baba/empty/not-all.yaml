suite: baba
cases:
  - id: baba/empty/first-fill-stops-the-rest
    title: What EMPTY IS ALL makes on one tile can make EMPTY IS NOT ALL true for the whole level, and stop the rest
    covers: [baba.empty.not-all-asks-level]
    board: |
      .      tile    .     tile  tile  tile
      EMPTY  IS      ALL   tile  tile  tile
      EMPTY  NEXTTO  FLAG  IS    NOT   ALL
    steps:
      - do: wait
        expect:
          board: |
            flag+tile  tile  .  tile  tile  tile
