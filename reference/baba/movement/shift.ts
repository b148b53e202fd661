import type { Unit } from "../board/things.ts";
import { floats, holders, is, touching } from "../queries/query.ts";
import { face } from "../status/facing.ts";
import { entryFor } from "../world/edits.ts";
import type { World } from "../world/world.ts";
import { isAboutToDie } from "./about-to-die.ts";
import { isFreeToGo } from "./enlist.ts";
import { type Mover, newMover, Roster } from "./mover.ts";
import { reportShifter, reportShiftFacing } from "./reports/pads.ts";

/** The first shifter under an object decides its direction, and any others add distance. */
export function enlistShifted(world: World): readonly Mover[] {
  const roster = new Roster();
  for (const shifter of holders(world, "shift")) {
    for (const unit of touching(world, shifter)) {
      if (world.events) reportShifter(world, world.events, shifter, unit);
      if (isFreeToGo(world, unit, shifter.facing, "baba.locked.carried")) roster.addStep(unit, "shift", shifter.facing);
    }
  }
  return is(world, world.level, "shift") ? [...roster.movers, ...enlistShiftedByLevel(world)] : roster.movers;
}

/** These are movers of their own, so an object that is also on a shifter goes no further for it. */
function enlistShiftedByLevel(world: World): Mover[] {
  const { facing } = world.level;
  const floating = floats(world, world.level);
  const movers: Mover[] = [];
  for (const unit of world.board.units) {
    if (unit.floating !== floating) continue;
    world.events?.applied("baba.level.shift", [unit, world.level]);
    face(world, "baba.level.shift", [unit, world.level], facing, "shift");
    if (isFreeToGo(world, unit, facing, "baba.locked.carried")) movers.push(newMover(unit, "shift", facing));
  }
  return movers;
}

/**
 * Turns whatever ends up on a shifter. This neither makes the rules stale nor makes the turn count.
 * Quirk `baba.shift.doomed`: a shifter that is about to die turns nothing.
 */
export function faceShifters(world: World, shifters: readonly Unit[]): void {
  for (const shifter of shifters) {
    const passengers = touching(world, shifter);
    world.events?.applied(
      "baba.shift.facing",
      shifter,
      shifter.tile.units.some(({ floating }) => floating !== shifter.floating),
    );
    if (passengers.length === 0) continue;
    if (isAboutToDie(world, shifter)) {
      world.events?.quirk(
        "baba.shift.doomed",
        shifter,
        passengers.some(({ facing }) => facing !== shifter.facing),
      );
      continue;
    }
    for (const unit of passengers) {
      world.budget.spend(10);
      if (world.events) reportShiftFacing(world, world.events, shifter, unit);
      world.history.note(entryFor(unit, "turn"));
      unit.facing = shifter.facing;
    }
  }
}
