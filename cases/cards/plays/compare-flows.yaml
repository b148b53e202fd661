# Two plays of one cardset. The compare flow branches at `check`, to `aWins` or `bWins`. In singles.json card_N has rank
# N: ann holds 1, 3 and 5, and bob 2, 4 and 6. They take turns at `play`, and a higher single beats a lower one.
suite: cards
cases:
  - id: cards/plays/higher-beats-lower
    title: The new play is A and the old one B, and A must win
    covers: [cards.play.same-type, cards.play.must-beat]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        error: does-not-beat
      - do: { player: bob, cards: [card_4] }
        expect:
          last_successful_play: { player_id: bob, cards: [card_4] }

  - id: cards/plays/equal-does-not-beat
    title: An equal play is refused when the flow lets B win ties
    covers: [cards.play.must-beat]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      classes:
        card:
          default_properties:
            rank: { config: [{ value: 5 }, { value: 5 }, { value: 5 }, { value: 5 }, { value: 5 }, { value: 5 }] }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_4] }
        error: does-not-beat

  - id: cards/plays/flow-alone-ranks
    title: The compare flow alone decides which play is stronger
    covers: [cards.play.same-type]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch: { cardsets: { single: { compare_flow: { higher: { content: { operator: "<" } } } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_4] }
        error: does-not-beat
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/latest-play-is-the-bar
    title: Only the latest successful play has to be beaten
    covers: [cards.play.must-beat]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_4] }
      - do: { player: ann, cards: [card_3] }
        error: does-not-beat
      - do: { player: ann, cards: [card_5] }
        expect:
          discard_pile: [card_1, card_4, card_5]

  - id: cards/plays/first-play-not-compared
    title: The first play of a game is not compared
    covers: [cards.play.must-beat]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch: { cardsets: { single: { compare_flow: { check: { content: { condition: "false" } } } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          discard_pile: [card_1]
      - do: { player: bob, cards: [card_6] }
        error: does-not-beat

  - id: cards/plays/no-compare-flow
    title: Without a compare flow no play beats its own type
    covers: [cards.play.no-compare-flow, cards.load.optional-compare]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch: { cardsets: { single: { compare_flow: null } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_4] }
        error: does-not-beat

  - id: cards/plays/own-successor-ignored
    title: Listing itself as a successor does not let a cardset beat itself
    covers: [cards.play.no-compare-flow]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch: { cardsets: { single: { compare_flow: null, successors: [single] } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_4] }
        error: does-not-beat

  - id: cards/plays/self-comparison-ignored
    title: A comparison of a cardset with itself is not used
    covers: [cards.play.same-type]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      cardset_comparisons:
        self:
          cardsetA: Single
          cardsetB: Single
          compare_flow:
            "1": { type: compare start, content: { next: verdict } }
            verdict: { type: compare result, content: { result: 0 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        error: does-not-beat
      - do: { player: bob, cards: [card_4] }
        expect:
          discard_pile: [card_3, card_4]

  - id: cards/plays/verdict-without-content
    title: Node 30 without content means that A wins
    covers: [cards.node.compare-result]
    design: ../rules/singles.json
    patch: { cardsets: { single: { compare_flow: { bWins: { content: null } } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/verdict-other-integer
    title: Any result but 0 means that B wins
    covers: [cards.node.compare-result]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch: { cardsets: { single: { compare_flow: { aWins: { content: { result: -2 } } } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_4] }
        error: does-not-beat

  - id: cards/plays/verdict-not-integer
    title: A result that is no integer counts as 0
    covers: [cards.node.compare-result]
    design: ../rules/singles.json
    patch: { cardsets: { single: { compare_flow: { bWins: { content: { result: "1" } } } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/compare-runs-off
    title: A compare flow that runs off refuses the play with an error
    covers: [cards.loop.running-off, cards.play.flow-error-refuses]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch: { cardsets: { single: { compare_flow: { check: { content: { next_true: null } } } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_4] }
        error: compare-no-result
        expect:
          pending_action: { id: play, player_id: bob }

  - id: cards/plays/compare-has-no-input
    title: A compare flow has no input cards
    covers: [cards.eval.input-cards]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          compare_flow:
            check: { content: { condition: noInput } }
            noInput: { type: not, content: { component: cards } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/plays/keywords-small-letters
    title: a is the new play and b the old one
    covers: [cards.eval.compared-plays]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      cardsets:
        single: { compare_flow: { cardA: { content: { selection: a } }, cardB: { content: { selection: b } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        error: does-not-beat
      - do: { player: bob, cards: [card_4] }
        expect:
          discard_pile: [card_3, card_4]

  - id: cards/plays/keywords-cardset-camel-case
    title: cardsetA is the new play and cardsetB the old one
    covers: [cards.eval.compared-plays]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          compare_flow: { cardA: { content: { selection: cardsetA } }, cardB: { content: { selection: cardsetB } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        error: does-not-beat
      - do: { player: bob, cards: [card_4] }
        expect:
          discard_pile: [card_3, card_4]

  - id: cards/plays/keywords-cardset-snake-case
    title: cardset_a is the new play and cardset_b the old one
    covers: [cards.eval.compared-plays]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          compare_flow: { cardA: { content: { selection: cardset_a } }, cardB: { content: { selection: cardset_b } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        error: does-not-beat
      - do: { player: bob, cards: [card_4] }
        expect:
          discard_pile: [card_3, card_4]

  - id: cards/plays/keywords-round-camel-case
    title: currentRound is the new play and previousRound the old one
    covers: [cards.eval.compared-plays]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          compare_flow:
            cardA: { content: { selection: currentRound } }
            cardB: { content: { selection: previousRound } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        error: does-not-beat
      - do: { player: bob, cards: [card_4] }
        expect:
          discard_pile: [card_3, card_4]

  - id: cards/plays/keywords-round-snake-case
    title: current_round is the new play and previous_round the old one
    covers: [cards.eval.compared-plays]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          compare_flow:
            cardA: { content: { selection: current_round } }
            cardB: { content: { selection: previous_round } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        error: does-not-beat
      - do: { player: bob, cards: [card_4] }
        expect:
          discard_pile: [card_3, card_4]

  - id: cards/plays/keyword-before-node
    title: In a compare flow A is the play, even if a node has that id
    covers: [cards.eval.compared-plays]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          compare_flow:
            A: { type: integer constant, content: { value: 0 } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        error: does-not-beat
      - do: { player: bob, cards: [card_4] }
        expect:
          discard_pile: [card_3, card_4]
