/** Checks that a case is sound: that what it says of itself is true, by the reference's trace and by the recordings. */

import type { Case } from "../../model/case.ts";
import { scenarioOf } from "../../model/case.ts";
import type { Mistake } from "../../model/errors.ts";
import { judge } from "../../model/judge.ts";
import { equals } from "../../model/patterns/match.ts";
import { planOf } from "../../model/plan.ts";
import { replay, traceOf } from "../../model/replay.ts";
import { suiteNamed } from "../../model/suites.ts";
import type { Result } from "../../reference/session.ts";
import type { Acting } from "../suites/authoring.ts";
import { authoringOf } from "../suites/index.ts";
import { findRecordings } from "./bundled.ts";
import { pathOf } from "./recordings.ts";

type Flaw = Pick<Mistake, "problem" | "fix">;

const SEEDS_TRIED = 60;

export async function audit(cases: readonly Case[]): Promise<Mistake[]> {
  const recordings = await findRecordings(cases.flatMap(({ evidence }) => evidence ?? []));
  const actings = new Map<string, Acting | undefined>();
  for (const suite of new Set(cases.map(({ suite }) => suite))) actings.set(suite, (await authoringOf(suite)).acting);
  return cases.flatMap((testCase) => {
    const acting = actings.get(testCase.suite);
    const acted = new Set<string | undefined>();
    const onEvent = (event: unknown): unknown => acted.add(acting?.clauseOf(event));
    const trace = traceOf(suiteNamed(testCase.suite), scenarioOf(testCase), { onEvent });
    const flaws = [
      ...(acting ? coverFlaws(testCase, acting, acted) : []),
      ...quirkFlaws(testCase, trace.quirks),
      ...[...trace.unsettled].flatMap((reason) => unsettledFlaws(testCase, reason)),
      ...(testCase.evidence ? evidenceFlaws(testCase, recordings.get(testCase.evidence)) : []),
    ];
    const { source, id } = testCase;
    return flaws.map(({ problem, fix }) => ({
      file: pathOf(source),
      line: source.line,
      problem: `${id}: ${problem}`,
      fix,
    }));
  });
}

function coverFlaws({ covers }: Case, { silent }: Acting, acted: ReadonlySet<unknown>): Flaw[] {
  return covers
    .filter((clause) => !acted.has(clause) && !silent[clause])
    .map((clause) => ({
      problem: `it covers ${clause}, which does not act in it`,
      fix: 'change the case so that it does, or take the clause out of "covers"',
    }));
}

function quirkFlaws({ kind, covers, incidental = [], contrasts = [] }: Case, fired: ReadonlySet<string>): Flaw[] {
  const leantOn = kind === "rule" && covers.length > 0 ? [...fired].filter((quirk) => !incidental.includes(quirk)) : [];
  return [
    ...leantOn.map((quirk) => ({
      problem: `the quirk ${quirk} fires in this rule case`,
      fix: 'avoid it or cover it; if it cannot touch what the case expects, list it under "incidental"',
    })),
    ...incidental
      .filter((quirk) => !fired.has(quirk))
      .map((quirk) => ({ problem: `${quirk} does not fire`, fix: 'remove it from "incidental"' })),
    ...contrasts
      .filter((quirk) => fired.has(quirk))
      .map((quirk) => ({
        problem: `${quirk} fires in the case that contrasts it`,
        fix: "change the case so that it does not",
      })),
  ];
}

function unsettledFlaws(testCase: Case, reason: string): Flaw[] {
  if (reason === "chance") {
    const suite = suiteNamed(testCase.suite);
    const seeds = Array.from({ length: SEEDS_TRIED }, (_, seed) => seed + 1);
    const always = seeds.every(
      (seed) => firstUnmet(testCase, replay(suite, scenarioOf(testCase), { seed, quickTrace: true }).results) < 0,
    );
    return always ? [] : [{ problem: "it holds only by chance", fix: "list every allowed outcome under $oneOf" }];
  }
  if (testCase.advisory || testCase.evidence) return [];
  return reason === "hash-order"
    ? [{ problem: "it rests on hash order", fix: "avoid that, or mark it advisory: true" }]
    : [{ problem: `it rests on a point that is not settled (${reason})`, fix: "change the case so that it does not" }];
}

function evidenceFlaws(testCase: Case, recording: Case | undefined): Flaw[] {
  const { evidence } = testCase;
  if (!recording) return [{ problem: `there is no bundled recording "${evidence}"`, fix: "check its id" }];
  if (!equals(scenarioOf(recording), scenarioOf(testCase))) {
    return [
      {
        problem: `its setup or actions are not those of ${evidence}`,
        fix: "make them the same, the order of objects included",
      },
    ];
  }
  if (recording.advisory && !testCase.advisory)
    return [{ problem: `${evidence} rests on hash order`, fix: "mark it advisory: true" }];
  const results = recording.moments.map(({ expect, error }) => ({
    state: expect,
    error: error ? { code: error, message: "" } : undefined,
  }));
  const step = firstUnmet(testCase, results);
  return step < 0
    ? []
    : [{ problem: `at step ${step} it expects what ${evidence} does not show`, fix: "the recording is the authority" }];
}

/** The first step whose expectation the results do not meet, or -1. Only what the case expects is asked of them. */
function firstUnmet(testCase: Case, results: readonly Result[]): number {
  const terms = { ...planOf(suiteNamed(testCase.suite), testCase, {}), reports: [] };
  return testCase.moments.findIndex((moment, step) => judge(terms, moment, results[step] ?? {}, "pattern").length > 0);
}
