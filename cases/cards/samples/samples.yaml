# Three samples to get running first: the least rule that plays to the end, one that compares cardsets, and one whose
# settlement branches.
suite: cards
cases:
  - id: cards/samples/minimal-game
    title: The least game deals, takes one play and settles
    covers:
      - cards.start.runs-until-blocked
      - cards.node.deal
      - cards.node.wait-play
      - cards.node.settle
      - cards.node.result
    design: ../rules/games/one-card.json
    players: [ann, bob]
    expect:
      status: running
      active_flow: match
      hands: { ann: [card_1], bob: [card_2] }
      pending_action: { id: play, player_id: ann }
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          active_flow: end
          pending_action: null
          discard_pile: [card_1]
          status: finished
          settlement_results: { $exact: { ann: 1, bob: 1 } }

  - id: cards/samples/cardset-comparison
    title: Plays are ranked within a cardset and across cardsets
    covers: [cards.play.same-type, cards.play.cross-type]
    incidental: [cards.quirk.refusal-sets-last-player]
    note: ann holds 3, trump 12 and 9 (card_1, 3, 5); bob holds 5, trump 11 and trump 13 (card_2, 4, 6).
    design: ../rules/games/trumps.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_2] }
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_4] }
        error: does-not-beat
      - do: { player: bob, cards: [card_6] }
        expect:
          discard_pile: [card_1, card_2, card_3, card_6]
          status: finished

  - id: cards/samples/cardset-comparison-reversed
    title: A plain card does not beat a trump, though the comparison names the trump first
    covers: [cards.play.reversed-comparison]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/games/trumps.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_4] }
      - do: { player: ann, cards: [card_5] }
        error: does-not-beat
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_6] }
        expect:
          status: finished

  - id: cards/samples/settlement-branch-first-seat
    title: The end flow branches for each player, and the first seat wins
    covers: [cards.settle.per-player, cards.node.branch]
    design: ../rules/games/pick-a-winner.json
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: 0 }
        expect:
          status: finished
          settlement_results: { $exact: { ann: 1, bob: 0 } }

  - id: cards/samples/settlement-branch-second-seat
    title: The end flow branches for each player, and the second seat wins
    covers: [cards.settle.per-player, cards.node.branch]
    design: ../rules/games/pick-a-winner.json
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: 1 }
        expect:
          status: finished
          settlement_results: { $exact: { ann: 0, bob: 1 } }
