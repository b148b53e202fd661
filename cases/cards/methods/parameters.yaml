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
                "1": { type: 25, content: { next: done } } # start
                done: { type: 26, content: { return: given } } # return
      match_flow:
        seven: { type: 8, content: { value: 7 } } # constant
        x: { type: 1, content: { object: table_0, method: echo, parameter: [seven] } } # call
        y: { type: 1, content: { object: table_0, method: echo, parameter: ["42"] } } # call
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
                "1": { type: 25, content: { next: done } } # start
                done: { type: 26, content: { return: given } } # return
      match_flow:
        x: { type: 1, content: { object: table_0, method: echo, parameter: [1] } } # call
        y: { type: 1, content: { object: table_0, method: echo, parameter: [-3] } } # call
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
                "1": { type: 25, content: { next: done } } # start
                given: { type: 8, content: { value: 70 } } # constant
                done: { type: 26, content: { return: given } } # return
      match_flow:
        x: { type: 1, content: { object: table_0, method: echo, parameter: [true] } } # call
        y: { type: 1, content: { object: table_0, method: echo, parameter: [2.5] } } # call
        z: { type: 1, content: { object: table_0, method: echo, parameter: [null] } } # call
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
                "1": { type: 25, content: { next: done } } # start
                done: { type: 26, content: { return: given } } # return
      match_flow:
        got: { type: 1, content: { object: table_0, method: echo, parameter: [deck] } } # call
        x: { type: 5, content: { selection: got, index: "2" } } # element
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
                "1": { type: 25, content: { next: done } } # start
                done: { type: 26, content: { return: given } } # return
      match_flow:
        broken: { type: 8 } # constant
        x: { type: 1, content: { object: table_0, method: echo, parameter: [7, broken] } } # call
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
                "1": { type: 25, content: { next: done } } # start
                done: { type: 26, content: { return: "42" } } # return
      match_flow:
        broken: { type: 8 } # constant
        x: { type: 1, content: { object: table_0, method: echo, parameter: [broken] } } # call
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
                "1": { type: 25, content: { next: done } } # start
                given: { type: 8, content: { value: 70 } } # constant
                done: { type: 26, content: { return: given } } # return
      match_flow:
        x: { type: 1, content: { object: table_0, method: echo, parameter: [7] } } # call
        y: { type: 1, content: { object: table_0, method: echo } } # call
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
                "1": { type: 25, content: { next: done } } # start
                given: { type: 8, content: { value: 70 } } # constant
                done: { type: 26, content: { return: given } } # return
      match_flow:
        x: { type: 1, content: { object: table_0, method: echo, parameter: "7" } } # call
    players: [ann, bob]
    expect:
      table: { x: 70 }

  - id: cards/methods/parameter-trimmed
    title: A reference to a parameter is trimmed
    covers: [cards.eval.parameters]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            echo:
              parameters: { given: { type: int } }
              flow:
                "1": { type: 25, content: { next: done } } # start
                done: { type: 26, content: { return: " given " } } # return
      match_flow:
        x: { type: 1, content: { object: table_0, method: echo, parameter: [7] } } # call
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
                "1": { type: 25, content: { next: done } } # start
                done: { type: 26, content: { return: cards } } # return
            viaStart:
              parameters: { cards: { type: int } }
              flow:
                "1": { type: 25, content: { next: done } } # start
                given: { type: 6, content: { operator: 1, ident: "1", property: cards } } # property
                done: { type: 26, content: { return: given } } # return
      match_flow:
        x: { type: 1, content: { object: table_0, method: echo, parameter: [7] } } # call
        y: { type: 1, content: { object: table_0, method: viaStart, parameter: [7] } } # call
    players: [ann, bob]
    expect:
      table: { x: 0, y: 7 }

  - id: cards/methods/parameter-named-a
    title: A parameter named a cannot be read by that name
    covers: [cards.eval.parameters, cards.eval.compared-plays]
    note: The keywords of a compare flow skip the parameters everywhere, and go on to the node ids.
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            echo:
              parameters: { a: { type: int } }
              flow:
                "1": { type: 25, content: { next: done } } # start
                a: { type: 8, content: { value: 70 } } # constant
                done: { type: 26, content: { return: a } } # return
      match_flow:
        x: { type: 1, content: { object: table_0, method: echo, parameter: [7] } } # call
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
                "1": { type: 25, content: { next: done } } # start
                value: { type: 6, content: { operator: 1, ident: "1", property: given } } # property
                done: { type: 26, content: { return: value } } # return
      match_flow:
        x: { type: 1, content: { object: table_0, method: echo, parameter: [7] } } # call
        y: { type: 1, content: { object: table_0, method: echo } } # call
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
                "1": { type: 25, content: { next: done } } # start
                inner: { type: 1, content: { object: table_0, method: get } } # call
                done: { type: 26, content: { return: inner } } # return
            get:
              flow:
                "1": { type: 25, content: { next: done } } # start
                done: { type: 26, content: { return: given } } # return
      match_flow:
        x: { type: 1, content: { object: table_0, method: outer, parameter: [7] } } # call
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
                "1": { type: 25, content: { next: done } } # start
                difference: { type: 10, content: { operator: 1, lval: whole, rval: part } } # subtract
                done: { type: 26, content: { return: difference } } # return
      match_flow:
        x: { type: 1, content: { object: table_0, method: minus, parameter: [7, 3] } } # call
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
                "1": { type: 25, content: { next: done } } # start
                done: { type: 26, content: { return: 调用该方法的对象 } } # return
      match_flow:
        x: { type: 1, content: { object: player_2, method: self } } # call
        y: { type: 1, content: { object: player_1, method: self } } # call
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
                "1": { type: 25, content: { next: done } } # start
                self: { type: 6, content: { operator: 1, ident: "1", property: 调用该方法的对象 } } # property
                rank: { type: 6, content: { operator: 1, ident: self, property: rank } } # property
                done: { type: 26, content: { return: rank } } # return
      match_flow:
        x: { type: 1, content: { object: card_3, method: rank } } # call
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
                "1": { type: 25, content: { next: done } } # start
                pot: { type: 6, content: { operator: 2, ident: 调用该方法的对象, property: pot } } # property
                done: { type: 26, content: { return: pot } } # return
      match_flow:
        x: { type: 1, content: { object: table_0, method: get } } # call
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
                "1": { type: 25, content: { next: done } } # start
                self: { type: 6, content: { operator: 1, ident: "1", property: 调用该方法的对象 } } # property
                found: { type: 12, content: { operator: 0, lval: self, rval: "true" } } # and
                done: { type: 26, content: { return: found } } # return
      match_flow:
        x: { type: 1, content: { object: player_1, method: exists } } # call
        y: { type: 1, content: { object: player_2, method: exists } } # call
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
                "1": { type: 25, content: { next: done } } # start
                调用该方法的对象: { type: 8, content: { value: 70 } } # constant
                done: { type: 26, content: { return: 调用该方法的对象 } } # return
      match_flow:
        x: { type: 1, content: { object: player_1, method: self } } # call
        y: { type: 1, content: { object: player_2, method: self } } # call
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
                "1": { type: 25, content: { next: done } } # start
                done: { type: 26, content: { return: 调用该方法的对象 } } # return
      match_flow:
        x: { type: 1, content: { object: player_1, method: self, parameter: [7] } } # call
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
                "1": { type: 25, content: { next: done } } # start
                value: { type: 6, content: { operator: 1, ident: "1", property: 调用该方法的对象 } } # property
                done: { type: 26, content: { return: value } } # return
      match_flow:
        x: { type: 1, content: { object: player_1, method: self, parameter: [7] } } # call
        y: { type: 1, content: { object: player_2, method: self, parameter: [7] } } # call
    players: [ann, bob]
    expect:
      table: { x: 1, y: 7 }

  - id: cards/methods/receiver-outside-method
    title: Outside a method there is no receiver
    covers: [cards.eval.unknown-reference]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: 12, content: { operator: 0, lval: 调用该方法的对象, rval: "true" } } # and
    players: [ann, bob]
    expect:
      table: { x: 0 }
