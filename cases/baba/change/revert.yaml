suite: baba
versions: [448, 480]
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

  - id: baba/change/protected
    title: A IS A prevents reverting
    covers: [baba.change.protection]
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
