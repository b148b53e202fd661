/** What one case would have to expect in order to be true of an engine's replies. */

import { type Case, checksSomething } from "../../model/case.ts";
import { type Fields, isMap } from "../../model/fields.ts";
import { judge } from "../../model/judge.ts";
import { equals } from "../../model/patterns/match.ts";
import { type Plan, reportedFields } from "../../model/plan.ts";
import { versionOf } from "../../model/versions.ts";
import type { Result } from "../../reference/session.ts";
import { actionsOf, expectKeyIn, expectKeysOf } from "../cases/compile.ts";
import { expectKey, type WrittenCase, type WrittenStep } from "../cases/schema.ts";
import type { Path } from "../files/yaml.ts";
import type { Authoring } from "../suites/authoring.ts";

/** The keys of a case or a step that `record` may change, as one version has them. */
type Checks = Pick<WrittenStep, "expect" | "error"> & { differs?: boolean };

export interface Revision {
  /** From the case to the step, or empty for the start. */
  path: Path;
  /** `error` and each key that holds an expectation. */
  before: Fields;
  after: Fields;
  step: number;
  /** The ids of the versions in which what is written stays, though the engine departs from it. */
  differing: string[];
}

/** The case is left as it is, for the reason given. */
export class Unrecordable extends Error {}

/** One version of a case, played. */
export interface Recorded {
  testCase: Case;
  plan: Plan;
  authoring: Authoring;
  replies: Result[];
}

/** The start or a step as it is written, with the number of the moment that it checks. */
interface Spot {
  path: Path;
  step: number;
  checks: WrittenCase | WrittenStep;
}

/** Without `refresh`, only what is blank changes. */
export function revisionsOf(written: WrittenCase, runs: readonly Recorded[], refresh: boolean): Revision[] {
  let step = 0;
  const spots: Spot[] = [
    { path: [], step, checks: written },
    ...(written.steps ?? []).map((checks, index) => {
      step += actionsOf(checks).length;
      return { path: ["steps", index], step, checks };
    }),
  ];
  const byRun = runs.map((run) => ({
    id: run.testCase.id,
    version: versionOf(run.plan.suite, run.testCase),
    all: checksIn(run, spots, refresh),
  }));
  return spots.map(({ path, step: at, checks }, index) => {
    const before = Object.fromEntries(["error", ...expectKeysOf(checks)].map((key) => [key, checks[key]]));
    const after: Fields = {};
    for (const { version = "", all } of byRun) {
      const { error, expect } = all[index] ?? {};
      if ("error" in after && after.error !== error)
        throw new Unrecordable(`step ${at} is refused in only one of its versions; write a case for each`);
      // The first version to use `expect` sets it, and one that disagrees gets a key of its own.
      const key = expectKeyIn(version, checks);
      Object.assign(after, { error, [key in after && !equals(after[key], expect) ? expectKey(version) : key]: expect });
    }
    return {
      path,
      before,
      after,
      step: at,
      differing: byRun.filter(({ all }) => all[index]?.differs).map(({ id }) => id),
    };
  });
}

function checksIn(run: Recorded, spots: readonly Spot[], refresh: boolean): Checks[] {
  const { testCase, plan, replies } = run;
  const steps = new Set(spots.map(({ step }) => step));
  const refused = replies.findIndex(({ error }, at) => error && !steps.has(at));
  if (refused >= 0)
    throw new Unrecordable(`step ${refused} is refused within a list of actions; give it a step of its own`);
  if (replies[0]?.error && spots.length > 1) throw new Unrecordable(`the start fails with ${replies[0].error.code}`);

  // Steps between checks are left unchecked on purpose. Those after the last check would be played for nothing.
  const lastChecked = testCase.moments.findLastIndex(checksSomething);
  return spots.map(({ step, checks }) => {
    const { error } = checks;
    const expect = checks[expectKeyIn(versionOf(plan.suite, testCase), checks)] as Fields | undefined;
    const isBlank = expect === null || (step > lastChecked && (step > 0 || spots.length === 1));
    const isWritten = error !== undefined || !isBlank;
    const holds =
      judge(plan, { ...testCase.moments[step], ...(isBlank && { expect: undefined }) }, replies[step] ?? {}, "pattern")
        .length === 0;
    const stays = holds ? !isBlank : isWritten && !refresh;
    return stays ? { error, expect, differs: !holds } : checksFor(run, step, { error, expect });
  });
}

function checksFor({ testCase, plan, authoring, replies }: Recorded, step: number, before: Checks): Checks {
  const { suite, reports } = plan;
  const [moment = {}, reply = {}] = [testCase.moments[step], replies[step]];
  const code = reply.error?.code;
  const staysWritten = code && (!plan.comparesErrorCodes || code === moment.error);
  const error = staysWritten ? (before.error ?? code) : code;
  if (error && error !== before.error && !authoring.errorCodes.includes(error))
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
