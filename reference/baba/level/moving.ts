import { type Direction, directionNamed, NONE } from "../board/direction.ts";
import type { Thing } from "../board/things.ts";
import { meets } from "../queries/meets.ts";
import { afterReverse, is, isStuck } from "../queries/query.ts";
import type { Keys } from "../world/keys.ts";
import type { World } from "../world/world.ts";

// Moving the whole level changes only its offset. Nothing blocks it, and no object is affected.

/** The facing is the one that an undo will leave the level with. */
export function slideLevel(world: World, direction: Direction, tiles = 1, facing = world.level.facing): void {
  const { level } = world;
  world.history.record({ type: "level", x: level.x, y: level.y, facing });
  level.x += direction.dx * tiles;
  level.y += direction.dy * tiles;
}

export function turnLevel(world: World, facing: Direction): void {
  if (facing === world.level.facing) return;
  slideLevel(world, NONE);
  world.level.facing = facing;
}

function walkLevel(world: World, direction: Direction): void {
  slideLevel(world, direction);
  if (direction !== NONE) world.level.facing = direction;
}

/** Quirk `baba.level.still-facing`: a level that is stuck does not even turn. */
export function steerLevel(world: World, keys: Keys): void {
  if (!answersTo(world, keys)) return;
  const direction = afterReverse(world, world.level, keys.direction);
  world.observer?.steeringLevel(keys, direction);
  if (!isStuck(world, world.level, direction)) walkLevel(world, direction);
}

/** Quirk `baba.level.you-second-keys`: with no rule LEVEL IS YOU2, a level that is YOU takes the second keys too. */
function answersTo(world: World, { mode }: Keys): boolean {
  const { level, table } = world;
  if (mode === "tick") return is(world, level, "you") || is(world, level, "you2");
  return is(world, level, mode === "second" && table.withFor("you2", "level").length > 0 ? "you2" : "you");
}

/** A mover has run into the border. */
export function noteLevelPush(world: World, direction: Direction): void {
  if (is(world, world.level, "push")) world.scratch.movement.levelPush = direction;
}

/** A mover has gone, perhaps away from the border. */
export function noteLevelPull(world: World, mover: Thing, direction: Direction): void {
  if (is(world, world.level, "pull") && !world.board.next(mover.tile, direction, -1).inside) {
    world.scratch.movement.levelPull = direction;
  }
}

/** Quirk `baba.level.still-pushable`: STILL and LOCKED are ignored here. */
export function pushAndPullLevel(world: World): void {
  world.observer?.haulingLevel();
  if (world.scratch.movement.levelPush) walkLevel(world, world.scratch.movement.levelPush);
  if (world.scratch.movement.levelPull) walkLevel(world, world.scratch.movement.levelPull);
}

/** Of LEVEL IS RIGHT, UP, LEFT and DOWN, the last that holds wins. */
export function faceLevel(world: World): void {
  for (const rule of world.table.about("level")) {
    const facing = directionNamed(rule.target.word);
    if (facing && !rule.target.not && meets(world, rule, world.level)) turnLevel(world, facing);
  }
}
