suite: baba
versions: [448, 480]
cases:
  - id: baba/group/negated-exclusion-admits-nobody
    title: NOT BABA IS NOT GROUP makes nothing a member
    covers: [baba.rules.not-target]
    board: |
      baba   water  .     .    .
      BABA   IS     YOU   .    .
      .      .      .     .    .
      GROUP  IS     SINK  .    .
      .      .      .     .    .
      NOT    BABA   IS    NOT  GROUP
    steps:
      - do: right
        expect:
          board: |
            .  baba+water  .  .  .
