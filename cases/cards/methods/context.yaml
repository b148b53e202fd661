# What a method takes over from its caller. probe.json stores the values of its nodes x, y and z in the table, where
# each starts at -99. `deck` is six cards of ranks 10 to 60, `seats` is the players, each with a score of 8, and the
# table has a pot of 5.
suite: cards
cases:
  - id: cards/methods/method-sees-game
    title: A method reads its caller's game
    covers: [cards.eval.method-context, cards.eval.live-table]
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
        x: { type: 1, content: { object: table_0, method: get } } # call
    players: [ann, bob]
    expect:
      table: { x: 5 }

  - id: cards/methods/method-current-player
    title: 玩家 in a method is the current player, not the receiver
    covers: [cards.eval.method-context, cards.eval.current-player]
    design: ../rules/probe.json
    patch:
      classes:
        player:
          methods:
            who:
              flow:
                "1": { type: 25, content: { next: done } } # start
                done: { type: 26, content: { return: 玩家 } } # return
      match_flow:
        "1": { content: { next: setTurn } }
        turn: { type: 6, content: { operator: 0, ident: table_0, property: player_index } } # property
        setTurn: { type: 4, content: { component: turn, rvalue: "2", next: storeX } } # assign
        x: { type: 1, content: { object: player_1, method: who } } # call
    players: [ann, bob, cy]
    expect:
      table: { x: 2 }

  - id: cards/methods/method-sees-visited-player
    title: A method sees the player that its caller is visiting
    covers: [cards.eval.method-context, cards.eval.player-override]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            get:
              flow:
                "1": { type: 25, content: { next: done } } # start
                done: { type: 26, content: { return: 玩家 } } # return
      match_flow:
        seat: { type: 1, content: { object: table_0, method: get } } # call
        isLast: { type: 14, content: { operator: 0, lval: seat, rval: "+1" } } # equal
        x: { type: 11, content: { operator: 0, set: seats, component: isLast } } # exists
    players: [ann, bob]
    expect:
      table: { x: 1 }

  - id: cards/methods/method-sees-visited-card
    title: A method sees the card that its caller is visiting
    covers: [cards.eval.method-context, cards.eval.visited-card]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            get:
              flow:
                "1": { type: 25, content: { next: done } } # start
                rank: { type: 6, content: { operator: 2, ident: cards, property: rank } } # property
                done: { type: 26, content: { return: rank } } # return
      match_flow:
        rank: { type: 1, content: { object: table_0, method: get } } # call
        is30: { type: 14, content: { operator: 0, lval: rank, rval: "30" } } # equal
        x: { type: 11, content: { operator: 0, set: deck, component: is30 } } # exists
    players: [ann, bob]
    expect:
      table: { x: 1 }

  - id: cards/methods/visit-keeps-parameters
    title: A method still has its parameter while it visits cards
    covers: [cards.eval.parameters, cards.eval.visited-card]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            holds:
              parameters: { wanted: { type: int } }
              flow:
                "1": { type: 25, content: { next: done } } # start
                deck: { type: 6, content: { operator: 0, ident: table_0, property: 卡牌池 } } # property
                rank: { type: 6, content: { operator: 2, ident: cards, property: rank } } # property
                same: { type: 14, content: { operator: 0, lval: rank, rval: wanted } } # equal
                found: { type: 11, content: { operator: 0, set: deck, component: same } } # exists
                done: { type: 26, content: { return: found } } # return
      match_flow:
        x: { type: 1, content: { object: table_0, method: holds, parameter: [30] } } # call
        y: { type: 1, content: { object: table_0, method: holds, parameter: [35] } } # call
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }

  - id: cards/methods/method-sees-input
    title: A method called from a build flow sees the cards being tested
    covers: [cards.eval.method-context, cards.eval.input-cards]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      classes:
        table:
          methods:
            get:
              flow:
                "1": { type: 25, content: { next: done } } # start
                done: { type: 26, content: { return: cards } } # return
      cardsets:
        single:
          build_flow:
            counted: { type: 1, content: { object: table_0, method: get } } # call
            fits: { content: { lval: counted } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1, card_3] }
        error: no-matching-cardset
      - do: { player: ann, cards: [card_1] }
        expect:
          discard_pile: [card_1]

  - id: cards/methods/method-sees-no-plays
    title: A method called from a compare flow does not see A and B
    covers: [cards.eval.method-context, cards.eval.compared-plays]
    design: ../rules/singles.json
    patch:
      classes:
        table:
          methods:
            get:
              flow:
                "1": { type: 25, content: { next: done } } # start
                either: { type: 12, content: { operator: 1, lval: A, rval: B } } # or
                neither: { type: 13, content: { component: either } } # not
                done: { type: 26, content: { return: neither } } # return
      cardsets:
        single:
          compare_flow:
            check: { content: { condition: blind } }
            blind: { type: 1, content: { object: table_0, method: get } } # call
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/methods/play-as-argument
    title: A compare flow can hand a play to a method
    covers: [cards.eval.parameters]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      classes:
        table:
          methods:
            top:
              parameters: { play: { type: int } }
              flow:
                "1": { type: 25, content: { next: done } } # start
                card: { type: 5, content: { selection: play, index: "0" } } # element
                done: { type: 26, content: { return: card } } # return
      cardsets:
        single:
          compare_flow:
            topA: { type: 1, content: { object: table_0, method: top, parameter: [A] } } # call
            topB: { type: 1, content: { object: table_0, method: top, parameter: [B] } } # call
            higher: { content: { lval: topA, rval: topB } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        error: does-not-beat
      - do: { player: bob, cards: [card_4] }
        expect:
          discard_pile: [card_3, card_4]

  - id: cards/methods/method-in-end-flow
    title: In a method called from the end flow 玩家 is the player being settled
    covers: [cards.eval.method-context, cards.settle.per-player]
    design: ../rules/minimal.json
    patch:
      classes:
        table:
          methods:
            get:
              flow:
                "1": { type: 25, content: { next: done } } # start
                seat: { type: 6, content: { operator: 0, ident: 玩家, property: id } } # property
                done: { type: 26, content: { return: seat } } # return
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: 18 } # settle
      end_flow:
        "1": { content: { next: check } }
        seat: { type: 1, content: { object: table_0, method: get } } # call
        check: { type: 16, content: { condition: seat, next_true: win, next_false: lose } } # branch
        lose: { type: 24, content: { result: 0 } } # result
    players: [ann, bob]
    expect:
      status: finished
      settlement_results: { $exact: { ann: 0, bob: 1 } }

  - id: cards/methods/build-flow-has-no-parameters
    title: A build flow asked by a method does not see its parameters
    covers: [cards.eval.parameters, cards.node.is-cardset]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            ask:
              parameters: { given: { type: int } }
              flow:
                "1": { type: 25, content: { next: done } } # start
                matches: { type: 15, content: { card_set: cards, card_rule: single } } # is a cardset
                done: { type: 26, content: { return: matches } } # return
      cardsets:
        single:
          build_flow:
            check: { content: { condition: unseen } }
            unseen: { type: 13, content: { component: given } } # not
      match_flow:
        x: { type: 1, content: { object: table_0, method: ask, parameter: [7] } } # call
    players: [ann, bob]
    expect:
      table: { x: 1 }
