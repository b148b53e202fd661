suite: baba
versions: [448, 480]
cases:
  - id: baba/second-rung/tele-step-off-far-pad
    title: A player arrives on the other pad, and walks on from there
    covers: [baba.word.tele]
    board: |
      baba  ice  .     ice  .
      .     .    .     .    .
      BABA  IS   YOU   .    .
      ICE   IS   TELE  .    .
    steps:
      - do: right
        expect:
          board: |
            .  ice  .  ice+baba  .
      - do: right
        expect:
          board: |
            .  ice  .  ice  baba

  - id: baba/second-rung/tele-every-turn
    title: An object that stays on a pad is sent again in each turn
    covers: [baba.tele.pair]
    board: |
      baba  ice  .     ice
      .     .    .     .
      BABA  IS   YOU   .
      ICE   IS   TELE  .
    steps:
      - do: [right, up]
        expect:
          board: |
            .  ice+baba  .  ice

  - id: baba/second-rung/tele-lone-pad
    title: A pad with no other of its kind sends nothing
    covers: [baba.tele.pair]
    board: |
      baba  ice  .
      .     .    .
      BABA  IS   YOU
      ICE   IS   TELE
    steps:
      - do: right
        expect:
          board: |
            .  ice+baba  .

  - id: baba/second-rung/tele-other-kind
    title: A pad does not send to a pad of another kind
    covers: [baba.tele.pair]
    board: |
      baba  ice  .     love
      .     .    .     .
      BABA  IS   YOU   .
      ICE   IS   TELE  .
      LOVE  IS   TELE  .
    steps:
      - do: right
        expect:
          board: |
            .  ice+baba  .  love

  - id: baba/second-rung/tele-pushed-object
    title: A pad sends what is pushed onto it
    covers: [baba.word.tele, baba.word.push]
    board: |
      baba  rock  ice   .  ice
      .     .     .     .  .
      BABA  IS    YOU   .  .
      ROCK  IS    PUSH  .  .
      ICE   IS    TELE  .  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  ice  .  ice+rock

  - id: baba/second-rung/tele-text
    title: A pad sends text
    covers: [baba.word.tele]
    board: |
      baba  WIN  ice   .  ice
      .     .    .     .  .
      BABA  IS   YOU   .  .
      ICE   IS   TELE  .  .
    steps:
      - do: right
        expect:
          board: |
            .  baba  ice  .  ice+WIN

  - id: baba/second-rung/tele-trade-places
    title: Objects that step onto both pads trade places
    covers: [baba.tele.pair]
    board: |
      baba  ice  .     keke  ice
      .     .    .     .     .
      BABA  IS   YOU   .     .
      KEKE  IS   YOU   .     .
      ICE   IS   TELE  .     .
    steps:
      - do: right
        expect:
          board: |
            .  ice+keke  .  .  ice+baba

  - id: baba/second-rung/tele-mover-goes-on
    title: A MOVE object comes off the other pad the way it was going
    covers: [baba.word.tele, baba.word.move]
    board: |
      keke  ice  .
      .     .    .
      ice   .    .
      .     .    .
      KEKE  IS   MOVE
      ICE   IS   TELE
    steps:
      - do: [up, up]
        expect:
          board: |
            .    ice   .
            .    .     .
            ice  keke  .

  - id: baba/second-rung/tele-onto-a-solid-object
    title: A STOP object on the far pad does not keep an object from being sent
    covers: [baba.tele.pair]
    board: |
      baba  love  .
      keke  love  .
      .     .     .
      BABA  IS    YOU
      KEKE  IS    YOU
      KEKE  IS    STOP
      BABA  IS    STOP
      LOVE  IS    TELE
    steps:
      - do: right
        expect:
          board: |
            .  keke+love  .
            .  baba+love  .
