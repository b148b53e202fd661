# How a reference is resolved. probe.json stores the values of its nodes x, y and z in the table, where each starts at
# -99. `deck` is six cards of ranks 10 to 60, `seats` is the players, each with a score of 8, and the table has a pot of
# 5.
suite: cards
cases:
  - id: cards/values/integer-literals
    title: Digits with an optional sign are an Int
    covers: [cards.eval.inline-literal]
    design: ../rules/probe.json
    patch:
      match_flow:
        storeX: { content: { rvalue: "42" } }
        storeY: { content: { rvalue: "-42" } }
        storeZ: { content: { rvalue: "+42" } }
    players: [ann, bob]
    expect:
      table: { x: 42, y: -42, z: 42 }

  - id: cards/values/literal-padding
    title: A literal may have leading zeros and surrounding spaces
    covers: [cards.eval.inline-literal]
    design: ../rules/probe.json
    patch:
      match_flow:
        storeX: { content: { rvalue: "007" } }
        storeY: { content: { rvalue: " 8 " } }
        storeZ: { content: { rvalue: "-0" } }
    players: [ann, bob]
    expect:
      table: { x: 7, y: 8, z: 0 }

  - id: cards/values/boolean-literals
    title: true and false are Bools in any letter case
    covers: [cards.eval.inline-literal, cards.value.bool]
    design: ../rules/probe.json
    patch:
      match_flow:
        storeX: { content: { rvalue: "true" } }
        storeY: { content: { rvalue: " TRUE " } }
        storeZ: { content: { rvalue: "False" } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 1, z: 0 }

  - id: cards/values/not-decimal
    title: Fractions, exponents and hexadecimal are no literals
    covers: [cards.eval.unknown-reference]
    design: ../rules/probe.json
    patch:
      match_flow:
        storeX: { content: { rvalue: "2.5" } }
        storeY: { content: { rvalue: "1e3" } }
        storeZ: { content: { rvalue: "0x10" } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0, z: 0 }

  - id: cards/values/digits-with-text
    title: Digits with anything else around them are no literal
    covers: [cards.eval.unknown-reference]
    design: ../rules/probe.json
    patch:
      match_flow:
        storeX: { content: { rvalue: "7up" } }
        storeY: { content: { rvalue: up7 } }
        storeZ: { content: { rvalue: "--7" } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0, z: 0 }

  - id: cards/values/unknown-reference
    title: A name that resolves to nothing is None, not an error
    covers: [cards.eval.unknown-reference]
    design: ../rules/probe.json
    patch:
      match_flow:
        storeX: { content: { rvalue: nowhere } }
        y: { type: not, content: { component: nowhere } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 1 }

  - id: cards/values/object-names-not-references
    title: table_0, player_1 and card_1 are None as references
    covers: [cards.eval.unknown-reference]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: and or, content: { operator: and, lval: table_0, rval: "true" } }
        y: { type: and or, content: { operator: and, lval: player_1, rval: "true" } }
        z: { type: and or, content: { operator: and, lval: card_1, rval: "true" } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0, z: 0 }

  - id: cards/values/node-before-literal
    title: A number that is a node id means the node
    covers: [cards.eval.node-before-literal]
    note: Node ids are matched untrimmed, so a sign or a space reaches the literal.
    design: ../rules/probe.json
    patch:
      match_flow:
        "3": { type: integer constant, content: { value: 70 } }
        storeX: { content: { rvalue: "3" } }
        storeY: { content: { rvalue: "+3" } }
        storeZ: { content: { rvalue: " 3" } }
    players: [ann, bob]
    expect:
      table: { x: 70, y: 3, z: 3 }

  - id: cards/values/one-is-start-node
    title: "\"1\" is always the start node, never the number"
    covers: [cards.eval.node-before-literal, cards.eval.statement-value]
    design: ../rules/probe.json
    patch:
      match_flow:
        storeX: { content: { rvalue: "1" } }
        storeY: { content: { rvalue: "+1" } }
        storeZ: { content: { rvalue: "01" } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 1, z: 1 }

  - id: cards/values/node-named-true
    title: A node named true hides the literal
    covers: [cards.eval.node-before-literal]
    design: ../rules/probe.json
    patch:
      match_flow:
        "true": { type: integer constant, content: { value: 70 } }
        storeX: { content: { rvalue: "true" } }
        storeY: { content: { rvalue: "True" } }
    players: [ann, bob]
    expect:
      table: { x: 70, y: 1 }

  - id: cards/values/node-id-not-trimmed
    title: A node id with a space around it names no node
    covers: [cards.eval.unknown-reference]
    design: ../rules/probe.json
    patch:
      match_flow:
        seven: { type: integer constant, content: { value: 7 } }
        storeX: { content: { rvalue: seven } }
        storeY: { content: { rvalue: "seven " } }
    players: [ann, bob]
    expect:
      table: { x: 7, y: 0 }

  - id: cards/values/blank-before-node
    title: A blank reference is None, even if a node has that id
    covers: [cards.value.none]
    design: ../rules/probe.json
    patch:
      match_flow:
        " ": { type: integer constant, content: { value: 7 } }
        storeX: { content: { rvalue: " " } }
    players: [ann, bob]
    expect:
      table: { x: 0 }

  - id: cards/values/keyword-before-node
    title: A card keyword wins over a node of that id
    covers: [cards.eval.input-cards]
    design: ../rules/probe.json
    patch:
      match_flow:
        cards: { type: integer constant, content: { value: 7 } }
        storeX: { content: { rvalue: cards } }
    players: [ann, bob]
    expect:
      table: { x: 0 }

  - id: cards/values/play-keyword-elsewhere
    title: Outside a compare flow A and B are ordinary node ids
    covers: [cards.eval.compared-plays]
    design: ../rules/probe.json
    patch:
      match_flow:
        A: { type: integer constant, content: { value: 7 } }
        storeX: { content: { rvalue: A } }
        storeY: { content: { rvalue: B } }
    players: [ann, bob]
    expect:
      table: { x: 7, y: 0 }

  - id: cards/values/current-player
    title: 玩家 is the player who has the turn
    covers: [cards.eval.current-player]
    design: ../rules/probe.json
    patch:
      match_flow:
        "1": { content: { next: setTurn } }
        turn: { type: property, content: { operator: of object, ident: table_0, property: player_index } }
        setTurn: { type: assign, content: { component: turn, rvalue: "2", next: storeX } }
        storeX: { content: { rvalue: 玩家 } }
        storeY: { content: { rvalue: " 玩家 " } }
    players: [ann, bob, cy]
    expect:
      table: { x: 2, y: 2 }

  - id: cards/values/current-player-missing
    title: 玩家 fails when there are no players
    covers: [cards.loop.no-players]
    design: ../rules/probe.json
    patch:
      match_flow:
        storeX: { content: { rvalue: 玩家 } }
        storeZ: { content: { next: settle } }
        settle: { type: settle }
    player_count: 2
    players: []
    error: no-players

  - id: cards/values/seat-not-user-id
    title: A player's number is the seat, even when user ids are numbers
    covers: [cards.eval.seat-not-user-id]
    design: ../rules/probe.json
    patch:
      match_flow:
        storeX: { content: { rvalue: 玩家 } }
        y: { type: property, content: { operator: of object, ident: player_1, property: id } }
        z: { type: property, content: { operator: of object, ident: player_7, property: score } }
    players: ["7", "0"]
    expect:
      table: { x: 0, y: 1, z: 0 }

  - id: cards/values/nothing-cached
    title: A node is evaluated afresh each time
    covers: [cards.eval.live-table]
    design: ../rules/probe.json
    patch:
      match_flow:
        pot: { type: property, content: { operator: of object, ident: table_0, property: pot } }
        storeX: { content: { rvalue: pot, next: raise } }
        raise: { type: assign, content: { component: pot, rvalue: "6", next: storeY } }
        storeY: { content: { rvalue: pot } }
    players: [ann, bob]
    expect:
      table: { x: 5, y: 6 }

  - id: cards/values/wait-node-is-last-cards
    title: Any node 21 is the last action's cards as a value
    covers: [cards.eval.action-value]
    design: ../rules/probe.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, count: 2, next: play }
        play: { type: wait for cards, content: { next: storeX } }
        unused: { type: wait for cards, content: {} }
        x: { type: property, content: { operator: over collection, ident: play, property: rank } }
        y: { type: property, content: { operator: over collection, ident: unused, property: rank } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
        expect:
          table: { x: 30, y: 30 }

  - id: cards/values/no-input-after-play
    title: The match flow has no input cards, after a play too
    covers: [cards.eval.input-cards]
    design: ../rules/probe.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, count: 2, next: play }
        play: { type: wait for cards, content: { next: storeX } }
        given: { type: build start, content: {} }
        x: { type: size, content: { selection: cards } }
        y: { type: size, content: { selection: given } }
        z: { type: size, content: { selection: play } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
        expect:
          table: { x: 0, y: 0, z: 1 }

  - id: cards/values/choice-node-reads-table
    title: Node 22 reads 用户做出的选择 from the table, whoever wrote it
    covers: [cards.eval.action-value]
    design: ../rules/probe.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        chosen: { type: property, content: { operator: of object, ident: table_0, property: 用户做出的选择 } }
        set: { type: assign, content: { component: chosen, rvalue: "4", next: storeX } }
        storeX: { content: { rvalue: ask } }
    players: [ann, bob]
    expect:
      table: { x: 4 }

  - id: cards/values/true-is-whole-word
    title: A reference that only begins or ends with "true" is None
    covers: [cards.eval.inline-literal, cards.eval.unknown-reference]
    design: ../rules/probe.json
    patch:
      match_flow:
        storeX: { content: { rvalue: truer } }
        storeY: { content: { rvalue: untrue } }
        storeZ: { content: { rvalue: "true" } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0, z: 1 }

  - id: cards/values/several-spaces-trimmed
    title: Any number of spaces is trimmed from either end of a literal
    covers: [cards.eval.inline-literal]
    design: ../rules/probe.json
    patch:
      match_flow:
        storeX: { content: { rvalue: "42   " } }
        storeY: { content: { rvalue: "   43" } }
    players: [ann, bob]
    expect:
      table: { x: 42, y: 43 }
