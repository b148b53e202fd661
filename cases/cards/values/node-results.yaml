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
        third: { type: 5, content: { selection: deck, index: "2" } } # element
        x: { type: 6, content: { operator: 1, ident: third, property: rank } } # property
        y: { type: 6, content: { operator: 1, ident: third, property: id } } # property
    players: [ann, bob]
    expect:
      table: { x: 30, y: 3 }

  - id: cards/values/result-player
    title: Operator 1 takes any reference, such as 玩家
    covers: [cards.node.access-result]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: 6, content: { operator: 1, ident: 玩家, property: score } } # property
    players: [ann, bob]
    expect:
      table: { x: 8 }

  - id: cards/values/result-list-length
    title: The property content, or none, of a list is its length
    covers: [cards.node.access-result, cards.value.cards, cards.value.players]
    design: ../rules/probe.json
    patch:
      match_flow:
        count: { type: 6, content: { operator: 1, ident: deck, property: content } } # property
        storeX: { content: { rvalue: count } }
        y: { type: 7, content: { selection: count } } # size
        z: { type: 6, content: { operator: 1, ident: seats, property: "" } } # property
    players: [ann, bob]
    expect:
      table: { x: 6, y: 0, z: 2 }

  - id: cards/values/result-empty-property-is-int
    title: The empty property of a list is an Int, not the list
    covers: [cards.node.access-result]
    design: ../rules/probe.json
    patch:
      match_flow:
        count: { type: 6, content: { operator: 1, ident: seats } } # property
        x: { type: 7, content: { selection: count } } # size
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
        sameDeck: { type: 6, content: { operator: 1, ident: deck, property: rank } } # property
        sameSeats: { type: 6, content: { operator: 1, ident: seats, property: score } } # property
        x: { type: 5, content: { selection: sameDeck, index: "2" } } # element
        y: { type: 7, content: { selection: sameSeats } } # size
    players: [ann, bob]
    expect:
      table: { x: 30, y: 2 }

  - id: cards/values/result-scalars
    title: An Int, a Bool or a list of integers is itself whatever the property
    covers: [cards.node.access-result]
    design: ../rules/probe.json
    patch:
      match_flow:
        ranks: { type: 6, content: { operator: 2, ident: deck, property: rank } } # property
        x: { type: 6, content: { operator: 1, ident: "42", property: rank } } # property
        y: { type: 6, content: { operator: 1, ident: "true", property: rank } } # property
        z: { type: 6, content: { operator: 1, ident: ranks, property: content } } # property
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
        deal: { type: 20, count: 2, next: play } # deal
        play: { type: 21, content: { next: storeX } } # wait for cards
        unused: { type: 21 } # wait for cards
        played: { type: 6, content: { operator: 1, ident: unused, property: 用户打出的牌组 } } # property
        x: { type: 6, content: { operator: 2, ident: played, property: rank } } # property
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
        unused: { type: 22 } # wait for a choice
        x: { type: 6, content: { operator: 1, ident: unused, property: 用户做出的选择 } } # property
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
        x: { type: 6, content: { operator: 2, ident: ask, property: 用户做出的选择 } } # property
        y: { type: 6, content: { operator: 1, ident: ask, property: value } } # property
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
        turn: { type: 6, content: { operator: 0, ident: table_0, property: player_index } } # property
        setTurn: { type: 4, content: { component: turn, rvalue: "+1", next: storeX } } # assign
        endStart: { type: 23 } # start
        x: { type: 6, content: { operator: 1, ident: endStart, property: 玩家 } } # property
    players: [ann, bob]
    expect:
      table: { x: 1 }

  - id: cards/values/result-input-cards
    title: 传入牌组 of a node 27 needs no content
    covers: [cards.node.access-result, cards.eval.input-cards]
    design: ../rules/probe.json
    patch:
      match_flow:
        buildStart: { type: 27 } # start
        given: { type: 6, content: { operator: 1, ident: buildStart, property: 传入牌组 } } # property
        x: { type: 11, content: { operator: 1, set: deck, component: given } } # all
        y: { type: 12, content: { operator: 0, lval: given, rval: "true" } } # and
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }

  - id: cards/values/result-pair-must-match
    title: A special property belongs to its own node type only
    covers: [cards.node.access-result]
    design: ../rules/probe.json
    patch:
      match_flow:
        endStart: { type: 23, content: {} } # start
        table: { type: 6, content: { operator: 1, ident: endStart, property: 牌桌 } } # property
        player: { type: 6, content: { operator: 1, ident: "1", property: 玩家 } } # property
        other: { type: 6, content: { operator: 1, ident: endStart, property: score } } # property
        x: { type: 12, content: { operator: 0, lval: table, rval: "true" } } # and
        y: { type: 12, content: { operator: 0, lval: player, rval: "true" } } # and
        z: { type: 12, content: { operator: 0, lval: other, rval: "true" } } # and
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
        buildStart: { type: 27, content: {} } # start
        count: { type: 6, content: { operator: 1, ident: buildStart, property: content } } # property
        isList: { type: 7, content: { selection: count } } # size
        fromStart: { type: 6, content: { operator: 1, ident: "1", property: 传入牌组 } } # property
        x: { type: 11, content: { operator: 1, set: deck, component: count } } # all
        y: { type: 11, content: { operator: 0, set: deck, component: isList } } # exists
        z: { type: 11, content: { operator: 0, set: deck, component: fromStart } } # exists
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0, z: 0 }

  - id: cards/values/result-other-needs-content
    title: Any other property evaluates the node, which then needs content
    covers: [cards.node.access-result, cards.eval.needs-content]
    design: ../rules/probe.json
    patch:
      match_flow:
        unused: { type: 21 } # wait for cards
        x: { type: 6, content: { operator: 1, ident: unused, property: content } } # property
    players: [ann, bob]
    error: missing-content

  - id: cards/values/result-outside-own-flow
    title: Nodes 25 and 29 give nothing outside a method or a compare flow
    covers: [cards.node.access-result]
    design: ../rules/probe.json
    patch:
      match_flow:
        methodStart: { type: 25, content: {} } # start
        compareStart: { type: 29, content: {} } # start
        receiver: { type: 6, content: { operator: 1, ident: methodStart, property: 调用该方法的对象 } } # property
        play: { type: 6, content: { operator: 1, ident: compareStart, property: "牌型 A" } } # property
        x: { type: 12, content: { operator: 0, lval: receiver, rval: "true" } } # and
        y: { type: 12, content: { operator: 0, lval: play, rval: "true" } } # and
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0 }

  - id: cards/values/map-players
    title: Operator 2 reads a property of each player
    covers: [cards.node.access-map, cards.value.ints]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: 6, content: { operator: 2, ident: seats, property: score } } # property
    players: [ann, bob]
    expect:
      table: { x: 8 }

  - id: cards/values/map-ids
    title: Operator 2 reads id as the N of a card
    covers: [cards.node.access-map]
    design: ../rules/probe.json
    patch:
      match_flow:
        falling: { type: 2, content: { selection: deck, properties: [{ name: rank, order: 0 }] } } # sort
        x: { type: 6, content: { operator: 2, ident: falling, property: id } } # property
    players: [ann, bob]
    expect:
      table: { x: 6 }

  - id: cards/values/map-one-value
    title: Operator 2 on a single card or player reads its property
    covers: [cards.node.access-map]
    design: ../rules/probe.json
    patch:
      match_flow:
        third: { type: 5, content: { selection: deck, index: "2" } } # element
        x: { type: 6, content: { operator: 2, ident: third, property: rank } } # property
        y: { type: 6, content: { operator: 2, ident: 玩家, property: score } } # property
    players: [ann, bob]
    expect:
      table: { x: 30, y: 8 }

  - id: cards/values/map-has-no-special-pairs
    title: Operator 2 does not know the special properties of operator 1
    covers: [cards.node.access-map]
    design: ../rules/probe.json
    patch:
      match_flow:
        table: { type: 6, content: { operator: 2, ident: "1", property: 牌桌 } } # property
        x: { type: 12, content: { operator: 0, lval: table, rval: "true" } } # and
    players: [ann, bob]
    expect:
      table: { x: 0 }
