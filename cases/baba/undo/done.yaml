suite: baba
versions: [448, 480]
cases:
  - id: baba/undo/revival-leaves-no-step
    title: After an undo that revives a DONE object, a wait leaves no undo step
    covers: [baba.undo.done-revives]
    board: |
      baba  .   ROCK  .  IS  DONE
      rock  .   .     .  .   .
      BABA  IS  YOU   .  .   .
    steps:
      - do: [right, right]
        expect:
          board: |
            .  .  baba  ROCK  IS  DONE
            .  .  .     .     .   .
      - do: undo
        expect:
          board: |
            .     baba  ROCK  .  IS  DONE
            rock  .     .     .  .   .
      - do: [wait, undo]
        expect:
          board: |
            baba  .  ROCK  .  IS  DONE

  - id: baba/undo/revival-of-all-leaves-no-step
    title: After an undo of LEVEL IS DONE, a wait leaves no undo step
    covers: [baba.undo.done-revives]
    board: |
      baba  .   LEVEL  .  IS  DONE
      .     .   .      .  .   .
      BABA  IS  YOU    .  .   .
    steps:
      - do: [right, right]
        expect:
          objects: []
      - do: [undo, wait, undo]
        expect:
          board: |
            baba  .  LEVEL  .  IS  DONE

  - id: baba/undo/revived-word-is-not-read
    title: A word object that comes back from DONE does not bring its sentence back
    covers: [baba.undo.done-no-reread]
    board: |
      rock  IS  PUSH  .    .
      .     .   .     .    .
      ROCK  IS  WORD  AND  DONE
    steps:
      - do: [wait, undo]
        expect:
          board: |
            rock  IS  PUSH  .  .
          rules: [rock is word, rock is done]

  - id: baba/undo/revived-watched-is-not-read
    title: A watched object that comes back from DONE does not bring the sentence back
    covers: [baba.undo.done-no-reread]
    board: |
      rock+flag  IS  PUSH  .   .
      .          .   .     .   .
      ROCK       ON  FLAG  IS  WORD
      FLAG       IS  DONE  .   .
    steps:
      - do: [wait, undo]
        expect:
          board: |
            rock+flag  IS  PUSH  .  .
          rules: [rock on flag is word, flag is done]

  - id: baba/undo/revived-text-is-read
    title: Text that comes back from DONE brings its sentence back
    covers: [baba.undo.rules]
    contrasts: [baba.undo.done-no-reread]
    board: |
      ROCK+tile  IS  PUSH  .   .
      .          .   .     .   .
      TEXT       ON  TILE  IS  DONE
    steps:
      - do: wait
        expect:
          rules: [text on tile is done]
      - do: undo
        expect:
          rules: [rock is push, text on tile is done]

  - id: baba/undo/restored-word-is-read
    title: A word object that comes back from being destroyed brings its sentence back
    covers: [baba.undo.rules]
    contrasts: [baba.undo.done-no-reread]
    board: |
      rock  IS  PUSH  .    .
      .     .   .     .    .
      ROCK  IS  WORD  AND  BOOM
    steps:
      - do: [wait, undo]
        expect:
          rules: [rock is push, rock is word, rock is boom]

  - id: baba/undo/revived-word-is-still-listed
    title: Undoing a step of a revived word object brings the reading that its revival did not
    covers: [baba.undo.done-no-reread]
    note: The record of the step has taken over the undone record's list of word objects.
    board: |
      rock  IS    RED   .     .
      .     .     .     .     .
      ROCK  IS    WORD  AND   YOU
      .     .     .     .     .
      IDLE  ROCK  IS    DONE  .
    steps:
      - do: [wait, undo]
        expect:
          rules: { $excludes: [rock is red] }
      - do: [down, undo]
        expect:
          rules: { $includes: [rock is red] }

  - id: baba/undo/done-twice-returns-once
    title: An object that is DONE by two rules comes back once
    covers: [baba.undo.restores, baba.destroy.done]
    board: |
      rock  .   .     .    .
      ROCK  IS  DONE  AND  DONE
    steps:
      - do: wait
        expect:
          board: |
            .  .  .  .  .
      - do: undo
        expect:
          board: |
            rock  .  .  .  .
