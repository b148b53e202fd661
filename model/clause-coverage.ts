import type { Clause } from "./case.ts";
import { byClause, groupBy } from "./collections.ts";
import { type CaseResult, type CoveredClause, isFailing, type Results } from "./results.ts";

/** A clause has `passed` only when all its cases did, so skipping or leaving out a failing case cannot earn it. */
export const CLAUSE_STATES = ["passed", "failed", "partial", "skipped", "advisory", "no-case", "untestable"] as const;
type ClauseState = (typeof CLAUSE_STATES)[number];

export const CLAUSE_STATE_LABELS: Record<ClauseState, string> = {
  passed: "pass",
  failed: "fail",
  partial: "partly run",
  skipped: "skipped",
  advisory: "advisory",
  "no-case": "no case",
  untestable: "untestable",
};

interface ClauseCoverage {
  clause: Clause;
  state: ClauseState;
  cases: CaseResult[];
}

export interface AreaCoverage {
  suite: string;
  area: string;
  clauses: ClauseCoverage[];
}

/** The area of `baba.pull.sandwich` is `pull`. */
export function areaOf(clauseId: string): string {
  return clauseId.split(".").at(-2) ?? "other";
}

export function coverageOf(results: Results): AreaCoverage[] {
  const covering = byClause(results.cases);
  return [...groupBy(results.clauses, ({ suite }) => suite)].flatMap(([suite, ofSuite]) =>
    [...groupBy(ofSuite, ({ id }) => areaOf(id))].map(([area, ofArea]) => ({
      suite,
      area,
      clauses: ofArea.map((clause) => {
        const cases = covering.get(clause.id) ?? [];
        return { clause, cases, state: stateOf(clause, cases) };
      }),
    })),
  );
}

export function countInState(clauses: readonly ClauseCoverage[], state: ClauseState): number {
  return clauses.filter((coverage) => coverage.state === state).length;
}

function stateOf(clause: CoveredClause, cases: readonly CaseResult[]): ClauseState {
  if (!clause.testable) return "untestable";
  if (cases.length === 0) return "no-case";
  const statuses = cases.filter(({ advisory }) => !advisory).map(({ status }) => status);
  if (statuses.length === 0) return "advisory";
  if (statuses.some(isFailing)) return "failed";
  if (!statuses.includes("passed")) return "skipped";
  return statuses.includes("skipped") || clause.unrun ? "partial" : "passed";
}
