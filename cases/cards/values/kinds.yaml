# Each kind of value as a number and as a truth. `v and true` gives the truth of v. probe.json stores the values of its
# nodes x, y and z in the table, where each starts at -99. `deck` is six cards of ranks 10 to 60, `seats` is the
# players, each with a score of 8, and the table has a pot of 5.
suite: cards
cases:
  - id: cards/values/int-truth
    title: An Int is true unless it is 0
    covers: [cards.value.int]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: and or, content: { operator: and, lval: "7", rval: "true" } }
        y: { type: and or, content: { operator: and, lval: "-7", rval: "true" } }
        z: { type: and or, content: { operator: and, lval: "0", rval: "true" } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 1, z: 0 }

  - id: cards/values/bool-number
    title: A Bool is 1 or 0 as a number
    covers: [cards.value.bool]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: arithmetic, content: { operator: "+", lval: "true", rval: "10" } }
        y: { type: arithmetic, content: { operator: "+", lval: "false", rval: "10" } }
    players: [ann, bob]
    expect:
      table: { x: 11, y: 10 }

  - id: cards/values/none
    title: None is 0 and false
    covers: [cards.value.none]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: arithmetic, content: { operator: "+", lval: "", rval: "10" } }
        y: { type: and or, content: { operator: and, lval: "", rval: "true" } }
    players: [ann, bob]
    expect:
      table: { x: 10, y: 0 }

  - id: cards/values/cards-value
    title: Cards are their length as a number, and true unless empty
    covers: [cards.value.cards]
    design: ../rules/probe.json
    patch:
      match_flow:
        storeX: { content: { rvalue: deck } }
        y: { type: and or, content: { operator: and, lval: deck, rval: "true" } }
        z: { type: and or, content: { operator: and, lval: cards, rval: "true" } }
    players: [ann, bob]
    expect:
      table: { x: 6, y: 1, z: 0 }

  - id: cards/values/players-value
    title: Players are their length as a number, and true
    covers: [cards.value.players]
    design: ../rules/probe.json
    patch:
      match_flow:
        storeX: { content: { rvalue: seats } }
        y: { type: and or, content: { operator: and, lval: seats, rval: "true" } }
    players: [ann, bob, cy]
    expect:
      table: { x: 3, y: 1 }

  - id: cards/values/no-players-value
    title: An empty list of players is 0 and false
    covers: [cards.value.players]
    design: ../rules/probe.json
    patch:
      match_flow:
        storeX: { content: { rvalue: seats } }
        y: { type: and or, content: { operator: and, lval: seats, rval: "true" } }
        storeZ: { content: { next: settle } }
        settle: { type: settle }
    player_count: 2
    players: []
    expect:
      table: { x: 0, y: 0 }

  - id: cards/values/player-value
    title: A Player is its seat as a number, and true even in seat 0
    covers: [cards.value.player]
    design: ../rules/probe.json
    patch:
      match_flow:
        first: { type: element, content: { selection: seats, index: "0" } }
        x: { type: element, content: { selection: seats, index: "2" } }
        storeY: { content: { rvalue: first } }
        z: { type: and or, content: { operator: and, lval: first, rval: "true" } }
    players: [ann, bob, cy]
    expect:
      table: { x: 2, y: 0, z: 1 }

  - id: cards/values/card-truth
    title: A Card is true even when its number is 0
    covers: [cards.value.card]
    design: ../rules/probe.json
    patch:
      classes: { card: { default_properties: { rank: { config: [{ value: 0 }] } } } }
      match_flow:
        top: { type: element, content: { selection: deck, index: "0" } }
        storeX: { content: { rvalue: top } }
        y: { type: and or, content: { operator: and, lval: top, rval: "true" } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 1 }

  - id: cards/values/card-number
    title: A Card as a number is its 点数, wherever that is declared
    covers: [cards.value.card-number, cards.value.card]
    contrasts: [cards.quirk.garbled-rank]
    design: ../rules/probe.json
    patch:
      classes: { card: { user_properties: { 点数: { type: int, default: 4 } } } }
      match_flow:
        x: { type: element, content: { selection: deck, index: "0" } }
    players: [ann, bob]
    expect:
      table: { x: 4 }

  - id: cards/values/card-number-zero
    title: A 点数 of 0 is still the number of the card
    covers: [cards.value.card-number]
    design: ../rules/probe.json
    patch:
      classes: { card: { user_properties: { 点数: { type: int, default: 0 } } } }
      match_flow:
        x: { type: element, content: { selection: deck, index: "0" } }
    players: [ann, bob]
    expect:
      table: { x: 0 }

  - id: cards/values/card-number-garbled
    title: A Card without 点数 gives its 鐐规暟
    covers: [cards.value.card-number, cards.quirk.garbled-rank]
    note: This is 点数 in UTF-8, misread as GBK.
    design: ../rules/probe.json
    patch:
      classes: { card: { user_properties: { 鐐规暟: { type: int, default: 4 } } } }
      match_flow:
        x: { type: element, content: { selection: deck, index: "0" } }
    players: [ann, bob]
    expect:
      table: { x: 4 }

  - id: cards/values/card-number-only-property
    title: A Card with neither gives its only property
    covers: [cards.value.card-number]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: element, content: { selection: deck, index: "2" } }
    players: [ann, bob]
    expect:
      table: { x: 30 }

  - id: cards/values/card-number-first-property
    title: A Card with several other properties gives the first declared
    covers: [cards.value.card-number]
    advisory: true
    note: The original takes the first in hash order.
    design: ../rules/probe.json
    patch:
      classes: { card: { user_properties: { weight: { type: int, default: 4 } } } }
      match_flow:
        x: { type: element, content: { selection: deck, index: "2" } }
    players: [ann, bob]
    expect:
      table: { x: 30 }

  - id: cards/values/card-number-no-property
    title: A Card with no properties is 0
    covers: [cards.value.card-number]
    design: ../rules/probe.json
    patch:
      classes: { card: { default_properties: { rank: null } } }
      match_flow:
        top: { type: element, content: { selection: deck, index: "0" } }
        storeX: { content: { rvalue: top } }
        y: { type: and or, content: { operator: and, lval: top, rval: "true" } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 1 }

  - id: cards/values/ints-number
    title: A list of integers is its first element as a number, or 0 if empty
    covers: [cards.value.ints, cards.node.access-map]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: property, content: { operator: over collection, ident: deck, property: rank } }
        y: { type: property, content: { operator: over collection, ident: cards, property: rank } }
    players: [ann, bob]
    expect:
      table: { x: 10, y: 0 }

  - id: cards/values/ints-truth
    title: A list of integers is true unless empty, even if it holds only zeros
    covers: [cards.value.ints]
    design: ../rules/probe.json
    patch:
      match_flow:
        zeros: { type: property, content: { operator: over collection, ident: deck, property: absent } }
        empty: { type: property, content: { operator: over collection, ident: cards, property: rank } }
        x: { type: and or, content: { operator: and, lval: zeros, rval: "true" } }
        y: { type: and or, content: { operator: and, lval: empty, rval: "true" } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }

  - id: cards/values/table-value
    title: The Table is 0 as a number, but true
    covers: [cards.value.table, cards.node.access-result]
    design: ../rules/probe.json
    patch:
      match_flow:
        table: { type: property, content: { operator: of result, ident: "1", property: 牌桌 } }
        storeX: { content: { rvalue: table } }
        y: { type: and or, content: { operator: and, lval: table, rval: "true" } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 1 }

  - id: cards/values/choice-value
    title: A Choice is the number chosen, and true unless that is 0
    covers: [cards.value.choice, cards.eval.action-value]
    design: ../rules/probe.json
    patch:
      match_flow:
        storeX: { content: { rvalue: ask } }
        y: { type: and or, content: { operator: and, lval: ask, rval: "true" } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0 }
    steps:
      - do: { player: ann, choice: 7 }
        expect:
          table: { x: 7, y: 1 }
      - do: { player: ann, choice: 0 }
        expect:
          table: { x: 0, y: 0 }

  - id: cards/values/int-constant
    title: Node 8 is its value
    covers: [cards.node.int-constant]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: integer constant, content: { value: 42 } }
        y: { type: integer constant, content: { value: -42 } }
    players: [ann, bob]
    expect:
      table: { x: 42, y: -42 }

  - id: cards/values/int-constant-default
    title: A constant whose value is no integer is 0
    covers: [cards.node.int-constant]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: integer constant, content: { value: "42" } }
        y: { type: integer constant, content: { value: 2.5 } }
        z: { type: integer constant, content: { value: true } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0, z: 0 }

  - id: cards/values/enum-constant
    title: Node 9 is its value, or 0 without one
    covers: [cards.node.enum-constant]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: enum constant, content: { value: 3 } }
        y: { type: enum constant, content: {} }
    players: [ann, bob]
    expect:
      table: { x: 3, y: 0 }

  - id: cards/values/control-nodes-are-none
    title: Control nodes are None as values, and have no effect
    covers: [cards.eval.statement-value]
    design: ../rules/probe.json
    patch:
      match_flow:
        deal: { type: deal, content: { count: 1 } }
        settle: { type: settle, content: {} }
        score: { type: result, content: { result: 5 } }
        storeX: { content: { rvalue: deal } }
        storeY: { content: { rvalue: settle } }
        storeZ: { content: { rvalue: score } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0, z: 0 }
      deck: [card_1, card_2, card_3, card_4, card_5, card_6]
      active_flow: match
      settlement_results: {}

  - id: cards/values/branch-is-none
    title: A branch or a return node is None as a value, whatever its fields say
    covers: [cards.eval.statement-value]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: branch, content: { condition: "true" } }
        y: { type: method return, content: { return: "7" } }
        z: { type: build result, content: { result: 1 } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0, z: 0 }

  - id: cards/values/proto-is-a-property
    title: __proto__ is a property name like any other
    covers: [cards.node.assign, cards.node.access-object]
    note: In JavaScript, a plain assignment to that key is lost.
    design: ../rules/probe.json
    patch:
      match_flow:
        "1": { content: { next: storeProto } }
        storeProto: { type: assign, content: { component: x, rvalue: "7", next: storeX } }
        x: { type: property, content: { operator: of object, ident: table_0, property: __proto__ } }
    players: [ann, bob]
    expect:
      table: { x: 7 }
