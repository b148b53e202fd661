/** What ten times the input may cost. */
export const GROWTH_TARGET = 12;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** Prints one figure. One that misses its target makes the benchmark exit 1. */
export function report(what: string, ratio: number, target?: number): void {
  const missed = target !== undefined && !(ratio <= target);
  const aim = target === undefined ? "" : `  (target ${target}${missed ? ": MISSED" : ""})`;
  console.log(`  ${what.padEnd(58)}${ratio.toFixed(2).padStart(7)}${aim}`);
  if (missed) process.exitCode = 1;
}
