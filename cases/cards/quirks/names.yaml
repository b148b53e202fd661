# Defects of the original that a name sets off, each followed by the nearest case that it does not touch. In singles.json
# ann holds card_1. probe.json stores the values of its nodes x, y and z in the table, and `seats` is the players.
suite: cards
cases:
  - id: cards/quirks/keyword-step-skipped
    title: A step whose id is a keyword is not evaluated, so it needs no content
    covers: [cards.quirk.keyword-named-step]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow:
            "1": { content: { next: cards } }
            cards: { type: size, next: check }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          discard_pile: [card_1]

  - id: cards/quirks/blank-step-skipped
    title: A step whose id is blank is not evaluated
    covers: [cards.quirk.keyword-named-step]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow:
            "1": { content: { next: " " } }
            " ": { type: size, next: check }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          discard_pile: [card_1]

  - id: cards/quirks/player-step-has-no-players
    title: A step of a build flow whose id is 玩家 asks for the current player, and there is none
    covers: [cards.quirk.keyword-named-step]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow:
            "1": { content: { next: 玩家 } }
            玩家: { type: integer constant, content: { value: 0, next: check } }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        error: no-players

  - id: cards/quirks/side-step-evaluated-in-build
    title: A is no keyword in a build flow, so a step of that id is evaluated and needs content
    covers: [cards.loop.sub-flow-steps]
    contrasts: [cards.quirk.keyword-named-step]
    incidental: [cards.quirk.refusal-sets-last-player]
    design: ../rules/singles.json
    patch:
      cardsets:
        single:
          build_flow:
            "1": { content: { next: A } }
            A: { type: size, next: check }
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        error: missing-content

  - id: cards/quirks/parameter-step-skipped
    title: A step of a method whose id is a bound parameter is not evaluated
    covers: [cards.quirk.keyword-named-step]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            get:
              parameters: { n: { type: int } }
              flow:
                "1": { type: method start, content: { next: n } }
                n: { type: size, next: done }
                done: { type: method return, content: { return: n } }
      match_flow:
        x: { type: call, content: { object: table_0, method: get, parameter: [5] } }
    players: [ann, bob]
    expect:
      table: { x: 5 }

  - id: cards/quirks/unbound-parameter-step-evaluated
    title: Without an argument for that parameter, the same step is evaluated
    covers: [cards.loop.sub-flow-steps]
    contrasts: [cards.quirk.keyword-named-step]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            get:
              parameters: { n: { type: int } }
              flow:
                "1": { type: method start, content: { next: n } }
                n: { type: size, next: done }
                done: { type: method return, content: { return: "+5" } }
      match_flow:
        x: { type: call, content: { object: table_0, method: get } }
    players: [ann, bob]
    error: missing-content

  - id: cards/quirks/empty-user-id-not-visited
    title: While a player whose id is empty is visited, the current player is the one whose turn it is
    covers: [cards.quirk.empty-user-id]
    design: ../rules/probe.json
    patch:
      match_flow:
        seat: { type: property, content: { operator: of object, ident: 玩家, property: id } }
        isSecond: { type: compare, content: { operator: "=", lval: seat, rval: "+1" } }
        isFirst: { type: compare, content: { operator: "=", lval: seat, rval: "0" } }
        x: { type: exists or all, content: { operator: exists, set: seats, component: isSecond } }
        y: { type: exists or all, content: { operator: all, set: seats, component: isFirst } }
    players: [ann, ""]
    expect:
      table: { x: 0, y: 1 }

  - id: cards/quirks/named-user-visited
    title: With a user id, the same player becomes the current player
    covers: [cards.eval.player-override]
    contrasts: [cards.quirk.empty-user-id]
    design: ../rules/probe.json
    patch:
      match_flow:
        seat: { type: property, content: { operator: of object, ident: 玩家, property: id } }
        isSecond: { type: compare, content: { operator: "=", lval: seat, rval: "+1" } }
        isFirst: { type: compare, content: { operator: "=", lval: seat, rval: "0" } }
        x: { type: exists or all, content: { operator: exists, set: seats, component: isSecond } }
        y: { type: exists or all, content: { operator: all, set: seats, component: isFirst } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }
