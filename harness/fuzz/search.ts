import type { Scenario } from "../../model/case.ts";
import type { Declaration } from "../../model/declaration.ts";
import { suiteNamed } from "../../model/suites.ts";
import type { AdapterOptions } from "../adapters/adapter.ts";
import { fuzzingOf } from "../suites/index.ts";
import { Casebook, type Finding } from "./casebook.ts";
import { Contestant } from "./contestant.ts";
import { rolls } from "./dice.ts";
import { Folder } from "./folder.ts";
import type { Script } from "./fuzzing.ts";
import { type Mismatch, type Outcome, Referee } from "./referee.ts";
import { fittingPart, settledPart } from "./script.ts";

/** Past any of these, more searching would tell the user nothing. */
const MOST = { findings: 20, unconfirmed: 10, crashed: 500, "timed-out": 100, faultsInARow: 10, uselessDraws: 2_000 };
/** A symptom is played past once it has shown so many times in a stretch of scenarios. */
const EVERYWHERE = { times: 42, outOf: 60 };
/** Every so many runs nothing is overlooked, since another fault may have the same symptom. */
const HEED_ALL_EVERY = 4;
/** How long the finding in hand may still be shrunk when the time is up. */
const OVERTIME_MS = 5_000;

export interface SearchOptions {
  suite: string;
  engine: AdapterOptions;
  /** The engine that has the right answers, if not the reference. */
  against?: AdapterOptions;
  narrow?: Declaration;
  seed: number;
  /** How many scenarios to play. It may be infinite. */
  runs: number;
  seconds?: number;
  out: string;
  signal?: AbortSignal;
  /** Called before the first scenario and after each. */
  onProgress?(report: SearchReport): void;
}

export interface SearchReport {
  engine: string;
  played: number;
  /** Of those played: the ones that were compared to their end or to a difference. */
  judged: number;
  /** Of those judged: the ones that did more than fail at the start or idle along, and the steps that all took. */
  lively: number;
  steps: number;
  declined: number;
  unanswered: number;
  findings: readonly Finding[];
  unconfirmed: readonly Mismatch[];
  /** Why the search ended before its runs or its time did. */
  stopped?: string;
}

/** Plays random scenarios on an engine, and writes a case for each fault. Rejects with a RunError if it cannot. */
export async function search(options: SearchOptions): Promise<SearchReport> {
  const suite = suiteNamed(options.suite);
  const game = { suite, fuzzing: await fuzzingOf(suite.name) };
  const engine = await Contestant.open(suite, options.engine, options.narrow);
  let against: Contestant | undefined;
  try {
    against = options.against && (await Contestant.open(suite, options.against, options.narrow));
    return await new Search(new Referee(game, engine, against), options).run();
  } finally {
    await Promise.all([engine.close(), against?.close()]);
  }
}

class Search {
  readonly #referee: Referee;
  readonly #options: SearchOptions;
  readonly #casebook: Casebook;
  readonly #scenarios: Iterator<Scenario, never>;
  readonly #deadline: number;
  readonly #counts = { played: 0, judged: 0, lively: 0, steps: 0, declined: 0, unanswered: 0 };
  readonly #faults = { crashed: 0, "timed-out": 0 };
  readonly #recentSymptoms: (string | undefined)[] = [];
  readonly #everywhere = new Set<string>();

  constructor(referee: Referee, options: SearchOptions) {
    const { out, suite, seed, seconds = Number.POSITIVE_INFINITY } = options;
    this.#referee = referee;
    this.#options = options;
    this.#casebook = new Casebook(referee, new Folder(out, suite), seed);
    this.#scenarios = rolls((dice) => referee.game.fuzzing.generate(dice, referee.declaration), seed);
    this.#deadline = performance.now() + seconds * 1000;
  }

