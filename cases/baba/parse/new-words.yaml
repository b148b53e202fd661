suite: baba
versions: [448, 480]
cases:
  - id: baba/parse/not-holds-no
    title: Letters that spell NOT also spell the noun NO, only in 480
    covers: [baba.parse.spelling, baba.parse.new-words]
    board: |
      BABA  IS  N  O  T  WIN
    expect:
      rules: [baba is not win]
    expect@480:
      rules: [baba is no, baba is not win]

  - id: baba/parse/new-property-is-spelled
    title: Letters spell HOLD and FACEDBY only in 480
    covers: [baba.parse.spelling, baba.parse.new-words]
    board: |
      BOX   IS  H  O  L  D  .  .  .    .   .  .  .
      .     .   .  .  .  .  .  .  .    .   .  .  .
      KEKE  F   A  C  E  D  B  Y  BOX  IS  W  I  N
    expect:
      rules: [box is win]
    expect@480:
      rules: [box is hold, keke facedby box is win]

  - id: baba/parse/new-noun-is-spelled
    title: Letters spell FOX with no fox in the level, only in 480
    covers: [baba.parse.spelling, baba.parse.new-words]
    board: |
      ROCK  IS  F  O  X
      .     .   .  .  .
      BABA  IS  C  A  T
    expect:
      rules: [baba is cat]
    expect@480:
      rules: [baba is cat, rock is fox]

  - id: baba/parse/new-nouns-need-no-object
    title: The text of each new noun can stand in a level that has no such object
    versions: [480]
    covers: [baba.basics.reading]
    board: |
      ARM+BEAN+BOMB+BONE+BRAIN         IS  RED
      .                                .   .
      BUNNY+CACTUS+CHAIR+CHEESE+CHILI  IS  RED
      .                                .   .
      FOX+HOTDOG+NO+PALM+PAPER         IS  RED
      .                                .   .
      SCISSORS+SNAIL+TABLE+YES         IS  RED
    expect:
      rules:
        - arm is red
        - bean is red
        - bomb is red
        - bone is red
        - brain is red
        - bunny is red
        - cactus is red
        - chair is red
        - cheese is red
        - chili is red
        - fox is red
        - hotdog is red
        - no is red
        - palm is red
        - paper is red
        - scissors is red
        - snail is red
        - table is red
        - yes is red

  - id: baba/parse/new-nouns-are-ordinary
    title: The new nouns are joined by AND, covered by NOT, pushed and put back like any other
    versions: [480]
    covers: [baba.rules.not-subject, baba.word.and, baba.word.push]
    board: |
      fox    table  .      .     .
      snail  chair  .      .     .
      .      .      .      .     .
      FOX    AND    SNAIL  IS    YOU
      .      .      .      .     .
      NOT    CHAIR  IS     PUSH  .
    steps:
      - do: right
        expect:
          board: |
            .  fox          table  .  .
            .  snail+chair  .      .  .
      - do: undo
        expect:
          board: |
            fox    table  .  .  .
            snail  chair  .  .  .

  - id: baba/parse/new-noun-meets-empty-and-level
    title: A new noun is an argument for an empty and for the whole level like any other
    versions: [480]
    covers: [baba.empty.subject-infix, baba.level.subject-exists]
    board: |
      baba   .       bomb  .   .
      .      .       .     .   .
      EMPTY  NEXTTO  BOMB  IS  STOP
      .      .       .     .   .
      BABA   IS      YOU   .   .
      .      .       .     .   .
      LEVEL  ON      BOMB  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            baba  .  bomb  .  .
          level: { x: 1, y: 0 }

  - id: baba/parse/write-takes-properties
    title: WRITE takes nouns and properties, and BECOME only nouns
    versions: [480]
    covers: [baba.grammar.verb-objects]
    board: |
      ROCK  WRITE   WIN   AND  KEKE
      .     .       .     .    .
      FLAG  BECOME  KEKE  AND  WIN
    expect:
      rules: [rock write win, rock write keke, flag become keke]
