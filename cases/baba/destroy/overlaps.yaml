suite: baba
versions: [448, 480]
cases:
  - id: baba/destroy/two-sinkers
    title: A SINK object sinks a second SINK object along with the rest
    covers: [baba.destroy.sink]
    board: |
      water*2+rock  .   .
      .             .   .
      WATER         IS  SINK
    steps:
      - do: wait
        expect:
          board: |
            .  .  .

  - id: baba/destroy/safe-among-sinkers
    title: Of two SINK objects on a tile, only a SAFE one stays
    covers: [baba.destroy.sink]
    board: |
      water+bog  .    .     .   .
      .          .    .     .   .
      WATER      AND  BOG   IS  SINK
      BOG        IS   SAFE  .   .
    steps:
      - do: wait
        expect:
          board: |
            bog  .  .  .  .

  - id: baba/destroy/blast-of-two
    title: Two BOOM rules reach one tile each way, diagonals included
    covers: [baba.destroy.blast]
    board: |
      rock  rock  rock  rock  .
      rock  box   rock  rock  .
      rock  rock  rock  rock  .
      rock  rock  rock  rock  .
      .     .     .     .     .
      BOX   IS    BOOM  AND   BOOM
    steps:
      - do: wait
        expect:
          board: |
            .     .     .     rock  .
            .     .     .     rock  .
            .     .     .     rock  .
            rock  rock  rock  rock  .

  - id: baba/destroy/blast-of-three
    title: Three BOOM rules reach two tiles, through a STOP object
    covers: [baba.destroy.blast]
    board: |
      box   wall  rock  rock  .     .    .
      .     .     .     .     .     .    .
      .     .     .     .     .     .    .
      BOX   IS    BOOM  AND   BOOM  AND  BOOM
      WALL  IS    STOP  .     .     .    .
    steps:
      - do: wait
        expect:
          board: |
            .  .  .  rock  .  .  .

  - id: baba/destroy/blast-takes-text
    title: A blast destroys text
    covers: [baba.destroy.blast]
    board: |
      box  WIN  .     YOU  .
      .    .    .     .    .
      BOX  IS   BOOM  AND  BOOM
    steps:
      - do: wait
        expect:
          board: |
            .  .  .  YOU  .

  - id: baba/destroy/caught-bomb-explodes
    title: A BOOM object that is caught in a blast still explodes
    covers: [baba.destroy.blast]
    board: |
      box  box  rock  rock  .
      .    .    .     .     .
      BOX  IS   BOOM  AND   BOOM
    steps:
      - do: wait
        expect:
          board: |
            .  .  .  rock  .

  - id: baba/destroy/blast-does-not-wrap
    title: A blast at an edge does not reach the other side
    covers: [baba.destroy.blast]
    board: |
      .    .   .     .    rock
      box  .   .     .    rock
      .    .   .     .    .
      BOX  IS  BOOM  AND  BOOM
    steps:
      - do: wait
        expect:
          board: |
            .  .  .  .  rock
            .  .  .  .  rock

  - id: baba/destroy/two-weak
    title: Two WEAK objects destroy each other, and one alone is unharmed
    covers: [baba.word.weak]
    board: |
      vase*2  vase  .
      .       .     .
      VASE    IS    WEAK
    steps:
      - do: wait
        expect:
          board: |
            .  vase  .

  - id: baba/destroy/weak-under-text
    title: Text breaks a WEAK object
    covers: [baba.word.weak]
    board: |
      baba  WIN  vase
      .     .    .
      BABA  IS   YOU
      VASE  IS   WEAK
    steps:
      - do: right
        expect:
          board: |
            .  baba  WIN

  - id: baba/destroy/new-weak-defeat-is-ignored
    title: A WEAK object that was just dropped does not defeat
    covers: [baba.has.spawn-immune]
    note: >-
      Being new, the skull survives the overlap for this turn, but DEFEAT passes over any WEAK object that is not
      SAFE.
    board: |
      baba   box  .      .    .
      .      .    .      .    .
      BABA   IS   YOU    .    .
      BABA   EAT  BOX    .    .
      BOX    HAS  SKULL  .    .
      SKULL  IS   WEAK   AND  DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  baba+skull  .  .  .

  - id: baba/destroy/safe-weak-defeat
    title: A WEAK object that is SAFE defeats
    covers: [baba.word.defeat, baba.destroy.safe]
    board: |
      baba   skull  .     .    .       .    .
      .      .      .     .    .       .    .
      BABA   IS     YOU   .    .       .    .
      SKULL  IS     WEAK  AND  DEFEAT  AND  SAFE
    steps:
      - do: right
        expect:
          board: |
            .  skull  .  .  .  .  .

  - id: baba/destroy/one-key-all-doors
    title: By overlap one key opens every door on its tile
    covers: [baba.destroy.unlock]
    board: |
      key+door*2  .   .
      .           .   .
      KEY         IS  OPEN
      DOOR        IS  SHUT
    steps:
      - do: wait
        expect:
          board: |
            .  .  .

  - id: baba/destroy/first-key-is-spent
    title: Of two keys on a door only the first is spent
    covers: [baba.destroy.unlock]
    board: |
      key:up+key:down+door  .   .
      .                     .   .
      KEY                   IS  OPEN
      DOOR                  IS  SHUT
    steps:
      - do: wait
        expect:
          board: |
            key:down  .  .

  - id: baba/destroy/two-keys-two-doors
    title: Two doors on a tile both take the first key
    covers: [baba.destroy.unlock]
    board: |
      key*2+door*2  .   .
      .             .   .
      KEY           IS  OPEN
      DOOR          IS  SHUT
    steps:
      - do: wait
        expect:
          board: |
            key  .  .

  - id: baba/destroy/a-key-of-each-rule
    title: A door spends one object for each OPEN rule
    covers: [baba.destroy.unlock]
    board: |
      key+rock+door  .    .     .   .
      .              .    .     .   .
      KEY            AND  ROCK  IS  OPEN
      DOOR           IS   SHUT  .   .
    steps:
      - do: wait
        expect:
          board: |
            .  .  .  .  .

  - id: baba/destroy/open-and-shut
    title: An object that is OPEN and SHUT destroys itself
    covers: [baba.destroy.unlock]
    board: |
      key   door  .     .    .
      .     .     .     .    .
      KEY   IS    OPEN  AND  SHUT
      DOOR  IS    SHUT  .    .
    steps:
      - do: wait
        expect:
          board: |
            .  door  .  .  .

  - id: baba/destroy/shut-is-not-solid
    title: SHUT alone does not block
    covers: [baba.word.shut]
    board: |
      baba  door  .
      .     .     .
      BABA  IS    YOU
      DOOR  IS    SHUT
    steps:
      - do: right
        expect:
          board: |
            .  baba+door  .

  - id: baba/destroy/eats-whole-stack
    title: An eater takes every object of the eaten kind on its tile, and nothing else
    covers: [baba.destroy.eat]
    board: |
      keke+rock*2+box  rock  .
      .                .     .
      KEKE             EAT   ROCK
    steps:
      - do: wait
        expect:
          board: |
            keke+box  rock  .

  - id: baba/destroy/eats-own-kind
    title: Two objects that eat their own kind both go, and one alone stays
    covers: [baba.destroy.eat]
    board: |
      keke*2  keke  .
      .       .     .
      KEKE    EAT   KEKE
    steps:
      - do: wait
        expect:
          board: |
            .  keke  .

  - id: baba/destroy/eat-each-other
    title: Two kinds that eat each other both go
    covers: [baba.destroy.eat]
    board: |
      keke+me  .    .
      .        .    .
      KEKE     EAT  ME
      ME       EAT  KEKE
    steps:
      - do: wait
        expect:
          board: |
            .  .  .

  - id: baba/destroy/eats-text
    title: EAT TEXT eats any word
    covers: [baba.destroy.eat]
    board: |
      keke+WIN  .    .
      .         .    .
      KEKE      EAT  TEXT
    steps:
      - do: wait
        expect:
          board: |
            keke  .  .

  - id: baba/destroy/conditional-eater
    title: Only an eater that meets the condition eats
    covers: [baba.destroy.eat]
    board: |
      keke+rock+tile  keke+rock  .     .    .
      .               .          .     .    .
      KEKE            ON         TILE  EAT  ROCK
    steps:
      - do: wait
        expect:
          board: |
            keke+tile  keke+rock  .  .  .
