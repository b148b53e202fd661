/** Actions that choose cards by their properties, since the original's card ids may vary from run to run. */

import { listOf } from "../../reference/cards/json.ts";
import { type Fields, isMap } from "../fields.ts";
import { pairUp, valueAt } from "../patterns/match.ts";
import type { Resolved } from "../suite.ts";

/**
 * Gives each choice its own card: from the player's hand if that has them all, and else from wherever they lie. A
 * choice that no card fits is sent as a text that is no card's id, for the engine to refuse.
 */
export function resolveCards(action: unknown, state: Fields = {}): Resolved | undefined {
  if (!isMap(action)) return undefined;
  const field = Object.hasOwn(action, "cards") ? "cards" : "cardIds";
  const written = listOf(action[field]);
  const choices = written.filter(isMap);
  if (choices.length === 0) return undefined;

  const hands = isMap(state.hands) ? state.hands : {};
  const named = new Set(written);
  const freeIn = (list: unknown): Fields[] =>
    listOf(list).flatMap((card) => (isMap(card) && !named.has(card.id) ? [{ ...card, isCard: true }] : []));
  const hand = valueAt(hands, String(action.player));
  const others = [...Object.values(hands).filter((each) => each !== hand), state.deck, state.discard_pile];
  // As a pattern, an empty map would fit only a card without properties.
  const patterns = choices.map((choice) => ({
    isCard: true,
    ...(Object.keys(choice).length > 0 && { properties: choice }),
  }));
  const held = pairUp(patterns, freeIn(hand));
  const cards = held.length === choices.length ? held : pairUp(patterns, [hand, ...others].flatMap(freeIn));

  let next = 0;
  const ids = written.map((item) =>
    isMap(item) ? (cards[next++]?.id ?? `a card with ${describeChoice(item)}`) : item,
  );
  const unmatched = choices[cards.length];
  return {
    action: { ...action, [field]: ids },
    problem: unmatched && `the game has no ${cards.length > 0 ? "further " : ""}card with ${describeChoice(unmatched)}`,
  };
}

export function describeChoice(choice: Fields): string {
  const entries = Object.entries(choice).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  return entries.join(" ") || "any properties";
}
