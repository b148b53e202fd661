# The checks that every action passes first. In singles.json card_N has rank N: ann holds 1, 3 and 5, and bob 2, 4 and
# 6. They take turns at `play`, and a higher single beats a lower one.
suite: cards
cases:
  - id: cards/actions/wait-for-play
    title: Node 21 asks the current player for cards
    covers: [cards.node.wait-play, cards.loop.stops-on-action]
    design: ../rules/singles.json
    players: [ann, bob]
    expect:
      pending_action: { id: play, player_id: ann, component_type: 21, timer: 30, options: [] }

  - id: cards/actions/out-of-turn
    title: Only the player who is asked may answer, and the attempt changes nothing
    covers: [cards.action.owner]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: bob, cards: [card_2] }
        error: not-your-turn
        expect:
          last_action_player_id: null
          pending_action: { id: play, player_id: ann }
      - do: { player: ann, cards: [card_1] }

  - id: cards/actions/stranger
    title: A user who is not in the game is out of turn
    covers: [cards.action.owner]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: eve, cards: [card_1] }
        error: not-your-turn

  - id: cards/actions/user-id-exact
    title: The user id must match exactly
    covers: [cards.action.owner]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: Ann, cards: [card_1] }
        error: not-your-turn
      - do: { player: "ann ", cards: [card_1] }
        error: not-your-turn

  - id: cards/actions/choice-out-of-turn
    title: The owner is checked before the choice is missed
    covers: [cards.action.owner]
    design: ../rules/minimal.json
    players: [ann, bob]
    steps:
      - do: { player: bob }
        error: not-your-turn

  - id: cards/actions/player-absent
    title: An action needs a player
    covers: [cards.action.shape]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { cards: [card_1] }
        error: malformed-action
        expect:
          pending_action: { id: play, player_id: ann }
          last_action_player_id: null

  - id: cards/actions/player-number
    title: The player must be a user id, not a seat number
    covers: [cards.action.shape]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: 0, cards: [card_1] }
        error: malformed-action
        expect:
          pending_action: { id: play, player_id: ann }
          last_action_player_id: null

  - id: cards/actions/cards-string
    title: Cards must be a list
    covers: [cards.action.shape]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: card_1 }
        error: malformed-action
        expect:
          pending_action: { id: play, player_id: ann }
          last_action_player_id: null

  - id: cards/actions/cards-null
    title: Cards may be absent but not null
    covers: [cards.action.shape]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: null }
        error: malformed-action
        expect:
          pending_action: { id: play, player_id: ann }
          last_action_player_id: null

  - id: cards/actions/card-number
    title: Each card must be a string
    covers: [cards.action.shape]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1, 3] }
        error: malformed-action
        expect:
          pending_action: { id: play, player_id: ann }
          last_action_player_id: null

  - id: cards/actions/choice-string
    title: A choice must be an integer, even where it would be ignored
    covers: [cards.action.shape]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1], choice: "1" }
        error: malformed-action
        expect:
          pending_action: { id: play, player_id: ann }
          last_action_player_id: null

  - id: cards/actions/choice-fraction
    title: A choice must have no fraction
    covers: [cards.action.shape]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, choice: 1.5 }
        error: malformed-action
        expect:
          pending_action: { id: play, player_id: ann }
          last_action_player_id: null

  - id: cards/actions/shape-before-pending
    title: A malformed action is malformed in a finished game too
    covers: [cards.action.shape]
    design: ../rules/singles.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
    players: [ann, bob]
    steps:
      - do: { player: 7 }
        error: malformed-action
        expect:
          status: finished

  - id: cards/actions/pending-before-owner
    title: In a finished game a stranger is told that nothing is pending
    covers: [cards.loop.stops-when-finished]
    design: ../rules/singles.json
    patch:
      match_flow:
        "1": { content: { next: settle } }
        settle: { type: settle }
    players: [ann, bob]
    steps:
      - do: { player: eve, cards: [] }
        error: no-pending-action

  - id: cards/actions/play-ignores-choice
    title: A choice sent with a play is ignored
    covers: [cards.node.wait-play]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1], choice: 2 }
        expect:
          discard_pile: [card_1]
          table: { 用户做出的选择: { $absent: true } }

  - id: cards/actions/play-resumes
    title: A play resumes at the wait node's next
    covers: [cards.action.resumes]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
        expect:
          pending_action: { id: play, player_id: bob }

  - id: cards/actions/card-ids-play
    title: cardIds is another name for cards
    covers: [cards.action.card-ids-alias]
    note: The original's web client sends every play in this way.
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cardIds: [card_4] }
        expect:
          discard_pile: [card_1, card_4]
          last_action_skipped: false

  - id: cards/actions/card-ids-empty
    title: An empty cardIds is a pass
    covers: [cards.action.card-ids-alias, cards.action.pass]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1] }
      - do: { player: bob, cardIds: [] }
        expect:
          discard_pile: [card_1]
          last_action_skipped: true

  - id: cards/actions/card-ids-beside-cards
    title: An action with both cards and cardIds is malformed, even if they agree
    covers: [cards.action.card-ids-alias, cards.action.shape]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_1], cardIds: [card_1] }
        error: malformed-action
        expect:
          discard_pile: []
          last_action_player_id: null

  - id: cards/actions/card-ids-null
    title: cardIds must be a list of strings, as cards must
    covers: [cards.action.card-ids-alias, cards.action.shape]
    design: ../rules/singles.json
    players: [ann, bob]
    steps:
      - do: { player: ann, cardIds: null }
        error: malformed-action
      - do: { player: ann, cardIds: [1] }
        error: malformed-action
        expect:
          last_action_player_id: null
