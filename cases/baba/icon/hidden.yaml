suite: baba
cases:
  - id: baba/icon/hidden-icon-is-entered
    title: A hidden icon can be entered, and an open or locked one cannot
    covers: [baba.icon.hidden-not-stop]
    board: |
      .              level(open)  .
      level(locked)  baba         level(hidden)
      BABA           IS           YOU
    steps:
      - do: [up, left]
        expect:
          board: |
            .  level(open)  .
      - do: right
        expect:
          board: |
            .              level(open)  .
            level(locked)  .            baba+level(hidden)
      - do: left
        expect:
          board: |
            .  level(open)  .
      - do: [right, undo, undo]
        expect:
          board: |
            .              level(open)  .
            level(locked)  .            baba+level(hidden)

  - id: baba/icon/hidden-icon-is-pushed
    title: A hidden icon is pushed like a locked one if it is PUSH
    covers: [baba.icon.hidden-not-stop]
    board: |
      baba   level(hidden)  .     level(locked)  .
      BABA   IS             YOU   .              .
      LEVEL  IS             PUSH  .              .
    steps:
      - do: right
        expect:
          board: |
            .  baba  level(hidden)  level(locked)  .
      - do: [right, right]
        expect:
          board: |
            .  .  baba  level(hidden)  level(locked)
      - do: undo
        expect:
          board: |
            .  baba  level(hidden)  level(locked)  .

  - id: baba/icon/hidden-pull-icon-blocks
    title: A hidden icon that is PULL blocks, and is pulled
    covers: [baba.icon.hidden-not-stop]
    board: |
      level(hidden)  baba  .     .
      .              .     .     .
      BABA           IS    YOU   .
      LEVEL          IS    PULL  .
    steps:
      - do: left
        expect:
          board: |
            level(hidden)  baba  .  .
      - do: right
        expect:
          board: |
            .  level(hidden)  baba  .
      - do: [right, undo]
        expect:
          board: |
            .  level(hidden)  baba  .

  - id: baba/icon/pushed-and-falling-enter
    title: A pushed object and a faller enter the tile of a hidden icon
    covers: [baba.icon.hidden-not-stop]
    board: |
      baba  rock  level(hidden)  .     keke           keke
      .     .     .              .     level(hidden)  level(locked)
      .     .     .              .     .              .
      BABA  IS    YOU            KEKE  IS             FALL
      ROCK  IS    PUSH           .     .              .
    steps:
      - do: right
        expect:
          board: |
            .  baba  level(hidden)+rock  .  .              keke
            .  .     .                   .  level(hidden)  level(locked)
            .  .     .                   .  keke           .
      - do: right
        expect:
          board: |
            .  .  baba+level(hidden)  rock  .              keke
            .  .  .                   .     level(hidden)  level(locked)
            .  .  .                   .     keke           .
      - do: [undo, undo]
        expect:
          board: |
            baba  rock  level(hidden)  .  keke  keke

  - id: baba/icon/hidden-rock-is-solid
    title: A STOP object of another name stays solid when it leads to a hidden level
    covers: [baba.icon.any-object]
    board: |
      baba  rock(hidden)  .
      BABA  IS            YOU
      ROCK  IS            STOP
    steps:
      - do: right
        expect:
          board: |
            baba  rock(hidden)  .

  - id: baba/icon/hidden-icon-fills-its-tile
    title: The tile of a hidden icon is no empty, and what stands there is not LONELY
    covers: [baba.icon.hidden-is-there]
    board: |
      baba   level(hidden)  .     .   .
      BABA   IS             YOU   .   .
      EMPTY  IS             STOP  .   .
      NOT    LONELY         BABA  IS  UP
    steps:
      - do: right
        expect:
          board: |
            .  baba:up+level(hidden)  .  .  .
      - do: right
        expect:
          board: |
            .  baba:up+level(hidden)  .  .  .
      - do: undo
        expect:
          board: |
            .  baba:up+level(hidden)  .  .  .

  - id: baba/icon/hidden-icon-has-rules
    title: The rules of LEVEL hold for a hidden icon
    covers: [baba.icon.hidden-is-there]
    incidental: [baba.level.near-level]
    board: |
      baba   .     level(hidden)  .   .
      BABA   IS    YOU            .   .
      LEVEL  NEAR  LEVEL          IS  WIN
    steps:
      - do: right
        expect:
          board: |
            .  baba  level(hidden)  .  .
          status: playing
      - do: right
        expect:
          board: |
            .  .  baba+level(hidden)  .  .
          status: won

  - id: baba/icon/hidden-icon-feared-and-followed
    title: FEAR and FOLLOW find a hidden icon
    covers: [baba.icon.hidden-is-there]
    board: |
      .     keke    level(hidden)  .
      .     .       .              .
      .     .       rock           .
      KEKE  FEAR    LEVEL          .
      ROCK  FOLLOW  LEVEL          .
    steps:
      - do: wait
        expect:
          board: |
            keke:left  .  level(hidden)  .
            .          .  .              .
            .          .  rock:up        .
      - do: undo
        expect:
          board: |
            .  keke:right  level(hidden)  .
            .  .           .              .
            .  .           rock:up        .

  - id: baba/icon/hidden-icon-ends-sight
    title: A hidden icon is seen, and ends a line of sight
    covers: [baba.icon.hidden-is-there]
    board: |
      keke  level(hidden)  flag   .    .      .   .
      rock  level(hidden)  .      .    .      .   .
      KEKE  SEEING         FLAG   IS   UP     .   .
      ROCK  SEEING         LEVEL  AND  LEVEL  IS  UP
    steps:
      - do: wait
        expect:
          board: |
            keke:right  level(hidden)  flag  .  .  .  .
            rock:up     level(hidden)  .     .  .  .  .

  - id: baba/icon/hidden-icon-keeps-more-out
    title: MORE does not spread onto a hidden icon
    covers: [baba.icon.hidden-is-there]
    board: |
      level(hidden)  rock  .
      ROCK           IS    MORE
    steps:
      - do: wait
        expect:
          board: |
            level(hidden)  rock  rock
