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
        x: { type: 15, content: { card_set: "card_1|card_2", card_rule: single } } # is a cardset
        y: { type: 15, content: { card_set: "card_1|card_2|card_3", card_rule: single } } # is a cardset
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
        x: { type: 15, content: { card_set: " card_1 || card_2 | ", card_rule: single } } # is a cardset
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
        x: { type: 15, content: { card_set: "card_1|card_1", card_rule: single } } # is a cardset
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
            rank: { type: 6, content: { operator: 2, ident: cards, property: rank } } # property
            fits: { content: { lval: rank, rval: "20" } }
      match_flow:
        x: { type: 15, content: { card_set: "card_2|card_1", card_rule: single } } # is a cardset
        y: { type: 15, content: { card_set: "card_1|card_2", card_rule: single } } # is a cardset
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }

  - id: cards/values/listed-card-unknown
    title: A listed id that is nowhere is an error
    covers: [cards.node.is-cardset]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: 15, content: { card_set: "card_1|card_7", card_rule: single } } # is a cardset
    players: [ann, bob]
    error: unknown-card

  - id: cards/values/listed-card-exact
    title: A listed id must be exact
    covers: [cards.node.is-cardset]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: 15, content: { card_set: "card_01|", card_rule: single } } # is a cardset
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
            "1": { type: 27, content: { next: check } } # start
            count: { type: 7, content: { selection: cards } } # size
            fits: { type: 14, content: { operator: 0, lval: count, rval: "3" } } # equal
            check: { type: 16, content: { condition: fits, next_true: "yes", next_false: "no" } } # branch
            "yes": { type: 28, content: { result: 1 } } # build result
            "no": { type: 28, content: { result: 0 } } # build result
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: 20, count: 2, next: play } # deal
        play: { type: 21, content: { next: storeX } } # wait for cards
        x: { type: 15, content: { card_set: "card_1|card_2|card_6", card_rule: triple } } # is a cardset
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
            "1": { type: 27, content: { next: check } } # start
            rank: { type: 6, content: { operator: 2, ident: cards, property: rank } } # property
            is99: { type: 14, content: { operator: 0, lval: rank, rval: "99" } } # equal
            check: { type: 16, content: { condition: is99, next_true: "yes", next_false: "no" } } # branch
            "yes": { type: 28, content: { result: 1 } } # build result
            "no": { type: 28, content: { result: 0 } } # build result
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: 20, count: 2, next: play } # deal
        play: { type: 21, content: { next: set } } # wait for cards
        rank: { type: 6, content: { operator: 0, ident: card_1, property: rank } } # property
        set: { type: 4, content: { component: rank, rvalue: "99", next: storeX } } # assign
        changed: { type: 15, content: { card_set: "card_1|", card_rule: top } } # is a cardset
        x: { type: 11, content: { operator: 0, set: play, component: changed } } # exists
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
            "1": { type: 27, content: { next: check } } # start
            hasIt: { type: 15, content: { card_set: "card_1|", card_rule: single } } # is a cardset
            check: { type: 16, content: { condition: hasIt, next_true: "yes", next_false: "no" } } # branch
            "yes": { type: 28, content: { result: 1 } } # build result
            "no": { type: 28, content: { result: 0 } } # build result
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
        x: { type: 15, content: { card_set: deck, card_rule: single } } # is a cardset
        y: { type: 15, content: { card_set: cards, card_rule: single } } # is a cardset
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }

  - id: cards/values/referenced-card
    title: A reference to one card gives that card
    covers: [cards.node.is-cardset]
    design: ../rules/probe.json
    patch:
      match_flow:
        top: { type: 5, content: { selection: deck, index: "0" } } # element
        x: { type: 15, content: { card_set: top, card_rule: single } } # is a cardset
        y: { type: 15, content: { card_set: deck, card_rule: single } } # is a cardset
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
        x: { type: 15, content: { card_set: seats, card_rule: single } } # is a cardset
        y: { type: 15, content: { card_rule: single } } # is a cardset
    players: [ann, bob]
    expect:
      table: { x: 1, y: 1 }

  - id: cards/values/cardset-by-id
    title: card_rule is an id, not a name
    covers: [cards.node.is-cardset]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: 15, content: { card_set: deck, card_rule: Single } } # is a cardset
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
            "1": { type: 27, content: { next: "yes" } } # start
            "yes": { type: 28, content: { result: 1 } } # build result
      match_flow:
        x: { type: 15, content: { card_set: deck, card_rule: 2 } } # is a cardset
    players: [ann, bob]
    error: unknown-cardset

  - id: cards/values/cards-before-cardset
    title: The cards are found before the cardset
    covers: [cards.node.is-cardset]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: 15, content: { card_set: "card_7|", card_rule: nothing } } # is a cardset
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
            "1": { type: 27, content: { next: "yes" } } # start
            "yes": { type: 28, content: { result: 1 } } # build result
      match_flow:
        x: { type: 15, content: { card_set: "card_1|", card_rule: single } } # is a cardset
        y: { type: 15, content: { card_set: deck, card_rule: single } } # is a cardset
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
        x: { type: 15, content: { card_set: deck, card_rule: single } } # is a cardset
    players: [ann, bob]
    error: build-flow-loop
