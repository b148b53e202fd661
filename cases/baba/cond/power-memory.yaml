suite: baba
versions: [448, 480]
cases:
  - id: baba/cond/first-answer-is-kept
    title: Power gained after the first asking counts in the same turn only in 448
    covers: [baba.word.powered, baba.cond.power-memory]
    note: POWERED FLAG IS YOU asks before Baba steps.
    board: |
      baba     tile  .     .     .
      keke     .     .     .     .
      flag     .     .     .     .
      .        .     .     .     .
      BABA     IS    YOU   .     .
      BABA     ON    TILE  IS    POWER
      POWERED  KEKE  IS    MOVE  .
      POWERED  FLAG  IS    YOU   .
    steps:
      - do: right
        expect:
          board: |
            .     tile+baba  .  .  .
            .     keke       .  .  .
            flag  .          .  .  .
        expect@480:
          board: |
            .     tile+baba  .  .  .
            keke  .          .  .  .
            flag  .          .  .  .
      - do: right
        expect:
          board: |
            .  tile  baba  .  .
            .  keke  .     .  .
            .  flag  .     .  .
        expect@480:
          board: |
            .  tile  baba  .  .
            .  keke  .     .  .
            .  flag  .     .  .
      - do: right
        expect:
          board: |
            .  tile  .  baba  .
            .  keke  .  .     .
            .  flag  .  .     .

  - id: baba/cond/late-first-asking
    title: Power gained in the YOU phase counts in that turn if nothing asked before
    covers: [baba.word.powered]
    contrasts: [baba.cond.power-memory, baba.cond.power-asked-by-refresh, baba.cond.power-asked-by-looking, baba.cond.power-asked-by-stuck]
    board: |
      baba     tile  .     .     .
      keke     .     .     .     .
      .        .     .     .     .
      BABA     IS    YOU   .     .
      BABA     ON    TILE  IS    POWER
      POWERED  KEKE  IS    MOVE  .
    steps:
      - do: right
        expect:
          board: |
            .  tile+baba  .  .  .
            .  keke       .  .  .
      - do: [right, right]
        expect:
          board: |
            .  tile  .  baba  .
            .  keke  .  .     .

  - id: baba/cond/sunk-power-is-remembered
    title: A POWER object that sinks still powers DEFEAT in 480 if an earlier effect asked
    covers: [baba.word.powered, baba.cond.power-memory]
    board: |
      baba+keke  box   rock+flag  .       .
      .          .     .          .       .
      ROCK       IS    POWER      AND     SINK
      .          .     .          .       .
      POWERED    KEKE  IS         DEFEAT  .
      .          .     .          .       .
      BABA       IS    YOU        .       .
      .          .     .          .       .
      POWERED    BOX   IS         DONE    .
      .          .     .          .       .
    steps:
      - do: wait
        expect:
          board: |
            baba+keke  .  .  .  .
        expect@480:
          board: |
            keke  .  .  .  .

  - id: baba/cond/sunk-power-is-gone
    title: A POWER object that sinks does not power DEFEAT if nothing asked before
    covers: [baba.word.powered]
    contrasts: [baba.cond.power-memory, baba.cond.power-asked-by-effects, baba.cond.power-asked-by-empties]
    board: |
      rock+water  .      baba+skull  .
      .           .      .           .
      ROCK        IS     POWER       .
      WATER       IS     SINK        .
      POWERED     SKULL  IS          DEFEAT
      .           .      .           .
      BABA        IS     YOU         .
    steps:
      - do: wait
        expect:
          board: |
            .  .  baba+skull  .

  - id: baba/cond/memory-is-forgotten-after-movement
    title: The answer of the movement phases is forgotten before the end-of-turn effects, though no text has moved
    covers: [baba.word.powered]
    contrasts: [baba.cond.power-memory]
    board: |
      baba     tile+flag  .     .     .
      .        .          .     .     .
      NOT      POWERED    BABA  IS    YOU
      .        .          .     .     .
      BABA     ON         TILE  IS    POWER
      POWERED  FLAG       IS    SINK  .
    steps:
      - do: right
        expect:
          board: |
            .  .  .  .  .

  - id: baba/cond/channels-are-remembered-apart
    title: Asking one channel does not fix the answer of another
    versions: [480]
    covers: [baba.word.powered2]
    contrasts: [baba.cond.power-memory]
    board: |
      baba      tile     .     .     .
      keke      .        .     .     .
      .         .        .     .     .
      NOT       POWERED  BABA  IS    YOU
      .         .        .     .     .
      BABA      ON       TILE  IS    POWER2
      POWERED2  KEKE     IS    AUTO  .
    steps:
      - do: right
        expect:
          board: |
            .  tile+baba  .  .  .
            .  keke       .  .  .

  - id: baba/cond/felt-powered-is-not-stored
    title: A POWERED in a rule that is being felt stores no answer
    covers: [baba.word.powered]
    contrasts: [baba.cond.power-memory]
    board: |
      baba     tile  .        .     .      .
      keke     .     .        .     .      .
      .        .     .        .     .      .
      BABA     NOT   FEELING  BEST  IS     YOU
      .        .     .        .     .      .
      POWERED  BABA  IS       BEST  .      .
      .        .     .        .     .      .
      BABA     ON    TILE     IS    POWER  .
      POWERED  KEKE  IS       AUTO  .      .
    steps:
      - do: right
        expect:
          board: |
            .  tile+baba  .  .  .  .
            .  keke       .  .  .  .

  - id: baba/cond/roll-stores-no-answer
    title: A POWERED in the roll of a group argument stores no answer
    covers: [baba.word.powered, baba.group.argument]
    contrasts: [baba.cond.power-memory]
    board: |
      rock+water  keke     baba+skull  .      .
      ROCK        IS       POWER       .      .
      POWERED     KEKE     IS          GROUP  .
      WATER       NEAR     GROUP       IS     SINK
      NOT         POWERED  SKULL       IS     WIN
      BABA        IS       YOU         .      .
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/cond/broken-check-stores-no-answer
    title: A POWERED in the check that the whole level is unbroken stores no answer
    covers: [baba.word.powered]
    contrasts: [baba.cond.power-memory]
    board: |
      rock     .        baba+skull  .       flag
      .        .        .           .       .
      ROCK     IS       POWER       AND     MELT
      .        .        .           .       .
      LEVEL    IS       HOT         .       .
      .        .        .           .       .
      POWERED  SKULL    IS          DEFEAT  .
      .        .        .           .       .
      BABA     IS       YOU         .       .
      .        .        .           .       .
      NOT      POWERED  LEVEL       IS      BROKEN
    steps:
      - do: wait
        expect:
          board: |
            .  .  baba+skull  .  flag

  - id: baba/cond/powered-word-before-its-power
    title: POWERED on a WORD rule sees a POWER sentence that is read later only in 480
    covers: [baba.rules.word-early-test@448, baba.cond.power-memory]
    board: |
      rock  IS       WIN   .      .
      .     .        .     flag   .
      .     POWERED  ROCK  IS     WORD
      .     .        .     .      .
      .     FLAG     IS    POWER  .
    expect:
      rules:
        $excludes: [rock is win]
    expect@480:
      rules:
        $includes: [rock is win]

  - id: baba/cond/refresh-asks-direction-rules
    title: A POWERED direction rule fixes the answer before anything moves
    covers: [baba.word.powered, baba.cond.power-asked-by-refresh]
    board: |
      baba     tile     .     rock  .      .  flag
      .        .        .     .     .      .  .
      BABA     IS       YOU   .     .      .  .
      .        .        .     .     .      .  .
      BABA     ON       TILE  IS    POWER  .  .
      .        .        .     .     .      .  .
      POWERED  ROCK     IS    MOVE  .      .  .
      .        .        .     .     .      .  .
      NOT      POWERED  FLAG  IS    LEFT   .  .
    steps:
      - do: right
        expect:
          board: |
            .  tile+baba  .  .  rock  .  flag
        expect@480:
          board: |
            .  tile+baba  .  rock  .  .  flag

  - id: baba/cond/refresh-does-not-ask-turn
    title: A POWERED TURN rule is not tested before the movement
    covers: [baba.word.powered]
    contrasts: [baba.cond.power-asked-by-refresh]
    board: |
      baba     tile  .     rock  .      .  flag
      .        .     .     .     .      .  .
      BABA     IS    YOU   .     .      .  .
      BABA     ON    TILE  IS    POWER  .  .
      POWERED  ROCK  IS    MOVE  .      .  .
      POWERED  FLAG  IS    TURN  .      .  .
    steps:
      - do: right
        expect:
          board: |
            .  tile+baba  .  .  rock  .  flag

  - id: baba/cond/wait-asks-you-rules
    title: A wait tests a POWERED YOU rule, though no key moves anything
    covers: [baba.word.powered, baba.cond.power-asked-by-waiting]
    board: |
      keke     tile  .     rock        .      flag
      KEKE     IS    MOVE  .           .      .
      KEKE     ON    TILE  IS          POWER  .
      POWERED  ROCK  IS    NUDGERIGHT  .      .
      POWERED  FLAG  IS    YOU         .      .
    steps:
      - do: wait
        expect:
          board: |
            .  tile+keke  .  .  rock  flag
        expect@480:
          board: |
            .  tile+keke  .  rock  .  flag

  - id: baba/cond/wait-asks-whether-stuck
    title: A wait tests whether each player is STILL
    covers: [baba.word.powered, baba.cond.power-asked-by-waiting]
    board: |
      keke     tile  .     rock        .      flag
      KEKE     IS    MOVE  .           .      .
      KEKE     ON    TILE  IS          POWER  .
      POWERED  ROCK  IS    NUDGERIGHT  .      .
      .        .     .     .           .      .
      FLAG     IS    YOU   .           .      .
      POWERED  FLAG  IS    STILL       .      .
    steps:
      - do: wait
        expect:
          board: |
            .  tile+keke  .  .  rock  flag
        expect@480:
          board: |
            .  tile+keke  .  rock  .  flag

  - id: baba/cond/wait-does-not-ask-others
    title: A wait does not test whether an object that is no player is STILL
    covers: [baba.word.powered]
    contrasts: [baba.cond.power-asked-by-waiting]
    board: |
      keke     tile  .     rock        .      flag
      KEKE     IS    MOVE  .           .      .
      KEKE     ON    TILE  IS          POWER  .
      POWERED  ROCK  IS    NUDGERIGHT  .      .
      .        .     .     .           .      .
      POWERED  FLAG  IS    STILL       .      .
    steps:
      - do: wait
        expect:
          board: |
            .  tile+keke  .  .  rock  flag

  - id: baba/cond/step-asks-shut
    title: A step tests whether the mover is SHUT, with nothing OPEN in the level
    covers: [baba.word.powered, baba.cond.power-asked-by-looking]
    board: |
      baba     tile  .     rock  .      .  flag
      .        .     .     .     .      .  .
      BABA     IS    YOU   .     .      .  .
      .        .     .     .     .      .  .
      BABA     ON    TILE  IS    POWER  .  .
      .        .     .     .     .      .  .
      POWERED  ROCK  IS    MOVE  .      .  .
      .        .     .     .     .      .  .
      POWERED  BABA  IS    SHUT  .      .  .
    steps:
      - do: right
        expect:
          board: |
            .  tile+baba  .  .  rock  .  flag
        expect@480:
          board: |
            .  tile+baba  .  rock  .  .  flag

  - id: baba/cond/step-asks-eat
    title: A step tests the mover's EAT rules, whatever their targets
    covers: [baba.word.powered, baba.cond.power-asked-by-looking]
    board: |
      baba     tile  .     rock  .      .  flag
      .        .     .     .     .      .  .
      BABA     IS    YOU   .     .      .  .
      .        .     .     .     .      .  .
      BABA     ON    TILE  IS    POWER  .  .
      .        .     .     .     .      .  .
      POWERED  ROCK  IS    MOVE  .      .  .
      .        .     .     .     .      .  .
      POWERED  BABA  EAT   FLAG  .      .  .
    steps:
      - do: right
        expect:
          board: |
            .  tile+baba  .  .  rock  .  flag
        expect@480:
          board: |
            .  tile+baba  .  rock  .  .  flag

  - id: baba/cond/step-asks-behind
    title: A step tests whether the object behind is WEAK, with no PULL rule in the level
    covers: [baba.word.powered, baba.cond.power-asked-by-looking]
    board: |
      cog      baba  tile  rock  .      .  flag
      .        .     .     .     .      .  .
      BABA     IS    YOU   .     .      .  .
      .        .     .     .     .      .  .
      BABA     ON    TILE  IS    POWER  .  .
      .        .     .     .     .      .  .
      POWERED  ROCK  IS    MOVE  .      .  .
      .        .     .     .     .      .  .
      POWERED  COG   IS    WEAK  .      .  .
    steps:
      - do: right
        expect:
          board: |
            cog  .  tile+baba  .  rock  .  flag
        expect@480:
          board: |
            cog  .  tile+baba  rock  .  .  flag

  - id: baba/cond/stuck-asks-reverse
    title: The test for stuck asks REVERSE, with no LOCKED rule in the level
    covers: [baba.word.powered, baba.cond.power-asked-by-stuck]
    board: |
      baba     tile  .     rock     .      .  flag
      .        .     .     .        .      .  .
      BABA     IS    YOU   .        .      .  .
      .        .     .     .        .      .  .
      BABA     ON    TILE  IS       POWER  .  .
      .        .     .     .        .      .  .
      POWERED  ROCK  IS    MOVE     .      .  .
      .        .     .     .        .      .  .
      POWERED  TILE  IS    REVERSE  .      .  .
    steps:
      - do: right
        expect:
          board: |
            .  tile+baba  .  .  rock  .  flag
        expect@480:
          board: |
            .  tile+baba  .  rock  .  .  flag

  - id: baba/cond/stuck-level-asks-hold
    title: The test whether the whole level is stuck asks LEVEL IS HOLD, which cannot stick it
    versions: [480]
    covers: [baba.cond.power-asked-by-stuck]
    board: |
      rock     .      baba+skull  .       flag
      .        .      .           .       .
      ROCK     IS     POWER       AND     MELT
      .        .      .           .       .
      LEVEL    IS     HOT         .       .
      .        .      .           .       .
      POWERED  SKULL  IS          DEFEAT  .
      .        .      .           .       .
      BABA     IS     YOU         .       .
      .        .      .           .       .
      POWERED  LEVEL  IS          HOLD    .
    steps:
      - do: wait
        expect:
          board: |
            .  .  skull  .  flag

  - id: baba/cond/effects-ask-play
    title: A POWERED PLAY rule fixes the answer before SINK
    covers: [baba.word.powered, baba.cond.power-asked-by-effects]
    board: |
      rock+water  .      baba+skull  .       flag
      .           .      .           .       .
      ROCK        IS     POWER       .       .
      .           .      .           .       .
      WATER       IS     SINK        .       .
      .           .      .           .       .
      POWERED     SKULL  IS          DEFEAT  .
      .           .      .           .       .
      BABA        IS     YOU         .       .
      .           .      .           .       .
      POWERED     FLAG   PLAY        C       .
    steps:
      - do: wait
        expect:
          board: |
            .  .  baba+skull  .  flag
        expect@480:
          board: |
            .  .  skull  .  flag

  - id: baba/cond/effects-ask-melt
    title: The holders of MELT are listed with nothing HOT in the level
    covers: [baba.word.powered, baba.cond.power-asked-by-effects]
    board: |
      rock+water  .      baba+skull  .     flag
      .           .      .           .     .
      ROCK        IS     POWER       .     .
      .           .      .           .     .
      WATER       EAT    ROCK        .     .
      .           .      .           .     .
      POWERED     SKULL  IS          WIN   .
      .           .      .           .     .
      BABA        IS     YOU         .     .
      .           .      .           .     .
      POWERED     FLAG   IS          MELT  .
    steps:
      - do: wait
        expect:
          status: playing
        expect@480:
          status: won

  - id: baba/cond/effects-ask-players
    title: The players are listed for DEFEAT with no DEFEAT rule in the level
    covers: [baba.word.powered, baba.cond.power-asked-by-effects]
    board: |
      rock+water  .      baba+skull  .     flag
      .           .      .           .     .
      ROCK        IS     POWER       .     .
      .           .      .           .     .
      WATER       EAT    ROCK        .     .
      .           .      .           .     .
      POWERED     SKULL  IS          WIN   .
      .           .      .           .     .
      BABA        IS     YOU         .     .
      .           .      .           .     .
      POWERED     FLAG   IS          YOU2  .
    steps:
      - do: wait
        expect:
          status: playing
        expect@480:
          status: won

  - id: baba/cond/effects-ask-shut
    title: The holders of SHUT are listed with nothing OPEN in the level
    covers: [baba.word.powered, baba.cond.power-asked-by-effects]
    board: |
      rock+water  .      baba+skull  .     flag
      .           .      .           .     .
      ROCK        IS     POWER       .     .
      WATER       EAT    ROCK        .     .
      POWERED     SKULL  IS          WIN   .
      .           .      .           .     .
      BABA        IS     YOU         .     .
      .           .      .           .     .
      POWERED     FLAG   IS          SHUT  .
    steps:
      - do: wait
        expect:
          status: playing
        expect@480:
          status: won

  - id: baba/cond/effects-ask-empty-eat
    title: The EAT rules of EMPTY are tested for each empty when those of the objects are
    covers: [baba.word.powered, baba.cond.power-asked-by-effects]
    board: |
      rock+water  .      baba+skull  .    flag
      .           .      .           .    .
      ROCK        IS     POWER       .    .
      .           .      .           .    .
      WATER       EAT    ROCK        .    .
      .           .      .           .    .
      POWERED     SKULL  IS          WIN  .
      .           .      .           .    .
      BABA        IS     YOU         .    .
      .           .      .           .    .
      POWERED     EMPTY  EAT         BOX  .
    steps:
      - do: wait
        expect:
          status: playing
        expect@480:
          status: won

  - id: baba/cond/level-does-not-ask-has
    title: A POWERED rule LEVEL HAS is not tested among the level's rules
    covers: [baba.word.powered]
    contrasts: [baba.cond.power-asked-by-effects]
    board: |
      rock+water  .      baba+skull  .       flag
      .           .      .           .       .
      ROCK        IS     POWER       .       .
      .           .      .           .       .
      WATER       IS     SINK        .       .
      .           .      .           .       .
      POWERED     SKULL  IS          DEFEAT  .
      .           .      .           .       .
      BABA        IS     YOU         .       .
      .           .      .           .       .
      POWERED     LEVEL  HAS         BOX     .
    steps:
      - do: wait
        expect:
          board: |
            .  .  baba+skull  .  flag

  - id: baba/cond/empties-ask-defeat
    title: Each empty is tested for DEFEAT, though none is YOU
    covers: [baba.word.powered, baba.cond.power-asked-by-empties]
    board: |
      rock+water  .      baba+skull  .       flag
      .           .      .           .       .
      ROCK        IS     POWER       .       .
      .           .      .           .       .
      WATER       IS     SINK        .       .
      .           .      .           .       .
      POWERED     SKULL  IS          DEFEAT  .
      .           .      .           .       .
      BABA        IS     YOU         .       .
      .           .      .           .       .
      POWERED     EMPTY  IS          DEFEAT  .
    steps:
      - do: wait
        expect:
          board: |
            .  .  baba+skull  .  flag
        expect@480:
          board: |
            .  .  skull  .  flag

  - id: baba/cond/empties-ask-safe
    title: Each empty is tested for SAFE, though nothing threatens it
    covers: [baba.word.powered, baba.cond.power-asked-by-empties]
    board: |
      rock+water  .      baba+skull  .       flag
      .           .      .           .       .
      ROCK        IS     POWER       .       .
      .           .      .           .       .
      WATER       IS     SINK        .       .
      .           .      .           .       .
      POWERED     SKULL  IS          DEFEAT  .
      .           .      .           .       .
      BABA        IS     YOU         .       .
      .           .      .           .       .
      POWERED     EMPTY  IS          SAFE    .
    steps:
      - do: wait
        expect:
          board: |
            .  .  baba+skull  .  flag
        expect@480:
          board: |
            .  .  skull  .  flag

  - id: baba/cond/level-on-object-gives-power
    title: LEVEL ON ROCK IS POWER never gives power in 448, and does in 480 if there is a rock
    covers: [baba.level.power-positive, baba.level.power-conditions]
    board: |
      baba     .     .     rock  .
      .        .     .     .     .
      LEVEL    ON    ROCK  IS    POWER
      POWERED  BABA  IS    YOU   .
    steps:
      - do: down
        expect:
          board: |
            baba  .  .  rock  .
        expect@480:
          board: |
            .     .  .  rock  .
            baba  .  .  .     .

  - id: baba/cond/level-not-near-object
    title: LEVEL NOT NEAR ROCK IS POWER powers a far asker in 448, and nobody in 480
    covers: [baba.level.power-negated, baba.level.power-conditions]
    board: |
      baba     .     .     rock  .   .
      .        .     .     .     .   .
      LEVEL    NOT   NEAR  ROCK  IS  POWER
      POWERED  BABA  IS    YOU   .   .
    steps:
      - do: down
        expect:
          board: |
            .     .  .  rock  .  .
            baba  .  .  .     .  .
        expect@480:
          board: |
            baba  .  .  rock  .  .
