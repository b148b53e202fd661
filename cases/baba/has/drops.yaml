suite: baba
versions: [448, 480]
cases:
  - id: baba/has/sink
    title: Both parties to a sinking drop what they have
    covers: [baba.has.drop]
    board: |
      baba   water  .
      .      .      .
      BABA   IS     YOU
      WATER  IS     SINK
      BABA   HAS    KEY
      WATER  HAS    ROCK
    steps:
      - do: right
        expect:
          board: |
            .  key+rock  .

  - id: baba/has/melt
    title: A melted object drops what it has
    covers: [baba.has.drop]
    board: |
      baba  ice  .
      .     .    .
      BABA  IS   YOU
      BABA  IS   HOT
      ICE   IS   MELT
      ICE   HAS  WATER
    steps:
      - do: right
        expect:
          board: |
            .  baba+water  .

  - id: baba/has/unlock
    title: A door that is opened drops what it has
    covers: [baba.has.drop]
    board: |
      baba  door  .
      .     .     .
      BABA  IS    YOU
      BABA  IS    OPEN
      DOOR  IS    SHUT
      DOOR  HAS   ROCK
    steps:
      - do: right
        expect:
          board: |
            .  rock  .

  - id: baba/has/eaten
    title: An eaten object drops what it has
    covers: [baba.has.drop]
    board: |
      baba  box  .
      .     .    .
      BABA  IS   YOU
      BABA  EAT  BOX
      BOX   HAS  KEY
    steps:
      - do: right
        expect:
          board: |
            .  baba+key  .

  - id: baba/has/boom
    title: An object in a blast drops what it has, and the drop survives
    covers: [baba.has.drop]
    board: |
      baba  box  .
      .     .    .
      BABA  IS   YOU
      BABA  IS   BOOM
      BOX   HAS  KEY
    steps:
      - do: right
        expect:
          board: |
            .  key  .

  - id: baba/has/bonus
    title: A collected bonus drops what it has
    covers: [baba.has.drop]
    board: |
      baba  orb  .
      .     .    .
      BABA  IS   YOU
      ORB   IS   BONUS
      ORB   HAS  KEY
    steps:
      - do: right
        expect:
          board: |
            .  baba+key  .

  - id: baba/has/facing
    title: A drop faces as its owner did
    covers: [baba.has.drop]
    board: |
      baba  box:up  .
      .     .       .
      BABA  IS      YOU
      BOX   IS      WEAK
      BOX   HAS     KEY
    steps:
      - do: right
        expect:
          board: |
            .  baba+key:up  .

  - id: baba/has/two-rules
    title: Each HAS rule drops one object, repeats included
    covers: [baba.has.drop]
    board: |
      baba  box  .     .    .    .    .
      .     .    .     .    .    .    .
      BABA  IS   YOU   .    .    .    .
      BOX   IS   WEAK  .    .    .    .
      BOX   HAS  KEY   AND  KEY  AND  ROCK
    steps:
      - do: right
        expect:
          board: |
            .  baba+key*2+rock  .  .  .  .  .

  - id: baba/has/own-kind
    title: A player that has its own kind survives DEFEAT as a new object
    covers: [baba.has.drop]
    board: |
      baba   skull  .
      .      .      .
      BABA   IS     YOU
      SKULL  IS     DEFEAT
      BABA   HAS    BABA
    steps:
      - do: right
        expect:
          board: |
            .  baba+skull  .
      - do: right
        expect:
          board: |
            .  skull  baba

  - id: baba/has/text
    title: HAS TEXT drops the word for the destroyed object
    covers: [baba.has.targets]
    board: |
      baba   skull  .
      .      .      .
      BABA   IS     YOU
      SKULL  IS     DEFEAT
      BABA   HAS    TEXT
    steps:
      - do: right
        expect:
          board: |
            .  BABA+skull  .

  - id: baba/has/text-has-text
    title: Any word that has TEXT drops the word TEXT
    covers: [baba.has.targets]
    board: |
      baba   WIN  water
      .      .    .
      BABA   IS   YOU
      WATER  IS   SINK
      TEXT   HAS  TEXT
    steps:
      - do: right
        expect:
          board: |
            .  baba  TEXT

  - id: baba/has/level
    title: HAS LEVEL drops a level icon
    covers: [baba.has.targets]
    board: |
      baba   skull  .
      .      .      .
      BABA   IS     YOU
      SKULL  IS     DEFEAT
      BABA   HAS    LEVEL
    steps:
      - do: right
        expect:
          board: |
            .  level+skull  .

  - id: baba/has/not
    title: HAS NOT cancels that drop, and drops nothing itself
    covers: [baba.has.targets, baba.word.not]
    board: |
      baba   skull  .       .    .
      .      .      .       .    .
      BABA   IS     YOU     .    .
      SKULL  IS     DEFEAT  .    .
      BABA   HAS    KEY     AND  ROCK
      .      .      .       .    .
      BABA   HAS    NOT     KEY  .
    steps:
      - do: right
        expect:
          board: |
            .  rock+skull  .  .  .

  - id: baba/has/drop-sinks
    title: An object dropped during movement sinks in the same turn
    covers: [baba.has.drop-is-live]
    board: |
      baba   box  .
      .      .    .
      BABA   IS   YOU
      BABA   EAT  BOX
      BOX    HAS  WATER
      WATER  IS   SINK
    steps:
      - do: right
        expect:
          board: |
            .  .  .

  - id: baba/has/drop-does-not-inherit-float
    title: A drop is on its own kind's layer, not on its owner's
    covers: [baba.has.drop-is-live, baba.word.float]
    board: |
      baba+box+flag  .    .      .    .
      .              .    .      .    .
      BABA           IS   FLOAT  .    .
      BOX            IS   FLOAT  AND  WEAK
      BOX            HAS  KEKE   .    .
      KEKE           IS   YOU    .    .
      FLAG           IS   WIN    .    .
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/has/drop-floats-at-once
    title: A drop that is FLOAT floats at once
    covers: [baba.has.drop-is-live, baba.word.float]
    board: |
      baba   box  .       .    .
      .      .    .       .    .
      BABA   IS   YOU     .    .
      BOX    IS   WEAK    .    .
      BOX    HAS  SKULL   .    .
      SKULL  IS   DEFEAT  AND  FLOAT
    steps:
      - do: right
        expect:
          board: |
            .  baba+skull  .  .  .

  - id: baba/has/dropped-text-reads
    title: A dropped word is read in the same turn
    covers: [baba.has.drop-is-live]
    board: |
      box+tile  IS   PUSH
      .         .    .
      BOX       IS   WEAK
      BOX       HAS  TEXT
    steps:
      - do: wait
        expect:
          rules: [box has text, box is push, box is weak]

  - id: baba/has/dropped-word-object-reads
    title: A dropped WORD object is read in the same turn
    covers: [baba.has.drop-is-live, baba.word.word]
    board: |
      box+tile  IS   PUSH
      .         .    .
      BOX       IS   WEAK
      BOX       HAS  ROCK
      ROCK      IS   WORD
    steps:
      - do: wait
        expect:
          rules: [box has rock, box is weak, rock is push, rock is word]
