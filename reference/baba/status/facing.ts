import { DIRECTIONS, type Direction, NONE } from "../board/direction.ts";
import type { Subject, Unit } from "../board/things.ts";
import type { ClauseId } from "../clauses.ts";
import { count } from "../queries/query.ts";
import type { Property } from "../vocabulary.ts";
import { turn } from "../world/edits.ts";
import type { World } from "../world/world.ts";
import { reportElection, reportTurning } from "./reports.ts";

type Votes = (direction: Direction) => number;

/** Turns the first of some objects because of a word, and says so. The others are whatever makes it turn. */
export function face(
  world: World,
  clause: ClauseId,
  about: readonly [Unit, ...Subject[]],
  direction: Direction,
  word: string,
): void {
  const [unit] = about;
  if (unit.facing !== direction) world.events?.emit(clause, "turned", about, { word, direction });
  turn(world, unit, direction);
}

/** RIGHT, UP, LEFT and DOWN, and then TURN and DETURN. */
export function applyFacingRules(world: World, unit: Unit): void {
  const counts = DIRECTIONS.map(({ name }) => count(world, unit, name as Property));
  if (counts.some((votes) => votes > 0)) {
    const elected = elect(unit.facing, (direction) => counts[DIRECTIONS.indexOf(direction)] as number);
    if (world.events) reportElection(world, world.events, unit, elected);
    turn(world, unit, elected);
  }
  const [clockwise, anticlockwise] = [count(world, unit, "turn"), count(world, unit, "deturn")];
  world.events?.applied("baba.facing.turn", unit, clockwise + anticlockwise > 0);
  if (clockwise === anticlockwise) return;
  if (world.events) reportTurning(world, world.events, unit, clockwise - anticlockwise);
  turn(world, unit, unit.facing.turned(clockwise - anticlockwise));
}

/** The direction stated most often wins. A tie goes clockwise from the present facing, leaving that one out. */
function elect(present: Direction, votes: Votes): Direction {
  const most = Math.max(...DIRECTIONS.map(votes));
  const leaders = DIRECTIONS.filter((direction) => votes(direction) === most);
  if (leaders.length === 1) return leaders[0] as Direction;
  if (present === NONE) return NONE;
  return [1, 2, 3]
    .map((quarters) => present.turned(quarters))
    .find((direction) => leaders.includes(direction)) as Direction;
}
