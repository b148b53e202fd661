suite: baba
versions: [448, 480]
cases:
  - id: baba/shift/turning-is-undone
    title: An undo takes back the facing that a shifter gave
    covers: [baba.shift.facing, baba.undo.one-turn]
    board: |
      baba   skull:up  .      .    .
      BABA   IS        YOU    AND  SHIFT
      .      .         .      .    .
      SKULL  IS        STILL  .    .
    steps:
      - do: [right, undo]
        expect:
          board: |
            baba  skull:up  .  .  .
