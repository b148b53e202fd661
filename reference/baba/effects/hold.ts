import { type Direction, NONE } from "../board/direction.ts";
import type { Unit } from "../board/things.ts";
import { toward } from "../queries/nearest.ts";
import { holders, touching } from "../queries/query.ts";
import { isStuck } from "../queries/stuck.ts";
import { mark, place, release } from "../world/edits.ts";
import type { World } from "../world/world.ts";
import { reportFetch, reportPickUp } from "./reports.ts";

/** The carriers by their tags, since a tag is all that a passenger knows of its own. */
type Carriers = ReadonlyMap<number | undefined, Unit>;

/** The first HOLD step. It runs with no HOLD rule too, and then lets every passenger go. */
export function fetchPassengers(world: World): void {
  if (!world.dictionary.mayOccur("hold")) return;
  const carriers = pickUp(world, false);
  for (const unit of passengers(world)) {
    const carrier = carriers.get(unit.keeper);
    if (!carrier) {
      release(world, unit);
    } else if (isStuck(world, unit, wayTo(unit, carrier))) {
      if (unit.tile !== carrier.tile) world.events?.emit("baba.hold.stuck", "stuck", [unit, carrier], { word: "hold" });
      mark(world, unit, "keeper", undefined);
    } else {
      fetch(world, unit, carrier);
      if (unit.floating !== carrier.floating) release(world, unit);
    }
  }
}

/** The second HOLD step, which heeds neither being stuck nor a change of layer. */
export function fetchPassengersAgain(world: World): void {
  const carriers = pickUp(world, true);
  for (const unit of passengers(world)) {
    const carrier = carriers.get(unit.keeper);
    if (carrier) fetch(world, unit, carrier);
    else release(world, unit);
  }
}

/** A later carrier takes a passenger over from an earlier one. */
function pickUp(world: World, isSecondStep: boolean): Carriers {
  const carriers = holders(world, "hold");
  for (const carrier of carriers) {
    for (const unit of touching(world, carrier)) {
      world.budget.spend(10);
      if (world.events) reportPickUp(world, world.events, unit, carrier, isSecondStep);
      // `baba.hold.undo`: this entry gives the keeper back to an object that undo then restores.
      if (!mark(world, unit, "keeper", carrier.tag) && isSecondStep) {
        world.history.note({ type: "marks", tag: unit.tag, marks: { keeper: carrier.tag } });
      }
    }
  }
  return new Map(carriers.map((carrier) => [carrier.tag, carrier]));
}

function passengers(world: World): Unit[] {
  return world.board.units.filter(({ keeper }) => keeper !== undefined);
}

/** There is a direction only along a row or a column. */
function wayTo({ tile: from }: Unit, { tile: to }: Unit): Direction {
  return (from.x === to.x) === (from.y === to.y) ? NONE : toward(from, to);
}

function fetch(world: World, unit: Unit, carrier: Unit): void {
  if (world.events && unit.tile !== carrier.tile) reportFetch(world, world.events, unit, carrier);
  place(world, unit, carrier.tile, unit.facing);
}
