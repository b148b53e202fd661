import type { Direction } from "./direction.ts";
import { place } from "./edits.ts";
import type { Tile, Unit } from "./things.ts";
import type { World } from "./world.ts";

/** A change that waits for the next commit. */
export interface DeferredChange {
  /** The object that it names, if any. */
  readonly unit?: Unit;
  readonly carryOut?: () => void;
}

export function defer(world: World, change: DeferredChange): void {
  world.budget.spend(10);
  world.deferred.push(change);
}

/** With no facing given, the object keeps the one that it has at the commit. */
export function deferMove(world: World, unit: Unit, to: Tile, facing?: Direction): void {
  unit.destinations.push(to);
  const carryOut = (): void => {
    unit.destinations.pop();
    if (!unit.gone) place(world, unit, to, facing ?? unit.facing);
  };
  defer(world, { unit, carryOut });
}

/** Carries out the deferred changes in order, including those that they defer in turn. */
export function commit(world: World): void {
  if (world.deferred.length === 0) return;
  for (const { unit, carryOut } of world.deferred) {
    if (unit && world.bearingOnRules.has(unit)) world.stale = true;
    carryOut?.();
  }
  world.deferred.length = 0;
  world.observer.boardSettled();
}
