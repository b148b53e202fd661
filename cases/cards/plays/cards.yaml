# Which cards may be played, and where they go. In singles.json card_N has rank N: ann holds 1, 3 and 5, and bob 2, 4
# and 6. They take turns at `play`, and a higher single beats a lower one.
suite: cards
cases:
  - id: cards/plays/play-moves-cards
    title: A play moves its card from the hand to the discard pile
    covers: [cards.play.discards]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
        expect:
          hands: { ann: [card_1, card_5], bob: [card_2, card_4, card_6] }
          discard_pile: [card_3]
          last_successful_play: { player_id: ann, cards: [{ id: card_3, properties: { rank: 3 } }] }

  - id: cards/plays/discards-in-order-submitted
    title: Cards are discarded and remembered in the order submitted
    covers: [cards.play.discards, cards.action.last-action]
    design: ../rules/singles.json
    patch: { cardsets: { single: { build_flow: { check: { content: { condition: "true" } } } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_5, card_1] }
        expect:
          hands: { ann: [card_3] }
          discard_pile: [card_5, card_1]
          last_action_cards: [card_5, card_1]
          last_successful_play: { cards: [card_5, card_1] }

  - id: cards/plays/play-sets-hand-count
    title: A play sets 手牌数 to the size of the hand, whatever it was
    covers: [cards.play.hand-count]
    design: ../rules/singles.json
    patch:
      match_flow:
        deal: { next: set }
        held: { type: property, content: { operator: of object, ident: player_0, property: 手牌数 } }
        set: { type: assign, content: { component: held, rvalue: "50", next: play } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          players: [{ properties: { 手牌数: 2 } }, { properties: { 手牌数: 3 } }]

  - id: cards/plays/card-of-another
    title: A card in another player's hand cannot be played
    covers: [cards.play.from-hand]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_2] }
        error: card-not-in-hand

  - id: cards/plays/card-in-deck
    title: A card in the deck cannot be played
    covers: [cards.play.from-hand]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch: { match_flow: { deal: { count: 1 } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
        error: card-not-in-hand

  - id: cards/plays/card-already-played
    title: A card cannot be played a second time
    covers: [cards.play.from-hand]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_2] }
      - do: { player: ann, cards: [card_1] }
        error: card-not-in-hand

  - id: cards/plays/card-id-exact
    title: A played id must match exactly
    covers: [cards.play.from-hand]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_01] }
        error: card-not-in-hand
      - do: { player: ann, cards: ["1"] }
        error: card-not-in-hand

  - id: cards/plays/one-foreign-card
    title: One foreign card refuses the whole play
    covers: [cards.play.from-hand, cards.action.refusal-keeps-waiting]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch: { cardsets: { single: { build_flow: { check: { content: { condition: "true" } } } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1, card_2] }
        error: card-not-in-hand
        expect:
          hands: { ann: [card_1, card_3, card_5] }

  - id: cards/plays/duplicate-card
    title: A card may not be named twice in one play
    covers: [cards.play.no-duplicates]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch: { cardsets: { single: { build_flow: { check: { content: { condition: "true" } } } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1, card_3, card_1] }
        error: duplicate-card
        expect:
          hands: { ann: [card_1, card_3, card_5] }

  - id: cards/plays/hand-before-duplicates
    title: The hand is checked before duplicates
    covers: [cards.play.from-hand]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1, card_1, card_2] }
        error: card-not-in-hand

  - id: cards/plays/duplicates-before-cardsets
    title: Duplicates are checked before the cardsets are tried
    covers: [cards.play.no-duplicates]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1, card_1] }
        error: duplicate-card

  - id: cards/plays/remembers-copies
    title: An assignment to a played card does not change the play that must be beaten
    covers: [cards.play.remembers-copies]
    design: ../rules/singles.json
    patch:
      match_flow:
        play: { content: { next: raise } }
        played: { type: property, content: { operator: of object, ident: card_1, property: rank } }
        raise: { type: assign, content: { component: played, rvalue: "9", next: passTurn } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          discard_pile: [{ properties: { rank: 9 } }]
          last_action_cards: [{ properties: { rank: 1 } }]
          last_successful_play: { cards: [{ properties: { rank: 1 } }] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_1, card_2]

  - id: cards/plays/assignment-before-play-counts
    title: A card is played with the properties that it has in the hand
    covers: [cards.eval.card-anywhere, cards.play.same-type]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      match_flow:
        deal: { next: raise }
        held: { type: property, content: { operator: of object, ident: card_1, property: rank } }
        raise: { type: assign, content: { component: held, rvalue: "9", next: play } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_6] }
        error: does-not-beat
