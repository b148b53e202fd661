suite: baba
versions: [448, 480]
cases:
  - id: baba/grammar/full-sentence
    title: A sentence has a prefix, a subject, an infix condition and verb phrases, in that order
    covers: [baba.grammar.sentence]
    evidence: quirks-0105
    board: |
      LONELY  BABA  NEAR  KEKE  IS  RED  AND  HAS  KEY
    steps:
      - do: wait
        expect:
          rules: [lonely baba near keke has key, lonely baba near keke is red]

  - id: baba/grammar/not-leftward-or-upward
    title: Words are read rightward and downward, never leftward or upward
    covers: [baba.basics.reading]
    board: |
      WIN   IS  FLAG  .  ROCK  IS  PUSH
      .     .   .     .  .     .   .
      STOP  .   WALL  .  .     .   .
      IS    .   IS    .  .     .   .
      KEY   .   STOP  .  .     .   .
    expect:
      rules: [rock is push, wall is stop]

  - id: baba/grammar/crossing-sentences
    title: One word can serve a rightward and a downward sentence
    covers: [baba.basics.reading]
    board: |
      .     ROCK  .
      WALL  IS    STOP
      .     PUSH  .
    expect:
      rules: [wall is stop, rock is push]

  - id: baba/grammar/gap-ends-the-line
    title: A gap or a corner ends a sentence
    covers: [baba.basics.reading]
    board: |
      FLAG  IS    .     WIN
      .     .     .     .
      WALL  IS    .     .
      .     STOP  .     .
      .     .     .     .
      ROCK  IS    PUSH  .
    expect:
      rules: [rock is push]

  - id: baba/grammar/facing-of-text-ignored
    title: The facing of text makes no difference to a sentence
    covers: [baba.basics.reading]
    board: |
      ROCK:left  IS:up  PUSH:down
    expect:
      rules: [rock is push]

  - id: baba/grammar/objects-under-text-ignored
    title: Objects on the tiles of a sentence make no difference to it
    covers: [baba.basics.reading]
    board: |
      wall+ROCK  IS+key  PUSH+flag
    expect:
      rules: [rock is push]

  - id: baba/grammar/layers-of-text-ignored
    title: Floating and grounded text form a sentence together
    covers: [baba.basics.reading]
    board: |
      baba  FLAG  .     IS+tile  WIN
      .     .     .     .        .
      BABA  IS    YOU   .        .
      TEXT  ON    TILE  IS       FLOAT
    steps:
      - do: right
        expect:
          rules: [baba is you, text on tile is float, flag is win]

  - id: baba/grammar/stray-words-in-front
    title: Words that cannot begin a sentence are passed over
    covers: [baba.grammar.sentence]
    board: |
      IS  AND  WIN  ON  ROCK  IS  PUSH
    expect:
      rules: [rock is push]

  - id: baba/grammar/unfinished-sentences
    title: A sentence needs a subject, a verb and a target
    covers: [baba.grammar.sentence]
    board: |
      BABA    ON  ROCK  .
      .       .   .     .
      BABA    ON  ROCK  IS
      .       .   .     .
      BABA    IS  NOT   .
      .       .   .     .
      LONELY  IS  WIN   .
      .       .   .     .
      ROCK    IS  PUSH  .
    expect:
      rules: [rock is push]

  - id: baba/grammar/property-is-no-subject
    title: A property cannot be a subject, alone or after AND
    covers: [baba.grammar.sentence]
    board: |
      WIN   IS   STOP  .   .
      .     .    .     .   .
      BABA  AND  PUSH  IS  YOU
      .     .    .     .   .
      ROCK  IS   PUSH  .   .
    expect:
      rules: [rock is push]

  - id: baba/grammar/doubled-verb
    title: A verb cannot follow a verb
    covers: [baba.grammar.sentence]
    board: |
      BABA  IS  IS    YOU
      ROCK  IS  PUSH  .
    expect:
      rules: [rock is push]

  - id: baba/grammar/verbs-take-nouns
    title: IS takes nouns and properties, while HAS, EAT, MAKE, FEAR, FOLLOW and MIMIC take only nouns
    covers: [baba.grammar.verb-objects]
    evidence: quirks-0108
    board: |
      BABA  IS      KEKE  AND  RED
      .     .       .     .    .
      ROCK  HAS     RED   .    .
      .     .       .     .    .
      ROCK  HAS     KEY   .    .
      .     .       .     .    .
      ME    EAT     YOU   .    .
      .     .       .     .    .
      ME    MAKE    STOP  .    .
      .     .       .     .    .
      ME    FEAR    UP    .    .
      .     .       .     .    .
      ME    FOLLOW  WIN   .    .
      .     .       .     .    .
      ME    MIMIC   PUSH  .    .
    steps:
      - do: wait
        expect:
          rules: [baba is keke, baba is red, rock has key]

  - id: baba/grammar/facing-takes-directions
    title: FACING takes nouns and directions, and ON takes no direction
    covers: [baba.grammar.facing-arguments]
    evidence: quirks-0109
    board: |
      BABA  FACING  UP    AND  KEKE  IS  RED
      .     .       .     .    .     .   .
      ME    FACING  PUSH  IS   BLUE  .   .
      .     .       .     .    .     .   .
      BOX   ON      UP    IS   BLUE  .   .
    steps:
      - do: wait
        expect:
          rules: [baba facing up & keke is red]

  - id: baba/grammar/facing-takes-all-four-directions
    title: Each of the four directions is an argument of FACING
    covers: [baba.grammar.facing-arguments]
    board: |
      BABA  FACING  RIGHT  AND  UP  AND  LEFT  AND  NOT  DOWN  IS  WIN
    expect:
      rules: [baba facing right & up & left & not down is win]

  - id: baba/grammar/feeling-takes-properties
    title: FEELING takes properties and no nouns
    covers: [baba.grammar.feeling-arguments]
    evidence: quirks-0110
    note: KEKE does not suit FEELING, so it begins a sentence of its own.
    board: |
      BABA  FEELING  PUSH  IS  RED
      ME    FEELING  KEKE  IS  BLUE
    steps:
      - do: wait
        expect:
          rules: [baba feeling push is red, keke is blue]

  - id: baba/grammar/other-infixes-take-nouns
    title: An infix condition other than FACING and FEELING takes no property
    covers: [baba.grammar.sentence]
    board: |
      BABA  NEAR     PUSH  IS  WIN
      BABA  NEXTTO   UP    IS  WIN
      BABA  SEEING   UP    IS  WIN
      BABA  WITHOUT  PUSH  IS  WIN
      BABA  ABOVE    UP    IS  WIN
      BABA  BELOW    ROCK  IS  WIN
    expect:
      rules: [baba below rock is win]
