# probe.json stores the values of its nodes x, y and z in the table, where each starts at -99. The table has a pot of 5.
suite: cards
cases:
  - id: cards/quirks/table-value-property-is-false
    title: What operator 1 reads from the Table is false, though the Table itself is true
    covers: [cards.quirk.table-value-empty]
    design: ../rules/probe.json
    patch:
      match_flow:
        table: { type: 6, content: { operator: 1, ident: "1", property: 牌桌 } } # property
        pot: { type: 6, content: { operator: 1, ident: table, property: pot } } # property
        x: { type: 13, content: { component: pot } } # not
        y: { type: 13, content: { component: table } } # not
    players: [ann, bob]
    expect:
      table: { x: 1, y: 0 }
