import { nearest } from "../../../../../model/hints.ts";
import type { WrittenFlow } from "../../../../../reference/cards/index.ts";

/** Searching a huge map for each of its many faults would take minutes. */
const MOST_KEYS_SEARCHED = 200;
const searched = new WeakMap<object, string[]>();

export function keysToSearch(map: object): string[] {
  if (!searched.has(map)) searched.set(map, Object.keys(map).slice(0, MOST_KEYS_SEARCHED));
  return searched.get(map) as string[];
}

export function hint(word: string, choices: readonly string[], otherwise: string): string {
  // One number is no misspelling of another.
  const near = !/^\d+$/.test(word) && nearest(word, choices.slice(0, MOST_KEYS_SEARCHED));
  return near ? `did you mean "${near}"?` : otherwise;
}

export function nodeHint(id: string, { nodes }: WrittenFlow): string {
  return hint(id, keysToSearch(nodes), "name a node of this flow");
}
