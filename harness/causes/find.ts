/** Adds to a red run's results what to mend first. */

import type { Case } from "../../model/case.ts";
import { byReward, Ranking } from "../../model/causes/rank.ts";
import { groupBy } from "../../model/collections.ts";
import { reportsOf } from "../../model/declaration.ts";
import type { CaseResult, Cause, Results } from "../../model/results.ts";
import { suiteNamed } from "../../model/suites.ts";
import { casesAgainst } from "../../model/verdict.ts";
import { passagesByClause } from "../../reports/spec/passages.ts";
import type { AdapterOptions } from "../adapters/adapter.ts";
import { bundledClauses } from "../cases/clauses.ts";
import { readSpec } from "../cases/spec.ts";
import type { CaseSource } from "../run/inquiry.ts";
import { diagnosisOf } from "../suites/index.ts";
import { ExampleFinder } from "./examples.ts";

/** What passes is much alike, so a sample of at most this many stands for it. Recordings are the longer. */
const REPLAYED = { recordings: 500, cases: 2_000 };
const MOST_EXAMPLES = 8;
/** An example is sought in this many of a cause's simplest cases. */
const STARTING_POINTS = 3;

/** `cases` are those of the run, read a second time. Without `engine` there are no examples. */
export async function withCauses(results: Results, cases: CaseSource, engine?: AdapterOptions): Promise<Results> {
  const causes = await causesOf(results, cases, engine);
  const lessBlame = (result: CaseResult): CaseResult =>
    result.failure ? { ...result, failure: { ...result.failure, blame: undefined } } : result;
  return {
    ...results,
    causes: causes.length > 0 ? causes : undefined,
    cases: results.selection.shard ? results.cases : results.cases.map(lessBlame),
  };
}

async function causesOf(results: Results, cases: CaseSource, engine?: AdapterOptions): Promise<Cause[]> {
  const failing = new Map(
    casesAgainst(results).flatMap((result) => (result.failure?.blame ? [[result.id, result] as const] : [])),
  );
  if (failing.size === 0) return [];
  const rankings = new Map<string, Ranking>();
  for (const suite of new Set([...failing.values()].map((result) => result.suite))) {
    const reports = reportsOf(suiteNamed(suite), results.suites[suite] ?? {});
    rankings.set(suite, new Ranking(await diagnosisOf(suite), reports));
  }
  const weights = weightsOf(results.cases);
  const kept = new Map<string, Case>();
  for await (const testCase of cases()) {
    const [blame, weight] = [failing.get(testCase.id)?.failure?.blame, weights.get(testCase.id)];
    if (blame) rankings.get(testCase.suite)?.addFailing(testCase, blame);
    else if (weight) rankings.get(testCase.suite)?.addPassing(testCase, weight);
    // Only its scenario is needed from here on, and a recording's states are large.
    if (blame && engine)
      kept.set(testCase.id, { ...testCase, moments: testCase.moments.map(({ action }) => ({ action })) });
  }
  const ranked = [...rankings].flatMap(([suite, ranking]) => ranking.causes().map((cause) => ({ suite, ...cause })));

  // Parsing the whole spec would take longer than a small run.
  const citing = readSpec().filter(({ markdown }) => ranked.some(({ clause }) => markdown.includes(`\`${clause}\``)));
  const [clauses, passages] = [bundledClauses(), passagesByClause(citing)];
  const finder = engine && new ExampleFinder(engine, results.suites);
  const causes: Cause[] = [];
  try {
    for (const cause of ranked.sort(byReward)) {
      const { suite, clause, gain, cases: ids } = cause;
      const starts = ids.slice(0, STARTING_POINTS).flatMap((id) => {
        const [testCase, blame] = [kept.get(id), failing.get(id)?.failure?.blame];
        return testCase && blame ? [{ testCase, step: blame.step }] : [];
      });
      const found = causes.length < MOST_EXAMPLES ? await finder?.exampleOf(cause, starts) : undefined;
      const { summary, example } = found ?? { summary: cause.summary };
      const statement = clauses.find(({ id }) => id === clause)?.statement ?? "";
      const [passage] = (passages.get(clause) ?? []).map(({ place, lines }) => ({ place, lines }));
      causes.push({ suite, clause, summary, gain, statement, passage, example, cases: ids });
    }
  } finally {
    await finder?.close();
  }
  return causes;
}

/** For each passing case that is to be replayed, how many it stands for. */
function weightsOf(cases: readonly CaseResult[]): Map<string, number> {
  const passing = cases.filter(({ status, advisory }) => status === "passed" && !advisory);
  const groups = groupBy(passing, ({ suite, kind }) => `${suite} ${kind === "recording"}`);
  return new Map(
    [...groups.values()].flatMap((group) => {
      const stride = Math.ceil(group.length / REPLAYED[group[0]?.kind === "recording" ? "recordings" : "cases"]);
      return group.filter((_, index) => index % stride === 0).map(({ id }) => [id, stride] as const);
    }),
  );
}
