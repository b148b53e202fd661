import { pushAndPullLevel } from "../level/moving.ts";
import { type Step, when } from "../rules/word-set.ts";
import type { Keys } from "../turn/keys.ts";
import { NUDGES } from "../world/direction.ts";
import type { World } from "../world/world.ts";
import { enlistNudged, enlistPlayers, enlistSelfMovers } from "./enlist.ts";
import { enlistAfraid } from "./fear.ts";
import type { Mover } from "./mover.ts";
import { TOO_MANY_PUSHES } from "./push.ts";
import { playPhase } from "./rounds.ts";
import { enlistShifted } from "./shift.ts";

/** A phase is known by whom it enlists. The rule table stays as it is through all of them. */
const PHASES: readonly Step<(world: World, keys: Keys) => readonly Mover[]>[] = [
  when(["you", "you2"], enlistPlayers),
  when(["move", "auto", "chill"], enlistSelfMovers),
  ...[...NUDGES].map(([word, direction]) => when([word], (world: World) => enlistNudged(world, word, direction))),
  when(["fear"], enlistAfraid),
  when(["shift"], enlistShifted),
];

export function moveObjects(world: World, keys: Keys): void {
  world.attempts = 0;
  world.levelPush = undefined;
  world.levelPull = undefined;
  for (const phase of PHASES) {
    if (world.table.callsFor(phase)) playPhase(world, phase.run(world, keys));
    if (world.cutShort) return;
  }
  pushAndPullLevel(world);
  if (world.pushMemory.count >= TOO_MANY_PUSHES) {
    world.doom = "infinite-loop";
    world.cutShort = true;
  }
}
