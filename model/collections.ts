import { groupBy } from "../reference/grouping.ts";

export { groupBy };

/** Multiset subtraction: each of `others` takes away one equal item. */
export function without<Item>(items: readonly Item[], others: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const spare = groupBy(others, keyOf);
  return items.filter((item) => spare.get(keyOf(item))?.pop() === undefined);
}

/** The cases that cover each clause. */
export function byClause<Item extends { covers: string[] }>(cases: readonly Item[]): Map<string, Item[]> {
  const pairs = cases.flatMap((item) => item.covers.map((clause) => ({ clause, item })));
  const groups = groupBy(pairs, ({ clause }) => clause);
  return new Map([...groups].map(([clause, group]) => [clause, group.map(({ item }) => item)]));
}
