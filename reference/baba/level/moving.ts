import { type Direction, directionNamed, NONE } from "../board/direction.ts";
import type { Thing } from "../board/things.ts";
import type { ClauseId } from "../clauses.ts";
import { meets } from "../queries/meets.ts";
import { afterReverse, is, isPlayer } from "../queries/query.ts";
import { isStuck } from "../queries/stuck.ts";
import type { Keys } from "../world/keyboard.ts";
import type { World } from "../world/world.ts";
import { reportSameFacing, reportSteering } from "./reports.ts";

// Moving the whole level changes only its offset. Nothing blocks it, and no object is affected.

/** The facing is the one that an undo will leave the level with. */
export function slideLevel(world: World, direction: Direction, tiles = 1, facing = world.level.facing): void {
  const { level } = world;
  world.history.record({ type: "level", x: level.x, y: level.y, facing });
  level.x += direction.dx * tiles;
  level.y += direction.dy * tiles;
}

export function turnLevel(world: World, facing: Direction, clause: ClauseId, word: string): void {
  world.events?.emit(clause, "turned", world.level, { word, direction: facing });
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
  const stuck = isStuck(world, world.level, direction);
  if (world.events) reportSteering(world, world.events, keys, direction, stuck);
  if (!stuck) walkLevel(world, direction);
}

/** Quirk `baba.level.you-second-keys`: with no rule LEVEL IS YOU2, a level that is YOU takes the second keys too. */
function answersTo(world: World, { mode }: Keys): boolean {
  const { level, table } = world;
  if (mode === "tick") return isPlayer(world, level);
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
  const { levelPush, levelPull } = world.scratch.movement;
  if (levelPush) haulLevel(world, levelPush, "push");
  if (levelPull) haulLevel(world, levelPull, "pull");
}

function haulLevel(world: World, direction: Direction, word: "push" | "pull"): void {
  world.events?.emit(`baba.level.${word}`, `${word}ed`, world.level, { word, direction });
  world.events?.quirk("baba.level.still-pushable", world.level, () => isStuck(world, world.level, direction));
  walkLevel(world, direction);
}

/** Of LEVEL IS RIGHT, UP, LEFT and DOWN, the last that holds wins. */
export function faceLevel(world: World): void {
  const { level } = world;
  for (const rule of world.table.about("level")) {
    const facing = rule.verb === "is" && !rule.target.not && directionNamed(rule.target.word);
    if (!facing || !meets(world, rule, level)) continue;
    if (facing !== level.facing) turnLevel(world, facing, "baba.level.direction", facing.name);
    else if (world.events) reportSameFacing(world, world.events);
  }
}
