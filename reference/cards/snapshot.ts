import type { Card, CardsState, PendingAction } from "./protocol.ts";
import type { CardValue } from "./values.ts";
import type { Wait, World } from "./world.ts";

/** The protocol's STATE. It shares nothing with the game or with other snapshots. */
export function snapshot(world: World): CardsState {
  const { players, pending, lastPlay } = world;
  return {
    status: world.finished ? "finished" : "running",
    active_flow: world.activeFlow,
    players: players.map(({ id, properties }) => ({ id, properties: { ...properties } })),
    table: { ...world.table },
    deck: world.deck.map(showCard),
    hands: Object.fromEntries(players.map(({ id, hand }) => [id, hand.map(showCard)])),
    discard_pile: world.discardPile.map(showCard),
    pending_action: pending ? showWait(pending) : null,
    settlement_results: { ...world.results },
    last_successful_play: lastPlay ? { player_id: lastPlay.player.id, cards: lastPlay.play.items.map(showCard) } : null,
    last_action_player_id: world.lastActor?.id ?? null,
    last_action_cards: world.lastActionCards.map(showCard),
    last_action_skipped: world.lastActionSkipped,
  };
}

function showCard({ id, properties }: CardValue): Card {
  return { id, properties: { ...properties } };
}

function showWait({ node, player, timer, options }: Wait): PendingAction {
  const type = node.type as PendingAction["component_type"];
  return { id: node.id, player_id: player.id, component_type: type, timer, options: JSON.parse(options) };
}
