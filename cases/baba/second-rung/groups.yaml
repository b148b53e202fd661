suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/group-passes-property
    title: A member of GROUP has its property
    covers: [baba.word.group]
    board: |
      baba   rock  .
      .      .     .
      BABA   IS    YOU
      ROCK   IS    GROUP
      GROUP  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock

  - id: baba/second-rung/group-skips-others
    title: A kind that is not in GROUP does not get its property
    covers: [baba.word.group]
    board: |
      baba   box  .
      .      .    .
      BABA   IS   YOU
      ROCK   IS   GROUP
      GROUP  IS   PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+box  .

  - id: baba/second-rung/group-has-two-members
    title: Every member of GROUP gets its property, and not only the first
    covers: [baba.word.group]
    board: |
      baba   keke  .
      .      .     .
      BABA   IS    GROUP
      KEKE   IS    GROUP
      .      .     .
      GROUP  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            .     .     .
            baba  keke  .

  - id: baba/second-rung/group-has-two-properties
    title: A member of GROUP gets every one of its properties
    covers: [baba.word.group]
    board: |
      baba   .   .
      .      .   .
      BABA   IS  GROUP
      .      .   .
      GROUP  IS  YOU
      .      .   .
      GROUP  IS  WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/group-transforms-nothing
    title: ROCK IS GROUP does not turn a rock into anything
    covers: [baba.word.group]
    board: |
      baba  .   rock
      .     .   .
      BABA  IS  YOU
      ROCK  IS  GROUP
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock

  - id: baba/second-rung/group-shares-no-own-rules
    title: A member of GROUP does not get the rules of another member
    covers: [baba.word.group]
    board: |
      baba  box  .
      .     .    .
      BABA  IS   YOU
      ROCK  IS   GROUP
      BOX   IS   GROUP
      ROCK  IS   STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba+box  .

  - id: baba/second-rung/group-is-joined
    title: A kind that joins GROUP by a push has its property from then on
    covers: [baba.word.group]
    board: |
      baba   ROCK  .     IS  GROUP
      .      rock  .     .   .
      .      .     .     .   .
      BABA   IS    YOU   .   .
      GROUP  IS    STOP  .   .
    steps:
      - do: [right, down]
        expect:
          board: |
            .  baba  ROCK  IS  GROUP
            .  rock  .     .   .

  - id: baba/second-rung/group-is-left
    title: A kind that leaves GROUP by a push loses its property
    covers: [baba.word.group]
    board: |
      baba   ROCK   .
      rock   IS     .
      .      GROUP  .
      .      .      .
      BABA   IS     YOU
      .      .      .
      GROUP  IS     STOP
    steps:
      - do: [right, left, down]
        expect:
          board: |
            .          .   ROCK
            rock+baba  IS  .

  - id: baba/second-rung/group-is-noun
    title: GROUP IS KEY turns its members into keys
    covers: [baba.word.group]
    board: |
      baba  GROUP  .      IS  KEY
      .     .      .      .   .
      rock  box    .      .   .
      .     .      .      .   .
      BABA  IS     YOU    .   .
      ROCK  IS     GROUP  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  GROUP  IS  KEY
            .    .     .      .   .
            key  box   .      .   .

  - id: baba/second-rung/group2-passes-property
    title: A member of GROUP2 has its property
    covers: [baba.word.group2]
    board: |
      baba    rock  .
      .       .     .
      BABA    IS    YOU
      ROCK    IS    GROUP2
      GROUP2  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock

  - id: baba/second-rung/group2-skips-others
    title: A kind that is not in GROUP2 does not get its property
    covers: [baba.word.group2]
    board: |
      baba    box  .
      .       .    .
      BABA    IS   YOU
      ROCK    IS   GROUP2
      GROUP2  IS   PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+box  .

  - id: baba/second-rung/group2-has-two-members
    title: Every member of GROUP2 gets its property, and not only the first
    covers: [baba.word.group2]
    board: |
      baba    keke  .
      .       .     .
      BABA    IS    GROUP2
      KEKE    IS    GROUP2
      .       .     .
      GROUP2  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            .     .     .
            baba  keke  .

  - id: baba/second-rung/group2-has-two-properties
    title: A member of GROUP2 gets every one of its properties
    covers: [baba.word.group2]
    board: |
      baba    .   .
      .       .   .
      BABA    IS  GROUP2
      .       .   .
      GROUP2  IS  YOU
      .       .   .
      GROUP2  IS  WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/group2-transforms-nothing
    title: ROCK IS GROUP2 does not turn a rock into anything
    covers: [baba.word.group2]
    board: |
      baba  .   rock
      .     .   .
      BABA  IS  YOU
      ROCK  IS  GROUP2
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock

  - id: baba/second-rung/group2-shares-no-own-rules
    title: A member of GROUP2 does not get the rules of another member
    covers: [baba.word.group2]
    board: |
      baba  box  .
      .     .    .
      BABA  IS   YOU
      ROCK  IS   GROUP2
      BOX   IS   GROUP2
      ROCK  IS   STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba+box  .

  - id: baba/second-rung/group2-is-joined
    title: A kind that joins GROUP2 by a push has its property from then on
    covers: [baba.word.group2]
    board: |
      baba    ROCK  .     IS  GROUP2
      .       rock  .     .   .
      .       .     .     .   .
      BABA    IS    YOU   .   .
      GROUP2  IS    STOP  .   .
    steps:
      - do: [right, down]
        expect:
          board: |
            .  baba  ROCK  IS  GROUP2
            .  rock  .     .   .

  - id: baba/second-rung/group2-is-left
    title: A kind that leaves GROUP2 by a push loses its property
    covers: [baba.word.group2]
    board: |
      baba    ROCK    .
      rock    IS      .
      .       GROUP2  .
      .       .       .
      BABA    IS      YOU
      .       .       .
      GROUP2  IS      STOP
    steps:
      - do: [right, left, down]
        expect:
          board: |
            .          .   ROCK
            rock+baba  IS  .

  - id: baba/second-rung/group2-is-noun
    title: GROUP2 IS KEY turns its members into keys
    covers: [baba.word.group2]
    board: |
      baba  GROUP2  .       IS  KEY
      .     .       .       .   .
      rock  box     .       .   .
      .     .       .       .   .
      BABA  IS      YOU     .   .
      ROCK  IS      GROUP2  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  GROUP2  IS  KEY
            .    .     .       .   .
            key  box   .       .   .

  - id: baba/second-rung/group3-passes-property
    title: A member of GROUP3 has its property
    covers: [baba.word.group3]
    board: |
      baba    rock  .
      .       .     .
      BABA    IS    YOU
      ROCK    IS    GROUP3
      GROUP3  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock

  - id: baba/second-rung/group3-skips-others
    title: A kind that is not in GROUP3 does not get its property
    covers: [baba.word.group3]
    board: |
      baba    box  .
      .       .    .
      BABA    IS   YOU
      ROCK    IS   GROUP3
      GROUP3  IS   PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+box  .

  - id: baba/second-rung/group3-has-two-members
    title: Every member of GROUP3 gets its property, and not only the first
    covers: [baba.word.group3]
    board: |
      baba    keke  .
      .       .     .
      BABA    IS    GROUP3
      KEKE    IS    GROUP3
      .       .     .
      GROUP3  IS    YOU
    steps:
      - do: down
        expect:
          board: |
            .     .     .
            baba  keke  .

  - id: baba/second-rung/group3-has-two-properties
    title: A member of GROUP3 gets every one of its properties
    covers: [baba.word.group3]
    board: |
      baba    .   .
      .       .   .
      BABA    IS  GROUP3
      .       .   .
      GROUP3  IS  YOU
      .       .   .
      GROUP3  IS  WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/group3-transforms-nothing
    title: ROCK IS GROUP3 does not turn a rock into anything
    covers: [baba.word.group3]
    board: |
      baba  .   rock
      .     .   .
      BABA  IS  YOU
      ROCK  IS  GROUP3
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock

  - id: baba/second-rung/group3-shares-no-own-rules
    title: A member of GROUP3 does not get the rules of another member
    covers: [baba.word.group3]
    board: |
      baba  box  .
      .     .    .
      BABA  IS   YOU
      ROCK  IS   GROUP3
      BOX   IS   GROUP3
      ROCK  IS   STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba+box  .

  - id: baba/second-rung/group3-is-joined
    title: A kind that joins GROUP3 by a push has its property from then on
    covers: [baba.word.group3]
    board: |
      baba    ROCK  .     IS  GROUP3
      .       rock  .     .   .
      .       .     .     .   .
      BABA    IS    YOU   .   .
      GROUP3  IS    STOP  .   .
    steps:
      - do: [right, down]
        expect:
          board: |
            .  baba  ROCK  IS  GROUP3
            .  rock  .     .   .

  - id: baba/second-rung/group3-is-left
    title: A kind that leaves GROUP3 by a push loses its property
    covers: [baba.word.group3]
    board: |
      baba    ROCK    .
      rock    IS      .
      .       GROUP3  .
      .       .       .
      BABA    IS      YOU
      .       .       .
      GROUP3  IS      STOP
    steps:
      - do: [right, left, down]
        expect:
          board: |
            .          .   ROCK
            rock+baba  IS  .

  - id: baba/second-rung/group3-is-noun
    title: GROUP3 IS KEY turns its members into keys
    covers: [baba.word.group3]
    board: |
      baba  GROUP3  .       IS  KEY
      .     .       .       .   .
      rock  box     .       .   .
      .     .       .       .   .
      BABA  IS      YOU     .   .
      ROCK  IS      GROUP3  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  GROUP3  IS  KEY
            .    .     .       .   .
            key  box   .       .   .
