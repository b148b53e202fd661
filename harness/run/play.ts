import { type Case, scenarioOf } from "../../model/case.ts";
import type { Declaration } from "../../model/declaration.ts";
import { judge } from "../../model/judge.ts";
import { type Plan, planOf } from "../../model/plan.ts";
import { shortened } from "../../model/playbacks.ts";
import type { CaseResult, Failure, Frame, Status } from "../../model/results.ts";
import type { Finding } from "../../model/suite.ts";
import { suiteNamed } from "../../model/suites.ts";
import { wrongAnswer } from "../../model/wrong-answer.ts";
import type { Adapter } from "../adapters/adapter.ts";
import { AdapterFault } from "../adapters/protocol.ts";
import { hashOf } from "../cases/case-set.ts";
import { repliesTo } from "./replies.ts";

const DIFFERENCES_KEPT = 8;
const FRAMES_KEPT = 50;
const DIGEST_LENGTH = 10;

type Outcome = Pick<CaseResult, "status" | "failure" | "skip" | "aspects"> & { broke?: boolean };

export async function playCase(player: Adapter, testCase: Case, declaration: Declaration): Promise<CaseResult> {
  const { id, suite, version, kind, covers, title, source } = testCase;
  const plan = planOf(suiteNamed(suite), testCase, declaration);
  const outcome: Outcome =
    plan.unmet.length > 0 ? { status: "skipped", skip: { needs: plan.unmet } } : await play(player, testCase, plan);
  const { status, broke, ...details } = outcome;
  // The original may vary here, but it neither crashes nor hangs.
  const advisory = broke ? undefined : testCase.advisory;
  return { id, suite, version, kind, covers, status, title, advisory, source, ...details };
}

/** A case plays on past a difference, so that a known fault at one step hides no new one at the next. */
async function play(player: Adapter, testCase: Case, plan: Plan): Promise<Outcome> {
  const recorded = testCase.kind === "recording";
  const reading = recorded ? "literal" : "pattern";
  const scored = recorded ? Object.entries(plan.suite.aspects).filter(([, entry]) => plan.reports.includes(entry)) : [];
  const stillRight = new Set(scored.map(([aspect]) => aspect));
  const frames: Frame[] = [];
  let first: { status: Status; failure: Failure } | undefined;
  let [digest, broke] = ["", false];

  const failureOf = (details: Pick<Failure, "differences" | "message" | "stderr">): Failure => {
    const { step = 0, action, line } = frames.at(-1) ?? {};
    return { step, action, line, ...details, playback: shortened(scenarioOf(testCase), frames) };
  };

  for await (const { step, moment, reply } of repliesTo(player, testCase, plan)) {
    if (frames.length === FRAMES_KEPT) frames.shift();
    frames.push({ step, ...moment, actual: reply instanceof AdapterFault ? undefined : reply });
    if (reply instanceof AdapterFault) {
      const { status, message, stderr } = reply;
      if (first) Object.assign(first.failure, { message: `it differs, and then at step ${step} ${message}`, stderr });
      first ??= { status, failure: failureOf({ differences: [], message, stderr }) };
      [digest, broke] = [hashOf([digest, `${step}`, status]), true];
      stillRight.clear();
      break;
    }
    if (reply.error?.code === "unsupported" && !first)
      return { status: "skipped", skip: { needs: [], unsupported: reply.error.message } };
    const findings = judge(plan, moment, reply, reading);
    if (findings.length > 0) {
      const differences = findings.slice(0, DIFFERENCES_KEPT).map(withoutAspects);
      first ??= { status: "failed", failure: failureOf({ differences }) };
      digest = hashOf([digest, `${step}`, wrongAnswer(plan, moment, reply, findings, reading)]);
      for (const aspect of findings.flatMap(({ aspects }) => aspects ?? [])) stillRight.delete(aspect);
    }
    if (first && stillRight.size === 0 && (!reply.state || plan.suite.isFinal?.(reply.state))) break;
  }
  const aspects =
    scored.length > 0 ? Object.fromEntries(scored.map(([aspect]) => [aspect, stillRight.has(aspect)])) : undefined;
  if (!first) return { status: "passed", aspects };
  const { playback, stderr, ...failure } = first.failure;
  return {
    status: first.status,
    failure: { ...failure, digest: digest.slice(0, DIGEST_LENGTH), stderr, playback },
    aspects,
    broke,
  };
}

function withoutAspects({ path, expected, actual }: Finding): Finding {
  return { path, expected, actual };
}
