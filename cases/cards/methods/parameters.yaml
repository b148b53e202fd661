# Arguments and the receiver. probe.json stores the values of its nodes x, y and z in the table, where each starts at
# -99. `deck` is six cards of ranks 10 to 60, `seats` is the players, each with a score of 8, and the table has a pot of
# 5.
suite: cards
cases:
  - id: cards/methods/argument-reference
    title: A string argument is a reference in the caller's flow
    covers: [cards.eval.parameters]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            echo:
              parameters: { given: { type: int } }
              flow:
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: given } }
      match_flow:
        seven: { type: integer constant, content: { value: 7 } }
        x: { type: call, content: { object: table_0, method: echo, parameter: [seven] } }
        y: { type: call, content: { object: table_0, method: echo, parameter: ["42"] } }
    players: [ann, bob]
    expect:
      table: { x: 7, y: 42 }

  - id: cards/methods/argument-integer
    title: An integer argument is an Int, never a node id
    covers: [cards.eval.parameters]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            echo:
              parameters: { given: { type: int } }
              flow:
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: given } }
      match_flow:
        x: { type: call, content: { object: table_0, method: echo, parameter: [1] } }
        y: { type: call, content: { object: table_0, method: echo, parameter: [-3] } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: -3 }

  - id: cards/methods/argument-other
    title: Any other argument is None
    covers: [cards.eval.parameters]
    note: The parameter is bound all the same, so it hides the node of its name.
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            echo:
              parameters: { given: { type: int } }
              flow:
                "1": { type: method start, content: { next: done } }
                given: { type: integer constant, content: { value: 70 } }
                done: { type: method return, content: { return: given } }
      match_flow:
        x: { type: call, content: { object: table_0, method: echo, parameter: [true] } }
        y: { type: call, content: { object: table_0, method: echo, parameter: [2.5] } }
        z: { type: call, content: { object: table_0, method: echo, parameter: [null] } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0, z: 0 }

  - id: cards/methods/argument-keeps-kind
    title: An argument keeps its kind
    covers: [cards.eval.parameters]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            echo:
              parameters: { given: { type: int } }
              flow:
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: given } }
      match_flow:
        got: { type: call, content: { object: table_0, method: echo, parameter: [deck] } }
        x: { type: element, content: { selection: got, index: "2" } }
    players: [ann, bob]
    expect:
      table: { x: 30 }

  - id: cards/methods/surplus-arguments
    title: Surplus arguments are not evaluated
    covers: [cards.eval.parameters]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            echo:
              parameters: { given: { type: int } }
              flow:
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: given } }
      match_flow:
        broken: { type: integer constant }
        x: { type: call, content: { object: table_0, method: echo, parameter: [7, broken] } }
    players: [ann, bob]
    expect:
      table: { x: 7 }

  - id: cards/methods/unused-argument-evaluated
    title: An argument is evaluated even if the method does not use it
    covers: [cards.eval.parameters]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            echo:
              parameters: { given: { type: int } }
              flow:
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: "42" } }
      match_flow:
        broken: { type: integer constant }
        x: { type: call, content: { object: table_0, method: echo, parameter: [broken] } }
    players: [ann, bob]
    error: missing-content

  - id: cards/methods/parameter-before-node
    title: A bound parameter hides a node of its name, and an unbound one does not
    covers: [cards.eval.parameters]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            echo:
              parameters: { given: { type: int } }
              flow:
                "1": { type: method start, content: { next: done } }
                given: { type: integer constant, content: { value: 70 } }
                done: { type: method return, content: { return: given } }
      match_flow:
        x: { type: call, content: { object: table_0, method: echo, parameter: [7] } }
        y: { type: call, content: { object: table_0, method: echo } }
    players: [ann, bob]
    expect:
      table: { x: 7, y: 70 }

  - id: cards/methods/arguments-not-list
    title: A parameter field that is not a list binds nothing
    covers: [cards.eval.parameters]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            echo:
              parameters: { given: { type: int } }
              flow:
                "1": { type: method start, content: { next: done } }
                given: { type: integer constant, content: { value: 70 } }
                done: { type: method return, content: { return: given } }
      match_flow:
        x: { type: call, content: { object: table_0, method: echo, parameter: "7" } }
    players: [ann, bob]
    expect:
      table: { x: 70 }

  - id: cards/methods/parameter-trimmed
    title: A reference to a parameter is trimmed
    covers: [cards.eval.parameters]
    contrasts: [cards.quirk.parameter-named-like-play]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            echo:
              parameters: { given: { type: int } }
              flow:
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: " given " } }
      match_flow:
        x: { type: call, content: { object: table_0, method: echo, parameter: [7] } }
    players: [ann, bob]
    expect:
      table: { x: 7 }

  - id: cards/methods/parameter-named-keyword
    title: A parameter named cards is hidden by the keyword, but node 25 gives it
    covers: [cards.eval.parameters, cards.node.access-result]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            echo:
              parameters: { cards: { type: int } }
              flow:
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: cards } }
            viaStart:
              parameters: { cards: { type: int } }
              flow:
                "1": { type: method start, content: { next: done } }
                given: { type: property, content: { operator: of result, ident: "1", property: cards } }
                done: { type: method return, content: { return: given } }
      match_flow:
        x: { type: call, content: { object: table_0, method: echo, parameter: [7] } }
        y: { type: call, content: { object: table_0, method: viaStart, parameter: [7] } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 7 }

  - id: cards/methods/parameter-named-a
    title: A parameter named a cannot be read by that name
    covers: [cards.eval.compared-plays, cards.quirk.parameter-named-like-play]
    note: The keywords of a compare flow skip the parameters everywhere, and go on to the node ids.
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            echo:
              parameters: { a: { type: int } }
              flow:
                "1": { type: method start, content: { next: done } }
                a: { type: integer constant, content: { value: 70 } }
                done: { type: method return, content: { return: a } }
      match_flow:
        x: { type: call, content: { object: table_0, method: echo, parameter: [7] } }
    players: [ann, bob]
    expect:
      table: { x: 70 }

  - id: cards/methods/start-node-unbound
    title: Node 25 gives None for a parameter that is not bound
    covers: [cards.node.access-result, cards.eval.parameters]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            echo:
              parameters: { given: { type: int } }
              flow:
                "1": { type: method start, content: { next: done } }
                value: { type: property, content: { operator: of result, ident: "1", property: given } }
                done: { type: method return, content: { return: value } }
      match_flow:
        x: { type: call, content: { object: table_0, method: echo, parameter: [7] } }
        y: { type: call, content: { object: table_0, method: echo } }
    players: [ann, bob]
    expect:
      table: { x: 7, y: 0 }

  - id: cards/methods/parameters-not-inherited
    title: A method does not see its caller's parameters
    covers: [cards.eval.parameters]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            outer:
              parameters: { given: { type: int } }
              flow:
                "1": { type: method start, content: { next: done } }
                inner: { type: call, content: { object: table_0, method: get } }
                done: { type: method return, content: { return: inner } }
            get:
              flow:
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: given } }
      match_flow:
        x: { type: call, content: { object: table_0, method: outer, parameter: [7] } }
    players: [ann, bob]
    expect:
      table: { x: 0 }

  - id: cards/methods/two-parameters
    title: Arguments bind in the order in which the parameters are declared
    covers: [cards.eval.parameters]
    advisory: true
    note: The original binds them in hash order.
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            minus:
              parameters: { whole: { type: int }, part: { type: int } }
              flow:
                "1": { type: method start, content: { next: done } }
                difference: { type: arithmetic, content: { operator: "-", lval: whole, rval: part } }
                done: { type: method return, content: { return: difference } }
      match_flow:
        x: { type: call, content: { object: table_0, method: minus, parameter: [7, 3] } }
    players: [ann, bob]
    expect:
      table: { x: 4 }

  - id: cards/methods/receiver-player
    title: 调用该方法的对象 is the player on which the method was called
    covers: [cards.eval.receiver]
    design: ../rules/probe.json
    patch:
      classes:
        player:
          methods:
            self:
              flow:
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: 调用该方法的对象 } }
      match_flow:
        x: { type: call, content: { object: player_2, method: self } }
        y: { type: call, content: { object: player_1, method: self } }
    players: [ann, bob, cy]
    expect:
      table: { x: 2, y: 1 }

  - id: cards/methods/receiver-card
    title: Node 25 gives the receiver too
    covers: [cards.eval.receiver, cards.node.access-result]
    design: ../rules/probe.json
    patch:
      classes:
        card:
          methods:
            rank:
              flow:
                "1": { type: method start, content: { next: done } }
                self: { type: property, content: { operator: of result, ident: "1", property: 调用该方法的对象 } }
                rank: { type: property, content: { operator: of result, ident: self, property: rank } }
                done: { type: method return, content: { return: rank } }
      match_flow:
        x: { type: call, content: { object: card_3, method: rank } }
    players: [ann, bob]
    expect:
      table: { x: 30 }

  - id: cards/methods/receiver-table
    title: The receiver of a table method is the Table
    covers: [cards.eval.receiver]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            get:
              flow:
                "1": { type: method start, content: { next: done } }
                pot: { type: property, content: { operator: over collection, ident: 调用该方法的对象, property: pot } }
                done: { type: method return, content: { return: pot } }
      match_flow:
        x: { type: call, content: { object: table_0, method: get } }
    players: [ann, bob]
    expect:
      table: { x: 5 }

  - id: cards/methods/receiver-missing
    title: A receiver that does not exist is None
    covers: [cards.eval.receiver]
    design: ../rules/probe.json
    patch:
      classes:
        player:
          methods:
            exists:
              flow:
                "1": { type: method start, content: { next: done } }
                self: { type: property, content: { operator: of result, ident: "1", property: 调用该方法的对象 } }
                found: { type: and or, content: { operator: and, lval: self, rval: "true" } }
                done: { type: method return, content: { return: found } }
      match_flow:
        x: { type: call, content: { object: player_1, method: exists } }
        y: { type: call, content: { object: player_2, method: exists } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }

  - id: cards/methods/receiver-missing-falls-through
    title: Without a receiver its keyword may be a node id
    covers: [cards.eval.receiver]
    design: ../rules/probe.json
    patch:
      classes:
        player:
          methods:
            self:
              flow:
                "1": { type: method start, content: { next: done } }
                调用该方法的对象: { type: integer constant, content: { value: 70 } }
                done: { type: method return, content: { return: 调用该方法的对象 } }
      match_flow:
        x: { type: call, content: { object: player_1, method: self } }
        y: { type: call, content: { object: player_2, method: self } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 70 }

  - id: cards/methods/parameter-before-receiver
    title: As a reference, a parameter of that name hides the receiver
    covers: [cards.eval.parameters]
    design: ../rules/probe.json
    patch:
      classes:
        player:
          methods:
            self:
              parameters: { 调用该方法的对象: { type: int } }
              flow:
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: 调用该方法的对象 } }
      match_flow:
        x: { type: call, content: { object: player_1, method: self, parameter: [7] } }
    players: [ann, bob]
    expect:
      table: { x: 7 }

  - id: cards/methods/start-node-receiver-first
    title: Through node 25 the receiver hides a parameter of that name, if it exists
    covers: [cards.eval.receiver, cards.node.access-result]
    design: ../rules/probe.json
    patch:
      classes:
        player:
          methods:
            self:
              parameters: { 调用该方法的对象: { type: int } }
              flow:
                "1": { type: method start, content: { next: done } }
                value: { type: property, content: { operator: of result, ident: "1", property: 调用该方法的对象 } }
                done: { type: method return, content: { return: value } }
      match_flow:
        x: { type: call, content: { object: player_1, method: self, parameter: [7] } }
        y: { type: call, content: { object: player_2, method: self, parameter: [7] } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 7 }

  - id: cards/methods/receiver-outside-method
    title: Outside a method there is no receiver
    covers: [cards.eval.unknown-reference]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: and or, content: { operator: and, lval: 调用该方法的对象, rval: "true" } }
    players: [ann, bob]
    expect:
      table: { x: 0 }
