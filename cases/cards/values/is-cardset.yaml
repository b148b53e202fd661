# Node 15. The cardset `single` matches any one card. probe.json stores the values of its nodes x, y and z in the table,
# where each starts at -99. `deck` is six cards of ranks 10 to 60, `seats` is the players, each with a score of 8, and
# the table has a pot of 5.
suite: cards
cases:
  - id: cards/values/listed-cards
    title: Ids joined by bars are tested as a group
    covers: [cards.node.is-cardset]
    design: ../rules/probe.json
    patch:
      cardsets: { single: { build_flow: { fits: { content: { rval: "2" } } } } }
      match_flow:
        x: { type: is cardset, content: { card_set: "card_1|card_2", card_rule: single } }
        y: { type: is cardset, content: { card_set: "card_1|card_2|card_3", card_rule: single } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }

  - id: cards/values/listed-cards-trimmed
    title: The ids are trimmed, and empty parts are dropped
    covers: [cards.node.is-cardset]
    design: ../rules/probe.json
    patch:
      cardsets: { single: { build_flow: { fits: { content: { rval: "2" } } } } }
      match_flow:
        x: { type: is cardset, content: { card_set: " card_1 || card_2 | ", card_rule: single } }
    players: [ann, bob]
    expect:
      table: { x: 1 }

  - id: cards/values/listed-cards-repeat
    title: An id may be listed twice
    covers: [cards.node.is-cardset]
    design: ../rules/probe.json
    patch:
      cardsets: { single: { build_flow: { fits: { content: { rval: "2" } } } } }
      match_flow:
        x: { type: is cardset, content: { card_set: "card_1|card_1", card_rule: single } }
    players: [ann, bob]
    expect:
      table: { x: 1 }

  - id: cards/values/listed-cards-in-order
    title: The build flow gets the cards in the order listed
    covers: [cards.node.is-cardset]
    design: ../rules/probe.json
    patch:
      cardsets:
        single:
          build_flow:
            rank: { type: property, content: { operator: over collection, ident: cards, property: rank } }
            fits: { content: { lval: rank, rval: "20" } }
      match_flow:
        x: { type: is cardset, content: { card_set: "card_2|card_1", card_rule: single } }
        y: { type: is cardset, content: { card_set: "card_1|card_2", card_rule: single } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }

  - id: cards/values/listed-card-unknown
    title: A listed id that is nowhere is an error
    covers: [cards.node.is-cardset]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: is cardset, content: { card_set: "card_1|card_7", card_rule: single } }
    players: [ann, bob]
    error: unknown-card

  - id: cards/values/listed-card-exact
    title: A listed id must be exact
    covers: [cards.node.is-cardset]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: is cardset, content: { card_set: "card_01|", card_rule: single } }
    players: [ann, bob]
    error: unknown-card

  - id: cards/values/listed-cards-anywhere
    title: Listed cards may lie in the discard pile, a hand or the deck
    covers: [cards.node.is-cardset, cards.eval.card-anywhere]
    design: ../rules/probe.json
    patch:
      cardsets:
        triple:
          name: Triple
          build_flow:
            "1": { type: build start, content: { next: check } }
            count: { type: size, content: { selection: cards } }
            fits: { type: compare, content: { operator: "=", lval: count, rval: "3" } }
            check: { type: branch, content: { condition: fits, next_true: "yes", next_false: "no" } }
            "yes": { type: build result, content: { result: 1 } }
            "no": { type: build result, content: { result: 0 } }
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, count: 2, next: play }
        play: { type: wait for cards, content: { next: storeX } }
        x: { type: is cardset, content: { card_set: "card_1|card_2|card_6", card_rule: triple } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          table: { x: 1 }

  - id: cards/values/listed-card-game-first
    title: A listed id is sought in the game before the input cards
    covers: [cards.node.is-cardset]
    note: The visited card is the copy made at the play, which still has rank 10.
    design: ../rules/probe.json
    patch:
      cardsets:
        top:
          name: Top
          build_flow:
            "1": { type: build start, content: { next: check } }
            rank: { type: property, content: { operator: over collection, ident: cards, property: rank } }
            is99: { type: compare, content: { operator: "=", lval: rank, rval: "99" } }
            check: { type: branch, content: { condition: is99, next_true: "yes", next_false: "no" } }
            "yes": { type: build result, content: { result: 1 } }
            "no": { type: build result, content: { result: 0 } }
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, count: 2, next: play }
        play: { type: wait for cards, content: { next: set } }
        rank: { type: property, content: { operator: of object, ident: card_1, property: rank } }
        set: { type: assign, content: { component: rank, rvalue: "99", next: storeX } }
        changed: { type: is cardset, content: { card_set: "card_1|", card_rule: top } }
        x: { type: exists or all, content: { operator: exists, set: play, component: changed } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          table: { x: 1 }

  - id: cards/values/listed-cards-among-input
    title: A build flow finds listed ids among its own cards
    covers: [cards.node.is-cardset]
    design: ../rules/singles.json
    patch:
      cardsets:
        with1:
          name: "With card 1"
          build_flow:
            "1": { type: build start, content: { next: check } }
            hasIt: { type: is cardset, content: { card_set: "card_1|", card_rule: single } }
            check: { type: branch, content: { condition: hasIt, next_true: "yes", next_false: "no" } }
            "yes": { type: build result, content: { result: 1 } }
            "no": { type: build result, content: { result: 0 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3, card_1] }
        expect:
          discard_pile: [card_3, card_1]

  - id: cards/values/referenced-cards
    title: Without a bar card_set is a reference to cards
    covers: [cards.node.is-cardset]
    design: ../rules/probe.json
    patch:
      cardsets: { single: { build_flow: { fits: { content: { rval: "6" } } } } }
      match_flow:
        x: { type: is cardset, content: { card_set: deck, card_rule: single } }
        y: { type: is cardset, content: { card_set: cards, card_rule: single } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }

  - id: cards/values/referenced-card
    title: A reference to one card gives that card
    covers: [cards.node.is-cardset]
    design: ../rules/probe.json
    patch:
      match_flow:
        top: { type: element, content: { selection: deck, index: "0" } }
        x: { type: is cardset, content: { card_set: top, card_rule: single } }
        y: { type: is cardset, content: { card_set: deck, card_rule: single } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }

  - id: cards/values/no-cards-may-match
    title: Any other value gives no cards, which a build flow may match
    covers: [cards.node.is-cardset]
    design: ../rules/probe.json
    patch:
      cardsets: { single: { build_flow: { fits: { content: { rval: "0" } } } } }
      match_flow:
        x: { type: is cardset, content: { card_set: seats, card_rule: single } }
        y: { type: is cardset, content: { card_rule: single } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 1 }

  - id: cards/values/cardset-by-id
    title: card_rule is an id, not a name
    covers: [cards.node.is-cardset]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: is cardset, content: { card_set: deck, card_rule: Single } }
    players: [ann, bob]
    error: unknown-cardset

  - id: cards/values/cardset-not-string
    title: A card_rule that is a JSON number names no cardset
    covers: [cards.node.is-cardset]
    design: ../rules/probe.json
    patch:
      cardsets:
        "2":
          name: Any
          build_flow:
            "1": { type: build start, content: { next: "yes" } }
            "yes": { type: build result, content: { result: 1 } }
      match_flow:
        x: { type: is cardset, content: { card_set: deck, card_rule: 2 } }
    players: [ann, bob]
    error: unknown-cardset

  - id: cards/values/cards-before-cardset
    title: The cards are found before the cardset
    covers: [cards.node.is-cardset]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: is cardset, content: { card_set: "card_7|", card_rule: nothing } }
    players: [ann, bob]
    error: unknown-card

  - id: cards/values/only-that-cardset
    title: Node 15 asks the one cardset, even if an earlier one matches too
    covers: [cards.node.is-cardset]
    design: ../rules/probe.json
    patch:
      cardsets:
        any:
          name: Any
          build_flow:
            "1": { type: build start, content: { next: "yes" } }
            "yes": { type: build result, content: { result: 1 } }
      match_flow:
        x: { type: is cardset, content: { card_set: "card_1|", card_rule: single } }
        y: { type: is cardset, content: { card_set: deck, card_rule: single } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }

  - id: cards/values/build-error-fails-run
    title: An error in the build flow fails the run that asked
    covers: [cards.node.is-cardset, cards.loop.branch-revisit]
    design: ../rules/probe.json
    patch:
      cardsets: { single: { build_flow: { check: { content: { next_false: check } } } } }
      match_flow:
        x: { type: is cardset, content: { card_set: deck, card_rule: single } }
    players: [ann, bob]
    error: build-flow-loop
