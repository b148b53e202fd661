/** What one case would have to expect in order to be true of an engine's replies. */

import { type Case, checksSomething } from "../../model/case.ts";
import { type Fields, isMap } from "../../model/fields.ts";
import { judge } from "../../model/judge.ts";
import { type Plan, reportedFields } from "../../model/plan.ts";
import type { Result } from "../../reference/session.ts";
import { actionsOf } from "../cases/compile.ts";
import type { WrittenCase, WrittenStep } from "../cases/schema.ts";
import type { Path } from "../files/yaml.ts";
import type { Authoring } from "../suites/authoring.ts";

/** The two keys of a case or a step that `record` may change. */
export type Checks = Pick<WrittenStep, "expect" | "error">;

export interface Revision {
  /** From the case to the step, or empty for the start. */
  path: Path;
  before: Checks;
  after: Checks;
}

/** The case is left as it is, for the reason given. */
export class Unrecordable extends Error {}

export interface Recorded {
  testCase: Case;
  written: WrittenCase;
  plan: Plan;
  authoring: Authoring;
  replies: Result[];
}

export function revisionsOf(recorded: Recorded): Revision[] {
  const { testCase, written, replies } = recorded;
  let step = 0;
  const places = [
    { path: [], step, checks: written as Checks },
    ...(written.steps ?? []).map((checks, index) => {
      step += actionsOf(checks).length;
      return { path: ["steps", index], step, checks };
    }),
  ];
  const refused = replies.findIndex(({ error }, at) => error && !places.some((place) => place.step === at));
  if (refused >= 0)
    throw new Unrecordable(`step ${refused} is refused within a list of actions; give it a step of its own`);
  if (replies[0]?.error && places.length > 1) throw new Unrecordable(`the start fails with ${replies[0].error.code}`);

  // Steps between checks are left unchecked on purpose. Those after the last check would be played for nothing.
  const lastChecked = testCase.moments.findLastIndex(checksSomething);
  return places.map(({ path, step: at, checks: { expect, error } }) => {
    const wantsDraft = expect === null || (at > lastChecked && (at > 0 || places.length === 1));
    return { path, before: { expect, error }, after: checksFor(recorded, at, { expect, error }, wantsDraft) };
  });
}

function checksFor(
  { testCase, plan, authoring, replies }: Recorded,
  step: number,
  before: Checks,
  wantsDraft: boolean,
): Checks {
  const { suite, reports } = plan;
  const [moment = {}, reply = {}] = [testCase.moments[step], replies[step]];
  if (!wantsDraft && judge(plan, moment, reply, "pattern").length === 0) return before;

  const code = reply.error?.code;
  const error = code && !plan.comparesErrorCodes ? (before.error ?? code) : code;
  if (error && !authoring.errorCodes.includes(error))
    throw new Unrecordable(`step ${step} is answered with "${error}", which no case can expect`);
  if (!reply.state) return { error };
  const [omission] = suite.omissions(reply.state, reports);
  if (omission) throw new Unrecordable(`the state after step ${step} has no proper "${omission.path}"`);

  const state = reportedFields(suite, reply.state, reports);
  if (!isMap(before.expect)) {
    const drafts = !error || before.expect === null;
    return { error, expect: drafts ? authoring.draftExpectation(state, testCase.setup) : undefined };
  }
  if (before.expect.$oneOf) throw new Unrecordable(`step ${step} lists allowed outcomes, which one run cannot replace`);
  const stale = Object.entries(moment.expect ?? {}).filter(
    ([field, wanted]) => suite.compare(field, wanted, state[field], "pattern").length > 0,
  );
  const fields: Fields = Object.fromEntries(stale.map(([field]) => [field, state[field]]));
  return { error, expect: authoring.refreshExpectation(before.expect, fields, testCase.setup) };
}
