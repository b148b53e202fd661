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
        x: { type: 14, content: { operator: 0, lval: "3", rval: "4" } } # equal
        y: { type: 14, content: { operator: 0, lval: "4", rval: "4" } } # equal
        z: { type: 14, content: { operator: 0, lval: "5", rval: "4" } } # equal
    players: [ann, bob]
    expect:
      table: { x: 0, y: 1, z: 0 }

  - id: cards/operators/greater
    title: Comparison 1 is true when lval is greater than rval
    covers: [cards.op.greater]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: 14, content: { operator: 1, lval: "3", rval: "4" } } # greater
        y: { type: 14, content: { operator: 1, lval: "4", rval: "4" } } # greater
        z: { type: 14, content: { operator: 1, lval: "5", rval: "4" } } # greater
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0, z: 1 }

  - id: cards/operators/less
    title: Comparison 2 is true when lval is less than rval
    covers: [cards.op.less]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: 14, content: { operator: 2, lval: "3", rval: "4" } } # less
        y: { type: 14, content: { operator: 2, lval: "4", rval: "4" } } # less
        z: { type: 14, content: { operator: 2, lval: "5", rval: "4" } } # less
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0, z: 0 }

  - id: cards/operators/at-least
    title: Comparison 3 is true when lval is at least rval
    covers: [cards.op.at-least]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: 14, content: { operator: 3, lval: "3", rval: "4" } } # at least
        y: { type: 14, content: { operator: 3, lval: "4", rval: "4" } } # at least
        z: { type: 14, content: { operator: 3, lval: "5", rval: "4" } } # at least
    players: [ann, bob]
    expect:
      table: { x: 0, y: 1, z: 1 }

  - id: cards/operators/at-most
    title: Comparison 4 is true when lval is at most rval
    covers: [cards.op.at-most]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: 14, content: { operator: 4, lval: "3", rval: "4" } } # at most
        y: { type: 14, content: { operator: 4, lval: "4", rval: "4" } } # at most
        z: { type: 14, content: { operator: 4, lval: "5", rval: "4" } } # at most
    players: [ann, bob]
    expect:
      table: { x: 1, y: 1, z: 0 }

  - id: cards/operators/compare-unknown-operator
    title: Any other comparison is false
    covers: [cards.op.unknown]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: 14, content: { operator: 5, lval: "3", rval: "4" } } # compare
        y: { type: 14, content: { operator: 5, lval: "4", rval: "4" } } # compare
        z: { type: 14, content: { operator: 5, lval: "5", rval: "4" } } # compare
    players: [ann, bob]
    expect:
      table: { x: 0, y: 0, z: 0 }

  - id: cards/operators/compare-unknown-evaluates
    title: An unknown comparison still evaluates its operands
    covers: [cards.op.unknown]
    design: ../rules/probe.json
    patch:
      match_flow:
        broken: { type: 8 } # constant
        x: { type: 14, content: { operator: 5, lval: "3", rval: broken } } # compare
    players: [ann, bob]
    error: missing-content

  - id: cards/operators/compare-default-operator
    title: A comparison without an operator tests equality
    covers: [cards.op.equal]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: 14, content: { lval: "3", rval: "4" } } # compare
        y: { type: 14, content: { lval: "4", rval: "4" } } # compare
        z: { type: 14, content: { lval: "5", rval: "4" } } # compare
    players: [ann, bob]
    expect:
      table: { x: 0, y: 1, z: 0 }

  - id: cards/operators/compare-as-numbers
    title: Values of different kinds are compared as numbers
    covers: [cards.op.equal]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: 14, content: { operator: 0, lval: deck, rval: "6" } } # equal
        y: { type: 14, content: { operator: 0, lval: "true", rval: "+1" } } # equal
        z: { type: 14, content: { operator: 0, lval: "true", rval: "2" } } # equal
    players: [ann, bob]
    expect:
      table: { x: 1, y: 1, z: 0 }

  - id: cards/operators/and
    title: Logic operator 0 is true only when both sides are
    covers: [cards.op.and]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: 12, content: { operator: 0, lval: "true", rval: "true" } } # and
        y: { type: 12, content: { operator: 0, lval: "true", rval: "false" } } # and
        z: { type: 12, content: { operator: 0, lval: "false", rval: "true" } } # and
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0, z: 0 }

  - id: cards/operators/or
    title: Logic operator 1 is false only when both sides are
    covers: [cards.op.or]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: 12, content: { operator: 1, lval: "false", rval: "false" } } # or
        y: { type: 12, content: { operator: 1, lval: "true", rval: "false" } } # or
        z: { type: 12, content: { operator: 1, lval: "false", rval: "true" } } # or
    players: [ann, bob]
    expect:
      table: { x: 0, y: 1, z: 1 }

  - id: cards/operators/logic-equal-sides
    title: Two true sides make or true, and two false sides make and false
    covers: [cards.op.or, cards.op.and]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: 12, content: { operator: 1, lval: "true", rval: "true" } } # or
        y: { type: 12, content: { operator: 0, lval: "false", rval: "false" } } # and
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }

  - id: cards/operators/logic-gives-bool
    title: And and or give a Bool, not one of their operands
    covers: [cards.op.and, cards.op.or, cards.value.bool]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: 12, content: { operator: 0, lval: "6", rval: "9" } } # and
        y: { type: 12, content: { operator: 1, lval: "6", rval: "0" } } # or
    players: [ann, bob]
    expect:
      table: { x: 1, y: 1 }

  - id: cards/operators/logic-unknown-operator
    title: Any other logic operator is or
    covers: [cards.op.unknown]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: 12, content: { operator: 2, lval: "true", rval: "false" } } # logic
        y: { type: 12, content: { operator: -1, lval: "false", rval: "true" } } # logic
        z: { type: 12, content: { operator: 2, lval: "false", rval: "false" } } # logic
    players: [ann, bob]
    expect:
      table: { x: 1, y: 1, z: 0 }

  - id: cards/operators/logic-default-operator
    title: Logic without an operator is and
    covers: [cards.op.and]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: 12, content: { lval: "true", rval: "true" } } # logic
        y: { type: 12, content: { lval: "true", rval: "false" } } # logic
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }

  - id: cards/operators/and-evaluates-both
    title: And evaluates its right side after a false left side
    covers: [cards.op.no-short-circuit]
    design: ../rules/probe.json
    patch:
      match_flow:
        broken: { type: 8 } # constant
        x: { type: 12, content: { operator: 0, lval: "false", rval: broken } } # and
    players: [ann, bob]
    error: missing-content

  - id: cards/operators/or-evaluates-both
    title: Or evaluates its right side after a true left side
    covers: [cards.op.no-short-circuit]
    design: ../rules/probe.json
    patch:
      match_flow:
        broken: { type: 8 } # constant
        x: { type: 12, content: { operator: 1, lval: "true", rval: broken } } # or
    players: [ann, bob]
    error: missing-content

  - id: cards/operators/not
    title: Node 13 gives the opposite truth
    covers: [cards.op.not]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: 13, content: { component: "true" } } # not
        y: { type: 13, content: { component: "false" } } # not
        z: { type: 13, content: { component: "7" } } # not
    players: [ann, bob]
    expect:
      table: { x: 0, y: 1, z: 0 }
