# Node 24 in the match flow. minimal.json has six cards of ranks 1 to 6. Its match flow waits for a choice at `ask`, and
# its end flow gives everyone 1 at `win`.
suite: cards
cases:
  - id: cards/settlement/match-result-restarts
    title: A result in the match flow is recorded, and the match flow starts again
    covers: [cards.settle.result-in-match]
    design: ../rules/minimal.json
    patch:
      match_flow:
        ask: { content: { next: score } }
        score: { type: result, content: { result: 5 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: 1 }
        expect:
          status: running
          active_flow: match
          pending_action: { id: ask }
          settlement_results: { $exact: { ann: 5 } }
          table: { settlement_index: 1 }

  - id: cards/settlement/match-result-for-turn
    title: A result in the match flow goes to the player who has the turn
    covers: [cards.settle.result-in-match]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: setTurn } }
        turn: { type: property, content: { operator: of object, ident: table_0, property: player_index } }
        setTurn: { type: assign, content: { component: turn, rvalue: "2", next: ask } }
        ask: { content: { next: score } }
        score: { type: result, content: { result: 5 } }
    players: [ann, bob, cy]
    steps:
      - do: { player: cy, choice: 1 }
        expect:
          settlement_results: { $exact: { cy: 5 } }
          table: { settlement_index: 1 }

  - id: cards/settlement/match-results-finish
    title: As many results as players finish the game, even if one player got them all
    covers: [cards.settle.result-in-match]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: score } }
        score: { type: result, content: { result: 5 } }
    players: [ann, bob]
    expect:
      status: finished
      settlement_results: { $exact: { ann: 5 } }
      active_flow: match

  - id: cards/settlement/match-result-wraps-index
    title: A result in the match flow wraps settlement_index before raising it
    covers: [cards.settle.result-in-match]
    design: ../rules/minimal.json
    patch:
      match_flow:
        ask: { content: { next: skip } }
        settling: { type: property, content: { operator: of object, ident: table_0, property: settlement_index } }
        skip: { type: assign, content: { component: settling, rvalue: "4", next: score } }
        score: { type: result, content: { result: 5 } }
    players: [ann, bob, cy]
    steps:
      - do: { player: ann, choice: 1 }
        expect:
          status: running
          table: { settlement_index: 2 }

  - id: cards/settlement/match-result-without-players
    title: A result in the match flow fails when there are no players
    covers: [cards.loop.no-players, cards.settle.result-in-match]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: score } }
        score: { type: result, content: { result: 5 } }
    player_count: 2
    players: []
    error: no-players
