import { type Fields, isMap } from "../fields.ts";
import type { Difference } from "../results.ts";
import { clip } from "../text.ts";
import { equals, isOperator, matches, valueAt } from "./match.ts";

const LONGEST_VALUE = 400;

/** How an expectation is read: a case writes a pattern, and a recording holds the value itself. */
export type Reading = "pattern" | "literal";

export function difference(path: string, expected: string, actual: string): Difference {
  return {
    path: clip(path, LONGEST_VALUE),
    expected: clip(expected, LONGEST_VALUE),
    actual: clip(actual, LONGEST_VALUE),
  };
}

/** A state lacks a field that the engine says it reports. */
export function omitted(field: string): Difference {
  return difference(field, "a value, as the engine reports this field", show(undefined));
}

export function show(value: unknown): string {
  return value === undefined ? "(absent)" : JSON.stringify(value);
}

/** The deepest places at which a value departs from what is expected. Empty exactly when it fits. */
export function differences(expected: unknown, actual: unknown, path: string, reading: Reading): Difference[] {
  if (reading === "literal" ? equals(expected, actual) : matches(expected, actual)) return [];
  const within = differencesWithin(expected, actual, path, reading);
  return within.length > 0 ? within : [wholeDifference(expected, actual, path)];
}

function differencesWithin(expected: unknown, actual: unknown, path: string, reading: Reading): Difference[] {
  if (Array.isArray(expected) && Array.isArray(actual)) {
    const sameItems =
      expected.length === actual.length &&
      expected.every((item, i) => [undefined, idOf(actual[i])].includes(idOf(item)));
    return sameItems ? expected.flatMap((item, i) => differences(item, actual[i], `${path}[${i}]`, reading)) : [];
  }
  if (!isMap(expected) || !isMap(actual)) return [];
  const inMap = (map: Fields, exact: boolean): Difference[] =>
    [...new Set([...Object.keys(map), ...(exact ? Object.keys(actual) : [])])].flatMap((key) =>
      differences(valueAt(map, key), valueAt(actual, key), `${path}.${key}`, reading),
    );
  if (reading === "literal") return inMap(expected, true);
  if (!isOperator(expected)) return inMap(expected, false);
  return isMap(expected.$exact) ? inMap(expected.$exact, true) : [];
}

/** Lists of things with ids read best as their ids, so long as those tell the two sides apart. */
function wholeDifference(expected: unknown, actual: unknown, path: string): Difference {
  const ids = (list: unknown): unknown => (Array.isArray(list) ? list.map((item) => idOf(item) ?? item) : list);
  const byIds = Array.isArray(expected) && show(ids(expected)) !== show(ids(actual));
  const allObjects = [expected, actual].every((list) => Array.isArray(list) && list.every(isMap));
  return byIds && allObjects
    ? difference(path, show(ids(expected)), show(ids(actual)))
    : difference(path, show(expected), show(actual));
}

function idOf(item: unknown): string | undefined {
  return isMap(item) && typeof item.id === "string" ? item.id : undefined;
}
