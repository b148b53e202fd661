/** What the list of cases shows. It lives in the address, so that any view of it can be linked to. */

import { type CaseResult, type Change, isFailing, type Results } from "../../../model/results.ts";
import { sectionOf } from "../../../model/totals.ts";
import { versionShown } from "../../games/index.ts";
import { describeSkip, needsOf } from "../../skips.ts";

/** Filters that a link sets and no control shows, each with the words that lead up to its value. */
export const PINS = {
  case: "with the id",
  clause: "that cover",
  cause: "whose first obstacle is",
  section: "among the",
  needs: "that need",
  unlock: "that need nothing but",
} as const;

export const NO_PINS: Record<keyof typeof PINS, string> = {
  case: "",
  clause: "",
  cause: "",
  section: "",
  needs: "",
  unlock: "",
};
export const NO_FILTERS = { q: "", show: "", suite: "", version: "", kind: "", ...NO_PINS };
export type Filters = typeof NO_FILTERS;

export function linkTo(filters: Partial<Filters>): string {
  const chosen = Object.entries(filters).filter(([, value]) => value !== "");
  // A slash needs no escape here, and ids read better with it.
  return `#${new URLSearchParams(chosen.length > 0 ? chosen : { q: "" })}`.replaceAll("%2F", "/");
}

export function filtersIn(hash: string): Filters {
  const given = new URLSearchParams(hash.slice(1));
  return Object.fromEntries(Object.keys(NO_FILTERS).map((key) => [key, given.get(key) ?? ""])) as Filters;
}

export function pinsIn(filters: Filters): (keyof typeof PINS)[] {
  return (Object.keys(PINS) as (keyof typeof PINS)[]).filter((pin) => filters[pin] !== "");
}

export type Test = (result: CaseResult) => boolean;

/** The values of `show`, each with the cases that it keeps. The list opens on the first. */
export function standingsOf({ baseline }: Results): ReadonlyMap<string, Test> {
  const changed = new Set(baseline?.changes.map(({ id }) => id));
  const standings = new Map<string, Test>([
    ["changed", ({ id }) => changed.has(id)],
    ["failing", ({ status, advisory }) => !advisory && isFailing(status)],
    ["skipped", ({ status, advisory }) => !advisory && status === "skipped"],
    ["advisory", ({ advisory }) => advisory === true],
    ["passed", ({ status, advisory }) => !advisory && status === "passed"],
    ["all", () => true],
  ]);
  if (!baseline) standings.delete("changed");
  return standings;
}

/** Unless the reader has chosen a standing, what they link to or search for is shown whatever its standing. */
export function standingShown(results: Results, filters: Filters, matching: readonly CaseResult[]): string {
  const standings = standingsOf(results);
  if (filters.case === "" && standings.has(filters.show)) return filters.show;
  const [usual, isUsual] = [...standings][0] as [string, Test];
  return pinsIn(filters).length > 0 || (filters.q.trim() !== "" && !matching.some(isUsual)) ? "all" : usual;
}

/** The cases that pass every filter but `show`. */
export function matchingCases({ cases, clauses, causes }: Results, filters: Filters): CaseResult[] {
  const caused = new Set(causes?.find(({ clause }) => clause === filters.cause)?.cases);
  const statements = new Map(clauses.map(({ id, statement }) => [id, statement]));
  const textOf = (result: CaseResult): unknown[] => {
    const { id, title, status, covers, failure, skip } = result;
    const said = covers.map((covered) => statements.get(covered));
    return [id, title, status, covers, said, failure?.message, skip?.needs, skip && describeSkip(result)];
  };
  // In "needs AND" both words are in many a statement, so a reason that is worded as the page has it is taken whole.
  const wanted = /^\s*(?:\d+ )?needs? (.+?)\s*$/.exec(filters.q.toLowerCase())?.[1]?.split(/\s*,\s*/);
  const hasWanted = (result: CaseResult): boolean =>
    wanted?.every((need) => needsOf(result).some((label) => label.toLowerCase() === need)) ?? false;
  const isReason = cases.some(hasWanted);
  const tests: Record<Exclude<keyof Filters, "show">, (result: CaseResult, value: string) => boolean> = {
    case: ({ id }, value) => id === value,
    suite: ({ suite }, value) => suite === value,
    version: (result, value) => versionShown(result) === value,
    kind: ({ kind }, value) => kind === value,
    clause: ({ covers }, value) => covers.includes(value),
    cause: ({ id }) => caused.has(id),
    section: (result, value) => sectionOf(result) === value,
    needs: (result, value) => needsOf(result).includes(value),
    unlock: (result, value) => result.skip?.needs.length === 1 && needsOf(result).includes(value),
    q: (result, value) => (isReason ? hasWanted(result) : hasWords(textOf(result).join(" "), value)),
  };
  const active = Object.entries(tests).map(([key, test]) => ({ test, value: filters[key as keyof Filters] }));
  return cases.filter((result) => active.every(({ test, value }) => value === "" || test(result, value)));
}

/** The changes from the baseline that belong to no case of the run, such as a suite that was dropped. */
export function caselessChanges({ baseline, cases }: Results, filters: Filters): Change[] {
  if (pinsIn(filters).length > 0) return [];
  const ran = new Set(cases.map(({ id }) => id));
  return (baseline?.changes ?? []).filter(({ id, kind }) => !ran.has(id) && hasWords(`${id} ${kind}`, filters.q));
}

function hasWords(text: string, words: string): boolean {
  const lower = text.toLowerCase();
  return words
    .toLowerCase()
    .split(/\s+/)
    .every((word) => lower.includes(word));
}
