# Ann holds the odd cards and bob the even ones. In groups.json any one, two or three are a Single, Double or Triple.
suite: cards
cases:
  - id: cards/plays/comparison-needs-both-names
    title: A comparison that names only the old play's cardset does not apply
    covers: [cards.play.cross-type, cards.play.successors]
    design: ../rules/groups.json
    patch:
      cardsets: { double: { successors: [single] } }
      cardset_comparisons:
        only:
          cardsetA: Triple
          cardsetB: Single
          compare_flow:
            "1": { type: compare start, content: {} } # it would fail for want of a result
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_2, card_4] }
        expect:
          discard_pile: [card_1, card_2, card_4]

  - id: cards/plays/side-name-on-another-type
    title: In a compare flow, 牌型 A is a special property only of node 29
    covers: [cards.node.access-result]
    note: The constant gives itself, 0, where the play would be true and let B win.
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          compare_flow:
            zero: { type: integer constant, content: { value: 0 } }
            read: { type: property, content: { operator: of result, ident: zero, property: 牌型 A } }
            check: { content: { condition: read, next_true: bWins, next_false: aWins } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]
