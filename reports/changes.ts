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
  "now-advisory": {
    title: "Cases that have turned advisory",
    advice: `They are no longer judged, so a fault in them would go unseen. If that is meant, ${ACCEPT}.`,
  },
  "declares-less": {
    title: "The engine declares less",
    advice: `Less is checked than before. Restore the hello reply and the narrowing flags, or ${ACCEPT}.`,
  },
  "suite-dropped": {
    title: "Suites that the engine no longer names",
    advice: `Name the suite in the hello reply again, or ${ACCEPT}.`,
  },
  gone: {
    title: "Cases that no longer exist",
    advice: `They were judged before, and this selection no longer finds them. Restore them, or to drop them ${ACCEPT}.`,
  },
  changed: {
    title: "Failures that changed",
    advice: `The old fault may be mended in part, or may hide a new one. Look at each, and to accept them ${ACCEPT}.`,
  },
  "new-case": {
    title: "New cases that do not pass",
    advice: `The baseline has never judged them, so this need not be a regression. Fix them, or ${ACCEPT}.`,
  },
  "quirk-gained": {
    title: "Quirk cases that now pass",
    advice: `The engine has gained these bugs of the original. If you want them, ${ACCEPT}.`,
  },
  "unexpected-pass": { title: "Unexpected passes", advice: `To keep them passing, ${ACCEPT}.` },
  "declares-more": { title: "The engine declares more", advice: `To hold it to that, ${ACCEPT}.` },
};

/** A run's departures from its baseline, the gravest first, each kind with what to do about it. */
export function changeGroups(changes: readonly Change[]): ChangeGroup[] {
  const groups = groupBy(changes, ({ kind }) => kind);
  return CHANGE_KINDS.filter((kind) => groups.has(kind)).map((kind) => ({
    ...WORDING[kind],
    changes: groups.get(kind) ?? [],
  }));
}

export function describeChange({ id, was, now }: Change): string {
  return `${id}: was ${was}, now ${now}`;
}

export function changeLines(changes: readonly Change[]): string[] {
  return changeGroups(changes).flatMap((group) => [group.title, ...group.changes.map(describeChange), group.advice]);
}
