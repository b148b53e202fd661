import { type BabaStatus, EXITS, type Exit } from "../types.ts";
import type { World } from "./world.ts";

/** The player leaves the level. When that happens in several ways at once, the earliest in `EXITS` names the status. */
export function leave({ state }: World, exit: Exit): void {
  if (!state.exit || EXITS.indexOf(exit) < EXITS.indexOf(state.exit)) state.exit = exit;
}

export function statusOf({ state }: World): BabaStatus {
  return state.ruin ?? state.exit ?? "playing";
}
