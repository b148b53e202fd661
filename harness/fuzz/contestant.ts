import type { Case, Scenario } from "../../model/case.ts";
import type { Declaration } from "../../model/declaration.ts";
import { RunError } from "../../model/errors.ts";
import { fitOf } from "../../model/fit.ts";
import type { CaseResult } from "../../model/results.ts";
import type { Suite } from "../../model/suite.ts";
import type { Result } from "../../reference/session.ts";
import { Adapter, type AdapterOptions } from "../adapters/adapter.ts";
import { AdapterFault } from "../adapters/protocol.ts";
import { timeoutsOf } from "../adapters/timeouts.ts";
import { playCase } from "../run/play.ts";
import { declarationsFor } from "../run/run.ts";

/** In haste, silence counts as a hang after this many times the slowest reply so far, or the least wait if longer. */
const HASTE = { factor: 5, leastMs: 250 };

export type Reply = Result | AdapterFault;

/** An engine that takes part in a search. */
export class Contestant {
  readonly declaration: Declaration;
  readonly #suite: Suite;
  readonly #options: AdapterOptions;
  readonly #patient: Adapter;
  #hasty: Adapter | undefined;
  #slowest = 0;

  private constructor(suite: Suite, options: AdapterOptions, adapter: Adapter, declaration: Declaration) {
    this.#suite = suite;
    this.#options = options;
    this.#patient = adapter;
    this.declaration = declaration;
  }

  static async open(suite: Suite, options: AdapterOptions, narrow: Declaration = {}): Promise<Contestant> {
    const adapter = await Adapter.open(options);
    try {
      const { engine, suites } = adapter.hello;
      if (!suites[suite.name]) {
        const named = Object.keys(suites).join(" and ");
        throw new RunError(`${engine.name} does not name the suite ${suite.name} in its hello`, `it names ${named}`);
      }
      const declaration = declarationsFor(suites, { suite: suite.name }, narrow)[suite.name] ?? {};
      return new Contestant(suite, options, adapter, declaration);
    } catch (error) {
      await adapter.close();
      throw error;
    }
  }

  get name(): string {
    return this.#patient.hello.engine.name;
  }

  /** From now on a hang is called early, except in a verdict. Otherwise each would cost the whole time-out. */
  async hasten(): Promise<void> {
    const wait = Math.max(HASTE.leastMs, Math.ceil(this.#slowest * HASTE.factor));
    const timeout = Math.min(wait, timeoutsOf(this.#options).timeout);
    this.#hasty ??= await Adapter.open({ ...this.#options, timeout });
  }

  /** The reply to the start, and then to each action for as long as they are asked for. A fault is the last. */
  async *replies(scenario: Scenario): AsyncGenerator<Reply> {
    const adapter = this.#hasty ?? this.#patient;
    const { translation } = fitOf(this.#suite, scenario, this.declaration);
    try {
      for (let step = 0; step <= scenario.actions.length; step++) {
        const asked = performance.now();
        const [result = {}] = await adapter.exchange([
          step === 0
            ? { op: "start", suite: this.#suite.name, setup: translation?.setup ?? scenario.setup }
            : { op: "step", action: scenario.actions[step - 1] },
        ]);
        if (result instanceof AdapterFault) throw result;
        // A later start may include the launch of a new process, which has a time-out of its own.
        if (step > 0 || this.#slowest === 0) this.#slowest = Math.max(this.#slowest, performance.now() - asked);
        yield translation?.restore(result) ?? result;
      }
    } catch (error) {
      if (!(error instanceof AdapterFault)) throw error;
      yield error;
    }
  }

  /** The verdict that `ruleproof run` would give, which has a process that has played nothing else. */
  async verdictOn(testCase: Case): Promise<CaseResult> {
    await this.#patient.close();
    return playCase(this.#patient, testCase, this.declaration);
  }

  async close(): Promise<void> {
    await Promise.all([this.#patient.close(), this.#hasty?.close()]);
  }
}
