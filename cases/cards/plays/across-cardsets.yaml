# Two plays of different cardsets. In groups.json ann holds the odd cards up to 7 and bob the even ones up to 8. Any
# one, two or three cards are a Single, Double or Triple, with the ids single, double and triple.
suite: cards
cases:
  - id: cards/plays/unrelated-cardsets
    title: With no comparison and no successor, one cardset does not beat another
    covers: [cards.play.must-beat, cards.play.successors]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/groups.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_2, card_4] }
        error: does-not-beat

  - id: cards/plays/successor-beats
    title: A cardset beats those whose ids it lists as successors
    covers: [cards.play.successors]
    design: ../rules/groups.json
    patch: { cardsets: { double: { successors: [triple, single] } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_2, card_4] }
        expect:
          discard_pile: [card_1, card_2, card_4]

  - id: cards/plays/successor-one-way
    title: A successor does not beat the cardset that lists it
    covers: [cards.play.successors]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/groups.json
    patch: { cardsets: { single: { successors: [double] } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_2, card_4] }
        error: does-not-beat

  - id: cards/plays/successor-by-id
    title: Successors are ids, not names
    covers: [cards.play.successors]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/groups.json
    patch: { cardsets: { double: { successors: [Single] } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_2, card_4] }
        error: does-not-beat

  - id: cards/plays/successors-not-transitive
    title: Successors are not followed further
    covers: [cards.play.successors]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/groups.json
    patch: { cardsets: { triple: { successors: [double] }, double: { successors: [single] } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_2, card_4, card_6] }
        error: does-not-beat
      - do: { player: bob, cards: [card_2, card_4] }
      - do: { player: ann, cards: [card_3, card_5, card_7] }
        expect:
          discard_pile: [card_1, card_2, card_4, card_3, card_5, card_7]

  - id: cards/plays/comparison-a-wins
    title: A new play on the A side of a comparison stands when A wins
    covers: [cards.play.cross-type]
    design: ../rules/groups.json
    patch:
      cardset_comparisons:
        only:
          cardsetA: Double
          cardsetB: Single
          compare_flow:
            "1": { type: compare start, content: { next: verdict } }
            verdict: { type: compare result, content: { result: 0 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_2, card_4] }
        expect:
          discard_pile: [card_1, card_2, card_4]

  - id: cards/plays/comparison-has-no-input
    title: A comparison of two cardsets has no input cards
    covers: [cards.play.cross-type, cards.eval.input-cards]
    design: ../rules/groups.json
    patch:
      cardset_comparisons:
        only:
          cardsetA: Double
          cardsetB: Single
          compare_flow:
            "1": { type: compare start, content: { next: check } }
            check: { type: branch, content: { condition: cards, next_true: single, next_false: double } }
            double: { type: compare result, content: { result: 0 } }
            single: { type: compare result, content: { result: 1 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_2, card_4] }
        expect:
          discard_pile: [card_1, card_2, card_4]

  - id: cards/plays/comparison-before-successors
    title: A comparison decides alone, whatever the successors say
    covers: [cards.play.cross-type]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/groups.json
    patch:
      cardsets: { double: { successors: [single] } }
      cardset_comparisons:
        only:
          cardsetA: Double
          cardsetB: Single
          compare_flow:
            "1": { type: compare start, content: { next: verdict } }
            verdict: { type: compare result, content: { result: 1 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_2, card_4] }
        error: does-not-beat

  - id: cards/plays/reversed-b-wins
    title: A new play on the B side of a comparison stands when B wins
    covers: [cards.play.reversed-comparison]
    design: ../rules/groups.json
    patch:
      cardset_comparisons:
        only:
          cardsetA: Single
          cardsetB: Double
          compare_flow:
            "1": { type: compare start, content: { next: verdict } }
            verdict: { type: compare result, content: { result: 1 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_2, card_4] }
        expect:
          discard_pile: [card_1, card_2, card_4]

  - id: cards/plays/reversed-a-wins
    title: A new play on the B side is refused when A wins, whatever the successors say
    covers: [cards.play.reversed-comparison]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/groups.json
    patch:
      cardsets: { double: { successors: [single] } }
      cardset_comparisons:
        only:
          cardsetA: Single
          cardsetB: Double
          compare_flow:
            "1": { type: compare start, content: { next: verdict } }
            verdict: { type: compare result, content: { result: 0 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_2, card_4] }
        error: does-not-beat

  - id: cards/plays/reversed-sides
    title: A is the play of cardsetA even when it is the old play
    covers: [cards.play.reversed-comparison, cards.eval.compared-plays]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/groups.json
    patch:
      cardset_comparisons:
        only:
          cardsetA: Single
          cardsetB: Double
          compare_flow:
            "1": { type: compare start, content: { next: check } }
            cardA: { type: element, content: { selection: A, index: "0" } }
            cardB: { type: element, content: { selection: B, index: "0" } }
            rankA: { type: property, content: { operator: of result, ident: cardA, property: rank } }
            rankB: { type: property, content: { operator: of result, ident: cardB, property: rank } }
            higher: { type: compare, content: { operator: ">", lval: rankA, rval: rankB } }
            check: { type: branch, content: { condition: higher, next_true: aWins, next_false: bWins } }
            aWins: { type: compare result, content: { result: 0 } }
            bWins: { type: compare result, content: { result: 1 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2, card_4] }
        error: does-not-beat
      - do: { player: bob, cards: [card_4, card_2] }
        expect:
          discard_pile: [card_3, card_4, card_2]

  - id: cards/plays/forward-sides
    title: A is the new play when its cardset is cardsetA
    covers: [cards.play.cross-type, cards.eval.compared-plays]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/groups.json
    patch:
      cardset_comparisons:
        only:
          cardsetA: Double
          cardsetB: Single
          compare_flow:
            "1": { type: compare start, content: { next: check } }
            cardA: { type: element, content: { selection: A, index: "0" } }
            cardB: { type: element, content: { selection: B, index: "0" } }
            rankA: { type: property, content: { operator: of result, ident: cardA, property: rank } }
            rankB: { type: property, content: { operator: of result, ident: cardB, property: rank } }
            higher: { type: compare, content: { operator: ">", lval: rankA, rval: rankB } }
            check: { type: branch, content: { condition: higher, next_true: aWins, next_false: bWins } }
            aWins: { type: compare result, content: { result: 0 } }
            bWins: { type: compare result, content: { result: 1 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2, card_4] }
        error: does-not-beat
      - do: { player: bob, cards: [card_4, card_2] }
        expect:
          discard_pile: [card_3, card_4, card_2]

  - id: cards/plays/comparison-by-name
    title: A comparison names cardsets by name, not by id
    covers: [cards.play.cross-type]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/groups.json
    patch:
      cardset_comparisons:
        only:
          cardsetA: double
          cardsetB: single
          compare_flow:
            "1": { type: compare start, content: { next: verdict } }
            verdict: { type: compare result, content: { result: 0 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_2, card_4] }
        error: does-not-beat

  - id: cards/plays/comparison-needs-both
    title: Comparisons that name only one of the two cardsets leave it to the successors
    covers: [cards.play.cross-type, cards.play.successors]
    design: ../rules/groups.json
    patch:
      cardsets: { double: { successors: [single] } }
      cardset_comparisons:
        doubleTriple:
          cardsetA: Double
          cardsetB: Triple
          compare_flow:
            "1": { type: compare start, content: { next: verdict } }
            verdict: { type: compare result, content: { result: 1 } }
        singleTriple:
          cardsetA: Single
          cardsetB: Triple
          compare_flow:
            "1": { type: compare start, content: { next: verdict } }
            verdict: { type: compare result, content: { result: 0 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_2, card_4] }
        expect:
          discard_pile: [card_1, card_2, card_4]

  - id: cards/plays/comparison-needs-both-as-b
    title: Comparisons whose B side alone is one of the two cardsets do not apply
    covers: [cards.play.cross-type]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/groups.json
    patch:
      cardset_comparisons:
        tripleSingle:
          cardsetA: Triple
          cardsetB: Single
          compare_flow:
            "1": { type: compare start, content: { next: verdict } }
            verdict: { type: compare result, content: { result: 0 } }
        tripleDouble:
          cardsetA: Triple
          cardsetB: Double
          compare_flow:
            "1": { type: compare start, content: { next: verdict } }
            verdict: { type: compare result, content: { result: 1 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_2, card_4] }
        error: does-not-beat

  - id: cards/plays/comparison-runs-off
    title: A comparison that runs off is an error, and the successors are not asked
    covers: [cards.loop.running-off, cards.play.cross-type]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/groups.json
    patch:
      cardsets: { double: { successors: [single] } }
      cardset_comparisons:
        only:
          cardsetA: Double
          cardsetB: Single
          compare_flow:
            "1": { type: compare start }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_2, card_4] }
        error: compare-no-result

  - id: cards/plays/first-comparison-wins
    title: Of two comparisons for one pair the first decides
    covers: [cards.play.cross-type]
    advisory: true
    note: The original takes comparisons in hash order.
    design: ../rules/groups.json
    patch:
      cardset_comparisons:
        first:
          cardsetA: Double
          cardsetB: Single
          compare_flow:
            "1": { type: compare start, content: { next: verdict } }
            verdict: { type: compare result, content: { result: 0 } }
        second:
          cardsetA: Double
          cardsetB: Single
          compare_flow:
            "1": { type: compare start, content: { next: verdict } }
            verdict: { type: compare result, content: { result: 1 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_2, card_4] }
        expect:
          discard_pile: [card_1, card_2, card_4]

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
