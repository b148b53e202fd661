suite: baba
cases:
  - id: baba/icon/revert-opens
    title: A locked icon that is transformed and reverts is open, and a landing at once
    covers: [baba.level.revert-unlocks]
    board: |
      cursor  level(locked)  .       .   .
      LEVEL   NEAR           LEVEL   IS  ROCK
      ROCK    IS             REVERT  .   .
    steps:
      - do: right
        expect:
          board: |
            cursor  rock(locked)  .  .  .
      - do: right
        expect:
          board: |
            .  cursor+level(open)  .  .  .
      - do: [undo, undo]
        expect:
          board: |
            cursor  level(locked)  .  .  .
      - do: [wait, wait, right]
        expect:
          board: |
            .  cursor+rock(open)  .  .  .

  - id: baba/icon/turning-into-level-opens
    title: A locked or hidden object that becomes LEVEL is an open icon
    covers: [baba.level.revert-unlocks, baba.icon.blank]
    board: |
      cursor  rock(locked)  rock(hidden)  rock
      ROCK    IS            LEVEL         .
    steps:
      - do: wait
        expect:
          board: |
            cursor  level(open)  level(open)  level
      - do: [right, right, right]
        expect:
          board: |
            .  level(open)  cursor+level(open)  level
      - do: [undo, undo, undo]
        expect:
          board: |
            cursor  rock(locked)  rock(hidden)  rock

  - id: baba/icon/back-does-not-open
    title: A locked icon that BACK brings back is still locked
    covers: [baba.icon.inherit]
    contrasts: [baba.level.revert-unlocks]
    board: |
      cursor  level(locked)  .      .   .
      LEVEL   FACING         RIGHT  IS  ROCK
      ROCK    IS             BACK   .   .
    steps:
      - do: wait
        expect:
          board: |
            cursor  rock(locked)  .  .  .
      - do: [wait, wait]
        expect:
          board: |
            cursor  level(locked)  .  .  .
      - do: [wait, undo, undo]
        expect:
          board: |
            cursor  rock(locked)  .  .  .

  - id: baba/icon/path-and-none-stay
    title: An object that becomes LEVEL is a path if it was one, and otherwise leads nowhere
    covers: [baba.icon.blank, baba.icon.inherit]
    board: |
      rock@1  cursor@3  rock(path)
      ROCK@2  IS@4      LEVEL@5
    steps:
      - do: wait
        expect:
          board: |
            level  cursor  level(path)
      - do: left
        expect:
          board: |
            level  cursor  level(path)
      - do: right
        expect:
          board: |
            level  .  cursor+level(path)
      - do: [left, undo, undo]
        expect:
          board: |
            rock  cursor  rock(path)

  - id: baba/icon/every-result-inherits
    title: Every result of a transformation has the role of its source
    covers: [baba.icon.inherit, baba.move.select-landing]
    board: |
      cursor  level(open)  level(locked)  level(hidden)  .     .    .
      LEVEL   NEAR         LEVEL          IS             ROCK  AND  TEXT
    steps:
      - do: wait
        expect:
          board: |
            cursor  rock(open)+LEVEL(open)  rock(locked)+LEVEL(locked)  rock(hidden)+LEVEL(hidden)  .  .  .
      - do: [right, right]
        expect:
          board: |
            .  cursor+rock(open)+LEVEL(open)  rock(locked)+LEVEL(locked)  rock(hidden)+LEVEL(hidden)  .  .  .
      - do: [undo, undo]
        expect:
          board: |
            cursor  level(open)  level(locked)  level(hidden)  .  .  .

  - id: baba/icon/drop-inherits
    title: A drop has the role of the object that dropped it
    covers: [baba.icon.inherit]
    board: |
      cursor@1  water@4+rock(path)  rock(locked)@7+water@8  rock(open)@11+water@12  rock(hidden)@13+water@14
      WATER@2   IS@5                SINK@9                  .                       .
      ROCK@3    HAS@6               KEY@10                  .                       .
    steps:
      - do: wait
        expect:
          board: |
            cursor  key(path)  key(locked)  key(open)  key(hidden)
      - do: [right, right]
        expect:
          board: |
            .  cursor+key(path)  key(locked)  key(open)  key(hidden)
      - do: [undo, undo]
        expect:
          board: |
            cursor  rock(path)+water  rock(locked)+water  rock(open)+water  rock(hidden)+water

  - id: baba/icon/more-and-make-inherit
    title: What MORE spreads and MAKE makes has the role of its maker
    covers: [baba.icon.inherit]
    board: |
      cursor@1+wall@2  wall@6  .        line(path)  rock(locked)@13+wall@14
      LINE@3           IS@7    MORE@10  .           .
      ROCK@4           MAKE@8  KEY@11   .           .
      WALL@5           IS@9    STOP@12  .           .
    steps:
      - do: wait
        expect:
          board: |
            cursor+wall  wall  line(path)  line(path)  key(locked)+rock(locked)+wall
            LINE         IS    MORE        line(path)  .
      - do: [right, right, undo]
        expect:
          board: |
            cursor+wall  wall  line(path)  line(path)  key(locked)+rock(locked)+wall
            LINE         IS    MORE        line(path)  line(path)
            ROCK         MAKE  KEY         line(path)  .

  - id: baba/icon/all-makes-no-role
    title: What IS ALL makes has no role
    covers: [baba.icon.inherit]
    board: |
      cursor@1  rock(path)  flag(open)@6
      ROCK@2    IS@4        ALL@7
      FLAG@3    IS@5        ALL@8
    steps:
      - do: up
        expect:
          board: |
            cursor  cursor+flag+rock(path)  cursor+flag(open)+rock
      - do: undo
        expect:
          board: |
            cursor  rock(path)  flag(open)

  - id: baba/icon/undo-restores-roles
    title: Undo brings destroyed and DONE objects back with their roles
    covers: [baba.icon.inherit]
    board: |
      water@1+rock(path)  level(hidden)@5+water@6  flag(locked)@10  line(path)
      WATER@2             IS@7                     SINK@11          .
      FLAG@3              IS@8                     DONE@12          .
      LINE@4              IS@9                     DONE@13          .
    steps:
      - do: wait
        expect:
          board: |
            .  .  .  .
      - do: undo
        expect:
          board: |
            rock(path)+water  level(hidden)+water  flag(locked)  line(path)

  - id: baba/icon/six-spares-what-leads-to-a-level
    title: The limit of six removes path objects, and nothing that leads to a level
    covers: [baba.icon.six, baba.limit.six-per-tile]
    board: |
      level(hidden)*4+level(locked)*2+level(open)*2  line(path)*8  rock(locked)*7
    steps:
      - do: wait
        expect:
          board: |
            level(hidden)*4+level(locked)*2+level(open)*2  line(path)*6  rock(locked)*7

  - id: baba/icon/six-counts-what-leads-to-a-level
    title: Objects that lead to a level count toward the six of their name
    covers: [baba.icon.six, baba.limit.six-per-tile]
    board: |
      rock(hidden)*6+rock+rock  keke*6+keke(open)+keke  flag*7
      FLAG                      IS                      LEVEL
    steps:
      - do: wait
        expect:
          board: |
            rock(hidden)*6  keke*6+keke(open)  level*6
      - do: undo
        expect:
          board: |
            rock(hidden)*6  keke*6+keke(open)  flag*6
