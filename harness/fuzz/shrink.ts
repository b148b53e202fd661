import type { Scenario } from "../../model/case.ts";
import { type Cause, causeOf, isAmong } from "./causes.ts";
import { fits, settledPart } from "./played.ts";
import type { Mismatch, Referee } from "./referee.ts";

/** What one fault's shrinking may cost, in replies: at most 150 hangs, or 600 crashes. */
const BUDGET = 60_000;
/** A suspect is cleared once this many other traits do as well in its place. */
const STAND_INS = 2;

export interface Shrinking {
  referee: Referee;
  overlooked: ReadonlySet<string>;
  known: readonly Cause[];
  /** Whether an edit may only take traits away, so that the cause is surely that of the scenario as given. */
  addsNoTraits?: boolean;
  mustStop(): boolean;
}

/** Ever smaller scenarios with the same fault, until no edit gives another. */
export async function* shrink(shrinking: Shrinking, found: Mismatch): AsyncGenerator<Mismatch> {
  const { referee } = shrinking;
  const { fuzzing } = referee.fuzzed;
  const costLimit = referee.cost + BUDGET;
  const tried = new Set<string>();
  let best = found;
  for (let shrunk = true; shrunk; ) {
    shrunk = false;
    for (const editsOf of fuzzing.shrinks) {
      let edits = editsOf(best.played);
      // After a success the list is made anew, and taken up at the same place: what came before has just failed.
      for (let index = 0, edit = edits[0]; edit; edit = edits[index]) {
        if (shrinking.mustStop() || referee.cost > costLimit) return;
        const candidate = edit();
        const key = JSON.stringify(candidate);
        const isWorthTrying = !tried.has(key) && isLighter(fuzzing.weight(candidate), fuzzing.weight(best.played));
        const smaller = isWorthTrying ? await sameFault(shrinking, best, candidate) : undefined;
        if (isWorthTrying) tried.add(key);
        if (smaller) {
          [best, shrunk, edits] = [smaller, true, editsOf(smaller.played)];
          yield best;
        } else index++;
      }
    }
  }
}

function isLighter(weight: readonly number[], than: readonly number[]): boolean {
  const first = weight.findIndex((part, index) => part !== than[index]);
  return (weight[first] ?? 0) < (than[first] ?? 0);
}

/** The cause of a shrunk mismatch, without the suspects that only set the scene. */
export async function narrowedCause(shrinking: Shrinking, mismatch: Mismatch): Promise<Cause> {
  const { fuzzing } = shrinking.referee.fuzzed;
  const cause = causeOf(fuzzing, mismatch);
  // Nearly every fault has a decisive symptom, so without a suspect one such cause would account for them all.
  const needsSuspect = fuzzing.decisive.includes(cause.symptom) || cause.manner !== "differs";
  if (needsSuspect && cause.suspects.length === 1) return cause;
  const suspects: string[] = [];
  for (const suspect of cause.suspects) if (!(await hasStandIns(shrinking, mismatch, suspect))) suspects.push(suspect);
  if (suspects.length > 0) return { ...cause, suspects };
  return needsSuspect ? cause : { ...cause, suspects, isTelling: false };
}

async function hasStandIns(shrinking: Shrinking, mismatch: Mismatch, suspect: string): Promise<boolean> {
  const { fuzzing } = shrinking.referee.fuzzed;
  const standIns = new Set<string>();
  for (const edit of fuzzing.variants?.(mismatch.played, suspect) ?? []) {
    if (shrinking.mustStop()) break;
    const variant = await sameFault(shrinking, mismatch, edit());
    if (variant && standIns.add(causeOf(fuzzing, variant).suspects.join()).size === STAND_INS) return true;
  }
  return false;
}

async function sameFault(shrinking: Shrinking, from: Mismatch, candidate: Scenario): Promise<Mismatch | undefined> {
  const { referee, overlooked, known } = shrinking;
  const { suite, fuzzing } = referee.fuzzed;
  const played = settledPart(referee.fuzzed, candidate);
  if (!played || !fits(suite, played, referee.declarations)) return undefined;

  // An edit must not trade this fault for another: one in refusing what the edit broke, or one that is known already.
  const errors = new Set(from.played.results.map(({ error }) => error?.code));
  if (played.results[0]?.error && !errors.has(played.results[0].error.code)) return undefined;
  const [before, after] = [fuzzing.traits(from.played).flat(), fuzzing.traits(played).flat()];
  if (shrinking.addsNoTraits && after.some((trait) => !before.includes(trait))) return undefined;
  const isStranger = ({ suspects }: Cause): boolean =>
    suspects.length > 0 && !suspects.some((one) => before.includes(one));
  if (known.some((cause) => isStranger(cause) && isAmong(cause, after))) return undefined;

  const outcome = await referee.examine(played, { overlooked, sought: from.symptom });
  if (typeof outcome === "string" || outcome.symptom !== from.symptom) return undefined;
  return outcome.played.results.every(({ error }) => !error || errors.has(error.code)) ? outcome : undefined;
}
