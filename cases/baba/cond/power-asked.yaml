suite: baba
versions: [480]
cases:
  - id: baba/cond/step-asks-open
    title: A step tests whether the mover is OPEN, with nothing in its way
    covers: [baba.cond.power-asked-by-looking]
    board: |
      baba     tile  .     rock  .
      .        .     .     .     .
      BABA     IS    YOU   .     .
      BABA     ON    TILE  IS    POWER
      POWERED  ROCK  IS    MOVE  .
      .        .     .     .     .
      POWERED  BABA  IS    OPEN  .
    steps:
      - do: right
        expect:
          board: |
            .  tile+baba  .  rock  .

  - id: baba/cond/step-asks-phantom
    title: A step tests whether the mover is PHANTOM, with nothing in its way
    covers: [baba.cond.power-asked-by-looking]
    board: |
      baba     tile  .     rock     .
      .        .     .     .        .
      BABA     IS    YOU   .        .
      BABA     ON    TILE  IS       POWER
      POWERED  ROCK  IS    MOVE     .
      .        .     .     .        .
      POWERED  BABA  IS    PHANTOM  .
    steps:
      - do: right
        expect:
          board: |
            .  tile+baba  .  rock  .

  - id: baba/cond/step-asks-stop-behind
    title: A step tests whether the object behind is STOP
    covers: [baba.cond.power-asked-by-looking]
    board: |
      cog      baba  tile  rock  .
      .        .     .     .     .
      BABA     IS    YOU   .     .
      BABA     ON    TILE  IS    POWER
      POWERED  ROCK  IS    MOVE  .
      .        .     .     .     .
      POWERED  COG   IS    STOP  .
    steps:
      - do: right
        expect:
          board: |
            cog  .  tile+baba  rock  .

  - id: baba/cond/step-asks-push-behind
    title: A step tests whether the object behind is PUSH
    covers: [baba.cond.power-asked-by-looking]
    board: |
      cog      baba  tile  rock  .
      .        .     .     .     .
      BABA     IS    YOU   .     .
      BABA     ON    TILE  IS    POWER
      POWERED  ROCK  IS    MOVE  .
      .        .     .     .     .
      POWERED  COG   IS    PUSH  .
    steps:
      - do: right
        expect:
          board: |
            cog  .  tile+baba  rock  .

  - id: baba/cond/step-asks-pull-behind
    title: A step tests whether the object behind is PULL
    covers: [baba.cond.power-asked-by-looking]
    board: |
      cog      baba  tile  rock  .
      .        .     .     .     .
      BABA     IS    YOU   .     .
      BABA     ON    TILE  IS    POWER
      POWERED  ROCK  IS    MOVE  .
      .        .     .     .     .
      POWERED  COG   IS    PULL  .
    steps:
      - do: right
        expect:
          board: |
            cog  .  tile+baba  rock  .

  - id: baba/cond/step-asks-swap-behind
    title: A step tests whether the object behind is SWAP
    covers: [baba.cond.power-asked-by-looking]
    board: |
      cog      baba  tile  rock  .
      .        .     .     .     .
      BABA     IS    YOU   .     .
      BABA     ON    TILE  IS    POWER
      POWERED  ROCK  IS    MOVE  .
      .        .     .     .     .
      POWERED  COG   IS    SWAP  .
    steps:
      - do: right
        expect:
          board: |
            cog  .  tile+baba  rock  .

  - id: baba/cond/step-asks-eat-until-one-holds
    title: A step tests no EAT rule after one that holds
    covers: [baba.word.powered]
    contrasts: [baba.cond.power-asked-by-looking]
    board: |
      baba     tile  .     rock  .
      .        .     .     .     .
      BABA     IS    YOU   .     .
      BABA     ON    TILE  IS    POWER
      POWERED  ROCK  IS    MOVE  .
      .        .     .     .     .
      BABA     EAT   FLAG  .     .
      .        .     .     .     .
      POWERED  BABA  EAT   BOX   .
    steps:
      - do: right
        expect:
          board: |
            .  tile+baba  .  .  rock

  - id: baba/cond/step-spares-what-it-eats
    title: A step does not test whether an object that it is about to eat is STOP or STILL
    covers: [baba.word.powered]
    contrasts: [baba.cond.power-asked-by-looking, baba.cond.power-asked-by-stuck]
    board: |
      baba     tile+box  .     rock  .      .
      .        .         .     .     .      .
      BABA     IS        YOU   .     .      .
      BABA     ON        TILE  IS    POWER  .
      POWERED  ROCK      IS    MOVE  .      .
      .        .         .     .     .      .
      BABA     EAT       BOX   .     .      .
      .        .         .     .     .      .
      POWERED  BOX       IS    STOP  AND    STILL
    steps:
      - do: right
        expect:
          board: |
            .  tile+baba  .  .  rock  .

  - id: baba/cond/step-asks-second-channel
    title: A needless test fixes the answer of POWERED2 as it does that of POWERED
    covers: [baba.cond.power-asked-by-looking]
    board: |
      baba      tile  .     rock  .
      .         .     .     .     .
      BABA      IS    YOU   .     .
      BABA      ON    TILE  IS    POWER2
      POWERED2  ROCK  IS    MOVE  .
      .         .     .     .     .
      POWERED2  BABA  IS    SHUT  .
    steps:
      - do: right
        expect:
          board: |
            .  tile+baba  .  rock  .

  - id: baba/cond/still-is-not-asked-for-reverse
    title: The test for stuck does not ask REVERSE of an object that is STILL
    covers: [baba.word.powered]
    contrasts: [baba.cond.power-asked-by-stuck]
    board: |
      baba     tile  .      rock     .
      .        .     .      .        .
      BABA     IS    YOU    .        .
      BABA     ON    TILE   IS       POWER
      POWERED  ROCK  IS     MOVE     .
      .        .     .      .        .
      TILE     IS    STILL  .        .
      .        .     .      .        .
      POWERED  TILE  IS     REVERSE  .
    steps:
      - do: right
        expect:
          board: |
            .  tile+baba  .  .  rock

  - id: baba/cond/held-is-not-asked-for-reverse
    title: The test for stuck does not ask REVERSE of an object that the level holds
    covers: [baba.word.powered]
    contrasts: [baba.cond.power-asked-by-stuck]
    board: |
      baba     tile  .     rock     .
      .        .     .     .        .
      BABA     AND   ROCK  IS       FLOAT
      .        .     .     .        .
      LEVEL    IS    HOLD  .        .
      .        .     .     .        .
      BABA     IS    YOU   .        .
      BABA     ON    TILE  IS       POWER
      POWERED  ROCK  IS    MOVE     .
      .        .     .     .        .
      POWERED  TILE  IS    REVERSE  .
    steps:
      - do: right
        expect:
          board: |
            .  tile+baba  .  .  rock

  - id: baba/cond/floating-is-asked-for-reverse
    title: The test for stuck asks REVERSE of an object that floats above a HOLD level
    covers: [baba.cond.power-asked-by-stuck]
    board: |
      baba     tile  .     rock     .      .   .
      .        .     .     .        .      .   .
      BABA     AND   ROCK  AND      TILE   IS  FLOAT
      .        .     .     .        .      .   .
      LEVEL    IS    HOLD  .        .      .   .
      .        .     .     .        .      .   .
      BABA     IS    YOU   .        .      .   .
      BABA     ON    TILE  IS       POWER  .   .
      POWERED  ROCK  IS    MOVE     .      .   .
      .        .     .     .        .      .   .
      POWERED  TILE  IS    REVERSE  .      .   .
    steps:
      - do: right
        expect:
          board: |
            .  tile+baba  .  rock  .  .  .

  - id: baba/cond/wait-asks-whether-asleep
    title: A wait tests whether each player is SLEEP
    covers: [baba.cond.power-asked-by-waiting]
    board: |
      keke     tile  .     rock        .      flag
      .        .     .     .           .      .
      KEKE     IS    MOVE  .           .      .
      KEKE     ON    TILE  IS          POWER  .
      POWERED  ROCK  IS    NUDGERIGHT  .      .
      .        .     .     .           .      .
      FLAG     IS    YOU   .           .      .
      .        .     .     .           .      .
      POWERED  FLAG  IS    SLEEP       .      .
    steps:
      - do: wait
        expect:
          board: |
            .  tile+keke  .  rock  .  flag

  - id: baba/cond/wait-asks-empties
    title: A wait tests a POWERED rule EMPTY IS YOU
    covers: [baba.cond.power-asked-by-waiting]
    board: |
      keke     tile   .     rock        .      flag
      .        .      .     .           .      .
      KEKE     IS     MOVE  .           .      .
      KEKE     ON     TILE  IS          POWER  .
      POWERED  ROCK   IS    NUDGERIGHT  .      .
      .        .      .     .           .      .
      POWERED  EMPTY  IS    YOU         .      .
    steps:
      - do: wait
        expect:
          board: |
            .  tile+keke  .  rock  .  flag

  - id: baba/cond/wait-has-no-direction-to-reverse
    title: A wait does not test whether a player is REVERSE
    covers: [baba.word.powered]
    contrasts: [baba.cond.power-asked-by-waiting, baba.cond.power-asked-by-stuck]
    board: |
      keke     tile  .     rock        .      flag
      .        .     .     .           .      .
      KEKE     IS    MOVE  .           .      .
      KEKE     ON    TILE  IS          POWER  .
      POWERED  ROCK  IS    NUDGERIGHT  .      .
      .        .     .     .           .      .
      FLAG     IS    YOU   .           .      .
      .        .     .     .           .      .
      POWERED  FLAG  IS    REVERSE     .      .
    steps:
      - do: wait
        expect:
          board: |
            .  tile+keke  .  .  rock  flag

  - id: baba/cond/empties-ask-hot
    title: Each empty is tested for HOT, though that can do nothing to it
    covers: [baba.cond.power-asked-by-empties]
    board: |
      rock+water  .      baba+skull  .
      .           .      .           .
      ROCK        IS     POWER       .
      WATER       IS     SINK        .
      POWERED     SKULL  IS          DEFEAT
      .           .      .           .
      BABA        IS     YOU         .
      .           .      .           .
      POWERED     EMPTY  IS          HOT
    steps:
      - do: wait
        expect:
          board: |
            .  .  skull  .

  - id: baba/cond/empties-ask-win
    title: Each empty is tested for WIN, though that can do nothing to it
    covers: [baba.cond.power-asked-by-empties]
    board: |
      rock+water  .      baba+skull  .
      .           .      .           .
      ROCK        IS     POWER       .
      WATER       IS     SINK        .
      POWERED     SKULL  IS          DEFEAT
      .           .      .           .
      BABA        IS     YOU         .
      .           .      .           .
      POWERED     EMPTY  IS          WIN
    steps:
      - do: wait
        expect:
          board: |
            .  .  skull  .

  - id: baba/cond/empties-ask-done
    title: Each empty is tested for DONE, though that can do nothing to it
    covers: [baba.cond.power-asked-by-empties]
    board: |
      rock+water  .      baba+skull  .
      .           .      .           .
      ROCK        IS     POWER       .
      WATER       IS     SINK        .
      POWERED     SKULL  IS          DEFEAT
      .           .      .           .
      BABA        IS     YOU         .
      .           .      .           .
      POWERED     EMPTY  IS          DONE
    steps:
      - do: wait
        expect:
          board: |
            .  .  skull  .

  - id: baba/cond/empties-ask-every-open
    title: Each empty is tested for a second OPEN rule, though the first holds
    covers: [baba.cond.power-asked-by-empties]
    board: |
      rock+water  .      baba+skull  .
      .           .      .           .
      ROCK        IS     POWER       .
      WATER       IS     SINK        .
      POWERED     SKULL  IS          DEFEAT
      .           .      .           .
      BABA        IS     YOU         .
      .           .      .           .
      EMPTY       IS     OPEN        .
      .           .      .           .
      POWERED     EMPTY  IS          OPEN
    steps:
      - do: wait
        expect:
          board: |
            .  .  skull  .

  - id: baba/cond/empties-ask-every-shut
    title: Each empty is tested for a second SHUT rule, though the first holds
    covers: [baba.cond.power-asked-by-empties]
    board: |
      rock+water  .      baba+skull  .
      .           .      .           .
      ROCK        IS     POWER       .
      WATER       IS     SINK        .
      POWERED     SKULL  IS          DEFEAT
      .           .      .           .
      BABA        IS     YOU         .
      .           .      .           .
      EMPTY       IS     SHUT        .
      .           .      .           .
      POWERED     EMPTY  IS          SHUT
    steps:
      - do: wait
        expect:
          board: |
            .  .  skull  .

  - id: baba/cond/empties-ask-every-melt
    title: Each empty is tested for a second MELT rule, though the first holds
    covers: [baba.cond.power-asked-by-empties]
    board: |
      rock+water  .      baba+skull  .
      .           .      .           .
      ROCK        IS     POWER       .
      WATER       IS     SINK        .
      POWERED     SKULL  IS          DEFEAT
      .           .      .           .
      BABA        IS     YOU         .
      .           .      .           .
      EMPTY       IS     MELT        .
      .           .      .           .
      POWERED     EMPTY  IS          MELT
    steps:
      - do: wait
        expect:
          board: |
            .  .  skull  .

  - id: baba/cond/empties-ask-every-bonus
    title: Each empty is tested for a second BONUS rule, though the first holds
    covers: [baba.cond.power-asked-by-empties]
    board: |
      rock+water  .      baba+skull  .
      .           .      .           .
      ROCK        IS     POWER       .
      WATER       IS     SINK        .
      POWERED     SKULL  IS          DEFEAT
      .           .      .           .
      BABA        IS     YOU         .
      .           .      .           .
      EMPTY       IS     BONUS       .
      .           .      .           .
      POWERED     EMPTY  IS          BONUS
    steps:
      - do: wait
        expect:
          board: |
            .  .  skull  .

  - id: baba/cond/empties-ask-every-end
    title: Each empty is tested for a second END rule, though the first holds
    covers: [baba.cond.power-asked-by-empties]
    board: |
      rock+water  .      baba+skull  .
      .           .      .           .
      ROCK        IS     POWER       .
      WATER       IS     SINK        .
      POWERED     SKULL  IS          DEFEAT
      .           .      .           .
      BABA        IS     YOU         .
      .           .      .           .
      EMPTY       IS     END         .
      .           .      .           .
      POWERED     EMPTY  IS          END
    steps:
      - do: wait
        expect:
          board: |
            .  .  skull  .

  - id: baba/cond/level-asks-negative-rule
    title: A negative rule about LEVEL is tested among the level's rules
    covers: [baba.cond.power-memory]
    board: |
      rock+water  .      baba+skull  .       .
      .           .      .           .       .
      ROCK        IS     POWER       .       .
      WATER       IS     SINK        .       .
      POWERED     SKULL  IS          DEFEAT  .
      .           .      .           .       .
      BABA        IS     YOU         .       .
      .           .      .           .       .
      POWERED     LEVEL  IS          NOT     WIN
    steps:
      - do: wait
        expect:
          board: |
            .  .  skull  .  .

  - id: baba/cond/level-asks-negative-eat
    title: A rule LEVEL EAT NOT X is tested among the level's rules
    covers: [baba.cond.power-memory]
    board: |
      rock+water  .      baba+skull  .       .
      .           .      .           .       .
      ROCK        IS     POWER       .       .
      WATER       IS     SINK        .       .
      POWERED     SKULL  IS          DEFEAT  .
      .           .      .           .       .
      BABA        IS     YOU         .       .
      .           .      .           .       .
      POWERED     LEVEL  EAT         NOT     BOX
    steps:
      - do: wait
        expect:
          board: |
            .  .  skull  .  .

  - id: baba/cond/level-does-not-ask-negated-subject
    title: A rule about NOT LEVEL is not tested among the level's rules
    covers: [baba.word.powered]
    contrasts: [baba.cond.power-memory]
    board: |
      rock+water  .      baba+skull  .       .
      .           .      .           .       .
      ROCK        IS     POWER       .       .
      WATER       IS     SINK        .       .
      POWERED     SKULL  IS          DEFEAT  .
      .           .      .           .       .
      BABA        IS     YOU         .       .
      .           .      .           .       .
      POWERED     NOT    LEVEL       IS      BEST
    steps:
      - do: wait
        expect:
          board: |
            .  .  baba+skull  .  .
