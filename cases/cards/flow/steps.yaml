# Start nodes, branches and the other steps of the match flow. minimal.json has six cards of ranks 1 to 6. Its match
# flow waits for a choice at `ask`, and its end flow gives everyone 1 at `win`.
suite: cards
cases:
  - id: cards/flow/stops-at-first-wait
    title: A run stops at the first wait node
    covers: [cards.loop.stops-on-action]
    design: ../rules/minimal.json
    patch:
      match_flow:
        ask: { content: { next: deal } }
        deal: { type: 20, count: 1, next: ask } # deal
    players: [ann, bob]
    expect:
      pending_action: { id: ask }
      hands: { ann: [] }
    steps:
      - do: { player: ann, choice: 1 }
        expect:
          hands: { ann: [card_1] }

  - id: cards/flow/any-start-node-passes
    title: Start nodes of every kind of flow pass to their successor
    covers: [cards.node.start]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: endStart } }
        endStart: { type: 23, content: { next: methodStart } } # start
        methodStart: { type: 25, content: { next: buildStart } } # start
        buildStart: { type: 27, content: { next: compareStart } } # start
        compareStart: { type: 29, content: { next: ask } } # start
    players: [ann, bob]
    expect:
      pending_action: { id: ask }

  - id: cards/flow/branch-true
    title: A true condition leads to next_true
    covers: [cards.node.branch, cards.load.content-next]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: check } }
        check: { type: 16, content: { condition: "true", next_true: onTrue, next_false: onFalse } } # branch
        onTrue: { type: 22 } # wait for a choice
        onFalse: { type: 22 } # wait for a choice
    players: [ann, bob]
    expect:
      pending_action: { id: onTrue }

  - id: cards/flow/branch-false
    title: A false condition leads to next_false
    covers: [cards.node.branch, cards.load.content-next]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: check } }
        check: { type: 16, content: { condition: "false", next_true: onTrue, next_false: onFalse } } # branch
        onTrue: { type: 22 } # wait for a choice
        onFalse: { type: 22 } # wait for a choice
    players: [ann, bob]
    expect:
      pending_action: { id: onFalse }

  - id: cards/flow/branch-empty-condition
    title: An empty condition is false
    covers: [cards.node.empty-condition]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: check } }
        check: { type: 16, content: { condition: "", next_true: onTrue, next_false: onFalse } } # branch
        onTrue: { type: 22 } # wait for a choice
        onFalse: { type: 22 } # wait for a choice
    players: [ann, bob]
    expect:
      pending_action: { id: onFalse }

  - id: cards/flow/branch-absent-condition
    title: An absent condition is false
    covers: [cards.node.empty-condition]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: check } }
        check: { type: 16, content: { next_true: onTrue, next_false: onFalse } } # branch
        onTrue: { type: 22 } # wait for a choice
        onFalse: { type: 22 } # wait for a choice
    players: [ann, bob]
    expect:
      pending_action: { id: onFalse }

  - id: cards/flow/branch-boolean-condition
    title: The JSON value true is not a reference, so as a condition it is false
    covers: [cards.node.empty-condition]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: check } }
        check: { type: 16, content: { condition: true, next_true: onTrue, next_false: onFalse } } # branch
        onTrue: { type: 22 } # wait for a choice
        onFalse: { type: 22 } # wait for a choice
    players: [ann, bob]
    expect:
      pending_action: { id: onFalse }

  - id: cards/flow/branch-without-content
    title: A branch without content fails
    covers: [cards.node.branch, cards.eval.needs-content]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: check } }
        check: { type: 16 } # branch
    players: [ann, bob]
    error: missing-content

  - id: cards/flow/branch-lacks-chosen-exit
    title: A branch fails if it lacks the exit that it chose, even when it has a next
    covers: [cards.loop.missing-successor]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: check } }
        check: { type: 16, content: { condition: "false", next_true: ask }, next: ask } # branch
    players: [ann, bob]
    error: missing-branch

  - id: cards/flow/branch-lacks-other-exit
    title: A branch does not need the exit that it did not choose
    covers: [cards.node.branch]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: check } }
        check: { type: 16, content: { condition: "true", next_true: ask } } # branch
    players: [ann, bob]
    expect:
      pending_action: { id: ask }

  - id: cards/flow/start-without-next
    title: A step that must continue and has no next fails
    covers: [cards.loop.missing-successor]
    design: ../rules/minimal.json
    patch: { match_flow: { "1": { content: { next: null } } } }
    players: [ann, bob]
    error: missing-next

  - id: cards/flow/value-nodes-pass
    title: Value nodes on the path are not evaluated, so they need no content
    covers: [cards.node.passive]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: type5 } }
        type5: { type: 5, next: type6 } # element
        type6: { type: 6, next: type7 } # property
        type7: { type: 7, next: type8 } # size
        type8: { type: 8, next: type9 } # constant
        type9: { type: 9, next: type10 } # enum constant
        type10: { type: 10, next: type11 } # arithmetic
        type11: { type: 11, next: type12 } # exists or all
        type12: { type: 12, next: type13 } # logic
        type13: { type: 13, next: type14 } # not
        type14: { type: 14, next: type15 } # compare
        type15: { type: 15, next: ask } # is a cardset
    players: [ann, bob]
    expect:
      pending_action: { id: ask }

  - id: cards/flow/return-nodes-pass
    title: Return nodes on the path of the match flow end nothing
    covers: [cards.node.passive]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: methodEnd } }
        methodEnd: { type: 26, content: { next: buildEnd } } # return
        buildEnd: { type: 28, content: { result: 1, next: compareEnd } } # build result
        compareEnd: { type: 30, content: { result: 0, next: ask } } # compare result
    players: [ann, bob]
    expect:
      pending_action: { id: ask }

  - id: cards/flow/passive-without-next
    title: A value node on the path still needs a next
    covers: [cards.node.passive, cards.loop.missing-successor]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: seven } }
        seven: { type: 8, content: { value: 7 } } # constant
    players: [ann, bob]
    error: missing-next

  - id: cards/flow/shuffle-keeps-cards
    title: A shuffle keeps the same cards in the deck
    covers: [cards.node.shuffle]
    incidental: [cards.quirk.shuffle-reverses]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: shuffle } }
        shuffle: { type: 19, content: { next: ask } } # shuffle
    players: [ann, bob]
    expect:
      deck: { $unordered: [card_1, card_2, card_3, card_4, card_5, card_6] }
      pending_action: { id: ask }

  - id: cards/flow/shuffle-leaves-hands
    title: A shuffle leaves the hands alone
    covers: [cards.node.shuffle]
    incidental: [cards.quirk.shuffle-reverses]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: 20, count: 2, next: shuffle } # deal
        shuffle: { type: 19, content: { next: ask } } # shuffle
    players: [ann, bob]
    expect:
      deck: { $unordered: [card_5, card_6] }
      hands: { ann: [card_1, card_3], bob: [card_2, card_4] }
