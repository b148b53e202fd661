suite: baba
versions: [480]
cases:
  - id: baba/second-rung/become-takes-every-object
    title: ROCK BECOME KEY turns every rock into a key, and leaves the word ROCK
    covers: [baba.word.become]
    board: |
      baba  .       rock  rock
      .     .       .     .
      BABA  IS      YOU   .
      ROCK  BECOME  KEY   .
    steps:
      - do: right
        expect:
          board: |
            .  baba  key  key

  - id: baba/second-rung/become-gives-no-property
    title: BECOME does not take a property
    covers: [baba.grammar.verb-objects]
    board: |
      baba  rock    .
      .     .       .
      BABA  IS      YOU
      ROCK  BECOME  STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba+rock  .

  - id: baba/second-rung/become-in-spite-of-is
    title: ROCK IS ROCK does not keep a rock from becoming a key
    covers: [baba.become.unprotected]
    board: |
      baba  .       rock
      .     .       .
      BABA  IS      YOU
      ROCK  BECOME  KEY
      ROCK  IS      ROCK
    steps:
      - do: right
        expect:
          board: |
            .  baba  key

  - id: baba/second-rung/become-itself-protects-nothing
    title: Under ROCK BECOME ROCK and ROCK IS KEY a rock becomes both
    covers: [baba.become.itself]
    board: |
      baba  .       rock
      .     .       .
      BABA  IS      YOU
      ROCK  BECOME  ROCK
      ROCK  IS      KEY
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock+key

  - id: baba/second-rung/become-once-a-turn
    title: A chain of BECOME rules advances one link a turn
    covers: [baba.word.become]
    board: |
      rock  .       .
      .     .       .
      ROCK  BECOME  KEY
      KEY   BECOME  BOX
    steps:
      - do: right
        expect:
          board: |
            key  .  .
      - do: right
        expect:
          board: |
            box  .  .

  - id: baba/second-rung/become-exchanges
    title: Two kinds that become each other change places
    covers: [baba.word.become]
    board: |
      rock  key     .
      .     .       .
      ROCK  BECOME  KEY
      KEY   BECOME  ROCK
    steps:
      - do: right
        expect:
          board: |
            key  rock  .

  - id: baba/second-rung/become-in-time-to-win
    title: What an object becomes is WIN in the same turn
    covers: [baba.word.become]
    board: |
      baba  rock    .
      .     .       .
      BABA  IS      YOU
      ROCK  BECOME  FLAG
      FLAG  IS      WIN
    steps:
      - do: right
        expect:
          status: won
