suite: baba
versions: [448, 480]
cases:
  - id: baba/destroy/safe-in-sink
    title: A SAFE object survives SINK, and the SINK object is still used up
    covers: [baba.destroy.safe, baba.destroy.sink]
    board: |
      baba   water  .     .    .
      .      .      .     .    .
      BABA   IS     YOU   AND  SAFE
      WATER  IS     SINK  .    .
    steps:
      - do: right
        expect:
          board: |
            .  baba  .  .  .

  - id: baba/destroy/safe-sinker
    title: A SAFE object that is SINK sinks others and stays
    covers: [baba.destroy.safe, baba.destroy.sink]
    board: |
      baba   water  .     .    .
      .      .      .     .    .
      BABA   IS     YOU   .    .
      WATER  IS     SINK  AND  SAFE
    steps:
      - do: right
        expect:
          board: |
            .  water  .  .  .

  - id: baba/destroy/both-safe
    title: Two SAFE objects do not sink each other
    covers: [baba.destroy.safe, baba.destroy.sink]
    board: |
      baba+water+rock  .    .      .   .
      .                .    .      .   .
      BABA             AND  WATER  IS  SAFE
      WATER            IS   SINK   .   .
    steps:
      - do: wait
        expect:
          board: |
            baba+water  .  .  .  .

  - id: baba/destroy/safe-in-blast
    title: A SAFE object survives a blast
    covers: [baba.destroy.safe]
    board: |
      keke+rock+box  .   .
      .              .   .
      KEKE           IS  SAFE
      BOX            IS  BOOM
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .

  - id: baba/destroy/safe-bomb
    title: A SAFE object that is BOOM explodes every turn and stays
    covers: [baba.destroy.safe]
    board: |
      baba  rock  rock  .    .     .    .
      .     .     .     .    .     .    .
      BABA  IS    YOU   AND  BOOM  AND  SAFE
    steps:
      - do: [right, right]
        expect:
          board: |
            .  .  baba  .  .  .  .

  - id: baba/destroy/safe-weak
    title: A SAFE object that is WEAK survives an overlap
    covers: [baba.destroy.safe]
    board: |
      vase+box  .    .     .   .
      .         .    .     .   .
      VASE      AND  BOX   IS  WEAK
      VASE      IS   SAFE  .   .
    steps:
      - do: wait
        expect:
          board: |
            vase  .  .  .  .

  - id: baba/destroy/safe-melt
    title: A SAFE object does not melt
    covers: [baba.destroy.safe]
    board: |
      ice+rock+lava  .    .     .   .
      .              .    .     .   .
      ICE            AND  ROCK  IS  MELT
      LAVA           IS   HOT   .   .
      ICE            IS   SAFE  .   .
    steps:
      - do: wait
        expect:
          board: |
            ice+lava  .  .  .  .

  - id: baba/destroy/safe-key
    title: A SAFE key opens a door by overlap and is not spent
    covers: [baba.destroy.safe, baba.destroy.unlock]
    board: |
      key+door  .   .     .    .
      .         .   .     .    .
      KEY       IS  OPEN  AND  SAFE
      DOOR      IS  SHUT  .    .
    steps:
      - do: wait
        expect:
          board: |
            key  .  .  .  .

  - id: baba/destroy/safe-door
    title: A SAFE door spends a key by overlap and stays
    covers: [baba.destroy.safe, baba.destroy.unlock]
    board: |
      key+door  .   .     .    .
      .         .   .     .    .
      KEY       IS  OPEN  .    .
      DOOR      IS  SHUT  AND  SAFE
    steps:
      - do: wait
        expect:
          board: |
            door  .  .  .  .

  - id: baba/destroy/safe-food
    title: A SAFE object is not eaten
    covers: [baba.destroy.safe, baba.destroy.eat]
    board: |
      keke+rock+box  .    .     .    .
      .              .    .     .    .
      KEKE           EAT  ROCK  AND  BOX
      ROCK           IS   SAFE  .    .
    steps:
      - do: wait
        expect:
          board: |
            keke+rock  .  .  .  .

  - id: baba/destroy/safe-bonus
    title: A SAFE bonus is collected and stays
    covers: [baba.destroy.safe, baba.destroy.endings]
    board: |
      baba  orb  .      .    .
      .     .    .      .    .
      BABA  IS   YOU    .    .
      ORB   IS   BONUS  AND  SAFE
    steps:
      - do: right
        expect:
          bonus: true
          board: |
            .  baba+orb  .  .  .

  - id: baba/destroy/safe-is-tested-when-struck
    title: A SAFE rule that stops holding during the effects no longer protects
    covers: [baba.destroy.safe]
    board: |
      baba+vase+skull  .   .       .   .
      .                .   .       .   .
      BABA             IS  YOU     .   .
      VASE             IS  WEAK    .   .
      SKULL            IS  DEFEAT  .   .
      BABA             ON  VASE    IS  SAFE
    steps:
      - do: wait
        expect:
          board: |
            skull  .  .  .  .
