# probe.json stores the values of its nodes x, y and z in the table, where each starts at -99. The table has a pot of 5.
suite: cards
cases:
  - id: cards/quirks/table-value-property-is-false
    title: What operator 1 reads from the Table is false, though the Table itself is true
    covers: [cards.quirk.table-value-empty]
    design: ../rules/probe.json
    patch:
      match_flow:
        table: { type: property, content: { operator: of result, ident: "1", property: 牌桌 } }
        pot: { type: property, content: { operator: of result, ident: table, property: pot } }
        x: { type: not, content: { component: pot } }
        y: { type: not, content: { component: table } }
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }
