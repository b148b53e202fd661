/** What the reports say of causes, whatever their format. */

import type { CaseResult, Cause, Example, Results } from "../model/results.ts";
import { plural } from "../model/text.ts";
import { casesAgainst } from "../model/verdict.ts";
import { pathArgument } from "./shell.ts";

/** How many causes a report opens with. */
export const LEADING_CAUSES = 5;

/** Such as `about 27 would pass; the first obstacle in 63 cases`. Neither number is a bound, and gains do not add up. */
export function describeGain({ gain, cases }: Cause): string {
  return `${gain > 0 ? `about ${gain}` : "none alone"} would pass; the first obstacle in ${plural(cases.length, "case")}`;
}

/** Such as `5 causes lie behind 900 of the 1286 failures`. */
export function describeShare(results: Results, causes: readonly Cause[]): string {
  const failures = casesAgainst(results).filter(({ failure }) => failure).length;
  const explained = causes.reduce((sum, { cases }) => sum + cases.length, 0);
  const all = plural(failures, results.baseline ? "new or changed failure" : "failure");
  return `${plural(causes.length, "cause")} behind ${explained < failures ? `${explained} of ` : ""}${all}`;
}

/** The title of a cause's first written case often says in a few words what the engine gets wrong. */
export function simplestLines(cases: readonly CaseResult[]): string[] {
  const simplest = cases.find(({ title }) => title);
  return simplest ? [`Its simplest case: ${simplest.title} (${simplest.id})`] : [];
}

/** It is a case file. With its usual ending, a run on a folder above would take it for one of the user's. */
export function examplesFile(suite: string): string {
  return `${suite}-examples.txt`;
}

/** What follows `ruleproof` to run an example, less the engine. `file` is the way to its file. */
export function exampleArguments(file: string, { id }: Example): string[] {
  return ["run", pathArgument(file), "--filter", id];
}
