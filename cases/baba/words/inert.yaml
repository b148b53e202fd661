suite: baba
versions: [448, 480]
cases:
  - id: baba/words/best
    title: BEST can be felt by the noun that has it, and by no other
    covers: [baba.word.best]
    board: |
      baba  .        .     .   .
      keke  .        .     .   .
      .     .        .     .   .
      BABA  IS       BEST  .   .
      BABA  FEELING  BEST  IS  YOU
      KEKE  FEELING  BEST  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .

  - id: baba/words/sad
    title: SAD can be felt by the noun that has it, and by no other
    covers: [baba.word.sad]
    board: |
      baba  .        .    .   .
      keke  .        .    .   .
      .     .        .    .   .
      BABA  IS       SAD  .   .
      BABA  FEELING  SAD  IS  YOU
      KEKE  FEELING  SAD  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .

  - id: baba/words/wonder
    title: WONDER can be felt by the noun that has it, and by no other
    covers: [baba.word.wonder]
    board: |
      baba  .        .       .   .
      keke  .        .       .   .
      .     .        .       .   .
      BABA  IS       WONDER  .   .
      BABA  FEELING  WONDER  IS  YOU
      KEKE  FEELING  WONDER  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .

  - id: baba/words/party
    title: PARTY can be felt by the noun that has it, and by no other
    covers: [baba.word.party]
    board: |
      baba  .        .      .   .
      keke  .        .      .   .
      .     .        .      .   .
      BABA  IS       PARTY  .   .
      BABA  FEELING  PARTY  IS  YOU
      KEKE  FEELING  PARTY  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .

  - id: baba/words/pet
    title: PET can be felt by the noun that has it, and by no other
    covers: [baba.word.pet]
    board: |
      baba  .        .    .   .
      keke  .        .    .   .
      .     .        .    .   .
      BABA  IS       PET  .   .
      BABA  FEELING  PET  IS  YOU
      KEKE  FEELING  PET  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .

  - id: baba/words/red
    title: RED can be felt by the noun that has it, and by no other
    covers: [baba.word.red]
    board: |
      baba  .        .    .   .
      keke  .        .    .   .
      .     .        .    .   .
      BABA  IS       RED  .   .
      BABA  FEELING  RED  IS  YOU
      KEKE  FEELING  RED  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .

  - id: baba/words/orange
    title: ORANGE can be felt by the noun that has it, and by no other
    covers: [baba.word.orange]
    board: |
      baba  .        .       .   .
      keke  .        .       .   .
      .     .        .       .   .
      BABA  IS       ORANGE  .   .
      BABA  FEELING  ORANGE  IS  YOU
      KEKE  FEELING  ORANGE  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .

  - id: baba/words/yellow
    title: YELLOW can be felt by the noun that has it, and by no other
    covers: [baba.word.yellow]
    board: |
      baba  .        .       .   .
      keke  .        .       .   .
      .     .        .       .   .
      BABA  IS       YELLOW  .   .
      BABA  FEELING  YELLOW  IS  YOU
      KEKE  FEELING  YELLOW  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .

  - id: baba/words/lime
    title: LIME can be felt by the noun that has it, and by no other
    covers: [baba.word.lime]
    board: |
      baba  .        .     .   .
      keke  .        .     .   .
      .     .        .     .   .
      BABA  IS       LIME  .   .
      BABA  FEELING  LIME  IS  YOU
      KEKE  FEELING  LIME  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .

  - id: baba/words/green
    title: GREEN can be felt by the noun that has it, and by no other
    covers: [baba.word.green]
    board: |
      baba  .        .      .   .
      keke  .        .      .   .
      .     .        .      .   .
      BABA  IS       GREEN  .   .
      BABA  FEELING  GREEN  IS  YOU
      KEKE  FEELING  GREEN  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .

  - id: baba/words/cyan
    title: CYAN can be felt by the noun that has it, and by no other
    covers: [baba.word.cyan]
    board: |
      baba  .        .     .   .
      keke  .        .     .   .
      .     .        .     .   .
      BABA  IS       CYAN  .   .
      BABA  FEELING  CYAN  IS  YOU
      KEKE  FEELING  CYAN  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .

  - id: baba/words/blue
    title: BLUE can be felt by the noun that has it, and by no other
    covers: [baba.word.blue]
    board: |
      baba  .        .     .   .
      keke  .        .     .   .
      .     .        .     .   .
      BABA  IS       BLUE  .   .
      BABA  FEELING  BLUE  IS  YOU
      KEKE  FEELING  BLUE  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .

  - id: baba/words/purple
    title: PURPLE can be felt by the noun that has it, and by no other
    covers: [baba.word.purple]
    board: |
      baba  .        .       .   .
      keke  .        .       .   .
      .     .        .       .   .
      BABA  IS       PURPLE  .   .
      BABA  FEELING  PURPLE  IS  YOU
      KEKE  FEELING  PURPLE  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .

  - id: baba/words/pink
    title: PINK can be felt by the noun that has it, and by no other
    covers: [baba.word.pink]
    board: |
      baba  .        .     .   .
      keke  .        .     .   .
      .     .        .     .   .
      BABA  IS       PINK  .   .
      BABA  FEELING  PINK  IS  YOU
      KEKE  FEELING  PINK  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .

  - id: baba/words/rosy
    title: ROSY can be felt by the noun that has it, and by no other
    covers: [baba.word.rosy]
    board: |
      baba  .        .     .   .
      keke  .        .     .   .
      .     .        .     .   .
      BABA  IS       ROSY  .   .
      BABA  FEELING  ROSY  IS  YOU
      KEKE  FEELING  ROSY  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .

  - id: baba/words/black
    title: BLACK can be felt by the noun that has it, and by no other
    covers: [baba.word.black]
    board: |
      baba  .        .      .   .
      keke  .        .      .   .
      .     .        .      .   .
      BABA  IS       BLACK  .   .
      BABA  FEELING  BLACK  IS  YOU
      KEKE  FEELING  BLACK  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .

  - id: baba/words/grey
    title: GREY can be felt by the noun that has it, and by no other
    covers: [baba.word.grey]
    board: |
      baba  .        .     .   .
      keke  .        .     .   .
      .     .        .     .   .
      BABA  IS       GREY  .   .
      BABA  FEELING  GREY  IS  YOU
      KEKE  FEELING  GREY  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .

  - id: baba/words/silver
    title: SILVER can be felt by the noun that has it, and by no other
    covers: [baba.word.silver]
    board: |
      baba  .        .       .   .
      keke  .        .       .   .
      .     .        .       .   .
      BABA  IS       SILVER  .   .
      BABA  FEELING  SILVER  IS  YOU
      KEKE  FEELING  SILVER  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .

  - id: baba/words/white
    title: WHITE can be felt by the noun that has it, and by no other
    covers: [baba.word.white]
    board: |
      baba  .        .      .   .
      keke  .        .      .   .
      .     .        .      .   .
      BABA  IS       WHITE  .   .
      BABA  FEELING  WHITE  IS  YOU
      KEKE  FEELING  WHITE  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .

  - id: baba/words/brown
    title: BROWN can be felt by the noun that has it, and by no other
    covers: [baba.word.brown]
    board: |
      baba  .        .      .   .
      keke  .        .      .   .
      .     .        .      .   .
      BABA  IS       BROWN  .   .
      BABA  FEELING  BROWN  IS  YOU
      KEKE  FEELING  BROWN  IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .

  - id: baba/words/colours-add-up
    title: A second colour does not replace the first, and is not mistaken for it
    covers: [baba.word.red, baba.word.blue]
    board: |
      baba  .        .     .   .
      keke  .        .     .   .
      .     .        .     .   .
      BABA  IS       RED   .   .
      BABA  IS       BLUE  .   .
      KEKE  IS       BLUE  .   .
      BABA  FEELING  RED   IS  YOU
      KEKE  FEELING  RED   IS  YOU
    steps:
      - do: right
        expect:
          board: |
            .     baba  .  .  .
            keke  .     .  .  .
