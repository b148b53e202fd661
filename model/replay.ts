import { type GameOptions, Trace } from "../reference/game.ts";
import { type Result, Session } from "../reference/session.ts";
import type { Scenario } from "./case.ts";
import type { Suite } from "./suite.ts";

export interface Replay {
  /** For the start, then for each action. */
  results: Result[];
  trace: Trace;
}

/** Plays a scenario on a suite's reference engine, with the trace on. */
export function replay(
  suite: Pick<Suite, "start">,
  { setup, actions }: Scenario,
  options: Omit<GameOptions, "trace"> = {},
): Replay {
  const trace = new Trace();
  const session = new Session();
  const started = session.start(suite.start, setup, { ...options, trace });
  return { results: [started, ...actions.map((action) => session.step(action))], trace };
}
