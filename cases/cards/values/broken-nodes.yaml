# Nodes that cannot be evaluated. probe.json stores the values of its nodes x, y and z in the table, where each starts
# at -99. `deck` is six cards of ranks 10 to 60, `seats` is the players, each with a score of 8, and the table has a pot
# of 5.
suite: cards
cases:
  - id: cards/values/value-without-content
    title: A node evaluated as a value needs content
    covers: [cards.eval.needs-content]
    design: ../rules/probe.json
    patch: { match_flow: { x: { content: null } } }
    players: [ann, bob]
    error: missing-content

  - id: cards/values/wait-without-content
    title: A wait node needs content when it is a value
    covers: [cards.eval.needs-content]
    design: ../rules/probe.json
    patch:
      match_flow:
        played: { type: wait for cards }
        storeX: { content: { rvalue: played } }
    players: [ann, bob]
    error: missing-content

  - id: cards/values/control-without-content
    title: Even a node whose value is None needs content
    covers: [cards.eval.needs-content]
    design: ../rules/probe.json
    patch:
      match_flow:
        settle: { type: settle }
        storeX: { content: { rvalue: settle } }
    players: [ann, bob]
    error: missing-content

  - id: cards/values/content-without-fields
    title: Content that is not an object is present, but has no fields
    covers: [cards.node.int-constant]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: integer constant, content: 42 }
        y: { type: integer constant, content: false }
        z: { type: integer constant, content: [42] }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0, z: 0 }

  - id: cards/values/sort-without-selection
    title: A sort needs a selection
    covers: [cards.eval.required-fields]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: sort, content: { properties: [] } }
    players: [ann, bob]
    error: missing-field

  - id: cards/values/element-without-selection
    title: An element needs a selection
    covers: [cards.eval.required-fields]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: element, content: { index: "0" } }
    players: [ann, bob]
    error: missing-field

  - id: cards/values/element-number-index
    title: An element's index must be a string, not a JSON number
    covers: [cards.eval.required-fields]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: element, content: { selection: deck, index: 0 } }
    players: [ann, bob]
    error: missing-field

  - id: cards/values/size-without-selection
    title: A size needs a selection
    covers: [cards.eval.required-fields]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: size, content: {} }
    players: [ann, bob]
    error: missing-field

  - id: cards/values/arithmetic-without-lval
    title: Arithmetic needs lval
    covers: [cards.eval.required-fields]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: arithmetic, content: { operator: "+", rval: "3" } }
    players: [ann, bob]
    error: missing-field

  - id: cards/values/arithmetic-without-rval
    title: Arithmetic needs rval
    covers: [cards.eval.required-fields]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: arithmetic, content: { operator: "+", lval: "3" } }
    players: [ann, bob]
    error: missing-field

  - id: cards/values/quantifier-without-set
    title: Node 11 needs a set
    covers: [cards.eval.required-fields]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: exists or all, content: { operator: exists, component: "true" } }
    players: [ann, bob]
    error: missing-field

  - id: cards/values/quantifier-without-component
    title: Node 11 needs a component, even for an empty set
    covers: [cards.eval.required-fields]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: exists or all, content: { operator: exists, set: cards } }
    players: [ann, bob]
    error: missing-field

  - id: cards/values/logic-without-lval
    title: Logic needs lval
    covers: [cards.eval.required-fields]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: and or, content: { operator: or, rval: "true" } }
    players: [ann, bob]
    error: missing-field

  - id: cards/values/logic-without-rval
    title: Logic needs rval
    covers: [cards.eval.required-fields]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: and or, content: { operator: or, lval: "true" } }
    players: [ann, bob]
    error: missing-field

  - id: cards/values/not-without-component
    title: Node 13 needs a component
    covers: [cards.eval.required-fields]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: not, content: {} }
    players: [ann, bob]
    error: missing-field

  - id: cards/values/compare-without-lval
    title: A comparison needs lval
    covers: [cards.eval.required-fields]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: compare, content: { operator: "=", rval: "3" } }
    players: [ann, bob]
    error: missing-field

  - id: cards/values/compare-number-rval
    title: A comparison's rval must be a string, not a JSON number
    covers: [cards.eval.required-fields]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: compare, content: { operator: "=", lval: "3", rval: 3 } }
    players: [ann, bob]
    error: missing-field

  - id: cards/values/arithmetic-lval-first
    title: Arithmetic evaluates lval before it misses rval
    covers: [cards.eval.required-fields]
    design: ../rules/probe.json
    patch:
      match_flow:
        broken: { type: integer constant }
        x: { type: arithmetic, content: { operator: "+", lval: broken } }
    players: [ann, bob]
    error: missing-content

  - id: cards/values/logic-lval-first
    title: Logic evaluates lval before it misses rval
    covers: [cards.eval.required-fields]
    design: ../rules/probe.json
    patch:
      match_flow:
        broken: { type: integer constant }
        x: { type: and or, content: { operator: and, lval: broken } }
    players: [ann, bob]
    error: missing-content

  - id: cards/values/compare-lval-first
    title: A comparison evaluates lval before it misses rval
    covers: [cards.eval.required-fields]
    design: ../rules/probe.json
    patch:
      match_flow:
        broken: { type: integer constant }
        x: { type: compare, content: { operator: "=", lval: broken } }
    players: [ann, bob]
    error: missing-content

  - id: cards/values/element-fields-first
    title: An element checks both fields before it evaluates either
    covers: [cards.eval.required-fields]
    design: ../rules/probe.json
    patch:
      match_flow:
        broken: { type: integer constant }
        x: { type: element, content: { index: broken } }
    players: [ann, bob]
    error: missing-field

  - id: cards/values/quantifier-fields-first
    title: Node 11 checks both fields before it evaluates its set
    covers: [cards.eval.required-fields]
    design: ../rules/probe.json
    patch:
      match_flow:
        broken: { type: integer constant }
        x: { type: exists or all, content: { operator: exists, set: broken } }
    players: [ann, bob]
    error: missing-field

  - id: cards/values/element-index-first
    title: An element evaluates its index before its selection
    covers: [cards.node.index]
    design: ../rules/probe.json
    patch:
      match_flow:
        noContent: { type: integer constant }
        noField: { type: size, content: {} }
        x: { type: element, content: { selection: noField, index: noContent } }
    players: [ann, bob]
    error: missing-content
