# Loops and long paths in build, compare and method flows. Each long-*.json has a flow of exactly 1000 nodes, numbered
# in order. In singles.json card_N has rank N: ann holds 1, 3 and 5, and bob 2, 4 and 6. They take turns at `play`, and
# a higher single beats a lower one.
suite: cards
cases:
  - id: cards/flow/build-branch-twice
    title: A build flow fails on reaching a branch for the second time
    covers: [cards.loop.branch-revisit, cards.play.flow-error-refuses]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch: { cardsets: { single: { build_flow: { check: { content: { next_false: "1" } } } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1, card_3] }
        error: build-flow-loop
      - do: { player: ann, cards: [card_1] }
        expect:
          discard_pile: [card_1]

  - id: cards/flow/compare-branch-twice
    title: A compare flow fails on reaching a branch for the second time
    covers: [cards.loop.branch-revisit]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch: { cardsets: { single: { compare_flow: { check: { content: { next_false: check } } } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        error: compare-flow-loop
      - do: { player: bob, cards: [card_4] }

  - id: cards/flow/method-branch-twice
    title: A method fails on reaching a branch for the second time
    covers: [cards.loop.branch-revisit]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            spin:
              flow:
                "1": { type: method start, content: { next: check } }
                check: { type: branch, content: { condition: "true", next_true: check } }
      match_flow:
        x: { type: call, content: { object: table_0, method: spin } }
    players: [ann, bob]
    error: method-flow-loop

  - id: cards/flow/branch-once-per-call
    title: Each call of a method may pass the same branch
    covers: [cards.node.call, cards.node.branch]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            get:
              flow:
                "1": { type: method start, content: { next: check } }
                check: { type: branch, content: { condition: "true", next_true: done } }
                done: { type: method return, content: { return: "7" } }
      match_flow:
        x: { type: call, content: { object: table_0, method: get } }
        y: { type: call, content: { object: table_0, method: get } }
    players: [ann, bob]
    expect:
      table: { x: 7, y: 7 }

  - id: cards/flow/build-loop-without-branch
    title: A loop without a branch runs into the step limit
    covers: [cards.loop.sub-step-limit]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch: { cardsets: { single: { build_flow: { "1": { content: { next: "1" } } } } } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        error: build-flow-step-limit

  - id: cards/flow/build-1000-nodes
    title: A build flow may end on its 1000th node
    covers: [cards.loop.sub-step-limit]
    design: ../rules/long-build.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          discard_pile: [card_1]

  - id: cards/flow/build-1001-nodes
    title: A build flow of 1001 nodes refuses the play
    covers: [cards.loop.sub-step-limit]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/long-build.json
    patch:
      cardsets:
        single:
          build_flow:
            "1": { next: extra }
            extra: { type: build start, next: "2" }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        error: build-flow-step-limit

  - id: cards/flow/compare-1000-nodes
    title: A compare flow may end on its 1000th node
    covers: [cards.loop.sub-step-limit]
    design: ../rules/long-compare.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_2] }
        expect:
          discard_pile: [card_3, card_2]

  - id: cards/flow/compare-1001-nodes
    title: A compare flow of 1001 nodes refuses the play
    covers: [cards.loop.sub-step-limit]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/long-compare.json
    patch:
      cardsets:
        single:
          compare_flow:
            "1": { next: extra }
            extra: { type: compare start, next: "2" }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
      - do: { player: bob, cards: [card_4] }
        error: compare-flow-step-limit

  - id: cards/flow/method-1000-nodes
    title: A method may end on its 1000th node, and its nodes are not steps of the run
    covers: [cards.loop.sub-step-limit]
    design: ../rules/long-method.json
    players: [ann, bob]
    expect:
      table: { x: 1 }

  - id: cards/flow/method-1001-nodes
    title: A method of 1001 nodes fails
    covers: [cards.loop.sub-step-limit]
    design: ../rules/long-method.json
    patch:
      classes:
        table:
          methods:
            long:
              flow:
                "1": { next: extra }
                extra: { type: method start, next: "2" }
    players: [ann, bob]
    error: method-flow-step-limit
