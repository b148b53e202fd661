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
        rank: { type: 6, content: { operator: 2, ident: cards, property: rank } } # property
        over59: { type: 14, content: { operator: 1, lval: rank, rval: "59" } } # greater
        over60: { type: 14, content: { operator: 1, lval: rank, rval: "60" } } # greater
        x: { type: 11, content: { operator: 0, set: deck, component: over59 } } # exists
        y: { type: 11, content: { operator: 0, set: deck, component: over60 } } # exists
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }

  - id: cards/operators/all
    title: All is true when every element passes, and false when one fails, even the last
    covers: [cards.op.all, cards.eval.visited-card]
    design: ../rules/probe.json
    patch:
      match_flow:
        rank: { type: 6, content: { operator: 2, ident: cards, property: rank } } # property
        under61: { type: 14, content: { operator: 2, lval: rank, rval: "61" } } # less
        under60: { type: 14, content: { operator: 2, lval: rank, rval: "60" } } # less
        x: { type: 11, content: { operator: 1, set: deck, component: under61 } } # all
        y: { type: 11, content: { operator: 1, set: deck, component: under60 } } # all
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
        x: { type: 11, content: { operator: 0, set: deck, component: "true" } } # exists
        y: { type: 11, content: { operator: 1, set: deck, component: "true" } } # all
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0 }

  - id: cards/operators/quantifier-unknown-operator
    title: Any other operator is true when the collection has an element, whatever the test says
    covers: [cards.op.unknown]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: 11, content: { operator: 2, set: deck, component: "false" } } # exists or all
        y: { type: 11, content: { operator: 2, set: cards, component: "true" } } # exists or all
        z: { type: 11, content: { operator: -1, set: seats, component: "true" } } # exists or all
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0, z: 1 }

  - id: cards/operators/quantifier-default-operator
    title: Without an operator node 11 is exists
    covers: [cards.op.exists]
    design: ../rules/probe.json
    patch:
      match_flow:
        seat: { type: 6, content: { operator: 0, ident: 玩家, property: id } } # property
        x: { type: 11, content: { set: seats, component: seat } } # exists or all
        y: { type: 11, content: { set: seats, component: "false" } } # exists or all
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }

  - id: cards/operators/not-a-collection
    title: Node 11 is false for a value that is no collection
    covers: [cards.op.exists, cards.op.all]
    design: ../rules/probe.json
    patch:
      match_flow:
        top: { type: 5, content: { selection: deck, index: "0" } } # element
        x: { type: 11, content: { operator: 0, set: top, component: "true" } } # exists
        y: { type: 11, content: { operator: 1, set: "7", component: "true" } } # all
        z: { type: 11, content: { operator: 2, set: 玩家, component: "true" } } # exists or all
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
                "1": { type: 25, content: { next: check } } # start
                seat: { type: 6, content: { operator: 0, ident: 玩家, property: id } } # property
                check: { type: 16, content: { condition: seat, next_true: broken, next_false: done } } # branch
                broken: { type: 26 } # return
                done: { type: 26, content: { return: "true" } } # return
      match_flow:
        test: { type: 1, content: { object: table_0, method: test } } # call
        x: { type: 11, content: { operator: 0, set: seats, component: test } } # exists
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
                "1": { type: 25, content: { next: check } } # start
                seat: { type: 6, content: { operator: 0, ident: 玩家, property: id } } # property
                check: { type: 16, content: { condition: seat, next_true: broken, next_false: done } } # branch
                broken: { type: 26 } # return
                done: { type: 26, content: { return: "false" } } # return
      match_flow:
        test: { type: 1, content: { object: table_0, method: test } } # call
        x: { type: 11, content: { operator: 1, set: seats, component: test } } # all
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
                "1": { type: 25, content: { next: check } } # start
                seat: { type: 6, content: { operator: 0, ident: 玩家, property: id } } # property
                check: { type: 16, content: { condition: seat, next_true: broken, next_false: done } } # branch
                broken: { type: 26 } # return
                done: { type: 26, content: { return: "true" } } # return
      match_flow:
        test: { type: 1, content: { object: table_0, method: test } } # call
        x: { type: 11, content: { operator: 2, set: seats, component: test } } # exists or all
    players: [ann, bob]
    error: missing-content

  - id: cards/operators/empty-collection-tests-nothing
    title: The test is not evaluated for an empty collection
    covers: [cards.op.empty-collection]
    design: ../rules/probe.json
    patch:
      match_flow:
        broken: { type: 8 } # constant
        x: { type: 11, content: { operator: 1, set: cards, component: broken } } # all
    players: [ann, bob]
    expect:
      table: { x: 0 }

  - id: cards/operators/visited-card-is-input
    title: While a card is visited the input cards are that card alone
    covers: [cards.eval.visited-card]
    design: ../rules/probe.json
    patch:
      match_flow:
        alone: { type: 14, content: { operator: 0, lval: cards, rval: "+1" } } # equal
        x: { type: 11, content: { operator: 1, set: deck, component: alone } } # all
        y: { type: 7, content: { selection: cards } } # size
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }

  - id: cards/operators/visited-card-is-last-action
    title: While a card is visited it is the last action's cards too
    covers: [cards.eval.visited-card, cards.eval.action-value]
    design: ../rules/probe.json
    patch:
      match_flow:
        played: { type: 21, content: {} } # wait for cards
        rank: { type: 6, content: { operator: 2, ident: played, property: rank } } # property
        is30: { type: 14, content: { operator: 0, lval: rank, rval: "30" } } # equal
        x: { type: 11, content: { operator: 0, set: deck, component: is30 } } # exists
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
        isLast: { type: 14, content: { operator: 0, lval: 玩家, rval: "2" } } # equal
        x: { type: 11, content: { operator: 0, set: seats, component: isLast } } # exists
        y: { type: 11, content: { operator: 1, set: seats, component: isLast } } # all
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
        bobScore: { type: 6, content: { operator: 0, ident: player_1, property: score } } # property
        set: { type: 4, content: { component: bobScore, rvalue: "3", next: storeX } } # assign
        score: { type: 6, content: { operator: 0, ident: 玩家, property: score } } # property
        low: { type: 14, content: { operator: 2, lval: score, rval: "8" } } # less
        x: { type: 11, content: { operator: 0, set: seats, component: low } } # exists
    players: [ann, bob]
    expect:
      table: { x: 1 }

  - id: cards/operators/visited-player-is-settling
    title: While a player is visited settlement_index reads as that seat, and player_index does not
    covers: [cards.eval.player-override]
    design: ../rules/probe.json
    patch:
      match_flow:
        settling: { type: 6, content: { operator: 0, ident: table_0, property: settlement_index } } # property
        turn: { type: 6, content: { operator: 0, ident: table_0, property: player_index } } # property
        same: { type: 14, content: { operator: 0, lval: settling, rval: 玩家 } } # equal
        x: { type: 11, content: { operator: 1, set: seats, component: same } } # all
        y: { type: 11, content: { operator: 0, set: seats, component: turn } } # exists
    players: [ann, bob, cy]
    expect:
      table: { x: 1, y: 0, settlement_index: 0 }

  - id: cards/operators/visits-nest
    title: A visited player is still current while cards are visited inside
    covers: [cards.eval.player-override, cards.eval.visited-card]
    design: ../rules/probe.json
    patch:
      match_flow:
        rank: { type: 6, content: { operator: 2, ident: cards, property: rank } } # property
        sum: { type: 10, content: { operator: 0, lval: rank, rval: 玩家 } } # add
        is31: { type: 14, content: { operator: 0, lval: sum, rval: "31" } } # equal
        inDeck: { type: 11, content: { operator: 0, set: deck, component: is31 } } # exists
        x: { type: 11, content: { operator: 0, set: seats, component: inDeck } } # exists
    players: [ann, bob]
    expect:
      table: { x: 1 }

  - id: cards/operators/visits-nest-other-way
    title: A visited card is still the input while players are visited inside
    covers: [cards.eval.player-override, cards.eval.visited-card]
    design: ../rules/probe.json
    patch:
      match_flow:
        rank: { type: 6, content: { operator: 2, ident: cards, property: rank } } # property
        sum: { type: 10, content: { operator: 0, lval: rank, rval: 玩家 } } # add
        is31: { type: 14, content: { operator: 0, lval: sum, rval: "31" } } # equal
        atTable: { type: 11, content: { operator: 0, set: seats, component: is31 } } # exists
        x: { type: 11, content: { operator: 0, set: deck, component: atTable } } # exists
    players: [ann, bob]
    expect:
      table: { x: 1 }

  - id: cards/operators/inner-visit-ends
    title: After an inner visit the outer player is current again
    covers: [cards.eval.player-override]
    design: ../rules/probe.json
    patch:
      match_flow:
        inner: { type: 11, content: { operator: 1, set: seats, component: "true" } } # all
        sum: { type: 10, content: { operator: 0, lval: inner, rval: 玩家 } } # add
        isFirst: { type: 14, content: { operator: 0, lval: sum, rval: "+1" } } # equal
        x: { type: 11, content: { operator: 0, set: seats, component: isFirst } } # exists
        y: { type: 11, content: { operator: 1, set: seats, component: isFirst } } # all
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
            rank: { type: 6, content: { operator: 2, ident: cards, property: rank } } # property
            high: { type: 14, content: { operator: 1, lval: rank, rval: "2" } } # greater
            allHigh: { type: 11, content: { operator: 1, set: cards, component: high } } # all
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
            played: { type: 6, content: { operator: 1, ident: A, property: cards } } # property
            rank: { type: 6, content: { operator: 2, ident: cards, property: rank } } # property
            above: { type: 14, content: { operator: 1, lval: rank, rval: rankB } } # greater
            allHigher: { type: 11, content: { operator: 1, set: played, component: above } } # all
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
        settle: { type: 18 } # settle
      end_flow:
        "1": { content: { next: check } }
        seats: { type: 6, content: { operator: 0, ident: table_0, property: 玩家池 } } # property
        seat: { type: 6, content: { operator: 0, ident: 玩家, property: id } } # property
        someoneLater: { type: 11, content: { operator: 0, set: seats, component: seat } } # exists
        check: { type: 16, content: { condition: someoneLater, next_true: win, next_false: lose } } # branch
        lose: { type: 24, content: { result: 0 } } # result
    players: [ann, bob]
    expect:
      status: finished
      settlement_results: { $exact: { ann: 1, bob: 1 } }
