/**
 * A Stryker test runner for each suite, whose tests are that suite's YAML cases. Stryker's vitest runner loads every
 * module again for each mutant, which takes far longer than the cases do.
 */

import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { compileFunction, runInThisContext } from "node:vm";
import type { InstrumenterContext } from "@stryker-mutator/api/core";
import { declareFactoryPlugin, PluginKind } from "@stryker-mutator/api/plugin";
import {
  type DryRunResult,
  DryRunStatus,
  determineHitLimitReached,
  type MutantRunOptions,
  type MutantRunResult,
  MutantRunStatus,
  type TestResult,
  type TestRunner,
  TestStatus,
  toMutantRunResult,
} from "@stryker-mutator/api/test-runner";
import { build, type OnLoadArgs, type OnLoadResult } from "esbuild";
import { type Engine, readResult } from "../../harness/adapters/protocol.ts";
import { loadBundled } from "../../harness/cases/bundled.ts";
import { PACKAGE_ROOT } from "../../harness/package.ts";
import type { Case } from "../../model/case.ts";
import { messageOf } from "../../model/errors.ts";
import { judge } from "../../model/judge.ts";
import { planOf } from "../../model/plan.ts";
import { SUITES, suiteNamed } from "../../model/suites.ts";

const CASES_PER_BATCH = 25;
/** Some hundred times what a batch takes, so that a busy machine is not mistaken for a loop. */
const MILLISECONDS_PER_BATCH = 3_000;

/** Instrumented code reads the active mutant from here, and writes here what it reaches. */
const context: InstrumenterContext & { task?: () => unknown } = {};
Object.assign(globalThis, { __stryker__: context });

type LoadEngine = () => Engine;

/**
 * Bundles an engine, taking the chosen files from Stryker's sandbox, which is the working directory. Each call of the
 * result runs its modules afresh, so no mutant leaves anything behind. The harness that judges it is never mutated.
 */
async function compileEngine(suite: string, isInstrumented: (file: string) => boolean): Promise<LoadEngine> {
  const contents = `
    import { Session } from "./reference/session.ts";
    import { ${suiteNamed(suite).start.name} as startGame } from "./reference/index.ts";
    const session = new Session();
    export const name = "mutant", version = "0", suites = { ${suite}: {} };
    export const start = (_suite, setup) => session.start(startGame, setup);
    export const step = (action) => session.step(action);`;
  const load = ({ path }: OnLoadArgs): OnLoadResult | undefined =>
    isInstrumented(path) ? { contents: readFileSync(relative(PACKAGE_ROOT, path)), loader: "ts" } : undefined;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: PACKAGE_ROOT },
    plugins: [{ name: "sandbox", setup: (bundler) => bundler.onLoad({ filter: /\.ts$/ }, load) }],
    bundle: true,
    globalName: "engine",
    write: false,
  });
  return compileFunction(`"use strict"; ${outputFiles[0]?.text}; return engine;`) as LoadEngine;
}

/** Everything passes through JSON, as it would for an adapter. A crash fails the case. */
function passes(engine: Engine, testCase: Case): boolean {
  const plan = planOf(suiteNamed(testCase.suite), testCase, {});
  const copy = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));
  try {
    return plan.moments.every((moment, step) => {
      const reply = step === 0 ? engine.start(testCase.suite, copy(testCase.setup)) : engine.step(copy(moment.action));
      return judge(plan, moment, readResult(copy(reply)), "pattern").length === 0;
    });
  } catch {
    return false;
  }
}

/** Breaks off a task that loops, which spares Stryker waiting for its own time-out and starting a new process. */
function withinTimeLimit<Answer>(task: () => Answer): Answer {
  context.task = task;
  return runInThisContext("__stryker__.task()", { timeout: MILLISECONDS_PER_BATCH });
}

function firstFailure(engine: Engine, cases: readonly Case[]): Case | undefined {
  for (let from = 0; from < cases.length; from += CASES_PER_BATCH) {
    const batch = cases.slice(from, from + CASES_PER_BATCH);
    const failure = withinTimeLimit(() => batch.find((testCase) => !passes(engine, testCase)));
    if (failure) return failure;
  }
  return undefined;
}

function killedBy(ids: string[]): MutantRunResult {
  return { status: MutantRunStatus.Killed, killedBy: ids, failureMessage: "", nrOfTests: ids.length };
}

class CaseRunner implements TestRunner {
  readonly #suite: string;
  /** By the one file that is instrumented, which leaves the rest of the engine at full speed. */
  readonly #engines = new Map<string, LoadEngine>();
  /** The latest killers come first, since neighbouring mutants tend to die by the same case. */
  #cases: Case[] = [];

  constructor(suite: string) {
    this.#suite = suite;
  }

  capabilities(): { reloadEnvironment: boolean } {
    return { reloadEnvironment: true };
  }

  /** An advisory case fails no engine, so it kills no mutant. */
  async init(): Promise<void> {
    const { cases } = await loadBundled();
    this.#cases = cases.filter(({ suite, advisory }) => suite === this.#suite && !advisory);
  }

  async dryRun(): Promise<DryRunResult> {
    const loadEngine = await compileEngine(this.#suite, () => true);
    const engine = loadEngine();
    const tests = this.#cases.map((testCase): TestResult => {
      context.currentTestId = testCase.id;
      const began = performance.now();
      const passed = passes(engine, testCase);
      const test = { id: testCase.id, name: testCase.id, timeSpentMs: performance.now() - began };
      return passed
        ? { ...test, status: TestStatus.Success }
        : { ...test, status: TestStatus.Failed, failureMessage: "" };
    });
    context.currentTestId = undefined;
    return { status: DryRunStatus.Complete, tests, mutantCoverage: context.mutantCoverage };
  }

  async mutantRun({ activeMutant, hitLimit, testFilter }: MutantRunOptions): Promise<MutantRunResult> {
    const { id, fileName } = activeMutant;
    const loadEngine = this.#engines.get(fileName) ?? (await compileEngine(this.#suite, (file) => file === fileName));
    this.#engines.set(fileName, loadEngine);
    Object.assign(context, { activeMutant: id, hitLimit, hitCount: 0 });
    const reaching = testFilter && new Set(testFilter);
    const cases = this.#cases.filter((testCase) => reaching?.has(testCase.id) ?? true);
    try {
      const killer = firstFailure(withinTimeLimit(loadEngine), cases);
      if (!killer) return { status: MutantRunStatus.Survived, nrOfTests: cases.length };
      this.#cases = [killer, ...this.#cases.filter((other) => other !== killer)];
      const overrun = determineHitLimitReached(context.hitCount, hitLimit);
      return overrun ? toMutantRunResult(overrun) : killedBy([killer.id]);
    } catch (error) {
      const timedOut = (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
      // Cases catch their own errors, so any other comes from loading the mutant, and fails them all.
      return timedOut ? { status: MutantRunStatus.Timeout, reason: messageOf(error) } : killedBy([]);
    }
  }
}

export const strykerPlugins = [...SUITES.keys()].map((suite) =>
  declareFactoryPlugin(PluginKind.TestRunner, `${suite}-cases`, () => new CaseRunner(suite)),
);
