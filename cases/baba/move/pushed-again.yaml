suite: baba
versions: [448, 480]
cases:
  - id: baba/move/second-push-does-not-carry-on
    title: An object that is pushed a second time does not push what is ahead of it again
    covers: [baba.move.onward-once]
    note: The dog pushes the box and the rock, then Me pushes the rock down, and then Keke pushes the dog and the box.
    board: |
      .     .    .     baba  .
      .     .    .     me    .
      .     .    .     .     .
      keke  dog  box   rock  .
      .     .    .     .     .
      .     .    .     .     .
      BABA  IS   YOU   .     .
      DOG   IS   MOVE  .     .
      ME    IS   MOVE  .     .
      KEKE  IS   MOVE  .     .
      ME    IS   PUSH  .     .
      DOG   IS   PUSH  .     .
      BOX   IS   PUSH  .     .
      ROCK  IS   PUSH  .     .
    steps:
      - do: down
        expect:
          board: |
            .  .     .    .       .
            .  .     .    baba    .
            .  .     .    .       .
            .  keke  dog  box+me  .
            .  .     .    rock    .

  - id: baba/move/first-push-carries-on
    title: An object that is pushed for the first time pushes what is ahead of it, even if that has just been pushed aside
    covers: [baba.id.double-push]
    contrasts: [baba.move.onward-once]
    board: |
      .     .    .     baba  .
      .     .    .     me    .
      .     .    .     .     .
      keke  dog  box   rock  .
      .     .    .     .     .
      .     .    .     .     .
      BABA  IS   YOU   .     .
      ME    IS   MOVE  .     .
      KEKE  IS   MOVE  .     .
      ME    IS   PUSH  .     .
      DOG   IS   PUSH  .     .
      BOX   IS   PUSH  .     .
      ROCK  IS   PUSH  .     .
    steps:
      - do: down
        expect:
          board: |
            .  .     .    .       .
            .  .     .    baba    .
            .  .     .    .       .
            .  keke  dog  box+me  rock
