# Node 6 with operator 0. probe.json stores the values of its nodes x, y and z in the table, where each starts at -99.
# `deck` is six cards of ranks 10 to 60, `seats` is the players, each with a score of 8, and the table has a pot of 5.
suite: cards
cases:
  - id: cards/values/read-table
    title: table_0 gives a table property, or 0 if there is none
    covers: [cards.node.access-object, cards.eval.live-table]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: property, content: { operator: of object, ident: table_0, property: pot } }
        y: { type: property, content: { operator: of object, ident: table_0, property: cur_max } }
        z: { type: property, content: { operator: of object, ident: table_0, property: absent } }
    players: [ann, bob]
    expect:
      table: { x: 5, y: -1, z: 0 }

  - id: cards/values/live-deck
    title: 卡牌池 is the deck as it is now
    covers: [cards.eval.live-table]
    design: ../rules/probe.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, count: 1, next: storeX }
        x: { type: size, content: { selection: deck } }
        y: { type: element, content: { selection: deck, index: "0" } }
    players: [ann, bob]
    expect:
      table: { x: 4, y: 30 }

  - id: cards/values/pools-hide-properties
    title: 玩家池 and 卡牌池 are live even if the table declares them
    covers: [cards.eval.live-table]
    design: ../rules/probe.json
    patch:
      classes: { table: { user_properties: { 玩家池: { type: int, default: 70 }, 卡牌池: { type: int, default: 70 } } } }
      match_flow: { storeX: { content: { rvalue: seats } }, storeY: { content: { rvalue: deck } } }
    players: [ann, bob]
    expect:
      table: { x: 2, y: 6 }

  - id: cards/values/read-player
    title: player_N gives a property of seat N, or 0 if there is none
    covers: [cards.node.access-object, cards.value.player]
    design: ../rules/probe.json
    patch:
      match_flow:
        "1": { content: { next: set } }
        x: { type: property, content: { operator: of object, ident: player_1, property: score } }
        set: { type: assign, content: { component: x, rvalue: "3", next: storeX } }
        y: { type: property, content: { operator: of object, ident: player_0, property: score } }
        z: { type: property, content: { operator: of object, ident: player_0, property: absent } }
    players: [ann, bob]
    expect:
      table: { x: 3, y: 8, z: 0 }

  - id: cards/values/read-bare-seat
    title: A bare number is a seat, not a node id
    covers: [cards.node.access-object]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: property, content: { operator: of object, ident: "1", property: id } }
        y: { type: property, content: { operator: of object, ident: "0", property: score } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 8 }

  - id: cards/values/player-id-is-seat
    title: A player's id is the seat, even if the class declares an id
    covers: [cards.node.access-object, cards.eval.seat-not-user-id]
    design: ../rules/probe.json
    patch:
      classes: { player: { user_properties: { id: { type: int, default: 70 } } } }
      match_flow:
        x: { type: property, content: { operator: of object, ident: player_1, property: id } }
    players: [ann, bob]
    expect:
      table: { x: 1 }

  - id: cards/values/read-current-player
    title: 玩家 names the current player
    covers: [cards.node.access-object, cards.eval.current-player]
    design: ../rules/probe.json
    patch:
      match_flow:
        "1": { content: { next: setTurn } }
        turn: { type: property, content: { operator: of object, ident: table_0, property: player_index } }
        setTurn: { type: assign, content: { component: turn, rvalue: "+1", next: storeX } }
        x: { type: property, content: { operator: of object, ident: 玩家, property: id } }
        y: { type: property, content: { operator: of object, ident: 玩家, property: score } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 8 }

  - id: cards/values/read-card
    title: card_N gives a property of that card, and its id is N
    covers: [cards.node.access-object, cards.value.card]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: property, content: { operator: of object, ident: card_3, property: rank } }
        y: { type: property, content: { operator: of object, ident: card_3, property: id } }
        z: { type: property, content: { operator: of object, ident: card_3, property: absent } }
    players: [ann, bob]
    expect:
      table: { x: 30, y: 3, z: 0 }

  - id: cards/values/card-id-hides-property
    title: A card's id is its N, even if the class declares an id
    covers: [cards.node.access-object]
    design: ../rules/probe.json
    patch:
      classes: { card: { user_properties: { id: { type: int, default: 70 } } } }
      match_flow:
        x: { type: property, content: { operator: of object, ident: card_3, property: id } }
    players: [ann, bob]
    expect:
      table: { x: 3 }

  - id: cards/values/read-card-anywhere
    title: A card is found in the discard pile, a hand or the deck
    covers: [cards.eval.card-anywhere]
    design: ../rules/probe.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, count: 2, next: play }
        play: { type: wait for cards, content: { next: storeX } }
        x: { type: property, content: { operator: of object, ident: card_1, property: rank } }
        y: { type: property, content: { operator: of object, ident: card_4, property: rank } }
        z: { type: property, content: { operator: of object, ident: card_6, property: rank } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          table: { x: 10, y: 40, z: 60 }

  - id: cards/values/input-card-found-first
    title: card_N is sought among the input cards before the game
    covers: [cards.node.access-object, cards.play.remembers-copies]
    note: The visited card is the copy made at the play, which the assignment did not reach.
    design: ../rules/probe.json
    patch:
      match_flow:
        "1": { content: { next: deal } }
        deal: { type: deal, count: 2, next: play }
        play: { type: wait for cards, content: { next: set } }
        rank: { type: property, content: { operator: of object, ident: card_1, property: rank } }
        set: { type: assign, content: { component: rank, rvalue: "99", next: storeX } }
        unchanged: { type: compare, content: { operator: "=", lval: rank, rval: "10" } }
        x: { type: exists or all, content: { operator: exists, set: play, component: unchanged } }
        storeY: { content: { rvalue: unchanged } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          table: { x: 1, y: 0 }

  - id: cards/values/visit-finds-other-cards
    title: While one card is visited the others are still found in the game
    covers: [cards.node.access-object, cards.eval.card-anywhere]
    design: ../rules/probe.json
    patch:
      match_flow:
        lastRank: { type: property, content: { operator: of object, ident: card_6, property: rank } }
        x: { type: exists or all, content: { operator: all, set: deck, component: lastRank } }
    players: [ann, bob]
    expect:
      table: { x: 1 }

  - id: cards/values/unknown-objects
    title: An unknown seat, card or table gives None
    covers: [cards.node.access-object, cards.value.none]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: property, content: { operator: of object, ident: player_2, property: score } }
        y: { type: property, content: { operator: of object, ident: card_7, property: id } }
        z: { type: property, content: { operator: of object, ident: table_1, property: pot } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0, z: 0 }

  - id: cards/values/object-name-not-trimmed
    title: An object name is not trimmed
    covers: [cards.node.access-object]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: property, content: { operator: of object, ident: " table_0", property: pot } }
        y: { type: property, content: { operator: of object, ident: "玩家 ", property: score } }
        z: { type: property, content: { operator: of object, ident: "player_ 1", property: score } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0, z: 0 }

  - id: cards/values/object-number-forms
    title: The N of an object name may have leading zeros or a plus
    covers: [cards.node.access-object]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: property, content: { operator: of object, ident: card_03, property: rank } }
        y: { type: property, content: { operator: of object, ident: "player_+1", property: id } }
        z: { type: property, content: { operator: of object, ident: "01", property: id } }
    players: [ann, bob]
    expect:
      table: { x: 30, y: 1, z: 1 }

  - id: cards/values/object-number-invalid
    title: A negative N, or none, names no object
    covers: [cards.node.access-object]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: property, content: { operator: of object, ident: player_-1, property: score } }
        y: { type: property, content: { operator: of object, ident: player_, property: score } }
        z: { type: property, content: { operator: of object, ident: card_3x, property: rank } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0, z: 0 }

  - id: cards/values/object-is-no-reference
    title: Operator 0 does not take a node id
    covers: [cards.node.access-object]
    design: ../rules/probe.json
    patch:
      match_flow:
        top: { type: element, content: { selection: deck, index: "0" } }
        x: { type: property, content: { operator: of object, ident: top, property: rank } }
        y: { type: property, content: { operator: of result, ident: top, property: rank } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 10 }

  - id: cards/values/ident-not-string
    title: An ident that is not a string names nothing
    covers: [cards.node.access-object]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: property, content: { operator: of object, ident: 0, property: score } }
    players: [ann, bob]
    expect:
      table: { x: 0 }

  - id: cards/values/access-default-operator
    title: Node 6 without an operator reads a named object
    covers: [cards.node.access-object]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: property, content: { ident: table_0, property: pot } }
    players: [ann, bob]
    expect:
      table: { x: 5 }

  - id: cards/values/access-unknown-operator
    title: Node 6 with any other operator gives None
    covers: [cards.op.unknown]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: property, content: { operator: 3, ident: table_0, property: pot } }
        y: { type: property, content: { operator: 3, ident: deck, property: rank } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0 }
