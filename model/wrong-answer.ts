/** A wrong reply, less all that may vary while the engine stays the same: order, messages, and what is not checked. */

import type { Result } from "../reference/session.ts";
import { type Moment, outcomesOf } from "./case.ts";
import { inKeyOrder, isMap } from "./fields.ts";
import { knownPartOf } from "./known-parts.ts";
import type { Reading } from "./patterns/differences.ts";
import { isOperator, matches, valueAt } from "./patterns/match.ts";
import { type Plan, reportedFields } from "./plan.ts";
import type { Finding } from "./suite.ts";

export function wrongAnswer(
  plan: Plan,
  moment: Moment,
  { state, error }: Result,
  findings: readonly Finding[],
  reading: Reading,
): string {
  const { suite, reports } = plan;
  const reported = reportedFields(suite, JSON.parse(inKeyOrder(knownPartOf(suite, state ?? {}))), reports);
  const [expected = {}] = outcomesOf(moment.expect ?? {});
  const fields = [...new Set(findings.map(({ path }) => /^\w*/.exec(path)?.[0] ?? ""))].sort();
  const parts = fields.map((field) => {
    const value = reported[field];
    return [
      field,
      suite.normalForm?.(field, value) ?? (reading === "literal" ? value : wrongPart(expected[field], value)),
    ];
  });
  return inKeyOrder([error !== undefined && (plan.comparesErrorCodes ? error.code : true), parts]);
}

function wrongPart(pattern: unknown, actual: unknown): unknown {
  if (pattern === undefined) return actual;
  if (matches(pattern, actual)) return true;
  if (isOperator(pattern)) {
    if (!Array.isArray(actual)) return actual;
    // Which cards a hand holds may vary with the deck's order, and that is why a case only counts them.
    return Object.keys(pattern).join() === "$length" ? actual.length : actual.map(inKeyOrder).sort();
  }
  if (Array.isArray(pattern) && Array.isArray(actual)) return actual.map((item, i) => wrongPart(pattern[i], item));
  if (!isMap(pattern) || !isMap(actual) || Object.keys(pattern).length === 0) return [actual];
  return Object.keys(pattern).map((key) => wrongPart(pattern[key], valueAt(actual, key)));
}
