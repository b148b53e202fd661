suite: baba
versions: [448, 480]
cases:
  - id: baba/fall/too-many-looks
    title: 216 objects that each fall 29 tiles make an infinite loop
    covers: [baba.loop.fall]
    board: |
      rock*6+key*6+box*6+cup*6+dog*6+cat*6  .   .          .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
      rock*6+key*6+box*6+cup*6+dog*6+cat*6  .   .          .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
      rock*6+key*6+box*6+cup*6+dog*6+cat*6  .   .          .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
      rock*6+key*6+box*6+cup*6+dog*6+cat*6  .   .          .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
      rock*6+key*6+box*6+cup*6+dog*6+cat*6  .   .          .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
      rock*6+key*6+box*6+cup*6+dog*6+cat*6  .   .          .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
      ALL                                   IS  FALLRIGHT  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
    steps:
      - do: wait
        expect:
          status: infinite-loop

  - id: baba/fall/fewer-looks
    title: 216 objects can each fall 24 tiles
    covers: [baba.word.fallright]
    board: |
      rock*6+key*6+box*6+cup*6+dog*6+cat*6  .   .          .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
      rock*6+key*6+box*6+cup*6+dog*6+cat*6  .   .          .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
      rock*6+key*6+box*6+cup*6+dog*6+cat*6  .   .          .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
      rock*6+key*6+box*6+cup*6+dog*6+cat*6  .   .          .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
      rock*6+key*6+box*6+cup*6+dog*6+cat*6  .   .          .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
      rock*6+key*6+box*6+cup*6+dog*6+cat*6  .   .          .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
      ALL                                   IS  FALLRIGHT  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
    steps:
      - do: wait
        expect:
          status: playing
