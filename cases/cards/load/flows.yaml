# What is checked in each flow at load time. minimal.json has six cards of ranks 1 to 6. Its match flow waits for a
# choice at `ask`, and its end flow gives everyone 1 at `win`.
suite: cards
cases:
  - id: cards/load/match-flow-without-entry
    title: A match flow without node "1" is refused
    covers: [cards.load.entry-node]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": null
        "0": { type: 17, content: { next: ask } } # start
    players: [ann, bob]
    error: missing-entry-node

  - id: cards/load/end-flow-absent
    title: An absent end flow is refused, though the game never settles
    covers: [cards.load.entry-node, cards.load.compiles-every-flow]
    design: ../rules/minimal.json
    patch: { end_flow: null }
    players: [ann, bob]
    error: missing-entry-node

  - id: cards/load/build-flow-absent
    title: A cardset needs a build flow
    covers: [cards.load.compiles-every-flow]
    design: ../rules/minimal.json
    patch: { cardsets: { single: { build_flow: null } } }
    players: [ann, bob]
    error: missing-entry-node

  - id: cards/load/compare-flow-checked
    title: A cardset's compare flow that has nodes needs node "1"
    covers: [cards.load.compiles-every-flow]
    design: ../rules/minimal.json
    patch:
      cardsets:
        single:
          compare_flow:
            verdict: { type: 30, content: { result: 0 } } # compare result
    players: [ann, bob]
    error: missing-entry-node

  - id: cards/load/compare-flow-empty
    title: A cardset's compare flow may be empty
    covers: [cards.load.optional-compare]
    design: ../rules/minimal.json
    patch: { cardsets: { single: { compare_flow: {} } } }
    players: [ann, bob]
    expect:
      pending_action: { id: ask }

  - id: cards/load/comparison-flow-empty
    title: A comparison's flow may not be empty
    covers: [cards.load.compiles-every-flow]
    design: ../rules/minimal.json
    patch: { cardset_comparisons: { only: { cardsetA: Single, cardsetB: Single, compare_flow: {} } } }
    players: [ann, bob]
    error: missing-entry-node

  - id: cards/load/comparison-names-unchecked
    title: A comparison may name cardsets that do not exist
    covers: [cards.load.compiles-every-flow]
    note: The editor puts such a comparison in every new rule.
    design: ../rules/minimal.json
    patch:
      cardset_comparisons:
        only:
          cardsetA: ""
          cardsetB: ""
          compare_flow:
            "1": { type: 29 } # start
    players: [ann, bob]
    expect:
      pending_action: { id: ask }

  - id: cards/load/method-without-flow
    title: A method needs a flow, even if nothing calls it
    covers: [cards.load.method-flows]
    design: ../rules/minimal.json
    patch: { classes: { table: { methods: { idle: {} } } } }
    players: [ann, bob]
    error: missing-entry-node

  - id: cards/load/method-flow-checked
    title: A jump in a method's flow is checked
    covers: [cards.load.method-flows, cards.load.jump-targets]
    design: ../rules/minimal.json
    patch:
      classes:
        card:
          methods:
            idle:
              flow:
                "1": { type: 25, content: { next: nowhere } } # start
    players: [ann, bob]
    error: missing-jump-target

  - id: cards/load/node-type-0
    title: Node type 0 is unsupported, even where nothing reaches it
    covers: [cards.load.supported-types]
    design: ../rules/minimal.json
    patch:
      match_flow:
        spare: { type: 0 }
    players: [ann, bob]
    error: unsupported-node-type

  - id: cards/load/node-type-3
    title: Node type 3 is unsupported, even where nothing reaches it
    covers: [cards.load.supported-types]
    design: ../rules/minimal.json
    patch:
      match_flow:
        spare: { type: 3 }
    players: [ann, bob]
    error: unsupported-node-type

  - id: cards/load/node-type-31
    title: Node type 31 is unsupported, even where nothing reaches it
    covers: [cards.load.supported-types]
    design: ../rules/minimal.json
    patch:
      match_flow:
        spare: { type: 31 }
    players: [ann, bob]
    error: unsupported-node-type

  - id: cards/load/every-supported-type
    title: Types 1, 2 and 4 to 30 load in any flow, without content
    covers: [cards.load.supported-types]
    design: ../rules/minimal.json
    patch:
      match_flow:
        type1: { type: 1 } # call
        type2: { type: 2 } # sort
        type4: { type: 4 } # assign
        type5: { type: 5 } # element
        type6: { type: 6 } # property
        type7: { type: 7 } # size
        type8: { type: 8 } # constant
        type9: { type: 9 } # enum constant
        type10: { type: 10 } # arithmetic
        type11: { type: 11 } # exists or all
        type12: { type: 12 } # logic
        type13: { type: 13 } # not
        type14: { type: 14 } # compare
        type15: { type: 15 } # is a cardset
        type16: { type: 16 } # branch
        type17: { type: 17 } # start
        type18: { type: 18 } # settle
        type19: { type: 19 } # shuffle
        type20: { type: 20 } # deal
        type21: { type: 21 } # wait for cards
        type22: { type: 22 } # wait for a choice
        type23: { type: 23 } # start
        type24: { type: 24 } # result
        type25: { type: 25 } # start
        type26: { type: 26 } # return
        type27: { type: 27 } # start
        type28: { type: 28 } # build result
        type29: { type: 29 } # start
        type30: { type: 30 } # compare result
    players: [ann, bob]
    expect:
      pending_action: { id: ask }

  - id: cards/load/type-before-jump
    title: A node's type is checked before its successors
    covers: [cards.load.supported-types]
    design: ../rules/minimal.json
    patch:
      match_flow:
        spare: { type: 3, content: { next: nowhere } }
    players: [ann, bob]
    error: unsupported-node-type

  - id: cards/load/match-before-end
    title: The match flow is checked before the end flow
    covers: [cards.load.compiles-every-flow]
    design: ../rules/minimal.json
    patch:
      match_flow:
        spare: { type: 3 }
      end_flow: { "1": null }
    players: [ann, bob]
    error: unsupported-node-type

  - id: cards/load/entry-of-any-type
    title: Node "1" need not be a start node
    covers: [cards.load.entry-node]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { type: 21 } # wait for cards
    players: [ann, bob]
    expect:
      pending_action: { id: "1", component_type: 21 }

  - id: cards/load/dangling-references-load
    title: References to nodes that do not exist are not checked at load time
    covers: [cards.load.jump-targets]
    design: ../rules/minimal.json
    patch:
      match_flow:
        spare: { type: 4, content: { component: nowhere, rvalue: nothing } } # assign
    players: [ann, bob]
    expect:
      pending_action: { id: ask }
