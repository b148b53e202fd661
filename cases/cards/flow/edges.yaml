suite: cards
cases:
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
