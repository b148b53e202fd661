import { setImmediate as nextTurn } from "node:timers/promises";
import { SENT_AHEAD } from "../run/replies.ts";
import { Casebook } from "./casebook.ts";
import { type Dice, diceFrom } from "./dice.ts";
import { Explorer } from "./explorer.ts";
import type { Folder } from "./folder.ts";
import type { PlayedScenario } from "./fuzzing.ts";
import type { KnownFaults } from "./known-faults.ts";
import { fittingPart, playedIn, settledPart } from "./played.ts";
import type { Mismatch, Outcome, Referee } from "./referee.ts";
import { ReferenceGame } from "./reference-game.ts";
import type { SearchOptions, SearchReport } from "./search.ts";

const DEFAULT_RUNS = { generated: 2_000, own: 200 };
/** Past any of these, more searching would tell the user nothing. */
const MOST = { findings: 20, unconfirmed: 10, crashed: 500, "timed-out": 100, faultsInARow: 10, uselessDraws: 2_000 };
/** A baseline has to take down all that there is. */
const MOST_FINDINGS_FOR_BASELINE = 200;
/** A symptom is played past once it has shown so many times in a stretch of scenarios. */
const EVERYWHERE = { times: 42, outOf: 60 };
/** Every so many runs nothing is overlooked, since another fault may have the same symptom. */
const HEED_ALL_EVERY = 4;
/** How long the finding in hand may still be shrunk when the time is up. */
const OVERTIME_MS = 5_000;

/** One go through a seed's scenarios. */
export class Pass {
  readonly #referee: Referee;
  readonly #options: SearchOptions;
  readonly #casebook: Casebook;
  readonly #known: KnownFaults | undefined;
  readonly #explorer: Explorer | undefined;
  readonly #dice: Iterator<Dice, never>;
  readonly #runs: number;
  readonly #deadline: number;
  readonly #counts = { played: 0, judged: 0, lively: 0, steps: 0, declined: 0, unanswered: 0 };
  readonly #faults = { crashed: 0, "timed-out": 0 };
  readonly #recentSymptoms: (string | undefined)[] = [];
  readonly #everywhere = new Set<string>();
  /** Made while the engine played the scenario before it. */
  #ahead: PlayedScenario | undefined;

