/** Keeps a scenario to what may fairly be asked: what is settled, and what the engines declare. */

import type { Scenario } from "../../model/case.ts";
import type { Declaration } from "../../model/declaration.ts";
import { fitOf } from "../../model/fit.ts";
import type { Suite } from "../../model/suite.ts";
import { Trace } from "../../reference/game.ts";
import { Session } from "../../reference/session.ts";
import type { Fuzzing, Script } from "./fuzzing.ts";

export interface Game {
  suite: Suite;
  fuzzing: Fuzzing;
}

/** The part of a scenario that has one right answer at every step, if even its start has. */
export function settledPart(
  { suite, fuzzing }: Game,
  { setup, actions }: Scenario,
  quickTrace = false,
): Script | undefined {
  const [trace, session] = [new Trace(), new Session()];
  const script: Script = { setup, actions, results: [], traces: [] };
  for (let step = 0; step <= actions.length; step++) {
    const result =
      step === 0 ? session.start(suite.start, setup, { trace, quickTrace }) : session.step(actions[step - 1]);
    const isSettled =
      trace.unsettled.size === 0 &&
      result.error?.code !== "limit-exceeded" &&
      fuzzing.isKnown({ setup, actions: actions.slice(0, step) }, result);
    if (!isSettled) break;
    script.results.push(result);
    script.traces.push({ features: [...trace.features], quirks: [...trace.quirks] });
    if (fuzzing.isOver(result) || (step === 0 && result.error)) break;
  }
  return script.results.length === 0 ? undefined : upTo(script, script.results.length - 1);
}

export function upTo({ setup, actions, results, traces }: Script, steps: number): Script {
  return {
    setup,
    actions: actions.slice(0, steps),
    results: results.slice(0, steps + 1),
    traces: traces.slice(0, steps + 1),
  };
}

export function fits(suite: Suite, scenario: Scenario, declarations: readonly Declaration[]): boolean {
  return declarations.every((declaration) => fitOf(suite, scenario, declaration).unmet.length === 0);
}

/** The longest beginning of a script that needs nothing undeclared. A step can only add to what is needed. */
export function fittingPart(suite: Suite, script: Script, declarations: readonly Declaration[]): Script | undefined {
  if (fits(suite, script, declarations)) return script;
  let [fitting, failing] = [-1, script.actions.length];
  while (failing - fitting > 1) {
    const steps = Math.floor((fitting + failing) / 2);
    if (fits(suite, upTo(script, steps), declarations)) fitting = steps;
    else failing = steps;
  }
  return fitting < 0 ? undefined : upTo(script, fitting);
}
