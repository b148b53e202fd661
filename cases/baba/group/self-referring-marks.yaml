suite: baba
versions: [448, 480]
cases:
  - id: baba/group/one-rule-marks-later-members
    title: One rule about a group that names a group is enough to make the later nouns of NOT X self-referring
    covers: [baba.group.later-members-self-referring]
    board: |
      baba    keke   rock   .      .      .
      .       .      .      .      .      .
      IDLE    NOT    KEKE   IS     GROUP  .
      .       .      .      .      .      .
      KEKE    NEAR   GROUP  IS     TURN   .
      .       .      .      .      .      .
      GROUP   IS     BEST   .      .      .
      .       .      .      .      .      .
      LONELY  GROUP  NEAR   GROUP  IS     RED
    steps:
      - do: wait
        expect:
          board: |
            baba  keke:right  rock  .  .  .

  - id: baba/group/unconditional-members-stay-plain
    title: The nouns of an unconditional NOT X IS GROUP are on the roll once, whatever else names a group
    covers: [baba.group.argument]
    contrasts: [baba.group.later-members-self-referring]
    board: |
      baba   keke  rock   .      .
      .      .     .      .      .
      NOT    KEKE  IS     GROUP  .
      .      .     .      .      .
      KEKE   NEAR  GROUP  IS     TURN
      .      .     .      .      .
      GROUP  NEAR  GROUP  IS     RED
    steps:
      - do: wait
        expect:
          board: |
            baba  keke:down  rock  .  .
