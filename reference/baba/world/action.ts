import { NOTHING_READ, withTable } from "./derived.ts";
import { Scratch } from "./scratch.ts";
import type { World } from "./world.ts";

/** Runs the work of an action on a full budget. If that runs out, the work is broken off and the level is doomed. */
export function withinBudget(world: World, work: () => void): void {
  if (world.budget.covers(work)) return;
  world.events?.open("baba.limit.too-complex", "work-limit");
  world.state.doom = "too-complex";
  world.scratch = new Scratch();
  // A reading may have been broken off, and left half a table.
  dropRules(world);
}

/** Leaves a level with no rules until the next reading. */
export function dropRules(world: World): void {
  world.derived = withTable(world.derived, NOTHING_READ.table);
  world.state.stale = true;
}
