import type { Case, Scenario } from "../../model/case.ts";
import type { Declaration } from "../../model/declaration.ts";
import { RunError } from "../../model/errors.ts";
import { fitOf } from "../../model/fit.ts";
import type { CaseResult } from "../../model/results.ts";
import type { Suite } from "../../model/suite.ts";
import { Adapter, type AdapterOptions } from "../adapters/adapter.ts";
import { AdapterFault, type Reply, type Request, requestsFor } from "../adapters/protocol.ts";
import { timeoutsOf } from "../adapters/timeouts.ts";
import { declarationsFor } from "../run/declarations.ts";
import { playCase } from "../run/play.ts";

/** In haste, silence counts as a hang after this many times the slowest pace so far, or the least wait if longer. */
const HASTE = { factor: 10, leastMs: 250 };

/** An engine that takes part in a search. */
export class Contestant {
  readonly declaration: Declaration;
  readonly #suite: Suite;
  readonly #adapter: Adapter;
  readonly #fullTimeout: number;
  #timeout: number;
  #slowest = 0;

  private constructor(suite: Suite, options: AdapterOptions, adapter: Adapter, declaration: Declaration) {
    this.#suite = suite;
    this.#adapter = adapter;
    this.#fullTimeout = timeoutsOf(options).timeout;
    this.#timeout = this.#fullTimeout;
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
    return this.#adapter.hello.engine.name;
  }

  /**
   * The reply to the start, and then to each action for as long as they are asked for. A fault is the last.
   * `batch` requests are sent at a time.
   */
  async *replies(scenario: Scenario, batch = 1): AsyncGenerator<Reply> {
    const { translation } = this.declaration.nouns ? fitOf(this.#suite, scenario, this.declaration) : {};
    const requests = requestsFor(this.#suite.name, { ...scenario, setup: translation?.setup ?? scenario.setup });
    for (let sent = 0; sent < requests.length; sent += batch) {
      for (const reply of await this.#exchange(requests.slice(sent, sent + batch))) {
        yield reply instanceof AdapterFault ? reply : (translation?.restore(reply) ?? reply);
        if (reply instanceof AdapterFault) return;
      }
    }
  }

  /** The result that `ruleproof run` would give, which has a process that has played nothing else. */
  async resultOf(testCase: Case): Promise<CaseResult> {
    await this.#adapter.close();
    return playCase(this.#adapter, testCase, this.declaration);
  }

  /** Closes it, and gives what went wrong after its last reply, if anything did. */
  async leave(): Promise<AdapterFault | undefined> {
    return (await this.#adapter.leave()).fault;
  }

  close(): Promise<void> {
    return this.#adapter.close();
  }

  /** After one hang the next is called early, except in a result. Otherwise each would cost the whole time-out. */
  async #exchange(requests: readonly Request[]): Promise<Reply[]> {
    const [asked, isRunning] = [performance.now(), this.#adapter.isRunning];
    const replies = await this.#adapter.exchange(requests, this.#timeout);
    const last = replies.at(-1);
    if (!(last instanceof AdapterFault)) {
      if (isRunning) this.#slowest = Math.max(this.#slowest, (performance.now() - asked) / requests.length);
    } else if (last.status === "timed-out") {
      this.#timeout = Math.min(this.#fullTimeout, Math.max(HASTE.leastMs, Math.ceil(this.#slowest * HASTE.factor)));
    }
    return replies;
  }
}
