suite: baba
cases:
  - id: baba/change/outranks-transformation
    title: REVERT overrides an object's other transformations
    covers: [baba.change.transform, baba.change.revert]
    evidence: quirks-0172
    board: |
      keke  .   .     .    .
      .     .   .     .    .
      KEKE  IS  ME    .    .
      .     .   .     .    .
      ME    IS  ROCK  AND  REVERT
    steps:
      - do: wait
        expect:
          board: |
            me  .  .  .  .
      - do: wait
        expect:
          board: |
            keke  .  .  .  .

  - id: baba/change/to-the-first-name
    title: REVERT goes back to the first name, not to the previous one
    covers: [baba.change.revert]
    board: |
      keke  .   .
      .     .   .
      KEKE  IS  ME
      ME    IS  ROCK
      ROCK  IS  REVERT
    steps:
      - do: [wait, wait]
        expect:
          board: |
            rock  .  .
      - do: wait
        expect:
          board: |
            keke  .  .

  - id: baba/change/each-to-its-own
    title: Objects of one kind revert each to its own original
    covers: [baba.change.revert]
    board: |
      keke  me   .       .   .
      .     .    .       .   .
      KEKE  AND  ME      IS  ROCK
      ROCK  IS   REVERT  .   .
    steps:
      - do: wait
        expect:
          board: |
            rock  rock  .  .  .
      - do: wait
        expect:
          board: |
            keke  me  .  .  .

  - id: baba/change/from-text
    title: A word that was an object reverts to that object
    covers: [baba.change.revert]
    board: |
      keke+tile  .   .     .   .
      .          .   .     .   .
      KEKE       IS  TEXT  .   .
      TEXT       ON  TILE  IS  REVERT
    steps:
      - do: wait
        expect:
          board: |
            KEKE+tile  .  .  .  .
      - do: wait
        expect:
          board: |
            keke+tile  .  .  .  .

  - id: baba/change/made-object-is-original
    title: A dropped object reverts to what it was dropped as, not to its owner
    covers: [baba.change.revert]
    board: |
      box+water  .    .
      .          .    .
      WATER      IS   SINK
      BOX        HAS  KEY
      KEY        IS   ROCK
      ROCK       IS   REVERT
    steps:
      - do: [wait, wait]
        expect:
          board: |
            rock  .  .
      - do: wait
        expect:
          board: |
            key  .  .

  - id: baba/change/from-empty
    title: An object that came from an empty reverts to nothing
    covers: [baba.change.revert]
    board: |
      .      wall    .       .    .     .   .
      wall   .       .       .    .     .   .
      .      .       .       .    .     .   .
      EMPTY  NEXTTO  WALL    AND  WALL  IS  ROCK
      EMPTY  IS      UP      .    .     .   .
      ROCK   IS      REVERT  .    .     .   .
    steps:
      - do: wait
        expect:
          board: |
            rock  wall  .  .  .  .  .
            wall  rock  .  .  .  .  .
      - do: wait
        expect:
          board: |
            .     wall  .  .  .  .  .
            wall  .     .  .  .  .  .

  - id: baba/change/protected
    title: A IS A prevents reverting
    covers: [baba.change.revert, baba.change.protection]
    board: |
      keke  .   .
      .     .   .
      KEKE  IS  ROCK
      ROCK  IS  REVERT
      ROCK  IS  ROCK
    steps:
      - do: [wait, wait]
        expect:
          board: |
            rock  .  .

  - id: baba/change/not-original-is-no-guard
    title: A IS NOT B does not prevent reverting to a B
    covers: [baba.change.revert]
    board: |
      keke  .   .       .
      .     .   .       .
      KEKE  IS  ROCK    .
      ROCK  IS  REVERT  .
      ROCK  IS  NOT     KEKE
    steps:
      - do: wait
        expect:
          board: |
            rock  .  .  .
      - do: wait
        expect:
          board: |
            keke  .  .  .

  - id: baba/change/false-condition
    title: While the condition of REVERT is false, the other transformations apply
    covers: [baba.change.revert]
    board: |
      keke  .   .     .   .
      .     .   .     .   .
      KEKE  IS  ROCK  .   .
      ROCK  ON  TILE  IS  REVERT
      ROCK  IS  BOX   .   .
    steps:
      - do: [wait, wait]
        expect:
          board: |
            box  .  .  .  .
