import type { ClauseId } from "../clauses.ts";
import { type BabaStatus, type Doom, EXITS, type Exit } from "../types.ts";
import type { About } from "./events.ts";
import type { World } from "./world.ts";

/** The player leaves the level. When that happens in several ways at once, the earliest in `EXITS` names the status. */
export function leave({ state, events }: World, exit: Exit): void {
  events?.applied("baba.destroy.endings", undefined, state.exit !== undefined && state.exit !== exit);
  if (!state.exit || EXITS.indexOf(exit) < EXITS.indexOf(state.exit)) state.exit = exit;
}

/** The level will be destroyed at the end of the turn. Of several dooms, the last names the status. */
export function doom(world: World, cause: Doom, clause: ClauseId, about?: About, word?: string): void {
  world.events?.emit(clause, "doomed", about, { word });
  world.state.doom = cause;
}

export function statusOf({ state }: World): BabaStatus {
  return state.ruin ?? state.exit ?? "playing";
}
