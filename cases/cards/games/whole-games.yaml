# Small games, each played from the deal to the settlement. The description at the top of each rule file gives its
# rules.
suite: cards
cases:
  - id: cards/games/last-stone-first-player-wins
    title: "Last stone: leaving four stones wins"
    covers: [cards.action.choice, cards.loop.turn-wraps, cards.settle.per-player]
    design: ../rules/games/last-stone.json
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: 3 }
        expect:
          table: { stones: 4 }
      - do: { player: bob, choice: 2 }
        expect:
          table: { stones: 2 }
      - do: { player: ann, choice: 2 }
        expect:
          status: finished
          settlement_results: { $exact: { ann: 1, bob: 0 } }

  - id: cards/games/last-stone-second-player-wins
    title: "Last stone: the second player takes the last stone"
    covers: [cards.action.choice, cards.loop.turn-wraps, cards.settle.per-player]
    design: ../rules/games/last-stone.json
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: 1 }
      - do: { player: bob, choice: 2 }
      - do: { player: ann, choice: 1 }
        expect:
          status: running
          table: { stones: 3 }
      - do: { player: bob, choice: 3 }
        expect:
          status: finished
          settlement_results: { $exact: { ann: 0, bob: 1 } }

  - id: cards/games/three-signs-rock-blunts-scissors
    title: "Three signs: rock beats scissors"
    covers: [cards.action.choice, cards.op.remainder, cards.settle.per-player]
    design: ../rules/games/three-signs.json
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: 0 }
        expect:
          pending_action: { id: second, player_id: bob }
      - do: { player: bob, choice: 2 }
        expect:
          status: finished
          settlement_results: { $exact: { ann: 1, bob: 0 } }

  - id: cards/games/three-signs-tie-is-replayed
    title: "Three signs: a tie is played again, and then paper beats rock"
    covers: [cards.node.branch, cards.loop.turn-index, cards.settle.per-player]
    design: ../rules/games/three-signs.json
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: 1 }
      - do: { player: bob, choice: 1 }
        expect:
          pending_action: { id: first, player_id: ann }
      - do: { player: ann, choice: 0 }
      - do: { player: bob, choice: 1 }
        expect:
          status: finished
          settlement_results: { $exact: { ann: 0, bob: 1 } }

  - id: cards/games/ladder-first-out-wins
    title: "Ladder: the first of three players to empty a hand wins"
    covers: [cards.play.hand-count, cards.op.exists, cards.settle.per-player]
    design: ../rules/games/ladder.json
    players: [ann, bob, cy]
    expect:
      hands: { ann: [card_1, card_4], bob: [card_2, card_5], cy: [card_3, card_6] }
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_2] }
      - do: { player: cy, cards: [card_3] }
        expect:
          status: running
      - do: { player: ann, cards: [card_4] }
        expect:
          status: finished
          settlement_results: { $exact: { ann: 1, bob: 0, cy: 0 } }

  - id: cards/games/ladder-won-after-passes
    title: "Ladder: a player who has to pass lets another go out"
    covers: [cards.action.pass, cards.play.hand-count, cards.settle.per-player]
    design: ../rules/games/ladder.json
    players: [ann, bob, cy]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cards: [card_2] }
      - do: { player: cy, cards: [card_3] }
      - do: { player: ann, cards: [] }
      - do: { player: bob, cards: [card_5] }
        expect:
          discard_pile: [card_1, card_2, card_3, card_5]
          status: finished
          settlement_results: { $exact: { ann: 0, bob: 1, cy: 0 } }

  - id: cards/games/twelve-exactly-is-safe
    title: "Twelve: a total of twelve is safe, and the next card loses"
    covers: [cards.node.call, cards.eval.action-value, cards.settle.per-player]
    design: ../rules/games/twelve.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_5] }
      - do: { player: bob, cards: [card_6] }
      - do: { player: ann, cards: [card_1] }
        expect:
          status: running
          table: { total: 12 }
      - do: { player: bob, cards: [card_2] }
        expect:
          status: finished
          settlement_results: { $exact: { ann: 1, bob: 0 } }

  - id: cards/games/twelve-first-player-busts
    title: "Twelve: the first player goes past twelve and loses"
    covers: [cards.node.call, cards.eval.parameters, cards.settle.per-player]
    design: ../rules/games/twelve.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_5] }
      - do: { player: bob, cards: [card_6] }
      - do: { player: ann, cards: [card_3] }
        expect:
          table: { total: 14 }
          status: finished
          settlement_results: { $exact: { ann: 0, bob: 1 } }

  - id: cards/games/auction-ranks-three-bids
    title: "Auction: three bids are ranked and scored"
    covers: [cards.node.sort, cards.node.index, cards.settle.per-player]
    design: ../rules/games/auction.json
    players: [ann, bob, cy]
    steps:
      - do: { player: ann, choice: 2 }
      - do: { player: bob, choice: 1 }
      - do: { player: cy, choice: 3 }
        expect:
          status: finished
          settlement_results: { $exact: { ann: 1, bob: 0, cy: 2 } }

  - id: cards/games/auction-earlier-bid-wins-tie
    title: "Auction: of two equal bids the earlier wins"
    covers: [cards.node.sort, cards.settle.per-player]
    design: ../rules/games/auction.json
    players: [ann, bob, cy]
    steps:
      - do: { player: ann, choice: 1 }
      - do: { player: bob, choice: 3 }
      - do: { player: cy, choice: 3 }
        expect:
          status: finished
          settlement_results: { $exact: { ann: 0, bob: 2, cy: 1 } }
