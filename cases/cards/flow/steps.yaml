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
        deal: { type: deal, count: 1, next: ask }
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
        endStart: { type: end start, content: { next: methodStart } }
        methodStart: { type: method start, content: { next: buildStart } }
        buildStart: { type: build start, content: { next: compareStart } }
        compareStart: { type: compare start, content: { next: ask } }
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
        check: { type: branch, content: { condition: "true", next_true: onTrue, next_false: onFalse } }
        onTrue: { type: wait for choice }
        onFalse: { type: wait for choice }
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
        check: { type: branch, content: { condition: "false", next_true: onTrue, next_false: onFalse } }
        onTrue: { type: wait for choice }
        onFalse: { type: wait for choice }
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
        check: { type: branch, content: { condition: "", next_true: onTrue, next_false: onFalse } }
        onTrue: { type: wait for choice }
        onFalse: { type: wait for choice }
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
        check: { type: branch, content: { next_true: onTrue, next_false: onFalse } }
        onTrue: { type: wait for choice }
        onFalse: { type: wait for choice }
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
        check: { type: branch, content: { condition: true, next_true: onTrue, next_false: onFalse } }
        onTrue: { type: wait for choice }
        onFalse: { type: wait for choice }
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
        check: { type: branch }
    players: [ann, bob]
    error: missing-content

  - id: cards/flow/branch-lacks-chosen-exit
    title: A branch fails if it lacks the exit that it chose, even when it has a next
    covers: [cards.loop.missing-successor]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: check } }
        check: { type: branch, content: { condition: "false", next_true: ask }, next: ask }
    players: [ann, bob]
    error: missing-branch

  - id: cards/flow/branch-lacks-other-exit
    title: A branch does not need the exit that it did not choose
    covers: [cards.node.branch]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: check } }
        check: { type: branch, content: { condition: "true", next_true: ask } }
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
        type5: { type: element, next: type6 }
        type6: { type: property, next: type7 }
        type7: { type: size, next: type8 }
        type8: { type: integer constant, next: type9 }
        type9: { type: enum constant, next: type10 }
        type10: { type: arithmetic, next: type11 }
        type11: { type: exists or all, next: type12 }
        type12: { type: and or, next: type13 }
        type13: { type: not, next: type14 }
        type14: { type: compare, next: type15 }
        type15: { type: is cardset, next: ask }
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
        methodEnd: { type: method return, content: { next: buildEnd } }
        buildEnd: { type: build result, content: { result: 1, next: compareEnd } }
        compareEnd: { type: compare result, content: { result: 0, next: ask } }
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
        seven: { type: integer constant, content: { value: 7 } }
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
        shuffle: { type: shuffle, content: { next: ask } }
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
        deal: { type: deal, count: 2, next: shuffle }
        shuffle: { type: shuffle, content: { next: ask } }
    players: [ann, bob]
    expect:
      deck: { $unordered: [card_5, card_6] }
      hands: { ann: [card_1, card_3], bob: [card_2, card_4] }

  - id: cards/flow/empty-next-names-no-node
    title: An empty successor is no successor, even if a node has the empty id
    covers: [cards.loop.missing-successor]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: "" } }
        "": { type: wait for choice, content: {} }
    players: [ann, bob]
    error: missing-next
