import { groupBy, without } from "../collections.ts";
import type { Fields } from "../fields.ts";
import { difference, differences, omitted, type Reading, show } from "../patterns/differences.ts";
import type { Finding } from "../suite.ts";
import { type Piece, withoutRole } from "./notation.ts";
import { describePiece, isPiece, type Mismatch, misplaced, misturned } from "./pieces.ts";

/** A facing cannot be right on an object that is not there, so whatever counts against positions counts against both. */
const PLACE = ["positions", "facing"];
const ASPECTS: Partial<Record<string, string[]>> = {
  status: PLACE,
  into: PLACE,
  objects: PLACE,
  rules: ["listed rules"],
};

export function omissions(state: Fields, reports: readonly string[]): Finding[] {
  const absent = reports.filter((field) => field !== "dir" && state[field] === undefined);
  const findings = absent.map((field) => ({
    ...omitted(field),
    aspects: ASPECTS[field],
  }));
  const { objects } = state;
  if (objects === undefined) return findings;
  if (!Array.isArray(objects))
    return [...findings, { ...difference("objects", "a list", show(objects)), aspects: PLACE }];

  const needsDir = reports.includes("dir");
  const odd = objects.findIndex((object) => !isPiece(object) || (needsDir && typeof object.dir !== "string"));
  if (odd < 0) return findings;
  const shape = difference(`objects[${odd}]`, needsDir ? "{name, x, y, dir}" : "{name, x, y}", show(objects[odd]));
  return [...findings, { ...shape, aspects: isPiece(objects[odd]) ? ["facing"] : PLACE }];
}

/** For a scenario whose setup writes no role. An engine may report them there or not. */
export function compareWithoutRoles(field: string, expected: unknown, actual: unknown, reading: Reading): Finding[] {
  if (field !== "objects") return compare(field, expected, actual, reading);
  return compare(field, withoutRoles(expected), withoutRoles(actual), reading);
}

/** Each list of a state is a multiset, and an object may have keys of the engine's own. */
export function normalForm(_field: string, value: unknown): unknown {
  if (!Array.isArray(value)) return undefined;
  return value.map((item) => (isPiece(item) ? describePiece(item) : show(item))).sort();
}

function withoutRoles(objects: unknown): unknown {
  return Array.isArray(objects) ? objects.map((object) => (isPiece(object) ? withoutRole(object) : object)) : objects;
}

export function compare(field: string, expected: unknown, actual: unknown, reading: Reading): Finding[] {
  if (Array.isArray(expected) && Array.isArray(actual)) {
    if (field === "objects" && expected.every(isPiece) && actual.every(isPiece))
      return compareObjects(expected, actual);
    if (field === "rules" || field === "into") return compareMultisets(field, expected, actual);
  }
  return differences(expected, actual, field, reading).map((found) => ({ ...found, aspects: ASPECTS[field] }));
}

function compareObjects(expected: readonly Piece[], actual: readonly Piece[]): Finding[] {
  if (pairOff(expected, actual)) return [];
  const describe = (path: string, { missing, extra }: Mismatch, aspects: string[]): Finding[] =>
    missing.length + extra.length === 0
      ? []
      : [{ ...difference(path, listOf(missing.map(describePiece)), listOf(extra.map(describePiece))), aspects }];
  return [
    ...describe("objects", misplaced(expected, actual), PLACE),
    ...describe("objects (facing)", misturned(expected, actual), ["facing"]),
  ];
}

/** The quick test that nearly every state passes. Where it fails, the full comparison decides. */
function pairOff(expected: readonly Piece[], actual: readonly Piece[]): boolean {
  const bucketOf = ({ x, y }: Piece): number => x * 1024 + y;
  const unpaired = groupBy(actual, bucketOf);
  const takeMatch = (piece: Piece): boolean => {
    const { name, x, y, dir, icon, path } = piece;
    const stack = unpaired.get(bucketOf(piece)) ?? [];
    const index = stack.findLastIndex(
      (other) =>
        other.name === name &&
        other.x === x &&
        other.y === y &&
        (dir ?? other.dir) === other.dir &&
        other.icon === icon &&
        other.path === path,
    );
    return index >= 0 && stack.splice(index, 1).length > 0;
  };
  return expected.length === actual.length && expected.toReversed().every(takeMatch);
}

function compareMultisets(field: string, expected: readonly unknown[], actual: readonly unknown[]): Finding[] {
  const sorted = (list: readonly unknown[]): unknown[] => list.filter((item) => typeof item === "string").sort();
  const [wanted, given] = [sorted(expected), sorted(actual)];
  const allTexts = wanted.length === expected.length && given.length === actual.length;
  if (allTexts && wanted.length === given.length && wanted.every((item, index) => item === given[index])) return [];
  const [missing, extra] = [without(expected, actual, show), without(actual, expected, show)];
  if (missing.length + extra.length === 0) return [];
  return [{ ...difference(field, listOf(missing.map(show)), listOf(extra.map(show))), aspects: ASPECTS[field] }];
}

/** Only what the two sides do not share is listed. */
function listOf(items: string[]): string {
  return items.join("; ") || "(nothing more)";
}
