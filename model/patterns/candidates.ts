import { groupBy } from "../collections.ts";
import { isMap } from "../fields.ts";

const isPlain = (value: unknown): boolean => typeof value !== "object";

/**
 * Gives the indexes of the items that a pattern could fit, going by its plain values alone.
 * Trying every pattern on every item would take minutes on a full board.
 */
export function candidateFinder(items: readonly unknown[]): (pattern: unknown) => readonly number[] {
  const all = items.map((_, index) => index);
  const tables = new Map<string, Map<string, number[]>>();
  return (pattern) => {
    const keys = isMap(pattern) ? Object.keys(pattern).filter((key) => key[0] !== "$" && isPlain(pattern[key])) : [];
    if (keys.length === 0 && !isPlain(pattern)) return all;
    const signOf = (value: unknown): string =>
      JSON.stringify((isMap(value) ? keys.map((key) => value[key]) : [value]).filter(isPlain));
    const name = JSON.stringify(keys);
    const table = tables.get(name) ?? groupBy(all, (index) => signOf(items[index]));
    tables.set(name, table);
    return table.get(signOf(pattern)) ?? [];
  };
}
