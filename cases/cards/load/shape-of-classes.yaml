# The JSON types of the design, its classes and its cardsets. A patch cannot write null, so cases about null give a
# whole design.
suite: cards
cases:
  - id: cards/load/design-null
    title: A design that is null is malformed
    covers: [cards.load.shape]
    setup: { name: Tiny, player_count: 1, players: [ann], design: null }
    error: malformed-design

  - id: cards/load/design-string
    title: A design that is a string is malformed
    covers: [cards.load.shape]
    setup: { name: Tiny, player_count: 1, players: [ann], design: rule.json }
    error: malformed-design

  - id: cards/load/list-for-map
    title: A list in place of a map is malformed
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch: { cardset_comparisons: [] }
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/optional-map-null
    title: An optional map may be absent but not null
    covers: [cards.load.shape]
    design:
      classes: { player: {}, card: {}, table: {} }
      cardsets:
        any:
          name: Any
          build_flow:
            "1": { type: 27 } # start
      match_flow:
        "1": { type: 22 } # wait for a choice
      end_flow:
        "1": { type: 23 } # start
      cardset_comparisons: null
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/class-null
    title: A null entry in a map is malformed
    covers: [cards.load.shape]
    design:
      classes: { player: {}, card: {}, table: {}, dealer: null }
      cardsets:
        any:
          name: Any
          build_flow:
            "1": { type: 27 } # start
      match_flow:
        "1": { type: 22 } # wait for a choice
      end_flow:
        "1": { type: 23 } # start
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/property-without-type
    title: A property needs a type
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch: { classes: { table: { user_properties: { pot: { default: 1 } } } } }
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/property-type-number
    title: A property's type must be a string
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch: { classes: { table: { default_properties: { pot: { type: true } } } } }
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/default-string
    title: A property's default must be an integer, not a string of digits
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch: { classes: { table: { user_properties: { pot: { type: int, default: "5" } } } } }
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/default-fraction
    title: A property's default must have no fraction
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch: { classes: { table: { user_properties: { pot: { type: int, default: 2.5 } } } } }
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/default-null
    title: A property's default may not be null
    covers: [cards.load.shape]
    design:
      classes: { player: {}, card: {}, table: { user_properties: { pot: { type: int, default: null } } } }
      cardsets:
        any:
          name: Any
          build_flow:
            "1": { type: 27 } # start
      match_flow:
        "1": { type: 22 } # wait for a choice
      end_flow:
        "1": { type: 23 } # start
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/parameter-without-type
    title: A method parameter needs a type
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch:
      classes:
        table:
          methods:
            get:
              parameters: { amount: {} }
              flow:
                "1": { type: 25, content: { next: done } } # start
                done: { type: 26, content: { return: "7" } } # return
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/returns-number
    title: A method's returns must be a string
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch:
      classes:
        table:
          methods:
            get:
              returns: 7
              flow:
                "1": { type: 25, content: { next: done } } # start
                done: { type: 26, content: { return: "7" } } # return
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/cardset-without-name
    title: A cardset needs a name
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch: { cardsets: { single: { name: null } } }
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/cardset-property-shape
    title: A cardset's properties must have the shape of properties
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch: { cardsets: { single: { properties: { weight: 3 } } } }
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/successor-number
    title: Successors must be strings
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch: { cardsets: { single: { successors: [1] } } }
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/successors-string
    title: Successors must be a list
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch: { cardsets: { single: { successors: single } } }
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/comparison-without-a
    title: A comparison needs cardsetA
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch:
      cardset_comparisons:
        only:
          cardsetB: Single
          compare_flow:
            "1": { type: 29, content: { next: verdict } } # start
            verdict: { type: 30, content: { result: 0 } } # compare result
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/comparison-without-b
    title: A comparison needs cardsetB
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch:
      cardset_comparisons:
        only:
          cardsetA: Single
          compare_flow:
            "1": { type: 29, content: { next: verdict } } # start
            verdict: { type: 30, content: { result: 0 } } # compare result
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/nulls-that-are-allowed
    title: config, returns, content, count, next and position may be null
    covers: [cards.load.shape]
    design:
      classes:
        player: {}
        card: {}
        table:
          user_properties: { pot: { type: int, default: 5, config: null } }
          methods:
            get:
              returns: null
              flow:
                "1": { type: 25 } # start
      cardsets:
        any:
          name: Any
          build_flow:
            "1": { type: 27 } # start
      match_flow:
        "1": { type: 22, content: null, count: null, next: null, position: null } # wait for a choice
      end_flow:
        "1": { type: 23 } # start
    players: [ann, bob]
    expect:
      pending_action: { id: "1" }
      table: { pot: 5 }

  - id: cards/load/unknown-fields
    title: Unknown fields are ignored at every level
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch:
      version: 3
      classes: { player: { colour: red } }
      cardsets: { single: { icon: [1] } }
      match_flow: { ask: { label: Choose, content: { hint: true } } }
    players: [ann, bob]
    expect:
      pending_action: { id: ask }
