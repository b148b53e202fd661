/** From a mismatch to a case, which is checked as `ruleproof run` would before anyone is told of it. */

import type { Case, Scenario } from "../../model/case.ts";
import { everything } from "../../model/declaration.ts";
import { FileError } from "../../model/errors.ts";
import type { Fields } from "../../model/fields.ts";
import type { Failure, Skip } from "../../model/results.ts";
import { clip, plural, printable } from "../../model/text.ts";
import type { Result } from "../../reference/session.ts";
import { Adapter } from "../adapters/adapter.ts";
import { AdapterFault } from "../adapters/protocol.ts";
import { loadCaseFiles } from "../cases/load.ts";
import { caseFileText } from "../cases/write.ts";
import { YamlFile } from "../files/yaml.ts";
import { playCase } from "../run/play.ts";
import type { Authoring } from "../suites/authoring.ts";
import { authoringOf } from "../suites/index.ts";
import type { Mismatch, Referee } from "./referee.ts";

const LONGEST_VALUE_IN_TITLE = 70;
const DOES = { differs: "differs", declined: "declines", crashed: "crashes", "timed-out": "hangs" };

/** A case that has yet to get its id. */
export interface Draft {
  title: string;
  /** Its setup, steps and expectations. */
  body: Fields;
  scenario: Scenario;
  /** Such as `7 objects, 1 step`. */
  size: string;
  /** The clause ids of the quirks that fire in it. */
  quirks: string[];
  failure: Failure;
}

/** Nothing, unless the case loads, passes on the engine that has the right answers, and fails on the other. */
export async function checkedDraft(referee: Referee, mismatch: Mismatch): Promise<Draft | undefined> {
  const { suite, fuzzing } = referee.fuzzed;
  const body = bodyOf(referee, await authoringOf(suite.name), mismatch);
  const title = titleOf(mismatch);
  const testCase = await loaded(caseFileText(suite.name, [{ id: "finding", title, ...body }]));
  if (!testCase) return undefined;
  const right = await (referee.against?.resultOf(testCase) ??
    playCase(await Adapter.open({}), testCase, everything(suite)));
  if (right.status !== "passed") return undefined;
  const { setup, actions, traces } = mismatch.played;
  const { skip, failure = declining(mismatch, skip) } = await referee.engine.resultOf(testCase);
  if (!failure) return undefined;
  return {
    title,
    body,
    scenario: { setup, actions },
    size: `${fuzzing.size(setup)}, ${plural(actions.length, "step")}`,
    quirks: traces.at(-1)?.quirks ?? [],
    failure,
  };
}

/** A run skips a case that the engine declines, and counts it against the engine all the same. */
function declining({ played: { actions } }: Mismatch, skip: Skip | undefined): Failure | undefined {
  if (skip?.unsupported === undefined) return undefined;
  const message = `it answered "unsupported" within what it declares: ${skip.unsupported}`;
  return { step: actions.length, action: actions.at(-1), differences: [], message };
}

async function loaded(text: string): Promise<Case | undefined> {
  try {
    return (await loadCaseFiles([new YamlFile("finding.yaml", text)])).cases[0];
  } catch (error) {
    // A second engine may give an answer that no case can expect, such as a status of its own.
    if (error instanceof FileError) return undefined;
    throw error;
  }
}

function bodyOf(referee: Referee, authoring: Authoring, mismatch: Mismatch): Fields {
  const { played, expected } = mismatch;
  const checks = expected.map(({ error }, step) => {
    // A second engine may have codes of its own, for which the reference's then stand.
    const code = error && (authoring.errorCodes.includes(error.code) ? error : played.results[step]?.error)?.code;
    return {
      error: code,
      expect: step === played.actions.length ? lastExpectation(referee, authoring, mismatch) : undefined,
    };
  });
  const steps = played.actions.map((action, index) => ({ do: action, ...checks[index + 1] }));
  return { ...authoring.writeSetup(played.setup), ...checks[0], ...(steps.length > 0 && { steps }) };
}

function lastExpectation({ fuzzed }: Referee, authoring: Authoring, mismatch: Mismatch): Fields | undefined {
  const { played, difference, actual } = mismatch;
  const { state, error }: Result = mismatch.expected.at(-1) ?? {};
  const field = /^\w+/.exec(difference?.path ?? "")?.[0] ?? "";
  if (!state || (error && field !== "state" && !(field in state))) return undefined;
  if (field in state && !(actual instanceof AdapterFault))
    return fuzzed.fuzzing.expectation(field, state[field], actual.state?.[field], played.setup);
  // Any answer would do here, but a case must expect something.
  const [always = ""] = fuzzed.suite.declarable.reports?.required ?? [];
  return authoring.writeExpectation({ [always]: state[always] }, played.setup);
}

function titleOf({ played, manner, difference }: Mismatch): string {
  const steps = played.actions.length;
  const when = steps === 0 ? "At the start" : `At step ${steps}`;
  if (!difference) return `${when}, the engine must answer, but it ${DOES[manner]}`;
  const [expected, actual] = [difference.expected, difference.actual].map((text) => clip(text, LONGEST_VALUE_IN_TITLE));
  return printable(`${when}, ${difference.path} differs: expected ${expected}, got ${actual}`);
}
