/** Cards and values in words. */

import { type Fields, isMap } from "../../../model/fields.ts";
import { clip } from "../../../model/text.ts";
import type { EventValue } from "../../../reference/cards/events.ts";

/** A card's id, and its face if it comes with one: `card_3 (rank 3, suit 1)`. */
export function describeCard(card: unknown): string {
  const { id, properties } = isMap(card) ? card : { id: card, properties: undefined };
  const face = Object.entries(isMap(properties) ? properties : {}).map(
    ([name, value]) => `${name} ${JSON.stringify(value)}`,
  );
  return (typeof id === "string" ? id : JSON.stringify(id)) + (face.length > 0 ? ` (${face.join(", ")})` : "");
}

/** Gives a card by its id, with its face if one of the states holds it. */
export function cardFinder(states: readonly (Fields | undefined)[]): (id: unknown) => unknown {
  const piles = states.flatMap((state) => [state?.deck, state?.discard_pile, ...Object.values(state?.hands ?? {})]);
  const cards = new Map(
    piles
      .flat()
      .filter(isMap)
      .map((card) => [card.id, card]),
  );
  return (id) => cards.get(id) ?? id;
}

export function describeEventValue(value: EventValue | undefined): string {
  if (value === null || value === undefined) return "none";
  if (typeof value !== "object") return String(value);
  if (value.kind === "table") return "the table";
  if ("id" in value) return value.id;
  const items = clip(value.items.join(" "), 60) || `no ${value.kind}`;
  return value.kind === "cardset" ? `${value.name}: ${items}` : items;
}
