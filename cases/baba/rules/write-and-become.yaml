suite: baba
versions: [480]
cases:
  - id: baba/rules/write-not-cancels-one
    title: X WRITE NOT Y cancels X WRITE Y and no other
    covers: [baba.write.cancel]
    board: |
      rock  .      .     .     .
      .     .      .     .     .
      ROCK  WRITE  BABA  AND   KEKE
      ROCK  WRITE  NOT   BABA  .
    steps:
      - do: wait
        expect:
          board: |
            KEKE  .  .  .  .

  - id: baba/rules/not-text-cancels-writing
    title: X IS NOT TEXT cancels every X WRITE rule
    covers: [baba.write.cancel]
    board: |
      rock  .      .     .     .
      .     .      .     .     .
      ROCK  WRITE  BABA  AND   KEKE
      ROCK  IS     NOT   TEXT  .
    steps:
      - do: wait
        expect:
          board: |
            rock  .  .  .  .

  - id: baba/rules/not-text-cancels-where-it-holds
    title: A conditional X IS NOT TEXT cancels X WRITE where its condition holds
    covers: [baba.write.cancel]
    contrasts: [baba.write.not-text-garbles]
    board: |
      rock  .      rock+flag  .   .    .
      .     .      .          .   .    .
      ROCK  WRITE  WIN        .   .    .
      ROCK  ON     FLAG       IS  NOT  TEXT
    steps:
      - do: wait
        expect:
          board: |
            WIN  .  rock+flag  .  .  .

  - id: baba/rules/is-not-does-not-cancel-writing
    title: X IS NOT Y does not cancel X WRITE Y
    covers: [baba.word.write]
    board: |
      rock  .      .     .
      .     .      .     .
      ROCK  WRITE  BABA  .
      ROCK  IS     NOT   BABA
    steps:
      - do: wait
        expect:
          board: |
            BABA  .  .  .

  - id: baba/rules/write-not-does-not-cancel-is
    title: X WRITE NOT Y does not cancel X IS Y
    covers: [baba.word.push]
    board: |
      baba  rock   .     .
      .     .      .     .
      BABA  IS     YOU   .
      ROCK  IS     PUSH  .
      ROCK  WRITE  NOT   PUSH
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  .

  - id: baba/rules/write-not-strikes-feeling
    title: X WRITE NOT P has P struck from its FEELING, and then cancels nothing
    covers: [baba.rules.cancel-feeling]
    board: |
      rock  .      .        .     .      .    .
      ROCK  WRITE  PUSH     .     .      .    .
      ROCK  NOT    FEELING  PUSH  WRITE  NOT  PUSH
    steps:
      - do: wait
        expect:
          board: |
            PUSH  .  .  .  .  .  .

  - id: baba/rules/not-text-garbles-write-not
    title: X IS NOT TEXT before X WRITE NOT Y stops X WRITE Y, though neither holds
    covers: [baba.write.not-text-garbles]
    board: |
      keke  .      .     .      .    .
      .     .      .     .      .    .
      KEKE  ON     ROCK  IS     NOT  TEXT
      .     .      .     .      .    .
      KEKE  WRITE  WIN   .      .    .
      .     .      .     .      .    .
      KEKE  ON     BABA  WRITE  NOT  WIN
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .  .  .  .

  - id: baba/rules/write-not-before-not-text
    title: X IS NOT TEXT after X WRITE NOT Y garbles nothing
    covers: [baba.word.write]
    contrasts: [baba.write.not-text-garbles]
    board: |
      keke  .      .     .      .    .
      .     .      .     .      .    .
      KEKE  ON     BABA  WRITE  NOT  WIN
      .     .      .     .      .    .
      KEKE  WRITE  WIN   .      .    .
      .     .      .     .      .    .
      KEKE  ON     ROCK  IS     NOT  TEXT
    steps:
      - do: wait
        expect:
          board: |
            WIN  .  .  .  .  .

  - id: baba/rules/protection-stops-writing
    title: X IS X keeps an X from writing a noun, a property or its own word
    covers: [baba.write.protection]
    board: |
      rock  .      .     .    .    .    .
      .     .      .     .    .    .    .
      ROCK  WRITE  BABA  AND  WIN  AND  ROCK
      ROCK  IS     ROCK  .    .    .    .
    steps:
      - do: wait
        expect:
          board: |
            rock  .  .  .  .  .  .

  - id: baba/rules/conditional-protection-stops-writing
    title: A conditional X IS X stops writing where its condition holds
    covers: [baba.write.protection]
    board: |
      rock    .      rock+flag  .
      .       .      .          .
      ROCK    WRITE  BABA       .
      LONELY  ROCK   IS         ROCK
    steps:
      - do: wait
        expect:
          board: |
            rock  .  BABA+flag  .

  - id: baba/rules/protection-lets-group-be-written
    title: X IS X does not keep an X from writing a group word
    covers: [baba.write.protection]
    board: |
      rock  .      .
      .     .      .
      ROCK  WRITE  GROUP
      ROCK  IS     ROCK
    steps:
      - do: wait
        expect:
          board: |
            GROUP  .  .

  - id: baba/rules/protection-does-not-stop-become
    title: X IS X does not prevent X BECOME Y
    covers: [baba.become.unprotected]
    board: |
      rock  .       .
      .     .       .
      ROCK  BECOME  KEKE
      ROCK  IS      ROCK
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .

  - id: baba/rules/is-not-does-not-stop-become
    title: X IS NOT Y does not prevent X BECOME Y
    covers: [baba.become.unprotected]
    board: |
      rock  .       .     .
      .     .       .     .
      ROCK  BECOME  KEKE  .
      ROCK  IS      NOT   KEKE
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .  .

  - id: baba/rules/become-not-cancels-become
    title: X BECOME NOT Y cancels X BECOME Y and no other
    covers: [baba.become.unprotected]
    board: |
      rock  .       .     .     .
      .     .       .     .     .
      ROCK  BECOME  KEKE  AND   FLAG
      ROCK  BECOME  NOT   KEKE  .
    steps:
      - do: wait
        expect:
          board: |
            flag  .  .  .  .

  - id: baba/rules/become-not-does-not-cancel-is
    title: X BECOME NOT Y does not cancel X IS Y
    covers: [baba.change.transform]
    board: |
      rock  .       .     .
      .     .       .     .
      ROCK  IS      KEKE  .
      ROCK  BECOME  NOT   KEKE
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .  .

  - id: baba/rules/write-word-makes-no-word
    title: X WRITE WORD does not make an X a word
    covers: [baba.grammar.verb-objects]
    board: |
      rock  IS     WIN
      .     .      .
      ROCK  WRITE  WORD
    expect:
      rules: [rock write word]
