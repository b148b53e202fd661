import { Session } from "../reference/session.ts";
import type { Case, Moment } from "./case.ts";
import type { Suite } from "./suite.ts";

/** The moments with each `written` action resolved against the reference's own last state. */
export function resolvedOnReference(
  suite: Suite,
  { setup, moments }: Pick<Case, "setup" | "moments">,
  complain?: (step: number, problem: string) => void,
): Moment[] {
  if (moments.every(({ written }) => written === undefined)) return moments;
  const session = new Session();
  let { state } = session.start(suite.start, setup);
  return moments.map((moment, step) => {
    if (step === 0) return moment;
    const { action, problem } = suite.resolve?.(moment.written, state) ?? { action: moment.action };
    if (state && problem) complain?.(step, problem);
    state = session.step(action).state ?? state;
    return { ...moment, action };
  });
}
