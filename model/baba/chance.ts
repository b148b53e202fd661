import type { BabaEvent } from "../../reference/baba/event.ts";
import { startBaba } from "../../reference/baba/index.ts";
import type { Scenario } from "../case.ts";
import { resultsOf } from "../replay.ts";

/** The first step in which the game draws lots. */
export function chanceFrom(scenario: Scenario): number | undefined {
  let [step, isDrawn] = [0, false];
  const onEvent = (event: unknown): void => {
    isDrawn ||= (event as BabaEvent).kind === "chance";
  };
  for (const _ of resultsOf({ start: startBaba }, scenario, { onEvent })) {
    if (isDrawn) return step;
    step += 1;
  }
  return undefined;
}
