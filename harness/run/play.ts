import { type Case, type Moment, scenarioOf } from "../../model/case.ts";
import type { Declaration } from "../../model/declaration.ts";
import { judge } from "../../model/judge.ts";
import { knownPartOf } from "../../model/known-parts.ts";
import type { Reading } from "../../model/patterns/differences.ts";
import { type Plan, planOf } from "../../model/plan.ts";
import { shortened } from "../../model/playbacks.ts";
import type { CaseResult, Difference, Failure, Frame, Status } from "../../model/results.ts";
import type { Finding, Suite } from "../../model/suite.ts";
import { suiteNamed } from "../../model/suites.ts";
import { wrongAnswer } from "../../model/wrong-answer.ts";
import type { Result } from "../../reference/session.ts";
import type { Adapter } from "../adapters/adapter.ts";
import { AdapterFault } from "../adapters/protocol.ts";
import { hashOf } from "../files/hash.ts";
import { repliesTo } from "./replies.ts";

const DIFFERENCES_KEPT = 8;
const FRAMES_KEPT = 50;
const DIGEST_LENGTH = 10;

type Outcome = Pick<CaseResult, "status" | "failure" | "skip" | "aspects"> & { fault?: AdapterFault };

export interface Attempt {
  result: CaseResult;
  /** Whether the engine was asked anything. */
  wasSent: boolean;
  /** What ended its process, if anything did. */
  fault?: AdapterFault;
}

export async function playCase(player: Adapter, testCase: Case, declaration: Declaration): Promise<CaseResult> {
  return (await attempt(player, testCase, declaration)).result;
}

export async function attempt(player: Adapter, testCase: Case, declaration: Declaration): Promise<Attempt> {
  const { id, suite, version, kind, covers, title, source } = testCase;
  const plan = planOf(suiteNamed(suite), testCase, declaration);
  const wasSent = plan.unmet.length === 0;
  const outcome: Outcome = wasSent
    ? await play(player, testCase, plan)
    : { status: "skipped", skip: { needs: plan.unmet } };
  const { status, fault, ...details } = outcome;
  // The original may vary here, but it neither crashes nor hangs.
  const advisory = fault ? undefined : testCase.advisory;
  const result = { id, suite, version, kind, covers, status, title, advisory, source, ...details };
  return { result: fault?.sign === "surplus" ? withLateFault(result, testCase, fault) : result, wasSent, fault };
}

/**
 * Charges a case with a fault that followed its last reply. An extra reply counts so wherever it showed, which is a
 * matter of timing, and takes the place of any difference, as the replies may have been to other requests.
 */
export function withLateFault(result: CaseResult, { moments }: Case, fault: AdapterFault): CaseResult {
  const { status, message, stderr } = fault;
  const step = moments.length - 1;
  const earlier = fault.sign === "surplus" ? undefined : result.failure;
  const digest = hashOf([earlier?.digest ?? "", `${step}`, status]).slice(0, DIGEST_LENGTH);
  const { action, line } = moments[step] ?? {};
  return {
    ...result,
    status: earlier ? result.status : status,
    advisory: undefined,
    skip: undefined,
    failure: earlier
      ? { ...earlier, message: `it differs, and then ${message}`, digest, stderr }
      : { step, action, line, differences: [], message, digest, stderr },
    aspects: result.aspects && Object.fromEntries(Object.keys(result.aspects).map((aspect) => [aspect, false])),
  };
}

/** A case plays on past a difference, so that a known fault at one step hides no new one at the next. */
async function play(player: Adapter, testCase: Case, plan: Plan): Promise<Outcome> {
  const recorded = testCase.kind === "recording";
  const reading = recorded ? "literal" : "pattern";
  const scored = recorded ? Object.entries(plan.suite.aspects).filter(([, entry]) => plan.reports.includes(entry)) : [];
  const stillRight = new Set(scored.map(([aspect]) => aspect));
  const frames: Frame[] = [];
  let first: { status: Status; failure: Failure } | undefined;
  let digest = "";
  let chanceFrom: number | undefined;
  let fault: AdapterFault | undefined;

  const failureOf = (details: Pick<Failure, "differences" | "message" | "stderr">): Failure => {
    const { step = 0, action, line } = frames.at(-1) ?? {};
    return {
      step,
      action,
      line,
      ...details,
      playback: shortened(
        scenarioOf(testCase),
        frames.map((frame) => fitToSave(plan.suite, frame)),
      ),
    };
  };

  for await (const { step, moment, reply } of repliesTo(player, testCase, plan)) {
    if (frames.length === FRAMES_KEPT) frames.shift();
    frames.push({ step, ...moment, actual: reply instanceof AdapterFault ? undefined : reply });
    if (reply instanceof AdapterFault) {
      const { status, message, stderr } = reply;
      if (first) Object.assign(first.failure, { message: `it differs, and then at step ${step} ${message}`, stderr });
      first ??= { status, failure: failureOf({ differences: [], message, stderr }) };
      [digest, fault] = [hashOf([digest, `${step}`, status]), reply];
      stillRight.clear();
      break;
    }
    if (reply.error?.code === "unsupported" && !first)
      return { status: "skipped", skip: { needs: [], unsupported: reply.error.message } };
    const findings = judge(plan, moment, reply, reading);
    if (findings.length > 0) {
      if (!first) {
        const differences = publishable(plan, moment, reply, findings, reading).slice(0, DIFFERENCES_KEPT);
        first = { status: "failed", failure: failureOf({ differences }) };
        chanceFrom = recorded ? undefined : plan.suite.chanceFrom?.(scenarioOf(testCase));
      }
      // Once lots have been drawn, an unchanged engine gives another wrong state each time.
      if (!reply.error && step >= (chanceFrom ?? Number.POSITIVE_INFINITY)) digest ||= hashOf(["chance"]);
      else digest = hashOf([digest, `${step}`, wrongAnswer(plan, moment, reply, findings, reading)]);
      for (const aspect of findings.flatMap(({ aspects }) => aspects ?? [])) stillRight.delete(aspect);
    }
    const isOver = reply.state ? plan.suite.isFinal?.(reply.state) : findings.length > 0;
    if (first && stillRight.size === 0 && isOver) break;
  }
  const aspects =
    scored.length > 0 ? Object.fromEntries(scored.map(([aspect]) => [aspect, stillRight.has(aspect)])) : undefined;
  if (!first) return { status: "passed", aspects };
  const { playback, stderr, ...failure } = first.failure;
  return {
    status: first.status,
    failure: { ...failure, digest: digest.slice(0, DIGEST_LENGTH), stderr, playback },
    aspects,
    fault,
  };
}

/** Its keys are in the order in which saved results are read, so that merged shards give the file of a whole run. */
function fitToSave(suite: Suite, { step, action, written, expect, error, line, actual }: Frame): Frame {
  const known = actual?.state ? { ...actual, state: knownPartOf(suite, actual.state) } : actual;
  return { step, action, written, expect, error, line, actual: known };
}

/** A difference quotes the state, so it is drawn again from the part that may be saved. */
function publishable(plan: Plan, moment: Moment, reply: Result, findings: Finding[], reading: Reading): Difference[] {
  const known = reply.state && judge(plan, moment, { ...reply, state: knownPartOf(plan.suite, reply.state) }, reading);
  const shown = known ?? findings;
  return shown.length > 0
    ? shown.map(({ path, expected, actual }) => ({ path, expected, actual }))
    : findings.map(({ path, expected }) => ({
        path,
        expected,
        actual: "(with a key that the protocol does not have)",
      }));
}
