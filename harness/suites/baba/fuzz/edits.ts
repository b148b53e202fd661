/** What the edits of a board share. */

import { wordOf } from "../../../../model/baba/notation.ts";
import type { Scenario } from "../../../../model/case.ts";
import type { BabaObject, BabaSetup } from "../../../../reference/baba/types.ts";
import type { Edit, PlayedScenario } from "../../../fuzz/fuzzing.ts";

export type Axis = "x" | "y";

export const AXES: readonly Axis[] = ["x", "y"];
/** In the order in which a finding prefers them. */
export const DIRECTION_KEYS: readonly string[] = ["right", "left", "up", "down"];

export function isText({ name }: BabaObject): boolean {
  return wordOf(name) !== undefined;
}

export function setupOf({ setup }: Scenario): BabaSetup {
  return setup as BabaSetup;
}

export function withObjects(
  played: PlayedScenario,
  change: (objects: readonly BabaObject[]) => readonly BabaObject[],
): Edit {
  return () => ({ setup: { ...setupOf(played), objects: change(setupOf(played).objects) }, actions: played.actions });
}
