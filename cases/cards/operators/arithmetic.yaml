# Node 10. probe.json stores the values of its nodes x, y and z in the table, where each starts at -99. `deck` is six
# cards of ranks 10 to 60, `seats` is the players, each with a score of 8, and the table has a pot of 5.
suite: cards
cases:
  - id: cards/operators/add
    title: Operator 0 adds
    covers: [cards.op.add]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: arithmetic, content: { operator: "+", lval: "7", rval: "3" } }
        y: { type: arithmetic, content: { operator: "+", lval: "7", rval: "-9" } }
    players: [ann, bob]
    expect:
      table: { x: 10, y: -2 }

  - id: cards/operators/subtract
    title: Operator 1 subtracts rval from lval
    covers: [cards.op.subtract]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: arithmetic, content: { operator: "-", lval: "7", rval: "3" } }
        y: { type: arithmetic, content: { operator: "-", lval: "3", rval: "7" } }
    players: [ann, bob]
    expect:
      table: { x: 4, y: -4 }

  - id: cards/operators/multiply
    title: Operator 2 multiplies
    covers: [cards.op.multiply]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: arithmetic, content: { operator: "*", lval: "7", rval: "3" } }
        y: { type: arithmetic, content: { operator: "*", lval: "7", rval: "-3" } }
        z: { type: arithmetic, content: { operator: "*", lval: "0", rval: "-3" } }
    players: [ann, bob]
    expect:
      table: { x: 21, y: -21, z: 0 }

  - id: cards/operators/divide
    title: Operator 3 divides and drops the fraction
    covers: [cards.op.divide]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: arithmetic, content: { operator: "/", lval: "8", rval: "4" } }
        y: { type: arithmetic, content: { operator: "/", lval: "7", rval: "4" } }
        z: { type: arithmetic, content: { operator: "/", lval: "3", rval: "4" } }
    players: [ann, bob]
    expect:
      table: { x: 2, y: 1, z: 0 }

  - id: cards/operators/divide-negative
    title: Division truncates toward zero
    covers: [cards.op.divide]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: arithmetic, content: { operator: "/", lval: "-7", rval: "2" } }
        y: { type: arithmetic, content: { operator: "/", lval: "7", rval: "-2" } }
        z: { type: arithmetic, content: { operator: "/", lval: "-7", rval: "-2" } }
    players: [ann, bob]
    expect:
      table: { x: -3, y: -3, z: 3 }

  - id: cards/operators/remainder
    title: Operator 4 gives the remainder
    covers: [cards.op.remainder]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: arithmetic, content: { operator: "%", lval: "7", rval: "4" } }
        y: { type: arithmetic, content: { operator: "%", lval: "8", rval: "4" } }
        z: { type: arithmetic, content: { operator: "%", lval: "2", rval: "4" } }
    players: [ann, bob]
    expect:
      table: { x: 3, y: 0, z: 2 }

  - id: cards/operators/remainder-negative
    title: The remainder has the sign of lval
    covers: [cards.op.remainder]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: arithmetic, content: { operator: "%", lval: "-7", rval: "4" } }
        y: { type: arithmetic, content: { operator: "%", lval: "7", rval: "-4" } }
        z: { type: arithmetic, content: { operator: "%", lval: "-8", rval: "4" } }
    players: [ann, bob]
    expect:
      table: { x: -3, y: 3, z: 0 }

  - id: cards/operators/divide-by-zero
    title: Dividing by zero gives 0
    covers: [cards.op.zero-divisor]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: arithmetic, content: { operator: "/", lval: "7", rval: "0" } }
    players: [ann, bob]
    expect:
      table: { x: 0 }

  - id: cards/operators/remainder-by-zero
    title: The remainder by zero is 0
    covers: [cards.op.zero-divisor]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: arithmetic, content: { operator: "%", lval: "7", rval: "0" } }
    players: [ann, bob]
    expect:
      table: { x: 0 }

  - id: cards/operators/arithmetic-unknown-operator
    title: Any other operator adds
    covers: [cards.op.unknown]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: arithmetic, content: { operator: 5, lval: "7", rval: "3" } }
        y: { type: arithmetic, content: { operator: -1, lval: "7", rval: "3" } }
    players: [ann, bob]
    expect:
      table: { x: 10, y: 10 }

  - id: cards/operators/arithmetic-default-operator
    title: An operator that is absent or no integer is 0
    covers: [cards.op.add]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: arithmetic, content: { lval: "7", rval: "3" } }
        y: { type: 10, content: { operator: "2", lval: "7", rval: "3" } } # as in rule JSON, where a string is no operator
        z: { type: arithmetic, content: { operator: 2.5, lval: "7", rval: "3" } }
    players: [ann, bob]
    expect:
      table: { x: 10, y: 10, z: 10 }

  - id: cards/operators/beyond-32-bits
    title: Integers are wider than 32 bits
    covers: [cards.op.multiply]
    design: ../rules/probe.json
    patch:
      match_flow:
        x: { type: arithmetic, content: { operator: "*", lval: "4294967296", rval: "1000" } }
        y: { type: arithmetic, content: { operator: "+", lval: "9007199254740990", rval: "+1" } }
        z: { type: arithmetic, content: { operator: "/", lval: "-9007199254740991", rval: "2" } }
    players: [ann, bob]
    expect:
      table: { x: 4294967296000, y: 9007199254740991, z: -4503599627370495 }

  - id: cards/operators/nested-arithmetic
    title: An operand may be another node
    covers: [cards.op.add, cards.op.multiply]
    design: ../rules/probe.json
    patch:
      match_flow:
        sum: { type: arithmetic, content: { operator: "+", lval: "2", rval: "3" } }
        x: { type: arithmetic, content: { operator: "*", lval: sum, rval: sum } }
    players: [ann, bob]
    expect:
      table: { x: 25 }
