suite: baba
cases:
  - id: baba/select/wait-on-a-path
    title: A cursor on a path object loses its facing on a wait
    covers: [baba.select.wait-clears-facing]
    board: |
      cursor  line(path)  line(path)
    steps:
      - do: wait
        expect:
          board: |
            cursor:right  line(path)  line(path)
      - do: [right, wait]
        expect:
          board: |
            .  cursor:none+line(path)  line(path)
      - do: undo
        expect:
          board: |
            .  cursor:right+line(path)  line(path)
      - do: [right, wait, right]
        expect:
          board: |
            .  line(path)  cursor:none+line(path)

  - id: baba/select/wait-spares-the-still
    title: On a wait, STILL keeps a SELECT object's facing and LOCKED does not
    covers: [baba.select.wait-clears-facing]
    board: |
      cursor@1+level(locked)@2  cursor@5+level(hidden)@6  cursor(path)  keke@11+line(path)  rock@14+line(path)
      KEKE@3                    IS@7                      SELECT@9      AND@12              STILL@15
      ROCK@4                    IS@8                      SELECT@10     AND@13              LOCKEDRIGHT@16
    steps:
      - do: wait
        expect:
          board: |
            cursor:right+level(locked)  cursor:right+level(hidden)  cursor(path):right  keke:right+line(path)  line(path)+rock:none
      - do: undo
        expect:
          board: |
            cursor:right+level(locked)  cursor:right+level(hidden)  cursor(path):right  keke:right+line(path)  line(path)+rock:right

  - id: baba/select/tick-on-an-open-object
    title: A tick with no key clears the facing of a cursor on an open object
    covers: [baba.select.wait-clears-facing, baba.level.tick]
    board: |
      cursor@1  rock(open)@3  line(path)
      LEVEL@2   IS@4          AUTO@5
    steps:
      - do: [tick, right]
        expect:
          board: |
            .  cursor:right+rock(open)  line(path)
      - do: tick
        expect:
          board: |
            .  cursor:none+rock(open)  line(path)
      - do: undo
        expect:
          board: |
            .  cursor:right+rock(open)  line(path)
      - do: [right, tick]
        expect:
          board: |
            .  rock(open)  cursor:none+line(path)

  - id: baba/select/wait-off-a-landing
    title: A cursor on a locked icon keeps its facing on a wait
    covers: [baba.select.icon-states]
    contrasts: [baba.select.wait-clears-facing]
    board: |
      cursor:up+level(locked)  line(path)
    steps:
      - do: wait
        expect:
          board: |
            cursor:up+level(locked)  line(path)

  - id: baba/select/each-wait-counts
    title: Each wait on a path leaves an undo step, even with no facing left to lose
    covers: [baba.select.jump-counts, baba.select.wait-clears-facing]
    board: |
      cursor  line(path)
    steps:
      - do: [right, wait, wait, wait]
        expect:
          board: |
            .  cursor:none+line(path)
      - do: [undo, undo]
        expect:
          board: |
            .  cursor:none+line(path)
      - do: undo
        expect:
          board: |
            .  cursor:right+line(path)
      - do: undo
        expect:
          board: |
            cursor:right  line(path)

  - id: baba/select/blocked-key-does-not-count
    title: A key that finds no landing leaves no undo step
    covers: [baba.select.path]
    contrasts: [baba.select.jump-counts]
    board: |
      cursor  line(path)
    steps:
      - do: [right, right, right, undo]
        expect:
          board: |
            cursor  line(path)
