import type { Direction } from "../board/direction.ts";
import type { Unit } from "../board/things.ts";
import { closestTo, distance, nearest, toward } from "../queries/nearest.ts";
import { targetsOf, unitsUnder } from "../queries/query.ts";
import { mark, turn } from "../world/edits.ts";
import { isKnown } from "../world/nouns.ts";
import type { World } from "../world/world.ts";

/** FOLLOW only turns. An object with two such rules is treated twice. */
export function faceFollowed(world: World): void {
  for (const rule of world.table.with("follow")) {
    if (!isKnown(world, rule.target.word)) continue;
    for (const follower of unitsUnder(world, rule)) follow(world, follower);
  }
}

function follow(world: World, follower: Unit): void {
  const { tile } = follower;
  const candidates = targetsOf(world, follower, "follow").flatMap((kind) =>
    nearest(world, tile, kind, ({ broken }) => !broken),
  );
  const closest = closestTo(tile, candidates);
  const neighbour = chooseNeighbour(
    follower,
    closest.filter((unit) => distance(tile, unit.tile) === 1),
  );
  mark(world, follower, "followed", neighbour?.tag);
  const target = neighbour ?? closest.at(-1);
  if (target) turn(world, follower, toward(tile, target.tile));
}

/** A follower sticks to the neighbour that it remembers, and otherwise turns as little as it can. */
function chooseNeighbour({ tile, facing, followed }: Unit, neighbours: readonly Unit[]): Unit | undefined {
  const lastTo = (direction: Direction): Unit | undefined =>
    neighbours.findLast((unit) => toward(tile, unit.tile) === direction);
  return (
    neighbours.find(({ tag }) => tag === followed) ??
    lastTo(facing) ??
    lastTo(facing.leftHand) ??
    lastTo(facing.rightHand) ??
    neighbours.at(-1)
  );
}
