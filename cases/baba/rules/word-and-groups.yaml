suite: baba
versions: [448, 480]
cases:
  - id: baba/rules/word-on-group
    title: A WORD rule can have a group in its condition
    covers: [baba.rules.word-group-condition]
    board: |
      rock+flag  IS  WIN    .   .
      .          .   .      .   .
      FLAG       IS  GROUP  .   .
      ROCK       ON  GROUP  IS  WORD
    expect:
      rules: [rock is win, flag is group, rock on group is word]

  - id: baba/rules/word-leaves-group
    title: An object stops being a word when it leaves the member that it was near
    covers: [baba.rules.word-group-condition]
    board: |
      baba  IS    YOU    .   .
      flag  .     .      .   .
      FLAG  IS    GROUP  .   .
      BABA  NEAR  GROUP  IS  WORD
    steps:
      - do: up
        expect:
          rules:
            $includes: [baba is you]
      - do: down
        expect:
          rules:
            $excludes: [baba is you]

  - id: baba/rules/mimicked-membership-supports-word
    title: A noun that is in a group by MIMIC is a word under GROUP IS WORD
    covers: [baba.rules.word-mimicked-member]
    note: >-
      The derived KEKE IS WORD has no text KEKE among its words. It stands only because its membership is a mimic copy.
    board: |
      keke   IS     WIN
      .      .      .
      KEKE   MIMIC  BABA
      .      .      .
      BABA   IS     GROUP
      .      .      .
      GROUP  IS     WORD
    steps:
      - do: wait
        expect:
          rules:
            $includes: [keke is win]

  - id: baba/rules/written-membership-supports-word
    title: A noun that is in a group by its own text is a word under GROUP IS WORD
    covers: [baba.word.word, baba.group.property]
    contrasts: [baba.rules.word-mimicked-member]
    board: |
      keke   IS  WIN
      .      .   .
      KEKE   IS  GROUP
      .      .   .
      GROUP  IS  WORD
    expect:
      rules:
        $includes: [keke is win]
