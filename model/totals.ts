import { groupBy } from "./collections.ts";
import { type CaseResult, isFailing, type Results, STATUSES, type Status } from "./results.ts";
import { gameName } from "./versions.ts";

interface Totals extends Record<Status, number> {
  /** The whole selection, skips included, so that declaring less never looks better. Advisory cases stand apart. */
  total: number;
  advisory: number;
  advisoryDiffering: number;
}

export function totalsOf(cases: readonly CaseResult[]): Totals {
  const totals = { total: 0, passed: 0, failed: 0, crashed: 0, "timed-out": 0, skipped: 0 };
  for (const { status } of cases.filter((result) => !result.advisory)) {
    totals.total += 1;
    totals[status] += 1;
  }
  const advisory = cases.filter((result) => result.advisory);
  const advisoryDiffering = advisory.filter(({ status }) => isFailing(status)).length;
  return { ...totals, advisory: advisory.length, advisoryDiffering };
}

/** Such as `80 of 95 passed, 3 failed, 12 skipped`. */
export function describeScore(totals: Totals): string {
  const others = STATUSES.filter((status) => status !== "passed" && totals[status] > 0);
  const counts = others.map((status) => `, ${totals[status]} ${status.replace("-", " ")}`).join("");
  return `${totals.passed} of ${totals.total} passed${counts}`;
}

/** The score, and the advisory cases beside it. */
export function describeTotals(totals: Totals): string {
  const differing = totals.advisoryDiffering > 0 ? `, of which ${totals.advisoryDiffering} differ` : "";
  const advisory = totals.advisory > 0 ? ` (and ${totals.advisory} advisory${differing})` : "";
  return describeScore(totals) + advisory;
}

export interface Section {
  /** Such as `baba cases`, `baba 480 cases` or `cards recordings`. */
  label: string;
  cases: CaseResult[];
}

export function sectionOf(result: CaseResult): string {
  return `${gameName(result)} ${result.kind === "recording" ? "recordings" : "cases"}`;
}

/** Totals are given apart for each suite's cases and its recordings. */
export function sectionsOf(results: Results): Section[] {
  const groups = groupBy(results.cases, sectionOf);
  const gameOf = ({ cases: [first] }: Section): string => (first ? gameName(first) : "");
  return [...groups]
    .map(([label, cases]) => ({ label, cases }))
    .sort((a, b) => gameOf(a).localeCompare(gameOf(b), "en") || a.label.localeCompare(b.label, "en"));
}

/** For each aspect that recordings score apart, how many of the judged ones had it right. */
export function aspectScores(cases: readonly CaseResult[]): Map<string, number> {
  const scores = new Map<string, number>();
  for (const { aspects } of cases.filter((result) => !result.advisory)) {
    for (const [aspect, right] of Object.entries(aspects ?? {})) {
      scores.set(aspect, (scores.get(aspect) ?? 0) + Number(right));
    }
  }
  return scores;
}
