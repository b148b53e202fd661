import type { Direction } from "../board/direction.ts";
import type { Unit } from "../board/things.ts";
import { closestTo, distance, nearest, toward } from "../queries/nearest.ts";
import { isFindable, targetsOf, unitsUnder } from "../queries/query.ts";
import { face } from "../status/facing.ts";
import { mark } from "../world/edits.ts";
import { isKnown } from "../world/nouns.ts";
import type { World } from "../world/world.ts";
import { reportFollowing } from "./reports/follow.ts";

/** FOLLOW only turns. An object with two such rules is treated twice. */
export function faceFollowed(world: World): void {
  for (const rule of world.table.with("follow")) {
    const isFollowable = isKnown(world, rule.target.word);
    world.events?.quirk("baba.parse.spelled-text-unknown", rule, !isFollowable && rule.target.word === "text");
    if (!isFollowable) continue;
    for (const follower of unitsUnder(world, rule)) follow(world, follower);
  }
}

function follow(world: World, follower: Unit): void {
  const { tile } = follower;
  const candidates = targetsOf(world, follower, "follow").flatMap((kind) =>
    nearest(world, tile, kind, (target) => isFindable(world, target)),
  );
  const closest = closestTo(tile, candidates);
  const neighbour = chooseNeighbour(
    follower,
    closest.filter((unit) => distance(tile, unit.tile) === 1),
  );
  mark(world, follower, "followed", neighbour?.tag);
  const target = neighbour ?? closest.at(-1);
  if (world.events) reportFollowing(world, world.events, follower, neighbour);
  if (target) face(world, "baba.word.follow", [follower, target], toward(tile, target.tile), "follow");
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
