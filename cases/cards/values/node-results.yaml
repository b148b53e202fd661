# Node 6 with operators 1 and 2. probe.json stores the values of its nodes x, y and z in the table, where each starts at
# -99. `deck` is six cards of ranks 10 to 60, `seats` is the players, each with a score of 8, and the table has a pot of
# 5.
suite: cards
cases:
  - id: cards/values/result-card
    title: Operator 1 reads a property of the card that a node yields
    covers: [cards.node.access-result]
    design: ../rules/probe.json
    patch:
      match_flow:
        third: { type: element, content: { selection: deck, index: "2" } }
        x: { type: property, content: { operator: of result, ident: third, property: rank } }
        y: { type: property, content: { operator: of result, ident: third, property: id } }
    players: [ann, bob]
    expect:
      table: { x: 30, y: 3 }

  - id: cards/values/result-player
    title: Operator 1 takes any reference, such as 玩家
    covers: [cards.node.access-result]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: property, content: { operator: of result, ident: 玩家, property: score } }
    players: [ann, bob]
    expect:
      table: { x: 8 }

  - id: cards/values/result-list-length
    title: The property content, or none, of a list is its length
    covers: [cards.node.access-result, cards.value.cards, cards.value.players]
    design: ../rules/probe.json
    patch:
      match_flow:
        count: { type: property, content: { operator: of result, ident: deck, property: content } }
        storeX: { content: { rvalue: count } }
        y: { type: size, content: { selection: count } }
        z: { type: property, content: { operator: of result, ident: seats, property: "" } }
    players: [ann, bob]
    expect:
      table: { x: 6, y: 0, z: 2 }

  - id: cards/values/result-empty-property-is-int
    title: The empty property of a list is an Int, not the list
    covers: [cards.node.access-result]
    design: ../rules/probe.json
    patch:
      match_flow:
        count: { type: property, content: { operator: of result, ident: seats } }
        x: { type: size, content: { selection: count } }
        storeY: { content: { rvalue: count } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 2 }

  - id: cards/values/result-list-itself
    title: Any other property of a list is the list itself
    covers: [cards.node.access-result, cards.value.cards, cards.value.players]
    design: ../rules/probe.json
    patch:
      match_flow:
        sameDeck: { type: property, content: { operator: of result, ident: deck, property: rank } }
        sameSeats: { type: property, content: { operator: of result, ident: seats, property: score } }
        x: { type: element, content: { selection: sameDeck, index: "2" } }
        y: { type: size, content: { selection: sameSeats } }
    players: [ann, bob]
    expect:
      table: { x: 30, y: 2 }

  - id: cards/values/result-scalars
    title: An Int, a Bool or a list of integers is itself whatever the property
    covers: [cards.node.access-result]
    design: ../rules/probe.json
    patch:
      match_flow:
        ranks: { type: property, content: { operator: over collection, ident: deck, property: rank } }
        x: { type: property, content: { operator: of result, ident: "42", property: rank } }
        y: { type: property, content: { operator: of result, ident: "true", property: rank } }
        z: { type: property, content: { operator: of result, ident: ranks, property: content } }
    players: [ann, bob]
    expect:
      table: { x: 42, y: 1, z: 10 }

  - id: cards/values/result-played-cards
    title: 用户打出的牌组 of a node 21 is the last action's cards, and needs no content
    covers: [cards.node.access-result, cards.eval.action-value]
    design: ../rules/probe.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, count: 2, next: play }
        play: { type: wait for cards, content: { next: storeX } }
        unused: { type: wait for cards }
        played: { type: property, content: { operator: of result, ident: unused, property: 用户打出的牌组 } }
        x: { type: property, content: { operator: over collection, ident: played, property: rank } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
        expect:
          table: { x: 30 }

  - id: cards/values/result-choice
    title: 用户做出的选择 of a node 22 is the last choice, and needs no content
    covers: [cards.node.access-result, cards.eval.action-value]
    design: ../rules/probe.json
    patch:
      match_flow:
        unused: { type: wait for choice }
        x: { type: property, content: { operator: of result, ident: unused, property: 用户做出的选择 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: 7 }
        expect:
          table: { x: 7 }

  - id: cards/values/choice-properties
    title: A Choice has the property 用户做出的选择 and no other
    covers: [cards.value.choice]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: property, content: { operator: over collection, ident: ask, property: 用户做出的选择 } }
        y: { type: property, content: { operator: of result, ident: ask, property: value } }
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: 7 }
        expect:
          table: { x: 7, y: 0 }

  - id: cards/values/result-end-start-player
    title: 玩家 of a node 23 is the current player
    covers: [cards.node.access-result, cards.eval.current-player]
    design: ../rules/probe.json
    patch:
      match_flow:
        "1": { content: { next: setTurn } }
        turn: { type: property, content: { operator: of object, ident: table_0, property: player_index } }
        setTurn: { type: assign, content: { component: turn, rvalue: "+1", next: storeX } }
        endStart: { type: end start }
        x: { type: property, content: { operator: of result, ident: endStart, property: 玩家 } }
    players: [ann, bob]
    expect:
      table: { x: 1 }

  - id: cards/values/result-input-cards
    title: 传入牌组 of a node 27 needs no content
    covers: [cards.node.access-result, cards.eval.input-cards]
    design: ../rules/probe.json
    patch:
      match_flow:
        buildStart: { type: build start }
        given: { type: property, content: { operator: of result, ident: buildStart, property: 传入牌组 } }
        x: { type: exists or all, content: { operator: all, set: deck, component: given } }
        y: { type: and or, content: { operator: and, lval: given, rval: "true" } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }

  - id: cards/values/result-pair-must-match
    title: A special property belongs to its own node type only
    covers: [cards.node.access-result]
    design: ../rules/probe.json
    patch:
      match_flow:
        endStart: { type: end start, content: {} }
        table: { type: property, content: { operator: of result, ident: endStart, property: 牌桌 } }
        player: { type: property, content: { operator: of result, ident: "1", property: 玩家 } }
        other: { type: property, content: { operator: of result, ident: endStart, property: score } }
        x: { type: and or, content: { operator: and, lval: table, rval: "true" } }
        y: { type: and or, content: { operator: and, lval: player, rval: "true" } }
        z: { type: and or, content: { operator: and, lval: other, rval: "true" } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0, z: 0 }

  - id: cards/values/result-input-cards-pair
    title: Only 传入牌组 of a node 27 is read without evaluating the node
    covers: [cards.node.access-result, cards.eval.input-cards]
    note: The property content of the input cards is their length, an Int, which has no size.
    design: ../rules/probe.json
    patch:
      match_flow:
        buildStart: { type: build start, content: {} }
        count: { type: property, content: { operator: of result, ident: buildStart, property: content } }
        isList: { type: size, content: { selection: count } }
        fromStart: { type: property, content: { operator: of result, ident: "1", property: 传入牌组 } }
        x: { type: exists or all, content: { operator: all, set: deck, component: count } }
        y: { type: exists or all, content: { operator: exists, set: deck, component: isList } }
        z: { type: exists or all, content: { operator: exists, set: deck, component: fromStart } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0, z: 0 }

  - id: cards/values/result-other-needs-content
    title: Any other property evaluates the node, which then needs content
    covers: [cards.node.access-result, cards.eval.needs-content]
    design: ../rules/probe.json
    patch:
      match_flow:
        unused: { type: wait for cards }
        x: { type: property, content: { operator: of result, ident: unused, property: content } }
    players: [ann, bob]
    error: missing-content

  - id: cards/values/result-outside-own-flow
    title: Nodes 25 and 29 give nothing outside a method or a compare flow
    covers: [cards.node.access-result]
    design: ../rules/probe.json
    patch:
      match_flow:
        methodStart: { type: method start, content: {} }
        compareStart: { type: compare start, content: {} }
        receiver: { type: property, content: { operator: of result, ident: methodStart, property: 调用该方法的对象 } }
        play: { type: property, content: { operator: of result, ident: compareStart, property: "牌型 A" } }
        x: { type: and or, content: { operator: and, lval: receiver, rval: "true" } }
        y: { type: and or, content: { operator: and, lval: play, rval: "true" } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0 }

  - id: cards/values/map-players
    title: Operator 2 reads a property of each player
    covers: [cards.node.access-map, cards.value.ints]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: property, content: { operator: over collection, ident: seats, property: score } }
    players: [ann, bob]
    expect:
      table: { x: 8 }

  - id: cards/values/map-ids
    title: Operator 2 reads id as the N of a card
    covers: [cards.node.access-map]
    design: ../rules/probe.json
    patch:
      match_flow:
        falling: { type: sort, content: { selection: deck, properties: [{ name: rank, order: 0 }] } }
        x: { type: property, content: { operator: over collection, ident: falling, property: id } }
    players: [ann, bob]
    expect:
      table: { x: 6 }

  - id: cards/values/map-one-value
    title: Operator 2 on a single card or player reads its property
    covers: [cards.node.access-map]
    design: ../rules/probe.json
    patch:
      match_flow:
        third: { type: element, content: { selection: deck, index: "2" } }
        x: { type: property, content: { operator: over collection, ident: third, property: rank } }
        y: { type: property, content: { operator: over collection, ident: 玩家, property: score } }
    players: [ann, bob]
    expect:
      table: { x: 30, y: 8 }

  - id: cards/values/map-has-no-special-pairs
    title: Operator 2 does not know the special properties of operator 1
    covers: [cards.node.access-map]
    design: ../rules/probe.json
    patch:
      match_flow:
        table: { type: property, content: { operator: over collection, ident: "1", property: 牌桌 } }
        x: { type: and or, content: { operator: and, lval: table, rval: "true" } }
    players: [ann, bob]
    expect:
      table: { x: 0 }

  - id: cards/values/output-of-another-type
    title: The property of a wait node is not special on a node of another type
    covers: [cards.node.access-result]
    note: An Int gives itself, whatever the property.
    design: ../rules/probe.json
    patch:
      match_flow:
        seven: { type: integer constant, content: { value: 7 } }
        x: { type: property, content: { operator: of result, ident: seven, property: 用户打出的牌组 } }
        y: { type: property, content: { operator: of result, ident: seven, property: 用户做出的选择 } }
    players: [ann, bob]
    expect:
      table: { x: 7, y: 7 }
