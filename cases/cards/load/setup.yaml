# The name, the player count and the list of players. minimal.json has six cards of ranks 1 to 6. Its match flow waits
# for a choice at `ask`, and its end flow gives everyone 1 at `win`.
suite: cards
cases:
  - id: cards/load/empty-name
    title: A rule with an empty name is refused
    covers: [cards.load.metadata]
    design: ../rules/minimal.json
    name: ""
    players: [ann, bob]
    error: empty-rule-name

  - id: cards/load/blank-name
    title: A name of white space alone, Unicode spaces included, is refused
    covers: [cards.load.metadata]
    design: ../rules/minimal.json
    name: " \t\u3000"
    players: [ann, bob]
    error: empty-rule-name

  - id: cards/load/padded-name
    title: A name with one visible character is enough
    covers: [cards.load.metadata]
    design: ../rules/minimal.json
    name: " 牌 "
    players: [ann, bob]
    expect:
      pending_action: { id: ask }

  - id: cards/load/next-line-is-blank
    title: U+0085 is Unicode white space, so a name of it alone is blank
    covers: [cards.load.metadata]
    note: JavaScript's trim() keeps this character.
    design: ../rules/minimal.json
    name: "\u0085"
    players: [ann, bob]
    error: empty-rule-name

  - id: cards/load/byte-order-mark-is-not-blank
    title: U+FEFF is not Unicode white space, so a name of it alone is accepted
    covers: [cards.load.metadata]
    note: JavaScript's trim() removes this character.
    design: ../rules/minimal.json
    name: "\uFEFF"
    players: [ann, bob]
    expect:
      pending_action: { id: ask }

  - id: cards/load/zero-player-count
    title: A player count of 0 is refused
    covers: [cards.load.metadata]
    design: ../rules/minimal.json
    player_count: 0
    players: [ann, bob]
    error: zero-player-count

  - id: cards/load/player-count-one
    title: A player count of 1 is accepted
    covers: [cards.load.metadata]
    design: ../rules/minimal.json
    players: [ann]
    expect:
      pending_action: { id: ask, player_id: ann }

  - id: cards/load/player-count-255
    title: A player count of 255 is accepted
    covers: [cards.load.metadata]
    design: ../rules/minimal.json
    player_count: 255
    players: [ann, bob]
    expect:
      pending_action: { id: ask }

  - id: cards/load/player-count-256
    title: A player count of 256 is malformed
    covers: [cards.load.shape]
    setup:
      name: Tiny
      player_count: 256
      players: [ann]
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
    error: malformed-setup

  - id: cards/load/player-count-negative
    title: A negative player count is malformed
    covers: [cards.load.shape]
    setup:
      name: Tiny
      player_count: -1
      players: [ann]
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
    error: malformed-setup

  - id: cards/load/player-count-fraction
    title: A player count with a fraction is malformed
    covers: [cards.load.shape]
    setup:
      name: Tiny
      player_count: 1.5
      players: [ann]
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
    error: malformed-setup

  - id: cards/load/name-not-string
    title: A name that is not a string is malformed
    covers: [cards.load.shape]
    setup:
      name: 7
      player_count: 1
      players: [ann]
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
    error: malformed-setup

  - id: cards/load/players-not-list
    title: Players that are not a list are malformed
    covers: [cards.load.shape]
    setup:
      name: Tiny
      player_count: 1
      players: ann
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
    error: malformed-setup

  - id: cards/load/user-id-not-string
    title: A user id that is not a string is malformed
    covers: [cards.load.shape]
    setup:
      name: Tiny
      player_count: 1
      players: [ann, 2]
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
    error: malformed-setup

  - id: cards/load/name-absent
    title: A setup without a name is malformed
    covers: [cards.load.shape]
    setup:
      player_count: 1
      players: [ann]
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
    error: malformed-setup

  - id: cards/load/smallest-setup
    title: Three empty classes, one cardset and three one-node flows are a valid rule
    covers: [cards.load.top-level, cards.load.shape]
    setup:
      name: Tiny
      player_count: 1
      players: [ann]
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
    expect:
      pending_action: { id: "1", player_id: ann }

  - id: cards/load/shape-before-name
    title: The shape of the design is checked before the name
    covers: [cards.load.shape]
    design: ../rules/minimal.json
    patch: { classes: none }
    name: ""
    players: [ann, bob]
    error: malformed-design

  - id: cards/load/name-before-count
    title: The name is checked before the player count
    covers: [cards.load.metadata]
    design: ../rules/minimal.json
    name: ""
    player_count: 0
    players: [ann, bob]
    error: empty-rule-name

  - id: cards/load/count-before-classes
    title: The player count is checked before the classes
    covers: [cards.load.metadata]
    design: ../rules/minimal.json
    patch: { classes: { table: null } }
    player_count: 0
    players: [ann, bob]
    error: zero-player-count

  - id: cards/load/envelope
    title: A design inside a meta envelope runs like a bare one
    covers: [cards.load.meta-envelope]
    note: The harness takes the envelope off, so an adapter sees an ordinary setup.
    design: ../rules/games/one-card.json
    players: [ann, bob]
    expect:
      hands: { ann: [card_1], bob: [card_2] }

  - id: cards/load/envelope-gives-name
    title: The name in an envelope is the name of the rule
    covers: [cards.load.meta-envelope, cards.load.metadata]
    design:
      meta: { name: " ", playerCount: 2 }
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
    players: [ann, bob]
    error: empty-rule-name

  - id: cards/load/envelope-gives-count
    title: The playerCount in an envelope is the player count of the rule
    covers: [cards.load.meta-envelope, cards.load.metadata]
    design:
      meta: { name: Tiny, playerCount: 0 }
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
    players: [ann, bob]
    error: zero-player-count
