# Where a successor may be written. minimal.json has six cards of ranks 1 to 6. Its match flow waits for a choice at
# `ask`, and its end flow gives everyone 1 at `win`.
suite: cards
cases:
  - id: cards/load/content-next
    title: next may be written in content
    covers: [cards.load.content-next, cards.node.start]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: other } }
        other: { type: 22 } # wait for a choice
    players: [ann, bob]
    expect:
      pending_action: { id: other }

  - id: cards/load/outer-next
    title: next may be written on the node
    covers: [cards.load.outer-next]
    design: ../rules/minimal.json
    patch: { match_flow: { "1": { content: null, next: ask } } }
    players: [ann, bob]
    expect:
      pending_action: { id: ask }

  - id: cards/load/outer-next-wins
    title: The next on the node wins over the one in its content
    covers: [cards.load.outer-next-wins]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { next: other }
        other: { type: 22 } # wait for a choice
    players: [ann, bob]
    expect:
      pending_action: { id: other }

  - id: cards/load/empty-outer-next-yields
    title: An empty next on the node leaves the one in its content in force
    covers: [cards.load.content-next]
    design: ../rules/minimal.json
    patch: { match_flow: { "1": { next: "" } } }
    players: [ann, bob]
    expect:
      pending_action: { id: ask }

  - id: cards/load/losing-next-must-exist
    title: The next in content must exist even when the one on the node wins
    covers: [cards.load.outer-next-wins, cards.load.jump-targets]
    design: ../rules/minimal.json
    patch: { match_flow: { "1": { next: ask, content: { next: nowhere } } } }
    players: [ann, bob]
    error: missing-jump-target

  - id: cards/load/outer-next-missing
    title: A next on the node must name a node
    covers: [cards.load.jump-targets]
    design: ../rules/minimal.json
    patch: { match_flow: { ask: { next: nowhere } } }
    players: [ann, bob]
    error: missing-jump-target

  - id: cards/load/next-true-missing
    title: next_true must name a node
    covers: [cards.load.jump-targets]
    design: ../rules/minimal.json
    patch:
      match_flow:
        spare: { type: 16, content: { condition: "false", next_true: nowhere, next_false: ask } } # branch
    players: [ann, bob]
    error: missing-jump-target

  - id: cards/load/next-false-missing
    title: next_false must name a node
    covers: [cards.load.jump-targets]
    design: ../rules/minimal.json
    patch:
      match_flow:
        spare: { type: 16, content: { condition: "true", next_true: ask, next_false: nowhere } } # branch
    players: [ann, bob]
    error: missing-jump-target

  - id: cards/load/jump-into-other-flow
    title: A successor must be in the same flow
    covers: [cards.load.jump-targets]
    design: ../rules/minimal.json
    patch: { match_flow: { "1": { content: { next: win } } } }
    players: [ann, bob]
    error: missing-jump-target

  - id: cards/load/jump-to-javascript-name
    title: toString is no node unless the flow declares it
    covers: [cards.load.jump-targets]
    design: ../rules/minimal.json
    patch: { match_flow: { ask: { content: { next: toString } } } }
    players: [ann, bob]
    error: missing-jump-target

  - id: cards/load/empty-exits-load
    title: An empty string is no successor, and so is not checked
    covers: [cards.load.content-next, cards.load.jump-targets]
    design: ../rules/minimal.json
    patch:
      match_flow:
        spare: { type: 16, content: { condition: "true", next_true: "", next_false: "" } } # branch
    players: [ann, bob]
    expect:
      pending_action: { id: ask }

  - id: cards/load/number-is-no-successor
    title: A number in content.next is no successor
    covers: [cards.load.content-next, cards.loop.missing-successor]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: 2 } }
        "2": { type: 22 } # wait for a choice
    players: [ann, bob]
    error: missing-next

  - id: cards/load/outer-branch-exits-ignored
    title: next_true on the node itself is an unknown field
    covers: [cards.load.content-next, cards.loop.missing-successor]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: check } }
        check: { type: 16, content: { condition: "true" }, next_true: ask } # branch
    players: [ann, bob]
    error: missing-branch
