suite: baba
versions: [448, 480]
cases:
  - id: baba/words/end
    title: Touching an END object ends the level
    covers: [baba.word.end]
    board: |
      baba  flag  .
      .     .     .
      BABA  IS    YOU
      FLAG  IS    END
    steps:
      - do: right
        expect:
          status: ended

  - id: baba/words/done
    title: A DONE object leaves the board
    covers: [baba.word.done]
    board: |
      baba  .   .
      keke  .   .
      .     .   .
      BABA  IS  YOU
      KEKE  IS  DONE
    steps:
      - do: right
        expect:
          board: |
            .  baba  .
            .  .     .

  - id: baba/words/bonus
    title: A BONUS object is collected by a player, and play goes on
    covers: [baba.word.bonus]
    board: |
      baba  orb  .
      .     .    .
      BABA  IS   YOU
      ORB   IS   BONUS
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba  .

  - id: baba/words/open
    title: An OPEN object pushed into a SHUT one destroys both
    covers: [baba.word.open]
    board: |
      baba  key  door
      .     .    .
      BABA  IS   YOU
      KEY   IS   PUSH
      KEY   IS   OPEN
      DOOR  IS   SHUT
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/words/shut
    title: A solid SHUT object gives way to an OPEN one
    covers: [baba.word.shut]
    board: |
      baba  door  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    OPEN
      DOOR  IS    SHUT
      DOOR  IS    STOP
    steps:
      - do: right
        expect:
          board: |
            .  .  .

  - id: baba/words/weak
    title: A WEAK object is destroyed when something steps onto it
    covers: [baba.word.weak]
    board: |
      baba  vase  .
      .     .     .
      BABA  IS    YOU
      VASE  IS    WEAK
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/words/boom
    title: A BOOM object is destroyed with what is on its tile
    covers: [baba.word.boom]
    board: |
      baba  rock  keke
      .     .     .
      BABA  IS    YOU
      BABA  IS    BOOM
    steps:
      - do: right
        expect:
          board: |
            .  .  keke

  - id: baba/words/safe
    title: A SAFE player survives DEFEAT
    covers: [baba.word.safe]
    board: |
      baba   skull  .
      keke   skull  .
      .      .      .
      BABA   IS     YOU
      KEKE   IS     YOU
      SKULL  IS     DEFEAT
      BABA   IS     SAFE
    steps:
      - do: right
        expect:
          board: |
            .  baba+skull  .
            .  skull       .

  - id: baba/words/float
    title: A FLOAT object passes over a SINK object
    covers: [baba.word.float]
    board: |
      baba   water  .
      keke   water  .
      .      .      .
      BABA   IS     YOU
      KEKE   IS     YOU
      WATER  IS     SINK
      BABA   IS     FLOAT
    steps:
      - do: right
        expect:
          board: |
            .  baba+water  .
            .  .           .

  - id: baba/words/more
    title: A MORE object spreads to its four neighbours
    covers: [baba.word.more]
    board: |
      .     .     .
      .     rock  .
      .     .     .
      .     .     .
      ROCK  IS    MORE
    steps:
      - do: right
        expect:
          board: |
            .     rock  .
            rock  rock  rock
            .     rock  .

  - id: baba/words/revert
    title: A REVERT object turns back into what it was
    covers: [baba.word.revert]
    board: |
      baba  KEKE  .       IS  ROCK
      keke  .     .       .   .
      .     .     .       .   .
      BABA  IS    YOU     .   .
      ROCK  IS    REVERT  .   .
    steps:
      - do: right
        expect:
          board: |
            .     baba  KEKE  IS  ROCK
            rock  .     .     .   .
      - do: left
        expect:
          board: |
            baba  .  KEKE  IS  ROCK
            keke  .  .     .   .

  - id: baba/words/word
    title: A WORD object is read as its noun
    covers: [baba.word.word]
    board: |
      rock  IS  YOU
      .     .   .
      rock  .   .
      .     .   .
      ROCK  IS  WORD
    steps:
      - do: down
        expect:
          board: |
            .     IS  YOU
            rock  .   .
            .     .   .
            rock  .   .

  - id: baba/words/broken
    title: No rule applies to a BROKEN object
    covers: [baba.word.broken]
    board: |
      baba  wall  .
      .     .     .
      BABA  IS    YOU
      WALL  IS    STOP
      WALL  IS    BROKEN
    steps:
      - do: right
        expect:
          board: |
            .  baba+wall  .

  - id: baba/words/hide
    title: A HIDE object is not seen by SEEING
    covers: [baba.word.hide]
    board: |
      baba  .       rock  .   .
      baba  .       flag  .   .
      .     .       .     .   .
      BABA  SEEING  ROCK  IS  YOU
      BABA  SEEING  FLAG  IS  YOU
      ROCK  IS      HIDE  .   .
    steps:
      - do: right
        expect:
          board: |
            baba  .     rock  .  .
            .     baba  flag  .  .
