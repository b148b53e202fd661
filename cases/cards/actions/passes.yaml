# Passing, and what the game remembers of the last action. In singles.json card_N has rank N: ann holds 1, 3 and 5, and
# bob 2, 4 and 6. They take turns at `play`, and a higher single beats a lower one.
suite: cards
cases:
  - id: cards/actions/first-pass-refused
    title: A pass is refused before the first play
    covers: [cards.action.pass-needs-play]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [] }
        error: cannot-pass
        expect:
          pending_action: { id: play, player_id: ann }
          last_action_skipped: false
      - do: { player: ann, cards: [card_1] }

  - id: cards/actions/pass-keeps-play
    title: A pass keeps the last successful play and moves no card
    covers: [cards.action.pass, cards.action.last-action]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [] }
        expect:
          last_successful_play: { player_id: ann, cards: [card_3] }
          last_action_player_id: bob
          last_action_cards: []
          last_action_skipped: true
          hands: { bob: [card_2, card_4, card_6] }
          pending_action: { player_id: ann }

  - id: cards/actions/absent-cards-pass
    title: An action without cards is a pass
    covers: [cards.action.pass]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob }
        expect:
          last_action_skipped: true

  - id: cards/actions/pass-does-not-lower-bar
    title: The next player must still beat the play before the pass
    covers: [cards.action.pass, cards.play.must-beat]
    incidental: [cards.quirk.refusal-sets-last-player]
    note: With three players, ann holds 1 and 4, bob 2 and 5, and cy 3 and 6.
    design: ../rules/singles.json
    patch: { match_flow: { deal: { count: 2 } } }
    players: [ann, bob, cy]
    steps:
      - do: { player: ann, cards: [card_4] }
      - do: { player: bob, cards: [] }
      - do: { player: cy, cards: [card_3] }
        error: does-not-beat
      - do: { player: cy, cards: [card_6] }

  - id: cards/actions/play-clears-skipped
    title: A play after a pass sets last_action_skipped to false
    covers: [cards.action.last-action]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [] }
      - do: { player: ann, cards: [card_3] }
        expect:
          last_action_skipped: false
          last_action_cards: [card_3]
          last_action_player_id: ann

  - id: cards/actions/pass-is-never-classified
    title: No cards is a pass even where a cardset would match no cards
    covers: [cards.action.pass-needs-play]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch: { cardsets: { single: { build_flow: { check: { content: { condition: "true" } } } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [] }
        error: cannot-pass

  - id: cards/actions/refusal-changes-no-card
    title: A refused play moves no card, and the player may try again
    covers: [cards.action.refusal-keeps-waiting]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_5] }
      - do: { player: bob, cards: [card_2] }
        error: does-not-beat
        expect:
          hands: { ann: [card_1, card_3], bob: [card_2, card_4, card_6] }
          discard_pile: [card_5]
          last_action_cards: [card_5]
          last_successful_play: { player_id: ann }
          pending_action: { id: play, player_id: bob }
      - do: { player: bob, cards: [card_6] }
        expect:
          discard_pile: [card_5, card_6]
