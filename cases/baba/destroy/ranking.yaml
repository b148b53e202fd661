suite: baba
versions: [448, 480]
cases:
  - id: baba/destroy/later-end-outranks-win
    title: END outranks WIN even if the winner comes first
    covers: [baba.destroy.endings]
    board: |
      baba+flag  keke+moon  .     .   .
      BABA       AND        KEKE  IS  YOU
      .          .          .     .   .
      FLAG       IS         WIN   .   .
      MOON       IS         END   .   .
    steps:
      - do: wait
        expect:
          status: ended
