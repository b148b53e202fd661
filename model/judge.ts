import type { Result } from "../reference/session.ts";
import { type Moment, outcomesOf } from "./case.ts";
import { PROTOCOL_ERRORS } from "./error-codes.ts";
import type { Fields } from "./fields.ts";
import { difference, type Reading } from "./patterns/differences.ts";
import type { Plan } from "./plan.ts";
import type { Finding, Suite } from "./suite.ts";

export type Terms = Pick<Plan, "suite" | "reports" | "comparesErrorCodes">;

/** How one reply departs from what a moment expects. Empty when it is right. */
export function judge(terms: Terms, moment: Moment, { state, error }: Result, reading: Reading): Finding[] {
  const { suite, reports } = terms;
  const wholly = (path: string, expected: string, actual: string): Finding[] => [
    { ...difference(path, expected, actual), aspects: Object.keys(suite.aspects) },
  ];
  if (!errorIsRight(terms, moment.error, error?.code)) {
    return wholly(
      "error",
      moment.error ?? "(none)",
      error ? `${error.code}${error.message && `: ${error.message}`}` : "(none)",
    );
  }
  if (!state) return moment.expect ? wholly("state", "the state beside the error", "(absent)") : [];

  // Where a recording omits a field, the original had none to give, so an engine need not have one either.
  const excused = (path: string): boolean =>
    reading === "literal" && path in suite.fields && moment.expect?.[path] === undefined;
  const omissions = suite.omissions(state, reports).filter(({ path }) => !excused(path));
  const found = moment.expect ? compareState(suite, moment.expect, state, reading) : [];
  return [...omissions, ...found.filter(({ path }) => !omissions.some((omission) => omission.path === path))];
}

function errorIsRight(terms: Terms, expected: string | undefined, actual: string | undefined): boolean {
  if (expected === undefined || actual === undefined) return expected === actual;
  return !PROTOCOL_ERRORS.includes(actual) && (expected === actual || !terms.comparesErrorCodes);
}

/** Of several allowed outcomes, the differences are those from the nearest. */
export function compareState(suite: Suite, expect: Fields, state: Fields, reading: Reading): Finding[] {
  const outcomes = outcomesOf(expect);
  const [nearest = []] = outcomes
    .map((outcome) =>
      Object.entries(outcome).flatMap(([field, wanted]) => suite.compare(field, wanted, state[field], reading)),
    )
    .sort((a, b) => a.length - b.length);
  if (outcomes.length === 1) return nearest;
  return nearest.map((found) => ({
    ...found,
    path: `${found.path} (in the nearest of ${outcomes.length} allowed outcomes)`,
  }));
}
