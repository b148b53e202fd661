suite: baba
versions: [448, 480]
cases:
  - id: baba/restart/positions
    title: A restart puts every object back where it began
    covers: [baba.restart.setup]
    board: |
      baba  rock  .     .
      .     .     .     .
      BABA  IS    YOU   .
      ROCK  IS    PUSH  .
    steps:
      - do: [right, right]
        expect:
          board: |
            .  .  baba  rock
      - do: restart
        expect:
          board: |
            baba  rock  .  .

  - id: baba/restart/facing
    title: A restart restores facing
    covers: [baba.restart.setup]
    board: |
      baba:up  .   .
      .        .   .
      BABA     IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .  baba:right  .
      - do: restart
        expect:
          board: |
            baba:up  .  .

  - id: baba/restart/objects
    title: A restart brings back what was destroyed and takes away what was created
    covers: [baba.restart.setup]
    board: |
      baba   skull  .
      .      .      .
      BABA   IS     YOU
      SKULL  IS     DEFEAT
      BABA   HAS    KEY
    steps:
      - do: right
        expect:
          board: |
            .  key+skull  .
      - do: restart
        expect:
          board: |
            baba  skull  .

  - id: baba/restart/rules
    title: A restart restores the rules, and play goes on
    covers: [baba.restart.setup]
    board: |
      .     baba  .
      BABA  IS    YOU
      .     .     .
    steps:
      - do: [down, restart, right]
        expect:
          board: |
            .  .  baba

  - id: baba/restart/twice
    title: A level can be restarted again and again
    covers: [baba.restart.setup]
    board: |
      baba  .   .
      .     .   .
      BABA  IS  YOU
    steps:
      - do: [restart, right, restart, right, right, restart, right]
        expect:
          board: |
            .  baba  .

  - id: baba/restart/id-order
    title: A restart restores the setup's ID order
    covers: [baba.restart.setup]
    note: The door spends the first key on its tile. An undo in place of the restart would leave the other key.
    board: |
      key:up+key:down+door  .   .
      .                     .   .
      KEY                   IS  OPEN
      DOOR                  IS  SHUT
    steps:
      - do: [wait, restart, wait]
        expect:
          board: |
            key:down  .  .

  - id: baba/restart/destroyed-level
    title: A restart brings a destroyed level back into play
    covers: [baba.restart.setup]
    board: |
      baba  LEVEL  .    IS  WEAK
      .     .      .    .   .
      BABA  IS     YOU  .   .
    steps:
      - do: right
        expect:
          status: destroyed
      - do: restart
        expect:
          status: playing
          board: |
            baba  LEVEL  .  IS  WEAK

  - id: baba/restart/follow-again
    title: Followers face their targets again after a restart
    covers: [baba.restart.setup, baba.basics.start]
    board: |
      baba  keke    .
      .     .       .
      BABA  IS      YOU
      KEKE  FOLLOW  BABA
    steps:
      - do: [right, right]
        expect:
          board: |
            .  keke:right  baba
      - do: restart
        expect:
          board: |
            baba  keke:left  .

  - id: baba/restart/cannot-be-undone
    title: An undo after a restart does nothing
    covers: [baba.restart.history]
    board: |
      baba  .   .    .
      .     .   .    .
      BABA  IS  YOU  .
    steps:
      - do: [right, right, restart, undo]
        expect:
          board: |
            baba  .  .  .
      - do: [right, undo, undo]
        expect:
          board: |
            baba  .  .  .

  - id: baba/restart/bonus
    title: A restart clears the bonus
    covers: [baba.restart.forgets]
    board: |
      baba  orb  .
      .     .    .
      BABA  IS   YOU
      ORB   IS   BONUS
    steps:
      - do: right
        expect:
          bonus: true
      - do: restart
        expect:
          bonus: false

  - id: baba/restart/level-offset
    title: A restart puts the whole level back, facing down
    covers: [baba.restart.forgets]
    board: |
      LEVEL  IS  YOU
    steps:
      - do: left
        expect:
          level: { x: -1, y: 0, dir: left }
      - do: restart
        expect:
          level: { x: 0, y: 0, dir: down }

  - id: baba/restart/last-key
    title: A restart forgets that the last key was a wait
    covers: [baba.restart.forgets]
    board: |
      IDLE  TEXT  IS  HIDE
    steps:
      - do: wait
        expect:
          rules: []
      - do: restart
        expect:
          rules: [idle text is hide]
