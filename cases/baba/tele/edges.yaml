suite: baba
versions: [448, 480]
cases:
  - id: baba/tele/pad-does-not-eat-itself
    title: A lone pad that eats its own kind is not about to die, and sends
    covers: [baba.tele.pair]
    board: |
      keke+ice  .    ice
      ICE       IS   TELE
      .         .    .
      ICE       EAT  ICE
    steps:
      - do: wait
        expect:
          board: |
            ice  .  ice+keke

  - id: baba/tele/open-pad-sends
    title: An OPEN pad with nothing SHUT on its tile sends
    covers: [baba.tele.pair]
    board: |
      keke+ice  .   ice   .    .
      ICE       IS  TELE  AND  OPEN
    steps:
      - do: wait
        expect:
          board: |
            ice  .  ice+keke  .  .

  - id: baba/tele/one-sinker-among-passengers
    title: One SINK object among those on a pad keeps it from sending any
    covers: [baba.tele.destroyed-first]
    board: |
      keke+water+ice  .   ice
      ICE             IS  TELE
      .               .   .
      WATER           IS  SINK
    steps:
      - do: wait
        expect:
          board: |
            .  .  ice
