suite: baba
versions: [448, 480]
cases:
  - id: baba/undo/defeated
    title: An undo brings back a defeated player, who can move again
    covers: [baba.undo.restores]
    board: |
      .      baba  skull
      .      .     .
      BABA   IS    YOU
      SKULL  IS    DEFEAT
    steps:
      - do: right
        expect:
          board: |
            .  .  skull
      - do: [undo, left]
        expect:
          board: |
            baba  .  skull

  - id: baba/undo/unlocked
    title: An undo brings back a key and its door
    covers: [baba.undo.restores]
    board: |
      baba  key  door
      .     .    .
      BABA  IS   YOU
      KEY   IS   PUSH
      KEY   IS   OPEN
      DOOR  IS   SHUT
    steps:
      - do: right
        expect:
          board: |
            .  baba  .
      - do: undo
        expect:
          board: |
            baba  key  door

  - id: baba/undo/transformed
    title: An undo reverses a transformation
    covers: [baba.undo.restores]
    board: |
      baba  KEKE  .    IS  ROCK
      keke  .     .    .   .
      .     .     .    .   .
      BABA  IS    YOU  .   .
    steps:
      - do: right
        expect:
          board: |
            .     baba  KEKE  IS  ROCK
            rock  .     .     .   .
      - do: undo
        expect:
          board: |
            baba  KEKE  .  IS  ROCK
            keke  .     .  .   .

  - id: baba/undo/split
    title: An undo joins the two results of a transformation into their source
    covers: [baba.undo.restores]
    board: |
      keke  .   .     .    .
      .     .   .     .    .
      KEKE  IS  ROCK  AND  BOX
    steps:
      - do: wait
        expect:
          board: |
            box+rock  .  .  .  .
      - do: undo
        expect:
          board: |
            keke  .  .  .  .

  - id: baba/undo/moved-and-transformed
    title: An object that moved and was transformed returns to its old tile
    covers: [baba.undo.restores]
    board: |
      keke  .   .     .    .
      .     .   .     .    .
      KEKE  IS  MOVE  AND  ROCK
    steps:
      - do: wait
        expect:
          board: |
            .  rock  .  .  .
      - do: undo
        expect:
          board: |
            keke  .  .  .  .

  - id: baba/undo/dropped
    title: An undo takes a drop away and brings back its owner
    covers: [baba.undo.restores]
    board: |
      baba  box  .
      .     .    .
      BABA  IS   YOU
      BOX   IS   WEAK
      BOX   HAS  KEY
    steps:
      - do: right
        expect:
          board: |
            .  baba+key  .
      - do: undo
        expect:
          board: |
            baba  box  .

  - id: baba/undo/made
    title: An undo takes away only what the last turn made
    covers: [baba.undo.restores]
    board: |
      baba  .     .
      .     .     .
      BABA  IS    YOU
      BABA  MAKE  ROCK
    steps:
      - do: [right, right, undo]
        expect:
          board: |
            .  baba+rock  .

  - id: baba/undo/spread
    title: An undo takes away the copies that MORE made
    covers: [baba.undo.restores]
    board: |
      rock  .   .
      .     .   .
      ROCK  IS  MORE
    steps:
      - do: wait
        expect:
          board: |
            rock  rock  .
            rock  .     .
      - do: undo
        expect:
          board: |
            rock  .  .

  - id: baba/undo/done
    title: An undo brings back an object that was DONE
    covers: [baba.undo.restores, baba.destroy.done]
    board: |
      keke:up  .   .
      .        .   .
      KEKE     IS  DONE
    steps:
      - do: wait
        expect:
          board: |
            .  .  .
      - do: undo
        expect:
          board: |
            keke:up  .  .

  - id: baba/undo/seventh
    title: An undo brings back an object that the limit of six removed
    covers: [baba.undo.restores, baba.limit.six-per-tile]
    board: |
      baba*6  baba  .
      .       .     .
      BABA    IS    YOU
    steps:
      - do: left
        expect:
          board: |
            baba*6  .  .
      - do: undo
        expect:
          board: |
            baba*6  baba  .

  - id: baba/undo/from-the-border
    title: An undo brings back an object that left through the border
    covers: [baba.undo.restores, baba.border.destroys]
    board: |
      baba  .   .
      .     .   .
      BABA  IS  YOU
      BABA  IS  PHANTOM
    steps:
      - do: left
        expect:
          board: |
            .  .  .
      - do: undo
        expect:
          board: |
            baba  .  .

  - id: baba/undo/restored-can-transform
    title: A restored object can be transformed in the very next turn
    covers: [baba.undo.restores]
    board: |
      keke  .   .
      .     .   .
      KEKE  IS  ROCK
    steps:
      - do: [wait, undo, wait]
        expect:
          board: |
            rock  .  .

  - id: baba/undo/restored-weak-breaks
    title: A restored WEAK object is not spared as a new one would be
    covers: [baba.undo.restores]
    board: |
      vase+tile  .   .
      .          .   .
      VASE       IS  WEAK
    steps:
      - do: [wait, undo, wait]
        expect:
          board: |
            tile  .  .

  - id: baba/undo/restored-goes-last
    title: A restored object comes after the survivors in ID order
    covers: [baba.id.undo]
    note: A door spends the first key on its tile. That was the key facing up; after the undo it is the other.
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
      - do: [undo, wait]
        expect:
          board: |
            key:up  .  .

  - id: baba/undo/destroyed-level
    title: An undo brings a destroyed level back into play
    covers: [baba.undo.level]
    board: |
      baba  LEVEL  .    IS  WEAK
      .     .      .    .   .
      BABA  IS     YOU  .   .
    steps:
      - do: right
        expect:
          status: destroyed
          objects: []
      - do: undo
        expect:
          status: playing
          board: |
            baba  LEVEL  .  IS  WEAK
      - do: down
        expect:
          board: |
            .     LEVEL  .  IS  WEAK
            baba  .      .  .   .

  - id: baba/undo/keys-after-destruction
    title: Keys pressed in a destroyed level leave no undo steps
    covers: [baba.undo.level, baba.undo.counted-turns]
    board: |
      baba  LEVEL  .    IS  WEAK
      .     .      .    .   .
      BABA  IS     YOU  .   .
    steps:
      - do: [right, left, wait]
        expect:
          status: destroyed
          objects: []
      - do: undo
        expect:
          status: playing
          board: |
            baba  LEVEL  .  IS  WEAK

  - id: baba/undo/destroyed-level-reverses-ids
    title: A destroyed level comes back with its ID order reversed
    covers: [baba.id.undo, baba.undo.level]
    note: The door spends the first key on its tile, which in the setup is the one facing up.
    board: |
      baba                  LEVEL  .     IS    WEAK
      key:up+key:down+door  .      .     .     .
      .                     .      .     .     .
      BABA                  IS     YOU   .     .
      IDLE                  KEY    IS    OPEN  .
      .                     .      .     .     .
      DOOR                  IS     SHUT  .     .
    steps:
      - do: [right, undo, wait]
        expect:
          board: |
            baba    LEVEL  .  IS  WEAK
            key:up  .      .  .   .

  - id: baba/undo/infinite-loop
    title: An undo leaves an infinite loop
    covers: [baba.undo.level]
    board: |
      baba  rock  .     IS  NOT  WORD
      .     .     .     .   .    .
      BABA  IS    YOU   .   .    .
      ROCK  IS    PUSH  .   .    .
      ROCK  IS    WORD  .   .    .
    steps:
      - do: right
        expect:
          status: infinite-loop
      - do: undo
        expect:
          status: playing
          board: |
            baba  rock  .  IS  NOT  WORD

  - id: baba/undo/bonus
    title: An undo gives the bonus back
    covers: [baba.undo.bonus]
    board: |
      baba  orb  .
      .     .    .
      BABA  IS   YOU
      ORB   IS   BONUS
    steps:
      - do: right
        expect:
          bonus: true
      - do: undo
        expect:
          bonus: false
          board: |
            baba  orb  .

  - id: baba/undo/bonus-kept
    title: Undoing a later turn keeps the bonus
    covers: [baba.undo.bonus]
    contrasts: [baba.undo.earlier-bonus-lost]
    board: |
      baba  orb  .
      .     .    .
      BABA  IS   YOU
      ORB   IS   BONUS
    steps:
      - do: [right, right, undo]
        expect:
          bonus: true
          board: |
            .  baba  .

  - id: baba/undo/second-bonus
    title: Undoing a second bonus clears the first as well
    covers: [baba.undo.earlier-bonus-lost]
    board: |
      baba  orb  orb
      .     .    .
      BABA  IS   YOU
      ORB   IS   BONUS
    steps:
      - do: [right, right]
        expect:
          bonus: true
      - do: undo
        expect:
          bonus: false
          board: |
            .  baba  orb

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
