suite: baba
versions: [480]
cases:
  - id: baba/has/eaten-drop-together
    title: In 480 objects eaten by overlap all drop while the others are still there
    covers: [baba.has.conditional, baba.has.eaten-together]
    board: |
      keke+rock*2  .    .     .    .
      KEKE         EAT  ROCK  .    .
      .            .    .     .    .
      ROCK         ON   ROCK  HAS  KEY
    steps:
      - do: wait
        expect:
          board: |
            keke+key*2  .  .  .  .
