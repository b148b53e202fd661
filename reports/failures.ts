import type { Clause } from "../model/case.ts";
import { groupBy } from "../model/collections.ts";
import {
  type CaseResult,
  type Failure,
  type Frame,
  isFailing,
  type Leak,
  type Results,
  type Selection,
} from "../model/results.ts";
import { clip, plural } from "../model/text.ts";
import { viewOf } from "./games/index.ts";

export interface FailureGroup {
  /** A clause id, or for cases without one a label such as `baba recordings`. */
  heading: string;
  clause?: Clause;
  cases: CaseResult[];
}

/** Each failing case once, under the first clause that it covers. Within a group the earliest failures come first. */
export function failureGroups(results: Results, cases: readonly CaseResult[] = results.cases): FailureGroup[] {
  const clauses = new Map(results.clauses.map((clause) => [clause.id, clause]));
  const failing = cases.filter(({ status }) => isFailing(status));
  return [...groupBy(failing, headingOf)].map(([heading, group]) => ({
    heading,
    clause: clauses.get(heading),
    cases: group.toSorted((a, b) => (a.failure?.step ?? 0) - (b.failure?.step ?? 0)),
  }));
}

export function headingOf({ covers, suite, kind }: CaseResult): string {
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

/** What follows `ruleproof` to show a failure again, less the engine: its command may hold secrets, so none is stored. */
export function rerunArguments({ id, kind, source, failure }: CaseResult, selection: Selection): string[] {
  const path = (file: string): string => (file.startsWith("-") ? `./${file}` : file);
  const filters = (globs: string[]): string[] => globs.flatMap((glob) => ["--filter", glob]);
  if (!failure?.leak) {
    const bundled = kind === "recording" ? ["--recorded"] : [];
    return ["run", ...(source.bundled ? bundled : [path(source.file)]), "--filter", id];
  }
  const { after, shard } = failure.leak;
  const cases = ["run", ...selection.paths.map(path), ...(selection.recorded ? ["--recorded"] : [])];
  if (after) return [...cases, ...filters([...after, id])];
  const flags = { suite: selection.suite, kind: selection.kind, shard: shard && `${shard.index}/${shard.count}` };
  const given = Object.entries(flags).flatMap(([flag, value]) => (value ? [`--${flag}`, value] : []));
  return [...cases, ...filters(selection.filters), ...given];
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
