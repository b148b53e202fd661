suite: baba
versions: [448, 480]
cases:
  - id: baba/first-rung/win-on-touch
    title: A YOU object that steps onto a WIN object wins
    covers: [baba.word.win]
    board: |
      baba  flag  .
      .     .     .
      BABA  IS    YOU
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/first-rung/win-needs-same-tile
    title: Standing next to a WIN object does not win
    covers: [baba.word.win]
    board: |
      baba  .   flag
      .     .   .
      BABA  IS  YOU
      FLAG  IS  WIN
    steps:
      - do: right
        expect:
          status: playing
      - do: right
        expect:
          status: won

  - id: baba/first-rung/win-leaves-objects
    title: Winning leaves both objects on the board
    covers: [baba.word.win]
    board: |
      flag  .   .
      baba  .   .
      .     .   .
      BABA  IS  YOU
      FLAG  IS  WIN
    steps:
      - do: up
        expect:
          status: won
          board: |
            baba+flag  .  .
            .          .  .

  - id: baba/first-rung/flag-needs-rule
    title: A flag does not win unless it is WIN
    covers: [baba.word.win, baba.basics.no-rule]
    board: |
      baba  flag  rock
      .     .     .
      BABA  IS    YOU
      ROCK  IS    WIN
    steps:
      - do: right
        expect:
          status: playing
      - do: right
        expect:
          status: won

  - id: baba/first-rung/one-of-many-wins
    title: One YOU object on a WIN object is enough
    covers: [baba.basics.any-player]
    evidence: reports-0002
    board: |
      WALL@1  IS@2  YOU@3  .  .
      FLAG@4  IS@5  WIN@6  .  .
      wall    .     .      .  .
      wall    flag  .      .  .
    steps:
      - do: right
        expect:
          status: won

  - id: baba/first-rung/first-of-many-wins
    title: The YOU object that wins need not be the last one to move
    covers: [baba.basics.any-player]
    board: |
      baba  flag  .
      baba  .     .
      .     .     .
      BABA  IS    YOU
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/first-rung/second-kind-wins
    title: Either of two kinds that are YOU can win
    covers: [baba.basics.any-player]
    board: |
      baba  .     .
      keke  flag  .
      .     .     .
      BABA  IS    YOU
      KEKE  IS    YOU
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: won

  - id: baba/first-rung/you-is-win
    title: Making BABA IS WIN while Baba is YOU wins at once
    covers: [baba.word.win, baba.basics.rules-follow-text]
    evidence: reports-0008
    board: |
      BABA@1  IS@2  YOU@3  .    .
      .       .     .      .    .
      BABA    IS    .      WIN  baba
      .       .     .      .    .
    steps:
      - do: left
        expect:
          status: won

  - id: baba/first-rung/pushed-object-does-not-win
    title: A pushed object on a WIN object does not win
    covers: [baba.word.win]
    board: |
      baba  rock  flag  .
      .     .     .     .
      BABA  IS    YOU   .
      ROCK  IS    PUSH  .
      FLAG  IS    WIN   .
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba  flag+rock  .
      - do: right
        expect:
          status: won

  - id: baba/first-rung/solid-win-out-of-reach
    title: A WIN object that is STOP cannot be reached
    covers: [baba.word.stop]
    board: |
      baba  .   flag
      .     .   .
      BABA  IS  YOU
      FLAG  IS  WIN
      FLAG  IS  STOP
    steps:
      - do: [right, right]
        expect:
          status: playing
          board: |
            .  baba  flag

  - id: baba/first-rung/pushable-win-out-of-reach
    title: A WIN object that is PUSH moves away instead of being reached
    covers: [baba.word.push]
    board: |
      baba  flag  .
      .     .     .
      BABA  IS    YOU
      FLAG  IS    WIN
      FLAG  IS    PUSH
    steps:
      - do: [right, right]
        expect:
          status: playing
          board: |
            .  baba  flag

  - id: baba/first-rung/win-made-underfoot
    title: A WIN rule made while a YOU object steps onto its noun wins in that turn
    covers: [baba.word.win, baba.basics.rules-follow-text]
    board: |
      baba  FLAG  .    IS  WIN
      baba  flag  .    .   .
      .     .     .    .   .
      BABA  IS    YOU  .   .
    steps:
      - do: right
        expect:
          status: won

  - id: baba/first-rung/win-broken-on-arrival
    title: A WIN rule broken in the turn of arrival does not win
    covers: [baba.basics.rules-follow-text]
    board: |
      baba  FLAG  .
      .     IS    .
      .     WIN   .
      baba  flag  .
      .     .     .
      BABA  IS    YOU
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba       FLAG
            .  IS         .
            .  WIN        .
            .  baba+flag  .

  - id: baba/first-rung/you-broken-on-arrival
    title: An object that stops being YOU as it reaches a WIN object does not win
    covers: [baba.basics.rules-follow-text]
    board: |
      baba  BABA  .
      .     IS    .
      .     YOU   .
      baba  flag  .
      .     .     .
      FLAG  IS    WIN
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba       BABA
            .  IS         .
            .  YOU        .
            .  baba+flag  .

  - id: baba/first-rung/no-win-before-first-key
    title: BABA IS YOU with BABA IS WIN wins at the first key, and not before
    covers: [baba.basics.start, baba.word.win]
    board: |
      baba  .   .
      .     .   .
      BABA  IS  YOU
      BABA  IS  WIN
    expect:
      status: playing
    steps:
      - do: right
        expect:
          status: won
