suite: baba
versions: [448, 480]
cases:
  - id: baba/rules/listed-repeats-and-cancelled
    title: Repeated, cancelled and overruled rules are all listed
    covers: [baba.rules.listed]
    board: |
      ROCK  IS  PUSH  .
      ROCK  IS  PUSH  .
      ROCK  IS  NOT   PUSH
      ROCK  IS  ROCK  .
      ROCK  IS  FLAG  .
    expect:
      rules: [rock is push, rock is push, rock is not push, rock is rock, rock is flag]

  - id: baba/rules/listed-without-derived
    title: Rules derived through NOT, ALL and GROUP are not listed
    covers: [baba.rules.listed]
    board: |
      baba   keke  .      .
      .      .     .      .
      NOT    BABA  IS     PUSH
      ALL    EAT   ALL    .
      KEKE   IS    GROUP  .
      GROUP  IS    WIN    .
    expect:
      rules: [not baba is push, all eat all, keke is group, group is win]

  - id: baba/rules/wording-prefixes
    title: Prefixes are listed in reverse order
    covers: [baba.rules.wording]
    board: |
      LONELY  AND  NOT  IDLE  AND  POWERED  BABA  IS  WIN
    expect:
      rules: [powered not idle lonely baba is win]

  - id: baba/rules/wording-arguments
    title: Arguments and conditions are joined by ampersands, and ALL is listed as written
    covers: [baba.rules.wording]
    board: |
      BABA  ON  ROCK  AND  NOT  KEY  AND  NOT  NEXTTO  ALL  IS  WIN
    expect:
      rules: [baba on rock & not key & not next to all is win]

  - id: baba/rules/wording-turn-and-fall
    title: TURN, DETURN and the FALLs are listed under their display names
    covers: [baba.rules.wording]
    board: |
      KEY  IS  NOT  TURN  AND  DETURN  AND  FALL  AND  FALLRIGHT  AND  FALLUP  AND  FALLLEFT
    expect:
      rules:
        - key is not turn right
        - key is turn left
        - key is fall
        - key is fall (right)
        - key is fall (up)
        - key is fall (left)

  - id: baba/rules/wording-nudge-and-locked
    title: The NUDGEs and LOCKEDs are listed under their display names
    covers: [baba.rules.wording]
    board: |
      KEY  IS  NUDGERIGHT   AND  NUDGEUP   AND  NUDGELEFT   AND  NUDGEDOWN
      BOX  IS  LOCKEDRIGHT  AND  LOCKEDUP  AND  LOCKEDLEFT  AND  LOCKEDDOWN
    expect:
      rules:
        - key is nudge (right)
        - key is nudge (up)
        - key is nudge (left)
        - key is nudge (down)
        - box is locked (right)
        - box is locked (up)
        - box is locked (left)
        - box is locked (down)

  - id: baba/rules/wording-conditions
    title: Conditions and their arguments are listed under their display names
    covers: [baba.rules.wording]
    board: |
      KEY  BESIDELEFT  BOX  AND  NOT  BESIDERIGHT  BOX  AND  FEELING  NOT  DETURN  IS  WIN
    expect:
      rules: [key beside (left) box & not beside (right) box & feeling not turn left is win]

  - id: baba/rules/listed-mimic-copy
    title: A mimic copy is listed with the conditions of both rules
    covers: [baba.rules.listed, baba.rules.wording]
    note: The ampersand is there because ON ROCK is not the copy's last condition.
    board: |
      KEKE  ON    ROCK   IS    WIN
      IDLE  BABA  MIMIC  KEKE  .
    expect:
      rules: [keke on rock is win, idle baba mimic keke, idle baba on rock & is win (mimic)]

  - id: baba/rules/listed-mimic-bracket
    title: A mimic copy shows the inverse of a MIMIC NOT in brackets
    covers: [baba.rules.wording]
    board: |
      KEKE  IS     PUSH  .      .    .
      BABA  MIMIC  KEKE  .      .    .
      BABA  ON     ROCK  MIMIC  NOT  KEKE
    expect:
      rules: [keke is push, baba mimic keke, baba on rock mimic not keke, baba (not on) rock is push (mimic)]

  - id: baba/rules/listed-mimic-long-bracket
    title: A bracket opens on its first condition and closes on its last, under their internal names
    covers: [baba.rules.wording]
    board: |
      KEKE  IS      PUSH  .    .    .   .    .      .    .
      BABA  MIMIC   KEKE  .    .    .   .    .      .    .
      BABA  NEXTTO  ROCK  AND  NOT  ON  KEY  MIMIC  NOT  KEKE
    expect:
      rules:
        - keke is push
        - baba mimic keke
        - baba next to rock & not on key mimic not keke
        - baba (not nextto rock & on) key is push (mimic)

  - id: baba/rules/listed-mimic-not-all
    title: A mimic copy shows NOT ALL as EMPTY and TEXT
    covers: [baba.rules.wording]
    board: |
      KEKE  NEAR   NOT   ALL  IS  WIN
      BABA  MIMIC  KEKE  .    .   .
    expect:
      rules: [keke near not all is win, baba mimic keke, baba near empty & text is win (mimic)]

  - id: baba/rules/listed-mimic-base-rule
    title: A mimic copy of a base rule is not listed
    covers: [baba.rules.listed]
    board: |
      ROCK  MIMIC  TEXT
      TEXT  IS     RED
    expect:
      rules: [rock mimic text, text is red, rock is red (mimic)]

  - id: baba/rules/listed-mimic-cancelled
    title: An unconditional MIMIC NOT leaves no copy to list
    covers: [baba.rules.listed]
    board: |
      KEKE  IS     WIN   .
      BABA  MIMIC  KEKE  .
      BABA  MIMIC  NOT   KEKE
    expect:
      rules: [keke is win, baba mimic keke, baba mimic not keke]

  - id: baba/rules/listed-all-mimic
    title: ALL MIMIC lists a copy for ALL as well as for each noun
    covers: [baba.rules.listed]
    board: |
      KEKE  IS     WIN
      ALL   MIMIC  KEKE
    expect:
      rules: [keke is win, all mimic keke, all is win (mimic), keke is win (mimic)]

  - id: baba/rules/listed-by-any-word
    title: A visible verb, target, condition, argument or NOT keeps a rule in the list
    covers: [baba.hide.rule-list]
    board: |
      BABA+tile  IS       WIN+tile  .         .
      .          .        .         .         .
      KEKE+tile  IS+tile  WIN       .         .
      .          .        .         .         .
      BOX+tile   ON       KEY+tile  IS+tile   WIN+tile
      .          .        .         .         .
      ME+tile    ON+tile  KEY       IS+tile   WIN+tile
      .          .        .         .         .
      ROCK+tile  IS+tile  NOT       WIN+tile  .
      .          .        .         .         .
      TEXT       ON       TILE      IS        HIDE
    expect:
      rules:
        - baba is win
        - keke is win
        - box on key is win
        - me on key is win
        - rock is not win
        - text on tile is hide

  - id: baba/rules/unlisted-despite-dangling-and
    title: A visible AND or NOT that dangles keeps no rule in the list
    covers: [baba.hide.rule-list]
    board: |
      BABA+tile  IS+tile  WIN+tile  AND  NOT
      .          .        .         .    .
      TEXT       ON       TILE      IS   HIDE
    expect:
      rules: [text on tile is hide]

  - id: baba/rules/closing-mark-keeps-internal-name
    title: A condition that closes a bracket is listed under its internal name
    covers: [baba.rules.wording, baba.rules.mimic-conditions]
    board: |
      KEKE    IS     WIN     .     .      .    .
      .       .      .       .     .      .    .
      BABA    MIMIC  KEKE    .     .      .    .
      .       .      .       .     .      .    .
      LONELY  BABA   NEXTTO  ROCK  MIMIC  NOT  KEKE
    expect:
      rules: { $includes: ["(not lonely baba not nextto) rock is win (mimic)"] }
