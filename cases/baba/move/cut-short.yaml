suite: baba
versions: [448, 480]
cases:
  - id: baba/move/onward-result-is-remembered
    title: A second stack is shoved once for each of its objects, and so stays under the limit
    covers: [baba.basics.push-chain]
    board: |
      baba*33  rock*302  box*33  .
      BABA     IS        YOU     .
      ROCK     IS        PUSH    .
      BOX      IS        PUSH    .
    steps:
      - do: right
        expect:
          board: |
            .  baba*6  rock*6  box*6
          status: playing

  - id: baba/move/push-loop-skips-tele
    title: A turn that reaches the limit on pushes skips TELE
    covers: [baba.loop.push]
    board: |
      baba*25  rock*400  .        .    .
      me+ice   .         ice+gem  .    .
      BABA     IS        YOU      .    .
      ROCK     IS        PUSH     .    .
      ME       IS        YOU2     .    .
      ICE      IS        TELE     .    .
      GEM      IS        BONUS    AND  STILL
    steps:
      - do: right
        expect:
          status: infinite-loop
          bonus: false

  - id: baba/move/too-many-attempts-skip-nudge
    title: A turn that reaches the limit on attempts skips the later phases and TELE
    covers: [baba.limit.movement-attempts]
    board: |
      keke*300  wall  .        .    .
      me+ice    gem   ice+gem  .    .
      KEKE*4    IS*4  AUTO*3   .    .
      WALL      IS    STOP     .    .
      ME        IS    YOU      AND  NUDGERIGHT
      ICE       IS    TELE     .    .
      GEM       IS    BONUS    AND  STILL
    steps:
      - do: wait
        expect:
          status: too-complex
          bonus: false
