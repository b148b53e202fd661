suite: baba
versions: [480]
cases:
  - id: baba/rules/not-text-cancels-only-writing
    title: X IS NOT TEXT cancels no rule with another verb than WRITE
    covers: [baba.word.push]
    board: |
      baba  rock  .     .    .    .
      .     .     .     .    .    .
      BABA  IS    YOU   .    .    .
      ROCK  IS    PUSH  AND  NOT  TEXT
    steps:
      - do: right
        expect:
          board: |
            .  baba  rock  .  .  .

  - id: baba/rules/has-not-text-does-not-cancel-writing
    title: X HAS NOT TEXT does not cancel X WRITE
    covers: [baba.word.write]
    board: |
      rock  .      .    .
      .     .      .    .
      ROCK  WRITE  WIN  .
      ROCK  HAS    NOT  TEXT
    steps:
      - do: wait
        expect:
          board: |
            WIN  .  .  .

  - id: baba/rules/negated-subject-is-not-text
    title: NOT X IS NOT TEXT cancels the writing of every noun but X
    covers: [baba.write.cancel]
    board: |
      rock  keke  .     .      .
      .     .     .     .      .
      ROCK  AND   KEKE  WRITE  WIN
      .     .     .     .      .
      NOT   ROCK  IS    NOT    TEXT
    steps:
      - do: wait
        expect:
          board: |
            WIN  keke  .  .  .
