import { groupBy } from "../model/collections.ts";
import { CHANGE_KINDS, type Change } from "../model/results.ts";

export interface ChangeGroup {
  title: string;
  advice: string;
  changes: Change[];
}

const ACCEPT = "run again with --update-baseline";

const WORDING: Record<Change["kind"], { title: string; advice: string }> = {
  regression: { title: "New failures", advice: `These are regressions. Fix the engine, or to accept them ${ACCEPT}.` },
  worse: { title: "Failures that got worse", advice: `Fix the engine, or to accept them ${ACCEPT}.` },
  "now-skipped": {
    title: "Newly skipped",
    advice: `The engine declares or accepts less than it did. Restore that, or ${ACCEPT}.`,
  },
  "suite-dropped": {
    title: "Suites that the engine no longer names",
    advice: `Name the suite in the hello reply again, or ${ACCEPT}.`,
  },
  "new-case": {
    title: "New cases that do not pass",
    advice: `The suite has changed since the baseline was written; the engine has not regressed. Fix them, or ${ACCEPT}.`,
  },
  changed: { title: "Failures that changed", advice: `They get further than before. To hold that gain, ${ACCEPT}.` },
  "unexpected-pass": { title: "Unexpected passes", advice: `To keep them passing, ${ACCEPT}.` },
  gone: { title: "Listed ids that no longer exist", advice: `To drop them, ${ACCEPT}.` },
};

/** A run's departures from its baseline, the gravest first, each kind with what to do about it. */
export function changeGroups(changes: readonly Change[]): ChangeGroup[] {
  const groups = groupBy(changes, ({ kind }) => kind);
  return CHANGE_KINDS.filter((kind) => groups.has(kind)).map((kind) => ({
    ...WORDING[kind],
    changes: groups.get(kind) ?? [],
  }));
}
