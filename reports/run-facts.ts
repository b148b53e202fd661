import type { CaseResult, Results } from "../model/results.ts";
import { clip, printable } from "../model/text.ts";
import { aspectScores, totalsOf } from "../model/totals.ts";
import { flagsOf } from "./rerun.ts";

/** Such as `my-engine 1.2`, short and safe to print. */
export function engineLabel({ engine }: Results): string {
  return printable(`${clip(engine.name, 80)} ${clip(engine.version, 40)}`.trim()) || "unnamed engine";
}

/** How the run was narrowed from the bundled cases, in the command line's words. Empty for a whole run. */
export function narrowings({ selection }: Results): string[] {
  const { paths, suite, kind, filters, shard, narrow } = selection;
  return [
    ...paths,
    ...(suite ? [`--suite ${suite}`] : []),
    ...(kind ? [`--kind ${kind}`] : []),
    ...filters.map((filter) => `--filter ${filter}`),
    ...flagsOf(narrow).map((words) => words.join(" ")),
    ...(shard ? [`--shard ${shard.index}/${shard.count}`] : []),
  ];
}

/** The suites and versions that were left out for the engine's sake, each with the reason. */
export function omissions({ unnamedSuites, undeclaredVersions = [], selection }: Results): string[] {
  const why = selection.narrow?.versions ? "--versions leaves it out" : "it is not among the declared versions";
  return [
    ...unnamedSuites.map((suite) => `${suite}: not run, as the engine does not name it`),
    ...undeclaredVersions.map((game) => `${game}: not run, as ${why}`),
  ];
}

/** Why a map of the clauses would mislead, if it would. */
export function whyNoCoverage({ selection, stopped }: Results): string | undefined {
  if (stopped) return "Coverage is not counted, as the run stopped early.";
  return selection.shard && "Coverage is counted once the shards are merged, by ruleproof report.";
}

/** Such as `ruleproof 0.1.0, suite 3fa91c02b7de`. */
export function provenance({ ruleproof, suiteHash }: Results): string {
  return printable(`ruleproof ${clip(ruleproof, 40)}, suite ${suiteHash.slice(0, 12)}`);
}

/** Such as `right, of 40: positions 38, facing 12`, for recordings of which some failed. */
export function describeAspects(cases: readonly CaseResult[]): string[] {
  const { passed, total } = totalsOf(cases);
  const scores = [...aspectScores(cases)].map(([aspect, right]) => `${aspect} ${right}`);
  return scores.length > 0 && passed < total ? [`right, of ${total}: ${scores.join(", ")}`] : [];
}
