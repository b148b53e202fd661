# Waiting for a choice, and answering. minimal.json has six cards of ranks 1 to 6. Its match flow waits for a choice at
# `ask`, and its end flow gives everyone 1 at `win`.
suite: cards
cases:
  - id: cards/actions/wait-for-choice
    title: Node 22 asks the current player for a choice
    covers: [cards.node.wait-choice]
    design: ../rules/minimal.json
    patch: { match_flow: { ask: { content: null } } }
    players: [ann, bob]
    expect:
      pending_action: { id: ask, player_id: ann, component_type: 22, timer: 30, options: [] }

  - id: cards/actions/choice-stored
    title: A choice is stored in the table as 用户做出的选择
    covers: [cards.action.choice]
    design: ../rules/minimal.json
    players: [ann, bob]
    expect:
      table: { 用户做出的选择: { $absent: true } }
    steps:
      - do: { player: ann, choice: 2 }
        expect:
          table: { 用户做出的选择: 2 }
          last_action_player_id: ann
      - do: { player: ann, choice: 1 }
        expect:
          table: { 用户做出的选择: 1 }

  - id: cards/actions/choice-zero
    title: 0 is a choice like any other
    covers: [cards.action.choice]
    design: ../rules/minimal.json
    patch: { match_flow: { ask: { content: { options: [{ display: "0", value: 0 }] } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: 0 }
        expect:
          table: { 用户做出的选择: 0 }

  - id: cards/actions/choice-resumes
    title: An answer resumes at the wait node's next
    covers: [cards.action.resumes]
    design: ../rules/minimal.json
    patch:
      match_flow:
        ask: { content: { next: other } }
        other: { type: wait for cards }
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: 1 }
        expect:
          pending_action: { id: other }

  - id: cards/actions/wait-repeats
    title: A wait node without a next asks again
    covers: [cards.action.repeats-without-next]
    design: ../rules/minimal.json
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: 1 }
        expect:
          pending_action: { id: ask, player_id: ann }
          last_action_player_id: ann

  - id: cards/actions/choice-missing
    title: Cards are no answer to a choice, and the refusal changes nothing
    covers: [cards.action.choice-required]
    design: ../rules/minimal.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        error: missing-choice
        expect:
          pending_action: { id: ask }
          last_action_player_id: null

  - id: cards/actions/choice-null
    title: A null choice is a missing one
    covers: [cards.action.choice-required]
    design: ../rules/minimal.json
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: null }
        error: missing-choice
        expect:
          pending_action: { id: ask }

  - id: cards/actions/choice-ignores-cards
    title: Cards sent with a choice are ignored
    covers: [cards.action.choice]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, count: 1, next: ask }
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: 2, cards: [card_1] }
        expect:
          hands: { ann: [card_1] }
          last_action_cards: []
          table: { 用户做出的选择: 2 }

  - id: cards/actions/choice-clears-last-cards
    title: A choice empties last_action_cards and keeps the last successful play
    covers: [cards.action.last-action]
    design: ../rules/singles.json
    patch:
      match_flow:
        play: { content: { next: ask } }
        ask: { type: wait for choice, content: { options: [{ display: "1", value: 1 }], next: passTurn } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          last_action_cards: [card_1]
      - do: { player: ann, choice: 1 }
        expect:
          last_action_cards: []
          last_successful_play: { cards: [card_1] }

  - id: cards/actions/choice-clears-skipped
    title: A choice after a pass sets last_action_skipped to false
    covers: [cards.action.last-action]
    design: ../rules/singles.json
    patch:
      match_flow:
        play: { content: { next: ask } }
        ask: { type: wait for choice, content: { options: [{ display: "1", value: 1 }], next: passTurn } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: ann, choice: 1 }
      - do: { player: bob, cards: [] }
        expect:
          last_action_skipped: true
      - do: { player: bob, choice: 1 }
        expect:
          last_action_skipped: false

  - id: cards/actions/timer-given
    title: The pending action carries the timer of its node
    covers: [cards.action.timer-options]
    design: ../rules/minimal.json
    patch: { match_flow: { ask: { content: { timer: 90 } } } }
    players: [ann, bob]
    expect:
      pending_action: { timer: 90 }

  - id: cards/actions/timer-zero
    title: A timer of 0 is kept
    covers: [cards.action.timer-options]
    design: ../rules/minimal.json
    patch: { match_flow: { ask: { content: { timer: 0 } } } }
    players: [ann, bob]
    expect:
      pending_action: { timer: 0 }

  - id: cards/actions/timer-negative
    title: A negative timer gives way to 30
    covers: [cards.action.timer-options]
    design: ../rules/minimal.json
    patch: { match_flow: { ask: { content: { timer: -1 } } } }
    players: [ann, bob]
    expect:
      pending_action: { timer: 30 }

  - id: cards/actions/timer-string
    title: A timer that is no integer gives way to 30
    covers: [cards.action.timer-options]
    design: ../rules/minimal.json
    patch: { match_flow: { ask: { content: { timer: "90" } } } }
    players: [ann, bob]
    expect:
      pending_action: { timer: 30 }

  - id: cards/actions/options-verbatim
    title: Options are passed on as they are written
    covers: [cards.action.timer-options]
    design: ../rules/minimal.json
    patch: { match_flow: { ask: { content: { options: [fold, 2, null, { raise: [10, 20] }] } } } }
    players: [ann, bob]
    expect:
      pending_action: { options: [fold, 2, null, { raise: [10, 20] }] }

  - id: cards/actions/options-not-list
    title: Options that are not a list give none
    covers: [cards.action.timer-options]
    design: ../rules/minimal.json
    patch: { match_flow: { ask: { content: { options: fold } } } }
    players: [ann, bob]
    expect:
      pending_action: { options: [] }

  - id: cards/actions/play-carries-options
    title: A wait for cards carries a timer and options too
    covers: [cards.action.timer-options, cards.node.wait-play]
    design: ../rules/minimal.json
    patch:
      match_flow:
        ask: { type: wait for cards, content: { timer: 5 } }
    players: [ann, bob]
    expect:
      pending_action:
        component_type: 21
        timer: 5
        options: [{ display: "1", value: 1 }, { display: "2", value: 2 }]
