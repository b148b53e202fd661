suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/green-is-no-obstacle
    title: GREEN neither blocks, harms nor transforms
    covers: [baba.word.green]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    GREEN
      ROCK  IS    GREEN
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

  - id: baba/second-rung/green-takes-no-property-away
    title: GREEN does not take the place of a property that is given before or after it
    covers: [baba.word.green, baba.word.push]
    board: |
      baba  rock  box    .
      BABA  IS    YOU    .
      ROCK  IS    PUSH   .
      ROCK  IS    GREEN  .
      BOX   IS    GREEN  .
      BOX   IS    PUSH   .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/green-player-wins
    title: A player that is GREEN wins on a flag that is not
    covers: [baba.word.green, baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    GREEN
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/green-does-not-protect
    title: A player that is GREEN is defeated by a skull that is GREEN too
    covers: [baba.word.green, baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     GREEN
      SKULL  IS     GREEN
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/green-is-transformed
    title: A rock that is GREEN turns into one key, and nothing else
    covers: [baba.word.green, baba.change.outcomes]
    board: |
      baba  ROCK  .      IS  KEY
      rock  .     .      .   .
      BABA  IS    YOU    .   .
      ROCK  IS    GREEN  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/green-pushed-into-a-sentence
    title: The word GREEN is pushed, and ends the rule whose target it pushes out
    covers: [baba.word.green, baba.basics.rules-follow-text]
    board: |
      .     .   baba   wall
      .     .   GREEN  .
      WALL  IS  STOP   .
      .     .   .      .
      BABA  IS  YOU    .
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .   .      baba+wall
            .     .   .      .
            WALL  IS  GREEN  .
            .     .   STOP   .

  - id: baba/second-rung/green-is-no-subject
    title: GREEN IS PUSH does not make what is GREEN pushable
    covers: [baba.word.green, baba.grammar.sentence]
    board: |
      baba   rock  .
      BABA   IS    YOU
      ROCK   IS    GREEN
      GREEN  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/green-is-no-condition
    title: GREEN in front of a sentence is a stray word, and no condition
    covers: [baba.basics.reading]
    board: |
      baba   .     .   .
      GREEN  BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
