# Bombs: singles, pairs and a bomb of three alike. Whoever passes loses. ann holds a 2 (card_1), two 4s (3, 5) and three
# 7s (7, 9, 11); bob holds a 3 (card_2), two 5s (4, 6) and three 8s (8, 10, 12).
suite: cards
cases:
  - id: cards/games/bombs-bomb-over-singles
    title: "Bombs: singles climb until a bomb ends them"
    covers: [cards.play.same-type, cards.play.successors, cards.settle.per-player]
    design: ../rules/games/bombs.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_2] }
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_4] }
      - do: { player: ann, cards: [card_7, card_9, card_11] }
        expect:
          last_successful_play: { player_id: ann, cards: [card_7, card_9, card_11] }
      - do: { player: bob, cards: [] }
        expect:
          status: finished
          settlement_results: { $exact: { ann: 1, bob: 0 } }

  - id: cards/games/bombs-bomb-over-pairs
    title: "Bombs: pairs climb until a bomb ends them"
    covers: [cards.play.same-type, cards.play.successors, cards.settle.per-player]
    design: ../rules/games/bombs.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3, card_5] }
      - do: { player: bob, cards: [card_4, card_6] }
      - do: { player: ann, cards: [card_7, card_9] }
      - do: { player: bob, cards: [card_8, card_10, card_12] }
      - do: { player: ann, cards: [] }
        expect:
          hands: { ann: [card_1, card_11], bob: [card_2] }
          status: finished
          settlement_results: { $exact: { ann: 0, bob: 1 } }

  - id: cards/games/bombs-higher-bomb-wins
    title: "Bombs: only a higher bomb answers a bomb"
    covers: [cards.play.same-type, cards.play.must-beat, cards.settle.per-player]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/games/bombs.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_7, card_9, card_11] }
      - do: { player: bob, cards: [card_8] }
        error: does-not-beat
      - do: { player: bob, cards: [card_8, card_10] }
        error: does-not-beat
      - do: { player: bob, cards: [card_8, card_10, card_12] }
      - do: { player: ann, cards: [] }
        expect:
          status: finished
          settlement_results: { $exact: { ann: 0, bob: 1 } }

  - id: cards/games/bombs-pair-does-not-answer-single
    title: "Bombs: a pair does not answer a single"
    covers: [cards.play.must-beat, cards.play.successors, cards.settle.per-player]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/games/bombs.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_4, card_6] }
        error: does-not-beat
      - do: { player: bob, cards: [card_8] }
      - do: { player: ann, cards: [card_7] }
        error: does-not-beat
      - do: { player: ann, cards: [] }
        expect:
          status: finished
          settlement_results: { $exact: { ann: 0, bob: 1 } }

  - id: cards/games/bombs-mixed-ranks-are-nothing
    title: "Bombs: cards of different ranks make neither a pair nor a bomb"
    covers: [cards.play.no-match, cards.node.sort, cards.settle.per-player]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/games/bombs.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1, card_3] }
        error: no-matching-cardset
      - do: { player: ann, cards: [card_7, card_3, card_9] }
        error: no-matching-cardset
      - do: { player: ann, cards: [card_7, card_9] }
      - do: { player: bob, cards: [] }
        expect:
          status: finished
          settlement_results: { $exact: { ann: 1, bob: 0 } }
