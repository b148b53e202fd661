import { NOTHING, plus } from "../board/collections.ts";
import type { Direction } from "../board/direction.ts";
import type { Tile, Unit } from "../board/things.ts";
import { isWatched, place } from "./edits.ts";
import { reportStackedText } from "./feature-reports.ts";
import type { DeferredChange } from "./scratch.ts";
import type { World } from "./world.ts";

export function defer(world: World, change: DeferredChange): void {
  world.budget.spend(10 + (change.unit?.destinations.length ?? 0));
  world.scratch.deferred = plus(world.scratch.deferred, change);
}

/** With no facing given, the object keeps the one that it has at the commit. */
export function deferMove(world: World, unit: Unit, to: Tile, facing?: Direction): void {
  unit.destinations = unit.destinations.length === 0 ? [to] : [...unit.destinations, to];
  const carryOut = (): void => {
    unit.destinations = NOTHING;
    if (!unit.gone) place(world, unit, to, facing ?? unit.facing);
  };
  defer(world, { unit, carryOut });
}

/** Carries out the deferred changes in order, including those that they defer in turn. */
export function commit(world: World): void {
  if (world.scratch.deferred.length > 0) carryOutDeferred(world);
}

function carryOutDeferred(world: World): void {
  for (const { unit, carryOut } of world.scratch.deferred) {
    if (unit && isWatched(world, unit)) world.state.stale = true;
    carryOut();
  }
  world.scratch.deferred = NOTHING;
  if (world.events) reportStackedText(world, world.events);
}
