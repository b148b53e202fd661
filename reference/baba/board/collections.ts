export { addTo, groupBy } from "../../grouping.ts";

/** Shared by every look-up that finds nothing. */
export const NOTHING: readonly never[] = [];

export const NO_IDS: ReadonlySet<number> = new Set();

export function getOrAdd<Key, Value>(map: Map<Key, Value>, key: Key, create: (key: Key) => Value): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = create(key);
    map.set(key, value);
  }
  return value;
}

/**
 * A list with one more item, for a list that starts as `NOTHING` and that the caller owns. Most stay empty or get one
 * item, and `push` onto an empty array makes room for 17.
 */
export function plus<Item>(items: readonly Item[], item: Item): readonly Item[] {
  if (items === NOTHING) return [item];
  (items as Item[]).push(item);
  return items;
}

/** Adds an item to a set, and tells whether it was new. */
export function addNew<Item>(set: Set<Item>, item: Item): boolean {
  return set.size < set.add(item).size;
}

/** The first item of a sorted list that does not come too early, if there is one. */
export function bisect<Item>(items: readonly Item[], isTooEarly: (item: Item) => boolean): Item | undefined {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isTooEarly(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return items[low];
}

export function removeFrom<Item>(items: Item[], item: Item): void {
  const index = items.indexOf(item);
  // `splice` makes an array of what it takes out, and is several times slower on the usual one or two items.
  if (items.length > 2) items.splice(index, 1);
  else if (index === items.length - 1) items.pop();
  else items[0] = items.pop() as Item;
}

/** A set that costs next to nothing for as long as it is empty, as most of the scratch is in most turns. */
export class LazySet<Item> {
  #items: Set<Item> | undefined;

  has(item: Item): boolean {
    return this.#items?.has(item) === true;
  }

  /** Tells whether the item was new. */
  add(item: Item): boolean {
    this.#items ??= new Set();
    return addNew(this.#items, item);
  }
}

/** Likewise for a map. */
export class LazyMap<Key, Value> {
  #entries: Map<Key, Value> | undefined;

  get(key: Key): Value | undefined {
    return this.#entries?.get(key);
  }

  set(key: Key, value: Value): void {
    this.#entries ??= new Map();
    this.#entries.set(key, value);
  }
}
