import { pushAndPullLevel } from "../level/moving.ts";
import type { Keys } from "../turn/keys.ts";
import { DOWN, LEFT, RIGHT, UP } from "../world/direction.ts";
import type { World } from "../world/world.ts";
import { enlistNudged, enlistPlayers, enlistSelfMovers } from "./enlist.ts";
import { enlistAfraid } from "./fear.ts";
import type { Mover } from "./mover.ts";
import { TOO_MANY_PUSHES } from "./push.ts";
import { playPhase } from "./rounds.ts";
import { enlistShifted } from "./shift.ts";

/** A phase is known by whom it enlists. The rule table stays as it is through all of them. */
const PHASES: readonly ((world: World, keys: Keys) => readonly Mover[])[] = [
  enlistPlayers,
  enlistSelfMovers,
  (world) => enlistNudged(world, "nudgeright", RIGHT),
  (world) => enlistNudged(world, "nudgeup", UP),
  (world) => enlistNudged(world, "nudgeleft", LEFT),
  (world) => enlistNudged(world, "nudgedown", DOWN),
  enlistAfraid,
  enlistShifted,
];

export function moveObjects(world: World, keys: Keys): void {
  world.attempts = 0;
  world.levelPush = undefined;
  world.levelPull = undefined;
  for (const enlist of PHASES) {
    playPhase(world, enlist(world, keys));
    if (world.cutShort) return;
  }
  pushAndPullLevel(world);
  if (world.pushMemory.count >= TOO_MANY_PUSHES) {
    world.doom = "infinite-loop";
    world.cutShort = true;
  }
}
