import type { Direction } from "../board/direction.ts";
import type { Thing, Unit } from "../board/things.ts";
import { is, isStuck } from "../queries/query.ts";
import { deferMove } from "../world/deferred.ts";
import type { World } from "../world/world.ts";
import type { View } from "./look.ts";
import type { Haul } from "./pass.ts";

// A swapped object gets a deferred move to the tile that the other leaves, and keeps its facing.

/** A mover that swaps passes through any object. */
export function swaps(world: World, mover: Thing, direction: Direction): boolean {
  return is(world, mover, "swap") && !isStuck(world, mover, direction);
}

/** A mover trades places with all that it sees if it swaps, and with the SWAP objects ahead in any case. */
export function swapWithMover(world: World, mover: Thing, direction: Direction, view: View, swapping: boolean): void {
  if (!world.table.uses("swap")) return;
  const seen = swapping ? view.units : [];
  const swappers = world.board.next(mover.tile, direction).units.filter((unit) => is(world, unit, "swap"));
  for (const unit of new Set([...seen, ...swappers])) {
    if (!unit.gone && !is(world, unit, "still")) deferMove(world, unit, mover.tile);
  }
}

export function swapWithShoved(haul: Haul, thing: Thing): void {
  sendBack(haul, thing, (unit) => yieldsPlace(haul.world, unit));
}

/** Quirk `baba.empty.pull-no-swap`: a dragged empty swaps only if it is SWAP itself. */
export function swapWithDragged(haul: Haul, thing: Thing, leader: Thing): void {
  if (thing.sort === "object") sendBack(haul, thing, (unit) => unit !== leader && yieldsPlace(haul.world, unit));
  if (is(haul.world, thing, "swap")) sendBack(haul, thing, (unit) => unit !== leader);
}

/** Whether an object changes places with one that is pushed or pulled onto its tile. */
function yieldsPlace(world: World, unit: Unit): boolean {
  return is(world, unit, "swap") && !(world.ruleset.has["baba.locked.still-not-swapped"] && is(world, unit, "still"));
}

/** Quirk `baba.locked.still-swapped`: here STILL is not heeded. An object that is already moving is left alone. */
function sendBack({ world, direction }: Haul, thing: Thing, isSwapped: (unit: Unit) => boolean): void {
  for (const unit of world.board.next(thing.tile, direction).units) {
    if (unit.destinations.length > 0 || !isSwapped(unit)) continue;
    world.events?.quirk("baba.locked.still-swapped", unit, () => is(world, unit, "still"));
    deferMove(world, unit, thing.tile);
  }
}
