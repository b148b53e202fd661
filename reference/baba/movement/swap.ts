import type { Direction } from "../board/direction.ts";
import type { Thing, Unit } from "../board/things.ts";
import type { ClauseId } from "../clauses.ts";
import { is } from "../queries/query.ts";
import { isStuck } from "../queries/stuck.ts";
import { WordSet } from "../table/word-set.ts";
import { deferMove } from "../world/deferred.ts";
import type { World } from "../world/world.ts";
import type { Haul } from "./haul.ts";
import { reportSwap } from "./reports/swaps.ts";
import type { View } from "./view.ts";

// A swapped object gets a deferred move to the tile that the other leaves, and keeps its facing.

const SWAP = new WordSet("swap");

/** A mover that swaps passes through any object. */
export function swaps(world: World, mover: Thing, direction: Direction): boolean {
  return is(world, mover, "swap") && !isStuck(world, mover, direction);
}

/** A mover trades places with all that it sees if it swaps, and with the SWAP objects ahead in any case. */
export function swapWithMover(world: World, mover: Thing, direction: Direction, view: View, swapping: boolean): void {
  if (!world.table.usesAny(SWAP)) return;
  const seen = swapping ? view.units : [];
  const swappers = world.board.next(mover.tile, direction).units.filter((unit) => is(world, unit, "swap"));
  for (const unit of new Set([...seen, ...swappers])) {
    if (unit.gone) continue;
    if (!is(world, unit, "still")) sendBack(world, "baba.move.swap", unit, mover);
    else world.events?.emit("baba.locked.still", "stuck", [unit, mover], { word: "still" });
  }
}

export function swapWithShoved({ world, direction }: Haul, thing: Thing): void {
  if (!world.table.usesAny(SWAP)) return;
  for (const unit of world.board.next(thing.tile, direction).units) {
    world.events?.applied("baba.move.swap-pushed", [unit, thing], () => is(world, unit, "swap"));
    if (unit.destinations.length === 0 && yieldsPlace(world, unit))
      sendBack(world, "baba.move.swap-pushed", unit, thing);
  }
}

/**
 * Quirk `baba.empty.pull-no-swap`: a dragged empty swaps only if it is SWAP itself.
 * Quirk `baba.locked.still-swapped-by-swap`: a dragged thing that is SWAP does not heed STILL.
 */
export function swapWithDragged({ world, direction }: Haul, thing: Thing, leader: Thing): void {
  if (!world.table.usesAny(SWAP)) return;
  const { units } = world.board.next(thing.tile, direction);
  world.events?.applied(
    "baba.pull.swaps",
    [thing, leader],
    () => is(world, leader, "swap") || is(world, thing, "swap"),
  );
  const staying = (): Unit[] => units.filter((unit) => unit !== leader && unit.destinations.length === 0);
  if (thing.sort === "object") {
    for (const unit of staying()) if (yieldsPlace(world, unit)) sendBack(world, "baba.pull.swaps", unit, thing);
  }
  if (is(world, thing, "swap")) for (const unit of staying()) sendBack(world, "baba.pull.swaps", unit, thing);
  world.events?.quirk(
    "baba.empty.pull-no-swap",
    thing,
    () => thing.sort === "empty" && staying().some((unit) => is(world, unit, "swap")),
  );
}

/**
 * Whether an object changes places with one that is pushed or pulled onto its tile.
 * Quirk `baba.locked.still-swapped`: where there is that quirk, STILL is not heeded.
 */
function yieldsPlace(world: World, unit: Unit): boolean {
  if (!is(world, unit, "swap")) return false;
  const stays = world.ruleset.has["baba.locked.still-not-swapped"] && is(world, unit, "still");
  if (stays) world.events?.emit("baba.locked.still-not-swapped", "stuck", unit, { word: "still" });
  return !stays;
}

function sendBack(world: World, clause: ClauseId, unit: Unit, other: Thing): void {
  if (world.events) reportSwap(world, world.events, clause, unit, other);
  deferMove(world, unit, other.tile);
}
