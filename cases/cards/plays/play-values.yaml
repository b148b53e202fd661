# A classified play as a value, and the properties that node 28 gives it. In singles.json card_N has rank N: ann holds
# 1, 3 and 5, and bob 2, 4 and 6. They take turns at `play`, and a higher single beats a lower one. In most cases bob
# plays the lower card, which is accepted only if `holds` is true.
suite: cards
cases:
  - id: cards/plays/play-as-number
    title: A play as a number is its number of cards
    covers: [cards.value.cardset]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow: { check: { content: { condition: "true" } } }
          compare_flow: { higher: { content: { lval: A, rval: B } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_5] }
      - do: { player: bob, cards: [card_6] }
        error: does-not-beat
      - do: { player: bob, cards: [card_2, card_4] }
        expect:
          discard_pile: [card_5, card_2, card_4]

  - id: cards/plays/play-is-true
    title: A play is true
    covers: [cards.value.cardset]
    design: ../rules/singles.json
    patch: { cardsets: { single: { compare_flow: { check: { content: { condition: A } } } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/play-size
    title: The size of a play is its number of cards
    covers: [cards.node.size]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          compare_flow:
            check: { content: { condition: holds } }
            value: { type: size, content: { selection: B } }
            holds: { type: compare, content: { operator: "=", lval: value, rval: "+1" } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/play-property
    title: A play has the integer properties of its node 28
    covers: [cards.node.build-result-literals, cards.eval.compared-plays]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow: { "yes": { content: { properties: { weight: 7 } } } }
          compare_flow:
            check: { content: { condition: holds } }
            value: { type: property, content: { operator: of result, ident: A, property: weight } }
            holds: { type: compare, content: { operator: "=", lval: value, rval: "7" } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/play-property-over
    title: Operator 2 reads a play as one value
    covers: [cards.node.access-map, cards.value.cardset]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow: { "yes": { content: { properties: { weight: 7 } } } }
          compare_flow:
            check: { content: { condition: holds } }
            value: { type: property, content: { operator: over collection, ident: B, property: weight } }
            holds: { type: compare, content: { operator: "=", lval: value, rval: "7" } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/play-property-reference
    title: A property given as a reference is dropped
    covers: [cards.node.build-result-literals]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow: { "yes": { content: { properties: { weight: count } } } }
          compare_flow:
            check: { content: { condition: holds } }
            value: { type: property, content: { operator: of result, ident: A, property: weight } }
            holds: { type: compare, content: { operator: "=", lval: value, rval: "0" } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/play-property-fraction
    title: A property with a fraction is dropped
    covers: [cards.node.build-result-literals]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow: { "yes": { content: { properties: { weight: 2.5 } } } }
          compare_flow:
            check: { content: { condition: holds } }
            value: { type: property, content: { operator: of result, ident: A, property: weight } }
            holds: { type: compare, content: { operator: "=", lval: value, rval: "0" } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/play-properties-list
    title: Properties written as a list give none
    covers: [cards.node.build-result-literals]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow: { "yes": { content: { properties: [7] } } }
          compare_flow:
            check: { content: { condition: holds } }
            value: { type: property, content: { operator: of result, ident: A, property: "0" } }
            holds: { type: compare, content: { operator: "=", lval: value, rval: "0" } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/cardset-defaults-unused
    title: A play does not get its cardset's declared defaults
    covers: [cards.node.build-result-literals]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          properties: { weight: { type: int, default: 7 } }
          compare_flow:
            check: { content: { condition: holds } }
            value: { type: property, content: { operator: of result, ident: A, property: weight } }
            holds: { type: compare, content: { operator: "=", lval: value, rval: "0" } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/each-play-own-properties
    title: Each play has the properties of the node 28 that it reached
    covers: [cards.node.build-result-literals, cards.eval.compared-plays]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow:
            check: { content: { next_true: checkRank } }
            rank: { type: property, content: { operator: over collection, ident: cards, property: rank } }
            low: { type: compare, content: { operator: "<", lval: rank, rval: "3" } }
            checkRank: { type: branch, content: { condition: low, next_true: heavy, next_false: light } }
            heavy: { type: build result, content: { result: 1, properties: { weight: 9 } } }
            light: { type: build result, content: { result: 1, properties: { weight: 4 } } }
          compare_flow:
            rankA: { content: { ident: A, property: weight } }
            rankB: { content: { ident: B, property: weight } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_4] }
        error: does-not-beat
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/play-cards
    title: The property cards of a play is its cards
    covers: [cards.value.cardset]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          compare_flow:
            check: { content: { condition: holds } }
            played: { type: property, content: { operator: of result, ident: B, property: cards } }
            value: { type: property, content: { operator: over collection, ident: played, property: rank } }
            holds: { type: compare, content: { operator: "=", lval: value, rval: "3" } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/play-chinese-cards
    title: The property 牌组 of a play is its cards
    covers: [cards.value.cardset]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          compare_flow:
            check: { content: { condition: holds } }
            played: { type: property, content: { operator: of result, ident: B, property: 牌组 } }
            value: { type: property, content: { operator: over collection, ident: played, property: rank } }
            holds: { type: compare, content: { operator: "=", lval: value, rval: "3" } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/play-id-suffix
    title: cardsetId is the number after the last underscore of the id
    covers: [cards.value.cardset]
    design: ../rules/singles.json
    patch:
      cardsets:
        single: null
        set_2_-14:
          name: Single
          build_flow:
            "1": { type: build start, content: { next: "yes" } }
            "yes": { type: build result, content: { result: 1 } }
          compare_flow:
            "1": { type: compare start, content: { next: check } }
            value: { type: property, content: { operator: of result, ident: A, property: cardsetId } }
            holds: { type: compare, content: { operator: "=", lval: value, rval: "-14" } }
            check: { type: branch, content: { condition: holds, next_true: aWins, next_false: bWins } }
            aWins: { type: compare result, content: { result: 0 } }
            bWins: { type: compare result, content: { result: 1 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/play-id-whole
    title: 牌型 ID is the whole id, as a number, when it has no underscore
    covers: [cards.value.cardset]
    design: ../rules/singles.json
    patch:
      cardsets:
        single: null
        "12":
          name: Single
          build_flow:
            "1": { type: build start, content: { next: "yes" } }
            "yes": { type: build result, content: { result: 1 } }
          compare_flow:
            "1": { type: compare start, content: { next: check } }
            value: { type: property, content: { operator: of result, ident: A, property: "牌型 ID" } }
            holds: { type: compare, content: { operator: "=", lval: value, rval: "12" } }
            check: { type: branch, content: { condition: holds, next_true: aWins, next_false: bWins } }
            aWins: { type: compare result, content: { result: 0 } }
            bWins: { type: compare result, content: { result: 1 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/play-id-not-number
    title: cardsetId is 0 when the id is no number
    covers: [cards.value.cardset]
    design: ../rules/singles.json
    patch:
      cardsets:
        single: null
        "12th":
          name: Single
          build_flow:
            "1": { type: build start, content: { next: "yes" } }
            "yes": { type: build result, content: { result: 1 } }
          compare_flow:
            "1": { type: compare start, content: { next: check } }
            value: { type: property, content: { operator: of result, ident: A, property: cardsetId } }
            holds: { type: compare, content: { operator: "=", lval: value, rval: "0" } }
            check: { type: branch, content: { condition: holds, next_true: aWins, next_false: bWins } }
            aWins: { type: compare result, content: { result: 0 } }
            bWins: { type: compare result, content: { result: 1 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/play-name
    title: cardsetName is 0, even if node 28 sets it
    covers: [cards.value.cardset]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow: { "yes": { content: { properties: { cardsetName: 7 } } } }
          compare_flow:
            check: { content: { condition: holds } }
            value: { type: property, content: { operator: of result, ident: A, property: cardsetName } }
            holds: { type: compare, content: { operator: "=", lval: value, rval: "0" } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/play-chinese-name
    title: 牌型名 is 0, even if node 28 sets it
    covers: [cards.value.cardset]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow: { "yes": { content: { properties: { 牌型名: 7 } } } }
          compare_flow:
            check: { content: { condition: holds } }
            value: { type: property, content: { operator: of result, ident: A, property: 牌型名 } }
            holds: { type: compare, content: { operator: "=", lval: value, rval: "0" } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/play-prefixed-property
    title: On a play, 牌型 A.f and 牌型 B.f both read that same play
    covers: [cards.value.cardset]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow:
            check: { content: { next_true: checkRank } }
            rank: { type: property, content: { operator: over collection, ident: cards, property: rank } }
            low: { type: compare, content: { operator: "<", lval: rank, rval: "3" } }
            checkRank: { type: branch, content: { condition: low, next_true: heavy, next_false: light } }
            heavy: { type: build result, content: { result: 1, properties: { weight: 9 } } }
            light: { type: build result, content: { result: 1, properties: { weight: 4 } } }
          compare_flow:
            rankA: { content: { ident: A, property: "牌型 B.weight" } }
            rankB: { content: { ident: B, property: "牌型 A.weight" } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_4] }
        error: does-not-beat
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/play-prefix-alone
    title: 牌型 A. with nothing after the dot is an ordinary property name
    covers: [cards.value.cardset]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow: { "yes": { content: { properties: { "牌型 A.": 7, "": 3 } } } }
          compare_flow:
            check: { content: { condition: holds } }
            value: { type: property, content: { operator: of result, ident: A, property: "牌型 A." } }
            holds: { type: compare, content: { operator: "=", lval: value, rval: "7" } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/start-node-play-properties
    title: Node 29 gives the properties of both plays as 牌型 A.f and 牌型 B.f
    covers: [cards.node.access-result, cards.eval.compared-plays]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow:
            check: { content: { next_true: checkRank } }
            rank: { type: property, content: { operator: over collection, ident: cards, property: rank } }
            low: { type: compare, content: { operator: "<", lval: rank, rval: "3" } }
            checkRank: { type: branch, content: { condition: low, next_true: heavy, next_false: light } }
            heavy: { type: build result, content: { result: 1, properties: { weight: 9 } } }
            light: { type: build result, content: { result: 1, properties: { weight: 4 } } }
          compare_flow:
            rankA: { content: { ident: "1", property: "牌型 A.weight" } }
            rankB: { content: { ident: "1", property: "牌型 B.weight" } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_4] }
        error: does-not-beat
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/start-node-nothing-special
    title: Through node 29, cards is an ordinary property name
    covers: [cards.node.access-result]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          compare_flow:
            check: { content: { condition: holds } }
            value: { type: property, content: { operator: of result, ident: "1", property: "牌型 A.cards" } }
            holds: { type: compare, content: { operator: "=", lval: value, rval: "0" } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/start-node-first-dot
    title: Through node 29, the name is split at its first dot
    covers: [cards.node.access-result]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow: { "yes": { content: { properties: { top.rank: 7 } } } }
          compare_flow:
            check: { content: { condition: holds } }
            value: { type: property, content: { operator: of result, ident: "1", property: "牌型 B.top.rank" } }
            holds: { type: compare, content: { operator: "=", lval: value, rval: "7" } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/play-not-quantified
    title: A play is no collection for node 11
    covers: [cards.op.exists]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          compare_flow:
            check: { content: { condition: holds } }
            value: { type: exists or all, content: { operator: exists, set: A, component: "true" } }
            holds: { type: compare, content: { operator: "=", lval: value, rval: "false" } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/play-is-cardset
    title: Node 15 takes the cards of a play
    covers: [cards.node.is-cardset]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          compare_flow:
            check: { content: { condition: holds } }
            value: { type: is cardset, content: { card_set: A, card_rule: single } }
            holds: { type: compare, content: { operator: "=", lval: value, rval: "true" } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/play-not-sorted
    title: Sorting a play leaves it as it is
    covers: [cards.node.sort]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow: { check: { content: { condition: "true" } } }
          compare_flow:
            check: { content: { condition: holds } }
            sorted: { type: sort, content: { selection: A, properties: [{ name: rank, order: 1 }] } }
            value: { type: element, content: { selection: sorted, index: "0" } }
            holds: { type: compare, content: { operator: "=", lval: value, rval: "6" } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2, card_6] }
        error: does-not-beat
      - do: { player: bob, cards: [card_6, card_2] }
        expect:
          discard_pile: [card_3, card_6, card_2]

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
