# The state in which a game begins. minimal.json has six cards of ranks 1 to 6. Its match flow waits for a choice at
# `ask`, and its end flow gives everyone 1 at `win`.
suite: cards
cases:
  - id: cards/start/whole-state
    title: A new game has every field of the state
    covers: [cards.start.runs-until-blocked, cards.start.empty-hands, cards.start.first-player]
    design: ../rules/minimal.json
    patch: { classes: { card: { default_properties: { rank: { config: [{ value: 4 }] } } } } }
    players: [ann, bob]
    expect:
      status: running
      active_flow: match
      players: [{ id: ann, properties: {} }, { id: bob, properties: {} }]
      deck: [{ id: card_1, properties: { $exact: { rank: 4 } } }]
      hands: { $exact: { ann: [], bob: [] } }
      discard_pile: []
      pending_action:
        id: ask
        player_id: ann
        component_type: 22
        timer: 30
        options: [{ display: "1", value: 1 }, { display: "2", value: 2 }]
      settlement_results: {}
      last_successful_play: null
      last_action_player_id: null
      last_action_cards: []
      last_action_skipped: false

  - id: cards/start/player-defaults
    title: Every player has the default and user properties of the player class
    covers: [cards.start.player-defaults]
    design: ../rules/minimal.json
    patch:
      classes:
        player:
          default_properties: { lives: { type: int, default: 3 } }
          user_properties: { debt: { type: int, default: -2 } }
    players: [ann, bob]
    expect:
      players: [{ properties: { $exact: { lives: 3, debt: -2 } } }, { properties: { $exact: { lives: 3, debt: -2 } } }]

  - id: cards/start/default-is-zero
    title: A property without a default starts at 0, whatever its config lists
    covers: [cards.start.player-defaults]
    design: ../rules/minimal.json
    patch: { classes: { player: { user_properties: { team: { type: enum, config: [{ value: 4 }, { value: 5 }] } } } } }
    players: [ann]
    expect:
      players: [{ properties: { team: 0 } }]

  - id: cards/start/player-user-property-wins
    title: A player's user property replaces the default property of that name
    covers: [cards.start.user-overrides-default]
    design: ../rules/minimal.json
    patch:
      classes:
        player:
          default_properties: { lives: { type: int, default: 3 } }
          user_properties: { lives: { type: int, default: 9 } }
    players: [ann]
    expect:
      players: [{ properties: { lives: 9 } }]

  - id: cards/start/table-user-property-wins
    title: The table's user property replaces the default property of that name
    covers: [cards.start.user-overrides-default]
    design: ../rules/minimal.json
    patch:
      classes:
        table:
          default_properties: { pot: { type: int, default: 3 } }
          user_properties: { pot: { type: int, default: 9 } }
    players: [ann, bob]
    expect:
      table: { pot: 9 }

  - id: cards/start/table-properties
    title: The table holds the rule's properties and five of the engine's
    covers: [cards.start.table-properties]
    design: ../rules/minimal.json
    patch: { classes: { table: { user_properties: { pot: { type: int, default: 5 } } } } }
    players: [ann, bob]
    expect:
      table: { $exact: { pot: 5, player_index: 0, index: 0, cur_max: -1, settlement_index: 0, 本轮应出牌者: 0 } }

  - id: cards/start/reserved-overwritten
    title: Declared defaults for the engine's table properties are overwritten
    covers: [cards.start.reserved-table]
    design: ../rules/minimal.json
    patch:
      classes:
        table:
          user_properties:
            player_index: { type: int, default: 1 }
            index: { type: int, default: 1 }
            cur_max: { type: int, default: 1 }
            settlement_index: { type: int, default: 1 }
            本轮应出牌者: { type: int, default: 1 }
    players: [ann, bob]
    expect:
      table: { player_index: 0, index: 0, cur_max: -1, settlement_index: 0, 本轮应出牌者: 0 }
      pending_action: { player_id: ann }

  - id: cards/start/first-seat-acts
    title: The first player in the list acts first, whatever the user ids
    covers: [cards.start.first-player]
    design: ../rules/minimal.json
    players: [zoe, ann]
    expect:
      players: [{ id: zoe }, { id: ann }]
      pending_action: { player_id: zoe }

  - id: cards/start/more-players-than-count
    title: There may be more players than the player count
    covers: [cards.start.seats-from-players]
    design: ../rules/minimal.json
    player_count: 1
    players: [ann, bob, cy]
    expect:
      players: [{ id: ann }, { id: bob }, { id: cy }]

  - id: cards/start/fewer-players-than-count
    title: There may be fewer players than the player count
    covers: [cards.start.seats-from-players]
    design: ../rules/minimal.json
    player_count: 4
    players: [ann, bob]
    expect:
      players: [{ id: ann }, { id: bob }]

  - id: cards/start/no-players
    title: With no players the table lacks 本轮应出牌者, and settling finishes at once
    covers: [cards.start.seats-from-players, cards.start.table-properties, cards.settle.index-ends-game]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
    player_count: 2
    players: []
    expect:
      status: finished
      players: []
      hands: {}
      table: { $exact: { player_index: 0, index: 0, cur_max: -1, settlement_index: 0 } }
      settlement_results: {}

  - id: cards/start/finished-at-start
    title: A flow that never waits is finished when the start returns
    covers: [cards.start.runs-until-blocked]
    design: ../rules/minimal.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
    players: [ann, bob]
    expect:
      status: finished
      settlement_results: { $exact: { ann: 1, bob: 1 } }
      pending_action: null

  - id: cards/start/javascript-user-ids
    title: constructor is an ordinary user id
    covers: [cards.start.empty-hands]
    design: ../rules/minimal.json
    players: [constructor, toString]
    expect:
      hands: { $exact: { constructor: [], toString: [] } }