  async run(): Promise<SearchReport> {
    const { runs, signal, onProgress } = this.#options;
    onProgress?.(this.#report());
    while (this.#counts.played < runs && performance.now() < this.#deadline && !signal?.aborted) {
      const script = this.#draw();
      if (!script) return this.#report("no scenario is left that keeps to what is declared and clear of the findings");
      await this.#play(script);
      onProgress?.(this.#report());
      const stopped = this.#reasonToStop();
      if (stopped) return this.#report(stopped);
    }
    return this.#report();
  }

  #draw(): Script | undefined {
    const { game, declarations } = this.#referee;
    for (let draws = 0; draws < MOST.uselessDraws; draws++) {
      const scenario = this.#scenarios.next().value;
      const settled = settledPart(game, scenario, true);
      const script = settled && fittingPart(game.suite, settled, declarations);
      const lostAllSteps = script?.actions.length === 0 && scenario.actions.length > 0;
      if (script && !lostAllSteps && !this.#casebook.avoids(script)) return script;
    }
    return undefined;
  }

  async #play(script: Script): Promise<void> {
    const counts = this.#counts;
    const run = ++counts.played;
    const overlooked = new Set(run % HEED_ALL_EVERY === 0 ? [] : this.#everywhere);
    const outcome = this.#ifSettled(await this.#referee.examine(script, { overlooked }));
    if (outcome === "unanswered") {
      counts.unanswered += 1;
      return;
    }
    counts[outcome !== "agreed" && outcome.manner === "declined" ? "declined" : "judged"] += 1;
    counts.steps += (outcome === "agreed" ? script : outcome.script).actions.length;
    if (this.#referee.game.fuzzing.isLively(script)) counts.lively += 1;
    this.#noteOutcome(outcome === "agreed" ? undefined : outcome);
    if (outcome === "agreed") return;
    const mustStop = (): boolean => this.#options.signal?.aborted || performance.now() > this.#deadline + OVERTIME_MS;
    await this.#casebook.followUp(outcome, run, { overlooked, mustStop });
  }

  /** Scenarios are drawn with the quick trace, so a mismatch may be no more than another hash order. */
  #ifSettled(outcome: Outcome): Outcome {
    if (typeof outcome === "string") return outcome;
    const { script } = outcome;
    return settledPart(this.#referee.game, script)?.actions.length === script.actions.length ? outcome : "agreed";
  }

  /** A fault that shows nearly everywhere, such as a misspelt field, would hide all others. */
  #noteOutcome(mismatch?: Mismatch): void {
    const recent = this.#recentSymptoms;
    if (recent.push(mismatch?.symptom) > EVERYWHERE.outOf) recent.shift();
    if (!mismatch) return;
    const { symptom, manner, difference } = mismatch;
    if (manner === "crashed" || manner === "timed-out") this.#faults[manner] += 1;
    const canPlayOn =
      difference && difference.path !== "error" && !this.#referee.game.fuzzing.decisive.includes(symptom);
    if (canPlayOn && recent.filter((shown) => shown === symptom).length >= EVERYWHERE.times)
      this.#everywhere.add(symptom);
  }

  #reasonToStop(): string | undefined {
    const { findings, unconfirmed } = this.#casebook;
    if (findings.length >= MOST.findings) return `${MOST.findings} findings are enough to be going on with`;
    const unsteady = unconfirmed.filter(({ manner }) => manner !== "timed-out");
    const lastFew = this.#recentSymptoms.slice(-MOST.faultsInARow);
    if (unsteady.length >= MOST.unconfirmed) return "the engine's answers keep changing";
    if (lastFew.filter((symptom) => symptom && symptom in this.#faults).length === MOST.faultsInARow)
      return `the engine crashed or hung in ${MOST.faultsInARow} scenarios in a row`;
    if (this.#faults.crashed >= MOST.crashed) return `the engine crashed ${MOST.crashed} times`;
    return this.#faults["timed-out"] >= MOST["timed-out"] ? `the engine hung ${MOST["timed-out"]} times` : undefined;
  }

  #report(stopped?: string): SearchReport {
    const { findings, unconfirmed } = this.#casebook;
    return { engine: this.#referee.engine.name, ...this.#counts, findings, unconfirmed, stopped };
  }
}
