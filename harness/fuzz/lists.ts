/** The list without each half, then without each quarter, and so on down to single items. */
export function withoutChunks<Item>(items: readonly Item[]): Item[][] {
  const shorter: Item[][] = [];
  for (let size = Math.ceil(items.length / 2); size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
    for (let start = 0; start < items.length; start += size) shorter.push(items.toSpliced(start, size));
  }
  return shorter;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function distinct<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}
