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
                "1": { type: method start, content: { next: done } }
                pot: { type: property, content: { operator: of object, ident: table_0, property: pot } }
                done: { type: method return, content: { return: pot } }
      match_flow:
        x: { type: call, content: { object: table_0, method: get } }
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
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: 玩家 } }
      match_flow:
        "1": { content: { next: setTurn } }
        turn: { type: property, content: { operator: of object, ident: table_0, property: player_index } }
        setTurn: { type: assign, content: { component: turn, rvalue: "2", next: storeX } }
        x: { type: call, content: { object: player_1, method: who } }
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
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: 玩家 } }
      match_flow:
        seat: { type: call, content: { object: table_0, method: get } }
        isLast: { type: compare, content: { operator: "=", lval: seat, rval: "+1" } }
        x: { type: exists or all, content: { operator: exists, set: seats, component: isLast } }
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
                "1": { type: method start, content: { next: done } }
                rank: { type: property, content: { operator: over collection, ident: cards, property: rank } }
                done: { type: method return, content: { return: rank } }
      match_flow:
        rank: { type: call, content: { object: table_0, method: get } }
        is30: { type: compare, content: { operator: "=", lval: rank, rval: "30" } }
        x: { type: exists or all, content: { operator: exists, set: deck, component: is30 } }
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
                "1": { type: method start, content: { next: done } }
                deck: { type: property, content: { operator: of object, ident: table_0, property: 卡牌池 } }
                rank: { type: property, content: { operator: over collection, ident: cards, property: rank } }
                same: { type: compare, content: { operator: "=", lval: rank, rval: wanted } }
                found: { type: exists or all, content: { operator: exists, set: deck, component: same } }
                done: { type: method return, content: { return: found } }
      match_flow:
        x: { type: call, content: { object: table_0, method: holds, parameter: [30] } }
        y: { type: call, content: { object: table_0, method: holds, parameter: [35] } }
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
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: cards } }
      cardsets:
        single:
          build_flow:
            counted: { type: call, content: { object: table_0, method: get } }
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
                "1": { type: method start, content: { next: done } }
                either: { type: and or, content: { operator: or, lval: A, rval: B } }
                neither: { type: not, content: { component: either } }
                done: { type: method return, content: { return: neither } }
      cardsets:
        single:
          compare_flow:
            check: { content: { condition: blind } }
            blind: { type: call, content: { object: table_0, method: get } }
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
                "1": { type: method start, content: { next: done } }
                card: { type: element, content: { selection: play, index: "0" } }
                done: { type: method return, content: { return: card } }
      cardsets:
        single:
          compare_flow:
            topA: { type: call, content: { object: table_0, method: top, parameter: [A] } }
            topB: { type: call, content: { object: table_0, method: top, parameter: [B] } }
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
                "1": { type: method start, content: { next: done } }
                seat: { type: property, content: { operator: of object, ident: 玩家, property: id } }
                done: { type: method return, content: { return: seat } }
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
      end_flow:
        "1": { content: { next: check } }
        seat: { type: call, content: { object: table_0, method: get } }
        check: { type: branch, content: { condition: seat, next_true: win, next_false: lose } }
        lose: { type: result, content: { result: 0 } }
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
                "1": { type: method start, content: { next: done } }
                matches: { type: is cardset, content: { card_set: cards, card_rule: single } }
                done: { type: method return, content: { return: matches } }
      cardsets:
        single:
          build_flow:
            check: { content: { condition: unseen } }
            unseen: { type: not, content: { component: given } }
      match_flow:
        x: { type: call, content: { object: table_0, method: ask, parameter: [7] } }
    players: [ann, bob]
    expect:
      table: { x: 1 }
