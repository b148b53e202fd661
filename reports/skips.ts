import { groupBy } from "../model/collections.ts";
import type { CaseResult } from "../model/results.ts";
import { plural } from "../model/text.ts";
import { viewOf } from "./games/index.ts";

export interface SkipReason {
  /** What is missing, such as `PULL`. */
  label: string;
  /** The skipped cases that need it. */
  skipped: number;
  /** Those of them that need nothing else. */
  unlocks: number;
}

/** What a skipped case needs, in words. */
export function needsOf({ suite, skip }: Pick<CaseResult, "suite" | "skip">): string[] {
  return (skip?.needs ?? []).map((need) => describeNeed(suite, need));
}

/** Why cases of one suite were skipped, the most rewarding thing to add first. */
export function skipReasons(cases: readonly CaseResult[]): SkipReason[] {
  const wants = cases.map(needsOf).flatMap((needs) => needs.map((label) => ({ label, alone: needs.length === 1 })));
  return [...groupBy(wants, ({ label }) => label)]
    .map(([label, group]) => ({ label, skipped: group.length, unlocks: group.filter(({ alone }) => alone).length }))
    .sort((a, b) => b.unlocks - a.unlocks || b.skipped - a.skipped);
}

/** Such as `PULL would unlock 41 cases`. */
export function describeUnlock({ label, unlocks }: SkipReason): string {
  return `${label} would unlock ${plural(unlocks, "case")}`;
}

export function describeSkip({ suite, skip }: Pick<CaseResult, "suite" | "skip">): string {
  if (skip?.unsupported !== undefined) return `the adapter answered "unsupported": ${skip.unsupported}`;
  return `needs ${needsOf({ suite, skip }).join(", ")}`;
}

/** For a case that neither passed nor counts against the run. */
export function whyNotJudged(result: CaseResult): string {
  if (result.skip) return describeSkip(result);
  return `${result.advisory ? "advisory, so not judged" : "known failure, listed in the baseline"}: ${result.status}`;
}

function describeNeed(suite: string, need: string): string {
  const [key = "", ...rest] = need.split(":");
  const value = rest.join(":");
  if (key === "versions") return `version ${value}`;
  if (key === "lacks" && value.startsWith(`${suite}.`)) return `the quirk ${value}`;
  if (key === "extras") return `the extra "${value}"`;
  return key === "reports" ? `reporting ${value}` : viewOf(suite).describeNeed(key, value);
}
