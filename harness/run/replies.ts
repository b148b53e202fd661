import { type Case, type Moment, scenarioOf } from "../../model/case.ts";
import type { Plan } from "../../model/plan.ts";
import type { Result } from "../../reference/session.ts";
import type { Adapter } from "../adapters/adapter.ts";
import { AdapterFault, type Reply, type Request, requestsFor } from "../adapters/protocol.ts";

interface Answered {
  step: number;
  moment: Moment;
  /** In the case's own terms. Nothing follows a fault. */
  reply: Reply;
}

/** Recordings are many and long, and waiting for each reply would nearly double their time. */
export const SENT_AHEAD = 32;

export function requestsOf(testCase: Pick<Case, "suite" | "setup" | "moments">): Request[] {
  return requestsFor(testCase.suite, scenarioOf(testCase));
}

/** Plays a case for as long as the caller takes replies. What an action leaves open, the engine's last state decides. */
export async function* repliesTo(
  adapter: Adapter,
  testCase: Case,
  { suite, translation, moments }: Plan,
): AsyncGenerator<Answered> {
  const requests = requestsOf({ ...testCase, setup: translation?.setup ?? testCase.setup });
  const batch = testCase.kind === "recording" ? SENT_AHEAD : 1;
  let state: Result["state"];
  for (let step = 0; step < requests.length; ) {
    const written = moments[step]?.written;
    const own = written === undefined ? undefined : { action: suite.resolve?.(written, state)?.action };
    for (const result of await adapter.exchange(own ? [{ op: "step", ...own }] : requests.slice(step, step + batch))) {
      const broke = result instanceof AdapterFault;
      const moment = { ...moments[step], ...own };
      yield { step: step++, moment, reply: broke ? result : (translation?.restore(result) ?? result) };
      if (broke) return;
      state = result.state ?? state;
    }
  }
}
