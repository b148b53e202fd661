
  - id: baba/undo/made-word-object-unmade
    title: Undoing the creation of a word object breaks the sentence that it formed
    covers: [baba.word.word]
    board: |
      keke  IS    PUSH
      .     .     .
      ROCK  IS    WORD
      KEKE  MAKE  ROCK
    steps:
      - do: wait
        expect:
          rules: { $includes: [rock is push] }
      - do: undo
        expect:
          rules: [rock is word, keke make rock]
