import type { CaseResult, Change, Results } from "../../model/results.ts";
import { type Baseline, type Entry, entryOf, fingerprintOf, goneEntries } from "./baseline.ts";

/** Every way in which a run departs from its baseline. */
export function changesFrom(baseline: Baseline, results: Results): Change[] {
  const changeIn = changeFinder(baseline, results.suiteHash);
  const dropped = results.unnamedSuites.filter((suite) => baseline.suites.includes(suite));
  return [
    ...results.cases.flatMap((result) => changeIn(result) ?? []),
    ...dropped.map((id): Change => ({ kind: "suite-dropped", id, was: "run", now: "not named" })),
    ...goneEntries(baseline, results).map(
      (entry): Change => ({ kind: "gone", id: entry.id, was: describe(entry), now: "gone" }),
    ),
  ];
}

/** Gives how one case departs from the baseline, if it does. Advisory cases are never held to one. */
export function changeFinder(baseline: Baseline, suiteHash: string): (result: CaseResult) => Change | undefined {
  const listed = new Map(baseline.cases.map((entry) => [entry.id, entry]));
  return (result) => {
    const { id, advisory } = result;
    const [was, now] = [listed.get(id), entryOf(result, baseline.folder)];
    if (advisory) return undefined;
    if (was) {
      const kind = changeBetween(was, now);
      return kind && { kind, id, was: describe(was), now: describe(now) };
    }
    if (!now) return undefined;
    const passed = baseline.passed.has(fingerprintOf(id));
    const isNew = !passed && baseline.suiteHash !== suiteHash;
    const kind = isNew ? "new-case" : now.status === "skipped" ? "now-skipped" : "regression";
    return { kind, id, was: passed ? "passing" : "not in the baseline", now: describe(now) };
  };
}

function changeBetween(was: Entry, now: Entry | undefined): Change["kind"] | undefined {
  if (!now) return "unexpected-pass";
  if (now.status === "skipped") return was.status === "skipped" ? undefined : "now-skipped";
  if (was.status === "skipped") return "regression";
  const stepsGained = (now.step ?? 0) - (was.step ?? now.step ?? 0);
  const [rightBefore, rightNow] = [was.right ?? [], now.right ?? []];
  if (rightBefore.some((aspect) => !rightNow.includes(aspect))) return "worse";
  if (now.status === was.status && stepsGained === 0 && rightNow.length === rightBefore.length) return undefined;
  return stepsGained < 0 || (now.status !== was.status && now.status !== "failed") ? "worse" : "changed";
}

function describe(entry: Entry | undefined): string {
  if (!entry) return "passing";
  const step = entry.step === undefined ? "" : entry.step === 0 ? " at the start" : ` at step ${entry.step}`;
  return entry.status.replace("-", " ") + step + (entry.right ? `, with ${entry.right.join(" and ")} right` : "");
}
