import { type Direction, DOWN, LEFT, RIGHT, UP } from "../board/direction.ts";
import { byId, type Tile, type Unit } from "../board/things.ts";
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
  const isWanted = (unit: Unit): boolean => unit.kind === kind && isEligible(unit);
  // In a crowd it is quicker to search outward than to go through every object.
  for (let away = 1; 2 * away * away < world.board.count(kind); away++) {
    const found = unitsAt(world, from, away).filter(isWanted);
    if (found.length > 0) return found.sort(byId);
  }
  return closestTo(
    from,
    world.board.ofKind(kind).filter((unit) => unit.tile !== from && isEligible(unit)),
  );
}

export function closestTo(tile: Tile, units: readonly Unit[]): Unit[] {
  const least = units.reduce((away, unit) => Math.min(away, distance(tile, unit.tile)), Number.POSITIVE_INFINITY);
  return units.filter((unit) => distance(tile, unit.tile) === least);
}

/** The objects that stand at exactly this distance. */
function unitsAt(world: World, { x, y }: Tile, away: number): Unit[] {
  const units: Unit[] = [];
  for (let dx = -away; dx <= away; dx++) {
    const rest = away - Math.abs(dx);
    for (const dy of rest === 0 ? [0] : [-rest, rest]) {
      const tile = world.board.lookAt(x + dx, y + dy);
      for (const unit of tile.units) if (unit.tile === tile) units.push(unit);
    }
  }
  return units;
}
