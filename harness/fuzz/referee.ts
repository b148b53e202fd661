/** Plays a scenario on the engine under test, and finds where it first departs from the right answers. */

import type { KnownFinding } from "../../model/baseline/baseline.ts";
import {
  comparesErrorCodes,
  type Declaration,
  entriesOf,
  everything,
  narrowed,
  reportsOf,
} from "../../model/declaration.ts";
import { PROTOCOL_ERRORS } from "../../model/error-codes.ts";
import { RunError } from "../../model/errors.ts";
import { judge, type Terms } from "../../model/judge.ts";
import { reportedFields } from "../../model/plan.ts";
import type { Difference } from "../../model/results.ts";
import type { Result } from "../../reference/session.ts";
import { AdapterFault, type Reply } from "../adapters/protocol.ts";
import type { Contestant } from "./contestant.ts";
import type { FuzzedSuite, PlayedScenario } from "./fuzzing.ts";
import { upTo } from "./played.ts";

export interface Mismatch {
  /** It ends at the step that went wrong. */
  played: PlayedScenario;
  /** The right answers, up to and including that step. */
  expected: Result[];
  actual: Reply;
  manner: KnownFinding["manner"];
  /** What must stay the same for a smaller scenario to show the same fault. */
  symptom: string;
  difference?: Difference;
  /** Whether something that was overlooked went wrong in an earlier step, and so may have led to this. */
  isAftermath: boolean;
}

/** `unanswered` by the engine that has the right answers. */
export type Outcome = Mismatch | "agreed" | "unanswered";

export interface Viewing {
  /** Symptoms to play on past. */
  overlooked: ReadonlySet<string>;
  /** The symptom to name, where a step shows several. */
  sought?: string;
  /** How many requests to send at a time. More than one is quicker, unless the engine goes wrong early. */
  batch?: number;
}

/** A new process, or a wait for nothing, takes about as long as this many replies. */
const COST_OF_FAULT = { crashed: 100, "timed-out": 400 };

export class Referee {
  readonly fuzzed: FuzzedSuite;
  readonly engine: Contestant;
  /** Absent where the reference has the right answers. */
  readonly against: Contestant | undefined;
  readonly declarations: Declaration[];
  /** What both engines support. */
  readonly declaration: Declaration;
  /** The work so far, in replies. Budgets count this and not time, so that a seed always gives the same findings. */
  cost = 0;

  constructor(fuzzed: FuzzedSuite, engine: Contestant, against?: Contestant) {
    this.fuzzed = fuzzed;
    this.engine = engine;
    this.against = against;
    this.declarations = [engine.declaration, ...(against ? [against.declaration] : [])];
    const { suite } = fuzzed;
    // A key that widens counts even where the second engine leaves it out.
    const widening = Object.keys(everything(suite)).map((key) => [key, entriesOf(suite, {}, key)]);
    const others = against ? { ...Object.fromEntries(widening), ...against.declaration } : {};
    this.declaration = narrowed(suite, engine.declaration, others);
    if (this.declaration.versions?.length === 0)
      throw new RunError("the two engines play no version in common", "give --against an engine of the same version");
  }

  async examine(played: PlayedScenario, { overlooked, sought, batch }: Viewing): Promise<Outcome> {
    const answers = await this.#answersTo(played, batch);
    const { suite } = this.fuzzed;
    const terms = {
      suite: suite.forSetup?.(played.setup) ?? suite,
      reports: reportsOf(suite, this.declaration),
      comparesErrorCodes: comparesErrorCodes(suite, this.declaration),
    };
    if (answers.length === 0) return "unanswered";
    const firstOverlooked = new Map<string, number>();
    const expected: Result[] = [];
    for await (const actual of this.engine.replies(upTo(played, answers.length - 1), batch)) {
      const step = expected.length;
      const answer = answers[step] ?? {};
      expected.push(answer);
      this.cost += actual instanceof AdapterFault ? COST_OF_FAULT[actual.status] : 1;

      const signs = this.#signsOf(terms, answer, actual);
      const heeded = signs.filter(({ symptom }) => !overlooked.has(symptom));
      const sign = heeded.find(({ symptom }) => symptom === sought) ?? heeded[0];
      if (sign) {
        const isAftermath = [...firstOverlooked.values()].some((first) => first > 0);
        return { played: upTo(played, step), expected, actual, isAftermath, ...sign };
      }
      for (const { symptom } of signs) if (!firstOverlooked.has(symptom)) firstOverlooked.set(symptom, step);
    }
    return answers.length > played.actions.length ? "agreed" : "unanswered";
  }

  /** As many as there are: a second engine may fail, decline, or end the game before the reference does. */
  async #answersTo(played: PlayedScenario, batch?: number): Promise<Result[]> {
    if (!this.against) return played.results;
    const answers: Result[] = [];
    for await (const reply of this.against.replies(played, batch)) {
      if (reply instanceof AdapterFault || PROTOCOL_ERRORS.includes(reply.error?.code ?? "")) break;
      answers.push(reply);
      if ((reply.state && this.fuzzed.suite.isFinal?.(reply.state)) || (answers.length === 1 && reply.error)) break;
    }
    return answers;
  }

  /** The ways in which one reply is wrong, the most basic first. */
  #signsOf(
    terms: Terms,
    { state, error }: Result,
    actual: Reply,
  ): Pick<Mismatch, "manner" | "symptom" | "difference">[] {
    if (actual instanceof AdapterFault) return [{ manner: actual.status, symptom: actual.status }];
    if (actual.error?.code === "unsupported") return [{ manner: "declined", symptom: "unsupported" }];
    const [{ suite, reports }, { fuzzing }] = [terms, this.fuzzed];
    const moment = { error: error?.code, expect: state && reportedFields(suite, state, reports) };
    const rank = (symptom: string): number =>
      fuzzing.decisive.includes(symptom) ? fuzzing.decisive.indexOf(symptom) : fuzzing.decisive.length;
    const symptomOf = ({ path }: Difference): string =>
      path !== "error" ? fuzzing.symptomOf(path) : actual.error ? `wrong ${actual.error.code}` : `no ${error?.code}`;
    return judge(terms, moment, actual, "literal")
      .map((difference) => ({ manner: "differs" as const, symptom: symptomOf(difference), difference }))
      .sort((a, b) => rank(a.symptom) - rank(b.symptom));
  }
}
