# Whose turn it is, how long a run may be, and what a failed run leaves. minimal.json has six cards of ranks 1 to 6. Its
# match flow waits for a choice at `ask`, and its end flow gives everyone 1 at `win`.
suite: cards
cases:
  - id: cards/flow/turn-follows-index
    title: player_index gives the seat that is asked
    covers: [cards.loop.turn-index]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: setTurn } }
        turn: { type: property, content: { operator: of object, ident: table_0, property: player_index } }
        setTurn: { type: assign, content: { component: turn, rvalue: "2", next: ask } }
    players: [ann, bob, cy]
    expect:
      pending_action: { player_id: cy }

  - id: cards/flow/turn-does-not-advance
    title: The engine never passes the turn by itself
    covers: [cards.loop.turn-index]
    design: ../rules/minimal.json
    patch:
      match_flow:
        ask: { content: { next: again } }
        again: { type: wait for choice }
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: 1 }
        expect:
          pending_action: { id: again, player_id: ann }
          table: { player_index: 0 }

  - id: cards/flow/turn-wraps-at-count
    title: A player_index equal to the number of players is seat 0
    covers: [cards.loop.turn-wraps]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: setTurn } }
        turn: { type: property, content: { operator: of object, ident: table_0, property: player_index } }
        setTurn: { type: assign, content: { component: turn, rvalue: "3", next: ask } }
    players: [ann, bob, cy]
    expect:
      pending_action: { player_id: ann }
      table: { player_index: 3 }

  - id: cards/flow/turn-wraps-beyond-count
    title: A large player_index is taken modulo the number of players
    covers: [cards.loop.turn-wraps]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: setTurn } }
        turn: { type: property, content: { operator: of object, ident: table_0, property: player_index } }
        setTurn: { type: assign, content: { component: turn, rvalue: "7", next: ask } }
    players: [ann, bob, cy]
    expect:
      pending_action: { player_id: bob }

  - id: cards/flow/turn-negative
    title: A negative player_index is seat 0, not a seat counted from the end
    covers: [cards.loop.turn-wraps]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: setTurn } }
        turn: { type: property, content: { operator: of object, ident: table_0, property: player_index } }
        setTurn: { type: assign, content: { component: turn, rvalue: "-1", next: ask } }
    players: [ann, bob, cy]
    expect:
      pending_action: { player_id: ann }
      table: { player_index: -1 }

  - id: cards/flow/wait-without-players
    title: A wait fails when there is nobody to ask
    covers: [cards.loop.no-players]
    design: ../rules/minimal.json
    player_count: 2
    players: []
    error: no-players

  - id: cards/flow/run-of-1000-steps
    title: A run may wait on its 1000th step
    covers: [cards.loop.step-limit]
    note: The start, 499 laps of two steps, and the wait. Nodes evaluated as values are not steps.
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: count } }
        laps: { type: property, content: { operator: of object, ident: table_0, property: laps } }
        nextLap: { type: arithmetic, content: { operator: "+", lval: laps, rval: "+1" } }
        count: { type: assign, content: { component: laps, rvalue: nextLap, next: check } }
        more: { type: compare, content: { operator: "<", lval: laps, rval: "499" } }
        check: { type: branch, content: { condition: more, next_true: count, next_false: ask } }
    players: [ann, bob]
    expect:
      pending_action: { id: ask }
      table: { laps: 499 }

  - id: cards/flow/run-of-1001-steps
    title: A run that would wait on its 1001st step fails
    covers: [cards.loop.step-limit]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: extra } }
        extra: { type: match start, content: { next: count } }
        laps: { type: property, content: { operator: of object, ident: table_0, property: laps } }
        nextLap: { type: arithmetic, content: { operator: "+", lval: laps, rval: "+1" } }
        count: { type: assign, content: { component: laps, rvalue: nextLap, next: check } }
        more: { type: compare, content: { operator: "<", lval: laps, rval: "499" } }
        check: { type: branch, content: { condition: more, next_true: count, next_false: ask } }
    players: [ann, bob]
    error: step-limit

  - id: cards/flow/finish-on-step-1000
    title: A run may finish the game on its 1000th step
    covers: [cards.loop.step-limit, cards.loop.stops-when-settled]
    note: The start, 498 laps of two steps, the settle node and the two nodes of the end flow.
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: count } }
        laps: { type: property, content: { operator: of object, ident: table_0, property: laps } }
        nextLap: { type: arithmetic, content: { operator: "+", lval: laps, rval: "+1" } }
        count: { type: assign, content: { component: laps, rvalue: nextLap, next: check } }
        more: { type: compare, content: { operator: "<", lval: laps, rval: "498" } }
        check: { type: branch, content: { condition: more, next_true: count, next_false: settle } }
        settle: { type: settle }
    players: [ann]
    expect:
      status: finished
      settlement_results: { $exact: { ann: 1 } }

  - id: cards/flow/settlement-shares-the-run
    title: The steps of the end flow count in the run that reached it
    covers: [cards.loop.step-limit]
    note: The same rule finishes with one player. A second needs two more steps.
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: count } }
        laps: { type: property, content: { operator: of object, ident: table_0, property: laps } }
        nextLap: { type: arithmetic, content: { operator: "+", lval: laps, rval: "+1" } }
        count: { type: assign, content: { component: laps, rvalue: nextLap, next: check } }
        more: { type: compare, content: { operator: "<", lval: laps, rval: "498" } }
        check: { type: branch, content: { condition: more, next_true: count, next_false: settle } }
        settle: { type: settle }
    players: [ann, bob]
    error: step-limit

  - id: cards/flow/each-run-counts-afresh
    title: Each action begins a run with a new 1000 steps
    covers: [cards.loop.step-limit]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: count } }
        laps: { type: property, content: { operator: of object, ident: table_0, property: laps } }
        nextLap: { type: arithmetic, content: { operator: "+", lval: laps, rval: "+1" } }
        count: { type: assign, content: { component: laps, rvalue: nextLap, next: check } }
        more: { type: compare, content: { operator: "<", lval: laps, rval: "499" } }
        check: { type: branch, content: { condition: more, next_true: count, next_false: ask } }
        ask: { content: { next: reset } }
        reset: { type: assign, content: { component: laps, rvalue: "0", next: count } }
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: 1 }
        expect:
          pending_action: { id: ask }
          last_action_player_id: ann

  - id: cards/flow/endless-loop
    title: A loop without a wait fails
    covers: [cards.loop.step-limit]
    design: ../rules/minimal.json
    patch: { match_flow: { "1": { content: { next: "1" } } } }
    players: [ann, bob]
    error: step-limit

  - id: cards/flow/failed-run-is-stuck
    title: After a failed run nothing is pending, and what the run did stays done
    covers: [cards.loop.failure-keeps-state]
    note: The assignment takes effect before its missing next is noticed.
    design: ../rules/minimal.json
    patch:
      match_flow:
        ask: { content: { next: mark } }
        flag: { type: property, content: { operator: of object, ident: table_0, property: flag } }
        mark: { type: assign, content: { component: flag, rvalue: "7" } }
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: 2 }
        error: missing-next
      - do: { player: ann, choice: 1 }
        error: no-pending-action
        expect:
          status: running
          pending_action: null
          table: { flag: 7, 用户做出的选择: 2 }

  - id: cards/flow/failed-deal-keeps-cards
    title: Cards dealt before the deck ran out stay dealt
    covers: [cards.loop.failure-keeps-state, cards.node.deal-exhausted]
    design: ../rules/minimal.json
    patch:
      classes: { card: { default_properties: { rank: { config: [{ value: 1 }, { value: 2 }, { value: 3 }] } } } }
      match_flow:
        ask: { content: { next: deal } }
        deal: { type: deal, count: 2, next: ask }
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: 1 }
        error: no-card-to-deal
      - do: { player: ann, choice: 1 }
        error: no-pending-action
        expect:
          deck: []
          hands: { ann: [card_1, card_3], bob: [card_2] }
          players: [{ properties: { 手牌数: 2 } }, { properties: { 手牌数: 1 } }]

  - id: cards/flow/failed-run-keeps-play
    title: A play stays played when the run after it fails
    covers: [cards.loop.failure-keeps-state]
    design: ../rules/singles.json
    patch: { match_flow: { passTurn: { content: { next: null } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
        error: missing-next
      - do: { player: bob, cards: [card_4] }
        error: no-pending-action
        expect:
          discard_pile: [card_3]
          last_action_player_id: ann
