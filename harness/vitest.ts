import { afterAll, describe, type RunnerTestCase, test } from "vitest";
import type { Case } from "../model/case.ts";
import { RunError } from "../model/errors.ts";
import type { CaseResult, Change, Results } from "../model/results.ts";
import { printable } from "../model/text.ts";
import { casesAgainst, verdictOf } from "../model/verdict.ts";
import { changeLines } from "../reports/changes.ts";
import { placeOfFailure } from "../reports/failures.ts";
import { describeSkip, whyNotJudged } from "../reports/skips.ts";
import { failureText } from "../reports/terminal/failure.ts";
import { ENGINE_KEYS } from "./adapters/adapter.ts";
import { pathOf } from "./package.ts";
import { checkOptions, type RunOptions } from "./run/options.ts";
import { openRun } from "./run/run.ts";

interface Played {
  results: Results;
  byId: ReadonlyMap<string, CaseResult>;
  against: ReadonlySet<CaseResult>;
}

/** Registers one vitest test for each selected case. Await it at the top level of a test file. */
export async function testConformance(options: RunOptions): Promise<void> {
  checkOptions(options ?? {});
  if (!ENGINE_KEYS.some((key) => key in (options ?? {})))
    throw new RunError("testConformance is given no engine", "give it {engine}, {module} or {adapter}");
  const run = await openRun(options);
  const cases: Case[] = [];
  try {
    for await (const testCase of run.cases()) cases.push(testCase);
    if (cases.length === 0)
      throw new RunError("no case was selected", "check the filters, and the suites that the engine names");
  } catch (error) {
    await run.close();
    throw error;
  }

  // The first test plays for all, as a crash finds its case only at the end. Those that `-t` leaves out are not played.
  let playing: Promise<Played> | undefined;
  const play = async ({ suite }: RunnerTestCase): Promise<Played> => {
    const results = await run.play(() => cases.filter((_, index) => suite?.tasks[index]?.mode !== "skip"));
    const byId = new Map(results.cases.map((result) => [result.id, result]));
    return { results, byId, against: new Set(casesAgainst(results)) };
  };

  describe(printable(run.engine.name), { concurrent: false }, () => {
    for (const { id, title } of cases) {
      test(printable([id, title].filter(Boolean).join(": ")), { timeout: 0 }, async ({ task, skip }) => {
        playing ??= play(task);
        const { results, byId, against } = await playing;
        const result = byId.get(id);
        if (!result) return skip("the run stopped before it");
        if (against.has(result)) throw new Error(explanation(result, results.baseline?.changes ?? []));
        if (result.status !== "passed") skip(whyNotJudged(result));
      });
    }
    afterAll(async () => {
      await run.close();
      const played = await playing;
      if (played) checkVerdict(played);
    });
  });
}

/** Fails the file for whatever turns the run red and no test has told. */
function checkVerdict({ results, byId, against }: Played): void {
  const { exitCode, headline, detail } = verdictOf(results);
  const untold = (results.baseline?.changes ?? []).filter(({ id }) => !byId.has(id));
  if (exitCode === 2 || untold.length > 0 || (exitCode === 1 && against.size === 0))
    throw new RunError(`${headline}: ${detail}`, undefined, changeLines(untold));
}

function explanation(result: CaseResult, changes: readonly Change[]): string {
  const { id, suite, source, failure, skip } = result;
  return [
    printable(placeOfFailure(result, pathOf(source))),
    ...(failure ? failureText(suite, failure) : []),
    ...(skip ? [printable(describeSkip(result))] : []),
    ...changeLines(changes.filter((change) => change.id === id)).map(printable),
  ].join("\n");
}
