/** Keeps a scenario to what may fairly be asked: what is settled, and what the engines declare. */

import { Trace } from "../../reference/game.ts";
import { type Result, Session } from "../../reference/session.ts";
import type { Declaration } from "../../reports/results.ts";
import { rehearse } from "../suites/rehearse.ts";
import type { Scenario, Suite } from "../suites/suite.ts";
import type { Fuzzing, Script } from "./fuzzing.ts";

export interface Game {
  suite: Suite;
  fuzzing: Fuzzing;
}

/** The part of a scenario that has one right answer at every step, if even its start has. */
export function settledPart({ suite, fuzzing }: Game, scenario: Scenario): Script | undefined {
  const { setup, actions } = scenario;
  const [trace, session] = [new Trace(), new Session()];
  const results: Result[] = [];
  for (let step = 0; step <= actions.length; step++) {
    const result = step === 0 ? session.start(suite.start, setup, { trace }) : session.step(actions[step - 1]);
    const settled =
      trace.unsettled.size === 0 &&
      result.error?.code !== "limit-exceeded" &&
      fuzzing.isKnown({ setup, actions: actions.slice(0, step) }, result);
    if (!settled) return step === 0 ? undefined : upTo(suite, scenario, step - 1);
    results.push(result);
    if (fuzzing.isOver(result) || (step === 0 && result.error)) break;
  }
  return { setup, actions: actions.slice(0, results.length - 1), results, trace };
}

/** A scenario's first steps, played afresh so that the trace tells of those alone. */
export function upTo(suite: Suite, { setup, actions }: Scenario, steps: number): Script {
  const scenario = { setup, actions: actions.slice(0, steps) };
  return { ...scenario, ...rehearse(suite, scenario) };
}

export function narrowsInput(declaration: Declaration): boolean {
  return Object.keys(declaration).some((key) => key !== "reports");
}

export function fits(suite: Suite, scenario: Scenario, declarations: readonly Declaration[]): boolean {
  return declarations.filter(narrowsInput).every((declaration) => suite.fit(scenario, declaration).unmet.length === 0);
}

/** The longest beginning of a script that needs nothing undeclared. A step can only add to what is needed. */
export function fittingPart(suite: Suite, script: Script, declarations: readonly Declaration[]): Script | undefined {
  const { setup, actions } = script;
  if (fits(suite, script, declarations)) return script;
  let [fitting, failing] = [-1, actions.length];
  while (failing - fitting > 1) {
    const steps = Math.floor((fitting + failing) / 2);
    if (fits(suite, { setup, actions: actions.slice(0, steps) }, declarations)) fitting = steps;
    else failing = steps;
  }
  return fitting < 0 ? undefined : upTo(suite, script, fitting);
}
