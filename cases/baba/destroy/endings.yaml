suite: baba
versions: [448, 480]
cases:
  - id: baba/destroy/bonus-is-reported
    title: Collecting a bonus sets the bonus for the rest of the level
    covers: [baba.destroy.endings, baba.word.bonus]
    board: |
      baba  .   orb    .
      .     .   .      .
      BABA  IS  YOU    .
      ORB   IS  BONUS  .
    steps:
      - do: right
        expect:
          bonus: false
      - do: right
        expect:
          bonus: true
      - do: right
        expect:
          bonus: true

  - id: baba/destroy/bonus-needs-player
    title: Only a player collects a bonus
    covers: [baba.word.bonus]
    board: |
      keke  orb  .
      .     .    .
      KEKE  IS   MOVE
      ORB   IS   BONUS
    steps:
      - do: wait
        expect:
          bonus: false
          board: |
            .  keke+orb  .

  - id: baba/destroy/player-is-bonus
    title: A player that is BONUS collects itself
    covers: [baba.destroy.endings]
    board: |
      baba  .   .    .    .
      .     .   .    .    .
      BABA  IS  YOU  AND  BONUS
    steps:
      - do: wait
        expect:
          bonus: true
          board: |
            .  .  .  .  .

  - id: baba/destroy/bonus-and-win
    title: An object that is BONUS and WIN gives both
    covers: [baba.destroy.endings]
    board: |
      baba  orb  .      .    .
      .     .    .      .    .
      BABA  IS   YOU    .    .
      ORB   IS   BONUS  AND  WIN
    steps:
      - do: right
        expect:
          status: won
          bonus: true
          board: |
            .  baba  .  .  .

  - id: baba/destroy/end-and-win
    title: An object that is END and WIN ends the level
    covers: [baba.destroy.endings]
    board: |
      baba  flag  .    .    .
      .     .     .    .    .
      BABA  IS    YOU  .    .
      FLAG  IS    WIN  AND  END
    steps:
      - do: right
        expect:
          status: ended

  - id: baba/destroy/end-outranks-win
    title: If one player ends the level and another wins it, it is ended
    covers: [baba.destroy.endings]
    board: |
      baba  star  .
      baba  flag  .
      .     .     .
      BABA  IS    YOU
      FLAG  IS    WIN
      STAR  IS    END
    steps:
      - do: right
        expect:
          status: ended

  - id: baba/destroy/all-done-outranks-end
    title: ALL IS DONE outranks an END in the same turn
    covers: [baba.destroy.endings]
    note: Text is the player and the END, as DONE removes everything else first.
    board: |
      baba  .   .     .    .
      .     .   .     .    .
      ALL   IS  DONE  .    .
      TEXT  IS  YOU   AND  END
    steps:
      - do: wait
        expect:
          status: all-done

  - id: baba/destroy/dropped-player-wins
    title: A player that is dropped on a WIN object wins in that turn
    covers: [baba.word.win, baba.has.drop-is-live]
    board: |
      box+flag  .    .
      .         .    .
      BOX       IS   WEAK
      BOX       HAS  BABA
      BABA      IS   YOU
      FLAG      IS   WIN
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/destroy/made-player-wins
    title: A player that is made on a WIN object wins in that turn
    covers: [baba.word.win, baba.change.make]
    board: |
      flag  .     .
      .     .     .
      FLAG  MAKE  BABA
      BABA  IS    YOU
      FLAG  IS    WIN
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/destroy/sleeping-player-wins
    title: A player that is SLEEP and STILL can win
    covers: [baba.word.win]
    board: |
      flag  baba  .     .    .      .    .
      .     .     .     .    .      .    .
      BABA  IS    YOU   AND  SLEEP  AND  STILL
      FLAG  IS    MOVE  AND  WIN    .    .
    steps:
      - do: wait
        expect:
          status: won

  - id: baba/destroy/dropped-done-does-not-win
    title: A WIN object that is DONE does not win, even if it came too late to be removed
    covers: [baba.word.win, baba.destroy.order]
    board: |
      baba  box  .     .    .
      .     .    .     .    .
      BABA  IS   YOU   .    .
      BOX   IS   WEAK  .    .
      BOX   HAS  FLAG  .    .
      FLAG  IS   WIN   AND  DONE
    steps:
      - do: right
        expect:
          status: playing
          board: |
            .  baba+flag  .  .  .

  - id: baba/destroy/turn-finishes-after-win
    title: A win does not cut the turn short
    covers: [baba.word.win]
    board: |
      baba  flag  .
      keke  .     .
      .     .     .
      BABA  IS    YOU
      FLAG  IS    WIN
      KEKE  IS    MOVE
      KEKE  MAKE  ROCK
    steps:
      - do: right
        expect:
          status: won
          board: |
            .  baba+flag  .
            .  keke+rock  .
