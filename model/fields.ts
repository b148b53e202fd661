import { isMap } from "../reference/json.ts";

export { isMap };

/** A JSON object. */
export type Fields = Record<string, unknown>;

export function mapValues<From, To>(
  map: Readonly<Record<string, From>>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value, key)]));
}

/** JSON with each map's keys sorted, as many languages write them in another order each time. */
export function inKeyOrder(value: unknown): string {
  return JSON.stringify(value, (_key, item) =>
    isMap(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  );
}
