suite: baba
versions: [448, 480]
cases:
  - id: baba/group/pooled-condition-loops
    title: A member loops in the group that it is passed to if another member's condition names that group
    covers: [baba.group.pooled-condition-loops]
    note: The rock gets Keke's condition, but not the mark that makes the roll go in rounds.
    board: |
      rock   .     .       .   .
      ROCK   IS    GROUP   .   .
      KEKE   NEAR  GROUP2  IS  GROUP
      GROUP  IS    GROUP2  .   .
    steps:
      - do: wait
        expect:
          status: infinite-loop
      - do: undo
        expect:
          status: playing

  - id: baba/group/own-condition-settles
    title: A member whose own condition names the group that it is passed to does not loop
    covers: [baba.group.transfer]
    contrasts: [baba.group.pooled-condition-loops]
    board: |
      rock   .     .       .   .
      ROCK   NEAR  GROUP2  IS  GROUP
      GROUP  IS    GROUP2  .   .
    steps:
      - do: wait
        expect:
          status: playing

  - id: baba/group/later-members-double-the-roll
    title: A rule about a group that names a group in its conditions makes the later nouns of NOT X self-referring
    covers: [baba.group.later-members-self-referring]
    note: The first of Baba and the rock is then on the roll twice, and Keke is near only one of each.
    board: |
      baba   keke  rock   .   .
      .      .     .      .   .
      IDLE   NOT   KEKE   IS  GROUP
      .      .     .      .   .
      KEKE   NEAR  GROUP  IS  TURN
      .      .     .      .   .
      GROUP  NEAR  GROUP  IS  RED
    steps:
      - do: wait
        expect:
          board: |
            baba  keke:right  rock  .  .

  - id: baba/group/later-members-stay-plain
    title: Without a group in any condition, each noun of NOT X is on the roll once
    covers: [baba.group.argument]
    contrasts: [baba.group.later-members-self-referring]
    board: |
      baba   keke  rock   .   .
      .      .     .      .   .
      IDLE   NOT   KEKE   IS  GROUP
      .      .     .      .   .
      KEKE   NEAR  GROUP  IS  TURN
      .      .     .      .   .
      GROUP  NEAR  KEKE   IS  RED
    steps:
      - do: wait
        expect:
          board: |
            baba  keke:down  rock  .  .

  - id: baba/group/groups-outlive-the-text
    title: A group that cannot settle loops even though all text has gone
    covers: [baba.group.textless-reading]
    note: There is no Keke until the text turns into Kekes, and then there is nothing to read.
    board: |
      KEKE  WITHOUT  GROUP  IS  GROUP
      .     .        .      .   .
      TEXT  IS       KEKE   .   .
    steps:
      - do: wait
        expect:
          status: infinite-loop

  - id: baba/group/groups-go-with-their-rules
    title: While any text is left, a group loses its members with its rules
    covers: [baba.group.membership]
    contrasts: [baba.group.textless-reading]
    board: |
      KEKE       WITHOUT  GROUP  IS    GROUP
      .          .        .      .     .
      LONELY     TEXT     IS     KEKE  .
      .          .        .      .     .
      ROCK+tile  .        .      .     .
    steps:
      - do: wait
        expect:
          status: playing
