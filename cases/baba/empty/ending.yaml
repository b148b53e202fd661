suite: baba
versions: [448, 480]
cases:
  - id: baba/empty/you-on-both-sides-of-end
    title: EMPTY IS YOU AND END AND YOU does not end the level
    covers: [baba.empty.end-order]
    board: |
      EMPTY  IS  YOU  AND  END  AND  YOU  .
    steps:
      - do: wait
        expect:
          status: playing

  - id: baba/empty/you2-before-end
    title: A YOU2 rule before END keeps an empty from ending the level, though YOU follows
    covers: [baba.empty.end-order]
    board: |
      EMPTY  IS  YOU2  .    .
      .      .   .     .    .
      EMPTY  IS  END   AND  YOU
    steps:
      - do: [wait, wait]
        expect:
          status: playing

  - id: baba/empty/false-you-before-end
    title: A YOU rule that does not hold for the empty may stand before END
    covers: [baba.empty.end]
    contrasts: [baba.empty.end-order]
    board: |
      NOT    IDLE  EMPTY  IS   YOU
      .      .     .      .    .
      EMPTY  IS    END    AND  YOU
    steps:
      - do: wait
        expect:
          status: ended

  - id: baba/empty/end-needs-a-player
    title: An empty that is END, but not YOU, ends nothing
    covers: [baba.empty.meets-no-object]
    board: |
      baba   .   .
      BABA   IS  YOU
      .      .   .
      EMPTY  IS  END
    steps:
      - do: wait
        expect:
          status: playing

  - id: baba/empty/other-rule-before-end
    title: Other rules of the empty may stand before END
    covers: [baba.empty.end]
    contrasts: [baba.empty.end-order]
    board: |
      .      .   .    .    .    .    .
      EMPTY  IS  RED  AND  END  AND  YOU
    steps:
      - do: wait
        expect:
          status: ended

  - id: baba/empty/empty-player-ends-by-a-key
    title: An empty that is END by one rule and YOU by a later one ends the level on a key
    covers: [baba.empty.end]
    board: |
      .      .   .
      EMPTY  IS  END
      EMPTY  IS  YOU
    steps:
      - do: up
        expect:
          status: ended
