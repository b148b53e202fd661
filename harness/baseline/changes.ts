import type { CaseResult, Change, Results } from "../../reports/results.ts";
import { type Baseline, type Entry, entryOf, fingerprintOf, goneEntries } from "./baseline.ts";

/** Every way in which a run departs from its baseline. Advisory cases are never held to one. */
export function changesFrom(baseline: Baseline, results: Results): Change[] {
  const listed = new Map(baseline.cases.map((entry) => [entry.id, entry]));
  const changeIn = (result: CaseResult): Change[] => {
    const { id } = result;
    const [was, now] = [listed.get(id), entryOf(result, baseline.folder)];
    if (was) {
      const kind = changeBetween(was, now);
      return kind ? [{ kind, id, was: describe(was), now: describe(now) }] : [];
    }
    if (!now) return [];
    const passed = baseline.passed.has(fingerprintOf(id));
    const isNew = !passed && baseline.suiteHash !== results.suiteHash;
    const kind = isNew ? "new-case" : now.status === "skipped" ? "now-skipped" : "regression";
    return [{ kind, id, was: passed ? "passing" : "not in the baseline", now: describe(now) }];
  };
  const dropped = results.unnamedSuites.filter((suite) => baseline.suites.includes(suite));
  return [
    ...results.cases.filter(({ advisory }) => !advisory).flatMap(changeIn),
    ...dropped.map((id): Change => ({ kind: "suite-dropped", id, was: "run", now: "not named" })),
    ...goneEntries(baseline, results).map(
      (entry): Change => ({ kind: "gone", id: entry.id, was: describe(entry), now: "gone" }),
    ),
  ];
}

function changeBetween(was: Entry, now: Entry | undefined): Change["kind"] | undefined {
  if (!now) return "unexpected-pass";
  if (now.status === "skipped") return was.status === "skipped" ? undefined : "now-skipped";
  if (was.status === "skipped") return "regression";
  const stepsGained = (now.step ?? 0) - (was.step ?? now.step ?? 0);
  if (now.status === was.status && stepsGained === 0) return undefined;
  return stepsGained < 0 || (now.status !== was.status && now.status !== "failed") ? "worse" : "changed";
}

function describe(entry: Entry | undefined): string {
  if (!entry) return "passing";
  const step = entry.step === undefined ? "" : entry.step === 0 ? " at the start" : ` at step ${entry.step}`;
  return entry.status.replace("-", " ") + step;
}
