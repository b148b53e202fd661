# Defects of the original in judging a play, each followed by the nearest case that it does not touch. In singles.json
# card_N has rank N: ann holds 1, 3 and 5, and bob 2, 4 and 6. They take turns at `play`, and a higher single beats a
# lower one.
suite: cards
cases:
  - id: cards/quirks/leader-not-freed
    title: After everyone else has passed, the leader still cannot play a lower card
    covers: [cards.quirk.leader-not-freed]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [] }
      - do: { player: ann, cards: [card_1] }
        error: does-not-beat

  - id: cards/quirks/leader-keeps-cardset
    title: After everyone else has passed, the leader still cannot change to another cardset
    covers: [cards.quirk.leader-not-freed]
    design: ../rules/groups.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [] }
      - do: { player: ann, cards: [card_3, card_5] }
        error: does-not-beat

  - id: cards/quirks/follower-not-freed
    title: A player whose play was answered must beat the answer
    covers: [cards.play.must-beat]
    contrasts: [cards.quirk.leader-not-freed]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_4] }
      - do: { player: ann, cards: [card_1] }
        error: does-not-beat

  - id: cards/quirks/refusal-sets-last-player
    title: A refused play names its player as the last to act, beside the other player's cards
    covers: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        error: does-not-beat
        expect:
          last_action_player_id: bob
          last_action_cards: [card_3]

  - id: cards/quirks/refused-pass-sets-last-player
    title: A refused pass names its player as the last to act
    covers: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [] }
        error: cannot-pass
        expect:
          last_action_player_id: ann

  - id: cards/quirks/out-of-turn-keeps-last-player
    title: An action out of turn does not name its player as the last to act
    covers: [cards.action.owner]
    contrasts: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: eve, cards: [card_2] }
        error: not-your-turn
        expect:
          last_action_player_id: ann

  - id: cards/quirks/ten-before-two
    title: Cardset "10" is tried before cardset "2"
    covers: [cards.quirk.cardset-id-order]
    design: ../rules/singles.json
    patch:
      cardsets:
        single: null
        "2":
          name: "Never beats"
          build_flow:
            "1": { type: build start, content: { next: "yes" } }
            "yes": { type: build result, content: { result: 1 } }
        "10":
          name: "Always beats"
          build_flow:
            "1": { type: build start, content: { next: "yes" } }
            "yes": { type: build result, content: { result: 1 } }
          compare_flow:
            "1": { type: compare start, content: { next: verdict } }
            verdict: { type: compare result, content: { result: 0 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/quirks/capital-before-small
    title: Cardset Z is tried before cardset a
    covers: [cards.quirk.cardset-id-order]
    design: ../rules/singles.json
    patch:
      cardsets:
        single: null
        a:
          name: "Never beats"
          build_flow:
            "1": { type: build start, content: { next: "yes" } }
            "yes": { type: build result, content: { result: 1 } }
        Z:
          name: "Always beats"
          build_flow:
            "1": { type: build start, content: { next: "yes" } }
            "yes": { type: build result, content: { result: 1 } }
          compare_flow:
            "1": { type: compare start, content: { next: verdict } }
            verdict: { type: compare result, content: { result: 0 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/quirks/ids-by-code-point
    title: Cardset ids are ordered by code point, not by UTF-16 unit
    covers: [cards.quirk.cardset-id-order]
    note: Ａ is U+FF21. The playing card U+1F0A1 begins with the lower unit D83C in UTF-16.
    design: ../rules/singles.json
    patch:
      cardsets:
        single: null
        "🂡":
          name: "Never beats"
          build_flow:
            "1": { type: build start, content: { next: "yes" } }
            "yes": { type: build result, content: { result: 1 } }
        "Ａ":
          name: "Always beats"
          build_flow:
            "1": { type: build start, content: { next: "yes" } }
            "yes": { type: build result, content: { result: 1 } }
          compare_flow:
            "1": { type: compare start, content: { next: verdict } }
            verdict: { type: compare result, content: { result: 0 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/quirks/prefix-before-longer
    title: Cardset "2" is tried before "20", but "20" before "3"
    covers: [cards.quirk.cardset-id-order]
    design: ../rules/singles.json
    patch:
      cardsets:
        single: null
        "3":
          name: "Never beats"
          build_flow:
            "1": { type: build start, content: { next: "yes" } }
            "yes": { type: build result, content: { result: 1 } }
        "20":
          name: "Always beats"
          build_flow:
            "1": { type: build start, content: { next: "yes" } }
            "yes": { type: build result, content: { result: 1 } }
          compare_flow:
            "1": { type: compare start, content: { next: verdict } }
            verdict: { type: compare result, content: { result: 0 } }
        "2":
          name: Double
          build_flow:
            "1": { type: build start, content: { next: check } }
            count: { type: size, content: { selection: cards } }
            fits: { type: compare, content: { operator: "=", lval: count, rval: "2" } }
            check: { type: branch, content: { condition: fits, next_true: "yes", next_false: "no" } }
            "yes": { type: build result, content: { result: 1 } }
            "no": { type: build result, content: { result: 0 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2, card_4] }
        error: does-not-beat
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/quirks/shorter-id-first
    title: Cardset run is tried before cardset runs, though it is declared after it
    covers: [cards.quirk.cardset-id-order]
    design: ../rules/singles.json
    patch:
      cardsets:
        single: null
        runs:
          name: "Never beats"
          build_flow:
            "1": { type: build start, content: { next: "yes" } }
            "yes": { type: build result, content: { result: 1 } }
        run:
          name: "Always beats"
          build_flow:
            "1": { type: build start, content: { next: "yes" } }
            "yes": { type: build result, content: { result: 1 } }
          compare_flow:
            "1": { type: compare start, content: { next: verdict } }
            verdict: { type: compare result, content: { result: 0 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/quirks/two-before-three
    title: Cardset "2" is tried before cardset "3"
    covers: [cards.play.first-match]
    contrasts: [cards.quirk.cardset-id-order]
    design: ../rules/singles.json
    patch:
      cardsets:
        single: null
        "2":
          name: "Always beats"
          build_flow:
            "1": { type: build start, content: { next: "yes" } }
            "yes": { type: build result, content: { result: 1 } }
          compare_flow:
            "1": { type: compare start, content: { next: verdict } }
            verdict: { type: compare result, content: { result: 0 } }
        "3":
          name: "Never beats"
          build_flow:
            "1": { type: build start, content: { next: "yes" } }
            "yes": { type: build result, content: { result: 1 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/quirks/no-space-reads-nothing
    title: 牌型A and 牌型B of node 29, as the editor writes them, are None, so a higher card is refused
    covers: [cards.quirk.keyword-space]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          compare_flow:
            playA: { type: property, content: { operator: of result, ident: "1", property: 牌型A } }
            playB: { type: property, content: { operator: of result, ident: "1", property: 牌型B } }
            cardA: { content: { selection: playA } }
            cardB: { content: { selection: playB } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_4] }
        error: does-not-beat

  - id: cards/quirks/no-space-property
    title: 牌型A.f of node 29 is None
    covers: [cards.quirk.keyword-space]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow: { "yes": { content: { properties: { weight: 7 } } } }
          compare_flow:
            weight: { type: property, content: { operator: of result, ident: "1", property: 牌型A.weight } }
            check: { content: { condition: weight } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_4] }
        error: does-not-beat

  - id: cards/quirks/no-space-keyword
    title: 牌型A is no keyword
    covers: [cards.quirk.keyword-space]
    design: ../rules/singles.json
    patch: { cardsets: { single: { compare_flow: { check: { content: { condition: 牌型A } } } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_4] }
        error: does-not-beat

  - id: cards/quirks/space-reads-plays
    title: 牌型 A and 牌型 B of node 29 are the two plays
    covers: [cards.node.access-result, cards.eval.compared-plays]
    contrasts: [cards.quirk.keyword-space]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          compare_flow:
            playA: { type: property, content: { operator: of result, ident: "1", property: "牌型 A" } }
            playB: { type: property, content: { operator: of result, ident: "1", property: "牌型 B" } }
            cardA: { content: { selection: playA } }
            cardB: { content: { selection: playB } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        error: does-not-beat
      - do: { player: bob, cards: [card_4] }
        expect:
          discard_pile: [card_3, card_4]

  - id: cards/quirks/space-keywords
    title: 牌型 A and 牌型 B are keywords for the two plays
    covers: [cards.eval.compared-plays]
    contrasts: [cards.quirk.keyword-space]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          compare_flow: { cardA: { content: { selection: "牌型 A" } }, cardB: { content: { selection: "牌型 B" } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        error: does-not-beat
      - do: { player: bob, cards: [card_4] }
        expect:
          discard_pile: [card_3, card_4]

  - id: cards/quirks/build-sees-no-table
    title: A build flow reads every table property as 0
    covers: [cards.quirk.cardset-flows-see-no-game]
    design: ../rules/singles.json
    patch:
      classes: { table: { user_properties: { pot: { type: int, default: 5 } } } }
      cardsets:
        single:
          build_flow:
            pot: { type: property, content: { operator: of object, ident: table_0, property: pot } }
            unseen: { type: not, content: { component: pot } }
            check: { content: { condition: unseen } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          discard_pile: [card_1]
          table: { pot: 5 }

  - id: cards/quirks/compare-sees-no-game
    title: A compare flow sees no players, no cards and no last action
    covers: [cards.quirk.cardset-flows-see-no-game]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          compare_flow:
            seats: { type: property, content: { operator: of object, ident: table_0, property: 玩家池 } }
            held: { type: property, content: { operator: of object, ident: card_6, property: rank } }
            last: { type: wait for cards, content: {} }
            either: { type: and or, content: { operator: or, lval: seats, rval: held } }
            seen: { type: and or, content: { operator: or, lval: either, rval: last } }
            unseen: { type: not, content: { component: seen } }
            check: { content: { condition: unseen } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/quirks/build-has-no-current-player
    title: Asking for 玩家 in a build flow refuses the play
    covers: [cards.quirk.cardset-flows-see-no-game]
    design: ../rules/singles.json
    patch: { cardsets: { single: { build_flow: { check: { content: { condition: 玩家 } } } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        error: no-players

  - id: cards/quirks/build-finds-no-other-card
    title: Node 15 in a build flow does not find a card that is not being played
    covers: [cards.quirk.cardset-flows-see-no-game]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow:
            other: { type: is cardset, content: { card_set: "card_6|", card_rule: single } }
            check: { content: { condition: other } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        error: unknown-card

  - id: cards/quirks/asked-build-sees-no-game
    title: A build flow sees no game when node 15 runs it from the match flow
    covers: [cards.quirk.cardset-flows-see-no-game]
    design: ../rules/probe.json
    patch:
      cardsets:
        single:
          build_flow:
            deck: { type: property, content: { operator: of object, ident: table_0, property: 卡牌池 } }
            score: { type: property, content: { operator: of object, ident: player_0, property: score } }
            seen: { type: and or, content: { operator: or, lval: deck, rval: score } }
            unseen: { type: not, content: { component: seen } }
            check: { content: { condition: unseen } }
      match_flow:
        x: { type: is cardset, content: { card_set: deck, card_rule: single } }
    players: [ann, bob]
    expect:
      table: { x: 1 }

  - id: cards/quirks/method-of-build-sees-no-game
    title: A method called from a build flow sees no game either
    covers: [cards.quirk.cardset-flows-see-no-game]
    design: ../rules/singles.json
    patch:
      classes:
        table:
          user_properties: { pot: { type: int, default: 5 } }
          methods:
            get:
              flow:
                "1": { type: method start, content: { next: done } }
                pot: { type: property, content: { operator: of object, ident: table_0, property: pot } }
                unseen: { type: not, content: { component: pot } }
                done: { type: method return, content: { return: unseen } }
      cardsets:
        single:
          build_flow:
            unseen: { type: call, content: { object: table_0, method: get } }
            check: { content: { condition: unseen } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          discard_pile: [card_1]

  - id: cards/quirks/match-flow-sees-table
    title: The match flow reads the table after a play
    covers: [cards.eval.live-table]
    contrasts: [cards.quirk.cardset-flows-see-no-game]
    design: ../rules/singles.json
    patch:
      classes: { table: { user_properties: { pot: { type: int, default: 5 } } } }
      match_flow:
        play: { content: { next: check } }
        pot: { type: property, content: { operator: of object, ident: table_0, property: pot } }
        check: { type: branch, content: { condition: pot, next_true: passTurn, next_false: play } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          pending_action: { player_id: bob }
