# The JSON types of nodes and assets. minimal.json has six cards of ranks 1 to 6. Its match flow waits for a choice at
# `ask`, and its end flow gives everyone 1 at `win`.
suite: cards
cases:
  - id: cards/load/node-not-object
    title: A node must be an object
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch: { match_flow: { spare: shuffle } }
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/node-without-type
    title: A node needs a type
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch: { match_flow: { spare: { content: {} } } }
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/node-type-string
    title: A node's type must be a number, not a string of digits
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch: { match_flow: { spare: { type: "8" } } }
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/node-type-negative
    title: A negative node type is malformed
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch:
      match_flow:
        spare: { type: -1 }
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/node-type-65536
    title: A node type above 65535 is malformed
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch:
      match_flow:
        spare: { type: 65536 }
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/node-type-65535
    title: A node type of 65535 is well formed, but unsupported
    covers: [cards.load.shape, cards.load.supported-types]
    design: ../rules/minimal.json
    patch:
      match_flow:
        spare: { type: 65535 }
    players: [ann, bob]
    error: unsupported-node-type

  - id: cards/load/outer-next-number
    title: A next on the node must be a string
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch: { match_flow: { ask: { next: 1 } } }
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/position-without-y
    title: A position needs y
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch: { match_flow: { ask: { position: { x: 10 } } } }
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/position-x-string
    title: A position's x must be a number
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch: { match_flow: { ask: { position: { x: "10", y: 20 } } } }
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/assets-string
    title: Assets must be an object
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch: { assets: default }
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/assets-null
    title: Assets may not be null
    covers: [cards.load.shape]
    design:
      classes: { player: {}, card: {}, table: {} }
      cardsets:
        any:
          name: Any
          build_flow:
            "1": { type: 27 } # start
      match_flow:
        "1": { type: 22 } # wait for a choice
      end_flow:
        "1": { type: 23 } # start
      assets: null
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/card-back-number
    title: The card back must be a string
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch: { assets: { card_back: 1 } }
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/background-number
    title: The background must be a string
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch: { assets: { background: 1 } }
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/face-property-string
    title: A card face's properties must be integers
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch: { assets: { card_faces: { ace: { properties: { rank: "1" } } } } }
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/face-image-number
    title: A card face's image_url must be a string
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch: { assets: { card_faces: { ace: { image_url: 1 } } } }
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/positions-ignored
    title: Positions do not decide the order of nodes
    covers: [cards.load.ignores-presentation]
    design: ../rules/minimal.json
    patch: { match_flow: { "1": { position: { x: 900.5, y: 0 } }, ask: { position: { x: -20, y: 0 } } } }
    players: [ann, bob]
    expect:
      pending_action: { id: ask }

  - id: cards/load/assets-ignored
    title: Assets add nothing to the deck
    covers: [cards.load.ignores-presentation]
    design: ../rules/minimal.json
    patch:
      assets:
        card_back: back.png
        background: felt.png
        card_faces: { joker: { properties: { rank: 99 }, image_url: joker.png }, plain: {} }
    players: [ann, bob]
    expect:
      deck: [card_1, card_2, card_3, card_4, card_5, card_6]

  - id: cards/load/content-not-object
    title: Content may be any JSON value
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch: { match_flow: { ask: { content: anything } } }
    players: [ann, bob]
    expect:
      pending_action: { id: ask, options: [] }
