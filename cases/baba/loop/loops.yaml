suite: baba
versions: [448, 480]
cases:
  - id: baba/loop/word-denies-itself
    title: A WORD object that says it is not WORD ends in an infinite loop
    covers: [baba.loop.word]
    evidence: quirks-0126
    board: |
      baba  ROCK  .    IS    WORD
      .     .     .    .     .
      BABA  IS    YOU  .     .
      .     .     .    .     .
      rock  IS    NOT  WORD  .
    steps:
      - do: right
        expect:
          status: infinite-loop
          objects: []
      - do: undo
        expect:
          status: playing
          board: |
            baba  ROCK  .  IS  WORD
      - do: right
        expect:
          status: infinite-loop

  - id: baba/loop/word-denied-by-text
    title: The same denial written in text only cancels WORD
    covers: [baba.rules.cancel]
    board: |
      baba  ROCK  .    IS    WORD
      .     .     .    .     .
      BABA  IS    YOU  .     .
      .     .     .    .     .
      ROCK  IS    NOT  WORD  .
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .     baba  ROCK  IS    WORD
            .     .     .     .     .
            BABA  IS    YOU   .     .
            .     .     .     .     .
            ROCK  IS    NOT   WORD  .

  - id: baba/loop/feeling-denies-itself
    title: A property cancelled by FEELING that property ends in an infinite loop
    covers: [baba.loop.feeling, baba.loop.crash]
    evidence: quirks-0127
    note: The game adds BABA IS CRASH, with the conditions of BABA IS YOU.
    board: |
      baba  .        .    .   .    .
      .     .        .    .   .    .
      BABA  IS       YOU  .   .    .
      .     .        .    .   .    .
      BABA  FEELING  YOU  IS  NOT  YOU
    steps:
      - do: wait
        expect:
          status: infinite-loop
          objects: []

  - id: baba/loop/crash-has-the-cancelled-conditions
    title: The loop comes only once the cancelled rule's own condition holds
    covers: [baba.loop.crash]
    board: |
      baba  .        tile  .   .    .
      .     .        .     .   .    .
      BABA  IS       YOU   .   .    .
      BABA  ON       TILE  IS  RED  .
      BABA  FEELING  RED   IS  NOT  RED
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba  tile  .  .  .
      - do: right
        expect:
          status: infinite-loop

  - id: baba/loop/crash-needs-an-object
    title: A self-denying FEELING rule is harmless while its noun has no object
    covers: [baba.loop.crash]
    board: |
      baba  .        .    .   .    .
      .     .        .    .   .    .
      BABA  IS       YOU  .   .    .
      KEKE  IS       RED  .   .    .
      KEKE  FEELING  RED  IS  NOT  RED
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba  .  .  .  .

  - id: baba/loop/crash-needs-a-rule-to-cancel
    title: A self-denying FEELING rule is harmless with no rule to cancel
    covers: [baba.loop.crash]
    board: |
      baba  .        .    .   .    .
      .     .        .    .   .    .
      BABA  IS       YOU  .   .    .
      BABA  FEELING  RED  IS  NOT  RED
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba  .  .  .  .

  - id: baba/loop/feeling-ninety-deep
    title: FEELING tests nested 90 deep end in an infinite loop
    covers: [baba.loop.feeling]
    incidental: [baba.loop.unused-rule, baba.loop.start-doom-forgotten]
    note: The stacks give 90 rules, and each consults the next before the plain BABA IS RED is reached.
    board: |
      baba    .          .    .   .
      .       .          .    .   .
      BABA*5  FEELING*3  RED  IS  RED*6
      .       .          .    .   .
      BABA    IS         RED  .   .
      .       .          .    .   .
      BABA    FEELING    RED  IS  YOU
    steps:
      - do: right
        expect:
          status: infinite-loop

  - id: baba/loop/mimic-broken
    title: Mimicking BROKEN breaks the mimic and does not loop
    covers: [baba.loop.mimic-broken]
    evidence: quirks-0130
    board: |
      baba  .      .       keke
      .     .      .       .
      BABA  IS     YOU     .
      BABA  MIMIC  KEKE    .
      KEKE  IS     BROKEN  .
    steps:
      - do: [right, right]
        expect:
          status: playing
          board: |
            baba  .  .  keke

  - id: baba/loop/many-falls
    title: 210 objects can fall in one turn
    covers: [baba.fall.order]
    evidence: quirks-0128
    board: |
      rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6
      .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .
      ROCK    IS      FALL    .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .
            rock*6  rock*6  rock*6  .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .       .
            ROCK    IS      FALL    rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6  rock*6

  - id: baba/loop/near-group
    title: A noun that joins a group by being near it loops when it is near a member
    covers: [baba.loop.near-group]
    evidence: quirks-0129
    note: Near Keke, Baba joins. Then it must be near a Baba too, so it leaves, and so on.
    board: |
      baba  keke  .      .   .
      .     .     .      .   .
      BABA  IS    YOU    .   .
      .     .     .      .   .
      BABA  NEAR  GROUP  IS  GROUP
      .     .     .      .   .
      KEKE  IS    GROUP  .   .
    steps:
      - do: wait
        expect:
          status: infinite-loop
          objects: []

  - id: baba/loop/near-group-out-of-reach
    title: The same rules do not loop until Baba comes near the member
    covers: [baba.loop.near-group]
    board: |
      baba  .     .      keke  .
      .     .     .      .     .
      BABA  IS    YOU    .     .
      BABA  NEAR  GROUP  IS    GROUP
      KEKE  IS    GROUP  .     .
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba  .  keke  .
      - do: right
        expect:
          status: infinite-loop

  - id: baba/loop/near-group-two-babas
    title: The same rules settle when the Baba near the member is near another Baba
    covers: [baba.loop.near-group]
    board: |
      baba  .     keke   .   .
      baba  .     .      .   .
      .     .     .      .   .
      BABA  IS    YOU    .   .
      BABA  NEAR  GROUP  IS  GROUP
      KEKE  IS    GROUP  .   .
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba  keke  .  .
            .  baba  .     .  .

  - id: baba/loop/group-nine-rounds
    title: A group that admits one noun a round settles with nine of them
    covers: [baba.loop.group]
    evidence: quirks-0189
    board: |
      baba  keke+me  keke+baba+rock  keke+baba+me+wall  keke+baba+me+rock+box  keke+baba+me+rock+wall+flag  keke+baba+me+rock+wall+box+key  keke+baba+me+rock+wall+box+flag+door  keke+baba+me+rock+wall+box+flag+key+belt
      .     .        .               .                  .                      .                            .                               .                                     .
      KEKE  IS       GROUP           .                  .                      .                            .                               .                                     .
      .     .        .               .                  .                      .                            .                               .                                     .
      NOT   KEKE     NOT             ON                 GROUP                  IS                           GROUP                           .                                     .
    steps:
      - do: wait
        expect:
          status: playing

  - id: baba/loop/group-ten-rounds
    title: A group that is still changing in the tenth round ends in an infinite loop
    covers: [baba.loop.group]
    evidence: quirks-0190
    board: |
      baba  keke+me  keke+baba+rock  keke+baba+me+wall  keke+baba+me+rock+box  keke+baba+me+rock+wall+flag  keke+baba+me+rock+wall+box+key  keke+baba+me+rock+wall+box+flag+door  keke+baba+me+rock+wall+box+flag+key+belt  keke+baba+me+rock+wall+box+flag+key+door+ice
      .     .        .               .                  .                      .                            .                               .                                     .                                         .
      KEKE  IS       GROUP           .                  .                      .                            .                               .                                     .                                         .
      .     .        .               .                  .                      .                            .                               .                                     .                                         .
      NOT   KEKE     NOT             ON                 GROUP                  IS                           GROUP                           .                                     .                                         .
    steps:
      - do: wait
        expect:
          status: infinite-loop
          objects: []

  - id: baba/loop/complements-oscillate
    title: Two memberless groups that are each other's complement end in an infinite loop
    covers: [baba.loop.complements]
    board: |
      baba  NOT     .    GROUP  IS  GROUP2
      .     .       .    .      .   .
      NOT   GROUP2  IS   GROUP  .   .
      .     .       .    .      .   .
      BABA  IS      YOU  .      .   .
    steps:
      - do: right
        expect:
          status: infinite-loop

  - id: baba/loop/complements-settle
    title: Two groups that are each other's complement settle if they divide the nouns
    covers: [baba.loop.complements]
    board: |
      keke    rock    .       .
      .       .       .       .
      NOT     GROUP   IS      GROUP2
      NOT     GROUP2  IS      GROUP
      KEKE    IS      GROUP   .
      ROCK    IS      GROUP2  .
      GROUP2  IS      YOU     .
    steps:
      - do: down
        expect:
          status: playing
          board: |
            keke  .     .  .
            .     rock  .  .

  - id: baba/loop/self-denial-loops-on-a-key
    title: BABA FEELING YOU IS NOT YOU ends in an infinite loop on the first key
    covers: [baba.loop.feeling]
    board: |
      baba  .        .    .   .    .
      BABA  IS       YOU  .   .    .
      BABA  FEELING  YOU  IS  NOT  YOU
    steps:
      - do: right
        expect:
          status: infinite-loop
