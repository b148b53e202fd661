import { type GameOptions, Trace } from "../reference/game.ts";
import { type Result, Session } from "../reference/session.ts";
import type { Scenario } from "./case.ts";
import type { Suite } from "./suite.ts";

interface Replay {
  /** For the start, then for each action. */
  results: Result[];
  trace: Trace;
}

/** Plays a scenario on a suite's reference engine, a result at a time, so that a long one takes no more memory. */
export function* resultsOf(
  suite: Pick<Suite, "start">,
  { setup, actions }: Scenario,
  options?: GameOptions,
): Generator<Result, void> {
  const session = new Session();
  yield session.start(suite.start, setup, options);
  for (const action of actions) yield session.step(action);
}

/** Plays it with the trace on, and keeps every result. */
export function replay(
  suite: Pick<Suite, "start">,
  scenario: Scenario,
  options: Omit<GameOptions, "trace"> = {},
): Replay {
  const trace = new Trace();
  return { results: [...resultsOf(suite, scenario, { ...options, trace })], trace };
}

/** Plays it for its trace alone. */
export function traceOf(
  suite: Pick<Suite, "start">,
  scenario: Scenario,
  options: Omit<GameOptions, "trace"> = {},
): Trace {
  const trace = new Trace();
  for (const _ of resultsOf(suite, scenario, { ...options, trace }));
  return trace;
}
