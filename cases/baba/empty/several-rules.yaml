suite: baba
versions: [448, 480]
cases:
  - id: baba/empty/two-nudge-rules
    title: Of two NUDGE rules for empties only the first acts in 448, and both do in 480
    covers: [baba.empty.every-rule, baba.empty.first-rule-only]
    board: |
      .      rock  .     .   .           box  .  .
      .      .     .     .   .           .    .  .
      EMPTY  NEAR  ROCK  IS  NUDGERIGHT  .    .  .
      EMPTY  NEAR  BOX   IS  NUDGERIGHT  .    .  .
      ROCK   AND   BOX   IS  PUSH        .    .  .
    steps:
      - do: wait
        expect:
          board: |
            .  .  rock  .  .  box  .  .
        expect@480:
          board: |
            .  .  rock  .  .  .  box  .

  - id: baba/empty/two-move-rules
    title: Of two MOVE rules for empties only the first acts in 448, and both do in 480
    covers: [baba.empty.every-rule, baba.empty.first-rule-only]
    contrasts: [baba.empty.same-place]
    board: |
      .      rock  .      .   .     box  .  .
      .      .     .      .   .     .    .  .
      EMPTY  NEAR  ROCK   IS  MOVE  .    .  .
      EMPTY  NEAR  BOX    IS  MOVE  .    .  .
      ROCK   AND   BOX    IS  PUSH  .    .  .
      EMPTY  IS    RIGHT  .   .     .    .  .
    steps:
      - do: wait
        expect:
          board: |
            .  .  rock  .  .  box  .  .
        expect@480:
          board: |
            .  .  rock  .  .  .  box  .

  - id: baba/empty/two-you-rules
    title: Of two YOU rules for empties only the first acts, in both versions
    covers: [baba.empty.one-tile]
    contrasts: [baba.empty.first-rule-only]
    board: |
      .      rock  .     .   .     box  .  .
      .      .     .     .   .     .    .  .
      EMPTY  NEAR  ROCK  IS  YOU   .    .  .
      EMPTY  NEAR  BOX   IS  YOU   .    .  .
      ROCK   AND   BOX   IS  PUSH  .    .  .
    steps:
      - do: right
        expect:
          board: |
            .  .  rock  .  .  box  .  .

  - id: baba/empty/same-place-is-skipped
    title: An AUTO rule for empties is skipped if it has the same place as a MOVE rule that acted
    covers: [baba.empty.same-place]
    versions: [480]
    board: |
      .      rock  .      .   .     box  .  .
      .      .     .      .   .     .    .  .
      EMPTY  NEAR  ROCK   IS  MOVE  .    .  .
      EMPTY  NEAR  BOX    IS  AUTO  .    .  .
      ROCK   AND   BOX    IS  PUSH  .    .  .
      EMPTY  IS    RIGHT  .   .     .    .  .
    steps:
      - do: wait
        expect:
          board: |
            .  .  rock  .  .  box  .  .

  - id: baba/empty/object-changes-the-place
    title: An AUTO object that is listed first gives the rule for empties another place
    covers: [baba.empty.every-rule]
    contrasts: [baba.empty.same-place]
    versions: [480]
    board: |
      .      rock  .      .   .     box  .  .
      .      .     .      .   .     .    .  .
      keke   .     .      .   .     .    .  .
      .      .     .      .   .     .    .  .
      EMPTY  NEAR  ROCK   IS  MOVE  .    .  .
      KEKE   IS    AUTO   .   .     .    .  .
      EMPTY  NEAR  BOX    IS  AUTO  .    .  .
      ROCK   AND   BOX    IS  PUSH  .    .  .
      EMPTY  IS    RIGHT  .   .     .    .  .
    steps:
      - do: wait
        expect:
          board: |
            .  .     rock  .  .  .  box  .
            .  .     .     .  .  .  .    .
            .  keke  .     .  .  .  .    .

  - id: baba/empty/idle-rule-keeps-its-place
    title: A rule for empties that holds nowhere still takes a place
    covers: [baba.empty.same-place]
    versions: [480]
    board: |
      box    tile   tile   key   tile  tile
      .      rock   tile   .     rock  tile
      EMPTY  IS     RIGHT  tile  tile  tile
      ROCK   IS     PUSH   tile  tile  tile
      EMPTY  BELOW  FLAG   IS    MOVE  tile
      EMPTY  BELOW  BOX    IS    MOVE  tile
      EMPTY  BELOW  FLAG   IS    AUTO  tile
      EMPTY  BELOW  KEY    IS    AUTO  tile
    steps:
      - do: wait
        expect:
          board: |
            box  tile  tile       key  tile  tile
            .    .     rock+tile  .    rock  tile

  - id: baba/empty/afraid-of-two-nouns
    title: An empty that fears two nouns takes one step in 448, and two in 480
    covers: [baba.empty.fear, baba.empty.fear-steps]
    board: |
      keke   .     rock  .    .     .
      .      .     .     .    .     .
      EMPTY  FEAR  KEKE  AND  FLAG  .
      ROCK   IS    PUSH  .    .     .
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .  rock  .  .
        expect@480:
          board: |
            keke  .  .  .  rock  .

  - id: baba/empty/afraid-of-one-noun
    title: An empty that fears one noun takes one step in both versions
    covers: [baba.empty.fear]
    contrasts: [baba.empty.fear-steps]
    board: |
      keke   .     rock  .  .  .
      .      .     .     .  .  .
      EMPTY  FEAR  KEKE  .  .  .
      ROCK   IS    PUSH  .  .  .
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .  rock  .  .

  - id: baba/empty/fear-walks-on
    title: An empty that is afraid takes each further step from the tile that it has reached
    covers: [baba.empty.fear-steps]
    versions: [480]
    board: |
      keke   .     .     rock  .     .    .
      .      .     .     .     .     .    .
      EMPTY  FEAR  KEKE  AND   KEKE  AND  KEKE
      ROCK   IS    PUSH  .     .     .    .
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .  .  .  rock  .

  - id: baba/empty/listed-before-turning
    title: The empty that is YOU by FACEDBY is the one that Baba faced before the key
    covers: [baba.move.listed-first]
    versions: [480]
    board: |
      .        rock     .     .   .
      baba:up  .        .     .   .
      BABA     IS       YOU   .   .
      EMPTY    FACEDBY  BABA  IS  YOU
      ROCK     IS       PUSH  .   .
    steps:
      - do: right
        expect:
          board: |
            .  .     rock  .  .
            .  baba  .     .  .

  - id: baba/empty/you2-listed-with-you
    title: In a tick, the holders of YOU2 are listed before YOU turns anything
    covers: [baba.move.listed-first, baba.level.auto-old-key]
    versions: [480]
    note: The tick plays the old key right for YOU and then down for YOU2, and Keke goes the way it was last turned.
    board: |
      keke  .       .     .   .
      .     .       .     .   .
      baba  LEVEL   .     .   .
      .     .       IS    .   .
      .     .       AUTO  .   .
      BABA  AND     KEKE  IS  YOU
      KEKE  IS      UP    .   .
      .     .       .     .   .
      KEKE  FACING  UP    IS  YOU2
    steps:
      - do: [right, down2]
        expect:
          board: |
            .  .     .     .      .
            .  keke  .     .      .
            .  .     baba  LEVEL  .

  - id: baba/empty/broken-empty-does-not-walk
    title: BROKEN keeps only the empties for which it holds from being YOU
    covers: [baba.empty.broken]
    versions: [480]
    board: |
      flag   .       rock  .   .
      .      .       .     .   .
      tile   .       rock  .   .
      .      .       .     .   .
      EMPTY  IS      YOU   .   .
      ROCK   IS      PUSH  .   .
      EMPTY  NEXTTO  FLAG  IS  BROKEN
    steps:
      - do: right
        expect:
          board: |
            flag  .  rock  .     .
            .     .  .     .     .
            tile  .  .     rock  .

  - id: baba/empty/broken-empty-does-not-stop
    title: A BROKEN empty is not STOP
    covers: [baba.empty.broken]
    board: |
      baba   .       flag  .   .
      baba   .       .     .   .
      BABA   IS      YOU   .   .
      EMPTY  IS      STOP  .   .
      EMPTY  NEXTTO  FLAG  IS  BROKEN
    steps:
      - do: right
        expect:
          board: |
            .     baba  flag  .  .
            baba  .     .     .  .
