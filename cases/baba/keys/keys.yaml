suite: baba
versions: [448, 480]
cases:
  - id: baba/keys/wait-plays-a-turn
    title: On a wait MOVE objects move, and YOU objects neither move nor turn
    covers: [baba.keys.wait]
    board: |
      baba:up  .   .
      keke     .   .
      .        .   .
      BABA     IS  YOU
      KEKE     IS  MOVE
    steps:
      - do: wait
        expect:
          board: |
            baba:up  .     .
            .        keke  .

  - id: baba/keys/each-set-its-own
    title: Each set of keys moves its own player
    covers: [baba.keys.second-set, baba.word.you2]
    board: |
      baba  .   .
      keke  .   .
      .     .   .
      BABA  IS  YOU
      KEKE  IS  YOU2
    steps:
      - do: right
        expect:
          board: |
            .     baba  .
            keke  .     .
      - do: right2
        expect:
          board: |
            .  baba  .
            .  keke  .

  - id: baba/keys/second-set-directions
    title: The second set has all four directions
    covers: [baba.keys.second-set]
    board: |
      keke  .   .
      .     .   .
      KEKE  IS  YOU2
    steps:
      - do: [right2, down2]
        expect:
          board: |
            .  .     .
            .  keke  .
      - do: left2
        expect:
          board: |
            .     .  .
            keke  .  .
      - do: up2
        expect:
          board: |
            keke  .  .
            .     .  .

  - id: baba/keys/second-set-plays-a-turn
    title: A key of the second set plays a whole turn
    covers: [baba.keys.second-set]
    board: |
      keke  .   .
      me    .   .
      .     .   .
      KEKE  IS  YOU2
      ME    IS  MOVE
    steps:
      - do: right2
        expect:
          board: |
            .  keke  .
            .  me    .

  - id: baba/keys/both-sets
    title: An object that is YOU and YOU2 takes one step for a key of either set
    covers: [baba.keys.second-set]
    board: |
      baba  .   .     .
      .     .   .     .
      BABA  IS  YOU   .
      BABA  IS  YOU2  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .
      - do: right2
        expect:
          board: |
            .  .  baba  .

  - id: baba/keys/second-set-is-not-idle
    title: A key of the second set is not a wait
    covers: [baba.keys.second-set, baba.word.idle]
    board: |
      keke  .   .     .
      me    .   .     .
      .     .   .     .
      KEKE  IS  YOU2  .
      IDLE  ME  IS    MOVE
    steps:
      - do: right2
        expect:
          board: |
            .   keke  .  .
            me  .     .  .

  - id: baba/keys/fallback
    title: With no YOU2 rule, the second set moves YOU
    covers: [baba.keys.fallback]
    board: |
      baba  .   .
      .     .   .
      BABA  IS  YOU
    steps:
      - do: right2
        expect:
          board: |
            .  baba  .

  - id: baba/keys/fallback-without-object
    title: A YOU2 rule with no object does not take the second set away from YOU
    covers: [baba.keys.fallback]
    board: |
      baba  .   .
      .     .   .
      BABA  IS  YOU
      KEKE  IS  YOU2
    steps:
      - do: right2
        expect:
          board: |
            .  baba  .

  - id: baba/keys/fallback-on-false-condition
    title: The second set moves YOU until a YOU2 rule holds for something
    covers: [baba.keys.fallback]
    board: |
      baba  .     .     .   .
      .     .     keke  .   .
      .     .     .     .   .
      BABA  IS    YOU   .   .
      KEKE  NEAR  BABA  IS  YOU2
    steps:
      - do: right2
        expect:
          board: |
            .  baba  .     .  .
            .  .     keke  .  .
      - do: right2
        expect:
          board: |
            .  baba  .  .     .
            .  .     .  keke  .

  - id: baba/keys/sleeping-you2-keeps-keys
    title: A sleeping YOU2 object still keeps the second set from YOU
    covers: [baba.keys.fallback, baba.word.sleep]
    board: |
      baba  .   .
      keke  .   .
      .     .   .
      BABA  IS  YOU
      KEKE  IS  YOU2
      KEKE  IS  SLEEP
    steps:
      - do: [right2, right]
        expect:
          board: |
            .     baba  .
            keke  .     .

  - id: baba/keys/you2-wins
    title: A YOU2 object wins like a YOU object
    covers: [baba.word.you2, baba.word.win]
    board: |
      keke  flag  .
      .     .     .
      KEKE  IS    YOU2
      FLAG  IS    WIN
    steps:
      - do: right2
        expect:
          status: won

  - id: baba/keys/you2-is-defeated
    title: A YOU2 object is defeated like a YOU object
    covers: [baba.word.you2, baba.word.defeat]
    board: |
      keke   skull  .
      .      .      .
      KEKE   IS     YOU2
      SKULL  IS     DEFEAT
    steps:
      - do: right2
        expect:
          board: |
            .  skull  .
