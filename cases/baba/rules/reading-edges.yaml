suite: baba
versions: [448, 480]
cases:
  - id: baba/rules/word-all-supports-itself
    title: A WORD rule that ALL gets through two groups is supported
    covers: [baba.rules.word-support]
    contrasts: [baba.rules.word-unsupported-freeze]
    note: The word ALL is itself a member. Its WORD rule has no text ALL among its words, but has the subject ALL.
    board: |
      rock    IS  RED
      .       .   .
      ROCK    IS  YOU
      .       .   .
      ALL     IS  GROUP
      .       .   .
      GROUP   IS  GROUP2
      .       .   .
      GROUP2  IS  WORD
    expect:
      rules: { $includes: [rock is red] }
    steps:
      - do: down
        expect:
          rules: [rock is you, all is group, group is group2, group2 is word]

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
