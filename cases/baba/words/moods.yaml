suite: baba
versions: [480]
cases:
  - id: baba/words/happy
    title: HAPPY does nothing by itself, and can be felt
    covers: [baba.word.happy]
    board: |
      baba  keke     .      .   .
      .     .        .      .   .
      BABA  IS       HAPPY  .   .
      KEKE  IS       ANGRY  .   .
      .     .        .      .   .
      ALL   FEELING  HAPPY  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  .  .  .
            baba  .     .  .  .

  - id: baba/words/not-happy
    title: IS NOT HAPPY cancels it, so that NOT FEELING HAPPY holds
    covers: [baba.word.happy, baba.word.not]
    board: |
      baba  keke  .        .      .      .
      .     .     .        .      .      .
      BABA  AND   KEKE     IS     HAPPY  .
      .     .     .        .      .      .
      BABA  IS    NOT      HAPPY  .      .
      .     .     .        .      .      .
      ALL   NOT   FEELING  HAPPY  IS     YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  .  .  .  .
            baba  .     .  .  .  .

  - id: baba/words/happy-and-another
    title: FEELING HAPPY AND RED needs both
    covers: [baba.word.happy, baba.word.and]
    board: |
      baba  keke     .      .    .    .   .
      .     .        .      .    .    .   .
      BABA  IS       HAPPY  AND  RED  .   .
      KEKE  IS       HAPPY  .    .    .   .
      .     .        .      .    .    .   .
      ALL   FEELING  HAPPY  AND  RED  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  .  .  .  .  .
            baba  .     .  .  .  .  .

  - id: baba/words/happy-push
    title: A rock is pushed while it feels HAPPY, which an undo brings back
    covers: [baba.word.happy, baba.word.push]
    board: |
      baba  rock+tile  .      .   .
      .     .          .      .   .
      BABA  IS         YOU    .   .
      ROCK  ON         TILE   IS  HAPPY
      ROCK  FEELING    HAPPY  IS  PUSH
    steps:
      - do: [right, right]
        expect:
          board: |
            .  tile  baba+rock  .  .
      - do: [undo, undo, right]
        expect:
          board: |
            .  tile+baba  rock  .  .

  - id: baba/words/happy-empty
    title: An empty can be HAPPY
    covers: [baba.word.happy, baba.empty.subject-infix]
    board: |
      baba   baba     .      .   .
      .      .        rock   .   .
      .      .        .      .   .
      EMPTY  NEXTTO   ROCK   IS  HAPPY
      EMPTY  FEELING  HAPPY  IS  STOP
      .      .        .      .   .
      BABA   IS       YOU    .   .
    steps:
      - do: down
        expect:
          board: |
            .     baba  .     .  .
            baba  .     rock  .  .

  - id: baba/words/happy-level
    title: The whole level can be HAPPY
    covers: [baba.word.happy, baba.level.subject-other]
    board: |
      LEVEL  IS       HAPPY  .   .
      .      .        .      .   .
      LEVEL  FEELING  HAPPY  IS  YOU
    steps:
      - do: right
        expect:
          level: { x: 1, y: 0 }

  - id: baba/words/angry
    title: ANGRY does nothing by itself, and can be felt
    covers: [baba.word.angry]
    board: |
      baba  keke     .      .   .
      .     .        .      .   .
      BABA  IS       ANGRY  .   .
      KEKE  IS       HAPPY  .   .
      .     .        .      .   .
      ALL   FEELING  ANGRY  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  .  .  .
            baba  .     .  .  .

  - id: baba/words/not-angry
    title: IS NOT ANGRY cancels it, so that NOT FEELING ANGRY holds
    covers: [baba.word.angry, baba.word.not]
    board: |
      baba  keke  .        .      .      .
      .     .     .        .      .      .
      BABA  AND   KEKE     IS     ANGRY  .
      .     .     .        .      .      .
      BABA  IS    NOT      ANGRY  .      .
      .     .     .        .      .      .
      ALL   NOT   FEELING  ANGRY  IS     YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  .  .  .  .
            baba  .     .  .  .  .

  - id: baba/words/angry-and-another
    title: FEELING ANGRY AND RED needs both
    covers: [baba.word.angry, baba.word.and]
    board: |
      baba  keke     .      .    .    .   .
      .     .        .      .    .    .   .
      BABA  IS       ANGRY  AND  RED  .   .
      KEKE  IS       ANGRY  .    .    .   .
      .     .        .      .    .    .   .
      ALL   FEELING  ANGRY  AND  RED  IS  YOU
    steps:
      - do: down
        expect:
          board: |
            .     keke  .  .  .  .  .
            baba  .     .  .  .  .  .

  - id: baba/words/angry-push
    title: A rock is pushed while it feels ANGRY, which an undo brings back
    covers: [baba.word.angry, baba.word.push]
    board: |
      baba  rock+tile  .      .   .
      .     .          .      .   .
      BABA  IS         YOU    .   .
      ROCK  ON         TILE   IS  ANGRY
      ROCK  FEELING    ANGRY  IS  PUSH
    steps:
      - do: [right, right]
        expect:
          board: |
            .  tile  baba+rock  .  .
      - do: [undo, undo, right]
        expect:
          board: |
            .  tile+baba  rock  .  .

  - id: baba/words/angry-empty
    title: An empty can be ANGRY
    covers: [baba.word.angry, baba.empty.subject-infix]
    board: |
      baba   baba     .      .   .
      .      .        rock   .   .
      .      .        .      .   .
      EMPTY  NEXTTO   ROCK   IS  ANGRY
      EMPTY  FEELING  ANGRY  IS  STOP
      .      .        .      .   .
      BABA   IS       YOU    .   .
    steps:
      - do: down
        expect:
          board: |
            .     baba  .     .  .
            baba  .     rock  .  .

  - id: baba/words/angry-level
    title: The whole level can be ANGRY
    covers: [baba.word.angry, baba.level.subject-other]
    board: |
      LEVEL  IS       ANGRY  .   .
      .      .        .      .   .
      LEVEL  FEELING  ANGRY  IS  YOU
    steps:
      - do: right
        expect:
          level: { x: 1, y: 0 }
