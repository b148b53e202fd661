suite: baba
cases:
  - id: baba/select/only-open-icons
    title: A cursor jumps onto an open icon, and not onto a locked or hidden one
    covers: [baba.select.icon-states, baba.move.select-landing]
    board: |
      .              level(locked)       .            .
      level(hidden)  cursor+level(open)  level(open)  level(locked)
      .              .                   .            .
    steps:
      - do: [up, left, down]
        expect:
          board: |
            .  level(locked)  .  .
      - do: right
        expect:
          board: |
            .              level(locked)  .                   .
            level(hidden)  level(open)    cursor+level(open)  level(locked)
      - do: right
        expect:
          board: |
            .              level(locked)  .                   .
            level(hidden)  level(open)    cursor+level(open)  level(locked)
      - do: left
        expect:
          board: |
            .  level(locked)  .  .
      - do: [undo, undo, undo]
        expect:
          board: |
            .  level(locked)  .  .

  - id: baba/select/follows-a-path
    title: A cursor follows path objects, and stops at a line that is not one
    covers: [baba.select.path, baba.move.select-landing]
    board: |
      cursor@1+line(path)  line(path)  line(path)  line@2
      .                    .           line(path)  .
    steps:
      - do: [right, right]
        expect:
          board: |
            line(path)  line(path)  cursor+line(path)  line
      - do: right
        expect:
          board: |
            line(path)  line(path)  cursor+line(path)  line
      - do: [down, down]
        expect:
          board: |
            line(path)  line(path)  line(path)         line
            .           .           cursor+line(path)  .
      - do: [undo, undo, undo]
        expect:
          board: |
            cursor+line(path)  line(path)  line(path)  line

  - id: baba/select/path-of-any-name
    title: A wall or a text is a landing if it is a path object
    covers: [baba.select.path]
    board: |
      cursor@1  wall(path)  ROCK(path)  wall@5
      WALL@2    IS@3        STOP@4      .
    steps:
      - do: right
        expect:
          board: |
            .  cursor+wall(path)  ROCK(path)  wall
      - do: [right, right]
        expect:
          board: |
            .  wall(path)  cursor+ROCK(path)  wall
      - do: [left, left]
        expect:
          board: |
            .  cursor+wall(path)  ROCK(path)  wall

  - id: baba/select/landing-under-a-locked-icon
    title: A locked or hidden icon is not in the way of a landing on its tile
    covers: [baba.select.icon-states, baba.select.path]
    board: |
      cursor@1  level(locked)@2+line(path)  level(hidden)@3+level(open)@4  level(hidden)@5+level(locked)@6+rock@7
    steps:
      - do: right
        expect:
          board: |
            .  cursor+level(locked)+line(path)  level(hidden)+level(open)  level(hidden)+level(locked)+rock
      - do: [right, right]
        expect:
          board: |
            .  level(locked)+line(path)  cursor+level(hidden)+level(open)  level(hidden)+level(locked)+rock
      - do: [undo, undo]
        expect:
          board: |
            cursor  level(locked)+line(path)  level(hidden)+level(open)  level(hidden)+level(locked)+rock

  - id: baba/select/hidden-path-is-no-landing
    title: A path object that HIDE hides is no landing
    covers: [baba.select.path]
    board: |
      cursor@1    line(path)  tile(path)  .
      rock(path)  .           .           .
      LINE@2      IS@3        HIDE@4      .
    steps:
      - do: right
        expect:
          board: |
            cursor  line(path)  tile(path)  .
      - do: down
        expect:
          board: |
            .                  line(path)  tile(path)  .
            cursor+rock(path)  .           .           .
      - do: [up, undo, right]
        expect:
          board: |
            cursor  line(path)  tile(path)  .

  - id: baba/select/path-shown-a-turn-late
    title: A path object is still hidden in the turn in which its HIDE rule is broken
    covers: [baba.select.path]
    board: |
      cursor@1  line(path)  .      .
      .         LINE@4      .      .
      .         IS@5        .      .
      baba@2    HIDE@6      .      .
      BABA@3    IS@7        YOU@8  .
    steps:
      - do: right
        expect:
          board: |
            cursor  line(path)  .     .
            .       LINE        .     .
            .       IS          .     .
            .       baba        HIDE  .
      - do: right
        expect:
          board: |
            .  cursor+line(path)  .     .
            .  LINE               .     .
            .  IS                 .     .
            .  .                  baba  HIDE
      - do: [undo, undo, right]
        expect:
          board: |
            cursor  line(path)  .     .
            .       LINE        .     .
            .       IS          .     .
            .       baba        HIDE  .

  - id: baba/select/open-object-is-a-landing
    title: An object of any name is a landing if it leads to an open level
    covers: [baba.icon.any-object, baba.select.icon-states]
    board: |
      .             flag(hidden)  .
      rock(locked)  cursor        keke(open)
      .             flag          .
    steps:
      - do: [up, left, down]
        expect:
          board: |
            .  flag(hidden)  .
      - do: right
        expect:
          board: |
            .             flag(hidden)  .
            rock(locked)  .             cursor+keke(open)
      - do: left
        expect:
          board: |
            .             flag(hidden)  .
            rock(locked)  .             cursor+keke(open)

  - id: baba/select/written-rule-jumps-again
    title: With CURSOR IS SELECT written out, a cursor jumps twice
    covers: [baba.select.twice]
    board: |
      cursor@1  line(path)  line(path)  line(path)  level(locked)@5
      CURSOR@2  IS@3        SELECT@4    .           .
    steps:
      - do: right
        expect:
          board: |
            .  line(path)  cursor+line(path)  line(path)  level(locked)
      - do: right
        expect:
          board: |
            .  line(path)  line(path)  cursor+line(path)  level(locked)
      - do: left
        expect:
          board: |
            .  cursor+line(path)  line(path)  line(path)  level(locked)
      - do: [undo, undo]
        expect:
          board: |
            .  line(path)  cursor+line(path)  line(path)  level(locked)

  - id: baba/select/two-rules-two-icons
    title: An object with two SELECT rules jumps over two icons
    covers: [baba.select.twice]
    versions: [448, 480]
    board: |
      keke  level  level   level  .
      KEKE  IS     SELECT  AND    SELECT
    steps:
      - do: right
        expect:
          board: |
            .  level  level+keke  level  .
