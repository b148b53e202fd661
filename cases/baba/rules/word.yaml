suite: baba
versions: [448, 480]
cases:
  - id: baba/rules/word-object-in-every-role
    title: A WORD object serves as subject, argument or target
    covers: [baba.word.word]
    board: |
      ROCK  IS   WORD  .   .
      .     .    .     .   .
      rock  IS   PUSH  .   .
      .     .    .     .   .
      BABA  ON   rock  IS  WIN
      .     .    .     .   .
      BOX   HAS  rock  .   .
    expect:
      rules: [rock is word, rock is push, baba on rock is win, box has rock]

  - id: baba/rules/word-object-is-not-text
    title: A WORD object is not pushed as text is
    covers: [baba.word.word]
    board: |
      baba  rock  IS    WIN
      .     .     .     .
      BABA  IS    YOU   .
      ROCK  IS    WORD  .
    steps:
      - do: right
        expect:
          status: won
          board: |
            .  baba+rock  IS  WIN

  - id: baba/rules/word-object-arrives
    title: A sentence forms when its WORD object moves into place
    covers: [baba.word.word]
    board: |
      rock  .   .     .    .
      .     IS  WIN   .    .
      .     .   .     .    .
      ROCK  IS  WORD  AND  YOU
    steps:
      - do: down
        expect:
          status: won

  - id: baba/rules/word-object-leaves
    title: A sentence breaks when its WORD object moves away, and returns on undo
    covers: [baba.word.word]
    board: |
      rock  IS  PUSH  .    .
      .     .   .     .    .
      ROCK  IS  WORD  AND  YOU
    steps:
      - do: down
        expect:
          rules: [rock is word, rock is you]
      - do: undo
        expect:
          rules: [rock is word, rock is you, rock is push]

  - id: baba/rules/word-object-destroyed
    title: A sentence breaks when its WORD object is destroyed
    covers: [baba.word.word]
    board: |
      baba  rock  IS    RED  .
      .     .     .     .    .
      BABA  IS    YOU   .    .
      ROCK  IS    WORD  AND  WEAK
    steps:
      - do: right
        expect:
          rules: [baba is you, rock is word, rock is weak]

  - id: baba/rules/word-object-from-transformation
    title: An object transformed into a WORD kind is read in the same turn
    covers: [baba.word.word]
    board: |
      baba  keke  IS    WIN  .
      .     .     .     .    .
      BABA  IS    YOU   .    .
      ROCK  IS    WORD  .    .
      KEKE  ON    BABA  IS   ROCK
    steps:
      - do: right
        expect:
          status: won

  - id: baba/rules/word-object-made
    title: An object made as a WORD kind is read in the same turn
    covers: [baba.word.word]
    board: |
      keke  IS    PUSH
      .     .     .
      ROCK  IS    WORD
      KEKE  MAKE  ROCK
    steps:
      - do: wait
        expect:
          rules: [rock is word, keke make rock, rock is push]

  - id: baba/rules/word-conditional
    title: Only the objects that meet the condition of a WORD rule are words
    covers: [baba.word.word]
    board: |
      ROCK       ON  TILE  IS  WORD
      .          .   .     .   .
      rock+tile  IS  PUSH  .   .
      .          .   .     .   .
      rock       IS  WIN   .   .
    expect:
      rules: [rock on tile is word, rock is push]

  - id: baba/rules/word-cancelled-or-broken
    title: An object is no word if WORD is cancelled or the object is broken
    covers: [baba.word.word]
    board: |
      ROCK  AND  BOX     AND   KEY  IS  WORD
      .     .    .       .     .    .   .
      ROCK  IS   NOT     WORD  .    .   .
      .     .    .       .     .    .   .
      BOX   IS   BROKEN  .     .    .   .
      .     .    .       .     .    .   .
      rock  IS   WIN     .     .    .   .
      .     .    .       .     .    .   .
      box   IS   WIN     .     .    .   .
      .     .    .       .     .    .   .
      key   IS   WIN     .     .    .   .
    expect:
      rules: [rock is word, box is word, key is word, rock is not word, box is broken, key is win]

  - id: baba/rules/text-is-word
    title: TEXT IS WORD does not make text read as TEXT
    covers: [baba.word.word]
    board: |
      TEXT  IS  WORD
      ROCK  IS  WIN
    expect:
      rules: [text is word, rock is win]

  - id: baba/rules/word-first-rule-only
    title: A failed conditional WORD rule hides a later plain one
    covers: [baba.rules.word-first-rule]
    board: |
      ROCK  ON  TILE  IS  WORD
      ROCK  IS  WORD  .   .
      .     .   .     .   .
      rock  IS  WIN   .   .
    expect:
      rules: [rock on tile is word, rock is word]

  - id: baba/rules/word-plain-rule-first
    title: A plain WORD rule works when it comes before a failed conditional one
    covers: [baba.word.word]
    contrasts: [baba.rules.word-first-rule]
    board: |
      ROCK  IS  WORD  .   .
      ROCK  ON  TILE  IS  WORD
      .     .   .     .   .
      rock  IS  WIN   .   .
    expect:
      rules: [rock on tile is word, rock is word, rock is win]

  - id: baba/rules/word-condition-goes-stale
    title: A LONELY WORD object stays a word under Baba until some text moves
    covers: [baba.rules.word-stale]
    board: |
      baba    .     .    .     keke  KEY  .
      rock    IS    RED  .     .     .    .
      .       .     .    .     .     .    .
      BABA    IS    YOU  .     .     .    .
      LONELY  ROCK  IS   WORD  .     .    .
      IDLE    KEKE  IS   MOVE  .     .    .
    steps:
      - do: down
        expect:
          rules: [baba is you, lonely rock is word, idle keke is move, rock is red]
      - do: wait
        expect:
          rules: [baba is you, lonely rock is word, idle keke is move]

  - id: baba/rules/word-condition-watched
    title: Moving an object named in a WORD rule's condition causes a reading
    covers: [baba.word.word]
    contrasts: [baba.rules.word-stale]
    board: |
      baba  .    .    .     .   .
      rock  IS   RED  .     .   .
      .     .    .    .     .   .
      BABA  IS   YOU  .     .   .
      ROCK  NOT  ON   BABA  IS  WORD
    expect:
      rules: [baba is you, rock not on baba is word, rock is red]
    steps:
      - do: down
        expect:
          rules: [baba is you, rock not on baba is word]

  - id: baba/rules/word-cannot-support-itself
    title: An object cannot keep itself a word once the written rule is broken
    covers: [baba.rules.word-support]
    board: |
      .     .   baba
      ROCK  IS  WORD
      .     .   .
      .     .   .
      rock  IS  WORD
      .     .   .
      BABA  IS  YOU
    expect:
      rules: [baba is you, rock is word, rock is word]
    steps:
      - do: down
        expect:
          rules: [baba is you]

  - id: baba/rules/word-supported-by-argument
    title: The noun's text supports a WORD rule even as the argument of a condition
    covers: [baba.rules.word-support]
    board: |
      .     .     baba  .   .
      ROCK  IS    WORD  .   .
      .     .     .     .   .
      .     .     .     .   .
      rock  NEAR  ROCK  IS  WORD
      rock  .     .     .   .
      .     .     .     .   .
      BABA  IS    YOU   .   .
    steps:
      - do: down
        expect:
          rules: [baba is you, rock near rock is word]

  - id: baba/rules/word-through-all
    title: ALL IS WORD makes words of objects whose text is absent
    covers: [baba.rules.word-support]
    board: |
      ALL   IS  WORD
      .     .   .
      rock  IS  WIN
    expect:
      rules: [all is word, rock is win]

  - id: baba/rules/word-through-not
    title: NOT BABA IS WORD makes words of the other objects
    covers: [baba.rules.word-support]
    board: |
      NOT   BABA  IS   WORD
      .     .     .    .
      rock  IS    WIN  .
      .     .     .    .
      baba  IS    WIN  .
    expect:
      rules: [not baba is word, rock is win]

  - id: baba/rules/word-through-mimic
    title: A mimic of a WORD noun is a word
    covers: [baba.rules.word-support]
    board: |
      KEKE  IS     WORD
      ROCK  MIMIC  KEKE
      .     .      .
      rock  IS     WIN
    expect:
      rules: [keke is word, rock mimic keke, rock is word (mimic), rock is win]

  - id: baba/rules/word-feeling-later-rule
    title: FEELING on a WORD rule misses a sentence that is read after the object's
    covers: [baba.rules.word-early-test]
    board: |
      ROCK  FEELING  PUSH  IS  WORD
      .     .        .     .   .
      BOX   HAS      rock  .   .
      .     .        .     .   .
      ROCK  IS       PUSH  .   .
    expect:
      rules: [rock feeling push is word, rock is push]

  - id: baba/rules/word-feeling-earlier-rule
    title: FEELING on a WORD rule finds a sentence that is read before the object's
    covers: [baba.word.word]
    contrasts: [baba.rules.word-early-test]
    board: |
      ROCK  FEELING  PUSH  IS  WORD
      .     .        .     .   .
      ROCK  IS       PUSH  .   .
      .     .        .     .   .
      BOX   HAS      rock  .   .
    expect:
      rules: [rock feeling push is word, rock is push, box has rock]

  - id: baba/rules/word-frozen-by-unsupported-noun
    title: A sentence outlives its WORD object's leaving while another noun's WORD rule is unsupported
    covers: [baba.rules.word-unsupported-freeze]
    note: Keke is WORD through the group with no text KEKE to support it.
    board: |
      rock   IS    RED   .      keke
      .      .     .     .      .
      ROCK   IS    WORD  AND    YOU
      .      .     .     .      .
      NOT    ROCK  IS    GROUP  .
      .      .     .     .      .
      GROUP  IS    WORD  .      .
    steps:
      - do: down
        expect:
          board: |
            .     IS  RED  .  keke
            rock  .   .    .  .
          rules: [rock is word, rock is you, not rock is group, group is word, rock is red]

  - id: baba/rules/word-not-frozen-when-supported
    title: A sentence breaks as its WORD object leaves when every WORD rule is supported
    covers: [baba.word.word]
    contrasts: [baba.rules.word-unsupported-freeze]
    board: |
      rock   IS  RED    .    keke
      .      .   .      .    .
      ROCK   IS  WORD   AND  YOU
      .      .   .      .    .
      KEKE   IS  GROUP  .    .
      .      .   .      .    .
      GROUP  IS  WORD   .    .
    steps:
      - do: down
        expect:
          board: |
            .     IS  RED  .  keke
            rock  .   .    .  .
          rules: [rock is word, rock is you, keke is group, group is word]

  - id: baba/rules/word-negated-argument-unwatched
    title: A negated noun in a WORD rule's condition makes no object watched
    covers: [baba.rules.word-stale]
    note: The rock is on Baba after the step, but nothing has caused a reading.
    board: |
      baba  .   .    .     .   .
      rock  IS  RED  .     .   .
      .     .   .    .     .   .
      BABA  IS  YOU  .     .   .
      ROCK  ON  NOT  KEKE  IS  WORD
    steps:
      - do: down
        expect:
          board: |
            .          .   .    .  .  .
            baba+rock  IS  RED  .  .  .
          rules: [baba is you, rock on not keke is word]
