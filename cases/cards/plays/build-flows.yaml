# How a play gets its cardset. The build flow branches at `check`, to `yes` or `no`. In singles.json card_N has rank N:
# ann holds 1, 3 and 5, and bob 2, 4 and 6. They take turns at `play`, and a higher single beats a lower one.
suite: cards
cases:
  - id: cards/plays/no-cardset-matches
    title: Cards that match no cardset are refused
    covers: [cards.play.no-match, cards.node.build-result]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1, card_3] }
        error: no-matching-cardset
      - do: { player: ann, cards: [card_1] }
        expect:
          discard_pile: [card_1]

  - id: cards/plays/result-two
    title: Only a result of exactly 1 is a match
    covers: [cards.node.build-result]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch: { cardsets: { single: { build_flow: { "yes": { content: { result: 2 } } } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        error: no-matching-cardset

  - id: cards/plays/result-true
    title: A result of true is no match
    covers: [cards.node.build-result]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch: { cardsets: { single: { build_flow: { "yes": { content: { result: true } } } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        error: no-matching-cardset

  - id: cards/plays/result-without-content
    title: Node 28 without content refuses the play with its error
    covers: [cards.node.build-result, cards.play.flow-error-refuses]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch: { cardsets: { single: { build_flow: { "yes": { content: null } } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        error: missing-content
        expect:
          pending_action: { id: play, player_id: ann }
          hands: { ann: [card_1, card_3, card_5] }

  - id: cards/plays/build-runs-off-branch
    title: A build flow whose branch lacks its exit does not match
    covers: [cards.loop.running-off]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch: { cardsets: { single: { build_flow: { check: { content: { next_false: null } } } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1, card_3] }
        error: no-matching-cardset
      - do: { player: ann, cards: [card_1] }
        expect:
          discard_pile: [card_1]

  - id: cards/plays/build-runs-off-start
    title: A build flow of a lone start node matches nothing
    covers: [cards.loop.running-off]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch: { cardsets: { single: { build_flow: { "1": { content: { next: null } } } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        error: no-matching-cardset

  - id: cards/plays/first-id-wins
    title: Of two cardsets that match, the one with the lower id gives the type
    covers: [cards.play.first-match]
    note: As plays of `wild`, which has no compare flow, the 2 would not beat the 1.
    design: ../rules/singles.json
    patch:
      cardsets:
        wild:
          name: Wild
          build_flow:
            "1": { type: build start, content: { next: "yes" } }
            "yes": { type: build result, content: { result: 1 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_1, card_2]

  - id: cards/plays/later-id-not-tried
    title: A cardset after the first match is not tried
    covers: [cards.play.first-match]
    incidental: [cards.quirk.refusal-sets-last-player]
    note: The build flow of `wild` fails whenever it runs.
    design: ../rules/singles.json
    patch:
      cardsets:
        wild:
          name: Wild
          build_flow:
            "1": { type: build result }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          discard_pile: [card_1]
      - do: { player: bob, cards: [card_2, card_4] }
        error: missing-content

  - id: cards/plays/build-error-stops-search
    title: An error in one build flow refuses the play, though a later cardset would match
    covers: [cards.play.flow-error-refuses]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      cardsets:
        single: { build_flow: { "yes": { content: null } } }
        wild:
          name: Wild
          build_flow:
            "1": { type: build start, content: { next: "yes" } }
            "yes": { type: build result, content: { result: 1 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        error: missing-content
        expect:
          pending_action: { id: play, player_id: ann }

  - id: cards/plays/build-sees-order
    title: A build flow sees the cards in the order submitted
    covers: [cards.eval.input-cards]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow:
            check: { content: { condition: falling } }
            first: { type: element, content: { selection: cards, index: "0" } }
            second: { type: element, content: { selection: cards, index: "+1" } }
            falling: { type: compare, content: { operator: ">", lval: first, rval: second } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1, card_3] }
        error: no-matching-cardset
      - do: { player: ann, cards: [card_3, card_1] }
        expect:
          discard_pile: [card_3, card_1]

  - id: cards/plays/card-keywords
    title: All six card keywords yield the cards being tested
    covers: [cards.eval.input-cards]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow:
            check: { content: { condition: all } }
            first2: { type: and or, content: { operator: and, lval: cards, rval: card_set } }
            first3: { type: and or, content: { operator: and, lval: first2, rval: selectedCards } }
            first4: { type: and or, content: { operator: and, lval: first3, rval: selected_cards } }
            first5: { type: and or, content: { operator: and, lval: first4, rval: 初始牌组 } }
            all: { type: and or, content: { operator: and, lval: first5, rval: " 牌组 " } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          discard_pile: [card_1]

  - id: cards/plays/start-node-is-cards
    title: As a value, node 27 is the cards being tested
    covers: [cards.eval.input-cards]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch: { cardsets: { single: { build_flow: { count: { content: { selection: "1" } } } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1, card_3] }
        error: no-matching-cardset
      - do: { player: ann, cards: [card_1] }
        expect:
          discard_pile: [card_1]

  - id: cards/plays/start-node-result
    title: 传入牌组 of node 27 is the cards being tested
    covers: [cards.node.access-result, cards.eval.input-cards]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow:
            given: { type: property, content: { operator: of result, ident: "1", property: 传入牌组 } }
            count: { content: { selection: given } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1, card_3] }
        error: no-matching-cardset
      - do: { player: ann, cards: [card_1] }
        expect:
          discard_pile: [card_1]

  - id: cards/plays/named-card-among-input
    title: A build flow finds card_N among the cards being tested
    covers: [cards.node.access-object]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow:
            check: { content: { condition: isThree } }
            rank: { type: property, content: { operator: of object, ident: card_3, property: rank } }
            isThree: { type: compare, content: { operator: "=", lval: rank, rval: "3" } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1, card_3] }
        expect:
          discard_pile: [card_1, card_3]

  - id: cards/plays/build-has-no-plays
    title: A and B are None in a build flow
    covers: [cards.eval.compared-plays]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow:
            check: { content: { condition: neither } }
            either: { type: and or, content: { operator: or, lval: A, rval: B } }
            neither: { type: not, content: { component: either } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          discard_pile: [card_1]
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_1, card_2]

  - id: cards/plays/build-passes-value-nodes
    title: A value node on the path of a build flow passes to its next
    covers: [cards.loop.sub-flow-steps]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow:
            "1": { content: { next: seven } }
            seven: { type: integer constant, content: { value: 7, next: check } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          discard_pile: [card_1]

  - id: cards/plays/build-evaluates-path
    title: A value node on the path of a build flow is evaluated, and may fail
    covers: [cards.loop.sub-flow-steps]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow:
            "1": { content: { next: broken } }
            broken: { type: size, content: { next: check } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        error: missing-field

  - id: cards/plays/build-control-nodes-idle
    title: Deal, shuffle, wait, settle and result nodes do nothing in a build flow
    covers: [cards.loop.sub-flow-steps]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow:
            "1": { content: { next: deal } }
            deal: { type: deal, content: { next: shuffle } }
            shuffle: { type: shuffle, content: { next: wait } }
            wait: { type: wait for choice, content: { next: settle } }
            settle: { type: settle, content: { next: score } }
            score: { type: result, content: { result: 1, next: check } }
      match_flow: { deal: { count: 1 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          deck: [card_3, card_4, card_5, card_6]
          settlement_results: {}
          active_flow: match
          pending_action: { id: play, player_id: bob }

  - id: cards/plays/build-passes-other-returns
    title: The return nodes of other flows do not end a build flow
    covers: [cards.loop.sub-flow-steps]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow:
            "1": { content: { next: methodEnd } }
            methodEnd: { type: method return, content: { next: compareEnd } }
            compareEnd: { type: compare result, content: { next: check } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          discard_pile: [card_1]

  - id: cards/plays/own-start-needs-no-content
    title: The start node of a build flow needs no content
    covers: [cards.node.start]
    design: ../rules/singles.json
    patch: { cardsets: { single: { build_flow: { "1": { content: null, next: check } } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          discard_pile: [card_1]

  - id: cards/plays/other-start-needs-content
    title: The start node of another kind of flow needs content in a build flow
    covers: [cards.loop.sub-flow-steps, cards.eval.needs-content]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow:
            "1": { type: match start, content: null, next: check }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        error: missing-content

  - id: cards/plays/build-empty-condition
    title: An empty condition is false in a build flow
    covers: [cards.node.empty-condition]
    design: ../rules/singles.json
    patch:
      cardsets:
        single: { build_flow: { check: { content: { condition: "", next_true: "no", next_false: "yes" } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          discard_pile: [card_1]
