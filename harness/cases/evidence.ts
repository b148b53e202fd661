/** Holds cases to what the originals answered. The two are matched by setup and actions, and never by id. */

import type { Case } from "../../model/case.ts";
import { groupBy } from "../../model/collections.ts";
import { judge } from "../../model/judge.ts";
import { planOf } from "../../model/plan.ts";
import { suiteNamed } from "../../model/suites.ts";
import type { Result } from "../../reference/session.ts";
import { ANSWERS, allBundledRecordings } from "./bundled-recordings.ts";
import { findIn, scenarioKey } from "./recording-index.ts";

/** One play of a case's very scenario on the original. */
export interface Answer {
  /** The id of the bundled recording that has it. Absent for the answers that were taken for the cases alone. */
  recording?: string;
  /** The original may answer otherwise another time. */
  advisory?: boolean;
  /** The first step at which the case expects something else, or -1. */
  unmet: number;
}

export async function answersTo(cases: readonly Case[]): Promise<Map<Case, Answer[]>> {
  const byKey = groupBy(cases, scenarioKey);
  const answers = new Map<Case, Answer[]>();
  for await (const { recording, key } of findIn([...allBundledRecordings(), ...ANSWERS], (entry) =>
    byKey.has(entry.key),
  )) {
    const { id, source, advisory, moments } = recording;
    const results = moments.map(({ expect, error }) => ({
      state: expect,
      error: error ? { code: error, message: "" } : undefined,
    }));
    for (const testCase of byKey.get(key) ?? []) {
      const answer = { recording: ANSWERS.includes(source.file) ? undefined : id, advisory };
      answers.set(testCase, [...(answers.get(testCase) ?? []), { ...answer, unmet: firstUnmet(testCase, results) }]);
    }
  }
  return answers;
}

/** An answer that may vary confirms only a case that is not judged. One that is settled and differs refutes any. */
function isConfirmed({ advisory }: Case, answers: readonly Answer[] = []): boolean {
  const agrees = answers.some((answer) => answer.unmet < 0 && (advisory || !answer.advisory));
  return agrees && answers.every((answer) => answer.unmet < 0 || answer.advisory);
}

/** The cases with `confirmed` set, and with `evidence` naming the bundled recording that confirms each, if one does. */
export async function withEvidence(cases: readonly Case[]): Promise<Case[]> {
  const answers = await answersTo(cases.filter(({ kind }) => kind !== "recording"));
  return cases.map((testCase) => {
    const own = answers.get(testCase) ?? [];
    const confirmed = isConfirmed(testCase, own) || undefined;
    const recordings = confirmed ? own.flatMap(({ recording }) => recording ?? []) : [];
    return { ...testCase, confirmed, evidence: recordings.find((id) => id === testCase.evidence) ?? recordings[0] };
  });
}

/** The first step whose expectation the results do not meet, or -1. Only what the case expects is asked of them. */
export function firstUnmet(testCase: Case, results: readonly Result[]): number {
  const terms = { ...planOf(suiteNamed(testCase.suite), testCase, {}), reports: [] };
  return testCase.moments.findIndex((moment, step) => judge(terms, moment, results[step] ?? {}, "pattern").length > 0);
}
