/** What the list of cases shows. It lives in the address, so that any view of it can be linked to. */

import { type CaseResult, isFailing, type Results } from "../../../model/results.ts";

export const NO_FILTERS = { q: "", show: "failing", suite: "", kind: "", clause: "", case: "" };
export type Filters = typeof NO_FILTERS;

export function linkTo(filters: Partial<Filters>): string {
  const chosen = Object.entries(filters).filter(([key, value]) => value !== NO_FILTERS[key as keyof Filters]);
  // A slash needs no escape here, and ids read better with it.
  return `#${new URLSearchParams(chosen.length > 0 ? chosen : { show: NO_FILTERS.show })}`.replaceAll("%2F", "/");
}

export function filtersIn(hash: string): Filters {
  const given = new URLSearchParams(hash.slice(1));
  return Object.fromEntries(
    Object.entries(NO_FILTERS).map(([key, usual]) => [key, given.get(key) ?? usual]),
  ) as Filters;
}

export type Test = (result: CaseResult) => boolean;

/** The values of `show`, each with the cases that it keeps. */
export function standingsOf({ baseline }: Results): ReadonlyMap<string, Test> {
  const changed = new Set(baseline?.changes.map(({ id }) => id));
  const standings = new Map<string, Test>([
    ["failing", ({ status, advisory }) => !advisory && isFailing(status)],
    ["changed", ({ id }) => changed.has(id)],
    ["skipped", ({ status, advisory }) => !advisory && status === "skipped"],
    ["advisory", ({ advisory }) => advisory === true],
    ["passed", ({ status, advisory }) => !advisory && status === "passed"],
    ["all", () => true],
  ]);
  if (!baseline) standings.delete("changed");
  return standings;
}

/** The cases that pass every filter but `show`. */
export function matchingCases({ cases, clauses }: Results, { q, suite, kind, clause }: Filters): CaseResult[] {
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const statements = new Map(clauses.map(({ id, statement }) => [id, statement]));
  const hasWords = ({ id, title, status, covers, failure, skip }: CaseResult): boolean => {
    const said = covers.map((covered) => statements.get(covered));
    const text = [id, title, status, covers, said, failure?.message, skip?.needs].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  };
  return cases.filter(
    (result) =>
      (suite === "" || result.suite === suite) &&
      (kind === "" || result.kind === kind) &&
      (clause === "" || result.covers.includes(clause)) &&
      (words.length === 0 || hasWords(result)),
  );
}
