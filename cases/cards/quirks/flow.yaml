# Defects of the original in running a flow, each followed by the nearest case that it does not touch.
# ../spec/defects.md describes them. minimal.json has six cards of ranks 1 to 6. Its match flow waits for a choice at
# `ask`, and its end flow gives everyone 1 at `win`.
suite: cards
cases:
  - id: cards/quirks/shuffle-reverses
    title: A shuffle reverses the deck
    covers: [cards.quirk.shuffle-reverses]
    design: ../rules/minimal.json
    patch:
      classes:
        card: { default_properties: { rank: { config: [{ value: 5 }, { value: 9 }, { value: 2 }, { value: 7 }] } } }
      match_flow:
        "1": { content: { next: shuffle } }
        shuffle: { type: shuffle, content: { next: ask } }
    players: [ann, bob]
    expect:
      deck: [card_4, card_3, card_2, card_1]

  - id: cards/quirks/two-shuffles-restore
    title: A second shuffle restores the deck
    covers: [cards.quirk.shuffle-reverses]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: shuffle } }
        shuffle: { type: shuffle, content: { next: ask } }
        ask: { content: { next: shuffle } }
    players: [ann, bob]
    expect:
      deck: [card_6, card_5, card_4, card_3, card_2, card_1]
    steps:
      - do: { player: ann, choice: 1 }
        expect:
          deck: [card_1, card_2, card_3, card_4, card_5, card_6]

  - id: cards/quirks/shuffle-of-one-card
    title: A shuffle of one card leaves it in the deck
    covers: [cards.node.shuffle]
    contrasts: [cards.quirk.shuffle-reverses]
    design: ../rules/minimal.json
    patch:
      classes: { card: { default_properties: { rank: { config: [{ value: 5 }] } } } }
      match_flow:
        "1": { content: { next: shuffle } }
        shuffle: { type: shuffle, content: { next: ask } }
    players: [ann, bob]
    expect:
      deck: [card_1]
      pending_action: { id: ask }

  - id: cards/quirks/turn-holder-ignored
    title: Writing 本轮应出牌者 leaves the turn where it was
    covers: [cards.quirk.turn-holder-ignored]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        target: { type: property, content: { operator: of object, ident: table_0, property: 本轮应出牌者 } }
        set: { type: assign, content: { component: target, rvalue: "+1", next: ask } }
    players: [ann, bob]
    expect:
      table: { 本轮应出牌者: 1 }
      pending_action: { player_id: ann }

  - id: cards/quirks/player-index-moves-turn
    title: Writing player_index moves the turn
    covers: [cards.loop.turn-index]
    contrasts: [cards.quirk.turn-holder-ignored]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        target: { type: property, content: { operator: of object, ident: table_0, property: player_index } }
        set: { type: assign, content: { component: target, rvalue: "+1", next: ask } }
    players: [ann, bob]
    expect:
      pending_action: { player_id: bob }

  - id: cards/quirks/choice-not-offered
    title: A choice that was not offered is accepted
    covers: [cards.quirk.choice-unchecked]
    design: ../rules/minimal.json
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: -77 }
        expect:
          table: { 用户做出的选择: -77 }

  - id: cards/quirks/choice-offered
    title: A choice that was offered is accepted
    covers: [cards.action.choice]
    contrasts: [cards.quirk.choice-unchecked]
    design: ../rules/minimal.json
    patch:
      match_flow: { ask: { content: { options: [{ display: "1", value: 1 }, { display: "-77", value: -77 }] } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: -77 }
        expect:
          table: { 用户做出的选择: -77 }

  - id: cards/quirks/call-step-skipped
    title: A call placed as a step is skipped, even if its method does not exist
    covers: [cards.quirk.call-statement-skipped]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: call } }
        call: { type: call, content: { object: table_0, method: absent, next: ask } }
    players: [ann, bob]
    expect:
      pending_action: { id: ask }

  - id: cards/quirks/call-value-runs
    title: The same call as a condition is made, and fails
    covers: [cards.node.call-unknown]
    contrasts: [cards.quirk.call-statement-skipped]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: check } }
        call: { type: call, content: { object: table_0, method: absent } }
        check: { type: branch, content: { condition: call, next_true: ask, next_false: ask } }
    players: [ann, bob]
    error: unknown-method

  - id: cards/quirks/sort-step-ignored
    title: A sort placed as a step leaves the deck in its order
    covers: [cards.quirk.sort-statement-ignored]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: sort } }
        deck: { type: property, content: { operator: of object, ident: table_0, property: 卡牌池 } }
        sort: { type: sort, content: { selection: deck, properties: [{ name: rank, order: 0 }], next: ask } }
    players: [ann, bob]
    expect:
      deck: [card_1, card_2, card_3, card_4, card_5, card_6]
      pending_action: { id: ask }

  - id: cards/quirks/sort-value-sorts
    title: The same sort as a value yields the sorted cards
    covers: [cards.node.sort]
    contrasts: [cards.quirk.sort-statement-ignored]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        target: { type: property, content: { operator: of object, ident: table_0, property: top } }
        set: { type: assign, content: { component: target, rvalue: top, next: ask } }
        deck: { type: property, content: { operator: of object, ident: table_0, property: 卡牌池 } }
        sort: { type: sort, content: { selection: deck, properties: [{ name: rank, order: 0 }] } }
        top: { type: element, content: { selection: sort, index: "0" } }
    players: [ann, bob]
    expect:
      table: { top: 6 }

  - id: cards/quirks/assign-to-current-player
    title: 玩家 cannot be assigned to
    covers: [cards.quirk.current-player-not-target]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        target: { type: property, content: { operator: of object, ident: 玩家, property: score } }
        set: { type: assign, content: { component: target, rvalue: "7", next: ask } }
    players: [ann, bob]
    error: assign-unknown-object

  - id: cards/quirks/call-on-current-player
    title: A method cannot be called on 玩家
    covers: [cards.quirk.current-player-not-target]
    design: ../rules/minimal.json
    patch:
      classes:
        player:
          methods:
            get:
              flow:
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: "true" } }
      match_flow:
        "1": { content: { next: check } }
        call: { type: call, content: { object: 玩家, method: get } }
        check: { type: branch, content: { condition: call, next_true: ask, next_false: ask } }
    players: [ann, bob]
    error: unknown-object

  - id: cards/quirks/assign-to-current-seat
    title: The current player can be assigned to as player_N
    covers: [cards.node.assign]
    contrasts: [cards.quirk.current-player-not-target]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        target: { type: property, content: { operator: of object, ident: player_0, property: score } }
        set: { type: assign, content: { component: target, rvalue: "7", next: ask } }
    players: [ann, bob]
    expect:
      players: [{ properties: { score: 7 } }, { properties: {} }]

  - id: cards/quirks/end-wait-gets-stuck
    title: A wait in the end flow cannot resume if the match flow has no node of its id
    covers: [cards.quirk.end-wait-resumes-in-match]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
      end_flow:
        "1": { content: { next: confirm } }
        confirm: { type: wait for choice, content: { options: [{ display: "1", value: 1 }], next: win } }
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: 1 }
        error: node-not-found
      - do: { player: ann, choice: 1 }
        error: no-pending-action
        expect:
          status: running
          active_flow: end
          settlement_results: {}

  - id: cards/quirks/end-wait-takes-match-next
    title: A wait in the end flow goes to the next of the match flow's node of its id
    covers: [cards.quirk.end-wait-resumes-in-match]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
        confirm: { type: integer constant, content: { value: 0, next: lose } }
        lose: { type: integer constant, content: { value: 0 } }
      end_flow:
        "1": { content: { next: confirm } }
        confirm: { type: wait for choice, content: { options: [{ display: "1", value: 1 }], next: win } }
        lose: { type: result, content: { result: -1 } }
    players: [ann]
    steps:
      - do: { player: ann, choice: 1 }
        expect:
          status: finished
          settlement_results: { $exact: { ann: -1 } }

  - id: cards/quirks/end-wait-repeats
    title: A wait in the end flow asks again if the match flow's node of its id has no next
    covers: [cards.quirk.end-wait-resumes-in-match]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
        confirm: { type: integer constant, content: { value: 0 } }
      end_flow:
        "1": { content: { next: confirm } }
        confirm: { type: wait for choice, content: { options: [{ display: "1", value: 1 }], next: win } }
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: 1 }
        expect:
          pending_action: { id: confirm, player_id: ann }
          last_action_player_id: ann
          settlement_results: {}

  - id: cards/quirks/end-wait-next-not-in-end
    title: A wait in the end flow fails if the match flow's next is no node of the end flow
    covers: [cards.quirk.end-wait-resumes-in-match]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
        confirm: { type: integer constant, content: { value: 0, next: ask } }
      end_flow:
        "1": { content: { next: confirm } }
        confirm: { type: wait for choice, content: { options: [{ display: "1", value: 1 }], next: win } }
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: 1 }
        error: node-not-found

  - id: cards/quirks/match-wait-before-settling
    title: A wait just before the settlement resumes at its own next
    covers: [cards.action.resumes]
    contrasts: [cards.quirk.end-wait-resumes-in-match]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: confirm } }
        confirm: { type: wait for choice, content: { options: [{ display: "1", value: 1 }], next: settle } }
        settle: { type: settle }
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: 1 }
        expect:
          status: finished
          settlement_results: { $exact: { ann: 1, bob: 1 } }
