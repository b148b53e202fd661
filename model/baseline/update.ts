import type { CaseResult, Results } from "../results.ts";
import { type Baseline, type Entry, entryOf, isImpliedSkip, type Seen } from "./baseline.ts";
import { changeIn } from "./changes.ts";
import { declarationsIn, droppedSuites } from "./declarations.ts";

/** Takes on the outcome of each case that ran, forgets those that are gone, and leaves the others as they are. */
export function updated(
  baseline: Baseline,
  results: Results,
  gone: readonly Seen[],
  originOf: (result: CaseResult) => Seen["from"],
): Baseline {
  const [seen, entries] = [new Map(baseline.seen), new Map(baseline.entries)];
  for (const { id } of [...gone, ...results.cases]) {
    seen.delete(id);
    entries.delete(id);
  }
  for (const result of results.cases) {
    const { id, suite, version, kind, covers } = result;
    const entry = nextEntry(baseline, result);
    if (entry) entries.set(id, entry);
    if (entry || (result.status === "passed" && !result.advisory))
      seen.set(id, { id, suite, version, kind, covers, from: originOf(result) });
  }
  const dropped = droppedSuites(baseline, results);
  const kept = Object.entries(baseline.suites).filter(([name]) => !dropped.includes(name));
  return { suites: { ...Object.fromEntries(kept), ...declarationsIn(baseline, results) }, seen, entries };
}

function nextEntry(baseline: Baseline, result: CaseResult): Entry | undefined {
  const was = baseline.entries.get(result.id);
  if (was?.flaky && !changeIn(baseline, result)) return was;
  if (result.advisory || (isImpliedSkip(result) && !was?.annotated)) return undefined;
  return entryOf(result);
}
