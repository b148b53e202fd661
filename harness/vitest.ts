import { afterAll, describe, test } from "vitest";
import type { Case } from "../model/case.ts";
import { RunError } from "../model/errors.ts";
import { type CaseResult, type Change, isFailing } from "../model/results.ts";
import { printable } from "../model/text.ts";
import { changeGroups } from "../reports/changes.ts";
import { describeSkip } from "../reports/skips.ts";
import { failureText } from "../reports/terminal/failure.ts";
import { Adapter } from "./adapters/adapter.ts";
import { changeFinder } from "./baseline/changes.ts";
import { BaselineFile } from "./baseline/file.ts";
import { openCatalogue } from "./cases/catalogue.ts";
import { pathOf } from "./cases/recordings.ts";
import { select, selectionOf } from "./cases/select.ts";
import { playCase } from "./run/play.ts";
import { declarationsFor, type RunOptions } from "./run/run.ts";

export interface ConformanceOptions extends Omit<RunOptions, "jobs" | "isChange" | "onResult"> {
  /** A baseline file. A case then fails when it departs from it, whichever way. */
  baseline?: string;
  /** Holds the engine to advisory cases too. */
  advisory?: boolean;
}

/** Registers one vitest test for each selected case. Await it at the top level of a test file. */
export async function testConformance(options: ConformanceOptions = {}): Promise<void> {
  const selection = selectionOf(options);
  const catalogue = await openCatalogue(selection);
  const baseline =
    options.baseline === undefined ? undefined : new BaselineFile(options.baseline, { mayBeNew: false }).baseline;
  const changeIn = baseline && changeFinder(baseline, catalogue.hash);
  const adapter = await Adapter.open(options);
  const suites = declarationsFor(adapter.hello.suites, selection, options.narrow);
  const cases: Case[] = [];
  for await (const testCase of (await select(catalogue, selection, suites)).cases) cases.push(testCase);
  if (cases.length === 0) {
    await adapter.close();
    throw new RunError("no case was selected", "check the filters, and the suites that the engine names");
  }

  // The engine has one game, so its cases must never run at once.
  describe(printable(adapter.hello.engine.name), { concurrent: false }, () => {
    let unjudged = 0;
    for (const testCase of cases) {
      test(printable([testCase.id, testCase.title].filter(Boolean).join(": ")), { timeout: 0 }, async ({ skip }) => {
        const played = await playCase(adapter, testCase, suites[testCase.suite] ?? {});
        const result = options.advisory ? { ...played, advisory: false } : played;
        const change = changeIn?.(result);
        if (change || (!changeIn && differs(result))) throw new Error(explanation(result, change));
        if (result.skip || result.advisory) unjudged += 1;
        if (result.status !== "passed") skip(result.skip ? describeSkip(result) : "known to differ");
      });
    }
    afterAll(async () => {
      await adapter.close();
      if (unjudged === cases.length)
        throw new RunError("nothing was judged: every selected case was skipped or is advisory");
    });
  });
}

function differs({ status, advisory, skip }: CaseResult): boolean {
  return !advisory && (isFailing(status) || skip?.unsupported !== undefined);
}

function explanation(result: CaseResult, change: Change | undefined): string {
  const { suite, source, failure, skip } = result;
  const [group] = changeGroups(change ? [change] : []);
  return [
    printable(`${pathOf(source)}:${failure?.line ?? source.line}`),
    ...(failure ? failureText(suite, failure) : []),
    ...(skip ? [printable(describeSkip(result))] : []),
    ...(change && group ? [`It was ${change.was}, and is now ${change.now}. ${group.advice}`] : []),
  ].join("\n");
}
