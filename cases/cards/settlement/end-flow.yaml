# Nodes 18 and 24, and the end flow. minimal.json has six cards of ranks 1 to 6. Its match flow waits for a choice at
# `ask`, and its end flow gives everyone 1 at `win`.
suite: cards
cases:
  - id: cards/settlement/settle-switches-flow
    title: Node 18 leaves the match flow for the end flow, whatever its next
    covers: [cards.node.settle]
    design: ../rules/minimal.json
    patch:
      match_flow:
        ask: { content: { next: settle } }
        settle: { type: settle, content: { next: ask } }
    players: [ann, bob]
    expect:
      active_flow: match
    steps:
      - do: { player: ann, choice: 1 }
        expect:
          active_flow: end
          pending_action: null
          status: finished
          settlement_results: { $exact: { ann: 1, bob: 1 } }

  - id: cards/settlement/settle-resets-index
    title: Node 18 sets settlement_index to 0
    covers: [cards.node.settle]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: skip } }
        settling: { type: property, content: { operator: of object, ident: table_0, property: settlement_index } }
        skip: { type: assign, content: { component: settling, rvalue: "2", next: settle } }
        settle: { type: settle }
    players: [ann, bob]
    expect:
      status: finished
      settlement_results: { $exact: { ann: 1, bob: 1 } }

  - id: cards/settlement/index-does-not-end-match
    title: settlement_index ends nothing while the match flow is active
    covers: [cards.settle.index-ends-game]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: skip } }
        settling: { type: property, content: { operator: of object, ident: table_0, property: settlement_index } }
        skip: { type: assign, content: { component: settling, rvalue: "2", next: ask } }
    players: [ann, bob]
    expect:
      status: running
      pending_action: { id: ask }

  - id: cards/settlement/once-per-seat
    title: The end flow runs once for each seat, in order
    covers: [cards.settle.per-player, cards.eval.current-player]
    note: Each pass appends its seat to the digits of trail.
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
      end_flow:
        "1": { content: { next: record } }
        trail: { type: property, content: { operator: of object, ident: table_0, property: trail } }
        shifted: { type: arithmetic, content: { operator: "*", lval: trail, rval: "10" } }
        longer: { type: arithmetic, content: { operator: "+", lval: shifted, rval: 玩家 } }
        record: { type: assign, content: { component: trail, rvalue: longer, next: win } }
    players: [ann, bob, cy, dee]
    expect:
      table: { trail: 123 }

  - id: cards/settlement/settlement-ignores-turn
    title: The settlement begins at seat 0 whoever has the turn
    covers: [cards.settle.per-player]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: setTurn } }
        turn: { type: property, content: { operator: of object, ident: table_0, property: player_index } }
        setTurn: { type: assign, content: { component: turn, rvalue: "+1", next: settle } }
        settle: { type: settle }
      end_flow:
        "1": { content: { next: check } }
        seat: { type: property, content: { operator: of object, ident: 玩家, property: id } }
        check: { type: branch, content: { condition: seat, next_true: win, next_false: lose } }
        lose: { type: result, content: { result: 0 } }
    players: [ann, bob]
    expect:
      status: finished
      settlement_results: { $exact: { ann: 0, bob: 1 } }

  - id: cards/settlement/result-any-integer
    title: A result is any integer, and each one raises settlement_index
    covers: [cards.node.result, cards.loop.stops-when-settled]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
      end_flow: { win: { content: { result: -40 } } }
    players: [ann, bob, cy]
    expect:
      status: finished
      settlement_results: { $exact: { ann: -40, bob: -40, cy: -40 } }
      table: { settlement_index: 3 }

  - id: cards/settlement/result-without-content
    title: A result node without content records 0
    covers: [cards.node.result]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
      end_flow: { win: { content: null } }
    players: [ann, bob]
    expect:
      status: finished
      settlement_results: { $exact: { ann: 0, bob: 0 } }

  - id: cards/settlement/result-not-reference
    title: A result is never a reference
    covers: [cards.node.result]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
      end_flow:
        seven: { type: integer constant, content: { value: 7 } }
        win: { content: { result: seven } }
    players: [ann, bob]
    expect:
      status: finished
      settlement_results: { $exact: { ann: 0, bob: 0 } }

  - id: cards/settlement/result-ignores-next
    title: A result node does not go on to its next
    covers: [cards.node.result]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
      end_flow:
        win: { content: { next: lose } }
        lose: { type: result, content: { result: 0 } }
    players: [ann, bob]
    expect:
      status: finished
      settlement_results: { $exact: { ann: 1, bob: 1 } }

  - id: cards/settlement/index-at-count-finishes
    title: Setting settlement_index to the number of players finishes the game with no result
    covers: [cards.settle.index-ends-game]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
      end_flow:
        "1": { content: { next: skip } }
        settling: { type: property, content: { operator: of object, ident: table_0, property: settlement_index } }
        skip: { type: assign, content: { component: settling, rvalue: "2", next: win } }
    players: [ann, bob]
    expect:
      status: finished
      settlement_results: {}

  - id: cards/settlement/index-skips-seats
    title: Setting settlement_index to the last seat settles that player alone
    covers: [cards.node.result]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
      end_flow:
        "1": { content: { next: skip } }
        settling: { type: property, content: { operator: of object, ident: table_0, property: settlement_index } }
        skip: { type: assign, content: { component: settling, rvalue: "2", next: win } }
    players: [ann, bob, cy]
    expect:
      status: finished
      settlement_results: { $exact: { cy: 1 } }

  - id: cards/settlement/index-beyond-count
    title: In the end flow a settlement_index past the last seat finishes the game and does not wrap
    covers: [cards.settle.index-ends-game]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
      end_flow:
        "1": { content: { next: skip } }
        settling: { type: property, content: { operator: of object, ident: table_0, property: settlement_index } }
        skip: { type: assign, content: { component: settling, rvalue: "5", next: win } }
    players: [ann, bob]
    expect:
      status: finished
      settlement_results: {}
      table: { settlement_index: 5 }

  - id: cards/settlement/index-negative
    title: A negative settlement_index is seat 0, and the result raises it to 1
    covers: [cards.node.result]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
      end_flow:
        "1": { content: { next: skip } }
        settling: { type: property, content: { operator: of object, ident: table_0, property: settlement_index } }
        skip: { type: assign, content: { component: settling, rvalue: "-5", next: win } }
    players: [ann]
    expect:
      status: finished
      settlement_results: { $exact: { ann: 1 } }
      table: { settlement_index: 1 }

  - id: cards/settlement/restart-replaces-results
    title: Node 18 in the end flow starts again at seat 0, and a new result replaces the old
    covers: [cards.settle.restart, cards.node.result]
    note: ann gets 1. At bob the settlement restarts, and both get 2.
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
      end_flow:
        "1": { content: { next: checkAgain } }
        again: { type: property, content: { operator: of object, ident: table_0, property: again } }
        checkAgain: { type: branch, content: { condition: again, next_true: double, next_false: checkSeat } }
        seat: { type: property, content: { operator: of object, ident: 玩家, property: id } }
        checkSeat: { type: branch, content: { condition: seat, next_true: mark, next_false: win } }
        mark: { type: assign, content: { component: again, rvalue: "true", next: restart } }
        restart: { type: settle }
        double: { type: result, content: { result: 2 } }
    players: [ann, bob]
    expect:
      status: finished
      settlement_results: { $exact: { ann: 2, bob: 2 } }

  - id: cards/settlement/restart-keeps-results
    title: A restarted settlement keeps the results so far
    covers: [cards.settle.restart]
    note: ann gets 1. At bob the settlement restarts, and is then cut short.
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
      end_flow:
        "1": { content: { next: checkAgain } }
        again: { type: property, content: { operator: of object, ident: table_0, property: again } }
        checkAgain: { type: branch, content: { condition: again, next_true: stop, next_false: checkSeat } }
        settling: { type: property, content: { operator: of object, ident: table_0, property: settlement_index } }
        checkSeat: { type: branch, content: { condition: settling, next_true: mark, next_false: win } }
        mark: { type: assign, content: { component: again, rvalue: "true", next: restart } }
        restart: { type: settle }
        stop: { type: assign, content: { component: settling, rvalue: "2", next: win } }
    players: [ann, bob]
    expect:
      status: finished
      settlement_results: { $exact: { ann: 1 } }

  - id: cards/settlement/restart-forever
    title: An end flow that always restarts runs out of steps
    covers: [cards.settle.restart, cards.loop.step-limit]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
      end_flow:
        "1": { content: { next: restart } }
        restart: { type: settle }
    players: [ann, bob]
    error: step-limit

  - id: cards/settlement/end-flow-deals
    title: The end flow can deal, once for each seat
    covers: [cards.settle.per-player, cards.node.deal]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
      end_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, count: 1, next: win }
    players: [ann, bob]
    expect:
      hands: { ann: [card_1, card_3], bob: [card_2, card_4] }

  - id: cards/settlement/end-flow-has-own-nodes
    title: A reference in the end flow does not see the nodes of the match flow
    covers: [cards.eval.unknown-reference]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
        seven: { type: integer constant, content: { value: 7 } }
      end_flow:
        "1": { content: { next: set } }
        target: { type: property, content: { operator: of object, ident: table_0, property: pot } }
        set: { type: assign, content: { component: target, rvalue: seven, next: win } }
    players: [ann, bob]
    expect:
      table: { pot: 0 }

  - id: cards/settlement/end-flow-waits
    title: A wait in the end flow asks the player being settled
    covers: [cards.node.wait-choice, cards.settle.per-player]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
      end_flow:
        "1": { content: { next: checkSeat } }
        seat: { type: property, content: { operator: of object, ident: 玩家, property: id } }
        checkSeat: { type: branch, content: { condition: seat, next_true: confirm, next_false: win } }
        confirm: { type: wait for choice }
    players: [ann, bob]
    expect:
      status: running
      active_flow: end
      pending_action: { id: confirm, player_id: bob }
      settlement_results: { $exact: { ann: 1 } }

  - id: cards/settlement/finished-takes-no-action
    title: A finished game refuses every action
    covers: [cards.loop.stops-when-finished]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: 1 }
        error: no-pending-action
        expect:
          last_action_player_id: null
          status: finished
          settlement_results: { $exact: { ann: 1, bob: 1 } }
