# Nodes 12, 13 and 14. True is stored as 1 and false as 0. probe.json stores the values of its nodes x, y and z in the
# table, where each starts at -99. `deck` is six cards of ranks 10 to 60, `seats` is the players, each with a score of
# 8, and the table has a pot of 5.
suite: cards
cases:
  - id: cards/operators/equal
    title: Comparison 0 is true when lval is equal to rval
    covers: [cards.op.equal]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: compare, content: { operator: "=", lval: "3", rval: "4" } }
        y: { type: compare, content: { operator: "=", lval: "4", rval: "4" } }
        z: { type: compare, content: { operator: "=", lval: "5", rval: "4" } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 1, z: 0 }

  - id: cards/operators/greater
    title: Comparison 1 is true when lval is greater than rval
    covers: [cards.op.greater]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: compare, content: { operator: ">", lval: "3", rval: "4" } }
        y: { type: compare, content: { operator: ">", lval: "4", rval: "4" } }
        z: { type: compare, content: { operator: ">", lval: "5", rval: "4" } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0, z: 1 }

  - id: cards/operators/less
    title: Comparison 2 is true when lval is less than rval
    covers: [cards.op.less]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: compare, content: { operator: "<", lval: "3", rval: "4" } }
        y: { type: compare, content: { operator: "<", lval: "4", rval: "4" } }
        z: { type: compare, content: { operator: "<", lval: "5", rval: "4" } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0, z: 0 }

  - id: cards/operators/at-least
    title: Comparison 3 is true when lval is at least rval
    covers: [cards.op.at-least]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: compare, content: { operator: ">=", lval: "3", rval: "4" } }
        y: { type: compare, content: { operator: ">=", lval: "4", rval: "4" } }
        z: { type: compare, content: { operator: ">=", lval: "5", rval: "4" } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 1, z: 1 }

  - id: cards/operators/at-most
    title: Comparison 4 is true when lval is at most rval
    covers: [cards.op.at-most]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: compare, content: { operator: "<=", lval: "3", rval: "4" } }
        y: { type: compare, content: { operator: "<=", lval: "4", rval: "4" } }
        z: { type: compare, content: { operator: "<=", lval: "5", rval: "4" } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 1, z: 0 }

  - id: cards/operators/compare-unknown-operator
    title: Any other comparison is false
    covers: [cards.op.unknown]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: compare, content: { operator: 5, lval: "3", rval: "4" } }
        y: { type: compare, content: { operator: 5, lval: "4", rval: "4" } }
        z: { type: compare, content: { operator: 5, lval: "5", rval: "4" } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0, z: 0 }

  - id: cards/operators/compare-unknown-evaluates
    title: An unknown comparison still evaluates its operands
    covers: [cards.op.unknown]
    design: ../rules/probe.json
    patch:
      match_flow:
        broken: { type: integer constant }
        x: { type: compare, content: { operator: 5, lval: "3", rval: broken } }
    players: [ann, bob]
    error: missing-content

  - id: cards/operators/compare-default-operator
    title: A comparison without an operator tests equality
    covers: [cards.op.equal]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: compare, content: { lval: "3", rval: "4" } }
        y: { type: compare, content: { lval: "4", rval: "4" } }
        z: { type: compare, content: { lval: "5", rval: "4" } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 1, z: 0 }

  - id: cards/operators/compare-as-numbers
    title: Values of different kinds are compared as numbers
    covers: [cards.op.equal]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: compare, content: { operator: "=", lval: deck, rval: "6" } }
        y: { type: compare, content: { operator: "=", lval: "true", rval: "+1" } }
        z: { type: compare, content: { operator: "=", lval: "true", rval: "2" } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 1, z: 0 }

  - id: cards/operators/and
    title: Logic operator 0 is true only when both sides are
    covers: [cards.op.and]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: and or, content: { operator: and, lval: "true", rval: "true" } }
        y: { type: and or, content: { operator: and, lval: "true", rval: "false" } }
        z: { type: and or, content: { operator: and, lval: "false", rval: "true" } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0, z: 0 }

  - id: cards/operators/or
    title: Logic operator 1 is false only when both sides are
    covers: [cards.op.or]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: and or, content: { operator: or, lval: "false", rval: "false" } }
        y: { type: and or, content: { operator: or, lval: "true", rval: "false" } }
        z: { type: and or, content: { operator: or, lval: "false", rval: "true" } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 1, z: 1 }

  - id: cards/operators/logic-equal-sides
    title: Two true sides make or true, and two false sides make and false
    covers: [cards.op.or, cards.op.and]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: and or, content: { operator: or, lval: "true", rval: "true" } }
        y: { type: and or, content: { operator: and, lval: "false", rval: "false" } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }

  - id: cards/operators/logic-gives-bool
    title: And and or give a Bool, not one of their operands
    covers: [cards.op.and, cards.op.or, cards.value.bool]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: and or, content: { operator: and, lval: "6", rval: "9" } }
        y: { type: and or, content: { operator: or, lval: "6", rval: "0" } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 1 }

  - id: cards/operators/logic-unknown-operator
    title: Any other logic operator is or
    covers: [cards.op.unknown]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: and or, content: { operator: 2, lval: "true", rval: "false" } }
        y: { type: and or, content: { operator: -1, lval: "false", rval: "true" } }
        z: { type: and or, content: { operator: 2, lval: "false", rval: "false" } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 1, z: 0 }

  - id: cards/operators/logic-default-operator
    title: Logic without an operator is and
    covers: [cards.op.and]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: and or, content: { lval: "true", rval: "true" } }
        y: { type: and or, content: { lval: "true", rval: "false" } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }

  - id: cards/operators/and-evaluates-both
    title: And evaluates its right side after a false left side
    covers: [cards.op.no-short-circuit]
    design: ../rules/probe.json
    patch:
      match_flow:
        broken: { type: integer constant }
        x: { type: and or, content: { operator: and, lval: "false", rval: broken } }
    players: [ann, bob]
    error: missing-content

  - id: cards/operators/or-evaluates-both
    title: Or evaluates its right side after a true left side
    covers: [cards.op.no-short-circuit]
    design: ../rules/probe.json
    patch:
      match_flow:
        broken: { type: integer constant }
        x: { type: and or, content: { operator: or, lval: "true", rval: broken } }
    players: [ann, bob]
    error: missing-content

  - id: cards/operators/not
    title: Node 13 gives the opposite truth
    covers: [cards.op.not]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: not, content: { component: "true" } }
        y: { type: not, content: { component: "false" } }
        z: { type: not, content: { component: "7" } }
    players: [ann, bob]
    expect:
      table: { x: 0, y: 1, z: 0 }
