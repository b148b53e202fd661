import { type CaseResult, type Change, isBreakdown, type Results } from "../results.ts";
import { type Baseline, type Entry, entryOf, isImpliedSkip, type Seen } from "./baseline.ts";
import { declarationChanges } from "./declarations.ts";

/** Every way in which a run departs from its baseline. `gone` are the cases that it would have run, had they existed. */
export function changesFrom(baseline: Baseline, results: Results, gone: readonly Seen[]): Change[] {
  return [
    ...results.cases.flatMap((result) => changeIn(baseline, result) ?? []),
    ...declarationChanges(baseline, results),
    ...gone.map(({ id }): Change => ({ kind: "gone", id, was: describe(baseline.entries.get(id)), now: "gone" })),
  ];
}

/** How one case departs from the baseline, if it does. */
export function changeIn(baseline: Baseline, result: CaseResult): Change | undefined {
  const { id } = result;
  // Format 1 let a release of ruleproof withdraw a case, and an upgrade must not turn its users red for that.
  if (result.advisory && result.source.bundled && !baseline.seen.get(id)?.kind) return undefined;
  const [was, now] = [baseline.entries.get(id), entryOf(result)];
  const isKnown = was !== undefined || baseline.seen.has(id) || baseline.hasFingerprintOf?.(id);
  const kind = isKnown ? changeOfKnown(was, result) : changeOfUnknown(baseline, result);
  if (!kind) return undefined;
  const before = isKnown ? describe(was) : "not in the baseline";
  const after = result.advisory ? "advisory" : describe(now);
  return { kind, id, was: before, now: after === before ? `${after}, with another wrong answer` : after };
}

function changeOfUnknown(baseline: Baseline, result: CaseResult): Change["kind"] | undefined {
  if (result.advisory || result.status === "passed") return undefined;
  // With neither a declaration nor fingerprints to go by, what is not listed must be taken to have passed.
  const knowsWhatPassed = baseline.suites[result.suite] !== null || baseline.hasFingerprintOf;
  if (!knowsWhatPassed) return result.status === "skipped" ? "now-skipped" : "regression";
  return isImpliedSkip(result) ? undefined : "new-case";
}

function changeOfKnown(was: Entry | undefined, result: CaseResult): Change["kind"] | undefined {
  const now = entryOf(result);
  // An advisory case is listed only while it crashes or hangs.
  if (result.advisory) return was && isBreakdown(was.status) ? (was.flaky ? undefined : "changed") : "now-advisory";
  if (!now) return !was || was.flaky ? undefined : result.kind === "quirk" ? "quirk-gained" : "unexpected-pass";
  if (now.status === "skipped") return was?.status === "skipped" ? undefined : "now-skipped";
  if (!was || was.status === "skipped") return "regression";
  if (now.status !== was.status && isBreakdown(now.status)) return "worse";
  // Format 1 stopped at the first difference, and so never saw what followed.
  const wasSound = !was.breaks && !isBreakdown(was.status) && (was.flaky || was.digest !== undefined);
  if (now.breaks && wasSound && now.digest !== was.digest) return "worse";
  return was.flaky ? undefined : changeOfFailure(was, now);
}

function changeOfFailure(was: Entry, now: Entry): Change["kind"] | undefined {
  const stepsGained = (now.step ?? 0) - (was.step ?? now.step ?? 0);
  const [rightBefore, rightNow] = [was.right ?? [], now.right ?? []];
  if (stepsGained < 0 || rightBefore.some((aspect) => !rightNow.includes(aspect))) return "worse";
  const answersAlike = was.digest === undefined || now.digest === undefined || was.digest === now.digest;
  const isSame = now.status === was.status && stepsGained === 0 && rightNow.length === rightBefore.length;
  return isSame && answersAlike ? undefined : "changed";
}

function describe(entry: Entry | undefined): string {
  if (!entry) return "passing";
  const step = entry.step === undefined ? "" : entry.step === 0 ? " at the start" : ` at step ${entry.step}`;
  const right = entry.right ? `, with ${entry.right.join(" and ")} right` : "";
  return entry.status.replace("-", " ") + step + right + (entry.breaks ? ", and then crashed or hung" : "");
}
