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
        settle: { type: 18, content: { next: ask } } # settle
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
        settling: { type: 6, content: { operator: 0, ident: table_0, property: settlement_index } } # property
        skip: { type: 4, content: { component: settling, rvalue: "2", next: settle } } # assign
        settle: { type: 18 } # settle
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
        settling: { type: 6, content: { operator: 0, ident: table_0, property: settlement_index } } # property
        skip: { type: 4, content: { component: settling, rvalue: "2", next: ask } } # assign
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
        settle: { type: 18 } # settle
      end_flow:
        "1": { content: { next: record } }
        trail: { type: 6, content: { operator: 0, ident: table_0, property: trail } } # property
        shifted: { type: 10, content: { operator: 2, lval: trail, rval: "10" } } # multiply
        longer: { type: 10, content: { operator: 0, lval: shifted, rval: 玩家 } } # add
        record: { type: 4, content: { component: trail, rvalue: longer, next: win } } # assign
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
        turn: { type: 6, content: { operator: 0, ident: table_0, property: player_index } } # property
        setTurn: { type: 4, content: { component: turn, rvalue: "+1", next: settle } } # assign
        settle: { type: 18 } # settle
      end_flow:
        "1": { content: { next: check } }
        seat: { type: 6, content: { operator: 0, ident: 玩家, property: id } } # property
        check: { type: 16, content: { condition: seat, next_true: win, next_false: lose } } # branch
        lose: { type: 24, content: { result: 0 } } # result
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
        settle: { type: 18 } # settle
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
        settle: { type: 18 } # settle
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
        settle: { type: 18 } # settle
      end_flow:
        seven: { type: 8, content: { value: 7 } } # constant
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
        settle: { type: 18 } # settle
      end_flow:
        win: { content: { next: lose } }
        lose: { type: 24, content: { result: 0 } } # result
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
        settle: { type: 18 } # settle
      end_flow:
        "1": { content: { next: skip } }
        settling: { type: 6, content: { operator: 0, ident: table_0, property: settlement_index } } # property
        skip: { type: 4, content: { component: settling, rvalue: "2", next: win } } # assign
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
        settle: { type: 18 } # settle
      end_flow:
        "1": { content: { next: skip } }
        settling: { type: 6, content: { operator: 0, ident: table_0, property: settlement_index } } # property
        skip: { type: 4, content: { component: settling, rvalue: "2", next: win } } # assign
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
        settle: { type: 18 } # settle
      end_flow:
        "1": { content: { next: skip } }
        settling: { type: 6, content: { operator: 0, ident: table_0, property: settlement_index } } # property
        skip: { type: 4, content: { component: settling, rvalue: "5", next: win } } # assign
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
        settle: { type: 18 } # settle
      end_flow:
        "1": { content: { next: skip } }
        settling: { type: 6, content: { operator: 0, ident: table_0, property: settlement_index } } # property
        skip: { type: 4, content: { component: settling, rvalue: "-5", next: win } } # assign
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
        settle: { type: 18 } # settle
      end_flow:
        "1": { content: { next: checkAgain } }
        again: { type: 6, content: { operator: 0, ident: table_0, property: again } } # property
        checkAgain: { type: 16, content: { condition: again, next_true: double, next_false: checkSeat } } # branch
        seat: { type: 6, content: { operator: 0, ident: 玩家, property: id } } # property
        checkSeat: { type: 16, content: { condition: seat, next_true: mark, next_false: win } } # branch
        mark: { type: 4, content: { component: again, rvalue: "true", next: restart } } # assign
        restart: { type: 18 } # settle
        double: { type: 24, content: { result: 2 } } # result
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
        settle: { type: 18 } # settle
      end_flow:
        "1": { content: { next: checkAgain } }
        again: { type: 6, content: { operator: 0, ident: table_0, property: again } } # property
        checkAgain: { type: 16, content: { condition: again, next_true: stop, next_false: checkSeat } } # branch
        settling: { type: 6, content: { operator: 0, ident: table_0, property: settlement_index } } # property
        checkSeat: { type: 16, content: { condition: settling, next_true: mark, next_false: win } } # branch
        mark: { type: 4, content: { component: again, rvalue: "true", next: restart } } # assign
        restart: { type: 18 } # settle
        stop: { type: 4, content: { component: settling, rvalue: "2", next: win } } # assign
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
        settle: { type: 18 } # settle
      end_flow:
        "1": { content: { next: restart } }
        restart: { type: 18 } # settle
    players: [ann, bob]
    error: step-limit

  - id: cards/settlement/end-flow-deals
    title: The end flow can deal, once for each seat
    covers: [cards.settle.per-player, cards.node.deal]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: 18 } # settle
      end_flow:
        "1": { content: { next: deal } }
        deal: { type: 20, count: 1, next: win } # deal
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
        settle: { type: 18 } # settle
        seven: { type: 8, content: { value: 7 } } # constant
      end_flow:
        "1": { content: { next: set } }
        target: { type: 6, content: { operator: 0, ident: table_0, property: pot } } # property
        set: { type: 4, content: { component: target, rvalue: seven, next: win } } # assign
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
        settle: { type: 18 } # settle
      end_flow:
        "1": { content: { next: checkSeat } }
        seat: { type: 6, content: { operator: 0, ident: 玩家, property: id } } # property
        checkSeat: { type: 16, content: { condition: seat, next_true: confirm, next_false: win } } # branch
        confirm: { type: 22 } # wait for a choice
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
        settle: { type: 18 } # settle
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: 1 }
        error: no-pending-action
        expect:
          last_action_player_id: null
          status: finished
          settlement_results: { $exact: { ann: 1, bob: 1 } }