  constructor(referee: Referee, folder: Folder, known: KnownFaults | undefined, options: SearchOptions) {
    const { origins, seed, seconds = Number.POSITIVE_INFINITY } = options;
    this.#referee = referee;
    this.#options = options;
    this.#known = known;
    this.#casebook = new Casebook(referee, folder, known, options);
    this.#explorer = origins && new Explorer(referee.fuzzed, origins, referee.declaration, referee.declarations);
    this.#dice = diceFrom(seed);
    this.#runs =
      options.runs ?? (this.#explorer ? Math.max(DEFAULT_RUNS.own, this.#explorer.size) : DEFAULT_RUNS.generated);
    this.#deadline = performance.now() + seconds * 1000;
  }

  async run(): Promise<SearchReport> {
    const { onWarning } = this.#options;
    for (const warning of this.#explorer?.warnings ?? []) onWarning?.(warning);
    const stopped = await this.#playAll();
    const fault = await this.#referee.engine.leave();
    if (fault) this.#casebook.unconfirmed.push({ manner: "crashed", symptom: fault.message });
    for (const warning of this.#explorer?.unexplored ?? []) onWarning?.(warning);
    return this.#report(stopped);
  }

  async #playAll(): Promise<string | undefined> {
    const { onProgress } = this.#options;
    onProgress?.(this.#report());
    for (let uselessDraws = 0; this.#counts.played < this.#runs && !this.#isOver(); ) {
      const played = this.#ahead ?? this.#draw();
      this.#ahead = undefined;
      if (!played || this.#casebook.avoids(played)) {
        if (++uselessDraws === MOST.uselessDraws)
          return "no scenario is left that keeps to what is declared and clear of the findings";
        await nextTurn();
        continue;
      }
      uselessDraws = 0;
      await this.#play(played);
      onProgress?.(this.#report());
      const stopped = this.#reasonToStop();
      if (stopped) return stopped;
    }
    return undefined;
  }

  #isOver(overtime = 0): boolean {
    return this.#options.signal?.aborted === true || performance.now() > this.#deadline + overtime;
  }

  /** The quick trace may miss hash order, which is looked into only if the engine then differs. */
  #draw(): PlayedScenario | undefined {
    const { fuzzed, declaration, declarations } = this.#referee;
    const dice = this.#dice.next().value;
    const game =
      this.#explorer?.next(dice) ??
      fuzzed.fuzzing.generate(dice, declaration, (setup) => new ReferenceGame(fuzzed, setup, true));
    const settled = playedIn(game);
    const played = settled && fittingPart(fuzzed.suite, settled, declarations);
    const lostAllSteps = played?.actions.length === 0 && (game.actions.length > 0 || game.cutBy !== undefined);
    return lostAllSteps ? undefined : played;
  }

  async #drawAhead(): Promise<void> {
    // Two turns of the event loop let the requests go out first.
    await nextTurn();
    await nextTurn();
    if (this.#counts.played < this.#runs) this.#ahead = this.#draw();
  }

  async #play(played: PlayedScenario): Promise<void> {
    const counts = this.#counts;
    const run = ++counts.played;
    const overlooked = new Set(run % HEED_ALL_EVERY === 0 ? [] : this.#everywhere);
    const examining = this.#referee.examine(played, { overlooked, batch: SENT_AHEAD });
    const outcome = this.#ifSettled((await Promise.all([examining, this.#drawAhead()]))[0]);
    if (outcome === "unanswered") {
      counts.unanswered += 1;
      return;
    }
    const mismatch = outcome === "agreed" ? undefined : outcome;
    if (mismatch?.manner === "declined") counts.declined += 1;
    else {
      counts.judged += 1;
      counts.steps += (mismatch?.played ?? played).actions.length;
      if (this.#referee.fuzzed.fuzzing.isLively(played)) counts.lively += 1;
    }
    this.#noteOutcome(mismatch);
    if (mismatch)
      await this.#casebook.followUp(mismatch, run, { overlooked, mustStop: () => this.#isOver(OVERTIME_MS) });
  }

  #ifSettled(outcome: Outcome): Outcome {
    if (typeof outcome === "string") return outcome;
    const { setup, actions } = outcome.played;
    // Through JSON, so that what a generator left undefined is absent.
    const played = settledPart(this.#referee.fuzzed, JSON.parse(JSON.stringify({ setup, actions })));
    return played?.actions.length === actions.length ? { ...outcome, played } : "agreed";
  }

  /** A fault that shows nearly everywhere, such as a misspelt field, would hide all others. */
  #noteOutcome(mismatch?: Mismatch): void {
    const recent = this.#recentSymptoms;
    if (recent.push(mismatch?.symptom) > EVERYWHERE.outOf) recent.shift();
    if (!mismatch) return;
    const { symptom, manner, difference } = mismatch;
    if (manner === "crashed" || manner === "timed-out") this.#faults[manner] += 1;
    const canPlayOn =
      difference && difference.path !== "error" && !this.#referee.fuzzed.fuzzing.decisive.includes(symptom);
    if (canPlayOn && recent.filter((shown) => shown === symptom).length >= EVERYWHERE.times)
      this.#everywhere.add(symptom);
  }

  #reasonToStop(): string | undefined {
    const { findings, unconfirmed } = this.#casebook;
    const most = this.#options.updateBaseline ? MOST_FINDINGS_FOR_BASELINE : MOST.findings;
    if (findings.length >= most) return `${most} findings are enough to be going on with`;
    const unsteady = unconfirmed.filter(({ manner }) => manner !== "timed-out");
    const lastFew = this.#recentSymptoms.slice(-MOST.faultsInARow);
    if (unsteady.length >= MOST.unconfirmed) return "the engine's answers keep changing";
    if (lastFew.filter((symptom) => symptom && symptom in this.#faults).length === MOST.faultsInARow)
      return `the engine crashed or hung in ${MOST.faultsInARow} scenarios in a row`;
    if (this.#faults.crashed >= MOST.crashed) return `the engine crashed ${MOST.crashed} times`;
    return this.#faults["timed-out"] >= MOST["timed-out"] ? `the engine hung ${MOST["timed-out"]} times` : undefined;
  }

  #report(stopped?: string): SearchReport {
    const { findings, unconfirmed, knownRepeats } = this.#casebook;
    const baseline = this.#known?.report(knownRepeats);
    const { name: engine } = this.#referee.engine;
    return { engine, runs: this.#runs, ...this.#counts, findings, unconfirmed, baseline, stopped };
  }
}
