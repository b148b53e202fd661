# Defects of the original in evaluating, each followed by the nearest case that it does not touch. probe.json stores the
# values of its nodes x, y and z in the table, where each starts at -99. `deck` is six cards of ranks 10 to 60, `seats`
# is the players, each with a score of 8, and the table has a pot of 5.
suite: cards
cases:
  - id: cards/quirks/method-assign-ignored
    title: An assignment in a method does nothing
    covers: [cards.quirk.assign-ignored]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            get:
              flow:
                "1": { type: method start, content: { next: set } }
                pot: { type: property, content: { operator: of object, ident: table_0, property: pot } }
                set: { type: assign, content: { component: pot, rvalue: "99", next: done } }
                done: { type: method return, content: { return: pot } }
      match_flow:
        x: { type: call, content: { object: table_0, method: get } }
    players: [ann, bob]
    expect:
      table: { x: 5, pot: 5 }

  - id: cards/quirks/build-assign-ignored
    title: An assignment in a build flow does nothing
    covers: [cards.quirk.assign-ignored]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow:
            "1": { content: { next: set } }
            rank: { type: property, content: { operator: of object, ident: card_1, property: rank } }
            set: { type: assign, content: { component: rank, rvalue: "99", next: check } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          discard_pile: [{ properties: { rank: 1 } }]

  - id: cards/quirks/compare-assign-unevaluated
    title: An assignment in a compare flow does not even evaluate its operands
    covers: [cards.quirk.assign-ignored]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          compare_flow:
            "1": { content: { next: set } }
            broken: { type: integer constant }
            set: { type: assign, content: { component: nowhere, rvalue: broken, next: check } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        error: does-not-beat
      - do: { player: bob, cards: [card_4] }
        expect:
          discard_pile: [card_3, card_4]

  - id: cards/quirks/match-assign-seen-by-method
    title: An assignment in the match flow is seen by a method called after it
    covers: [cards.node.assign]
    contrasts: [cards.quirk.assign-ignored]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            get:
              flow:
                "1": { type: method start, content: { next: done } }
                pot: { type: property, content: { operator: of object, ident: table_0, property: pot } }
                done: { type: method return, content: { return: pot } }
      match_flow:
        "1": { content: { next: set } }
        pot: { type: property, content: { operator: of object, ident: table_0, property: pot } }
        set: { type: assign, content: { component: pot, rvalue: "99", next: storeX } }
        x: { type: call, content: { object: table_0, method: get } }
    players: [ann, bob]
    expect:
      table: { x: 99 }

  - id: cards/quirks/table-value-empty
    title: Operator 1 reads the Table as empty
    covers: [cards.quirk.table-value-empty]
    design: ../rules/probe.json
    patch:
      match_flow:
        table: { type: property, content: { operator: of result, ident: "1", property: 牌桌 } }
        x: { type: property, content: { operator: of result, ident: table, property: pot } }
        y: { type: property, content: { operator: of result, ident: table, property: 卡牌池 } }
        z: { type: property, content: { operator: of result, ident: table, property: 玩家池 } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0, z: 0 }

  - id: cards/quirks/table-value-choice
    title: The last choice, read from the Table value, is 0 and false like any other property
    covers: [cards.quirk.table-value-empty]
    design: ../rules/probe.json
    patch:
      match_flow:
        table: { type: property, content: { operator: of result, ident: "1", property: 牌桌 } }
        x: { type: property, content: { operator: of result, ident: table, property: 用户做出的选择 } }
        y: { type: not, content: { component: x } }
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: 7 }
        expect:
          table: { x: 0, y: 1, 用户做出的选择: 7 }

  - id: cards/quirks/table-value-live
    title: Operator 2 reads the Table live
    covers: [cards.node.access-map]
    contrasts: [cards.quirk.table-value-empty]
    design: ../rules/probe.json
    patch:
      match_flow:
        table: { type: property, content: { operator: of result, ident: "1", property: 牌桌 } }
        x: { type: property, content: { operator: over collection, ident: table, property: pot } }
        y: { type: property, content: { operator: over collection, ident: table, property: 卡牌池 } }
        z: { type: property, content: { operator: over collection, ident: table, property: 玩家池 } }
    players: [ann, bob]
    expect:
      table: { x: 5, y: 6, z: 2 }

  - id: cards/quirks/card-zero-missing
    title: card_0, which the editor offers as the first card, does not exist
    covers: [cards.quirk.card-numbering]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: property, content: { operator: of object, ident: card_0, property: rank } }
    players: [ann, bob]
    expect:
      table: { x: 0 }

  - id: cards/quirks/card-zero-not-assignable
    title: card_0 cannot be assigned to
    covers: [cards.quirk.card-numbering]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        target: { type: property, content: { operator: of object, ident: card_0, property: rank } }
        set: { type: assign, content: { component: target, rvalue: "7", next: ask } }
    players: [ann, bob]
    error: assign-unknown-object

  - id: cards/quirks/top-card-by-position
    title: The first card is element 0 of the deck
    covers: [cards.node.index]
    contrasts: [cards.quirk.card-numbering]
    design: ../rules/probe.json
    patch:
      match_flow:
        top: { type: element, content: { selection: deck, index: "0" } }
        x: { type: property, content: { operator: of result, ident: top, property: rank } }
    players: [ann, bob]
    expect:
      table: { x: 10 }

  - id: cards/quirks/lone-id-is-no-cards
    title: Node 15 takes one card id without a bar for no cards
    covers: [cards.quirk.single-card-check]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: is cardset, content: { card_set: card_1, card_rule: single } }
    players: [ann, bob]
    expect:
      table: { x: 0 }

  - id: cards/quirks/lone-id-with-bar
    title: One card id followed by a bar is that card
    covers: [cards.node.is-cardset]
    contrasts: [cards.quirk.single-card-check]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: is cardset, content: { card_set: "card_1|", card_rule: single } }
    players: [ann, bob]
    expect:
      table: { x: 1 }

  - id: cards/quirks/int-list-no-size
    title: A list of integers has size 0
    covers: [cards.quirk.int-list-opaque]
    design: ../rules/probe.json
    patch:
      match_flow:
        ranks: { type: property, content: { operator: over collection, ident: deck, property: rank } }
        x: { type: size, content: { selection: ranks } }
    players: [ann, bob]
    expect:
      table: { x: 0 }

  - id: cards/quirks/int-list-no-elements
    title: A list of integers has no elements, not even a first
    covers: [cards.quirk.int-list-opaque]
    design: ../rules/probe.json
    patch:
      match_flow:
        ranks: { type: property, content: { operator: over collection, ident: deck, property: rank } }
        x: { type: element, content: { selection: ranks, index: "0" } }
        y: { type: element, content: { selection: ranks, index: "2" } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0 }

  - id: cards/quirks/int-list-not-quantified
    title: Exists and all are false over a list of integers
    covers: [cards.quirk.int-list-opaque]
    design: ../rules/probe.json
    patch:
      match_flow:
        ranks: { type: property, content: { operator: over collection, ident: deck, property: rank } }
        x: { type: exists or all, content: { operator: exists, set: ranks, component: "true" } }
        y: { type: exists or all, content: { operator: all, set: ranks, component: "true" } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0 }

  - id: cards/quirks/int-list-not-sorted
    title: A list of integers is not sorted
    covers: [cards.quirk.int-list-opaque]
    design: ../rules/probe.json
    patch:
      match_flow:
        ranks: { type: property, content: { operator: over collection, ident: deck, property: rank } }
        x: { type: sort, content: { selection: ranks, properties: [{ name: rank, order: 0 }] } }
    players: [ann, bob]
    expect:
      table: { x: 10 }

  - id: cards/quirks/card-list-is-open
    title: The cards behind such a list can be counted, indexed and tested
    covers: [cards.node.size, cards.node.index, cards.op.all]
    contrasts: [cards.quirk.int-list-opaque]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: size, content: { selection: deck } }
        y: { type: element, content: { selection: deck, index: "2" } }
        z: { type: exists or all, content: { operator: all, set: deck, component: "true" } }
    players: [ann, bob]
    expect:
      table: { x: 6, y: 30, z: 1 }

  - id: cards/quirks/table-value-property-is-false
    title: What operator 1 reads from the Table is false, though the Table itself is true
    covers: [cards.quirk.table-value-empty]
    design: ../rules/probe.json
    patch:
      match_flow:
        table: { type: property, content: { operator: of result, ident: "1", property: 牌桌 } }
        pot: { type: property, content: { operator: of result, ident: table, property: pot } }
        x: { type: not, content: { component: pot } }
        y: { type: not, content: { component: table } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }
