/** Checks that a case is sound: that what it says of itself is true, by the reference's trace and by the recordings. */

import { type Case, type Scenario, scenarioOf } from "../../model/case.ts";
import type { Mistake } from "../../model/errors.ts";
import { isMap } from "../../model/fields.ts";
import { equals } from "../../model/patterns/match.ts";
import { replay, traceOf } from "../../model/replay.ts";
import { resolvedOnReference } from "../../model/resolve.ts";
import { suiteNamed } from "../../model/suites.ts";
import { pathOf } from "../package.ts";
import type { Acting } from "../suites/authoring.ts";
import { authoringOf } from "../suites/index.ts";
import { findRecordings } from "./bundled-recordings.ts";
import { bundledClauses } from "./clauses.ts";
import { type Answer, answersTo, firstUnmet } from "./evidence.ts";

type Flaw = Pick<Mistake, "problem" | "fix">;

const SEEDS_TRIED = 60;

export async function audit(cases: readonly Case[]): Promise<Mistake[]> {
  const recordings = await findRecordings(cases.flatMap(({ evidence }) => evidence ?? []));
  const answers = await answersTo(cases);
  const quirks = new Set(bundledClauses().flatMap(({ id, kind }) => (kind === "quirk" ? id : [])));
  const actings = new Map<string, Acting>();
  for (const suite of new Set(cases.map(({ suite }) => suite))) actings.set(suite, (await authoringOf(suite)).acting);
  return cases.flatMap((testCase) => {
    const acting = actings.get(testCase.suite) as Acting;
    const acted = new Set<string | undefined>();
    const onEvent = (event: unknown): unknown => acted.add(acting.clauseOf(event));
    const trace = traceOf(suiteNamed(testCase.suite), scenarioOf(testCase), { onEvent });
    const flaws = [
      ...coverFlaws(testCase, acting, (clause) => (quirks.has(clause) ? trace.quirks : acted).has(clause)),
      ...quirkFlaws(testCase, trace.quirks),
      ...[...trace.unsettled].flatMap((reason) => unsettledFlaws(testCase, reason, answers.has(testCase))),
      ...answerFlaws(testCase, answers.get(testCase) ?? []),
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

/** A quirk acts only where it fires, which is where it makes a difference. */
function coverFlaws({ covers }: Case, { silent }: Acting, acts: (clause: string) => boolean): Flaw[] {
  return covers
    .filter((clause) => !acts(clause) && !silent[clause])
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

function unsettledFlaws(testCase: Case, reason: string, isAnswered: boolean): Flaw[] {
  if (reason === "chance") {
    const suite = suiteNamed(testCase.suite);
    const seeds = Array.from({ length: SEEDS_TRIED }, (_, seed) => seed + 1);
    const always = seeds.every(
      (seed) => firstUnmet(testCase, replay(suite, scenarioOf(testCase), { seed, quickTrace: true }).results) < 0,
    );
    return always ? [] : [{ problem: "it holds only by chance", fix: "list every allowed outcome under $oneOf" }];
  }
  if (testCase.advisory || (testCase.evidence && isAnswered)) return [];
  if (reason === "hash-order" && holdsInEachOrder(testCase)) return [];
  return reason === "hash-order"
    ? [{ problem: "it rests on hash order", fix: "avoid that, or mark it advisory: true" }]
    : [{ problem: `it rests on a point that is not settled (${reason})`, fix: "change the case so that it does not" }];
}

function holdsInEachOrder(testCase: Case): boolean {
  const suite = suiteNamed(testCase.suite);
  const holdsWith = (setup: unknown): boolean => {
    const moments = resolvedOnReference(suite, { ...testCase, setup });
    return firstUnmet(testCase, replay(suite, scenarioOf({ setup, moments })).results) < 0;
  };
  return suite.inEachOrder?.(scenarioOf(testCase))?.every(holdsWith) ?? false;
}

function answerFlaws({ evidence }: Case, answers: readonly Answer[]): Flaw[] {
  const differing = answers.find(
    ({ unmet, advisory, recording }) => unmet >= 0 && (!advisory || (evidence && recording === evidence)),
  );
  if (!differing) return [];
  const { unmet, recording = "the original's answer" } = differing;
  return [
    { problem: `at step ${unmet} it expects what ${recording} does not show`, fix: "the original is the authority" },
  ];
}

/** A case of several versions may name a recording of any of them. */
function evidenceFlaws(testCase: Case, recording: Case | undefined): Flaw[] {
  const { evidence } = testCase;
  if (!recording) return [{ problem: `there is no bundled recording "${evidence}"`, fix: "check its id" }];
  if (!equals(inAnyVersion(recording), inAnyVersion(testCase))) {
    return [
      {
        problem: `its setup or actions are not those of ${evidence}`,
        fix: "make them the same, the order of objects included",
      },
    ];
  }
  return recording.advisory && recording.version === testCase.version && !testCase.advisory
    ? [{ problem: `${evidence} is advisory`, fix: "mark it advisory: true" }]
    : [];
}

function inAnyVersion(testCase: Case): Scenario {
  const { setup, actions } = scenarioOf(testCase);
  return { setup: isMap(setup) ? { ...setup, version: null } : setup, actions };
}
