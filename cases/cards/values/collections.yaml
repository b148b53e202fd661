# Nodes 2, 5 and 7. probe.json stores the values of its nodes x, y and z in the table, where each starts at -99. `deck`
# is six cards of ranks 10 to 60, `seats` is the players, each with a score of 8, and the table has a pot of 5.
suite: cards
cases:
  - id: cards/values/size
    title: Node 7 counts cards or players
    covers: [cards.node.size]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: size, content: { selection: deck } }
        y: { type: size, content: { selection: seats } }
        z: { type: size, content: { selection: cards } }
    players: [ann, bob]
    expect:
      table: { x: 6, y: 2, z: 0 }

  - id: cards/values/size-of-single-values
    title: The size of a card, a player or an Int is 0
    covers: [cards.node.size]
    design: ../rules/probe.json
    patch:
      match_flow:
        top: { type: element, content: { selection: deck, index: "0" } }
        x: { type: size, content: { selection: top } }
        y: { type: size, content: { selection: 玩家 } }
        z: { type: size, content: { selection: "7" } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0, z: 0 }

  - id: cards/values/element-bounds
    title: Elements are counted from 0, and one past the last is None
    covers: [cards.node.index]
    design: ../rules/probe.json
    patch:
      match_flow:
        beyond: { type: element, content: { selection: deck, index: "6" } }
        x: { type: element, content: { selection: deck, index: "0" } }
        y: { type: element, content: { selection: deck, index: "5" } }
        z: { type: and or, content: { operator: and, lval: beyond, rval: "true" } }
    players: [ann, bob]
    expect:
      table: { x: 10, y: 60, z: 0 }

  - id: cards/values/element-negative
    title: A negative index is 0
    covers: [cards.node.index]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: element, content: { selection: deck, index: "-2" } }
    players: [ann, bob]
    expect:
      table: { x: 10 }

  - id: cards/values/element-of-players
    title: An element of the players is the player in that seat
    covers: [cards.node.index]
    design: ../rules/probe.json
    patch:
      match_flow:
        beyond: { type: element, content: { selection: seats, index: "2" } }
        x: { type: element, content: { selection: seats, index: "+1" } }
        y: { type: and or, content: { operator: and, lval: beyond, rval: "true" } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }

  - id: cards/values/element-index-any-value
    title: An index is any value, taken as a number
    covers: [cards.node.index]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: element, content: { selection: deck, index: "true" } }
        y: { type: element, content: { selection: deck, index: seats } }
        z: { type: element, content: { selection: deck, index: "" } }
    players: [ann, bob]
    expect:
      table: { x: 20, y: 30, z: 10 }

  - id: cards/values/element-of-single-value
    title: A card or an Int has no elements
    covers: [cards.node.index]
    design: ../rules/probe.json
    patch:
      match_flow:
        top: { type: element, content: { selection: deck, index: "0" } }
        x: { type: element, content: { selection: top, index: "0" } }
        y: { type: element, content: { selection: "7", index: "0" } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0 }

  - id: cards/values/sort-ascending
    title: Order 1 sorts by number, lowest first, and leaves the deck alone
    covers: [cards.node.sort]
    design: ../rules/probe.json
    patch:
      classes: { card: { default_properties: { rank: { config: [{ value: 9 }, { value: 10 }, { value: -2 }] } } } }
      match_flow:
        sorted: { type: sort, content: { selection: deck, properties: [{ name: rank, order: 1 }] } }
        first: { type: element, content: { selection: sorted, index: "0" } }
        second: { type: element, content: { selection: sorted, index: "+1" } }
        third: { type: element, content: { selection: sorted, index: "2" } }
        x: { type: property, content: { operator: of result, ident: first, property: id } }
        y: { type: property, content: { operator: of result, ident: second, property: id } }
        z: { type: property, content: { operator: of result, ident: third, property: id } }
    players: [ann, bob]
    expect:
      table: { x: 3, y: 1, z: 2 }
      deck: [card_1, card_2, card_3]

  - id: cards/values/sort-descending
    title: Order 0 sorts highest first
    covers: [cards.node.sort]
    design: ../rules/probe.json
    patch:
      classes: { card: { default_properties: { rank: { config: [{ value: 9 }, { value: 10 }, { value: -2 }] } } } }
      match_flow:
        sorted: { type: sort, content: { selection: deck, properties: [{ name: rank, order: 0 }] } }
        first: { type: element, content: { selection: sorted, index: "0" } }
        second: { type: element, content: { selection: sorted, index: "+1" } }
        third: { type: element, content: { selection: sorted, index: "2" } }
        x: { type: property, content: { operator: of result, ident: first, property: id } }
        y: { type: property, content: { operator: of result, ident: second, property: id } }
        z: { type: property, content: { operator: of result, ident: third, property: id } }
    players: [ann, bob]
    expect:
      table: { x: 2, y: 1, z: 3 }

  - id: cards/values/sort-default-order
    title: A key without an order ascends
    covers: [cards.node.sort]
    design: ../rules/probe.json
    patch:
      classes: { card: { default_properties: { rank: { config: [{ value: 9 }, { value: 10 }, { value: -2 }] } } } }
      match_flow:
        sorted: { type: sort, content: { selection: deck, properties: [{ name: rank }] } }
        first: { type: element, content: { selection: sorted, index: "0" } }
        second: { type: element, content: { selection: sorted, index: "+1" } }
        third: { type: element, content: { selection: sorted, index: "2" } }
        x: { type: property, content: { operator: of result, ident: first, property: id } }
        y: { type: property, content: { operator: of result, ident: second, property: id } }
        z: { type: property, content: { operator: of result, ident: third, property: id } }
    players: [ann, bob]
    expect:
      table: { x: 3, y: 1, z: 2 }

  - id: cards/values/sort-other-order
    title: Any order but 0 ascends
    covers: [cards.node.sort]
    design: ../rules/probe.json
    patch:
      classes: { card: { default_properties: { rank: { config: [{ value: 9 }, { value: 10 }, { value: -2 }] } } } }
      match_flow:
        sorted: { type: sort, content: { selection: deck, properties: [{ name: rank, order: -1 }] } }
        first: { type: element, content: { selection: sorted, index: "0" } }
        second: { type: element, content: { selection: sorted, index: "+1" } }
        third: { type: element, content: { selection: sorted, index: "2" } }
        x: { type: property, content: { operator: of result, ident: first, property: id } }
        y: { type: property, content: { operator: of result, ident: second, property: id } }
        z: { type: property, content: { operator: of result, ident: third, property: id } }
    players: [ann, bob]
    expect:
      table: { x: 3, y: 1, z: 2 }

  - id: cards/values/sort-stable-ascending
    title: Ties keep their order in an ascending sort
    covers: [cards.node.sort]
    design: ../rules/probe.json
    patch:
      classes: { card: { default_properties: { rank: { config: [{ value: 5 }, { value: 5 }, { value: 2 }] } } } }
      match_flow:
        sorted: { type: sort, content: { selection: deck, properties: [{ name: rank, order: 1 }] } }
        first: { type: element, content: { selection: sorted, index: "0" } }
        second: { type: element, content: { selection: sorted, index: "+1" } }
        third: { type: element, content: { selection: sorted, index: "2" } }
        x: { type: property, content: { operator: of result, ident: first, property: id } }
        y: { type: property, content: { operator: of result, ident: second, property: id } }
        z: { type: property, content: { operator: of result, ident: third, property: id } }
    players: [ann, bob]
    expect:
      table: { x: 3, y: 1, z: 2 }

  - id: cards/values/sort-stable-descending
    title: Ties keep their order in a descending sort too
    covers: [cards.node.sort]
    design: ../rules/probe.json
    patch:
      classes: { card: { default_properties: { rank: { config: [{ value: 5 }, { value: 5 }, { value: 8 }] } } } }
      match_flow:
        sorted: { type: sort, content: { selection: deck, properties: [{ name: rank, order: 0 }] } }
        first: { type: element, content: { selection: sorted, index: "0" } }
        second: { type: element, content: { selection: sorted, index: "+1" } }
        third: { type: element, content: { selection: sorted, index: "2" } }
        x: { type: property, content: { operator: of result, ident: first, property: id } }
        y: { type: property, content: { operator: of result, ident: second, property: id } }
        z: { type: property, content: { operator: of result, ident: third, property: id } }
    players: [ann, bob]
    expect:
      table: { x: 3, y: 1, z: 2 }

  - id: cards/values/sort-no-keys
    title: A sort with no keys changes nothing
    covers: [cards.node.sort]
    design: ../rules/probe.json
    patch:
      classes: { card: { default_properties: { rank: { config: [{ value: 9 }, { value: 10 }, { value: -2 }] } } } }
      match_flow:
        sorted: { type: sort, content: { selection: deck, properties: [] } }
        first: { type: element, content: { selection: sorted, index: "0" } }
        second: { type: element, content: { selection: sorted, index: "+1" } }
        third: { type: element, content: { selection: sorted, index: "2" } }
        x: { type: property, content: { operator: of result, ident: first, property: id } }
        y: { type: property, content: { operator: of result, ident: second, property: id } }
        z: { type: property, content: { operator: of result, ident: third, property: id } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 2, z: 3 }

  - id: cards/values/sort-keys-not-list
    title: A sort whose properties are not a list changes nothing
    covers: [cards.node.sort]
    design: ../rules/probe.json
    patch:
      classes: { card: { default_properties: { rank: { config: [{ value: 9 }, { value: 10 }, { value: -2 }] } } } }
      match_flow:
        sorted: { type: sort, content: { selection: deck, properties: { name: rank, order: 1 } } }
        first: { type: element, content: { selection: sorted, index: "0" } }
        second: { type: element, content: { selection: sorted, index: "+1" } }
        third: { type: element, content: { selection: sorted, index: "2" } }
        x: { type: property, content: { operator: of result, ident: first, property: id } }
        y: { type: property, content: { operator: of result, ident: second, property: id } }
        z: { type: property, content: { operator: of result, ident: third, property: id } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 2, z: 3 }

  - id: cards/values/sort-id-not-special
    title: To a sort, id is a property that the cards lack
    covers: [cards.node.sort]
    design: ../rules/probe.json
    patch:
      classes: { card: { default_properties: { rank: { config: [{ value: 9 }, { value: 10 }, { value: -2 }] } } } }
      match_flow:
        sorted: { type: sort, content: { selection: deck, properties: [{ name: id, order: 0 }] } }
        first: { type: element, content: { selection: sorted, index: "0" } }
        second: { type: element, content: { selection: sorted, index: "+1" } }
        third: { type: element, content: { selection: sorted, index: "2" } }
        x: { type: property, content: { operator: of result, ident: first, property: id } }
        y: { type: property, content: { operator: of result, ident: second, property: id } }
        z: { type: property, content: { operator: of result, ident: third, property: id } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 2, z: 3 }

  - id: cards/values/sort-nameless-key
    title: A key without a name is a tie, so the next key decides
    covers: [cards.node.sort-keys]
    design: ../rules/probe.json
    patch:
      classes: { card: { default_properties: { rank: { config: [{ value: 9 }, { value: 10 }, { value: -2 }] } } } }
      match_flow:
        sorted: { type: sort, content: { selection: deck, properties: [{ order: 0 }, null, { name: rank }] } }
        first: { type: element, content: { selection: sorted, index: "0" } }
        second: { type: element, content: { selection: sorted, index: "+1" } }
        third: { type: element, content: { selection: sorted, index: "2" } }
        x: { type: property, content: { operator: of result, ident: first, property: id } }
        y: { type: property, content: { operator: of result, ident: second, property: id } }
        z: { type: property, content: { operator: of result, ident: third, property: id } }
    players: [ann, bob]
    expect:
      table: { x: 3, y: 1, z: 2 }

  - id: cards/values/sort-two-keys
    title: The first key decides, and the second breaks its ties
    covers: [cards.node.sort-keys]
    note: Only card_2 has trump. The others read 0 there.
    design: ../rules/probe.json
    patch:
      classes: { card: { default_properties: { rank: { config: [{ value: 9 }, { value: 10 }, { value: -2 }] } } } }
      match_flow:
        "1": { content: { next: mark } }
        marked: { type: property, content: { operator: of object, ident: card_2, property: trump } }
        mark: { type: assign, content: { component: marked, rvalue: "true", next: storeX } }
        sorted:
          type: sort
          content: { selection: deck, properties: [{ name: trump, order: 0 }, { name: rank, order: 1 }] }
        first: { type: element, content: { selection: sorted, index: "0" } }
        second: { type: element, content: { selection: sorted, index: "+1" } }
        third: { type: element, content: { selection: sorted, index: "2" } }
        x: { type: property, content: { operator: of result, ident: first, property: id } }
        y: { type: property, content: { operator: of result, ident: second, property: id } }
        z: { type: property, content: { operator: of result, ident: third, property: id } }
    players: [ann, bob]
    expect:
      table: { x: 2, y: 3, z: 1 }

  - id: cards/values/sort-players
    title: Players sort too, and keep their seats as ids
    covers: [cards.node.sort]
    design: ../rules/probe.json
    patch:
      match_flow:
        "1": { content: { next: mark } }
        marked: { type: property, content: { operator: of object, ident: player_2, property: score } }
        mark: { type: assign, content: { component: marked, rvalue: "9", next: storeX } }
        sorted: { type: sort, content: { selection: seats, properties: [{ name: score, order: 0 }] } }
        first: { type: element, content: { selection: sorted, index: "0" } }
        second: { type: element, content: { selection: sorted, index: "+1" } }
        third: { type: element, content: { selection: sorted, index: "2" } }
        x: { type: property, content: { operator: of result, ident: first, property: id } }
        y: { type: property, content: { operator: of result, ident: second, property: id } }
        z: { type: property, content: { operator: of result, ident: third, property: id } }
    players: [ann, bob, cy]
    expect:
      table: { x: 2, y: 0, z: 1 }

  - id: cards/values/sort-other-values
    title: Sorting anything but a list gives it back
    covers: [cards.node.sort]
    design: ../rules/probe.json
    patch:
      match_flow:
        top: { type: element, content: { selection: deck, index: "0" } }
        x: { type: sort, content: { selection: "42", properties: [{ name: rank, order: 1 }] } }
        y: { type: sort, content: { selection: top, properties: [{ name: rank, order: 1 }] } }
    players: [ann, bob]
    expect:
      table: { x: 42, y: 10 }
