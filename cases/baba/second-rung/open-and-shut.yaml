suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/key-opens-a-door-that-is-not-solid
    title: An OPEN object and a SHUT one destroy each other though neither is STOP
    covers: [baba.move.unlock]
    board: |
      baba  door  .
      BABA  IS    YOU
      BABA  IS    OPEN
      DOOR  IS    SHUT
    steps:
      - do: right
        expect:
          board: |
            .  .  .

  - id: baba/second-rung/door-pushed-into-key
    title: A SHUT object that is pushed into an OPEN one destroys both
    covers: [baba.move.unlock]
    board: |
      baba  door  key
      BABA  IS    YOU
      DOOR  IS    PUSH
      DOOR  IS    SHUT
      KEY   IS    OPEN
    steps:
      - do: right
        expect:
          board: |
            .  baba  .

  - id: baba/second-rung/key-opens-instead-of-pushing
    title: A key opens a door that is PUSH, and does not push it
    covers: [baba.move.unlock]
    board: |
      baba  key  door  .
      BABA  IS   YOU   .
      KEY   IS   PUSH  .
      KEY   IS   OPEN  .
      DOOR  IS   SHUT  .
      DOOR  IS   PUSH  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .

  - id: baba/second-rung/key-opens-one-door
    title: A key is spent on the first of two doors in a line
    covers: [baba.move.unlock]
    board: |
      baba  key  door  door
      BABA  IS   YOU   .
      KEY   IS   PUSH  .
      KEY   IS   OPEN  .
      DOOR  IS   SHUT  .
      DOOR  IS   STOP  .
    steps:
      - do: [right, right, right]
        expect:
          board: |
            .  .  baba  door

  - id: baba/second-rung/only-the-front-key-is-spent
    title: Of a line of keys only the front one is spent, and the rest advance
    covers: [baba.move.unlock]
    board: |
      baba  key  key   door
      BABA  IS   YOU   .
      KEY   IS   PUSH  .
      KEY   IS   OPEN  .
      DOOR  IS   SHUT  .
      DOOR  IS   STOP  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  key  .

  - id: baba/second-rung/key-beside-door
    title: A key that only comes to stand beside a door does not open it
    covers: [baba.word.push]
    board: |
      baba  key  .     door
      BABA  IS   YOU   .
      KEY   IS   PUSH  .
      KEY   IS   OPEN  .
      DOOR  IS   SHUT  .
      DOOR  IS   STOP  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  key  door

  - id: baba/second-rung/door-stays-for-the-player
    title: An OPEN key elsewhere does not let the player through a door
    covers: [baba.word.stop]
    board: |
      baba  door  key
      BABA  IS    YOU
      KEY   IS    PUSH
      KEY   IS    OPEN
      DOOR  IS    SHUT
      DOOR  IS    STOP
    steps:
      - do: right
        expect:
          board: |
            baba  door  key

  - id: baba/second-rung/open-and-shut-at-once
    title: An object that becomes both OPEN and SHUT is destroyed in that turn
    covers: [baba.destroy.unlock]
    board: |
      baba  DOOR  .     IS  OPEN
      door  .     .     .   .
      BABA  IS    YOU   .   .
      DOOR  IS    SHUT  .   .
    steps:
      - do: right
        expect:
          board: |
            .  baba  DOOR  IS  OPEN
            .  .     .     .   .

  - id: baba/second-rung/key-already-on-the-door
    title: An object that has stepped onto a door opens it in the turn in which it becomes OPEN
    covers: [baba.destroy.unlock]
    board: |
      baba  door  .     .   .
      baba  BABA  .     IS  OPEN
      .     .     .     .   .
      BABA  IS    YOU   .   .
      DOOR  IS    SHUT  .   .
    steps:
      - do: right
        expect:
          board: |
            .  .     .     .   .
            .  baba  BABA  IS  OPEN
