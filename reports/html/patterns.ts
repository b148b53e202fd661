/** Expectations and states in words. Either may have any shape. */

import { type Fields, isMap } from "../../model/fields.ts";
import { isOperator } from "../../model/patterns/match.ts";
import { clip, printable } from "../../model/text.ts";

const DEEPEST = 6;
const LONGEST = 600;

const OPERATOR_WORDS: ReadonlyMap<string, string> = new Map([
  ["$exact", "exactly"],
  ["$unordered", "in any order"],
  ["$includes", "including"],
  ["$excludes", "none of"],
  ["$length", "of length"],
  ["$oneOf", "one of"],
]);

export function describeValue(value: unknown): string {
  return printable(clip(describe(value, 0), LONGEST));
}

function describe(value: unknown, depth: number): string {
  if (typeof value !== "object" || value === null) return value === "" ? '""' : String(value);
  if (depth > DEEPEST) return "…";
  if (Array.isArray(value)) return `[${value.map((item) => describe(item, depth + 1)).join(", ")}]`;
  if (Object.hasOwn(value, "$absent")) return "absent";
  const parts = Object.entries(value).map(
    ([key, item]) => `${OPERATOR_WORDS.get(key) ?? `${key}:`} ${describe(item, depth + 1)}`,
  );
  return isOperator(value) ? parts.join(", ") : `{${parts.join(", ")}}`;
}

/** The keys that a map or a pattern over one gives, if it is that simple. */
export function plainMap(value: unknown): Fields | undefined {
  if (!isMap(value)) return undefined;
  if (isMap(value.$exact)) return value.$exact;
  return isOperator(value) ? undefined : value;
}

/** The states that an expectation allows: several where the original is random. */
export function alternativesOf(expect: unknown): Fields[] {
  if (isMap(expect) && Array.isArray(expect.$oneOf)) return expect.$oneOf.flatMap(alternativesOf);
  const fields = plainMap(expect);
  return fields ? [fields] : [];
}

/** Whether any of the paths, such as `hands.ann[0].id`, lies at, within or around this one. */
export function touches(paths: readonly string[] | undefined, path: string): boolean {
  const within = (inner: string, outer: string): boolean =>
    inner.startsWith(outer) && /^$|^[.[ ]/.test(inner.slice(outer.length));
  return (paths ?? []).some((other) => within(other, path) || within(path, other));
}
