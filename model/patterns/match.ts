/** Whether a value fits a pattern. docs/writing-cases.md gives the rules. */

import { type Fields, isMap } from "../fields.ts";
import { candidateFinder } from "./candidates.ts";

const OPERATORS = ["$exact", "$absent", "$unordered", "$includes", "$excludes", "$length", "$oneOf"] as const;

export interface Operators {
  $exact?: Fields;
  $absent?: true;
  $unordered?: unknown[];
  $includes?: unknown[];
  $excludes?: unknown[];
  $length?: number;
  $oneOf?: unknown[];
}

export function isOperator(pattern: unknown): pattern is Operators {
  return isMap(pattern) && OPERATORS.some((operator) => Object.hasOwn(pattern, operator));
}

/** Own keys only, as `constructor` is an ordinary property name in a card game. */
export function valueAt(map: Fields, key: string): unknown {
  return Object.hasOwn(map, key) ? map[key] : undefined;
}

export function matches(pattern: unknown, actual: unknown): boolean {
  if (isOperator(pattern)) return meetsOperators(pattern, actual);
  if (Array.isArray(pattern))
    return isListOf(pattern.length, actual) && pattern.every((item, i) => matches(item, actual[i]));
  if (!isMap(pattern)) return pattern === actual;
  return matchesMap(pattern, actual, Object.keys(pattern).length === 0);
}

/** Equality of JSON values: the order of keys and the sign of zero do not count. */
export function equals(expected: unknown, actual: unknown): boolean {
  if (typeof expected !== "object" || expected === null) return expected === actual;
  if (Array.isArray(expected))
    return isListOf(expected.length, actual) && expected.every((item, i) => equals(item, actual[i]));
  if (!isMap(actual)) return false;
  const keys = Object.keys(expected);
  return (
    keys.length === Object.keys(actual).length &&
    keys.every((key) => equals((expected as Fields)[key], valueAt(actual, key)))
  );
}

function isListOf(length: number, actual: unknown): actual is unknown[] {
  return Array.isArray(actual) && actual.length === length;
}

function matchesMap(pattern: Fields, actual: unknown, exact: boolean): boolean {
  if (!isMap(actual) || (exact && Object.keys(actual).some((key) => !Object.hasOwn(pattern, key)))) return false;
  return Object.entries(pattern).every(([key, wanted]) => matches(wanted, valueAt(actual, key)));
}

function meetsOperators(operators: Operators, actual: unknown): boolean {
  const { $exact, $absent, $oneOf, $unordered, $includes, $excludes, $length } = operators;
  if ($absent) return actual === undefined;
  if ($exact) return matchesMap($exact, actual, true);
  if ($oneOf) return $oneOf.some((alternative) => matches(alternative, actual));
  if (!Array.isArray(actual)) return false;
  if ($unordered) return $unordered.length === actual.length && eachFindsItsOwn($unordered, actual);
  const candidates = candidateFinder(actual);
  return (
    ($length === undefined || $length === actual.length) &&
    eachFindsItsOwn($includes ?? [], actual) &&
    !$excludes?.some((unwanted) => candidates(unwanted).some((index) => matches(unwanted, actual[index])))
  );
}

function eachFindsItsOwn(patterns: readonly unknown[], items: readonly unknown[]): boolean {
  return pairUp(patterns, items).length === patterns.length;
}

/**
 * An item of its own for each pattern, up to the first that can have none. It is a bipartite matching: taking the first
 * fit would let a loose pattern use up the only item that a strict one fits.
 */
export function pairUp<Item>(patterns: readonly unknown[], items: readonly Item[]): Item[] {
  const candidates = candidateFinder(items);
  const takenBy = new Map<number, number>();
  const seat = (wanted: number, tried: Set<number>): boolean => {
    const fits = (index: number): boolean => !tried.has(index) && matches(patterns[wanted], items[index]);
    const frees = (index: number): boolean => seat(takenBy.get(index) ?? wanted, tried.add(index));
    const places = candidates(patterns[wanted]);
    const found =
      places.find((index) => !takenBy.has(index) && fits(index)) ?? places.find((index) => fits(index) && frees(index));
    if (found !== undefined) takenBy.set(found, wanted);
    return found !== undefined;
  };
  for (let wanted = 0; wanted < patterns.length && seat(wanted, new Set()); wanted++);
  const paired: Item[] = [];
  for (const [index, wanted] of takenBy) paired[wanted] = items[index] as Item;
  return paired;
}
