suite: baba
versions: [480]
cases:
  - id: baba/second-rung/power2-is-no-obstacle
    title: POWER2 neither blocks, harms nor transforms
    covers: [baba.word.you]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    POWER2
      ROCK  IS    POWER2
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba+rock  .
      - do: right
        expect:
          board: |
            .  rock  baba

  - id: baba/second-rung/power2-takes-no-property-away
    title: POWER2 does not take the place of a property that is given before or after it
    covers: [baba.word.push]
    board: |
      baba  rock  box     .
      BABA  IS    YOU     .
      ROCK  IS    PUSH    .
      ROCK  IS    POWER2  .
      BOX   IS    POWER2  .
      BOX   IS    PUSH    .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/power2-player-wins
    title: A player that is POWER2 wins on a flag that is not
    covers: [baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    POWER2
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/power2-does-not-protect
    title: A player that is POWER2 is defeated by a skull that is POWER2 too
    covers: [baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     POWER2
      SKULL  IS     POWER2
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/power2-is-transformed
    title: A rock that is POWER2 turns into one key, and nothing else
    covers: [baba.change.outcomes]
    board: |
      baba  ROCK  .       IS  KEY
      rock  .     .       .   .
      BABA  IS    YOU     .   .
      ROCK  IS    POWER2  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/power2-pushed-into-a-sentence
    title: The word POWER2 is pushed, and ends the rule whose target it pushes out
    covers: [baba.basics.rules-follow-text]
    board: |
      .     .   baba    wall
      .     .   POWER2  .
      WALL  IS  STOP    .
      .     .   .       .
      BABA  IS  YOU     .
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .   .       baba+wall
            .     .   .       .
            WALL  IS  POWER2  .
            .     .   STOP    .

  - id: baba/second-rung/power2-is-no-subject
    title: POWER2 IS PUSH does not make what is POWER2 pushable
    covers: [baba.grammar.sentence]
    board: |
      baba    rock  .
      BABA    IS    YOU
      ROCK    IS    POWER2
      POWER2  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/power2-is-no-condition
    title: POWER2 in front of a sentence is a stray word, and no condition
    covers: [baba.basics.reading]
    board: |
      baba    .     .   .
      POWER2  BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
