# Node 1 and node 26. probe.json stores the values of its nodes x, y and z in the table, where each starts at -99.
# `deck` is six cards of ranks 10 to 60, `seats` is the players, each with a score of 8, and the table has a pot of 5.
suite: cards
cases:
  - id: cards/methods/call-table-method
    title: A call is the value that its method returns
    covers: [cards.node.call, cards.node.return]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            get:
              flow:
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: "42" } }
      match_flow:
        x: { type: call, content: { object: table_0, method: get } }
    players: [ann, bob]
    expect:
      table: { x: 42 }

  - id: cards/methods/class-by-object
    title: The object picks the class whose method runs
    covers: [cards.node.call]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            get:
              flow:
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: "10" } }
        player:
          methods:
            get:
              flow:
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: "20" } }
        card:
          methods:
            get:
              flow:
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: "30" } }
      match_flow:
        x: { type: call, content: { object: table_0, method: get } }
        y: { type: call, content: { object: player_0, method: get } }
        z: { type: call, content: { object: card_1, method: get } }
    players: [ann, bob]
    expect:
      table: { x: 10, y: 20, z: 30 }

  - id: cards/methods/object-need-not-exist
    title: Any name that starts with player_ or card_ picks that class
    covers: [cards.node.call]
    design: ../rules/probe.json
    patch:
      classes:
        player:
          methods:
            get:
              flow:
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: "20" } }
        card:
          methods:
            get:
              flow:
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: "30" } }
      match_flow:
        x: { type: call, content: { object: player_99, method: get } }
        y: { type: call, content: { object: card_any, method: get } }
    players: [ann, bob]
    expect:
      table: { x: 20, y: 30 }

  - id: cards/methods/call-without-names
    title: A call without an object or a method is None
    covers: [cards.node.call]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            get:
              flow:
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: "42" } }
      match_flow:
        x: { type: call, content: { object: "", method: get } }
        y: { type: call, content: { object: table_0, method: "" } }
        z: { type: call, content: { object: dealer } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0, z: 0 }

  - id: cards/methods/call-other-table
    title: table_0 is the only table that has methods
    covers: [cards.node.call-unknown]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            get:
              flow:
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: "42" } }
      match_flow:
        x: { type: call, content: { object: table_1, method: get } }
    players: [ann, bob]
    error: unknown-object

  - id: cards/methods/call-bare-seat
    title: A bare seat number picks no class
    covers: [cards.node.call-unknown]
    design: ../rules/probe.json
    patch:
      classes:
        player:
          methods:
            get:
              flow:
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: "42" } }
      match_flow:
        x: { type: call, content: { object: "0", method: get } }
    players: [ann, bob]
    error: unknown-object

  - id: cards/methods/method-of-other-class
    title: A method of another class is unknown
    covers: [cards.node.call-unknown]
    design: ../rules/probe.json
    patch:
      classes:
        player:
          methods:
            get:
              flow:
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: "42" } }
      match_flow:
        x: { type: call, content: { object: table_0, method: get } }
    players: [ann, bob]
    error: unknown-method

  - id: cards/methods/method-javascript-name
    title: toString is unknown unless the class declares it
    covers: [cards.node.call-unknown]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: call, content: { object: table_0, method: toString } }
    players: [ann, bob]
    error: unknown-method

  - id: cards/methods/return-keeps-kind
    title: A method returns a value of any kind unconverted, whatever returns declares
    covers: [cards.node.return]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            get:
              returns: int
              flow:
                "1": { type: method start, content: { next: done } }
                deck: { type: property, content: { operator: of object, ident: table_0, property: 卡牌池 } }
                done: { type: method return, content: { return: deck } }
      match_flow:
        got: { type: call, content: { object: table_0, method: get } }
        x: { type: element, content: { selection: got, index: "2" } }
    players: [ann, bob]
    expect:
      table: { x: 30 }

  - id: cards/methods/return-void
    title: void returns None, even if a node has that id
    covers: [cards.node.return]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            get:
              flow:
                "1": { type: method start, content: { next: done } }
                void: { type: integer constant, content: { value: 42 } }
                done: { type: method return, content: { return: void } }
      match_flow:
        x: { type: call, content: { object: table_0, method: get } }
    players: [ann, bob]
    expect:
      table: { x: 0 }

  - id: cards/methods/return-number
    title: A return that is a JSON number returns None
    covers: [cards.node.return]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            get:
              flow:
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: 42 } }
      match_flow:
        x: { type: call, content: { object: table_0, method: get } }
    players: [ann, bob]
    expect:
      table: { x: 0 }

  - id: cards/methods/return-without-content
    title: Node 26 without content fails
    covers: [cards.node.return, cards.eval.needs-content]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            get:
              flow:
                "1": { type: method start, content: { next: done } }
                done: { type: method return }
      match_flow:
        x: { type: call, content: { object: table_0, method: get } }
    players: [ann, bob]
    error: missing-content

  - id: cards/methods/method-runs-off
    title: A method that runs off returns None
    covers: [cards.loop.running-off]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            get:
              flow:
                "1": { type: method start, content: { next: last } }
                last: { type: integer constant, content: { value: 42 } }
      match_flow:
        x: { type: call, content: { object: table_0, method: get } }
    players: [ann, bob]
    expect:
      table: { x: 0 }

  - id: cards/methods/method-branches
    title: A method returns from the node 26 that it reaches
    covers: [cards.node.return, cards.node.branch]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            sign:
              parameters: { amount: { type: int } }
              flow:
                "1": { type: method start, content: { next: check } }
                negative: { type: compare, content: { operator: "<", lval: amount, rval: "0" } }
                check: { type: branch, content: { condition: negative, next_true: minus, next_false: plus } }
                minus: { type: method return, content: { return: "-1" } }
                plus: { type: method return, content: { return: "+1" } }
      match_flow:
        x: { type: call, content: { object: table_0, method: sign, parameter: ["-5"] } }
        y: { type: call, content: { object: table_0, method: sign, parameter: ["5"] } }
    players: [ann, bob]
    expect:
      table: { x: -1, y: 1 }

  - id: cards/methods/method-branch-without-content
    title: A branch without content fails in a method too
    covers: [cards.eval.needs-content]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            get:
              flow:
                "1": { type: method start, content: { next: check } }
                check: { type: branch }
      match_flow:
        x: { type: call, content: { object: table_0, method: get } }
    players: [ann, bob]
    error: missing-content

  - id: cards/methods/method-has-own-nodes
    title: A method does not see its caller's nodes
    covers: [cards.node.call, cards.eval.unknown-reference]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            get:
              flow:
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: deck } }
      match_flow:
        x: { type: call, content: { object: table_0, method: get } }
    players: [ann, bob]
    expect:
      table: { x: 0 }

  - id: cards/methods/method-calls-method
    title: A method may call another
    covers: [cards.node.call]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            get:
              flow:
                "1": { type: method start, content: { next: done } }
                inner: { type: call, content: { object: card_1, method: get } }
                done: { type: method return, content: { return: inner } }
        card:
          methods:
            get:
              flow:
                "1": { type: method start, content: { next: done } }
                done: { type: method return, content: { return: "42" } }
      match_flow:
        x: { type: call, content: { object: table_0, method: get } }
    players: [ann, bob]
    expect:
      table: { x: 42 }

  - id: cards/methods/recursion
    title: A method may call itself, and each call has its own argument
    covers: [cards.node.call, cards.eval.parameters]
    design: ../rules/probe.json
    patch:
      classes:
        table:
          methods:
            factorial:
              parameters: { k: { type: int } }
              flow:
                "1": { type: method start, content: { next: check } }
                check: { type: branch, content: { condition: k, next_true: recurse, next_false: base } }
                less: { type: arithmetic, content: { operator: "-", lval: k, rval: "+1" } }
                rest: { type: call, content: { object: table_0, method: factorial, parameter: [less] } }
                product: { type: arithmetic, content: { operator: "*", lval: rest, rval: k } }
                recurse: { type: method return, content: { return: product } }
                base: { type: method return, content: { return: "+1" } }
      match_flow:
        x: { type: call, content: { object: table_0, method: factorial, parameter: [5] } }
    players: [ann, bob]
    expect:
      table: { x: 120 }
