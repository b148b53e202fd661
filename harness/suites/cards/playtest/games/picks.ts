/** The ways to pick cards from a hand that are worth trying. */

import { groupBy } from "../../../../../model/collections.ts";
import type { Card } from "../../../../../reference/cards/index.ts";
import type { Dice } from "../../../../fuzz/dice.ts";
import { PLAYTEST } from "../limits.ts";

const SAMPLES = 150;

/** Every pick of this size where they are few enough. Otherwise sets, runs and a random sample. */
export function picksOf(hand: readonly Card[], size: number, dice: Dice): Card[][] {
  if (size === 1 || waysToPick(hand.length, size) <= PLAYTEST.picks) return combinations(hand, size);
  const names = Object.keys(hand[0]?.properties ?? {}).slice(0, 4);
  const shaped = names.flatMap((name) => shapedPicks(hand, name, size));
  const near = hand.length > PLAYTEST.picks ? dice.some(hand, PLAYTEST.picks) : hand;
  return [...dice.some(shaped, PLAYTEST.picks), ...dice.times(SAMPLES, SAMPLES, () => dice.some(near, size))];
}

/** A build flow may want its cards in order: as they are held, sorted by a property, or either of those backwards. */
export function arrangementsOf(pick: readonly Card[], sortedBy: string | undefined): Card[][] {
  if (pick.length < 2) return [[...pick]];
  const sorted = sortedBy === undefined ? pick : pick.toSorted((a, b) => valueIn(a, sortedBy) - valueIn(b, sortedBy));
  const orders = sorted.every((card, index) => card === pick[index]) ? [pick] : [pick, sorted];
  return orders.flatMap((order) => [[...order], order.toReversed()]);
}

/** The property with the most values among some cards, which is what a rank is. */
export function rankProperty(cards: readonly Card[]): string | undefined {
  const variety = (name: string): number => new Set(cards.map((card) => valueIn(card, name))).size;
  const counted = Object.keys(cards[0]?.properties ?? {}).map((name) => ({ name, values: variety(name) }));
  return counted.sort((a, b) => b.values - a.values)[0]?.name;
}

function valueIn({ properties }: Card, name: string): number {
  return properties[name] ?? 0;
}

function waysToPick(count: number, size: number): number {
  let ways = 1;
  for (let taken = 0; taken < Math.min(size, count - size); taken++) ways = (ways * (count - taken)) / (taken + 1);
  return ways;
}

function combinations(cards: readonly Card[], size: number): Card[][] {
  if (size === 0) return [[]];
  if (size === cards.length) return [[...cards]];
  if (size === 1) return cards.map((card) => [card]);
  return cards
    .slice(0, cards.length - size + 1)
    .flatMap((first, index) => combinations(cards.slice(index + 1), size - 1).map((rest) => [first, ...rest]));
}

/** Neighbours in the order of a property: with every card, and with one, two or three of each value. Then two sets. */
function shapedPicks(hand: readonly Card[], name: string, size: number): Card[][] {
  const sorted = hand.toSorted((a, b) => valueIn(a, name) - valueIn(b, name));
  const sets = [...groupBy(sorted, (card) => valueIn(card, name)).values()];
  const rows = [
    sorted,
    ...[1, 2, 3].map((each) => sets.flatMap((set) => (set.length < each ? [] : set.slice(0, each)))),
  ];
  const runs = rows.flatMap((row) => row.slice(size - 1).map((_, start) => row.slice(start, start + size)));
  const few = sets.slice(0, PLAYTEST.cards);
  const joined = few.flatMap((set) =>
    few
      .filter((other) => other !== set)
      .map((other) => [...set.slice(0, size), ...other.slice(0, size)].slice(0, size)),
  );
  return [...runs, ...joined.filter(({ length }) => length === size)];
}
