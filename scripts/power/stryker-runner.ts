/**
 * A Stryker test runner for each suite, whose tests are that suite's YAML cases. Stryker's vitest runner loads every
 * module again for each mutant, which takes far longer than the cases do.
 */

import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { compileFunction } from "node:vm";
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
import { Adapter } from "../../harness/adapters/adapter.ts";
import type { Engine } from "../../harness/adapters/protocol.ts";
import { loadBundled } from "../../harness/cases/bundled.ts";
import { messageOf } from "../../harness/errors.ts";
import { PACKAGE_ROOT } from "../../harness/package.ts";
import { playCase } from "../../harness/run/play.ts";
import { SUITES, suiteNamed } from "../../harness/suites/index.ts";
import type { Case } from "../../reports/results.ts";

/** Instrumented code reads the active mutant from here, and writes here what it reaches. */
const context: InstrumenterContext = {};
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

async function play(adapter: Adapter, testCase: Case): Promise<TestResult> {
  const began = performance.now();
  const { id, status } = await playCase(adapter, testCase, {});
  const test = { id, name: id, timeSpentMs: performance.now() - began };
  return status === "passed"
    ? { ...test, status: TestStatus.Success }
    : { ...test, status: TestStatus.Failed, failureMessage: status };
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
    const adapter = await Adapter.open({ engine: loadEngine() });
    const tests: TestResult[] = [];
    for (const testCase of this.#cases) {
      context.currentTestId = testCase.id;
      tests.push(await play(adapter, testCase));
    }
    context.currentTestId = undefined;
    return { status: DryRunStatus.Complete, tests, mutantCoverage: context.mutantCoverage };
  }

  async mutantRun({ activeMutant, hitLimit, testFilter }: MutantRunOptions): Promise<MutantRunResult> {
    const { id, fileName } = activeMutant;
    const loadEngine = this.#engines.get(fileName) ?? (await compileEngine(this.#suite, (file) => file === fileName));
    this.#engines.set(fileName, loadEngine);
    Object.assign(context, { activeMutant: id, hitLimit, hitCount: 0 });
    let engine: Engine;
    try {
      engine = loadEngine();
    } catch (error) {
      const failureMessage = `the engine does not load: ${messageOf(error)}`;
      return { status: MutantRunStatus.Killed, failureMessage, killedBy: [], nrOfTests: 0 };
    }
    const reaching = testFilter && new Set(testFilter);
    const cases = this.#cases.filter((testCase) => reaching?.has(testCase.id) ?? true);
    const tests = await this.#playUntilFailure(engine, cases);
    return toMutantRunResult(
      determineHitLimitReached(context.hitCount, hitLimit) ?? { status: DryRunStatus.Complete, tests },
    );
  }

  async #playUntilFailure(engine: Engine, cases: readonly Case[]): Promise<TestResult[]> {
    const adapter = await Adapter.open({ engine });
    const tests: TestResult[] = [];
    for (const testCase of cases) {
      const test = await play(adapter, testCase);
      tests.push(test);
      if (test.status === TestStatus.Success) continue;
      this.#cases = [testCase, ...this.#cases.filter((other) => other !== testCase)];
      break;
    }
    return tests;
  }
}

export const strykerPlugins = [...SUITES.keys()].map((suite) =>
  declareFactoryPlugin(PluginKind.TestRunner, `${suite}-cases`, () => new CaseRunner(suite)),
);
