suite: baba
versions: [448, 480]
cases:
  - id: baba/stack/stacked-last-target
    title: Each word of a stack gives a whole sentence, so the words they share count twice
    covers: [baba.stack.alternatives]
    evidence: quirks-0111
    board: |
      BABA  IS  MOVE  AND  YOU+PUSH
    steps:
      - do: wait
        expect:
          rules: [baba is move, baba is move, baba is push, baba is you]

  - id: baba/stack/stacked-subjects
    title: Stacked nouns are each a subject
    covers: [baba.stack.alternatives]
    board: |
      baba       .   keke  .  rock
      .          .   .     .  .
      BABA+KEKE  IS  YOU   .  .
    steps:
      - do: down
        expect:
          board: |
            .     .  .     .  rock
            baba  .  keke  .  .

  - id: baba/stack/every-combination
    title: Several stacks give every combination
    covers: [baba.stack.alternatives]
    board: |
      BOX+ROCK  HAS+MAKE  KEY+FLAG
    expect:
      rules:
        - box has key
        - box has flag
        - box make key
        - box make flag
        - rock has key
        - rock has flag
        - rock make key
        - rock make flag

  - id: baba/stack/equal-words-count-twice
    title: Two copies of a word on a tile give the rule twice
    covers: [baba.stack.alternatives]
    board: |
      keke  .     .
      .     .     .
      KEKE  IS*2  MOVE
    steps:
      - do: wait
        expect:
          board: |
            .  .  keke

  - id: baba/stack/stacked-not
    title: NOT stacked on a noun gives a sentence through each
    covers: [baba.stack.alternatives]
    board: |
      BABA  IS  NOT+ROCK  PUSH
    expect:
      rules: [baba is not push, baba is rock]

  - id: baba/stack/unfit-word-in-stack
    title: A word that does not fit leaves the others of its stack working
    covers: [baba.stack.alternatives]
    board: |
      WIN+ROCK  IS+AND  ON+PUSH
    expect:
      rules: [rock is push]

  - id: baba/stack/stack-serves-both-directions
    title: A stack offers all its words in both directions
    covers: [baba.stack.alternatives]
    board: |
      BOX+ROCK  IS  PUSH
      IS        .   .
      WIN       .   .
    expect:
      rules: [box is push, rock is push, box is win, rock is win]

  - id: baba/stack/text-stacked-on-letter
    title: A word and a spelled word can begin on one tile
    covers: [baba.stack.alternatives, baba.parse.spelling]
    board: |
      BABA  IS  PUSH+W  I  N
    expect:
      rules: [baba is push, baba is win]

  - id: baba/stack/verb-on-prefix
    title: A verb stacked on a prefix adds the sentence without the prefix
    covers: [baba.stack.prefix]
    evidence: quirks-0112
    board: |
      LONELY+IS  BABA  IS  MOVE
    steps:
      - do: wait
        expect:
          rules: [baba is move, lonely baba is move]

  - id: baba/stack/verb-on-infix
    title: A verb stacked on an infix condition adds the two sentences that share the argument
    covers: [baba.stack.infix]
    evidence: quirks-0113
    board: |
      BABA  NEAR+IS  KEKE  IS  PUSH
    steps:
      - do: wait
        expect:
          rules: [baba is keke, baba near keke is push, keke is push]

  - id: baba/stack/dangling-tails
    title: The head of a sentence counts once for each accepted tail, even a dangling one
    covers: [baba.stack.dangling]
    evidence: quirks-0114
    note: >-
      The tails are AND YOU, AND IS and none. Both readings that choose the first stacked IS stop before it, and count
      as one.
    board: |
      BABA  IS  MOVE  AND+IS  YOU+IS
    steps:
      - do: wait
        expect:
          rules: [baba is move, baba is move, baba is move, baba is you]

  - id: baba/stack/stack-beyond-the-end
    title: A stack after the end of a sentence does not repeat it
    covers: [baba.stack.beyond-the-end@448, baba.parse.run-split]
    board: |
      BABA  IS  YOU  ROCK+KEY
    expect:
      rules: [baba is you]

  - id: baba/stack/stack-before-the-start
    title: A stack of nouns before a sentence does not repeat it
    covers: [baba.stack.alternatives@448, baba.parse.fresh-start@448, baba.parse.run-split]
    board: |
      ROCK+KEY  BABA  IS  YOU
    expect:
      rules: [baba is you]

  - id: baba/stack/verb-on-argument
    title: A verb stacked on an argument adds no sentence
    covers: [baba.stack.argument-reread]
    evidence: quirks-0115
    note: A retry keeps to its own reading, and the one that chose IS has no KEKE in it.
    board: |
      BABA  ON  KEKE+IS  IS  MOVE
    steps:
      - do: wait
        expect:
          rules: [baba on keke is move]

  - id: baba/stack/verb-on-second-subject
    title: A verb stacked on a later subject adds no sentence
    covers: [baba.stack.subject-not-reread]
    evidence: quirks-0116
    board: |
      BABA  AND  KEKE+IS  IS  FLAG
    steps:
      - do: wait
        expect:
          rules: [baba is flag, keke is flag]

  - id: baba/stack/eleventh-word-dropped
    title: The eleventh target of a stack is dropped
    covers: [baba.stack.eleventh-word]
    note: Choices are compared as digits, cut to one for each word, so choice 10 looks like choice 1.
    board: |
      BABA  IS  RED+ORANGE+YELLOW+LIME+GREEN+CYAN+BLUE+PURPLE+PINK+ROSY+WIN
    expect:
      rules:
        - baba is red
        - baba is orange
        - baba is yellow
        - baba is lime
        - baba is green
        - baba is cyan
        - baba is blue
        - baba is purple
        - baba is pink
        - baba is rosy

  - id: baba/stack/ten-words-all-read
    title: All ten targets of a stack are read
    covers: [baba.stack.alternatives]
    contrasts: [baba.stack.eleventh-word]
    board: |
      BABA  IS  RED+ORANGE+YELLOW+LIME+GREEN+CYAN+BLUE+PURPLE+PINK+WIN
    expect:
      rules:
        - baba is red
        - baba is orange
        - baba is yellow
        - baba is lime
        - baba is green
        - baba is cyan
        - baba is blue
        - baba is purple
        - baba is pink
        - baba is win

  - id: baba/stack/too-many-retries
    title: A run with fewer than 5000 readings is still too complex if its retries pass 5000
    covers: [baba.stack.retry-limit]
    note: >-
      Each of the 3888 readings asks for a retry from the second stack, and the 1296 different ones each ask for another.
      The YOU in each stack keeps 480 from splitting the run.
    board: |
      baba  ROCK*3  .    KEY*5+YOU  BOX*5+YOU  ME*5+YOU  FLAG*5+YOU  IS  WALL
      .     .       .    .          .          .         .           .   .
      BABA  IS      YOU  .          .          .         .           .   .
    steps:
      - do: right
        expect:
          status: too-complex

  - id: baba/stack/retries-below-the-limit
    title: A run whose retries stay below 5000 is read
    covers: [baba.stack.retry-limit]
    board: |
      baba    .          .          .         .           .   .
      .       .          .          .         .           .   .
      ROCK*2  KEY*5+YOU  BOX*5+YOU  ME*5+YOU  FLAG*5+YOU  IS  WALL
      .       .          .          .         .           .   .
      BABA    IS         YOU        .         .           .   .
    steps:
      - do: right
        expect:
          status: playing
          rules:
            $includes: [flag is wall]
          board: |
            .  baba  .  .  .  .  .

  - id: baba/stack/beyond-the-end-of-a-retry
    title: A stack beyond the end does not multiply a sentence that a retry finds
    covers: [baba.stack.beyond-the-end@448, baba.parse.run-split]
    board: |
      ROCK  BABA  IS  YOU  STOP+WIN
    expect:
      rules: [baba is you]

  - id: baba/stack/last-word-after-target
    title: A stack of ANDs that ends the line after the target does not multiply the sentence
    covers: [baba.stack.beyond-the-end]
    note: The last word of a reading is refused there, whatever it is.
    board: |
      BABA  IS  YOU  AND+AND
    expect:
      rules: [baba is you]

  - id: baba/stack/last-word-after-item
    title: A stack of ANDs that ends the line after a second target does not multiply the sentence
    covers: [baba.stack.beyond-the-end]
    board: |
      BABA  IS  YOU  AND  WIN  AND+AND
    expect:
      rules: [baba is you, baba is win]
