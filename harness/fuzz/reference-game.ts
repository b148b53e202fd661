import type { Fields } from "../../model/fields.ts";
import { type Game, Trace } from "../../reference/game.ts";
import { type Result, Session } from "../../reference/session.ts";
import type { FuzzedSuite, PlayedScenario } from "./fuzzing.ts";

/**
 * A game on the reference that takes down its results. Generators choose their moves by it, so that one playing gives
 * both a scenario and its right answers. It stops before the first step that has no single right answer.
 */
export class ReferenceGame implements PlayedScenario {
  readonly setup: unknown;
  readonly actions: unknown[] = [];
  readonly results: Result[] = [];
  readonly traces: PlayedScenario["traces"] = [];
  /** Whether another step may follow. */
  isOpen = true;
  /** Why it stopped where it could have gone on, such as `chance`. */
  cutBy: string | undefined;
  readonly #fuzzed: FuzzedSuite;
  readonly #session = new Session();
  readonly #trace = new Trace();
  #game: Game<Fields, never> | undefined;

  /** A quick one may miss hash order, and names no quirks. */
  constructor(fuzzed: FuzzedSuite, setup: unknown, isQuick = false) {
    this.setup = setup;
    this.#fuzzed = fuzzed;
    const start = (given: never): Game<Fields, never> => {
      this.#game = fuzzed.suite.start(given, { trace: this.#trace, quickTrace: isQuick, skipQuirks: isQuick });
      return this.#game;
    };
    const result = this.#session.start(start, setup);
    this.#take(result);
    if (result.error) this.isOpen = false;
  }

  get state(): Fields | undefined {
    return this.results.at(-1)?.state;
  }

  /** Does nothing once it has stopped. */
  play(action: unknown): void {
    if (!this.isOpen) return;
    this.actions.push(action);
    this.#take(this.#session.step(action));
  }

  /** A copy on which to try moves out. The game must have started. */
  fork<Copy = Game<Fields, unknown>>(): Copy {
    return this.#game?.clone() as Copy;
  }

  #take(result: Result): void {
    const { suite, fuzzing } = this.#fuzzed;
    const { features, quirks, unsettled } = this.#trace;
    this.results.push(result);
    if (unsettled.size > 0 || result.error?.code === "limit-exceeded" || !fuzzing.isKnown(this)) {
      this.results.pop();
      this.actions.pop();
      [this.isOpen, this.cutBy] = [false, [...unsettled].join(", ") || "a limit"];
      return;
    }
    const last = this.traces.at(-1);
    const isAsBefore = last?.features.length === features.size && last.quirks.length === quirks.size;
    this.traces.push(isAsBefore ? last : { features: [...features], quirks: [...quirks] });
    if (result.state && suite.isFinal?.(result.state)) this.isOpen = false;
  }
}
