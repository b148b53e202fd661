import type { Scenario } from "../../model/case.ts";
import { type Cause, causeOf, isAmong } from "./causes.ts";
import type { Mismatch, Referee } from "./referee.ts";
import { fits, settledPart } from "./script.ts";

/** What one fault's shrinking may cost, in replies: at most 150 hangs, or 600 crashes. */
const BUDGET = 60_000;
/** A suspect is cleared once this many other traits do as well in its place. */
const STAND_INS = 2;

export interface Inquiry {
  referee: Referee;
  overlooked: ReadonlySet<string>;
  known: readonly Cause[];
  mustStop(): boolean;
}

/** Ever smaller scenarios with the same fault, until no edit gives another. */
export async function* shrink(inquiry: Inquiry, found: Mismatch): AsyncGenerator<Mismatch> {
  const { referee } = inquiry;
  const { fuzzing } = referee.game;
  const costLimit = referee.cost + BUDGET;
  const tried = new Set<string>();
  let best = found;
  for (let shrunk = true; shrunk; ) {
    shrunk = false;
    for (const editsOf of fuzzing.shrinks) {
      let edits = editsOf(best.script);
      // After a success the list is made anew, and taken up at the same place: what came before has just failed.
      for (let index = 0, edit = edits[0]; edit; edit = edits[index]) {
        if (inquiry.mustStop() || referee.cost > costLimit) return;
        const candidate = edit();
        const key = JSON.stringify(candidate);
        const isWorthTrying = !tried.has(key) && fuzzing.weight(candidate) < fuzzing.weight(best.script);
        const smaller = isWorthTrying ? await sameFault(inquiry, best, candidate) : undefined;
        if (isWorthTrying) tried.add(key);
        if (smaller) {
          [best, shrunk, edits] = [smaller, true, editsOf(smaller.script)];
          yield best;
        } else index++;
      }
    }
  }
}

/** The cause of a shrunk mismatch, without the suspects that only set the scene. */
export async function narrowedCause(inquiry: Inquiry, mismatch: Mismatch): Promise<Cause> {
  const cause = causeOf(inquiry.referee.game.fuzzing, mismatch);
  const suspects: string[] = [];
  for (const suspect of cause.suspects) {
    if (cause.suspects.length === 1 || !(await hasStandIns(inquiry, mismatch, suspect))) suspects.push(suspect);
  }
  return suspects.length > 0 ? { ...cause, suspects } : cause;
}

async function hasStandIns(inquiry: Inquiry, mismatch: Mismatch, suspect: string): Promise<boolean> {
  const { fuzzing } = inquiry.referee.game;
  const standIns = new Set<string>();
  for (const edit of fuzzing.variants?.(mismatch.script, suspect) ?? []) {
    if (inquiry.mustStop()) break;
    const variant = await sameFault(inquiry, mismatch, edit());
    if (variant && standIns.add(causeOf(fuzzing, variant).suspects.join()).size === STAND_INS) return true;
  }
  return false;
}

async function sameFault(inquiry: Inquiry, from: Mismatch, candidate: Scenario): Promise<Mismatch | undefined> {
  const { referee, overlooked, known } = inquiry;
  const { suite, fuzzing } = referee.game;
  const script = settledPart(referee.game, candidate);
  if (!script || !fits(suite, script, referee.declarations)) return undefined;

  // An edit must not trade this fault for another: one in refusing what the edit broke, or one that is known already.
  const errors = new Set(from.script.results.map(({ error }) => error?.code));
  if (script.results[0]?.error && !errors.has(script.results[0].error.code)) return undefined;
  const [before, after] = [fuzzing.traits(from.script).flat(), fuzzing.traits(script).flat()];
  const isStranger = ({ suspects }: Cause): boolean =>
    suspects.length > 0 && !suspects.some((one) => before.includes(one));
  if (known.some((cause) => isStranger(cause) && isAmong(cause, after))) return undefined;

  const outcome = await referee.examine(script, { overlooked, sought: from.symptom });
  if (typeof outcome === "string" || outcome.symptom !== from.symptom) return undefined;
  return outcome.script.results.every(({ error }) => !error || errors.has(error.code)) ? outcome : undefined;
}
