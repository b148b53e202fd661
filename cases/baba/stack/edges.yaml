suite: baba
versions: [448, 480]
cases:
  - id: baba/stack/beyond-the-end-of-a-retry
    title: A stack beyond the end does not multiply a sentence that a retry finds
    covers: [baba.stack.beyond-the-end@448, baba.parse.run-split]
    board: |
      ROCK  BABA  IS  YOU  STOP+WIN
    expect:
      rules: [baba is you]

  - id: baba/stack/last-word-after-target
    title: A stack of ANDs that ends the line after the target does not multiply the sentence
    covers: [baba.stack.beyond-the-end]
    note: The last word of a reading is refused there, whatever it is.
    board: |
      BABA  IS  YOU  AND+AND
    expect:
      rules: [baba is you]

  - id: baba/stack/last-word-after-item
    title: A stack of ANDs that ends the line after a second target does not multiply the sentence
    covers: [baba.stack.beyond-the-end]
    board: |
      BABA  IS  YOU  AND  WIN  AND+AND
    expect:
      rules: [baba is you, baba is win]
