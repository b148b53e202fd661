/** Keeps a scenario to what may fairly be asked: what is settled, and what the engines declare. */

import type { Scenario } from "../../model/case.ts";
import type { Declaration } from "../../model/declaration.ts";
import { fitOf } from "../../model/fit.ts";
import type { Suite } from "../../model/suite.ts";
import type { FuzzedSuite, PlayedScenario } from "./fuzzing.ts";
import { ReferenceGame } from "./reference-game.ts";

/** The part of a scenario that has one right answer at every step, if even its start has. */
export function settledPart(fuzzed: FuzzedSuite, { setup, actions }: Scenario): PlayedScenario | undefined {
  const game = new ReferenceGame(fuzzed, setup);
  for (const action of actions) game.play(action);
  return playedIn(game);
}

/** Without the game itself, which holds far more than its results. */
export function playedIn(game: ReferenceGame): PlayedScenario | undefined {
  return game.results.length === 0 ? undefined : upTo(game, game.actions.length);
}

export function upTo({ setup, actions, results, traces }: PlayedScenario, steps: number): PlayedScenario {
  return {
    setup,
    actions: actions.slice(0, steps),
    results: results.slice(0, steps + 1),
    traces: traces.slice(0, steps + 1),
  };
}

export function needsOf(suite: Suite, scenario: Scenario, declarations: readonly Declaration[]): string[] {
  return declarations.flatMap((declaration) => fitOf(suite, scenario, declaration).unmet);
}

export function fits(suite: Suite, scenario: Scenario, declarations: readonly Declaration[]): boolean {
  return needsOf(suite, scenario, declarations).length === 0;
}

/** The longest beginning of a scenario that needs nothing undeclared. A step can only add to what is needed. */
export function fittingPart(
  suite: Suite,
  played: PlayedScenario,
  declarations: readonly Declaration[],
): PlayedScenario | undefined {
  if (fits(suite, played, declarations)) return played;
  let [fitting, failing] = [-1, played.actions.length];
  while (failing - fitting > 1) {
    const steps = Math.floor((fitting + failing) / 2);
    if (fits(suite, upTo(played, steps), declarations)) fitting = steps;
    else failing = steps;
  }
  return fitting < 0 ? undefined : upTo(played, fitting);
}
