import type { Properties } from "./properties.ts";
import type { CardValue } from "./values.ts";
import type { World } from "./world.ts";

/** All that decides the answers of a game with a given setup, without the order in which properties came to be. */
export function keyOf(world: World): string {
  const { lastPlay } = world;
  return JSON.stringify([
    world.finished,
    world.activeFlow,
    world.pending && [world.pending.node.id, world.pending.player.seat],
    inOrder(world.table),
    world.players.map(({ properties, hand }) => [inOrder(properties), hand.map(cardKey)]),
    world.deck.map(cardKey),
    world.discardPile.map(cardKey),
    inOrder(world.results),
    lastPlay && [lastPlay.player.seat, lastPlay.play.items.map(cardKey)],
    world.lastActor?.seat,
    world.lastActionCards.map(cardKey),
    world.lastActionSkipped,
  ]);
}

function inOrder(properties: Properties): [string, number][] {
  return Object.entries(properties).sort(([a], [b]) => (a < b ? -1 : 1));
}

/** A card whose class declares nothing counts as the first property that it was given (`cards.value.card-number`). */
function cardKey({ number, properties, firstProperty }: CardValue): unknown {
  return [number, firstProperty === undefined && Object.keys(properties)[0], inOrder(properties)];
}
