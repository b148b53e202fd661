suite: baba
versions: [448, 480]
cases:
  - id: baba/limit/two-thousand-objects
    title: A level that ends a turn with 2000 objects is too complex
    covers: [baba.limit.objects]
    note: Icons are not thinned out by the limit of six.
    board: |
      level*2000  .
    steps:
      - do: wait
        expect:
          status: too-complex

  - id: baba/limit/one-object-short
    title: A level with 1999 objects goes on
    covers: [baba.limit.six-per-tile]
    board: |
      level*1999  .
    steps:
      - do: wait
        expect:
          status: playing

  - id: baba/limit/two-thousand-thinned
    title: A stack of 2000 is thinned to six before it counts
    covers: [baba.limit.six-per-tile]
    board: |
      rock*2000  .
    steps:
      - do: wait
        expect:
          status: playing
          board: |
            rock*6  .

  - id: baba/limit/one-too-many-to-thin
    title: A stack of 2001 is too complex before it is thinned
    covers: [baba.limit.objects]
    board: |
      rock*2001  .
    steps:
      - do: wait
        expect:
          status: too-complex
