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
                "1": { type: 25, content: { next: set } } # start
                pot: { type: 6, content: { operator: 0, ident: table_0, property: pot } } # property
                set: { type: 4, content: { component: pot, rvalue: "99", next: done } } # assign
                done: { type: 26, content: { return: pot } } # return
      match_flow:
        x: { type: 1, content: { object: table_0, method: get } } # call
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
            rank: { type: 6, content: { operator: 0, ident: card_1, property: rank } } # property
            set: { type: 4, content: { component: rank, rvalue: "99", next: check } } # assign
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
            broken: { type: 8 } # constant
            set: { type: 4, content: { component: nowhere, rvalue: broken, next: check } } # assign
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
                "1": { type: 25, content: { next: done } } # start
                pot: { type: 6, content: { operator: 0, ident: table_0, property: pot } } # property
                done: { type: 26, content: { return: pot } } # return
      match_flow:
        "1": { content: { next: set } }
        pot: { type: 6, content: { operator: 0, ident: table_0, property: pot } } # property
        set: { type: 4, content: { component: pot, rvalue: "99", next: storeX } } # assign
        x: { type: 1, content: { object: table_0, method: get } } # call
    players: [ann, bob]
    expect:
      table: { x: 99 }

  - id: cards/quirks/table-value-empty
    title: Operator 1 reads the Table as empty
    covers: [cards.quirk.table-value-empty]
    design: ../rules/probe.json
    patch:
      match_flow:
        table: { type: 6, content: { operator: 1, ident: "1", property: 牌桌 } } # property
        x: { type: 6, content: { operator: 1, ident: table, property: pot } } # property
        y: { type: 6, content: { operator: 1, ident: table, property: 卡牌池 } } # property
        z: { type: 6, content: { operator: 1, ident: table, property: 玩家池 } } # property
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0, z: 0 }

  - id: cards/quirks/table-value-live
    title: Operator 2 reads the Table live
    covers: [cards.node.access-map]
    contrasts: [cards.quirk.table-value-empty]
    design: ../rules/probe.json
    patch:
      match_flow:
        table: { type: 6, content: { operator: 1, ident: "1", property: 牌桌 } } # property
        x: { type: 6, content: { operator: 2, ident: table, property: pot } } # property
        y: { type: 6, content: { operator: 2, ident: table, property: 卡牌池 } } # property
        z: { type: 6, content: { operator: 2, ident: table, property: 玩家池 } } # property
    players: [ann, bob]
    expect:
      table: { x: 5, y: 6, z: 2 }

  - id: cards/quirks/card-zero-missing
    title: card_0, which the editor offers as the first card, does not exist
    covers: [cards.quirk.card-numbering]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: 6, content: { operator: 0, ident: card_0, property: rank } } # property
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
        target: { type: 6, content: { operator: 0, ident: card_0, property: rank } } # property
        set: { type: 4, content: { component: target, rvalue: "7", next: ask } } # assign
    players: [ann, bob]
    error: assign-unknown-object

  - id: cards/quirks/top-card-by-position
    title: The first card is element 0 of the deck
    covers: [cards.node.index]
    contrasts: [cards.quirk.card-numbering]
    design: ../rules/probe.json
    patch:
      match_flow:
        top: { type: 5, content: { selection: deck, index: "0" } } # element
        x: { type: 6, content: { operator: 1, ident: top, property: rank } } # property
    players: [ann, bob]
    expect:
      table: { x: 10 }

  - id: cards/quirks/lone-id-is-no-cards
    title: Node 15 takes one card id without a bar for no cards
    covers: [cards.quirk.single-card-check]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: 15, content: { card_set: card_1, card_rule: single } } # is a cardset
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
        x: { type: 15, content: { card_set: "card_1|", card_rule: single } } # is a cardset
    players: [ann, bob]
    expect:
      table: { x: 1 }

  - id: cards/quirks/int-list-no-size
    title: A list of integers has size 0
    covers: [cards.quirk.int-list-opaque]
    design: ../rules/probe.json
    patch:
      match_flow:
        ranks: { type: 6, content: { operator: 2, ident: deck, property: rank } } # property
        x: { type: 7, content: { selection: ranks } } # size
    players: [ann, bob]
    expect:
      table: { x: 0 }

  - id: cards/quirks/int-list-no-elements
    title: A list of integers has no elements, not even a first
    covers: [cards.quirk.int-list-opaque]
    design: ../rules/probe.json
    patch:
      match_flow:
        ranks: { type: 6, content: { operator: 2, ident: deck, property: rank } } # property
        x: { type: 5, content: { selection: ranks, index: "0" } } # element
        y: { type: 5, content: { selection: ranks, index: "2" } } # element
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0 }

  - id: cards/quirks/int-list-not-quantified
    title: Exists and all are false over a list of integers
    covers: [cards.quirk.int-list-opaque]
    design: ../rules/probe.json
    patch:
      match_flow:
        ranks: { type: 6, content: { operator: 2, ident: deck, property: rank } } # property
        x: { type: 11, content: { operator: 0, set: ranks, component: "true" } } # exists
        y: { type: 11, content: { operator: 1, set: ranks, component: "true" } } # all
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0 }

  - id: cards/quirks/int-list-not-sorted
    title: A list of integers is not sorted
    covers: [cards.quirk.int-list-opaque]
    design: ../rules/probe.json
    patch:
      match_flow:
        ranks: { type: 6, content: { operator: 2, ident: deck, property: rank } } # property
        x: { type: 2, content: { selection: ranks, properties: [{ name: rank, order: 0 }] } } # sort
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
        x: { type: 7, content: { selection: deck } } # size
        y: { type: 5, content: { selection: deck, index: "2" } } # element
        z: { type: 11, content: { operator: 1, set: deck, component: "true" } } # all
    players: [ann, bob]
    expect:
      table: { x: 6, y: 30, z: 1 }
