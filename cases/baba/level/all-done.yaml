suite: baba
versions: [448, 480]
cases:
  - id: baba/level/all-done-with-icon-left
    title: ALL IS DONE finishes the level, though text and level icons stay
    covers: [baba.level.all-done]
    board: |
      rock  key  level
      .     .    .
      ALL   IS   DONE
    steps:
      - do: wait
        expect:
          status: all-done
          board: |
            .  .  level

  - id: baba/level/all-done-needs-the-word-all
    title: Every object being DONE is not enough without ALL IS DONE
    covers: [baba.destroy.done]
    board: |
      rock  .   rock
      .     .   .
      ROCK  IS  DONE
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            .  .  .

  - id: baba/level/all-done-needs-an-object
    title: ALL IS DONE needs a DONE object that is not a level icon
    covers: [baba.level.all-done]
    board: |
      level   .      .     .
      .       .      .     .
      ALL     IS     DONE  .
      LONELY  LEVEL  IS    DONE
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            .  .  .  .

  - id: baba/level/all-done-needs-every-object
    title: One object that is not DONE keeps ALL IS DONE from finishing the level
    covers: [baba.level.all-done]
    contrasts: [baba.level.done-miscounted]
    board: |
      rock  key  .     .
      .     .    .     .
      ALL   IS   DONE  .
      KEY   IS   NOT   DONE
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            .  key  .  .

  - id: baba/level/all-done-counts-repeats
    title: An object that is DONE twice makes up for one that is not DONE
    covers: [baba.level.all-done, baba.level.done-miscounted]
    board: |
      rock  key  .     .
      .     .    .     .
      ALL   IS   DONE  .
      ROCK  IS   DONE  .
      KEY   IS   NOT   DONE
    steps:
      - do: wait
        expect:
          status: all-done
          board: |
            .  key  .  .

  - id: baba/level/all-done-ignores-own-condition
    title: An ALL IS DONE whose condition is false still counts, if other rules make everything DONE
    covers: [baba.level.all-done]
    board: |
      rock  .   .     .   .
      .     .   .     .   .
      ROCK  IS  DONE  .   .
      ALL   ON  TEXT  IS  DONE
    steps:
      - do: wait
        expect:
          status: all-done

  - id: baba/level/win-skips-all-done
    title: A level that is won by LEVEL IS WIN is not tested for ALL IS DONE
    covers: [baba.level.all-done, baba.level.rule-order]
    board: |
      baba   .   .
      .      .   .
      BABA   IS  YOU
      ALL    IS  DONE
      LEVEL  IS  WIN
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/level/end-does-not-skip-all-done
    title: A LEVEL IS END that meets no player does not skip the test for ALL IS DONE
    covers: [baba.level.all-done]
    board: |
      baba   .   .
      .      .   .
      ALL    IS  DONE
      LEVEL  IS  END
    steps:
      - do: wait
        expect:
          status: all-done

  - id: baba/level/all-done-with-only-text
    title: ALL IS DONE does not finish a level that holds only text
    covers: [baba.level.all-done]
    board: |
      ALL    IS  DONE
      .      .   .
      LEVEL  IS  MOVE
    steps:
      - do: wait
        expect:
          status: playing
          level: { x: 0, y: 1 }

  - id: baba/level/all-done-on-a-key
    title: ALL IS DONE finishes the level on the first key
    covers: [baba.level.all-done]
    board: |
      rock  .   .
      ALL   IS  DONE
    steps:
      - do: up
        expect:
          status: all-done
