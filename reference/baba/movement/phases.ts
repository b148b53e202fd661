import { NUDGES } from "../board/direction.ts";
import { pushAndPullLevel } from "../level/moving.ts";
import { commit } from "../world/deferred.ts";
import type { Keys } from "../world/keyboard.ts";
import { doom } from "../world/outcome.ts";
import { MovementScratch } from "../world/scratch.ts";
import { isDue, type Step, when } from "../world/step.ts";
import type { World } from "../world/world.ts";
import { enlistNudged, enlistPlayers, enlistSelfMovers } from "./enlist.ts";
import { enlistAfraid } from "./fear.ts";
import { TOO_MANY_PUSHES } from "./hauling.ts";
import { type Mover, SELF_MOVING } from "./mover.ts";
import { reportRiders } from "./reports/map.ts";
import { playPhase } from "./rounds.ts";
import { enlistShifted } from "./shift.ts";

/** A phase is known by whom it enlists. The rule table stays as it is through all of them. */
const PHASES: readonly Step<(world: World, keys: Keys) => readonly Mover[]>[] = [
  when(["you", "you2"], enlistPlayers),
  when(SELF_MOVING, enlistSelfMovers),
  ...[...NUDGES].map(([word, direction]) => when([word], (world: World) => enlistNudged(world, word, direction))),
  when(["fear"], enlistAfraid),
  when(["shift"], enlistShifted),
];

export function moveObjects(world: World, keys: Keys): void {
  world.scratch.movement = new MovementScratch();
  if (world.events) reportRiders(world, world.events);
  for (const phase of PHASES) {
    if (isDue(world, phase)) playPhase(world, phase.run(world, keys));
    if (world.scratch.cutShort) return;
    // `baba.hold.release`: this frees a passenger whose layer has changed, even after a phase with no movers.
    commit(world);
  }
  pushAndPullLevel(world);
  if (world.scratch.sinceTidy.pushes >= TOO_MANY_PUSHES) {
    doom(world, "infinite-loop", "baba.loop.push");
    world.scratch.cutShort = true;
  }
}
