export { isMap } from "../reference/json.ts";

/** A JSON object. */
export type Fields = Record<string, unknown>;

export function mapValues<From, To>(
  map: Readonly<Record<string, From>>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value, key)]));
}
