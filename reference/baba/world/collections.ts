/** Shared by every look-up that finds nothing. */
export const NOTHING: readonly never[] = [];

export function getOrAdd<Key, Value>(map: Map<Key, Value>, key: Key, create: (key: Key) => Value): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = create(key);
    map.set(key, value);
  }
  return value;
}

export function addTo<Key, Item>(map: Map<Key, Item[]>, key: Key, item: Item): void {
  const items = map.get(key);
  if (items) items.push(item);
  else map.set(key, [item]);
}

export function groupBy<Key, Item>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}

/** Adds an item to a set, and tells whether it was new. */
export function addNew<Item>(set: Set<Item>, item: Item): boolean {
  return set.size < set.add(item).size;
}

export function removeFrom<Item>(items: Item[], item: Item): void {
  // Most objects are alone on their tile, and `pop` is several times quicker.
  if (items.length === 1) items.pop();
  else items.splice(items.indexOf(item), 1);
}

/** `clear` allocates even when there is nothing to clear, which is so in most turns. */
export function forget(collection: Set<unknown> | Map<unknown, unknown>): void {
  if (collection.size > 0) collection.clear();
}
