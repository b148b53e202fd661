suite: baba
versions: [480]
cases:
  - id: baba/change/write-noun
    title: ROCK WRITE BABA turns each rock into the word BABA, facing as it did, and an undo turns it back
    covers: [baba.word.write]
    board: |
      rock  .      rock:up
      .     .      .
      ROCK  WRITE  BABA
    steps:
      - do: wait
        expect:
          board: |
            BABA:right  .  BABA:up
      - do: undo
        expect:
          board: |
            rock  .  rock:up
      - do: wait
        expect:
          board: |
            BABA  .  BABA

  - id: baba/change/write-property
    title: WRITE gives the word of a property, and not the property
    covers: [baba.word.write]
    board: |
      baba  rock   .
      BABA  IS     YOU
      ROCK  WRITE  MOVE
    steps:
      - do: wait
        expect:
          board: |
            baba  MOVE  .
      - do: wait
        expect:
          board: |
            baba  MOVE  .

  - id: baba/change/written-word-is-read
    title: A written word completes a sentence at once
    covers: [baba.word.write]
    board: |
      KEKE  IS     rock
      .     .      .
      ROCK  WRITE  WIN
    steps:
      - do: wait
        expect:
          board: |
            KEKE  IS  WIN
          rules: [keke is win, rock write win]

  - id: baba/change/undo-unwrites-sentence
    title: An undo takes back a written word, and the sentence that it completed
    covers: [baba.word.write, baba.undo.rules]
    board: |
      KEKE  IS     rock
      .     .      .
      ROCK  WRITE  WIN
    steps:
      - do: [wait, undo]
        expect:
          board: |
            KEKE  IS  rock
          rules: [rock write win]

  - id: baba/change/written-word-is-pushed
    title: A written word is text, and so is PUSH
    covers: [baba.word.write]
    board: |
      baba  rock   .
      BABA  IS     YOU
      ROCK  WRITE  KEY
    steps:
      - do: [wait, right]
        expect:
          board: |
            .  baba  KEY

  - id: baba/change/pushed-then-written
    title: An object that is pushed is written where it arrives
    covers: [baba.word.write]
    board: |
      baba  rock   .     .  .
      BABA  IS     YOU   .  .
      ROCK  IS     PUSH  .  .
      ROCK  WRITE  KEY   .  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  KEY  .  .

  - id: baba/change/write-formed-by-push
    title: A WRITE rule that a push completes acts in that turn
    covers: [baba.word.write]
    board: |
      baba  ROCK  .    WRITE  KEY
      rock  .     .    .      .
      BABA  IS    YOU  .      .
    steps:
      - do: right
        expect:
          board: |
            .    baba  ROCK  WRITE  KEY
            KEY  .     .     .      .

  - id: baba/change/write-two-words
    title: WRITE with AND gives both words, and drops nothing
    covers: [baba.word.write]
    board: |
      rock:left  .      .     .    .     .    .    .
      .          .      .     .    .     .    .    .
      ROCK       WRITE  KEKE  AND  MOVE  AND  HAS  BOX
    steps:
      - do: wait
        expect:
          board: |
            KEKE:left+MOVE:left  .  .  .  .  .  .  .
      - do: undo
        expect:
          board: |
            rock:left  .  .  .  .  .  .  .

  - id: baba/change/write-two-subjects
    title: Two subjects joined by AND both write
    covers: [baba.word.write]
    board: |
      rock  keke  flag  .      .
      .     .     .     .      .
      ROCK  AND   KEKE  WRITE  WIN
    steps:
      - do: wait
        expect:
          board: |
            WIN  WIN  flag  .  .

  - id: baba/change/write-conditional
    title: A conditional WRITE takes only the objects that meet the condition
    covers: [baba.word.write]
    board: |
      rock  rock+tile  .     .      .
      .     .          .     .      .
      ROCK  ON         TILE  WRITE  WIN
    steps:
      - do: wait
        expect:
          board: |
            rock  WIN+tile  .  .  .

  - id: baba/change/write-not-is-no-outcome
    title: WRITE NOT writes nothing, even of the subject itself
    covers: [baba.word.write]
    board: |
      rock  keke   .    .
      ROCK  WRITE  NOT  ROCK
      KEKE  WRITE  WIN  .
    steps:
      - do: wait
        expect:
          board: |
            rock  WIN  .  .

  - id: baba/change/write-negated-subject
    title: NOT BABA WRITE KEY rewrites the other objects, and no text
    covers: [baba.word.write, baba.rules.not-subject]
    board: |
      baba  rock  flag   KEKE
      .     .     .      .
      NOT   BABA  WRITE  KEY
    steps:
      - do: wait
        expect:
          board: |
            baba  KEY  KEY  KEKE

  - id: baba/change/write-beside-is
    title: An object with a WRITE rule and an IS rule becomes both
    covers: [baba.word.write, baba.change.outcomes]
    board: |
      rock  .      .
      ROCK  WRITE  WIN
      ROCK  IS     KEKE
    steps:
      - do: wait
        expect:
          board: |
            WIN+keke  .  .

  - id: baba/change/written-word-reverts
    title: A written word reverts to the object that wrote it
    covers: [baba.word.write, baba.change.revert]
    board: |
      rock+tile  .     .      .    .
      IDLE       ROCK  WRITE  WIN  .
      .          .     .      .    .
      TEXT       ON    TILE   IS   REVERT
    steps:
      - do: wait
        expect:
          board: |
            WIN+tile  .  .  .  .
      - do: right
        expect:
          board: |
            rock+tile  .  .  .  .

  - id: baba/change/write-gives-no-win
    title: An object that is to WRITE WIN is not WIN
    covers: [baba.word.write]
    board: |
      baba  .      .
      BABA  IS     YOU
      BABA  MAKE   ROCK
      ROCK  WRITE  WIN
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            baba+rock  .  .
      - do: wait
        expect:
          status: playing
          board: |
            baba+rock+WIN  .  .

  - id: baba/change/write-gives-early-place
    title: Even a WRITE NOT rule gives its subject an early place among the transformations
    covers: [baba.change.planned-first]
    note: Keke is gone by the time the box appears and asks for it.
    board: |
      rock  keke   .     .    .
      KEKE  WRITE  NOT   WIN  .
      ROCK  IS     BOX   .    .
      KEKE  IS     FLAG  .    .
      .     .      .     .    .
      BOX   NEAR   KEKE  IS   UP
    steps:
      - do: wait
        expect:
          board: |
            box:right  flag  .  .  .

  - id: baba/change/write-names-special-words
    title: WRITE TEXT, EMPTY and LEVEL give those words
    covers: [baba.write.special-targets]
    board: |
      rock  .      .     .    .      .    .
      .     .      .     .    .      .    .
      ROCK  WRITE  TEXT  AND  EMPTY  AND  LEVEL
    steps:
      - do: wait
        expect:
          board: |
            TEXT+EMPTY+LEVEL  .  .  .  .  .  .

  - id: baba/change/write-all
    title: WRITE ALL gives the word ALL and the word of each ordinary noun
    covers: [baba.write.special-targets]
    board: |
      rock  .      flag
      .     .      .
      ROCK  WRITE  ALL
      KEKE  IS     STOP
    steps:
      - do: wait
        expect:
          board: |
            ALL+FLAG+KEKE+ROCK  .  flag

  - id: baba/change/write-group
    title: WRITE GROUP gives the word GROUP and the word of each member
    covers: [baba.write.special-targets]
    board: |
      rock  .      .
      .     .      .
      ROCK  WRITE  GROUP
      KEKE  IS     GROUP
    steps:
      - do: wait
        expect:
          board: |
            GROUP+KEKE  .  .

  - id: baba/change/write-itself-and-revert
    title: ROCK WRITE ROCK and WRITE REVERT give those words
    covers: [baba.write.special-targets]
    board: |
      rock  .      .     .    .
      .     .      .     .    .
      ROCK  WRITE  ROCK  AND  REVERT
    steps:
      - do: wait
        expect:
          board: |
            ROCK+REVERT  .  .  .  .

  - id: baba/change/text-writes
    title: TEXT WRITE BABA rewrites all text, its own sentence too
    covers: [baba.write.subjects]
    board: |
      ROCK  .      rock
      .     .      .
      TEXT  WRITE  BABA
    steps:
      - do: wait
        expect:
          board: |
            BABA  .     rock
            .     .     .
            BABA  BABA  BABA
          rules: []
      - do: undo
        expect:
          board: |
            ROCK  .      rock
            .     .      .
            TEXT  WRITE  BABA
          rules: [text write baba]

  - id: baba/change/empty-writes
    title: EMPTY WRITE fills the empties for which it holds with the word
    covers: [baba.write.subjects]
    board: |
      .      .     .     .      .
      .      rock  .     .      .
      .      .     .     .      .
      EMPTY  NEAR  ROCK  WRITE  WIN
      EMPTY  IS    UP    .      .
    steps:
      - do: wait
        expect:
          board: |
            WIN:up  WIN:up  WIN:up  .  .
            WIN:up  rock    WIN:up  .  .
            WIN:up  WIN:up  WIN:up  .  .

  - id: baba/change/empty-writes-empty
    title: EMPTY WRITE EMPTY gives the word EMPTY, and an undo clears it
    covers: [baba.write.subjects, baba.write.special-targets]
    board: |
      .      tile   tile
      EMPTY  WRITE  EMPTY
      EMPTY  IS     UP
    steps:
      - do: wait
        expect:
          board: |
            EMPTY:up  tile  tile
      - do: undo
        expect:
          board: |
            .  tile  tile

  - id: baba/change/level-writes
    title: LEVEL WRITE rewrites the icons, and transforms the whole level into the words
    covers: [baba.write.subjects, baba.level.transform]
    board: |
      level  .      .     .    .
      .      .      .     .    .
      LEVEL  WRITE  BABA  AND  YOU
    steps:
      - do: wait
        expect:
          status: transformed
          into: [text_baba, text_you]
          board: |
            BABA+YOU  .  .  .  .

  - id: baba/change/level-writes-special-words
    title: LEVEL WRITE EMPTY and REVERT neither destroy nor revert the whole level
    covers: [baba.write.subjects, baba.write.special-targets]
    board: |
      LEVEL  WRITE  EMPTY  AND  REVERT
    steps:
      - do: wait
        expect:
          status: transformed
          into: [text_empty, text_revert]

  - id: baba/change/level-writes-no-property
    title: A level that is to WRITE MOVE and UP neither moves nor turns
    covers: [baba.write.subjects, baba.word.write]
    board: |
      LEVEL  WRITE  MOVE  AND  UP
    steps:
      - do: wait
        expect:
          status: transformed
          into: [text_move, text_up]
          level: { x: 0, y: 0, dir: down }

  - id: baba/change/write-gives-no-facing
    title: EMPTY WRITE RIGHT does not turn the empty
    covers: [baba.word.write, baba.write.subjects]
    board: |
      .      rock   rock
      EMPTY  IS     UP
      EMPTY  WRITE  RIGHT
    steps:
      - do: wait
        expect:
          board: |
            RIGHT:up  rock  rock

  - id: baba/change/level-writes-group-though-protected
    title: LEVEL IS LEVEL keeps the whole level from writing anything but a group word
    covers: [baba.level.protection, baba.write.subjects]
    board: |
      LEVEL  WRITE  ROCK   AND  GROUP
      LEVEL  IS     LEVEL  .    .
    steps:
      - do: wait
        expect:
          status: transformed
          into: [text_group]
