suite: baba
versions: [448, 480]
cases:
  - id: baba/grammar/word-is-not-its-object
    title: ROCK IS STOP says nothing about the word ROCK, which is pushed like any text
    covers: [baba.base.text-push]
    board: |
      baba  ROCK  .
      .     .     .
      BABA  IS    YOU
      ROCK  IS    STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba  ROCK

  - id: baba/grammar/property-is-nobodys-name
    title: WIN IS STOP does not make a WIN object STOP
    covers: [baba.grammar.sentence]
    board: |
      baba  flag  .
      .     .     .
      BABA  IS    YOU
      FLAG  IS    WIN
      .     .     .
      WIN   IS    STOP
    steps:
      - do: right
        expect:
          status: won

  - id: baba/grammar/not-on-walks-up
    title: A player that is NOT ON a tile walks until it is
    covers: [baba.word.not, baba.word.on]
    board: |
      baba  tile  .   .     .   .
      .     .     .   .     .   .
      BABA  NOT   ON  TILE  IS  YOU
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba+tile  .  .  .  .

  - id: baba/grammar/not-near-walks-up
    title: A player that is NOT NEAR a tile walks until it is
    covers: [baba.word.not, baba.word.near]
    board: |
      baba  .    tile  .     .   .
      .     .    .     .     .   .
      BABA  NOT  NEAR  TILE  IS  YOU
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba  tile  .  .  .

  - id: baba/grammar/not-facing-walks-up
    title: A player that is NOT FACING a tile walks until it is
    covers: [baba.word.not, baba.word.facing]
    board: |
      baba  .    tile    .     .   .
      .     .    .       .     .   .
      BABA  NOT  FACING  TILE  IS  YOU
    steps:
      - do: [right, right]
        expect:
          board: |
            .  baba  tile  .  .  .

  - id: baba/grammar/and-of-arguments-needs-both
    title: NEAR ROCK AND KEY is one rule that needs both, and not a rule for each
    covers: [baba.cond.claiming, baba.grammar.and]
    board: |
      rock  baba  key   .    rock  baba  .
      .     .     .     .    .     .     .
      BABA  NEAR  ROCK  AND  KEY   IS    YOU
    steps:
      - do: down
        expect:
          board: |
            rock  .     key  .  rock  baba  .
            .     baba  .    .  .     .     .

  - id: baba/grammar/property-begins-no-rule
    title: A line that begins with a property gives no rule
    covers: [baba.grammar.sentence]
    board: |
      BABA  IS  YOU   IS  WIN
      .     .   .     .   .
      STOP  IS  PUSH  .   .
    steps:
      - do: up
        expect:
          rules: [baba is you]

  - id: baba/grammar/on-two-nouns-needs-both
    title: ON ROCK AND KEY does not hold on a rock alone
    covers: [baba.cond.claiming, baba.grammar.and]
    board: |
      baba  rock  key   .    .    .   .
      .     .     .     .    .    .   .
      BABA  IS    YOU   .    .    .   .
      BABA  ON    ROCK  AND  KEY  IS  WIN
    steps:
      - do: right
        expect:
          status: playing

  - id: baba/grammar/facing-two-nouns-needs-both
    title: FACING ROCK AND KEY does not hold before a rock alone
    covers: [baba.cond.claiming, baba.grammar.and]
    board: |
      baba  .       rock  key  .    .   .
      .     .       .     .    .    .   .
      BABA  IS      YOU   .    .    .   .
      BABA  FACING  ROCK  AND  KEY  IS  WIN
    steps:
      - do: right
        expect:
          status: playing

  - id: baba/grammar/facing-a-direction-by-the-key
    title: FACING DOWN holds once the key has turned the player down
    covers: [baba.grammar.facing-arguments]
    board: |
      baba  .       .     .   .
      .     .       .     .   .
      BABA  IS      YOU   .   .
      BABA  FACING  DOWN  IS  WIN
    steps:
      - do: right
        expect:
          status: playing
      - do: down
        expect:
          status: won
