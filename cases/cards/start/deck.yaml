# How the deck is made from the card class. minimal.json has six cards of ranks 1 to 6. Its match flow waits for a
# choice at `ask`, and its end flow gives everyone 1 at `win`.
suite: cards
cases:
  - id: cards/start/deck-follows-config
    title: Cards are numbered from card_1 in the order of the config
    covers: [cards.start.card-ids, cards.start.deck-product]
    design: ../rules/minimal.json
    patch:
      classes: { card: { default_properties: { rank: { config: [{ value: 9 }, { value: -2 }, { value: 5 }] } } } }
    players: [ann, bob]
    expect:
      deck:
        - { id: card_1, properties: { $exact: { rank: 9 } } }
        - { id: card_2, properties: { $exact: { rank: -2 } } }
        - { id: card_3, properties: { $exact: { rank: 5 } } }

  - id: cards/start/repeated-values
    title: A value listed twice gives two cards
    covers: [cards.start.deck-product]
    design: ../rules/minimal.json
    patch: { classes: { card: { default_properties: { rank: { config: [{ value: 7 }, { value: 7 }] } } } } }
    players: [ann, bob]
    expect:
      deck: [{ id: card_1, properties: { $exact: { rank: 7 } } }, { id: card_2, properties: { $exact: { rank: 7 } } }]

  - id: cards/start/config-entries-skipped
    title: Config entries without an integer value are skipped
    covers: [cards.start.deck-product]
    design: ../rules/minimal.json
    patch:
      classes:
        card:
          default_properties:
            rank: { config: [{ value: 3 }, { value: "4" }, { value: 4.5 }, { display: "5" }, 6, null, { value: 7 }] }
    players: [ann, bob]
    expect:
      deck: [{ id: card_1, properties: { $exact: { rank: 3 } } }, { id: card_2, properties: { $exact: { rank: 7 } } }]

  - id: cards/start/empty-config
    title: An empty config gives an empty deck
    covers: [cards.start.deck-product]
    design: ../rules/minimal.json
    patch: { classes: { card: { default_properties: { rank: { config: [] } } } } }
    players: [ann, bob]
    expect:
      deck: []
      pending_action: { id: ask }

  - id: cards/start/no-config
    title: A property without a config has its default as its only value
    covers: [cards.start.deck-product]
    design: ../rules/minimal.json
    patch: { classes: { card: { default_properties: { rank: { config: null, default: 4 } } } } }
    players: [ann, bob]
    expect:
      deck: [{ id: card_1, properties: { $exact: { rank: 4 } } }]

  - id: cards/start/config-not-list
    title: A config that is not a list counts as none
    covers: [cards.start.deck-product]
    design: ../rules/minimal.json
    patch: { classes: { card: { default_properties: { rank: { config: { value: 9 }, default: 3 } } } } }
    players: [ann, bob]
    expect:
      deck: [{ id: card_1, properties: { $exact: { rank: 3 } } }]

  - id: cards/start/int-with-config
    title: The config of an int property multiplies the deck too
    covers: [cards.start.deck-product]
    design: ../rules/minimal.json
    patch: { classes: { card: { default_properties: { rank: { type: int, config: [{ value: 1 }, { value: 2 }] } } } } }
    players: [ann, bob]
    expect:
      deck: [{ id: card_1, properties: { $exact: { rank: 1 } } }, { id: card_2, properties: { $exact: { rank: 2 } } }]

  - id: cards/start/no-card-properties
    title: A card class with no properties gives one card
    covers: [cards.start.deck-product]
    design: ../rules/minimal.json
    patch: { classes: { card: { default_properties: { rank: null } } } }
    players: [ann, bob]
    expect:
      deck: [{ id: card_1, properties: {} }]

  - id: cards/start/one-valued-property
    title: A property with one value is added to every card
    covers: [cards.start.deck-product]
    design: ../rules/minimal.json
    patch:
      classes:
        card:
          default_properties: { rank: { config: [{ value: 1 }, { value: 2 }] } }
          user_properties: { weight: { type: int, default: 5 } }
    players: [ann, bob]
    expect:
      deck:
        - { id: card_1, properties: { $exact: { rank: 1, weight: 5 } } }
        - { id: card_2, properties: { $exact: { rank: 2, weight: 5 } } }

  - id: cards/start/name-in-both-groups
    title: A name in both groups multiplies the deck, and the user property's value is kept
    covers: [cards.start.deck-product, cards.start.user-overrides-default]
    design: ../rules/minimal.json
    patch:
      classes:
        card:
          default_properties: { rank: { config: [{ value: 1 }, { value: 2 }] } }
          user_properties: { rank: { type: int, default: 9 } }
    players: [ann, bob]
    expect:
      deck: [{ id: card_1, properties: { $exact: { rank: 9 } } }, { id: card_2, properties: { $exact: { rank: 9 } } }]

  - id: cards/start/first-property-slowest
    title: With two properties the deck is their product, the first varying slowest
    covers: [cards.start.deck-product, cards.start.card-ids]
    advisory: true
    note: The original takes the properties in hash order.
    design: ../rules/minimal.json
    patch:
      classes:
        card:
          default_properties:
            rank: { config: [{ value: 1 }, { value: 2 }] }
            suit: { type: enum, config: [{ value: 0 }, { value: 1 }] }
    players: [ann, bob]
    expect:
      deck:
        - { id: card_1, properties: { $exact: { rank: 1, suit: 0 } } }
        - { id: card_2, properties: { $exact: { rank: 1, suit: 1 } } }
        - { id: card_3, properties: { $exact: { rank: 2, suit: 0 } } }
        - { id: card_4, properties: { $exact: { rank: 2, suit: 1 } } }
