import { DIRECTIONS, type Direction, NONE } from "../board/direction.ts";
import type { Unit } from "../board/things.ts";
import { count } from "../queries/query.ts";
import type { Property } from "../vocabulary.ts";
import { turn } from "../world/edits.ts";
import type { World } from "../world/world.ts";

type Votes = (direction: Direction) => number;

/** RIGHT, UP, LEFT and DOWN, and then TURN and DETURN. */
export function applyFacingRules(world: World, unit: Unit): void {
  const counts = DIRECTIONS.map((direction) => count(world, unit, direction.name as Property));
  turn(
    world,
    unit,
    elect(unit.facing, (direction) => counts[DIRECTIONS.indexOf(direction)] as number),
  );
  const quarters = count(world, unit, "turn") - count(world, unit, "deturn");
  if (quarters !== 0) turn(world, unit, unit.facing.turned(quarters));
}

/** The direction stated most often wins. A tie goes clockwise from the present facing, leaving that one out. */
function elect(present: Direction, votes: Votes): Direction {
  const most = Math.max(...DIRECTIONS.map(votes));
  if (most === 0) return present;
  const leaders = DIRECTIONS.filter((direction) => votes(direction) === most);
  if (leaders.length === 1) return leaders[0] as Direction;
  if (present === NONE) return NONE;

  return [1, 2, 3]
    .map((quarters) => present.turned(quarters))
    .find((direction) => leaders.includes(direction)) as Direction;
}
