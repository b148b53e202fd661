suite: baba
versions: [448, 480]
cases:
  - id: baba/change/vanish-without-drop
    title: A IS EMPTY and A IS NOT A remove an object without a drop
    covers: [baba.change.vanish]
    evidence: quirks-0173
    board: |
      keke  me   .      .    .
      .     .    .      .    .
      KEKE  IS   EMPTY  .    .
      .     .    .      .    .
      ME    IS   NOT    ME   .
      .     .    .      .    .
      KEKE  AND  ME     HAS  KEY
    steps:
      - do: wait
        expect:
          board: |
            .  .  .  .  .

  - id: baba/change/vanish-and-transform
    title: Vanishing does not stop an object's other transformations
    covers: [baba.change.vanish]
    board: |
      keke  .   .      .    .
      .     .   .      .    .
      KEKE  IS  EMPTY  AND  ROCK
    steps:
      - do: right
        expect:
          board: |
            rock  .  .  .  .

  - id: baba/change/vanish-in-spite-of-safe
    title: SAFE does not keep an object from vanishing
    covers: [baba.change.vanish]
    board: |
      keke  .   .     .
      .     .   .     .
      KEKE  IS  NOT   KEKE
      KEKE  IS  SAFE  .
    steps:
      - do: right
        expect:
          board: |
            .  .  .  .

  - id: baba/change/conditional-vanish
    title: A conditional A IS NOT A removes only the objects that meet the condition
    covers: [baba.change.vanish]
    board: |
      baba  tile  .     .   .    .
      baba  .     .     .   .    .
      .     .     .     .   .    .
      BABA  IS    YOU   .   .    .
      BABA  ON    TILE  IS  NOT  BABA
    steps:
      - do: right
        expect:
          board: |
            .  tile  .  .  .  .
            .  baba  .  .  .  .

  - id: baba/change/not-other-cancels-one
    title: A IS NOT B cancels only the transformation into B
    covers: [baba.change.protection]
    board: |
      keke  .   .     .
      .     .   .     .
      KEKE  IS  ROCK  .
      KEKE  IS  BOX   .
      .     .   .     .
      KEKE  IS  NOT   ROCK
    steps:
      - do: right
        expect:
          board: |
            box  .  .  .

  - id: baba/change/self-rule-makes-no-copy
    title: A IS A neither copies nor removes an object
    covers: [baba.change.protection]
    board: |
      baba  .   .
      .     .   .
      BABA  IS  YOU
      BABA  IS  BABA
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/change/protection-allows-arrivals
    title: A IS A does not keep other kinds from becoming an A
    covers: [baba.change.protection]
    board: |
      keke  .   .
      .     .   .
      ROCK  IS  ROCK
      KEKE  IS  ROCK
    steps:
      - do: right
        expect:
          board: |
            rock  .  .

  - id: baba/change/protection-ends-with-rule
    title: An object is transformed in the turn in which its protection is broken
    covers: [baba.change.protection]
    board: |
      baba  KEKE  .
      .     IS    .
      keke  KEKE  .
      .     .     .
      BABA  IS    YOU
      KEKE  IS    ROCK
    steps:
      - do: right
        expect:
          board: |
            .     baba  KEKE
            .     IS    .
            rock  KEKE  .

  - id: baba/change/no-protection-from-self-negation
    title: A IS A does not guard against A IS NOT A
    covers: [baba.change.vanish, baba.change.negated-protection]
    board: |
      rock  .   .     .
      .     .   .     .
      ROCK  IS  ROCK  .
      .     .   .     .
      ROCK  IS  NOT   ROCK
    steps:
      - do: right
        expect:
          board: |
            .  .  .  .

  - id: baba/change/self-negation-voids-protection
    title: A IS NOT A cancels A IS A, so another transformation goes through
    covers: [baba.change.negated-protection]
    evidence: quirks-0174
    board: |
      rock  .   .     .
      .     .   .     .
      ROCK  IS  ROCK  .
      .     .   .     .
      ROCK  IS  NOT   ROCK
      .     .   .     .
      ROCK  IS  FLAG  .
    steps:
      - do: wait
        expect:
          board: |
            flag  .  .  .
