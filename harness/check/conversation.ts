import { show } from "../../model/patterns/differences.ts";
import { reportedFields } from "../../model/plan.ts";
import type { Result } from "../../reference/session.ts";
import { lineOf, type Request, requestsFor } from "../adapters/protocol.ts";
import type { Findings } from "./findings.ts";
import type { Sample } from "./samples.ts";
import { checkResult, garbledText, stateMistakes } from "./shape.ts";
import type { Wire } from "./wire.ts";

/** The replies to a sample's start and steps, up to the first that has no state. */
export type Transcript = (Result | undefined)[];

/** Requests to one process that has been greeted. */
export class Conversation {
  readonly wire: Wire;
  readonly #findings: Findings;
  readonly #timeout: number;

  constructor(wire: Wire, findings: Findings, timeout: number) {
    this.wire = wire;
    this.#findings = findings;
    this.#timeout = timeout;
  }

  /** `padding` is how many spaces to put within the line. */
  async ask(request: Request, padding = 0): Promise<Result | undefined> {
    const line = `${lineOf(request).slice(0, -"}\n".length)}${" ".repeat(padding)}}`;
    return checkResult(await this.wire.ask(line, this.#timeout), this.#findings);
  }

  start({ suite, setup }: Sample, padding = 0): Promise<Result | undefined> {
    return this.ask({ op: "start", suite: suite.name, setup }, padding);
  }

  async play(sample: Sample): Promise<Transcript> {
    const transcript = [await this.start(sample)];
    for (const action of sample.actions) {
      if (transcript.at(-1)?.state === undefined) break;
      transcript.push(await this.ask({ op: "step", action }));
    }
    return transcript;
  }

  /** The first `count` requests of a sample, in one write. */
  async playAtOnce(sample: Sample, count: number): Promise<Transcript> {
    const lines = requestsFor(sample.suite.name, sample).slice(0, count).map(lineOf);
    return (await this.wire.askAtOnce(lines, this.#timeout)).map((reply) => checkResult(reply, this.#findings));
  }
}

export function checkTranscript(transcript: Transcript, sample: Sample, findings: Findings): void {
  for (const [step, result] of transcript.entries()) {
    const { state, error } = result ?? {};
    const { state: model = {}, error: refusal } = sample.models[step] ?? {};
    const evidence = [`in ${sample.id}: ${show(result)}`];
    if (error?.code === "bad-request" || error?.code === "no-game") {
      const fix =
        'read {"op":"start","suite":…,"setup":…} and {"op":"step","action":…}, and keep the game until the next start';
      findings.mistake({ problem: `it answers "${error.code}" to a sound ${step ? "step" : "start"}`, fix, evidence });
    } else if (refusal && error?.code === refusal.code && !state) {
      const fix = 'give "state" beside "error" when the game goes on';
      findings.mistake({ problem: "a refused action comes without the state", fix, evidence });
    }
    if (!state) continue;
    const mistakes = [...garbledText(state, model, sample.setup), ...stateMistakes(state, model, sample)];
    for (const remark of mistakes) findings.mistake(remark);
  }
}

/** Where two transcripts of one sample part, as the suite compares states: the order of a multiset may vary. */
export function partings(one: Transcript, other: Transcript, { suite, reports }: Sample): string[] {
  for (const [step, first] of one.entries()) {
    const second = other[step];
    const when = step === 0 ? "after the start" : `after step ${step}`;
    const codes = [first, second].map((result) => result?.error?.code ?? "(none)");
    if (codes[0] !== codes[1]) return [`${when}, the error was ${codes[0]}, and then ${codes[1]}`];
    const [before = {}, after = {}] = [first, second].map((result) =>
      reportedFields(suite, result?.state ?? {}, reports),
    );
    const [found] = Object.keys(before).flatMap((field) =>
      suite.compare(field, before[field], after[field], "literal"),
    );
    if (found) return [`${when}, ${found.path} had ${found.expected}`, `and then ${found.actual}`];
  }
  return [];
}
