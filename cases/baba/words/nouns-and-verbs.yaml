suite: baba
versions: [448, 480]
cases:
  - id: baba/words/text
    title: TEXT names the words on the board
    covers: [baba.word.text]
    board: |
      ROCK  .   .    .
      .     .   .    .
      TEXT  IS  YOU  .
    steps:
      - do: right
        expect:
          board: |
            .  ROCK  .   .
            .  .     .   .
            .  TEXT  IS  YOU

  - id: baba/words/all
    title: ALL names every kind of object, but not text
    covers: [baba.word.all]
    board: |
      baba  .   .    .
      rock  .   .    .
      .     .   .    .
      ALL   IS  YOU  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
            .  rock  .  .

  - id: baba/words/empty
    title: EMPTY names the tiles that hold nothing
    covers: [baba.word.empty]
    board: |
      .      tile  baba
      .      .     .
      BABA   IS    YOU
      EMPTY  IS    STOP
    steps:
      - do: [left, left]
        expect:
          board: |
            .  baba+tile  .

  - id: baba/words/level
    title: LEVEL names the whole level
    covers: [baba.word.level]
    board: |
      baba   .   .
      .      .   .
      BABA   IS  YOU
      LEVEL  IS  WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/words/group
    title: A rule about GROUP applies to its members only
    covers: [baba.word.group]
    board: |
      baba   .   .
      keke   .   .
      .      .   .
      BABA   IS  GROUP
      GROUP  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .
            keke  .     .

  - id: baba/words/group2
    title: GROUP2 has members of its own
    covers: [baba.word.group2]
    board: |
      baba    .   .
      keke    .   .
      .       .   .
      BABA    IS  GROUP2
      KEKE    IS  GROUP
      GROUP2  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .
            keke  .     .

  - id: baba/words/group3
    title: GROUP3 has members of its own
    covers: [baba.word.group3]
    board: |
      baba    .   .
      keke    .   .
      .       .   .
      BABA    IS  GROUP3
      KEKE    IS  GROUP2
      GROUP3  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .
            keke  .     .

  - id: baba/words/and
    title: AND gives one property to two subjects
    covers: [baba.word.and]
    evidence: reports-0005
    board: |
      KEKE@1  AND@2  BABA@3  IS@4  YOU@5  .
      .       .      .       .     .      .
      baba    .      .       .     .      .
      keke    .      .       .     .      .
    steps:
      - do: right
        expect:
          board: |
            KEKE  AND   BABA  IS  YOU  .
            .     .     .     .   .    .
            .     baba  .     .   .    .
            .     keke  .     .   .    .

  - id: baba/words/and-targets
    title: AND gives two properties to one subject
    covers: [baba.word.and]
    board: |
      baba  .   .    .    .
      .     .   .    .    .
      BABA  IS  YOU  AND  WIN
    steps:
      - do: right
        expect:
          status: won
          board: |
            .  baba  .  .  .

  - id: baba/words/not
    title: NOT cancels a property
    covers: [baba.word.not]
    board: |
      baba  wall  .     .
      .     .     .     .
      BABA  IS    YOU   .
      WALL  IS    STOP  .
      WALL  IS    NOT   STOP
    steps:
      - do: right
        expect:
          board: |
            .  baba+wall  .  .

  - id: baba/words/not-subject
    title: NOT before a subject names every other kind of object
    covers: [baba.word.not]
    board: |
      baba  .     .   .
      keke  .     .   .
      .     .     .   .
      NOT   BABA  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            baba  .     .  .
            .     keke  .  .

  - id: baba/words/has
    title: HAS leaves an object behind when its subject is destroyed
    covers: [baba.word.has]
    board: |
      baba   skull  .
      .      .      .
      BABA   IS     YOU
      SKULL  IS     DEFEAT
      BABA   HAS    KEY
    steps:
      - do: right
        expect:
          board: |
            .  key+skull  .

  - id: baba/words/make
    title: MAKE leaves an object on its subject's tile each turn
    covers: [baba.word.make]
    board: |
      baba  .     .
      .     .     .
      BABA  IS    YOU
      BABA  MAKE  ROCK
    steps:
      - do: [right, right]
        expect:
          board: |
            .  rock  baba+rock

  - id: baba/words/eat
    title: EAT destroys what its subject walks into
    covers: [baba.word.eat]
    board: |
      baba  rock  .
      .     .     .
      BABA  IS    YOU
      BABA  EAT   ROCK
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/words/fear
    title: FEAR makes its subject step away from a neighbour
    covers: [baba.word.fear]
    board: |
      baba  .     keke  .
      .     .     .     .
      BABA  IS    YOU   .
      KEKE  FEAR  BABA  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  keke

  - id: baba/words/follow
    title: FOLLOW turns its subject toward the target, without moving it
    covers: [baba.word.follow]
    board: |
      keke  .       .
      .     .       .
      baba  .       .
      .     .       .
      BABA  IS      YOU
      KEKE  FOLLOW  BABA
    steps:
      - do: up
        expect:
          board: |
            keke:down  .  .
            baba       .  .
            .          .  .

  - id: baba/words/mimic
    title: MIMIC gives its subject the rules of the target
    covers: [baba.word.mimic]
    board: |
      baba  .      .
      keke  .      .
      .     .      .
      BABA  IS     YOU
      KEKE  MIMIC  BABA
    steps:
      - do: right
        expect:
          board: |
            .  baba  .
            .  keke  .

  - id: baba/words/play
    title: A PLAY rule is listed, and changes nothing
    covers: [baba.word.play]
    board: |
      baba  .     .
      .     .     .
      BABA  IS    YOU
      BABA  PLAY  C
    steps:
      - do: right
        expect:
          board: |
            .  baba  .
          rules: [baba is you, baba play c]
