# Names that come close to a special one. probe.json stores the values of its nodes x, y and z in the table, where each
# starts at -99. `deck` is six cards, and the table has a pot of 5.
suite: cards
cases:
  - id: cards/values/output-of-another-type
    title: The property of a wait node is not special on a node of another type
    covers: [cards.node.access-result]
    note: An Int gives itself, whatever the property.
    design: ../rules/probe.json
    patch:
      match_flow:
        seven: { type: integer constant, content: { value: 7 } }
        x: { type: property, content: { operator: of result, ident: seven, property: 用户打出的牌组 } }
        y: { type: property, content: { operator: of result, ident: seven, property: 用户做出的选择 } }
    players: [ann, bob]
    expect:
      table: { x: 7, y: 7 }

  - id: cards/values/true-is-whole-word
    title: A reference that only begins or ends with "true" is None
    covers: [cards.eval.inline-literal, cards.eval.unknown-reference]
    design: ../rules/probe.json
    patch:
      match_flow:
        storeX: { content: { rvalue: truer } }
        storeY: { content: { rvalue: untrue } }
        storeZ: { content: { rvalue: "true" } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0, z: 1 }

  - id: cards/values/several-spaces-trimmed
    title: Any number of spaces is trimmed from either end of a literal
    covers: [cards.eval.inline-literal]
    design: ../rules/probe.json
    patch:
      match_flow:
        storeX: { content: { rvalue: "42   " } }
        storeY: { content: { rvalue: "   43" } }
    players: [ann, bob]
    expect:
      table: { x: 42, y: 43 }

  - id: cards/values/proto-is-a-property
    title: __proto__ is a property name like any other
    covers: [cards.node.assign, cards.node.access-object]
    note: In JavaScript, a plain assignment to that key is lost.
    design: ../rules/probe.json
    patch:
      match_flow:
        "1": { content: { next: storeProto } }
        storeProto: { type: assign, content: { component: x, rvalue: "7", next: storeX } }
        x: { type: property, content: { operator: of object, ident: table_0, property: __proto__ } }
    players: [ann, bob]
    expect:
      table: { x: 7 }
