import type { CardValue, Player } from "./values.ts";
import { copyCard, type World } from "./world.ts";

/** The remembered cards of the last play and action are never written to, so the two worlds share them. */
export function copyWorld(world: World): World {
  const cards = new Map<string, CardValue>();
  function copy(card: CardValue): CardValue {
    const twin = copyCard(card);
    cards.set(card.id, twin);
    return twin;
  }
  const players = world.players.map((player) => ({
    ...player,
    properties: { ...player.properties },
    hand: player.hand.map(copy),
  }));
  const twinOf = ({ seat }: Player): Player => players[seat] as Player;
  const { pending, lastPlay, lastActor } = world;
  return {
    ...world,
    players,
    table: { ...world.table },
    deck: world.deck.map(copy),
    cards,
    discardPile: world.discardPile.map(copy),
    pending: pending && { ...pending, player: twinOf(pending.player) },
    results: { ...world.results },
    lastPlay: lastPlay && { ...lastPlay, player: twinOf(lastPlay.player) },
    lastActor: lastActor && twinOf(lastActor),
  };
}
