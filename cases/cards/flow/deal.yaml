# Node 20. minimal.json has six cards of ranks 1 to 6. Its match flow waits for a choice at `ask`, and its end flow
# gives everyone 1 at `win`.
suite: cards
cases:
  - id: cards/flow/deal-from-top
    title: Dealing moves cards from the top of the deck to the end of a hand
    covers: [cards.node.deal]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, count: 2, next: ask }
    players: [ann]
    expect:
      hands: { ann: [card_1, card_2] }
      deck: [card_3, card_4, card_5, card_6]

  - id: cards/flow/deal-round-robin
    title: Each round gives one card to every player in seat order
    covers: [cards.node.deal-to-all]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, count: 2, next: ask }
    players: [ann, bob, cy]
    expect:
      hands: { ann: [card_1, card_4], bob: [card_2, card_5], cy: [card_3, card_6] }
      deck: []

  - id: cards/flow/deal-starts-at-seat-zero
    title: Dealing begins at seat 0 whoever has the turn
    covers: [cards.node.deal-to-all]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: setTurn } }
        turn: { type: property, content: { operator: of object, ident: table_0, property: player_index } }
        setTurn: { type: assign, content: { component: turn, rvalue: "+1", next: deal } }
        deal: { type: deal, count: 1, next: ask }
    players: [ann, bob]
    expect:
      hands: { ann: [card_1], bob: [card_2] }

  - id: cards/flow/deal-one-too-many
    title: Dealing fails when the deck is one card short
    covers: [cards.node.deal-exhausted]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, count: 7, next: ask }
    players: [ann]
    error: no-card-to-deal

  - id: cards/flow/deal-count-in-content
    title: The count may be written in content
    covers: [cards.node.deal]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, content: { count: 2, next: ask } }
    players: [ann, bob]
    expect:
      hands: { ann: [card_1, card_3], bob: [card_2, card_4] }

  - id: cards/flow/deal-outer-count-wins
    title: The count on the node wins over the one in content
    covers: [cards.node.deal]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, count: 1, next: ask, content: { count: 3 } }
    players: [ann, bob]
    expect:
      hands: { ann: [card_1], bob: [card_2] }

  - id: cards/flow/deal-count-not-integer
    title: A count on the node that is no integer gives way to the one in content
    covers: [cards.node.deal]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, count: "3", next: ask, content: { count: 2 } }
    players: [ann, bob]
    expect:
      hands: { ann: [card_1, card_3], bob: [card_2, card_4] }

  - id: cards/flow/deal-default-count
    title: Without a count one round is dealt
    covers: [cards.node.deal]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, next: ask }
    players: [ann, bob]
    expect:
      hands: { ann: [card_1], bob: [card_2] }

  - id: cards/flow/deal-negative-count
    title: A negative count deals nothing
    covers: [cards.node.deal]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, count: -2, next: ask }
    players: [ann, bob]
    expect:
      hands: { ann: [], bob: [] }
      pending_action: { id: ask }

  - id: cards/flow/deal-sets-hand-count
    title: Dealing sets 手牌数 to the size of the hand
    covers: [cards.play.hand-count]
    design: ../rules/minimal.json
    patch:
      classes: { player: { user_properties: { 手牌数: { type: int, default: 50 } } } }
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, count: 1, next: again }
        again: { type: deal, count: 2, next: ask }
    players: [ann, bob]
    expect:
      players: [{ properties: { 手牌数: 3 } }, { properties: { 手牌数: 3 } }]

  - id: cards/flow/deal-of-no-rounds
    title: A deal of no rounds leaves 手牌数 alone
    covers: [cards.node.deal]
    design: ../rules/minimal.json
    patch:
      classes: { player: { user_properties: { 手牌数: { type: int, default: 50 } } } }
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, count: 0, next: ask }
    players: [ann]
    expect:
      hands: { ann: [] }
      players: [{ properties: { 手牌数: 50 } }]

  - id: cards/flow/deal-to-nobody
    title: With no players dealing does nothing
    covers: [cards.node.deal]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, count: 9, next: settle }
        settle: { type: settle }
    player_count: 2
    players: []
    expect:
      deck: [card_1, card_2, card_3, card_4, card_5, card_6]
      status: finished

  - id: cards/flow/filter-inclusive
    title: Both bounds of a filter are inclusive, and skipped cards keep their place
    covers: [cards.node.deal-filter]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal:
          type: deal
          count: 1
          next: ask
          content: { prop_pair: [{ prop_name: rank, lower_bound: 3, upper_bound: 4 }] }
    players: [ann, bob]
    expect:
      hands: { ann: [card_3], bob: [card_4] }
      deck: [card_1, card_2, card_5, card_6]

  - id: cards/flow/filter-exhausted
    title: Dealing fails when no card left passes the filter
    covers: [cards.node.deal-filter, cards.node.deal-exhausted]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal:
          type: deal
          count: 1
          next: ask
          content: { prop_pair: [{ prop_name: rank, lower_bound: 3, upper_bound: 4 }] }
    players: [ann, bob, cy]
    error: no-card-to-deal

  - id: cards/flow/filter-lower-only
    title: A filter may have a lower bound alone
    covers: [cards.node.deal-filter]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, count: 1, next: ask, content: { prop_pair: [{ prop_name: rank, lower_bound: 5 }] } }
    players: [ann, bob]
    expect:
      hands: { ann: [card_5], bob: [card_6] }

  - id: cards/flow/filter-upper-only
    title: A filter may have an upper bound alone
    covers: [cards.node.deal-filter]
    design: ../rules/minimal.json
    patch:
      classes:
        card: { default_properties: { rank: { config: [{ value: 9 }, { value: -4 }, { value: 8 }, { value: 2 }] } } }
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, count: 1, next: ask, content: { prop_pair: [{ prop_name: rank, upper_bound: 2 }] } }
    players: [ann, bob]
    expect:
      hands: { ann: [card_2], bob: [card_4] }

  - id: cards/flow/filter-all-apply
    title: A card must pass every filter
    covers: [cards.node.deal-filter]
    design: ../rules/minimal.json
    patch:
      classes:
        card: { default_properties: { rank: { config: [{ value: 1 }, { value: 9 }, { value: 4 }, { value: 5 }] } } }
      match_flow:
        "1": { content: { next: deal } }
        deal:
          type: deal
          count: 1
          next: ask
          content: { prop_pair: [{ prop_name: rank, lower_bound: 2 }, { prop_name: rank, upper_bound: 8 }] }
    players: [ann, bob]
    expect:
      hands: { ann: [card_3], bob: [card_4] }

  - id: cards/flow/filter-bound-not-integer
    title: A bound that is not an integer is no bound
    covers: [cards.node.deal-filter]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal:
          type: deal
          count: 1
          next: ask
          content: { prop_pair: [{ prop_name: rank, lower_bound: "5", upper_bound: 0.5 }] }
    players: [ann, bob]
    expect:
      hands: { ann: [card_1], bob: [card_2] }

  - id: cards/flow/filter-without-name
    title: An entry without a prop_name passes every card
    covers: [cards.node.deal-filter]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, count: 1, next: ask, content: { prop_pair: [{ lower_bound: 5 }, null] } }
    players: [ann, bob]
    expect:
      hands: { ann: [card_1], bob: [card_2] }

  - id: cards/flow/filter-absent-property
    title: A property that the card lacks is 0 to a filter, and id is such a property
    covers: [cards.node.deal-filter]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal:
          type: deal
          count: 1
          next: ask
          content: { prop_pair: [{ prop_name: id, lower_bound: 0, upper_bound: 0 }] }
    players: [ann, bob]
    expect:
      hands: { ann: [card_1], bob: [card_2] }

  - id: cards/flow/filter-absent-property-fails
    title: A filter that excludes 0 refuses cards that lack its property
    covers: [cards.node.deal-filter]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, count: 1, next: ask, content: { prop_pair: [{ prop_name: suit, lower_bound: 1 }] } }
    players: [ann, bob]
    error: no-card-to-deal

  - id: cards/flow/filter-not-list
    title: A prop_pair that is not a list filters nothing
    covers: [cards.node.deal-filter]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, content: { prop_pair: { prop_name: rank, lower_bound: 5 }, next: ask } }
    players: [ann, bob]
    expect:
      hands: { ann: [card_1], bob: [card_2] }

  - id: cards/flow/filter-sees-assignments
    title: A filter reads the present value of a property
    covers: [cards.node.deal-filter]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        target: { type: property, content: { operator: of object, ident: card_4, property: trump } }
        set: { type: assign, content: { component: target, rvalue: "7", next: deal } }
        deal: { type: deal, count: 1, next: ask, content: { prop_pair: [{ prop_name: trump, lower_bound: 7 }] } }
    players: [ann]
    expect:
      hands: { ann: [card_4] }

  - id: cards/flow/deal-adds-only-hand-count
    title: A deal gives a player 手牌数 and no other property
    covers: [cards.play.hand-count]
    note: An older commit of the original also wrote the count under a garbled name.
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, count: 2, next: ask }
    players: [ann, bob]
    expect:
      players: [{ properties: { $exact: { 手牌数: 2 } } }, { properties: { $exact: { 手牌数: 2 } } }]

  - id: cards/flow/no-deal-no-hand-count
    title: Until a deal, a player has no 手牌数
    covers: [cards.start.player-defaults]
    design: ../rules/minimal.json
    patch:
      classes: { player: { user_properties: { score: { type: int, default: 4 } } } }
    players: [ann, bob]
    expect:
      players: [{ properties: { $exact: { score: 4 } } }, { properties: { $exact: { score: 4 } } }]
