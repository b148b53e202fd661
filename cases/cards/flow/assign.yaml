# Node 4 writes a number to the property that a node 6 names. minimal.json has six cards of ranks 1 to 6. Its match flow
# waits for a choice at `ask`, and its end flow gives everyone 1 at `win`.
suite: cards
cases:
  - id: cards/flow/assign-table
    title: An assignment replaces a table property
    covers: [cards.node.assign]
    design: ../rules/minimal.json
    patch:
      classes: { table: { user_properties: { pot: { type: int, default: 5 } } } }
      match_flow:
        "1": { content: { next: set } }
        target: { type: property, content: { operator: of object, ident: table_0, property: pot } }
        set: { type: assign, content: { component: target, rvalue: "7", next: ask } }
    players: [ann, bob]
    expect:
      table: { pot: 7 }

  - id: cards/flow/assign-creates
    title: An assignment creates a property that was not declared
    covers: [cards.node.assign]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        target: { type: property, content: { operator: of object, ident: table_0, property: fresh } }
        set: { type: assign, content: { component: target, rvalue: "7", next: ask } }
    players: [ann, bob]
    expect:
      table: { fresh: 7 }

  - id: cards/flow/assign-player
    title: player_N is the player in seat N, and only that player changes
    covers: [cards.node.assign]
    design: ../rules/minimal.json
    patch:
      classes: { player: { user_properties: { score: { type: int, default: 0 } } } }
      match_flow:
        "1": { content: { next: set } }
        target: { type: property, content: { operator: of object, ident: player_1, property: score } }
        set: { type: assign, content: { component: target, rvalue: "7", next: ask } }
    players: [ann, bob]
    expect:
      players: [{ properties: { score: 0 } }, { properties: { score: 7 } }]

  - id: cards/flow/assign-bare-seat
    title: A bare number names a seat too
    covers: [cards.node.assign]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        target: { type: property, content: { operator: of object, ident: "0", property: score } }
        set: { type: assign, content: { component: target, rvalue: "7", next: ask } }
    players: [ann, bob]
    expect:
      players: [{ properties: { score: 7 } }, { properties: {} }]

  - id: cards/flow/assign-card-in-deck
    title: A card in the deck can be written
    covers: [cards.node.assign, cards.eval.card-anywhere]
    design: ../rules/minimal.json
    patch:
      classes: { card: { default_properties: { rank: { config: [{ value: 1 }, { value: 2 }] } } } }
      match_flow:
        "1": { content: { next: set } }
        target: { type: property, content: { operator: of object, ident: card_2, property: rank } }
        set: { type: assign, content: { component: target, rvalue: "7", next: ask } }
    players: [ann, bob]
    expect:
      deck: [{ id: card_1, properties: { $exact: { rank: 1 } } }, { id: card_2, properties: { $exact: { rank: 7 } } }]

  - id: cards/flow/assign-card-in-hand
    title: A card in a hand can be written
    covers: [cards.eval.card-anywhere]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        target: { type: property, content: { operator: of object, ident: card_2, property: rank } }
        set: { type: assign, content: { component: target, rvalue: "7", next: ask } }
        deal: { type: deal, count: 1, next: set }
    players: [ann, bob]
    expect:
      hands: { bob: [{ id: card_2, properties: { rank: 7 } }] }

  - id: cards/flow/assign-card-in-discards
    title: A card in the discard pile can be written
    covers: [cards.eval.card-anywhere]
    design: ../rules/singles.json
    patch:
      match_flow:
        play: { content: { next: set } }
        target: { type: property, content: { operator: of object, ident: card_1, property: rank } }
        set: { type: assign, content: { component: target, rvalue: "7", next: play } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          discard_pile: [{ id: card_1, properties: { rank: 7 } }]

  - id: cards/flow/assign-without-property
    title: A target without a property writes the property with the empty name
    covers: [cards.node.assign]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        target: { type: property, content: { operator: of object, ident: table_0 } }
        set: { type: assign, content: { component: target, rvalue: "7", next: ask } }
    players: [ann, bob]
    expect:
      table: { "": 7 }

  - id: cards/flow/assign-default-operator
    title: A target without an operator has operator 0
    covers: [cards.node.assign]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        target: { type: property, content: { ident: table_0, property: pot } }
        set: { type: assign, content: { component: target, rvalue: "7", next: ask } }
    players: [ann, bob]
    expect:
      table: { pot: 7 }

  - id: cards/flow/assign-without-content
    title: An assignment without content fails
    covers: [cards.eval.needs-content]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        set: { type: assign, next: ask }
    players: [ann, bob]
    error: missing-content

  - id: cards/flow/assign-without-component
    title: An assignment needs a component
    covers: [cards.eval.required-fields]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        set: { type: assign, content: { rvalue: "7", next: ask } }
    players: [ann, bob]
    error: missing-field

  - id: cards/flow/assign-number-rvalue
    title: An assignment's rvalue must be a string, not a JSON number
    covers: [cards.eval.required-fields]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        target: { type: property, content: { operator: of object, ident: table_0, property: pot } }
        set: { type: assign, content: { component: target, rvalue: 7, next: ask } }
    players: [ann, bob]
    error: missing-field

  - id: cards/flow/assign-target-missing
    title: The component must be exactly the id of a node
    covers: [cards.node.assign-target]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        target: { type: property, content: { operator: of object, ident: table_0, property: pot } }
        set: { type: assign, content: { component: " target", rvalue: "7", next: ask } }
    players: [ann, bob]
    error: assign-target-missing

  - id: cards/flow/assign-target-constant
    title: The target must be a node 6
    covers: [cards.node.assign-target]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        target: { type: integer constant, content: { value: 3 } }
        set: { type: assign, content: { component: target, rvalue: "7", next: ask } }
    players: [ann, bob]
    error: assign-target-not-access

  - id: cards/flow/assign-target-without-content
    title: The target must have content
    covers: [cards.node.assign-target]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        target: { type: property }
        set: { type: assign, content: { component: target, rvalue: "7", next: ask } }
    players: [ann, bob]
    error: missing-content

  - id: cards/flow/assign-target-operator
    title: The target must have operator 0
    covers: [cards.node.assign-target]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        target: { type: property, content: { operator: of result, ident: table_0, property: pot } }
        set: { type: assign, content: { component: target, rvalue: "7", next: ask } }
    players: [ann, bob]
    error: assign-target-not-object

  - id: cards/flow/assign-seat-beyond-last
    title: A seat past the last cannot be written
    covers: [cards.node.assign-target]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        target: { type: property, content: { operator: of object, ident: player_2, property: score } }
        set: { type: assign, content: { component: target, rvalue: "7", next: ask } }
    players: [ann, bob]
    error: assign-unknown-object

  - id: cards/flow/assign-card-beyond-last
    title: A card past the last cannot be written
    covers: [cards.node.assign-target]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        target: { type: property, content: { operator: of object, ident: card_7, property: rank } }
        set: { type: assign, content: { component: target, rvalue: "7", next: ask } }
    players: [ann, bob]
    error: assign-unknown-object

  - id: cards/flow/assign-other-table
    title: table_0 is the only table
    covers: [cards.node.assign-target]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        target: { type: property, content: { operator: of object, ident: table_1, property: pot } }
        set: { type: assign, content: { component: target, rvalue: "7", next: ask } }
    players: [ann, bob]
    error: assign-unknown-object

  - id: cards/flow/assign-user-id
    title: A user id names no object
    covers: [cards.node.assign-target]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        target: { type: property, content: { operator: of object, ident: ann, property: score } }
        set: { type: assign, content: { component: target, rvalue: "7", next: ask } }
    players: [ann, bob]
    error: assign-unknown-object

  - id: cards/flow/assign-value-first
    title: The rvalue is evaluated before the target is looked for
    covers: [cards.node.assign]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        set: { type: assign, content: { component: nowhere, rvalue: broken, next: ask } }
        broken: { type: integer constant }
    players: [ann, bob]
    error: missing-content
