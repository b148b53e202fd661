import { type Direction, DOWN, LEFT, RIGHT, UP } from "../world/direction.ts";
import type { Tile, Unit } from "../world/things.ts";
import type { World } from "../world/world.ts";

export function distance(from: Tile, to: Tile): number {
  return Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
}

/** Vertical, unless the horizontal difference is the greater. */
export function toward(from: Tile, to: Tile): Direction {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? RIGHT : LEFT;
  return dy > 0 ? DOWN : UP;
}

/** The eligible objects of a kind that are nearest to a tile without being on it, in ID order. */
export function nearest(world: World, from: Tile, kind: string, isEligible: (unit: Unit) => boolean): Unit[] {
  const units = world.board.ofKind(kind);
  world.budget.spend(units.size);
  let found: Unit[] = [];
  let least = Number.POSITIVE_INFINITY;
  for (const unit of units) {
    const away = distance(from, unit.tile);
    if (away === 0 || away > least || !isEligible(unit)) continue;
    if (away < least) found = [];
    found.push(unit);
    least = away;
  }
  return found;
}
