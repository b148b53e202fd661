suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/party-is-no-obstacle
    title: PARTY neither blocks, harms nor transforms
    covers: [baba.word.party]
    board: |
      baba  rock  .
      BABA  IS    YOU
      BABA  IS    PARTY
      ROCK  IS    PARTY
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

  - id: baba/second-rung/party-takes-no-property-away
    title: PARTY does not take the place of a property that is given before or after it
    covers: [baba.word.party, baba.word.push]
    board: |
      baba  rock  box    .
      BABA  IS    YOU    .
      ROCK  IS    PUSH   .
      ROCK  IS    PARTY  .
      BOX   IS    PARTY  .
      BOX   IS    PUSH   .
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  box

  - id: baba/second-rung/party-player-wins
    title: A player that is PARTY wins on a flag that is not
    covers: [baba.word.party, baba.word.win]
    board: |
      baba  flag  .
      BABA  IS    YOU
      BABA  IS    PARTY
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/second-rung/party-does-not-protect
    title: A player that is PARTY is defeated by a skull that is PARTY too
    covers: [baba.word.party, baba.word.defeat]
    board: |
      baba   skull  .
      BABA   IS     YOU
      BABA   IS     PARTY
      SKULL  IS     PARTY
      SKULL  IS     DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  skull  .

  - id: baba/second-rung/party-is-transformed
    title: A rock that is PARTY turns into one key, and nothing else
    covers: [baba.word.party, baba.change.outcomes]
    board: |
      baba  ROCK  .      IS  KEY
      rock  .     .      .   .
      BABA  IS    YOU    .   .
      ROCK  IS    PARTY  .   .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  IS  KEY
            key  .     .     .   .

  - id: baba/second-rung/party-pushed-into-a-sentence
    title: The word PARTY is pushed, and ends the rule whose target it pushes out
    covers: [baba.word.party, baba.basics.rules-follow-text]
    board: |
      .     .   baba   wall
      .     .   PARTY  .
      WALL  IS  STOP   .
      .     .   .      .
      BABA  IS  YOU    .
    steps:
      - do: [down, right, up]
        expect:
          board: |
            .     .   .      baba+wall
            .     .   .      .
            WALL  IS  PARTY  .
            .     .   STOP   .

  - id: baba/second-rung/party-is-no-subject
    title: PARTY IS PUSH does not make what is PARTY pushable
    covers: [baba.word.party, baba.grammar.sentence]
    board: |
      baba   rock  .
      BABA   IS    YOU
      ROCK   IS    PARTY
      PARTY  IS    PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/party-is-no-condition
    title: PARTY in front of a sentence is a stray word, and no condition
    covers: [baba.basics.reading]
    board: |
      baba   .     .   .
      PARTY  BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
