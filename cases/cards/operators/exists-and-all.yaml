# Node 11. probe.json stores the values of its nodes x, y and z in the table, where each starts at -99. `deck` is six
# cards of ranks 10 to 60, `seats` is the players, each with a score of 8, and the table has a pot of 5.
suite: cards
cases:
  - id: cards/operators/exists
    title: Exists is true when one element passes, even the last, and false when none does
    covers: [cards.op.exists, cards.eval.visited-card]
    design: ../rules/probe.json
    patch:
      match_flow:
        rank: { type: property, content: { operator: over collection, ident: cards, property: rank } }
        over59: { type: compare, content: { operator: ">", lval: rank, rval: "59" } }
        over60: { type: compare, content: { operator: ">", lval: rank, rval: "60" } }
        x: { type: exists or all, content: { operator: exists, set: deck, component: over59 } }
        y: { type: exists or all, content: { operator: exists, set: deck, component: over60 } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }

  - id: cards/operators/all
    title: All is true when every element passes, and false when one fails, even the last
    covers: [cards.op.all, cards.eval.visited-card]
    design: ../rules/probe.json
    patch:
      match_flow:
        rank: { type: property, content: { operator: over collection, ident: cards, property: rank } }
        under61: { type: compare, content: { operator: "<", lval: rank, rval: "61" } }
        under60: { type: compare, content: { operator: "<", lval: rank, rval: "60" } }
        x: { type: exists or all, content: { operator: all, set: deck, component: under61 } }
        y: { type: exists or all, content: { operator: all, set: deck, component: under60 } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }

  - id: cards/operators/empty-collection
    title: Exists and all are both false on an empty collection
    covers: [cards.op.empty-collection]
    design: ../rules/probe.json
    patch:
      classes: { card: { default_properties: { rank: { config: [] } } } }
      match_flow:
        x: { type: exists or all, content: { operator: exists, set: deck, component: "true" } }
        y: { type: exists or all, content: { operator: all, set: deck, component: "true" } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0 }

  - id: cards/operators/quantifier-unknown-operator
    title: Any other operator is true when the collection has an element, whatever the test says
    covers: [cards.op.unknown]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: exists or all, content: { operator: 2, set: deck, component: "false" } }
        y: { type: exists or all, content: { operator: 2, set: cards, component: "true" } }
        z: { type: exists or all, content: { operator: -1, set: seats, component: "true" } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0, z: 1 }

  - id: cards/operators/quantifier-default-operator
    title: Without an operator node 11 is exists
    covers: [cards.op.exists]
    design: ../rules/probe.json
    patch:
      match_flow:
        seat: { type: property, content: { operator: of object, ident: 玩家, property: id } }
        x: { type: exists or all, content: { set: seats, component: seat } }
        y: { type: exists or all, content: { set: seats, component: "false" } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }

  - id: cards/operators/not-a-collection
    title: Node 11 is false for a value that is no collection
    covers: [cards.op.exists, cards.op.all]
    design: ../rules/probe.json
    patch:
      match_flow:
        top: { type: element, content: { selection: deck, index: "0" } }
        x: { type: exists or all, content: { operator: exists, set: top, component: "true" } }
        y: { type: exists or all, content: { operator: all, set: "7", component: "true" } }
        z: { type: exists or all, content: { operator: 2, set: 玩家, component: "true" } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0, z: 0 }

  - id: cards/operators/exists-stops-early
    title: Exists stops at the first element that passes
    covers: [cards.op.exists]
    note: The method returns true for seat 0 and fails for any other.
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            test:
              flow:
                "1": { type: method start, content: { next: check } }
                seat: { type: property, content: { operator: of object, ident: 玩家, property: id } }
                check: { type: branch, content: { condition: seat, next_true: broken, next_false: done } }
                broken: { type: method return }
                done: { type: method return, content: { return: "true" } }
      match_flow:
        test: { type: call, content: { object: table_0, method: test } }
        x: { type: exists or all, content: { operator: exists, set: seats, component: test } }
    players: [ann, bob]
    expect:
      table: { x: 1 }

  - id: cards/operators/all-stops-early
    title: All stops at the first element that fails
    covers: [cards.op.all]
    note: The method returns false for seat 0 and fails for any other.
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            test:
              flow:
                "1": { type: method start, content: { next: check } }
                seat: { type: property, content: { operator: of object, ident: 玩家, property: id } }
                check: { type: branch, content: { condition: seat, next_true: broken, next_false: done } }
                broken: { type: method return }
                done: { type: method return, content: { return: "false" } }
      match_flow:
        test: { type: call, content: { object: table_0, method: test } }
        x: { type: exists or all, content: { operator: all, set: seats, component: test } }
    players: [ann, bob]
    expect:
      table: { x: 0 }

  - id: cards/operators/unknown-operator-visits-all
    title: An unknown operator tests every element
    covers: [cards.op.unknown]
    note: The method returns true for seat 0 and fails for any other.
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            test:
              flow:
                "1": { type: method start, content: { next: check } }
                seat: { type: property, content: { operator: of object, ident: 玩家, property: id } }
                check: { type: branch, content: { condition: seat, next_true: broken, next_false: done } }
                broken: { type: method return }
                done: { type: method return, content: { return: "true" } }
      match_flow:
        test: { type: call, content: { object: table_0, method: test } }
        x: { type: exists or all, content: { operator: 2, set: seats, component: test } }
    players: [ann, bob]
    error: missing-content

  - id: cards/operators/empty-collection-tests-nothing
    title: The test is not evaluated for an empty collection
    covers: [cards.op.empty-collection]
    design: ../rules/probe.json
    patch:
      match_flow:
        broken: { type: integer constant }
        x: { type: exists or all, content: { operator: all, set: cards, component: broken } }
    players: [ann, bob]
    expect:
      table: { x: 0 }

  - id: cards/operators/visited-card-is-input
    title: While a card is visited the input cards are that card alone
    covers: [cards.eval.visited-card]
    design: ../rules/probe.json
    patch:
      match_flow:
        alone: { type: compare, content: { operator: "=", lval: cards, rval: "+1" } }
        x: { type: exists or all, content: { operator: all, set: deck, component: alone } }
        y: { type: size, content: { selection: cards } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }

  - id: cards/operators/visited-card-is-last-action
    title: While a card is visited it is the last action's cards too
    covers: [cards.eval.visited-card, cards.eval.action-value]
    design: ../rules/probe.json
    patch:
      match_flow:
        played: { type: wait for cards, content: {} }
        rank: { type: property, content: { operator: over collection, ident: played, property: rank } }
        is30: { type: compare, content: { operator: "=", lval: rank, rval: "30" } }
        x: { type: exists or all, content: { operator: exists, set: deck, component: is30 } }
    players: [ann, bob]
    expect:
      table: { x: 1 }
      last_action_cards: []

  - id: cards/operators/visited-player-is-current
    title: While a player is visited that player is the current player
    covers: [cards.eval.player-override]
    design: ../rules/probe.json
    patch:
      match_flow:
        isLast: { type: compare, content: { operator: "=", lval: 玩家, rval: "2" } }
        x: { type: exists or all, content: { operator: exists, set: seats, component: isLast } }
        y: { type: exists or all, content: { operator: all, set: seats, component: isLast } }
        storeZ: { content: { rvalue: isLast } }
    players: [ann, bob, cy]
    expect:
      table: { x: 1, y: 0, z: 0 }
      pending_action: { player_id: ann }

  - id: cards/operators/visited-player-by-name
    title: The object name 玩家 follows the visited player
    covers: [cards.eval.player-override, cards.node.access-object]
    design: ../rules/probe.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        bobScore: { type: property, content: { operator: of object, ident: player_1, property: score } }
        set: { type: assign, content: { component: bobScore, rvalue: "3", next: storeX } }
        score: { type: property, content: { operator: of object, ident: 玩家, property: score } }
        low: { type: compare, content: { operator: "<", lval: score, rval: "8" } }
        x: { type: exists or all, content: { operator: exists, set: seats, component: low } }
    players: [ann, bob]
    expect:
      table: { x: 1 }

  - id: cards/operators/visited-player-is-settling
    title: While a player is visited settlement_index reads as that seat, and player_index does not
    covers: [cards.eval.player-override]
    design: ../rules/probe.json
    patch:
      match_flow:
        settling: { type: property, content: { operator: of object, ident: table_0, property: settlement_index } }
        turn: { type: property, content: { operator: of object, ident: table_0, property: player_index } }
        same: { type: compare, content: { operator: "=", lval: settling, rval: 玩家 } }
        x: { type: exists or all, content: { operator: all, set: seats, component: same } }
        y: { type: exists or all, content: { operator: exists, set: seats, component: turn } }
    players: [ann, bob, cy]
    expect:
      table: { x: 1, y: 0, settlement_index: 0 }

  - id: cards/operators/visits-nest
    title: A visited player is still current while cards are visited inside
    covers: [cards.eval.player-override, cards.eval.visited-card]
    design: ../rules/probe.json
    patch:
      match_flow:
        rank: { type: property, content: { operator: over collection, ident: cards, property: rank } }
        sum: { type: arithmetic, content: { operator: "+", lval: rank, rval: 玩家 } }
        is31: { type: compare, content: { operator: "=", lval: sum, rval: "31" } }
        inDeck: { type: exists or all, content: { operator: exists, set: deck, component: is31 } }
        x: { type: exists or all, content: { operator: exists, set: seats, component: inDeck } }
    players: [ann, bob]
    expect:
      table: { x: 1 }

  - id: cards/operators/visits-nest-other-way
    title: A visited card is still the input while players are visited inside
    covers: [cards.eval.player-override, cards.eval.visited-card]
    design: ../rules/probe.json
    patch:
      match_flow:
        rank: { type: property, content: { operator: over collection, ident: cards, property: rank } }
        sum: { type: arithmetic, content: { operator: "+", lval: rank, rval: 玩家 } }
        is31: { type: compare, content: { operator: "=", lval: sum, rval: "31" } }
        atTable: { type: exists or all, content: { operator: exists, set: seats, component: is31 } }
        x: { type: exists or all, content: { operator: exists, set: deck, component: atTable } }
    players: [ann, bob]
    expect:
      table: { x: 1 }

  - id: cards/operators/inner-visit-ends
    title: After an inner visit the outer player is current again
    covers: [cards.eval.player-override]
    design: ../rules/probe.json
    patch:
      match_flow:
        inner: { type: exists or all, content: { operator: all, set: seats, component: "true" } }
        sum: { type: arithmetic, content: { operator: "+", lval: inner, rval: 玩家 } }
        isFirst: { type: compare, content: { operator: "=", lval: sum, rval: "+1" } }
        x: { type: exists or all, content: { operator: exists, set: seats, component: isFirst } }
        y: { type: exists or all, content: { operator: all, set: seats, component: isFirst } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }

  - id: cards/operators/visit-in-build-flow
    title: A build flow can test each of its cards
    covers: [cards.eval.visited-card, cards.op.all]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow:
            check: { content: { condition: allHigh } }
            rank: { type: property, content: { operator: over collection, ident: cards, property: rank } }
            high: { type: compare, content: { operator: ">", lval: rank, rval: "2" } }
            allHigh: { type: exists or all, content: { operator: all, set: cards, component: high } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3, card_1] }
        error: no-matching-cardset
      - do: { player: ann, cards: [card_3, card_5] }
        expect:
          discard_pile: [card_3, card_5]

  - id: cards/operators/visit-in-compare-flow
    title: A compare flow still has its plays while it visits cards
    covers: [cards.eval.visited-card, cards.eval.compared-plays]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          compare_flow:
            check: { content: { condition: allHigher } }
            played: { type: property, content: { operator: of result, ident: A, property: cards } }
            rank: { type: property, content: { operator: over collection, ident: cards, property: rank } }
            above: { type: compare, content: { operator: ">", lval: rank, rval: rankB } }
            allHigher: { type: exists or all, content: { operator: all, set: played, component: above } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        error: does-not-beat
      - do: { player: bob, cards: [card_4] }
        expect:
          discard_pile: [card_3, card_4]

  - id: cards/operators/visit-in-end-flow
    title: In the end flow a visited player replaces the one being settled
    covers: [cards.eval.player-override]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
      end_flow:
        "1": { content: { next: check } }
        seats: { type: property, content: { operator: of object, ident: table_0, property: 玩家池 } }
        seat: { type: property, content: { operator: of object, ident: 玩家, property: id } }
        someoneLater: { type: exists or all, content: { operator: exists, set: seats, component: seat } }
        check: { type: branch, content: { condition: someoneLater, next_true: win, next_false: lose } }
        lose: { type: result, content: { result: 0 } }
    players: [ann, bob]
    expect:
      status: finished
      settlement_results: { $exact: { ann: 1, bob: 1 } }
