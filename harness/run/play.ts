import type { Case } from "../../model/case.ts";
import type { Declaration } from "../../model/declaration.ts";
import { judge } from "../../model/judge.ts";
import { type Plan, planOf } from "../../model/plan.ts";
import { shortened } from "../../model/playbacks.ts";
import type { CaseResult, Failure, Frame } from "../../model/results.ts";
import type { Finding } from "../../model/suite.ts";
import { suiteNamed } from "../../model/suites.ts";
import type { Adapter } from "../adapters/adapter.ts";
import { AdapterFault } from "../adapters/protocol.ts";
import { repliesTo } from "./replies.ts";

const DIFFERENCES_KEPT = 8;
const FRAMES_KEPT = 50;

type Outcome = Pick<CaseResult, "status" | "failure" | "skip" | "aspects">;

/** Plays one case on an engine and gives the verdict. */
export async function playCase(player: Adapter, testCase: Case, declaration: Declaration): Promise<CaseResult> {
  const { id, suite, version, kind, covers, title, advisory, source } = testCase;
  const plan = planOf(suiteNamed(suite), testCase, declaration);
  const outcome: Outcome =
    plan.unmet.length > 0 ? { status: "skipped", skip: { needs: plan.unmet } } : await play(player, testCase, plan);
  const { status, ...details } = outcome;
  return { id, suite, version, kind, covers, status, title, advisory, source, ...details };
}

async function play(player: Adapter, testCase: Case, plan: Plan): Promise<Outcome> {
  const recorded = testCase.kind === "recording";
  const scored = recorded ? Object.entries(plan.suite.aspects).filter(([, entry]) => plan.reports.includes(entry)) : [];
  const stillRight = new Set(scored.map(([aspect]) => aspect));
  const frames: Frame[] = [];
  let fault: Outcome | undefined;

  const fail = (status: Outcome["status"], details: Pick<Failure, "differences" | "message" | "stderr">): void => {
    const { step = 0, action, line } = frames.at(-1) ?? {};
    fault ??= {
      status,
      failure: { step, action, line, ...details, playback: shortened({ setup: testCase.setup, frames }) },
    };
  };

  for await (const { step, moment, reply } of repliesTo(player, testCase, plan)) {
    if (frames.length === FRAMES_KEPT) frames.shift();
    frames.push({ step, ...moment, actual: reply instanceof AdapterFault ? undefined : reply });
    if (reply instanceof AdapterFault) {
      fail(reply.status, { differences: [], message: reply.message, stderr: reply.stderr });
      stillRight.clear();
    } else if (reply.error?.code === "unsupported" && !fault) {
      return { status: "skipped", skip: { needs: [], unsupported: reply.error.message } };
    } else {
      const findings = judge(plan, moment, reply, recorded ? "literal" : "pattern");
      if (findings.length > 0 && !fault)
        fail("failed", { differences: findings.slice(0, DIFFERENCES_KEPT).map(withoutAspects) });
      for (const aspect of findings.flatMap(({ aspects }) => aspects ?? [])) stillRight.delete(aspect);
    }
    // A recording plays on past a difference, so that one wrong facing does not hide a game of right positions.
    if (fault && stillRight.size === 0) break;
  }
  const aspects =
    scored.length > 0 ? Object.fromEntries(scored.map(([aspect]) => [aspect, stillRight.has(aspect)])) : undefined;
  return { status: "passed", ...fault, aspects };
}

function withoutAspects({ path, expected, actual }: Finding): Finding {
  return { path, expected, actual };
}
