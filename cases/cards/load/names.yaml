# Classes, cardsets and the names inside them. minimal.json has six cards of ranks 1 to 6. Its match flow waits for a
# choice at `ask`, and its end flow gives everyone 1 at `win`.
suite: cards
cases:
  - id: cards/load/no-player-class
    title: A design without the player class is refused
    covers: [cards.load.top-level]
    design: ../rules/minimal.json
    patch: { classes: { player: null } }
    players: [ann, bob]
    error: missing-class

  - id: cards/load/no-card-class
    title: A design without the card class is refused
    covers: [cards.load.top-level]
    design: ../rules/minimal.json
    patch: { classes: { card: null } }
    players: [ann, bob]
    error: missing-class

  - id: cards/load/no-table-class
    title: A design without the table class is refused
    covers: [cards.load.top-level]
    design: ../rules/minimal.json
    patch: { classes: { table: null } }
    players: [ann, bob]
    error: missing-class

  - id: cards/load/empty-design
    title: An empty object is well formed, and lacks the classes
    covers: [cards.load.top-level]
    setup: { name: Tiny, player_count: 1, players: [ann], design: {} }
    error: missing-class

  - id: cards/load/no-cardsets
    title: A design without a cardset is refused
    covers: [cards.load.top-level]
    design: ../rules/minimal.json
    patch: { cardsets: { single: null } }
    players: [ann, bob]
    error: no-cardsets

  - id: cards/load/structure-before-flows
    title: The cardsets are missed before any flow is checked
    covers: [cards.load.top-level]
    design: ../rules/minimal.json
    patch: { cardsets: null, match_flow: { "1": null } }
    players: [ann, bob]
    error: no-cardsets

  - id: cards/load/blank-cardset-name
    title: A blank cardset name is refused
    covers: [cards.load.names]
    design: ../rules/minimal.json
    patch: { cardsets: { single: { name: " " } } }
    players: [ann, bob]
    error: empty-name

  - id: cards/load/duplicate-cardset-name
    title: Two cardsets may not share a name
    covers: [cards.load.names]
    design: ../rules/minimal.json
    patch:
      cardsets:
        twin:
          name: Single
          build_flow:
            "1": { type: 27, content: { next: "yes" } } # start
            "yes": { type: 28, content: { result: 1 } } # build result
    players: [ann, bob]
    error: duplicate-cardset-name

  - id: cards/load/cardset-names-not-trimmed
    title: Cardset names that differ by a space are different
    covers: [cards.load.names]
    design: ../rules/minimal.json
    patch:
      cardsets:
        twin:
          name: "Single "
          build_flow:
            "1": { type: 27, content: { next: "yes" } } # start
            "yes": { type: 28, content: { result: 1 } } # build result
    players: [ann, bob]
    expect:
      pending_action: { id: ask }

  - id: cards/load/blank-default-property
    title: A blank default property name is refused
    covers: [cards.load.names]
    design: ../rules/minimal.json
    patch: { classes: { player: { default_properties: { "": { type: int, default: 0 } } } } }
    players: [ann, bob]
    error: empty-name

  - id: cards/load/blank-user-property
    title: A blank user property name is refused
    covers: [cards.load.names]
    design: ../rules/minimal.json
    patch: { classes: { table: { user_properties: { " ": { type: int, default: 0 } } } } }
    players: [ann, bob]
    error: empty-name

  - id: cards/load/blank-method-name
    title: A blank method name is refused
    covers: [cards.load.names]
    design: ../rules/minimal.json
    patch:
      classes:
        table:
          methods:
            " ":
              flow:
                "1": { type: 25, content: { next: done } } # start
                done: { type: 26, content: { return: "7" } } # return
    players: [ann, bob]
    error: empty-name

  - id: cards/load/blank-parameter-name
    title: A blank parameter name is refused
    covers: [cards.load.names]
    design: ../rules/minimal.json
    patch:
      classes:
        table:
          methods:
            get:
              parameters: { " ": { type: int } }
              flow:
                "1": { type: 25, content: { next: done } } # start
                done: { type: 26, content: { return: "7" } } # return
    players: [ann, bob]
    error: empty-name

  - id: cards/load/default-property-type
    title: A default property of another type than int or enum is refused
    covers: [cards.load.property-types]
    design: ../rules/minimal.json
    patch: { classes: { player: { default_properties: { nick: { type: string } } } } }
    players: [ann, bob]
    error: invalid-property-type

  - id: cards/load/user-property-type-case
    title: Property types are case-sensitive
    covers: [cards.load.property-types]
    design: ../rules/minimal.json
    patch: { classes: { table: { user_properties: { pot: { type: Int } } } } }
    players: [ann, bob]
    error: invalid-property-type

  - id: cards/load/int-and-enum
    title: Both int and enum properties are accepted
    covers: [cards.load.property-types]
    design: ../rules/minimal.json
    patch:
      classes: { table: { user_properties: { pot: { type: int, default: 5 }, phase: { type: enum, default: 2 } } } }
    players: [ann, bob]
    expect:
      table: { pot: 5, phase: 2 }

  - id: cards/load/extra-class-validated
    title: A fourth class is validated like the others
    covers: [cards.load.property-types]
    design: ../rules/minimal.json
    patch: { classes: { dealer: { user_properties: { nick: { type: string } } } } }
    players: [ann, bob]
    error: invalid-property-type

  - id: cards/load/extra-class-unused
    title: A fourth class, even one with a blank name, is accepted and unused
    covers: [cards.load.top-level]
    design: ../rules/minimal.json
    patch: { classes: { "": { user_properties: { pot: { type: int, default: 5 } } } } }
    players: [ann, bob]
    expect:
      table: { pot: { $absent: true }, index: 0 }

  - id: cards/load/cardset-properties-unchecked
    title: A cardset's properties may have any name and type
    covers: [cards.load.names, cards.load.property-types]
    design: ../rules/minimal.json
    patch: { cardsets: { single: { properties: { "": { type: string } } } } }
    players: [ann, bob]
    expect:
      pending_action: { id: ask }

  - id: cards/load/chinese-and-ascii-names
    title: Property names may be Chinese or ASCII
    covers: [cards.load.property-names]
    design: ../rules/minimal.json
    patch:
      classes: { table: { user_properties: { 底池: { type: int, default: 5 }, pot: { type: int, default: 6 } } } }
    players: [ann, bob]
    expect:
      table: { 底池: 5, pot: 6 }

  - id: cards/load/javascript-names
    title: constructor and toString are ordinary names
    covers: [cards.load.property-names]
    design: ../rules/probe.json
    patch:
      classes: { table: { user_properties: { constructor: { type: int, default: 4 } } } }
      match_flow:
        constructor: { type: 6, content: { operator: 0, ident: table_0, property: constructor } } # property
        storeX: { content: { rvalue: constructor } }
        y: { type: 6, content: { operator: 0, ident: table_0, property: toString } } # property
        storeZ: { content: { rvalue: valueOf } }
    players: [ann, bob]
    expect:
      table: { x: 4, y: 0, z: 0 }
