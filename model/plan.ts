/** What is asked of an engine in one case, given what it declares. */

import { type Case, checksSomething, type Moment, outcomesOf, scenarioOf } from "./case.ts";
import { comparesErrorCodes, type Declaration, reportsOf } from "./declaration.ts";
import type { Fields } from "./fields.ts";
import { fitOf, unmetAmong } from "./fit.ts";
import type { Fit, Suite } from "./suite.ts";

export interface Plan extends Fit {
  suite: Suite;
  moments: Moment[];
  reports: readonly string[];
  comparesErrorCodes: boolean;
}

export function planOf(suite: Suite, testCase: Case, declaration: Declaration): Plan {
  const reports = reportsOf(suite, declaration);
  const fit: Fit = testCase.unmet
    ? { unmet: testCase.unmet }
    : fitOf(suite, scenarioOf(testCase), declaration, testCase);
  // Some quirks have no event to show them, but a case that is about one needs it all the same.
  const mended = declaration.lacks
    ? unmetAmong(
        suite,
        testCase.covers.map((clause) => `lacks:${clause}`),
        declaration,
      )
    : [];
  const unmet = [...new Set([...fit.unmet, ...mended])];
  const plan = {
    unmet,
    translation: fit.translation,
    suite: suite.forSetup?.(testCase.setup) ?? suite,
    moments: testCase.moments,
    reports: reports.filter((entry) => !testCase.unreported?.includes(entry)),
    comparesErrorCodes: comparesErrorCodes(suite, declaration),
  };
  if (!declaration.reports) return plan;

  // A case stands or falls whole, but a recording is compared on whatever the engine reports.
  const moments =
    testCase.kind === "recording" ? testCase.moments.map((moment) => reportedPart(suite, moment, reports)) : [];
  if (moments.some(checksSomething)) return { ...plan, moments };
  const read = new Set(testCase.moments.flatMap(({ expect }) => reportsRead(suite, expect)));
  const undeclared = [...read].filter((entry) => !reports.includes(entry)).map((entry) => `reports:${entry}`);
  return { ...plan, unmet: [...unmet, ...undeclared] };
}

function reportsRead(suite: Suite, expect: Fields = {}): string[] {
  return outcomesOf(expect)
    .flatMap((outcome) => Object.entries(outcome))
    .flatMap(([field, pattern]) => [suite.fields[field] ?? field, ...(suite.alsoReads?.(field, pattern) ?? [])]);
}

export function reportedFields(suite: Suite, state: Fields, reports: readonly string[]): Fields {
  const reported = Object.entries(state).filter(([field]) => reports.includes(suite.fields[field] ?? field));
  return Object.fromEntries(reported.map(([field, value]) => [field, suite.narrow?.(field, value, reports) ?? value]));
}

function reportedPart(suite: Suite, moment: Moment, reports: readonly string[]): Moment {
  return moment.expect ? { ...moment, expect: reportedFields(suite, moment.expect, reports) } : moment;
}
