/** Shrinks a cause's simplest cases to one that shows it on a few tiles or nodes. */

import { type Case, type Moment, type Scenario, scenarioOf } from "../../model/case.ts";
import type { Diagnosis, Sign } from "../../model/causes/diagnosis.ts";
import type { Ranked } from "../../model/causes/rank.ts";
import { type Declaration, reportsOf } from "../../model/declaration.ts";
import { RunError } from "../../model/errors.ts";
import { reportedFields } from "../../model/plan.ts";
import { replay } from "../../model/replay.ts";
import type { Cause, Failure } from "../../model/results.ts";
import { suiteNamed } from "../../model/suites.ts";
import { idIn } from "../../model/versions.ts";
import { Adapter, type AdapterOptions } from "../adapters/adapter.ts";
import { playCase } from "../run/play.ts";
import { authoringOf, diagnosisOf } from "../suites/index.ts";
import { blameOf } from "./blame.ts";

/** Requests that examples may cost. The first causes matter most, and what one leaves goes to the next. */
const BUDGET = { ahead: 250, each: 80 };
/** Candidates that it may play on the reference, which turns most down before the engine is asked. */
const MOST_TRIED = 1_500;

interface Start {
  testCase: Case;
  /** The first step that went wrong. */
  step: number;
}

interface Shown {
  scenario: Scenario;
  moments: Moment[];
  failure: Failure;
  /** Those of the episode that went wrong. */
  signs: readonly Sign[];
}

type Illustrated = Pick<Cause, "summary" | "example">;

interface Quest {
  cause: Ranked;
  diagnosis: Diagnosis;
  from: Case;
}

export class ExampleFinder {
  readonly #engine: AdapterOptions;
  readonly #suites: Record<string, Declaration>;
  readonly #left = { requests: BUDGET.ahead, tries: 0 };
  #adapter: Adapter | undefined;
  /** Once an engine has hung or cannot be started, asking it more would cost more than examples are worth. */
  #isOutOfReach = false;

  constructor(engine: AdapterOptions, suites: Record<string, Declaration>) {
    [this.#engine, this.#suites] = [engine, suites];
  }

  async exampleOf(cause: Ranked, starts: readonly Start[]): Promise<Illustrated | undefined> {
    this.#left.requests += BUDGET.each;
    this.#left.tries = MOST_TRIED;
    for (const { testCase, step } of cause.symptom === "crashed" ? [] : starts) {
      const quest = { cause, diagnosis: await diagnosisOf(testCase.suite), from: testCase };
      const first = await this.#show(quest, quest.diagnosis.around(scenarioOf(testCase), step));
      const shown = first && (await this.#shrink(quest, first));
      if (shown && quest.diagnosis.isSmall(shown.scenario)) return written(quest, shown);
    }
    return undefined;
  }

  async close(): Promise<void> {
    await this.#adapter?.close();
  }

  async #shrink(quest: Quest, first: Shown): Promise<Shown> {
    const tried = new Set<string>();
    let best = first;
    for (let smaller: Shown | undefined = first; smaller; best = smaller ?? best) {
      smaller = undefined;
      for (const candidate of quest.diagnosis.reductions(best.scenario)) {
        const key = JSON.stringify(candidate);
        if (tried.has(key) || key === JSON.stringify(best.scenario)) continue;
        tried.add(key);
        smaller = await this.#show(quest, candidate);
        if (smaller || this.#left.tries <= 0) break;
      }
    }
    return best;
  }

  /** The engine's failure at a scenario's last step, if that is one of the cause. */
  async #show({ cause, diagnosis, from }: Quest, scenario: Scenario): Promise<Shown | undefined> {
    const [last, left] = [scenario.actions.length, this.#left];
    if (this.#isOutOfReach || left.requests <= last || left.tries-- <= 0) return undefined;
    const [suite, declaration] = [suiteNamed(from.suite), this.#suites[from.suite] ?? {}];
    const reports = reportsOf(suite, declaration);
    if (![...diagnosis.episodes(scenario, reports)][last]?.some((episode) => episode.includes(cause.setting.sign)))
      return undefined;
    const { results, trace } = replay(suite, scenario, { quickTrace: true });
    if (trace.unsettled.size > 0 || results.slice(0, -1).some(({ state }) => !state)) return undefined;
    const moments = results.map(({ state, error }, step) => ({
      action: scenario.actions[step - 1],
      expect:
        state && step === last ? reportedFields(suite, diagnosis.showing(state, cause.symptom), reports) : undefined,
      error: error?.code,
    }));

    try {
      this.#adapter ??= await Adapter.open(this.#engine);
      const testCase: Case = { ...from, kind: "recording", advisory: undefined, setup: scenario.setup, moments };
      const result = await playCase(this.#adapter, testCase, declaration);
      if (!result.skip?.needs.length) left.requests -= last + 1;
      this.#isOutOfReach = result.status === "timed-out";
      const blame = await blameOf(result, declaration);
      const wrong = blame?.wrong.find(
        ({ symptom, signs }) => symptom === cause.symptom && signs.includes(cause.setting.sign),
      );
      return result.failure && blame?.step === last && wrong
        ? { scenario, moments, failure: result.failure, signs: wrong.signs }
        : undefined;
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      this.#isOutOfReach = true;
      return undefined;
    }
  }
}

/** The cause's sentence is cut down with its example, so that it names nothing that the example does without. */
async function written({ cause, diagnosis, from }: Quest, shown: Shown): Promise<Illustrated> {
  const {
    scenario: { setup },
    moments,
    failure,
    signs,
  } = shown;
  const { sign, narrowing, shared } = cause.setting;
  const isShown = (one: Sign): boolean => signs.includes(one);
  const summary = diagnosis.summary(
    { sign, narrowing: narrowing.filter(isShown), shared: shared.filter(isShown) },
    cause.symptom,
  );
  const authoring = await authoringOf(from.suite);
  const [start, ...steps] = moments.map(({ action, expect, error }) => ({
    do: action,
    error,
    expect: expect && authoring.writeExpectation(expect, setup),
  }));
  const id = `example/${cause.clause}`;
  const body = { ...authoring.writeSetup(setup), ...start, ...(steps.length > 0 && { steps }) };
  return { summary, example: { id: idIn(from.version, id), case: { id, title: summary, ...body }, failure } };
}
