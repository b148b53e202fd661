import type { Clause } from "../model/case.ts";
import { groupBy } from "../model/collections.ts";
import {
  type CaseResult,
  type Cause,
  type Failure,
  type Frame,
  isFailing,
  type Leak,
  type Results,
} from "../model/results.ts";
import { clip, plural } from "../model/text.ts";
import { viewOf } from "./games/index.ts";

export interface FailureGroup {
  /** A clause id, or for cases without one a label such as `baba recordings`. */
  heading: string;
  clause?: Clause;
  cause?: Cause;
  cases: CaseResult[];
}

/** Each failing case once: under its cause, the best first, or else under the first clause that it covers. */
export function failureGroups(results: Results, cases: readonly CaseResult[] = results.cases): FailureGroup[] {
  const places = new Map(results.causes?.flatMap((cause) => cause.cases).map((id, place) => [id, place]));
  const placeOf = ({ id, failure }: CaseResult): number => places.get(id) ?? places.size + (failure?.step ?? 0);
  const failing = cases.filter(({ status }) => isFailing(status));
  return groupsOf(
    results,
    failing.sort((a, b) => placeOf(a) - placeOf(b)),
  );
}

/** Groups keep the order in which their first cases come. */
export function groupsOf({ clauses, causes = [] }: Results, cases: readonly CaseResult[]): FailureGroup[] {
  const clauseOf = new Map(clauses.map((clause) => [clause.id, clause]));
  const causeOf = new Map(causes.flatMap((cause) => cause.cases.map((id) => [id, cause])));
  return [...groupBy(cases, (result) => causeOf.get(result.id) ?? headingOf(result))].map(([key, members]) => {
    const [heading, cause] = typeof key === "string" ? [key] : [key.clause, key];
    return { heading, clause: clauseOf.get(heading), cause, cases: members };
  });
}

/** A few failures are all shown in full. Of many, each group shows its simplest, until `most` are reached. */
export function shownInFull(groups: readonly FailureGroup[], most: number): Set<CaseResult> {
  const all = groups.flatMap(({ cases }) => cases);
  return new Set(all.length <= most ? all : groups.slice(0, most).flatMap(({ cases }) => cases.slice(0, 1)));
}

function headingOf({ covers, suite, kind }: CaseResult): string {
  return covers[0] ?? `${suite} ${kind === "recording" ? "recordings" : "cases without a clause"}`;
}

/** Such as `at the start` or `at step 2 (right)`. */
export function describeStep(
  suite: string,
  {
    step,
    action,
    playback,
    written = playback?.frames.at(-1)?.written,
  }: Pick<Failure, "step" | "action" | "playback"> & Pick<Frame, "written">,
): string {
  return step === 0 ? "at the start" : `at step ${step} (${viewOf(suite).describeAction(action, written)})`;
}

export function describeLeak({ after, unrepeatable }: Leak): string {
  if (unrepeatable)
    return "it passes in a new process, even after the same cases: the engine leaks state, or rests on chance or the clock";
  const [last, count] = [after?.at(-1) ?? "earlier cases", (after?.length ?? 1) - 1];
  const earlier = count > 0 ? `${last} and ${plural(count, "case")} before that` : last;
  return `leaked state: it passes in a new process, and fails after ${earlier}`;
}

/** One line on what went wrong, such as `at step 2 (right): status: expected "won", actual "playing"`. */
export function summaryOfFailure({ suite, status, failure }: CaseResult): string {
  if (!failure) return status;
  const [first] = failure.differences;
  const difference = first && `${first.path}: expected ${clip(first.expected, 100)}, actual ${clip(first.actual, 100)}`;
  const summary = `${describeStep(suite, failure)}: ${clip(failure.message ?? difference ?? status, 300)}`;
  return failure.leak ? `${describeLeak(failure.leak)}; ${summary}` : summary;
}

/** The failing step as text, where its game can draw one. */
export function failurePicture(suite: string, { playback }: Failure): string[] {
  const frame = playback?.frames.at(-1);
  const before = playback?.frames.slice(0, -1).findLast(({ actual }) => actual?.state)?.actual?.state;
  return playback && frame ? viewOf(suite).failureLines(playback.setup, before, frame) : [];
}

/** The line of the step that failed, or else of the case. `file` is the way to it, where that is not as results spell it. */
export function placeOfFailure({ source, failure }: CaseResult, file: string = source.file): string {
  return `${file}:${failure?.line ?? source.line}`;
}
